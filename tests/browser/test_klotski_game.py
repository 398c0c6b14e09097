from contextlib import suppress
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.klotski.rules import stepped
from puzzlelib.model.replay import IllegalMove

from .lab import press, shows
from .pointer import assert_keys_stay_in, drag, keys, named
from .static_page import alone

pytestmark = pytest.mark.thorough

ARROWS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}
CELL = 72  # pixels
SLOW_SEARCH = """
import time
from puzzlelib.widgets.games import klotski_game

def endless(layout, goal):
    while True:
        time.sleep(0.01)

klotski_game.distance_map = lambda layout: None
slow = pz.widgets.KlotskiGame("K K a / _ _ _")
slow._puzzle = pz.puzzles.Klotski()
slow._puzzle.solve = endless
slow
"""


def test_a_learner_plays_klotski(notebook):
    notebook.write(
        "game = pz.widgets.KlotskiGame(); game",
        "bare = pz.widgets.KlotskiGame('K K a / _ _ _', help=False); bare",
    ).run_all()
    page, game, bare = notebook.page, notebook.widget(0), notebook.widget(1)
    shows(game, "81 to go")
    drag(named(game, "a"), (0, CELL), (CELL, CELL))  # round a corner
    notebook.expect("game.moves", [("a", "DR")])
    drag(named(game, "K"), (0, 3 * CELL))  # blocked
    press(game, "b")
    game.locator(".pz-landing").first.click()
    notebook.expect("game.moves", [("a", "DR"), ("b", "L")])
    keys(page, "ArrowDown", "ArrowRight")
    notebook.expect("game.moves", [("a", "DR"), ("b", "LD")])
    distance = notebook.value("len(pz.klotski.solve(game.board))")
    shows(game, f"2 moves · {distance} to go")
    assert_keys_stay_in(game)

    press(game, "Reset")
    notebook.expect("game.moves, game.distance", ([], 81))
    keys(page, "y", "y", "z")
    notebook.expect("game.moves", [("a", "DR")])
    assert notebook.value("bare.moves") == []

    notebook.value("setattr(game, 'board', 'K K a / _ _ _')")
    shows(game, "0 moves · 1 to go")
    press(game, "Hint")
    shows(game, "Hint: slide K down.")
    press(game, "Solve")
    shows(game, "Solved for you in 1 move")
    notebook.expect("game.solved, game.solved_for_you, game.distance", (True, True, 0))

    assert named(bare, "Hint").count() == bare.get_by_text("to go").count() == 0
    drag(named(bare, "K"), (0, CELL))
    shows(bare, "Solved in 1 move")
    notebook.expect("bare.solved, bare.solved_for_you", (True, False))


def test_a_slow_search_leaves_the_game_alive_and_can_be_cancelled(notebook):
    game = notebook.write(SLOW_SEARCH).run_all().widget()
    drag(named(game, "a"), (0, CELL))
    press(game, "Hint")
    shows(game, "Looking for a plan")
    press(game, "Cancel")
    named(game, "Cancel").wait_for(state="hidden")
    drag(named(game, "K"), (CELL, 0))
    notebook.expect("slow.moves, slow.distance", ([("a", "D"), ("K", "R")], None))
    notebook.expect("slow._busy, len(slow.moves)", ({}, 2))


@pytest.mark.parametrize("text", ["standard", "L L a ~ / L K K _ / _ _ b _ / ~ _ _ _"])
def test_with_no_python_the_browsers_rules_agree_with_pythons(notebook, text):
    widget, random = pz.widgets.KlotskiGame(text), Random(1)
    game, layout, legal = alone(notebook.page, widget), widget.start, 0
    tries = [(random.choice(sorted(layout.pieces)), random.choice("LRUD")) for _ in range(1500)]
    wanted = []
    for piece, letter in tries:
        with suppress(IllegalMove):
            layout, legal = stepped(layout, piece, letter), legal + 1
        row, column = layout.pieces[piece][0][0], min(c for _, c in layout.pieces[piece])
        wanted.append(f"row {row + 1}, column {column + 1}")
    found = game.evaluate(
        """(root, tries) => tries.map(([name, key]) => {
          const piece = root.querySelector(`.pz-piece[aria-label="${name}"]`);
          piece.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
          piece.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          return piece.title;
        })""",
        [(piece, ARROWS[letter]) for piece, letter in tries],
    )
    assert legal > 100
    assert found == wanted
    widget.set_state({"_steps": notebook.page.evaluate("state._steps")})
    assert (widget.board, widget._message) == (layout, "")


def test_with_no_python_the_hints_lead_out(notebook):
    widget = pz.widgets.KlotskiGame()
    game = alone(notebook.page, widget)
    game.focus()
    for _ in range(81):
        keys(notebook.page, "h")
        piece, *ways = game.get_by_text("Hint: slide").inner_text()[12:-1].split()
        named(game, piece).focus()
        keys(notebook.page, *(ARROWS[way[0].upper()] for way in ways))
    shows(game, "Solved in 81 moves and no plan is shorter!")
    widget.set_state({"_steps": notebook.page.evaluate("state._steps")})
    assert pz.klotski.check(widget.start, widget.moves)


def test_a_hint_picks_its_piece_in_place_of_the_players(notebook):
    game = alone(notebook.page, pz.widgets.KlotskiGame("K K a / _ _ _"))
    named(game, "a").focus()
    press(game, "Hint")
    assert game.locator(".pz-picked").get_attribute("aria-label") == "K"
    keys(notebook.page, "ArrowDown")
    shows(game, "Solved in 1 move")
