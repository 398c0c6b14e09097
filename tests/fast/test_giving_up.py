"""The solvers at their limits. A fake clock moves with the work done, so nothing here is timed."""

import _thread
import math
import threading
import time
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

import puzzlelib as pz
from puzzlelib.fast import job
from puzzlelib.fast.permutations import ball
from puzzlelib.fast.slide import distant_boards
from puzzlelib.model import limits
from puzzlelib.model.shapes import Shape
from puzzlelib.runtime import runner
from puzzlelib.search import driver, tuned
from puzzlelib.search.solving import Request
from puzzlelib.slide import human


def join_workers():
    for thread in threading.enumerate():
        if thread.name == "puzzlelib work":
            thread.join()


@pytest.fixture
def clock(monkeypatch):
    """Each reading takes a millisecond. With no threads, every checkpoint reads it."""
    clock = SimpleNamespace(now=1.0)

    def monotonic():
        clock.now += 0.001
        return clock.now

    clock.monotonic = monotonic
    monkeypatch.setattr(runner, "time", clock)
    monkeypatch.setattr(job, "time", clock)
    monkeypatch.setattr(runner, "HAS_THREADS", False)
    return clock


@pytest.mark.parametrize(
    ("puzzle", "size", "method"),
    [
        (pz.slide, pz.graphs.torus(30, 30), "auto"),
        (pz.slide, pz.graphs.heavy_hex(4, 4), "human"),
        (pz.slide, 100, "optimal"),
        (pz.swap, pz.graphs.torus(50, 50), "simple"),
        (pz.swap, 100, "greedy"),
    ],
)
def test_with_no_plan_in_time_a_solver_gives_up(clock, puzzle, size, method):
    board = puzzle.shuffle(size, 1)
    with pytest.raises(pz.GaveUp, match="No plan was found in 0 s"):
        puzzle.solve(board, method=method, seconds=0)
    assert clock.now < 2


def test_a_search_with_several_blanks_keeps_to_its_time(clock):
    board = "O N M L / K J I H / G F E D / C B _ _"
    assert pz.slide.check(board, pz.slide.solve(board, seconds=0))
    assert clock.now < 2


@pytest.mark.parametrize("puzzle", [pz.swap, pz.slide])
def test_a_small_board_has_a_plan_in_no_time(clock, puzzle):
    board = puzzle.shuffle(4, 1)
    assert puzzle.check(board, puzzle.solve(board, seconds=0))


@pytest.mark.parametrize("height", [45, 90])
def test_a_stack_of_pancakes_has_one_deadline(clock, monkeypatch, height):
    """Each flip takes a millisecond too, so that no search can finish."""
    flip = pz.puzzles.Pancakes.apply

    def slow_flip(*arguments):
        clock.now += 0.001
        return flip(*arguments)

    monkeypatch.setattr(pz.puzzles.Pancakes, "apply", slow_flip)
    monkeypatch.setattr(driver, "_REPORT_EVERY", 1)
    monkeypatch.setattr(tuned, "_STRIDE", 1)
    with suppress(pz.GaveUp):
        pz.puzzles.Pancakes().solve(Random(0).sample(range(height), height), seconds=2)
    assert 2 < clock.now - 1 < 3


def test_the_tables_of_a_permutation_puzzle_count_against_its_seconds(clock):
    dice = Random(0)
    puzzle = pz.PermutationPuzzle({name: dice.sample(range(1, 61), 60) for name in "ab"})
    with pytest.raises(pz.GaveUp, match=r"No plan was found in 0\.1 s"):
        puzzle.solve(puzzle.permutation(dice.choices("ab", k=200)), seconds=0.1)
    assert clock.now - 1 < 1


def test_a_slow_ball_leaves_time_for_a_plan(clock, monkeypatch):
    grow = ball.Ball._grow

    def slow_layer(self):
        clock.now += 0.2
        return grow(self)

    monkeypatch.setattr(ball.Ball, "_grow", slow_layer)
    puzzle = pz.puzzles.TopSpin()
    assert puzzle.solve(puzzle.shuffle(range(12), seed=1), seconds=1)
    assert clock.now - 1 < 2


def test_a_stop_before_any_plan_ends_the_work(monkeypatch):
    def press_stop_and_go_on(shape, cells):
        searches.append(cells)
        if len(searches) == 10:
            _thread.interrupt_main()
        if len(searches) >= 10:
            time.sleep(0.01)
        return distances_from(shape, cells)

    board = pz.slide.shuffle(pz.graphs.torus(30, 31), 1)
    searches = []
    distances_from = Shape.distances_from
    monkeypatch.setattr(Shape, "distances_from", press_stop_and_go_on)
    monkeypatch.setattr(job.Job, "_last_stop", -math.inf)
    with pytest.raises(KeyboardInterrupt, match="Stopped before any plan"):
        pz.slide.solve(board)
    join_workers()
    assert len(searches) < 900


def test_a_stop_says_how_to_leave_a_loop(capsys):
    stopped = job.Job()
    stopped.offer([(0, 1)], "test")
    stopped.interrupted = True
    plan = stopped.plan(Request(pz.puzzles.Swap(), pz.Board([[2, 1]]), pz.Board([[1, 2]])))
    assert (list(plan), plan.interrupted) == ([(2, 1)], True)
    assert "To leave a loop, stop again within 3 seconds" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("puzzle", "size", "method"),
    [
        (pz.slide, 8, "human"),
        (pz.slide, pz.graphs.torus(6, 6), "human"),
        (pz.slide, pz.graphs.ring(30), "human"),
        (pz.swap, 8, "simple"),
        (pz.swap, 8, "greedy"),
    ],
)
def test_no_plan_passes_the_limit(monkeypatch, puzzle, size, method):
    board = puzzle.shuffle(size, 1)
    length = len(puzzle.solve(board, method=method))
    monkeypatch.setattr(limits, "MAX_MOVES", length - 1)
    with pytest.raises(pz.GaveUp, match=f"limit is {length - 1:,}"):
        puzzle.solve(board, method=method)


def test_a_long_plan_is_given_up_early(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 1000)
    board = pz.slide.shuffle(30, 1)
    hand = human.Hand(board, [(tile - 1) % 900 for tile in board.tiles])
    with pytest.raises(pz.GaveUp):
        list(hand.lay_line(range(30), 30))
    assert len(hand.steps) < 1500


def test_a_shuffle_to_a_great_distance_gives_up(monkeypatch):
    def for_ever(*_):
        runner.current().stop(runner.OutOfTime())
        runner.checkpoint()

    monkeypatch.setattr(distant_boards, "solve", for_ever)
    with pytest.raises(pz.GaveUp, match="no 2×8 board was proved to need 79 moves"):
        pz.slide.shuffle((2, 8), 1, distance=79)
