"""The runner's limits and stops, with threads and without. The clock is moved by hand."""

import _thread
import importlib
import itertools
import sys
import threading
import time
from functools import partial
from types import SimpleNamespace

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib import guard
from puzzlelib.guard import CodeFailed, Guard
from puzzlelib.runtime import runner
from puzzlelib.runtime.tripwire import Cancelled


@pytest.fixture(params=["threads", "no threads"])
def clock(request, monkeypatch):
    """Time stands still but for `clock.now`. No work may outlive the test."""
    clock = SimpleNamespace(now=1.0)
    clock.monotonic = partial(getattr, clock, "now")
    monkeypatch.setattr(runner, "time", clock)
    monkeypatch.setattr(guard, "time", clock)
    monkeypatch.setattr(runner, "HAS_THREADS", request.param == "threads")
    tracer = sys.gettrace()
    yield clock
    join_workers()
    assert sys.gettrace() is tracer


def join_workers():
    for thread in threading.enumerate():
        if thread.name == "puzzlelib work":
            thread.join(30)
            assert not thread.is_alive()


def plain_loop(clock):
    clock.now += 100
    while True:
        pass


def bare_excepts(clock):
    while True:
        try:
            while True:
                try:
                    plain_loop(clock)
                except:  # noqa: E722
                    continue
        except:  # noqa: E722
            pass


def swallows_and_returns(clock):
    try:
        plain_loop(clock)
    except:  # noqa: E722
        return 1


def mostly_in_a_library(clock):
    graph = nx.grid_2d_graph(8, 8)
    while True:
        nx.diameter(graph)
        clock.now += 100


def drains_a_generator(clock):
    paths = nx.all_simple_paths(nx.complete_graph(30), 0, 1)
    ticks = map(setattr, itertools.repeat(clock), itertools.repeat("now"), itertools.count(2))
    return any(map(callable, zip(paths, ticks)))


def solves_for_ever(clock):
    while True:
        pz.swap.solve("2 1 / 3 4", method="simple")
        clock.now += 100


def inner_run(clock):
    runner.run(lambda: bare_excepts(clock))


@pytest.mark.parametrize(
    "endless",
    [
        plain_loop,
        bare_excepts,
        swallows_and_returns,
        mostly_in_a_library,
        drains_a_generator,
        solves_for_ever,
        inner_run,
    ],
)
def test_an_endless_loop_really_ends(clock, endless):
    with pytest.raises(runner.OutOfTime):
        runner.run(lambda: endless(clock), seconds=10)


def test_results_errors_and_printing_come_through(clock, capsys):
    assert runner.run(lambda: print("hello") or 7, seconds=1) == 7
    assert capsys.readouterr().out == "hello\n"
    with pytest.raises(ZeroDivisionError):
        runner.run(lambda: 1 / 0)


def test_an_inner_limit_leaves_the_outer_run_going(clock):
    def outer():
        with pytest.raises(runner.OutOfTime):
            runner.run(lambda: bare_excepts(clock), seconds=10)
        return "went on"

    assert runner.run(outer, seconds=1e6) == "went on"


def test_a_learners_clean_up_runs(clock):
    lock = threading.Lock()

    def work():
        with lock:
            plain_loop(clock)

    with pytest.raises(runner.OutOfTime):
        runner.run(work, seconds=10)
    join_workers()
    assert not lock.locked()


def test_an_import_is_never_cut_short(clock, tmp_path, monkeypatch):
    (tmp_path / "slow_module.py").write_text(
        "import sys, time\nsys.late_clock.now += 100\n"
        "for _ in range(100):\n    time.sleep(0.002)\nwhole = True\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "late_clock", clock, raising=False)

    def work():
        importlib.import_module("slow_module")
        plain_loop(clock)

    with pytest.raises(runner.OutOfTime):
        runner.run(work, seconds=10)
    join_workers()
    assert sys.modules.pop("slow_module").whole


def test_a_growing_list_is_ended(clock, monkeypatch):
    def hoard():
        kept = []
        while len(kept) < 5000:
            kept.append(b"x" * 100_000)
            clock.now += 0.01
            time.sleep(0.0005)

    monkeypatch.setattr(runner, "MOST_MEMORY", 20_000_000)
    with pytest.raises(runner.OutOfMemory):
        runner.run(hoard, seconds=1e6)
    watcher = Guard()
    with pytest.raises(CodeFailed, match="hoard took too much memory"):
        watcher.run(watcher.wrap(hoard, seconds=1e6))


def test_a_refused_allocation_is_out_of_memory(clock):
    with pytest.raises(runner.OutOfMemory):
        runner.run(lambda: bytearray(2**60))


def test_the_stop_button_ends_the_work_and_the_program(clock):
    def work():
        _thread.interrupt_main()
        plain_loop(clock)

    with pytest.raises(KeyboardInterrupt):
        runner.run(work)


def test_our_own_work_ends_at_a_report(clock):
    def work():
        run.stop()
        runner.report("Going on")
        reached.append(True)

    reached = []
    run = runner.Run()
    with pytest.raises(Cancelled):
        run.run(work)
    assert not reached


def test_an_inner_runs_progress_is_shown_by_the_outer(clock):
    def inner():
        while ("Inside", 0.5) not in shown:
            clock.now += 1
            runner.report("Inside", 0.5)

    shown = []
    runner.Run().run(lambda: runner.run(inner), lambda *status: shown.append(status))
    assert shown[-1] == ("Inside", 0.5)


def test_a_first_use_counts_against_no_limit(clock):
    def work():
        with inner.preparing("Compiling"):
            clock.now += 100
            time.sleep(0.15)
        return inner.elapsed, outer.elapsed

    inner, outer = runner.Run(seconds=1), runner.Run(seconds=1)
    assert outer.run(lambda: inner.run(work)) == (0, 0)


def test_a_loop_that_prints_shows_a_little(clock, capsys):
    def chatter():
        for number in itertools.count():
            print(number)
            print(number, file=sys.stderr)
            clock.now += 0.001

    watcher = Guard()
    with pytest.raises(CodeFailed, match="chatter did not return within 5 seconds"):
        watcher.run(watcher.wrap(chatter))
    assert watcher.printed.split() == [*"001122334455", "…"]
    assert capsys.readouterr() == ("", "")


def test_a_learner_gets_a_copy_of_the_board():
    board = pz.Board("2 1 / 3 4")
    guard = Guard()
    guard.run(lambda: guard.wrap(lambda copy: setattr(copy, "_tiles", (1, 2, 3, 4)))(board))
    assert board.tiles == (2, 1, 3, 4)
