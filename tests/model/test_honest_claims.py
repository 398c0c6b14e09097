"""Claims and limits at the edges: inherited promises, pushes among blanks, and spent budgets."""

import pytest

import puzzlelib as pz
from puzzlelib.fast.swap import solving
from puzzlelib.model.board import exchanged
from puzzlelib.puzzles import Pancakes, Swap
from puzzlelib.swap import puzzle


class Heavy(Pancakes):
    def cost(self, state, move):
        return 3 if state[0] > state[move - 1] else 1


def test_new_costs_do_not_inherit_the_promise_of_a_way_back():
    back = Heavy().solve((2, 3, 4, 1), (1, 3, 4, 2), "dijkstra").reversed()
    best = Heavy().solve(back.start, back.goal, "dijkstra")
    assert back.lower_bound <= best.cost < back.cost


def test_the_promise_stays_with_the_same_moves_or_if_it_is_made_again():
    class Renamed(Pancakes):
        noun = "turn"

    class Long(Pancakes):
        reversible = True

        def cost(self, state, move):
            return move

    assert Renamed().solve([3, 1, 4, 2]).reversed().optimal
    assert Long().solve([2, 1, 3]).reversed().optimal


def test_a_push_does_not_cross_a_second_blank():
    pushes = pz.slide.census(pz.Board("1 _ 2 _ 3"), metric="push")
    assert pushes["_ 1 _ 2 3"] == pz.slide.solve("_ 1 _ 2 3", "1 _ 2 _ 3").pushes == 2


@pytest.mark.parametrize("method", ["greedy", "beam"])
def test_the_simple_method_finishes_what_a_spent_budget_leaves(monkeypatch, method):
    board = pz.swap.shuffle(6, 1)
    whole = pz.swap.solve(board, method=method)
    monkeypatch.setattr(solving, "_PLAIN_LOOKS", 1)
    plan = pz.swap.solve(board, method=method)
    rest = pz.swap.solve(exchanged(board, plan.steps[:1]), method="simple")
    assert plan.steps[1:] == rest.steps
    assert pz.swap.solve(board, method=method, seconds=600) == whole


def test_a_hint_that_runs_out_of_time_is_the_simple_plan(monkeypatch):
    def slow(start, goal, method, seconds, seed):
        if seconds is not None:
            raise pz.GaveUp("No plan was found in 1 s.")
        return solving.best_draft(start, goal, method, seconds, seed)

    monkeypatch.setattr(puzzle, "best_draft", slow)
    board, goal = Swap().prepare(pz.swap.shuffle(4, 1), None)
    assert Swap().plan_for_a_hint(board, goal) == pz.swap.solve(board, method="simple")
