"""One table of methods for each puzzle, however it is reached."""

import pytest

import puzzlelib as pz
from puzzlelib.puzzles import Klotski, Pancakes, Slide, Swap
from puzzlelib.search.solving import methods_of
from tests.oracles import after_slides, after_swaps, distances, grid_edges

PLAIN = {"auto", "bfs", "dijkstra", "astar", "weighted", "ida", "bidirectional", "greedy", "beam"}


def test_each_puzzle_has_the_plain_searches_and_its_own():
    assert set(methods_of(Pancakes())) == set(methods_of(Klotski())) == PLAIN
    assert set(methods_of(Swap())) - PLAIN == {"simple", "anneal", "optimal"}
    assert set(methods_of(Slide())) - PLAIN == {"human", "optimal"}


@pytest.mark.parametrize("method", methods_of(Swap()))
def test_swaps_are_solved_alike_from_the_puzzle_and_its_module(method):
    rows, goal = [[6, 1, 5], [2, 4, 3]], (1, 2, 3, 4, 5, 6)
    plan = Swap().solve(rows, method=method, seed=1)
    assert plan == pz.swap.solve(rows, method=method, seed=1)
    assert after_swaps(rows, plan) == goal
    assert plan.lower_bound <= distances(goal, grid_edges(2, 3))[plan.start.tiles] <= len(plan)


@pytest.mark.parametrize("method", methods_of(Slide()))
def test_slides_are_solved_alike_from_the_puzzle_and_its_module(method):
    rows, goal = [[4, 5, 0], [1, 2, 3]], (1, 2, 3, 4, 5, 0)
    plan = Slide().solve(rows, method=method, seed=1)
    assert plan == pz.slide.solve(rows, method=method, seed=1)
    assert after_slides(rows, plan) == goal
    assert len(plan.directions()) == len(plan) >= plan.pushes
    assert plan.lower_bound <= distances(goal, grid_edges(2, 3), True)[plan.start.tiles]


def test_klotski_is_solved_alike_from_the_puzzle_and_its_module():
    layout = pz.klotski.layout("first-steps")
    for options in ({}, {"method": "dijkstra"}, {"budget": 100_000}):
        assert Klotski("step").solve(layout, **options) == pz.klotski.solve(
            layout, "step", **options
        )


@pytest.mark.parametrize(("module", "board"), [(pz.swap, "4 3 / 2 1"), (pz.slide, "_ 3 / 2 1")])
def test_a_searchs_options_steer_auto_and_are_refused_by_a_solver_that_has_no_use_for_them(
    module, board
):
    assert module.solve(board, heuristic="manhattan").method == "astar"
    with pytest.raises(pz.GaveUp, match="budget"):
        module.solve(board, budget=1)
    with pytest.raises(pz.PuzzleError, match="'beam' takes no width"):
        module.solve(board, method="beam", width=5)


def test_any_puzzle_takes_a_seed():
    assert Pancakes().solve([2, 1], seed=3).optimal
    with pytest.raises(pz.PuzzleError, match="seed"):
        Pancakes().solve([2, 1], seed=-1)


def test_a_learners_tables_guide_whichever_search_runs():
    board = pz.slide.shuffle(3, seed=1, distance=20)
    tables = [pz.slide.PatternDatabase(3, tiles) for tiles in ([1, 2, 3, 4], [5, 6, 7, 8])]
    expanded = pz.slide.search(board, "astar", sum(tables)).expanded
    assert expanded < pz.slide.search(board, "astar", "linear_conflict").expanded
    for options in ({"method": "astar"}, {"budget": 10_000}):
        assert Slide().solve(board, heuristic=tables, **options).expanded == expanded


def test_search_runs_the_plain_beam_and_solve_the_tuned_one():
    class Plain(Slide):
        pass

    board = pz.slide.shuffle(3, seed=1)
    plain = pz.slide.search(board, "beam", "linear_conflict").plan
    assert list(plain) == list(Plain().solve(board, method="beam"))
    assert plain.expanded > 0
    assert pz.slide.solve(board, method="beam").expanded is None
