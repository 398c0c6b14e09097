"""What a game says is about what it shows, with Python or without."""

import pytest

import puzzlelib as pz
from tests.widgets.test_games import ask

from .lab import press, shows
from .pointer import keys, named
from .static_page import alone
from .test_games import tiles

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.thorough

IS_TAKEN = """(root, [key, modifier]) => !root.querySelector("button").dispatchEvent(
  new KeyboardEvent("keydown", { key, [modifier]: true, bubbles: true, cancelable: true }))"""


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.close()
    assert faults == []


def test_a_lift_is_no_solution_and_reset_undoes_it(page):
    game = alone(page, pz.widgets.InvariantBoard(pz.example("14-15")))
    dealt = tiles(game)
    press(game, "Lift two tiles", 14, 15, 12, 12)
    shows(game, "2 moves and 1 lift (every tile is at home, but only by cheating)")
    assert "Solved" not in game.inner_text()
    press(game, "Reset")
    assert (tiles(game), page.evaluate("state._steps")) == (dealt, [])


def test_going_out_and_back_solves_nothing(page):
    game = alone(page, pz.widgets.SlideGame("1 2 / 3 _"))
    press(game, 3, 3)
    assert game.get_by_role("status").inner_text() == "2 moves (every tile is at home)"


def test_a_hint_rings_the_one_of_two_equal_tiles_that_it_means(page):
    widget = pz.widgets.SlideGame(pz.example("words"), "RATE / YOUR / MIND / PAL_")
    (answer,) = ask(widget, "plan", "hint", "ticket", 0, [])
    game = alone(page, widget)
    page.evaluate(
        """(answer) => model.send = ({ values }) =>
          setTimeout(() => model.hear({ ...answer, ticket: values[1] }))""",
        answer,
    )
    press(game, "Hint")
    shows(game, "Carry the ringed R home")
    ringed = game.locator(".pz-meant")
    assert ringed.get_attribute("title").startswith("row 2, column 4")
    for _ in range(answer["stages"][0].stop - 1):
        game.locator(".pz-hinted").dispatch_event("click")
    game.locator(".pz-hinted.pz-meant").dispatch_event("click")
    assert game.locator('[data-tile="7"]').get_attribute("title").startswith("row 1, column 1")


def test_the_graph_labs_verdict_is_withdrawn_when_the_graph_changes(page):
    lab = alone(page, pz.widgets.GraphLab("ring"))
    shows(lab, "24 classes")
    press(lab, 0, 3)
    assert "24 classes" not in lab.inner_text()
    assert "one cycle" not in lab.inner_text()
    shows(lab, "The graph has changed")
    press(lab, "Undo")
    shows(lab, "24 classes")
    expect(lab.get_by_text("The graph has changed")).to_be_hidden()


def test_klotskis_distance_is_withdrawn_off_the_known_way(page):
    game = alone(page, pz.widgets.KlotskiGame("K K a / _ _ _"))
    shows(game, "1 to go")
    named(game, "a").focus()
    keys(page, "ArrowDown")
    shows(game, "… to go")
    assert "1 to go" not in game.inner_text()
    press(game, "Undo")
    shows(game, "1 to go")


@pytest.mark.parametrize(
    "make",
    [
        lambda: pz.widgets.SwapGame("2 1 3"),
        lambda: pz.widgets.KlotskiGame("K K a / _ _ _"),
        lambda: pz.widgets.Game(pz.puzzles.Pancakes(), [2, 1, 3]),
        lambda: pz.widgets.GraphLab("ring"),
        lambda: pz.widgets.InversionExplorer([2, 1, 3]),
        lambda: pz.widgets.Player(pz.swap.solve("2 1 3", method="simple")),
    ],
)
def test_a_widget_takes_only_its_own_keys(page, make):
    widget = alone(page, make())
    assert widget.evaluate(IS_TAKEN, ["ArrowRight", "none"])
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        for key in ("s", "h", "n", "ArrowLeft", "Home", " "):
            assert not widget.evaluate(IS_TAKEN, [key, modifier]), (key, modifier)
    assert not widget.evaluate(IS_TAKEN, ["PageDown", "none"])
