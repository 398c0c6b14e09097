"""What a tuned solver talks to: it offers plans and bounds, so that a stop loses nothing."""

import math
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from puzzlelib.model.checker import certified
from puzzlelib.model.errors import GaveUp, PuzzleError, counted, listed
from puzzlelib.model.limits import check_move_count
from puzzlelib.model.plan import Plan, Stage
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step
from puzzlelib.runtime import runner
from puzzlelib.search.solving import Method, Request, plain_search

_OVERTIME_SECONDS = 0.6  # how long a solver has to hand in its best, once it is `over`
_SECOND_STOP_SECONDS = 3.0
_QUICK_DISTANCES = 200_000  # cells times edges

T = TypeVar("T")


class Job(runner.Run):
    """The best plan so far, the best bound so far, and whether to go on."""

    calls_learners_code = False
    _last_stop = -math.inf

    def __init__(self, seconds: Any = None, noun: str = "move", spent: float = 0) -> None:
        super().__init__("Working", seconds, spent)
        self.best: tuple[Sequence[Step], dict[str, Any]] | None = None  # steps, and facts
        self.lower_bound = 0
        self.interrupted = False
        self._interrupted_at = math.inf
        self._limit_met: GaveUp | None = None
        self._noun = noun

    @property
    def length(self) -> float:
        return len(self.best[0]) if self.best else math.inf

    @property
    def proved(self) -> bool:
        return self.length <= self.lower_bound

    @property
    def over(self) -> bool:
        """Whether the solver should hand in what it has."""
        is_late = self.seconds is not None and self.elapsed >= self.seconds
        return is_late or self.interrupted or self.is_stopped()

    @property
    def goes_on(self) -> bool:
        return not self.proved and not self.over

    def offer(self, steps: Sequence[Step], method: str, stages: Iterable[Stage] = ()) -> None:
        if len(steps) < self.length:
            check_move_count(len(steps))
            self.best = steps, {"method": method, "stages": tuple(stages)}

    def prove(self, lower_bound: int) -> None:
        self.lower_bound = max(self.lower_bound, lower_bound)

    def report(self, activity: str, fraction: float | None = None) -> None:
        """No checkpoint: a solver asks whether it is `over`, and hands in its best."""
        self._status = activity, fraction

    def solve(self, solver: Callable[[], object]) -> None:
        """Run the solver until it ends, meets a limit or is stopped. Then ask for the `plan`."""
        try:
            self.run(solver)
        except KeyboardInterrupt:
            if self.interrupted:
                raise
            self._interrupt()  # without threads, the stop lands in the solver itself
        except GaveUp as limit:
            self._limit_met = limit

    def plan(self, request: Request) -> Plan:
        """The best plan, replayed, or GaveUp if there is none."""
        if self.best is None:
            if self.interrupted:
                raise KeyboardInterrupt("Stopped before any plan was found.")
            limit: Any = self._limit_met or self._out_of_time()
            limit.lower_bound = self.lower_bound
            raise limit
        if self.interrupted:
            print(
                "Stopped early, with the best plan so far. "
                f"To leave a loop, stop again within {_SECOND_STOP_SECONDS:g} seconds.",
                file=sys.stderr,
            )
        steps, claims = self.best
        claims |= {"lower_bound": self.lower_bound, "interrupted": self.interrupted}
        return certified(request.puzzle, request.start, request.goal, steps, **claims)

    def _wait(self) -> None:
        try:
            super()._wait()
        except KeyboardInterrupt:
            self._interrupt()
            super()._wait()

    def _interrupt(self) -> None:
        """A stop ends the solver and not the program, so that the best plan can be returned.

        A second stop soon after does end the program: that is the way out of a loop of solves.
        """
        previous = Job._last_stop
        self._interrupted_at = Job._last_stop = time.monotonic()
        self.interrupted = True
        if self._interrupted_at - previous < _SECOND_STOP_SECONDS:
            raise KeyboardInterrupt

    def _is_overdue(self) -> bool:
        if time.monotonic() > self._interrupted_at + _OVERTIME_SECONDS:
            return True
        return self.seconds is not None and self.elapsed > self.seconds + _OVERTIME_SECONDS

    def _out_of_time(self) -> PuzzleError:
        return runner.OutOfTime(
            f"No plan was found in {self.seconds or 0:g} s. Allow more `seconds`, or leave it out."
        )

    def _progress(self) -> tuple[str, float | None]:
        activity, fraction = self._status
        if self.best:
            activity += f": {counted(len(self.best[0]), self._noun)} so far"
            activity += f", at least {self.lower_bound:,} needed"
        return activity, fraction


class Task(Job):
    """The job of answering one request."""

    def __init__(self, request: Request) -> None:
        super().__init__(request.seconds, request.puzzle.noun, request.spent)
        self.start, self.goal, self.seed = request.start, request.goal, request.seed


def measure_distances(shape: Shape) -> None:
    """Fill a large graph's table of distances now, since it takes seconds and must be stoppable."""
    if not shape.is_rectangle and shape.size * len(shape.edges) > _QUICK_DISTANCES:
        for cell in range(shape.size):
            runner.report("Measuring distances", cell / shape.size)
            runner.checkpoint()
            shape.distance(0, cell)
        runner.report("Working")


def cores() -> int:
    """How many the solvers may use: all that there are, up to PUZZLELIB_CORES."""
    present = os.cpu_count() or 1
    if hasattr(os, "sched_getaffinity"):
        present = len(os.sched_getaffinity(0))
    cap = os.environ.get("PUZZLELIB_CORES", "").strip() or str(present)
    if not cap.isdecimal() or int(cap) < 1:
        raise PuzzleError(f"PUZZLELIB_CORES must be a whole number from 1 up, not {cap!r}.")
    return min(present, int(cap))


@contextmanager
def all_cores(most: int = 1024) -> Iterator[Callable[[Callable[[T], Any], Iterable[T]], list[Any]]]:
    """A `map` that uses every core. Kernels release the GIL, so threads are enough."""
    workers = min(cores(), most) if runner.HAS_THREADS else 1
    if workers == 1:
        yield lambda work, items: list(map(work, items))
        return
    with ThreadPoolExecutor(workers) as pool:
        yield lambda work, items: list(pool.map(work, items))


def unless_steered(own: Method, request: Request) -> Plan:
    """Run a solver that has no use for a search's options. Given those, "auto" is a search."""
    given = [x for x in ("heuristic", "budget", "width") if getattr(request, x) is not None]
    if not given:
        return own(request)
    if request.method == "auto":
        return plain_search(request)
    raise PuzzleError(
        f"For this puzzle, the method {request.method!r} takes no {listed(given, last='or')}. "
        "A plain search does, such as 'astar'."
    )
