"""Plans that are cut, joined and reversed."""

from random import Random

import numpy as np
import pytest

import puzzlelib as pz

MAZE = pz.puzzles.Maze("S.~~ / .#.~ / ~..G")
PLANS = {
    "swap": lambda: pz.swap.solve("9 8 7 / 6 5 4 / 3 2 1", method="simple"),
    "slide": lambda: pz.slide.solve("8 6 7 / 2 5 4 / 3 _ 1", method="human"),
    "shortest slide": lambda: pz.slide.search("4 1 3 / 7 2 6 / 5 8 _").plan,
    "twins": lambda: pz.slide.solve("R R A / A L _", "A R L / R _ A", "human"),
    "klotski": lambda: pz.klotski.solve(pz.klotski.layout("doorway")),
    "topspin": lambda: pz.puzzles.TopSpin().solve([3, 1, 2, 6, 5, 4]),
    "maze": lambda: MAZE.solve(MAZE.start, (0, 3)),
    "greedy maze": lambda: MAZE.solve(MAZE.start, method="greedy"),
}


@pytest.fixture(params=PLANS)
def plan(request):
    return PLANS[request.param]()


def least_cost(plan):
    return plan.puzzle.solve(plan.start, plan.goal, "dijkstra").cost


def test_a_cut_is_a_plan_whose_bound_is_true(plan):
    random, states = Random(0), list(plan.boards())
    for _ in range(6):
        start = random.randrange(len(plan))
        stop = min(len(plan), start + random.randrange(5))
        part = plan.cut(start, stop)
        assert (list(part), part.start, part.goal) == (
            plan[start:stop],
            states[start],
            states[stop],
        )
        assert part.lower_bound <= least_cost(part) <= part.cost
        assert part.optimal or not plan.optimal


def test_parts_join_to_the_whole(plan):
    whole = plan.cut(None, 2) + plan.cut(2)
    assert (list(whole), whole.start, whole.goal) == (list(plan), plan.start, plan.goal)
    assert whole.cost == plan.cost
    assert {stage.label for stage in whole.stages} == {stage.label for stage in plan.stages}
    with pytest.raises(pz.PuzzleError, match="ends at"):
        plan + plan


def test_a_reversed_plan_undoes_it(plan):
    back = plan.reversed()
    assert list(back.boards()) == list(plan.boards())[::-1]
    assert back.puzzle.check(back.start, back.text(), back.goal)
    there_and_back = plan + back
    assert (there_and_back.goal, there_and_back.optimal) == (plan.start, False)


def test_the_way_back_is_optimal_only_if_it_costs_the_same():
    assert PLANS["topspin"]().reversed().optimal
    there = PLANS["maze"]()
    assert (there.cost, there.optimal) == (11, True)
    assert (there.reversed().cost, there.reversed().optimal) == (7, False)


def test_stages_follow_their_moves():
    plan = PLANS["slide"]()
    second = plan.stages[1]
    assert plan.cut(second.start + 1).stages[0] == (second.label, 0, second.stop - second.start - 1)
    assert plan.reversed().stages[-1].stop == len(plan)
    assert plan.reversed().stages[-2].label == f"Undo: {second.label}"


@pytest.mark.parametrize("name", ["swap", "shortest slide", "twins", "klotski"])
def test_a_part_is_saved_and_loaded(name, tmp_path):
    for part in (PLANS[name]().cut(1, 4), PLANS[name]().reversed()):
        pz.save(part, tmp_path / "part.json")
        assert pz.load(tmp_path / "part.json") == part


def test_plans_of_different_puzzles_do_not_join():
    slides = pz.slide.solve("1 2 / _ 3")
    with pytest.raises(pz.PuzzleError, match="different puzzles"):
        slides + pz.swap.solve(slides.goal)


def test_a_move_with_no_way_back_is_named():
    class CountDown(pz.Puzzle):
        def moves(self, state):
            return [1] * (state > 0)

        def apply(self, state, move):
            return state - move

    with pytest.raises(pz.PuzzleError, match="No move undoes 1 from 3"):
        CountDown().solve(3, 0).reversed()


def test_a_klotski_plan_says_which_piece_it_frees():
    assert str(PLANS["klotski"]()).endswith("proved optimal; frees K")


class AtLeast(pz.Puzzle):
    reversible = True

    def __init__(self):
        self.steps = np.array([1, -1])

    def moves(self, state):
        return self.steps.tolist()

    def apply(self, state, move):
        return state + move

    def is_goal(self, state, goal):
        return state >= goal


def test_a_bound_is_not_carried_to_a_goal_that_may_mean_more():
    plan = AtLeast().solve(0, 4)
    assert (plan.optimal, plan.reversed().optimal) == (True, False)
    assert len(plan + AtLeast().solve(4, 5)) == 5
