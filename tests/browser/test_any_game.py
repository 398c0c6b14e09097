"""A learner's own puzzle, played and watched with no JavaScript from them."""

import pytest

import puzzlelib as pz

from .lab import PANEL, press, shows
from .pointer import assert_keys_stay_in, centre, keys, named
from .static_page import alone
from .test_games import CLICK_ALL

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.thorough

AS_SEEN = """async (stage) => {
  await Promise.allSettled(stage.getAnimations({ subtree: true }).map((a) => a.finished));
  return [...stage.querySelectorAll(".pz-tile")].filter((tile) => tile.textContent)
    .map((tile) => [tile.getBoundingClientRect(), tile.textContent])
    .sort(([a], [b]) => Math.round(a.y - b.y) || a.x - b.x).map(([, label]) => label).join(" ");
}"""
FROGS = """
class Frogs(pz.Puzzle):
    def moves(self, state):
        gap = state.index("_")
        return [at for at in range(len(state)) if 0 < abs(at - gap) <= 2]

    def apply(self, state, move):
        row = list(state)
        row[state.index("_")], row[move] = row[move], "_"
        return tuple(row)

    def write_move(self, move):
        return f"hop from {move + 1}"
"""
FLIPS = """
class Flips(pz.puzzles.Pancakes):
    def moves(self, state):  # with rules of its own, only Python can move
        return range(2, len(state) + 1)

"""
AWKWARD = """
class Awkward(pz.Puzzle):
    def moves(self, state):
        return {"<b>start</b>": range(200), "one": ["back", "fail"]}.get(state, [])

    def apply(self, state, move):
        return 1 / 0 if move == "fail" else {0: "dead end", "back": "<b>start</b>"}.get(move, "one")
"""


def row_on(widget):
    """The labels, by where their tiles come to rest on the screen."""
    return widget.locator(".pz-states").first.evaluate(AS_SEEN)


def test_a_new_puzzle_is_played_solved_and_watched(notebook):
    notebook.write(
        FROGS,
        "(game := pz.widgets.Game(Frogs(), tuple('AA_BB'), tuple('BB_AA')))",
        "(player := pz.widgets.Player(plan := Frogs().solve(game.start, game.goal)))",
    ).run_all()
    page, game, player = notebook.page, notebook.widget(0), notebook.widget(1)
    press(game, "hop from 2", "hop from 4")
    notebook.expect("game.moves, ''.join(game.board)", ([1, 3], "ABA_B"))
    assert row_on(game) == "A B A B"
    assert_keys_stay_in(game)
    keys(page, "z", "z")
    shows(game, "0 moves")

    moves = notebook.value("list(plan)")
    press(game, *(f"hop from {move + 1}" for move in [0, 2, *moves]))
    shows(game, f"Solved in {len(moves) + 2} moves (the shortest plan has {len(moves)})")
    notebook.expect("game.solved, game.solved_for_you", (True, False))
    press(game, "Reset", "Hint")
    shows(game, f"Try hop from {moves[0] + 1}.")
    press(game, "Solve")
    shows(game, f"Solved for you in {len(moves)} moves and no plan is shorter!")
    assert row_on(game) == "B B A A"
    press(game, "Shuffle")
    notebook.expect("game._scene['round'], game.solved", (1, False))

    press(player, "Play")
    shows(player, f"Move {len(moves)} of {len(moves)}: hop from {moves[-1] + 1}")
    notebook.expect("player.board == plan.goal", True)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download():
        named(player, "Save GIF").dblclick()
    notebook.expect("player._busy, player._message", ({}, ""))
    assert len(downloads) == 1


def test_no_move_is_made_that_was_not_seen_and_a_silent_kernel_is_named(notebook):
    notebook.write(
        AWKWARD,
        "(odd := pz.widgets.Game(Awkward(), '<b>start</b>', 'nowhere'))",
        FLIPS + "(stack := pz.widgets.Game(Flips(), [3, 1, 5, 4, 2]))",
        "maze = pz.puzzles.Maze('S~G / ...')\n(walk := pz.widgets.Game(maze, maze.start))",
    ).run_all()
    page, odd, stack, walk = notebook.page, *map(notebook.widget, range(3))
    assert (odd.locator(".pz-move").count(), odd.locator("b").count()) == (200, 0)
    press(odd, 0)
    shows(odd, "No move is legal here.")
    keys(page, "z")
    press(odd, 1, "fail")
    shows(odd, "ZeroDivisionError")
    notebook.expect("odd.moves", [1])

    # The second half of a slow double-click lands on a button that has only just come.
    page.mouse.move(*centre(named(odd, "back")))
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(named(odd, 0)).to_be_enabled()
    notebook.expect("odd.moves", [1, "back"])

    stack.evaluate(CLICK_ALL, [2, 5, 3, 4])  # all before Python has answered the first
    notebook.expect("stack.moves", [2, 5, 3, 4])
    shows(stack, "4 flips")
    named(stack, 2).focus()
    keys(page, "Enter", "ArrowRight", "Space")
    notebook.expect("stack.moves[4:]", [2, 3])

    walk.focus()
    keys(page, "ArrowRight")
    shows(walk, "1 step, at a cost of 5")
    keys(page, "ArrowRight")
    shows(walk, "Solved in 2 steps, at a cost of 6 (the cheapest plan costs 4)")

    before = row_on(stack)
    page.evaluate(f"{PANEL}.sessionContext.session.kernel.restart()")
    press(stack, 5)
    shows(stack, "Waiting for Python")
    press(stack, 4)
    assert (row_on(stack), stack.locator(".pz-status").inner_text()) == (before, "6 flips")
    press(stack, "Undo")
    press(stack, "Reset")
    assert row_on(stack) == "3 1 5 4 2"
    notebook.faults.clear()  # JupyterLab itself complains of a restart


def test_with_no_python_two_plans_scrub_to_the_right_states(browser):
    plan = pz.puzzles.Pancakes().solve([3, 1, 1, 5, 4, 2, 3])
    maze = pz.puzzles.Maze("S~G / #..", mud=2.5)
    page = browser.new_page()
    player = alone(page, pz.widgets.Player(plan, maze.solve(maze.start)))
    for step in (len(plan), 0, 2, 3, 1):
        player.get_by_label("Move", exact=True).fill(str(step))
        assert row_on(player) == " ".join(map(str, plan.state_after(step)))
    shows(player, "Cost so far: 2.5 of 3.5")
    page.wait_for_function("document.querySelectorAll('img')[1].naturalWidth > 0")
    assert named(player, "Save GIF").count() == 0
    page.close()
