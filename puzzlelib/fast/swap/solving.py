"""The swap puzzle's own methods: which solvers each runs, and with how much effort."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from math import inf

from puzzlelib.fast.equal_tiles import pair_up
from puzzlelib.fast.job import Task, measure_distances, unless_steered
from puzzlelib.model.limits import TooManyMoves, check_move_count
from puzzlelib.model.plan import Plan
from puzzlelib.model.tiles import Step
from puzzlelib.search.solving import Request
from puzzlelib.swap.beam import beam_search
from puzzlelib.swap.bounds import bound_between
from puzzlelib.swap.greedy import greedy
from puzzlelib.swap.simple import completed

# Effort is counted in work, not in seconds, so that a seed gives one plan on every machine.
_ANNEAL_VISITS = 39_000_000
_PROOF_WORK = 2_000_000_000
_PROOF_CELLS = 25  # on larger boards a proof is rarely within reach
_BEAM_WIDTH = 30
_PLAIN_LOOKS = 200_000_000  # swaps weighed by greedy or the beam, before the simple method ends it


def _solve(request: Request) -> Plan:
    start, goal = request.start, request.goal
    task = _Task(request)

    def work() -> None:
        measure_distances(start.shape)
        task.prove(bound_between(start, goal))
        check_move_count(task.lower_bound)
        _SOLVERS[request.method](task)

    task.solve(work)
    return task.plan(request)


class _Task(Task):
    @cached_property
    def homes(self) -> list[int]:
        return pair_up(self.start, self.goal)

    @cached_property
    def distance(self) -> int:
        """About how long a plan is. Effort is measured out by this, whatever has been proved."""
        return bound_between(self.start, self.goal, overtaking=False)

    def must_hand_in(self, boards_weighed: int) -> bool:
        looks = boards_weighed * len(self.start.shape.edges)
        return self.over or (self.seconds is None and looks >= _PLAIN_LOOKS)

    def finished(self, beginning: Iterable[Step]) -> list[Step]:
        """A plan that may have stalled, completed by the simple method."""
        steps = list(beginning)
        now = list(self.homes)
        for a, b in steps:
            now[a], now[b] = now[b], now[a]
        return completed(steps, now, self.start.shape)


def _simple(task: _Task) -> None:
    task.offer(task.finished([]), "simple")


def _greedy(task: _Task) -> None:
    steps = []
    for step in greedy(task.homes, task.start.shape):
        steps.append(step)
        check_move_count(len(steps))
        task.report(f"Greedy, at swap {len(steps):,}")
        if task.must_hand_in(len(steps)):
            break
    task.offer(task.finished(steps), "greedy")


def _beam(task: _Task) -> None:
    steps: list[Step] = []
    for steps in beam_search(task.homes, task.start.shape, _BEAM_WIDTH):
        task.report(f"Beam search, at swap {len(steps):,}")
        if task.must_hand_in(_BEAM_WIDTH * len(steps)):
            break
    task.offer(task.finished(steps), "beam")


def _anneal(task: _Task, visits: int | None = None) -> None:
    shape = task.start.shape
    with suppress(TooManyMoves):  # the annealer's plan may fit, where this one does not
        _simple(task)
    if not task.goes_on:
        return
    with task.preparing("Loading the annealer"):
        from puzzlelib.fast.swap.anneal import anneal
        from puzzlelib.fast.swap.first_draft import first_draft

    draft = first_draft(task.homes, shape, task)
    task.offer(draft, "anneal")
    if visits is None and task.seconds is None:
        # A visit takes longer where tiles have far to go, on sparse graphs and on huge grids.
        slowness = 3 if not shape.is_rectangle else 2 if shape.size > 3000 else 1
        visits = min(_ANNEAL_VISITS // slowness, 400 * len(draft) ** 2)
    if task.goes_on:
        anneal(draft, shape, task, task.seed, visits)


def _prove(task: _Task, work: float) -> None:
    if task.goes_on:
        with task.preparing("Loading the exact search"):
            from puzzlelib.fast.swap.proof import deepen
        deepen(task.start, task.goal, task, work)


def _quick_proof(task: _Task, work: float) -> None:
    if task.start.shape.size <= _PROOF_CELLS or task.distance <= 12:
        # A good plan first: it is the answer if we are stopped, and it saves the last deepening.
        _anneal(task, visits=min(2_000_000, 4000 * task.distance))
        _prove(task, work)


def _optimal(task: _Task) -> None:
    _quick_proof(task, _PROOF_WORK / 4)
    _anneal(task, visits=min(_ANNEAL_VISITS, 400 * task.lower_bound**2))
    _prove(task, inf)


def _auto(task: _Task) -> None:
    seconds = task.seconds
    _quick_proof(task, _PROOF_WORK if seconds is None else seconds * _PROOF_WORK / 4)
    _anneal(task)


_SOLVERS: dict[str, Callable[[_Task], None]] = {
    "auto": _auto,
    "simple": _simple,
    "greedy": _greedy,
    "beam": _beam,
    "anneal": _anneal,
    "optimal": _optimal,
}
METHODS = dict.fromkeys(_SOLVERS, partial(unless_steered, _solve))
