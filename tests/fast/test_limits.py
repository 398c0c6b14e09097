"""The solvers at their limits. A fake clock moves with the work done, so nothing here is timed."""

import _thread
import math
import pickle
import sys
import threading
import time
from types import SimpleNamespace

import pytest

import puzzlelib as pz
from puzzlelib.fast import job
from puzzlelib.fast.jit import COMPILED, kernel
from puzzlelib.guard import Guard
from puzzlelib.model.shapes import Shape
from puzzlelib.runtime import runner
from puzzlelib.slide import human, positions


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
    with pytest.raises(pz.GaveUp, match="No plan was found"):
        pz.slide.solve("O N M L / K J I H / G F E D / C B _ _", seconds=0)
    assert clock.now < 2


@pytest.mark.parametrize("puzzle", [pz.swap, pz.slide])
def test_a_small_board_has_a_plan_in_no_time(clock, puzzle):
    board = puzzle.shuffle(4, 1)
    assert puzzle.check(board, puzzle.solve(board, seconds=0))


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
    assert stopped.result() == ([(0, 1)], "test")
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
    monkeypatch.setattr(job, "MAX_MOVES", length - 1)
    with pytest.raises(pz.GaveUp, match=f"limit of {length - 1:,} moves"):
        puzzle.solve(board, method=method)


def test_a_long_plan_is_given_up_early(monkeypatch):
    monkeypatch.setattr(job, "MAX_MOVES", 1000)
    board = pz.slide.shuffle(30, 1)
    hand = human.Hand(board, [(tile - 1) % 900 for tile in board.tiles])
    with pytest.raises(pz.GaveUp):
        list(hand.lay_line(range(30), 30))
    assert len(hand.steps) < 1500


@pytest.mark.parametrize("method", ["auto", "human", "beam", "optimal"])
def test_equal_tiles_on_a_line(method):
    plan = pz.slide.solve("R R A A L R _", "R R _ A A L R", method=method, seconds=1)
    assert (len(plan), plan.optimal) == (4, True)


def test_a_shuffle_to_a_great_distance_gives_up(monkeypatch):
    def for_ever(*_):
        runner.current().stop(runner.OutOfTime())
        runner.checkpoint()

    monkeypatch.setattr(positions, "best_draft", for_ever)
    with pytest.raises(pz.GaveUp, match="no 2×8 board was proved to need 79 moves"):
        pz.slide.shuffle((2, 8), 1, distance=79)


@pytest.mark.parametrize("size", [8, 12, 100, (2, 500), (300, 2), (3, 40)])
def test_three_tiles_far_apart_are_cycled(size):
    for seed in range(3):
        board = pz.slide.shuffle(size, seed)
        verdict = pz.slide.check(board, list(pz.slide.three_cycle(board, 1, 2, 3)))
        assert verdict.board.tiles == tuple({2: 1, 3: 2, 1: 3}.get(t, t) for t in board.tiles)


def test_a_pattern_of_endless_tiles_is_refused():
    with pytest.raises(pz.PuzzleError):
        pz.slide.PatternDatabase(3, range(1, 10**12))


@pytest.mark.parametrize(
    ("result", "names"),
    [
        (pz.slide.solvable(pz.example("14-15")), "advice board fix fixed goal reason"),
        (pz.slide.solvable(pz.slide.shuffle(pz.graphs.torus(3, 4), 1)), None),
        (pz.slide.wilson(pz.graphs.heavy_hex(1, 2)), "case classes order reason"),
        (pz.slide.PatternDatabase(3, [1, 2]), "goal tiles"),
    ],
)
def test_results_can_be_pickled_and_offer_public_names(result, names):
    again = pickle.loads(pickle.dumps(result))
    assert repr(again) == repr(result)
    assert getattr(again, "_repr_html_", str)() == getattr(result, "_repr_html_", str)()
    assert names is None or dir(result) == names.split()


def test_a_learner_gets_a_copy_of_the_board():
    board = pz.Board("2 1 / 3 4")
    guard = Guard()
    guard.run(lambda: guard.wrap(lambda copy: setattr(copy, "_tiles", (1, 2, 3, 4)))(board))
    assert board.tiles == (2, 1, 3, 4)


@pytest.mark.skipif(not COMPILED, reason="there is no cache without numba")
def test_a_bad_kernel_cache_costs_one_compilation(tmp_path, monkeypatch):
    def compiled():
        doubling = kernel(sys.modules["doubling"].double)
        assert doubling(21) == 42
        return not doubling.stats.cache_hits

    def full_disk(*_):
        raise OSError("No space left on device")

    (tmp_path / "doubling.py").write_text("def double(number):\n    return 2 * number\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "doubling", __import__("doubling"))
    assert [compiled(), compiled()] == [True, False]
    for suffix in ("nbi", "nbc"):
        next(tmp_path.rglob(f"*.{suffix}")).write_bytes(b"")
        assert [compiled(), compiled()] == [True, False]
    next(tmp_path.rglob("*.nbi")).unlink()
    monkeypatch.setattr("os.replace", full_disk)
    assert compiled()
