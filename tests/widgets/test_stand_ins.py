"""An instrument measures the learner's own function, passed or not. A stand-in has our name."""

from statistics import fmean

import pytest

import puzzlelib as pz
from puzzlelib import guard

from .instrument_page import press

EXERCISES = """
from puzzlelib.course import Exercise, yours_or_ours

def exercise(solution):
    return Exercise("never-passed", judge=lambda answer: False, solution=solution)

SOLVE = exercise("def f(board): return list(pz.swap.solve(board, method='simple'))")
SEARCH = exercise("def f(puzzle, start, goal): return list(pz.slide.solve(start))")
GUESS = exercise("def f(board): return pz.slide.manhattan(board)")
"""
WASTEFUL = "return [board.tiles[:2]] * 2 + list(pz.swap.solve(board, method='simple'))"
SIMPLE = [len(pz.swap.solve(pz.swap.shuffle(3, seed=seed), method="simple")) for seed in range(2)]
ARENA = "arena = pz.widgets.Arena(solver, size=3, count=2)"
SAMPLER = "sampler = pz.widgets.Sampler(3, solver, 2)"


@pytest.fixture
def lesson(cells, monkeypatch):
    monkeypatch.setattr(guard, "SOLVER_SECONDS", 2)
    cells.run(EXERCISES)
    return cells


def enter(lesson, body):
    lesson.run(f"def my_solver(board):\n    {body}", "solver = yours_or_ours(SOLVE, my_solver)")
    lesson.run(ARENA, SAMPLER)
    return lesson["arena"], lesson["sampler"]


def stars(arena):
    return [entry["name"] for entry in arena._table["entries"] if entry["yours"]]


def test_a_solver_that_did_not_pass_is_measured_beside_ours(lesson):
    arena, sampler = enter(lesson, WASTEFUL)
    assert arena.scores["my_solver"] == arena.scores["our_solver"] + 2 == fmean(SIMPLE) + 2
    assert stars(arena) == ["my_solver"]
    assert sampler.lengths == [length + 2 for length in SIMPLE]
    assert " by my_solver " in repr(sampler)
    press(sampler, ["method", sampler._choices["names"].index("our_solver")])
    assert (sampler.lengths, " by our_solver " in repr(sampler)) == (SIMPLE, True)


@pytest.mark.parametrize(
    ("body", "cause"), [("while True: pass", "endless loop"), ("1 / 0", "ZeroDivisionError")]
)
def test_a_solver_that_fails_gets_no_score_of_ours(lesson, body, cause):
    arena, sampler = enter(lesson, body)
    assert ("my_solver" in arena.scores, arena.scores["our_solver"]) == (False, fmean(SIMPLE))
    assert sampler.lengths == []
    for words in (*arena._table["faults"], sampler._message):
        assert words.startswith("my_solver failed")
        assert cause in words


@pytest.mark.parametrize("body", ["return ...", "steps = ...; return [0] * steps"])
def test_ours_is_shown_as_ours_until_the_solver_is_written(lesson, body):
    arena, sampler = enter(lesson, body)
    assert arena._caveats == sampler._caveats == ["my_solver is not written yet."]
    assert (stars(arena), arena._table["faults"], sampler._message) == ([], [], "")
    assert (sampler.lengths, sampler.method.__name__) == (SIMPLE, "our_solver")
    assert "my_solver is not written yet" in arena._still()._repr_html_()

    lesson.run(f"def my_solver(board): {WASTEFUL}")
    press(arena, ["again", False])
    press(sampler, ["resume"])
    assert arena.scores["my_solver"] == fmean(sampler.lengths) == fmean(SIMPLE) + 2
    assert arena._caveats == sampler._caveats == []


def test_a_name_that_is_rebound_to_a_stand_in_still_means_the_learners_function(lesson):
    rebind = "solver = yours_or_ours(SOLVE, solver)"
    lesson.run(f"def solver(board): {WASTEFUL}", rebind, rebind, ARENA, rebind)
    arena = lesson["arena"]
    press(arena, ["again", False])
    assert (stars(arena), arena.scores["solver"]) == (["solver"], fmean(SIMPLE) + 2)


def test_a_function_that_leans_on_a_stand_in_is_said_to(lesson):
    make = "helper = yours_or_ours(SOLVE, my_helper)"
    lesson.run("def my_helper(board): return ...", make, "def solver(board): return helper(board)")
    lesson.run(ARENA, make)
    assert lesson["arena"]._caveats == ["In place of your own work, solver uses our_helper."]


def test_the_viewer_runs_the_learners_search_and_heuristic(lesson):
    lesson.run(
        "def my_bfs(puzzle, start, goal, h): return ...",
        "def my_h(board): return ...",
        "bfs, h = yours_or_ours(SEARCH, my_bfs), yours_or_ours(GUESS, my_h)",
        "viewer = pz.widgets.SearchViewer('1 2 3 / _ 4 5', [bfs, 'astar'], h)",
    )
    viewer = lesson["viewer"]

    def shown():
        heuristic = viewer._setting["heuristics"][viewer._race["heuristic"]]
        return list(viewer.results), heuristic, viewer.results["astar"].record.visits[0].h

    assert viewer._caveats == ["my_bfs is not written yet.", "my_h is not written yet."]
    assert shown() == (["our_bfs", "astar"], "our_h", 2)
    lesson.run("def my_bfs(puzzle, start, goal): return [4]", "def my_h(board): return 7")
    press(viewer, ["again"])
    assert shown() == (["my_bfs", "our_bfs", "astar"], "my_h", 7)
    assert "not finished" in viewer.results["my_bfs"].fault


@pytest.mark.thorough
def test_the_labs_report_is_never_ours_in_the_learners_place(lesson):
    lesson.run("def my_h(board): return ...")
    lesson.run("lab = pz.widgets.HeuristicLab(yours_or_ours(GUESS, my_h))")
    lab = lesson["lab"]
    assert (lab.report, lab.reports[1].name, lab.reports[1].mean) == (None, "our_h", 14)
    lesson.run("def my_h(board): return 40")
    press(lab, ["again"])
    assert (lab.report.name, lab.report.admissible) == ("my_h", False)
