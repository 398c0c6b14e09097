from itertools import combinations
from random import Random

import pytest

import puzzlelib as pz

from .lab import press, shows
from .pointer import assert_keys_stay_in, centre, drag_to, keys, named
from .static_page import alone

pytestmark = pytest.mark.thorough

expect = pytest.importorskip("playwright.sync_api").expect

# A learner's function, whose behaviour the test changes from outside.
MOODY = """
from puzzlelib import guard

mood = "good"

def moody(good):
    def function(board):
        while mood == "endless":
            pass
        return good(board) if mood == "good" else "nonsense" if mood == "nonsense" else 1 / 0
    function.__name__ = "<b>mine</b>"
    return function

def behave(new, seconds=600):
    global mood
    mood, guard.PATIENCE, guard.SOLVER_SECONDS = new, seconds, seconds

def running():
    import threading
    return sum(thread.name == "puzzlelib work" for thread in threading.enumerate())

solver = moody(lambda board: list(pz.swap.solve(board, method="simple")))
heuristic = moody(lambda board: sum(
    abs(cell // 3 - (tile - 1) % 9 // 3) + abs(cell % 3 - (tile - 1) % 3)
    for cell, tile in enumerate(board.tiles)
))
"""


def cancels(notebook, widget, begin, meanwhile):
    """Endless work leaves the page and the kernel alive, and Cancel really ends it."""
    notebook.value("behave('endless')")
    begin()
    named(widget, "Cancel").wait_for()
    meanwhile()
    press(widget, "Cancel")
    named(widget, "Cancel").wait_for(state="hidden")
    notebook.expect("running()", 0)


def survives_mistakes(notebook, widget, begin, board, nonsense):
    causes = {"raise": "ZeroDivisionError", "nonsense": nonsense, "endless": "did not return"}
    for mood, cause in causes.items():
        notebook.value(f"behave({mood!r}, {0.5 if mood == 'endless' else 600})")
        begin()
        expect(widget.get_by_role("alert").filter(has_text=cause)).to_contain_text(repr(board))
    assert widget.locator("b", has_text="mine").count() == 0
    assert (
        notebook.page.locator('[data-mime-type*="error"], [data-mime-type*="stderr"]').count() == 0
    )
    notebook.value("behave('good')")


def test_the_explorer_can_leave_parity_to_be_discovered(notebook):
    explorer = alone(notebook.page, pz.widgets.InversionExplorer([4, 2, 3, 1], parity=False))
    press(explorer, 4, 1)
    shows(explorer, "4 ↔ 1: 5 crossings fewer.")
    for word in ("odd", "even", "Cycles", "Bubble", "transposition"):
        assert word not in explorer.inner_text()


def test_a_learner_untangles_a_row(notebook):
    notebook.write(
        "row = pz.widgets.InversionExplorer([9, 7, 5, 6]); row",
        "tags = pz.widgets.InversionExplorer(['<i>', '<b>'], cycles=True); tags",
    ).run_all()
    row, tags, page = notebook.widget(0), notebook.widget(1), notebook.page
    shows(row, "5 inversions")
    row.locator('.pz-crossing[data-pair="2,0"]').hover()
    shows(row, "7 stands before 5")
    press(row, 9, 6)
    shows(row, "9 ↔ 6: 3 crossings fewer, so odd became even")
    drag_to(named(row, 5), named(row, 6))
    shows(row, "Sorted in 3 transpositions")
    notebook.expect("row.moves, row.inversions", ([(9, 6), (7, 5), (6, 5)], 0))

    press(row, "Reset", 9)
    keys(page, "Escape", "Shift+ArrowRight", "Space", "ArrowRight", "ArrowRight", "Space", "z")
    notebook.expect("row.row", [7, 9, 5, 6])
    assert_keys_stay_in(row)
    press(row, *["Bubble step"] * 4, "Cycles")
    shows(row, "4 cycles")
    notebook.expect("row.moves", [(9, 7), (9, 5), (9, 6), (7, 5), (7, 6)])

    notebook.value("setattr(row, 'row', 'CAB')")
    row.get_by_role("img", name="Cycle (A C B)").wait_for()
    press(tags, "<b>", "<i>")
    shows(tags, "<i> ↔ <b>: 1 crossing fewer")
    notebook.expect("tags.row, row.moves", (["<b>", "<i>"], []))


def test_the_explorer_plays_alone_and_its_wires_tell_the_truth(notebook):
    page, random = notebook.page, Random(1)
    page.emulate_media(reduced_motion="reduce")
    row = random.sample(range(8), 8)
    explorer = alone(page, pz.widgets.InversionExplorer(row, cycles=True))
    look = """root => ({
      dots: [...root.querySelectorAll(".pz-crossing")].map((dot) => dot.dataset.pair),
      wires: [...root.querySelectorAll(".pz-strand")].map((wire) => wire.getAttribute("d")),
      rings: [...root.querySelectorAll(".pz-ring")].map((ring) => ring.ariaLabel),
      count: root.querySelector("strong").textContent,
    })"""
    for _ in range(40):
        a = random.randrange(7)
        b = a + 1 if random.random() < 0.8 else random.randrange(a + 1, 8)
        for item in (row[a], row[b]):
            named(explorer, item).dispatch_event("click")
        row[a], row[b] = row[b], row[a]
        seen, pairs = explorer.evaluate(look), pz.inversion_pairs(row)
        assert sorted(seen["dots"]) == sorted(f"{left},{right}" for left, right in pairs)
        assert int(seen["count"].split()[0]) == len(pairs)
        assert seen["rings"] == [f"Cycle ({' '.join(map(str, c))})" for c in pz.cycles(row)]
        wires = [list(map(float, wire[1:].split()[::2])) for wire in seen["wires"]]
        for low, high in combinations(range(8), 2):
            sides = [x < other for x, other in zip(wires[low], wires[high])]
            assert sum(map(bool.__ne__, sides, sides[1:])) == ((high, low) in pairs)


def test_a_learner_samples(notebook):
    notebook.write(
        MOODY,
        "sampler = pz.widgets.Sampler(3, solver, 20); sampler",
        "import ipywidgets\nside = ipywidgets.IntSlider(3, 2, 9)\n"
        "ipywidgets.link((side, 'value'), (sampler, 'size')); side",
    ).run_all()
    sampler, page = notebook.widget(), notebook.page
    shows(sampler, "by <b>mine</b> on 20 random 3×3 grids")
    sampler.get_by_label("Size", exact=True).press("ArrowRight")
    assert_keys_stay_in(sampler)
    sampler.get_by_label("Grids", exact=True).press("ArrowLeft")
    shows(sampler, "29.4 ± ")  # the simple method's known mean on these ten grids
    shows(sampler, "on 10 random 4×4 grids")
    notebook.expect("side.value, sampler.count, sum(sampler.lengths)", (4, 10, 294))
    notebook.expect("running()", 0)

    def linked_slider():
        page.locator(".noUi-handle").press("ArrowRight")

    cancels(notebook, sampler, linked_slider, lambda: notebook.expect("sampler.size", 5))
    board = pz.swap.shuffle(5, seed=0)
    survives_mistakes(notebook, sampler, lambda: press(sampler, "Go on"), board, "Its answer")
    assert notebook.value("sampler.lengths") == []
    sampler.get_by_label("Method").select_option("simple")
    shows(sampler, "66.5 ± ")
    press(sampler, "New grids")
    notebook.expect("sampler.method, sum(sampler.lengths) != 665", ("simple", True))


def test_a_learner_steps_through_searches(notebook):
    board = pz.Board("1 2 _ / 4 8 3 / 5 7 6")
    notebook.write(
        MOODY,
        f"viewer = pz.widgets.SearchViewer(pz.{board!r}, ('astar', 'bfs'), heuristic, budget=400)\n"
        "viewer",
    ).run_all()
    viewer, page = notebook.widget(), notebook.page
    astar, bfs = (viewer.get_by_role("region", name=name) for name in ("A*", "Breadth first"))
    menu = viewer.get_by_label("Heuristic")
    menu.select_option("manhattan")
    notebook.expect("viewer.results['astar'].expanded", 57)

    press(viewer, "Next", "Next", "Back")
    keys(page, "ArrowRight", "ArrowRight")
    assert_keys_stay_in(viewer)
    third = pz.slide.search(board, trace=True).trace[3]
    notebook.expect("viewer.step, viewer.board.tiles", (3, third.board.tiles))
    shows(astar, f"f = {third.g + third.h}")
    tiles = " ".join(str(tile or "_") for tile in third.board.tiles)
    astar.get_by_role("img", name=f"Board: {tiles}").wait_for()
    page.mouse.move(*centre(bfs.locator("canvas").first))
    shows(bfs, "Expanded earlier")

    viewer.get_by_label("Step").fill("60")
    shows(astar, "Found after 57 boards: 12 moves, proved optimal")
    viewer.get_by_label("Speed").select_option("1,000 a second")
    press(viewer, "Play")
    shows(bfs, "Gave up after 400 boards. That proves nothing")
    press(viewer, "Search further")
    shows(bfs, "Found after 1,205 boards")
    notebook.value("setattr(viewer, 'step', 7)")
    shows(bfs, "7 expanded")

    def choose_mine():
        menu.select_option(label="<b>mine</b>")

    cancels(
        notebook, viewer, choose_mine, lambda: (press(viewer, "Next"), shows(bfs, "8 expanded"))
    )
    survives_mistakes(notebook, viewer, choose_mine, board, "should give a number")
    expect(menu).to_have_value("manhattan")
    press(viewer, "Next")
    notebook.expect("viewer.step, viewer.results['astar'].expanded", (9, 57))


def test_the_viewer_replays_alone_with_the_limits_of_ida(notebook):
    board = pz.Board([["<b>", "c"], ["d", "a"], ["f", "e"]])
    widget = pz.widgets.SearchViewer(board, "ida", "misplaced")
    viewer, trees = alone(notebook.page, widget), set()
    shows(viewer, "<b>")
    for _ in range(3):
        trees.add(viewer.locator("canvas").first.evaluate("canvas => canvas.toDataURL()"))
        press(viewer, "Next")
    assert len(trees) == 3
    press(viewer, "End")
    length = len(pz.swap.solve(board))
    shows(viewer, f"{length} swaps, proved optimal")
    viewer.get_by_role("img", name=f"limit = {length}").wait_for()


def test_a_learner_tries_a_heuristic(notebook):
    notebook.write(MOODY, "lab = pz.widgets.HeuristicLab(heuristic); lab").run_all()
    lab = notebook.widget()
    shows(lab, "It is not admissible")
    shows(lab, f"overestimates on {notebook.value('lab.report.overestimates'):,} of the 181,440")
    simplest = lab.locator(".pz-exhibit", has_text="The simplest overestimate")
    simplest.get_by_role("img", name="1 2 3 4 5 _ 7 8 6").wait_for()
    shows(simplest, "says 2, needs 1")
    assert lab.locator(".pz-exhibit", has_text="a drop of 2").get_by_role("img").count() == 2

    press(lab, "Add manhattan")
    shows(lab, "It is admissible")
    notebook.expect("[report.consistent for report in lab.reports]", [False, True])
    notebook.page.mouse.click(*centre(lab.locator("[data-mark]").last))
    shows(lab.locator(".pz-probe"), "says 21, needs 31")
    plot, probe = (lab.locator(part).bounding_box() for part in (".pz-chart", ".pz-probe"))
    assert probe["y"] < plot["y"] + plot["height"]
    keys(notebook.page, "ArrowLeft")
    shows(lab.locator(".pz-probe"), "needs 30")
    assert_keys_stay_in(lab)

    def again():
        press(lab, "Measure again")

    cancels(notebook, lab, again, lambda: (press(lab, "<b>mine</b>"), shows(lab, "not admissible")))
    notebook.value("behave('good')")
    assert notebook.value("lab.report.mean") == 16
    survives_mistakes(notebook, lab, again, pz.slide.target("rows", 3), "should give a number")
    assert notebook.value("lab.report, lab.reports[1].mean") == (None, 14)
    press(lab, "manhattan")
    shows(lab, "It is consistent")


def test_a_learner_enters_the_arena(notebook):
    notebook.write(
        MOODY,
        "def hasty(board): return [*list(pz.swap.solve(board, method='simple'))[:2], (1, 9)]",
        "arena = pz.widgets.Arena(solver, hasty, size=3, count=2); arena",
    ).run_all()
    arena, board = notebook.widget(), pz.swap.shuffle(3, seed=0)
    expect(arena.get_by_role("alert").first).to_contain_text("hasty failed on grid 1")
    shows(arena.locator(".pz-theatre"), "Move 3 is illegal")
    assert sorted(arena.locator(".pz-faulty").all_text_contents()) == ["1", "9"]
    scores = notebook.value("arena.scores")
    names = [name.removeprefix("★ ") for name in arena.locator(".pz-name").all_inner_texts()]
    assert names == ["lower bound", *scores, "hasty"]
    assert scores["<b>mine</b>"] == scores["simple"]

    length = len(pz.swap.solve(board, method="simple"))
    press(arena, f"Watch <b>mine</b> on grid 1: {length}")
    shows(arena, "<b>mine</b>, on grid 1")
    keys(notebook.page, "ArrowRight")
    shows(arena, f"Swap 1 of {length}")
    assert_keys_stay_in(arena)
    press(arena, "Play")
    shows(arena, f"Sorted in {length} swaps")
    assert arena.locator(".pz-home").count() == 9

    def scrub():
        arena.get_by_label("Swap", exact=True).fill("2")
        shows(arena, f"Swap 2 of {length}")

    cancels(notebook, arena, lambda: press(arena, "New grids"), scrub)
    notebook.value("behave('good')")
    assert notebook.value("arena.scores") == scores
    survives_mistakes(notebook, arena, lambda: press(arena, "Run again"), board, "Its answer")
    assert notebook.value("arena.scores") == {n: s for n, s in scores.items() if "mine" not in n}
    press(arena, "New grids")
    shows(arena, "seed 1")
    assert "<b>mine</b>" in notebook.value("arena.scores")
