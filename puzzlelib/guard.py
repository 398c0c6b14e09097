"""Calling a learner's function: on copies, with a time limit, and keeping what it prints.

This guards against mistakes, and is no sandbox.
"""

import reprlib
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from itertools import islice
from typing import Any, TypeVar

from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.limits import MAX_MOVES

from .runtime import runner, status
from .runtime.blame import described

PATIENCE = 5.0  # seconds, for one call of a learner's function
SOLVER_SECONDS = 20.0  # for one grid: a learner's annealer needs more than a heuristic does
_MOST_CHARACTERS = 1500  # of what it prints
_MOST_LINES = 12

T = TypeVar("T")

_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = _brief.maxset = _brief.maxdict = 16
_brief.maxstring = _brief.maxother = 200
brief = _brief.repr

_listening: ContextVar["Guard | None"] = ContextVar("guard", default=None)


class CodeFailed(PuzzleError):
    """A learner's function raised an error, or did not return."""


class Guard(runner.Run):
    """One piece of work: `run` it, with each call of a learner's code made through `wrap`."""

    def __init__(self, activity: str = "Working") -> None:
        super().__init__(activity)
        self.arguments: tuple[Any, ...] = ()  # of the latest call
        self._name = ""  # of the latest function called
        self._limit = PATIENCE
        self._printed = ""

    @property
    def printed(self) -> str:
        """The beginning of what the latest call printed."""
        lines = self._printed[:_MOST_CHARACTERS].splitlines(keepends=True)
        shown = "".join(lines[:_MOST_LINES])
        return shown if shown == self._printed else f"{shown.rstrip()}\n…"

    def keep_printed(self, text: str) -> None:
        self._printed += text[: _MOST_CHARACTERS + 1 - len(self._printed)]

    def wrap(self, function: Any, seconds: float | None = None) -> Callable[..., Any]:
        """The function with a time limit. It gets copies, and what it yields becomes a list."""
        if not callable(function):
            raise PuzzleError(
                f"Expected a function, not {brief(function)}. Give its name, with no brackets."
            )
        name = getattr(function, "__name__", "<lambda>")
        if name == "<lambda>":
            name = "Your function"

        def guarded(*arguments: Any) -> Any:
            runner.checkpoint()
            self.arguments = arguments
            copies = deepcopy(arguments)
            self._name = name
            self._printed = ""
            self._started = time.monotonic()
            self.seconds = self._limit = seconds or PATIENCE
            self._watch_without_threads()
            try:
                return _called(function, name, copies)
            finally:
                self.seconds = None

        return guarded

    def run(self, work: Callable[[], T], show: status.Listener | None = None) -> T:
        """Raises what the work raises, CodeFailed, or Cancelled after `stop`."""

        def listened_to() -> T:
            _listening.set(self)
            return work()

        with _capturing("stdout"), _capturing("stderr"):
            return super().run(listened_to, show)

    def _out_of_time(self) -> PuzzleError:
        return CodeFailed(
            f"{self._name} did not return within {self._limit:g} seconds. Is there an endless loop?"
        )

    def _out_of_memory(self) -> PuzzleError:
        if not self._name:
            return super()._out_of_memory()
        return CodeFailed(
            f"{self._name} took too much memory: the limit is {runner.MOST_MEMORY / 1e9:g} GB. "
            "Does an endless loop keep adding to a list?"
        )


def _called(function: Callable[..., Any], name: str, arguments: tuple[Any, ...]) -> Any:
    try:
        result = function(*arguments)
        if isinstance(result, Iterator):
            result = list(islice(result, MAX_MOVES + 1))
            if len(result) > MAX_MOVES:
                raise CodeFailed(f"{name} goes on yielding. Is there an endless loop?")
        return result
    except (CodeFailed, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        raise CodeFailed(f"{name} raised {described(error)}") from None


@contextmanager
def _capturing(name: str) -> Iterator[None]:
    stream = getattr(sys, name)
    captured = _Captured(stream)
    setattr(sys, name, captured)
    try:
        yield
    finally:
        if getattr(sys, name) is captured:  # else a later guard, in another thread, still needs it
            setattr(sys, name, stream)


class _Captured:
    """Keeps what guarded code prints: thousands of test cases would flood the page."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def write(self, text: str) -> Any:
        guard = _listening.get()
        if guard is None:
            return self._stream.write(text)
        guard.keep_printed(text)
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
