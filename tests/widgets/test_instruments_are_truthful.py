"""What a learner's function might do to make an instrument say something false."""

import numpy as np
import pytest

import puzzlelib as pz
from puzzlelib.widgets import Arena, HeuristicLab, Sampler
from puzzlelib.widgets.heuristics.every_board import every_board

from .instrument_page import press


@pytest.fixture(scope="module")
def true():
    every = every_board()
    return dict(zip(map(tuple, every.tiles.tolist()), every.distances.tolist()))


def sorts_its_board(board):
    board._tiles = tuple(sorted(board.tiles))
    return []


def sorts_and_solves(board):
    sorts_its_board(board)
    return pz.swap.solve(board)


def aims_elsewhere(board):
    return pz.swap.solve(board, goal="reversed")


@pytest.mark.parametrize("solver", [sorts_its_board, sorts_and_solves, aims_elsewhere])
def test_a_solver_must_sort_the_referees_board(solver):
    honest = Arena(size=3, count=2)
    arena = Arena(solver, size=3, count=2)
    assert (arena.scores, arena._table["bounds"]) == (honest.scores, honest._table["bounds"])
    assert repr(pz.swap.shuffle(3, seed=0)) in arena._table["faults"][0]
    sampler = Sampler(3, solver, 2)
    assert sampler.lengths == []
    assert repr(pz.swap.shuffle(3, seed=0)) in sampler._message


@pytest.mark.thorough
def test_a_heuristic_has_its_defaults_and_cannot_spoil_the_goal(true):
    def scaled(board, tiles=range(1, 9)):
        return true[board.tiles] * len(tiles) / 8

    def spoiler(board, goal):
        distance = true[board.tiles] if goal.tiles[0] == 1 else 99
        goal._tiles = board._tiles = tuple(range(9))
        return distance

    for report in HeuristicLab(scaled, spoiler).reports:
        assert (report.admissible, report.expanded) == (True, 20)
        assert report.mean == pytest.approx(21.97, abs=0.005)


@pytest.mark.thorough
@pytest.mark.filterwarnings("error")
def test_rounding_is_no_overestimate_but_a_slight_excess_is_shown(true):
    def rounded(board):
        return np.float32(true[board.tiles]) * np.float32(0.3) / np.float32(0.3)

    def nudged(board):
        return true[board.tiles] * 1.000001

    assert any(float(rounded(board)) > true[board.tiles] for board in every_board())
    lab = HeuristicLab(nudged, rounded)
    assert [(each.admissible, each.consistent) for each in lab.reports] == [
        (False, False),
        (True, True),
    ]
    assert "says 31.000031, needs 31" in lab._still()._repr_html_()


def test_a_learners_function_never_passes_for_one_of_ours():
    def simple(board):
        return pz.swap.solve(board)

    def manhattan(board):
        raise ValueError

    assert "by simple (yours) on" in repr(Sampler(2, simple, 1))
    lab = HeuristicLab(manhattan)
    assert repr(lab) == "<HeuristicLab: manhattan (yours) failed>"
    assert "manhattan" in lab._view["others"]


def test_our_own_solver_is_not_starred_as_the_learners():
    arena = Arena(pz.swap.solve, lambda board: pz.swap.solve(board), size=2, count=1)
    assert [row["name"] for row in arena._table["entries"] if row["yours"]] == ["your solver"]


def test_after_cancel_the_lengths_are_not_those_of_earlier_settings():
    sampler = Sampler(3, count=4)
    press(sampler, ["cancel"])
    assert len(sampler.lengths) == 4
    press(sampler, ["method", 1], ["cancel"])
    assert (sampler.method, sampler.lengths) == ("greedy", [])
    press(sampler, ["resume"])
    assert sampler.lengths == Sampler(3, "greedy", 4).lengths


def test_a_click_on_a_table_that_has_gone_is_ignored():
    arena = Arena(lambda board: [], size=3, count=2)
    press(arena, ["watch", "your solver", 1], ["watch", "gone", 0])
    assert (arena._message, arena._watched["name"], arena._watched["grid"]) == (
        "",
        "your solver",
        0,
    )
