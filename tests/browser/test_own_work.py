"""A widget shows the learner's own work under their name, and ours as ours."""

import pytest

from ..widgets.test_stand_ins import EXERCISES
from .lab import PANEL, press, shows

pytestmark = pytest.mark.thorough

expect = pytest.importorskip("playwright.sync_api").expect

WASTEFUL = """def %s(board):
    return [board.tiles[:2]] * 2 + list(pz.swap.solve(board, method="simple"))"""
BFS = """def my_bfs(puzzle, start, goal):
    plans, frontier = {start: []}, [start]
    for state in frontier:
        if state == goal:
            return plans[state]
        for move in puzzle.moves(state):
            after = puzzle.apply(state, move)
            if after not in plans:
                plans[after] = plans[state] + [move]
                frontier.append(after)"""
DFS = """def my_dfs(puzzle, start, goal, depth=4):
    if start == goal:
        return []
    for move in puzzle.moves(start) if depth else []:
        rest = my_dfs(puzzle, puzzle.apply(start, move), goal, depth - 1)
        if rest is not None:
            return [move, *rest]"""


def run(notebook, code):
    kernel = f"{PANEL}.sessionContext.session.kernel"
    future = f"{kernel}.requestExecute({{code, store_history: true}})"
    notebook.page.evaluate(f"async (code) => {{ await {future}.done }}", code)


def unwritten(notebook, exercise, signature, widget):
    """A widget that is given `function`, as a lesson does it, before the exercise is done."""
    name = signature.partition("(")[0]
    cell = f"def {signature}: return ...\nfunction = yours_or_ours({exercise}, {name})"
    return notebook.write(EXERCISES, cell, f"pz.widgets.{widget}").run_all().widget()


def test_the_arena_of_a_lesson(notebook):
    arena = unwritten(notebook, "SOLVE", "my_solver(board)", "Arena(function, size=4, count=2)")
    shows(arena, "my_solver is not written yet")
    names = arena.locator(".pz-name")
    assert "our_solver" in names.all_inner_texts()
    expect(arena.locator(".pz-yours")).to_have_count(0)
    expect(arena.locator(".pz-status")).to_be_empty()

    run(notebook, WASTEFUL % "my_solver")
    press(arena, "Run again")
    shows(arena, "2 swaps behind")
    expect(arena.locator(".pz-yours .pz-name")).to_have_text("★ my_solver")

    run(notebook, "from puzzlelib import guard; guard.SOLVER_SECONDS = 0.5")
    run(notebook, "def my_solver(board):\n    while True: pass")
    press(arena, "Run again")
    shows(arena, "my_solver did not return")
    expect(arena.locator(".pz-yours .pz-score")).to_contain_text("failed")


def test_the_sampler_of_a_lesson(notebook):
    sampler = unwritten(notebook, "SOLVE", "my_simple(board)", "Sampler(4, function, 100)")
    shows(sampler, "my_simple is not written yet")
    shows(sampler, "by our_simple on 100 random")
    expect(sampler.get_by_label("Method")).to_have_value("our_simple")
    ours = float(sampler.locator(".pz-status strong").inner_text().split()[0])

    run(notebook, WASTEFUL % "my_simple")
    press(sampler, "Sample again")
    shows(sampler, "by my_simple on 100 random")
    shows(sampler, f"{ours + 2:.1f} ±")
    expect(sampler.get_by_label("Method")).to_have_value("my_simple")


def test_the_viewer_of_a_lesson(notebook):
    widget = "SearchViewer('1 2 3 / _ 4 5', function)"
    viewer = unwritten(notebook, "SEARCH", "my_bfs(puzzle, start, goal)", widget)
    shows(viewer, "my_bfs is not written yet")
    expect(viewer.locator(".pz-heading")).to_have_text(["our_bfs"])

    run(notebook, "def my_bfs(puzzle, start, goal): return []")
    press(viewer, "Search again")
    expect(viewer.locator(".pz-heading")).to_have_text(["my_bfs", "our_bfs"])
    shows(viewer.get_by_role("region", name="my_bfs"), "Its plan is wrong")


def test_the_viewer_does_not_misjudge_a_search_of_the_learners(notebook):
    notebook.write(
        BFS,
        DFS,
        "pz.widgets.SearchViewer('2 1 / 3 _', my_bfs)",
        "pz.widgets.SearchViewer('_ 1 3 / 4 2 5', my_dfs)",
    ).run_all()
    breadth, depth = map(notebook.widget, range(2))
    press(breadth, "End")
    shows(breadth, "✓ After 12 boards it returned None, and that is right")
    press(depth, "End")
    shows(depth, "✓ Found")
    shows(depth, "found, not expanded")
    assert "frontier" not in depth.inner_text()
