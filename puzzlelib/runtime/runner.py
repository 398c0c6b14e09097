"""Running slow work with a progress line, a time limit, a memory limit and a way to stop it.

The work has a thread of its own and the caller only watches, so the stop button acts at once,
even while a kernel is being compiled. Where Python has no threads, the work watches itself.
Our own work ends at its next `report` or `checkpoint`, and a learner's code by a tripwire.
"""

import math
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar, copy_context
from numbers import Real
from typing import Any, TypeVar

from puzzlelib.model.errors import GaveUp, PuzzleError, quoted

from . import pulse, status
from .tripwire import Cancelled, Tripwire

HAS_THREADS = sys.platform not in ("emscripten", "wasi")
MOST_MEMORY = 1_000_000_000  # bytes by which the program may grow during one run

_TICK_SECONDS = 0.05
_GRACE_SECONDS = 0.3  # how long the caller waits for a learner's stopped code to end

T = TypeVar("T")

_current: ContextVar["Run | None"] = ContextVar("run", default=None)


class OutOfTime(GaveUp):
    """The work was ended because its seconds were up."""


class OutOfMemory(GaveUp):
    """The work was ended because it took too much memory."""


def run(work: Callable[[], T], activity: str = "Working", seconds: float | None = None) -> T:
    """What the work returns or raises, or OutOfTime or OutOfMemory."""
    return Run(activity, seconds).run(work)


def report(activity: str, fraction: float | None = None) -> None:
    """Tell whoever is waiting how far the work has come. This is a checkpoint too."""
    inside = _current.get()
    if inside:
        inside.report(activity, fraction)


def checkpoint() -> None:
    """A place where work can safely end: raises Cancelled if it has been stopped."""
    inside = _current.get()
    if inside and inside.is_stopped():
        raise Cancelled


def current() -> "Run":
    """The run that this work belongs to, or else one that nobody watches."""
    return _current.get() or Run()


class Run:
    """One piece of work. A run that starts inside another reports to it, and ends with it."""

    calls_learners_code = True

    def __init__(self, activity: str = "Working", seconds: Any = None, spent: float = 0) -> None:
        if seconds is not None and not (isinstance(seconds, Real) and 0 <= seconds < 1e9):  # type: ignore[operator]
            raise PuzzleError(f"seconds must be a number, 0 or more, not {quoted(seconds)}.")
        self.seconds: float | None = None if seconds is None else float(seconds)
        self._status: tuple[str, float | None] = (activity, None)
        self._started = time.monotonic() - spent
        self._paused_at: float | None = None
        self._ending: BaseException | None = None  # why it was stopped
        self._outer: Run | None = None
        self._has_inner = False
        self._memory_before: int | None = None
        self._next_tick = math.inf  # without threads, when the work next looks at its limits
        self._tripwire = Tripwire(self.is_stopped)

    @property
    def elapsed(self) -> float:
        return (self._paused_at or time.monotonic()) - self._started

    def stop(self, reason: BaseException | None = None) -> None:
        """End the work, from any thread. `run` raises the reason, or else Cancelled."""
        self._ending = self._ending or reason or Cancelled()

    def is_stopped(self) -> bool:
        if not HAS_THREADS and time.monotonic() >= self._next_tick:
            self._tick()
        return self._ending is not None or (self._outer is not None and self._outer.is_stopped())

    def report(self, activity: str, fraction: float | None = None) -> None:
        self._status = activity, fraction
        if self.is_stopped():
            raise Cancelled

    @contextmanager
    def preparing(self, activity: str) -> Iterator[None]:
        """Work that only a first use needs. It counts against no time limit."""
        if self._paused_at:
            yield
            return
        before = self._status
        self.report(activity)
        self._paused_at = time.monotonic()
        try:
            if self._outer:
                with self._outer.preparing(activity):
                    yield
            else:
                yield
        finally:
            self._started += time.monotonic() - self._paused_at
            self._paused_at = None
            self._status = before

    def run(self, work: Callable[[], T], show: status.Listener | None = None) -> T:
        """Do the work, and `show` its progress: by default to the outer run, or on a line."""
        checkpoint()
        line = status.ProgressLine()
        self._outer = _current.get()
        self._show = show or (self._outer.show_inner if self._outer else line.show)
        self._quiet_until = time.monotonic() + status.QUIET_SECONDS
        self._finished = threading.Event()
        self._outcome: list[Any] = []
        try:
            if self._outer:
                self._outer._has_inner = True
            if HAS_THREADS:
                self._watch(work)
            else:
                self._let_it_watch_itself(work)
        finally:
            line.clear()
            if self._outer:
                self._outer._has_inner = False
        checkpoint()
        if self._ending:
            raise self._ending
        return self._outcome.pop()  # type: ignore[no-any-return]

    def show_inner(self, activity: str, fraction: float | None) -> None:
        self._status = activity, fraction

    def _do(self, work: Callable[[], object]) -> None:
        def timed_work() -> object:
            if self.seconds is not None:
                self._watch_without_threads()
            return work()

        _current.set(self)
        try:
            self._outcome.append(self._tripwire.run(timed_work))
        except MemoryError as error:
            traceback.clear_frames(error.__traceback__)  # they hold what filled the memory
            self.stop(self._out_of_memory())
        except BaseException as error:
            self.stop(error)
        finally:
            self._finished.set()

    def _watch_without_threads(self) -> None:
        if self.calls_learners_code and not HAS_THREADS and not pulse.IN_BROWSER:
            self._tripwire.lay()

    def _let_it_watch_itself(self, work: Callable[[], object]) -> None:
        self._next_tick = time.monotonic() + _TICK_SECONDS
        needs_pulse = pulse.IN_BROWSER and not self._outer
        with pulse.every(_TICK_SECONDS, self._on_pulse) if needs_pulse else nullcontext():
            copy_context().run(self._do, work)

    @staticmethod
    def _on_pulse() -> None:
        inside = _current.get()
        if inside and inside.is_stopped() and inside.calls_learners_code:
            inside._tripwire.lay()

    def _watch(self, work: Callable[[], object]) -> None:
        # A program that exits waits for our own work: a kernel cannot be cut off safely.
        worker = threading.Thread(
            target=copy_context().run,
            args=(self._do, work),
            name="puzzlelib work",
            daemon=self.calls_learners_code or None,
        )
        try:
            worker.start()
            self._wait()
        finally:
            if not self._finished.is_set():
                self.stop()
                if self.calls_learners_code:
                    self._tripwire.lay_from_outside()
                    self._finished.wait(_GRACE_SECONDS)

    def _wait(self) -> None:
        while not self._finished.wait(_TICK_SECONDS) and not self.is_stopped():
            self._tick()

    def _tick(self) -> None:
        self._next_tick = time.monotonic() + _TICK_SECONDS
        if self._is_overdue():
            self.stop(self._out_of_time())
        elif self._has_outgrown_memory():
            self.stop(self._out_of_memory())
        elif time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + status.REFRESH_SECONDS
            self._show(*self._progress())

    def _is_overdue(self) -> bool:
        seconds = self.seconds
        return seconds is not None and self.elapsed > seconds

    def _has_outgrown_memory(self) -> bool:
        used = _memory_used()
        if self._memory_before is None:
            self._memory_before = used
        # An inner run should notice first: it can say whose fault it is.
        allowed = MOST_MEMORY * (1.25 if self._has_inner else 1)
        return used - self._memory_before > allowed

    def _progress(self) -> tuple[str, float | None]:
        return self._status

    def _out_of_time(self) -> PuzzleError:
        return OutOfTime(f"Gave up after {self.seconds:g} s.")

    def _out_of_memory(self) -> PuzzleError:
        return OutOfMemory(f"Gave up for lack of memory: the limit is {MOST_MEMORY / 1e9:g} GB.")


def _memory_used() -> int:
    if pulse.IN_BROWSER:  # a browser cannot say, and has a limit of its own
        return 0
    import psutil

    return int(psutil.Process().memory_info().rss)
