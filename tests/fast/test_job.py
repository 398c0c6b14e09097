import _thread
import io
import math
import sys
import time

import pytest

import puzzlelib as pz
from puzzlelib.fast.job import Job


@pytest.fixture
def stop_at_first_plan(monkeypatch):
    """Press Ctrl-C once in each solve, when the annealer has handed in something."""
    offer = Job.offer

    def offer_and_stop(job, steps, method):
        offer(job, steps, method)
        if method == "anneal" and not job.interrupted:
            _thread.interrupt_main()
            while not job.interrupted:
                time.sleep(0.01)

    monkeypatch.setattr(Job, "offer", offer_and_stop)
    monkeypatch.setattr(Job, "_last_stop", -math.inf)


@pytest.mark.usefixtures("stop_at_first_plan")
@pytest.mark.parametrize("method", ["auto", "optimal"])
def test_a_stop_keeps_the_best_plan(method, capsys):
    board = pz.example("challenge")
    plan = pz.swap.solve(board, method=method, seconds=3600)
    assert (plan.interrupted, plan.optimal) == (True, False)
    assert pz.swap.check(board, list(plan))
    assert "Stopped early" in capsys.readouterr().err


@pytest.mark.usefixtures("stop_at_first_plan")
def test_a_second_stop_leaves_a_loop(monkeypatch):
    monkeypatch.setattr("puzzlelib.fast.job._SECOND_STOP_SECONDS", 3600)
    pz.swap.solve(pz.example("challenge"))
    with pytest.raises(KeyboardInterrupt):
        pz.swap.solve(pz.example("challenge"))


def test_a_terminal_shows_progress_and_is_left_clean(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def work():
        job.offer([(0, 1)] * 7, "test")
        job.report("Thinking", 0.5)
        while "Thinking" not in terminal.getvalue() and job.elapsed < 30:
            time.sleep(0.01)

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    (job := Job(noun="swap")).run(work)
    assert "50% Thinking: 7 swaps so far" in terminal.getvalue()
    assert terminal.getvalue().endswith(" \r")
