"""Calling a learner's function on boards, so that any failure names its board."""

from collections.abc import Callable
from functools import update_wrapper, wraps
from inspect import getattr_static
from traceback import walk_tb
from typing import Any, TypeVar

from puzzlelib.guard import CodeFailed, Guard
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.slide.patterns import PatternDatabase

T = TypeVar("T")


class FailedOn(PuzzleError):
    """A learner's function failed on `board`, for `reason`."""

    def __init__(self, board: Any, reason: str) -> None:
        named = quoted(board)
        if isinstance(board, Board):
            named = repr(board) if board.shape.size <= 100 else f"a {board.shape} board"
        super().__init__(reason if named in reason else f"On {named}:\n{reason}")
        self.board, self.reason = board, reason


class Unwritten(CodeFailed):
    """A function ran into the `...` that its exercise began with. That is no failure."""

    def __init__(self, function: Any) -> None:
        super().__init__("It is not written yet.")
        self.function = function


def name_of(thing: Any, nameless: str) -> str:
    if isinstance(thing, PatternDatabase):
        return "patterns " + " + ".join("".join(map(str, tiles)) for tiles, _ in thing.parts)
    name = thing if isinstance(thing, str) else str(getattr(thing, "__name__", "<lambda>"))
    return nameless if name == "<lambda>" else name


def learners_own(function: Any) -> Any:
    """The function itself or, for a stand-in from `yours_or_ours`, the one it stands in for."""
    while callable(function) and getattr_static(function, "stands_in_for", None):
        function = function.stands_in_for
    return function


def heeding_gaps(function: Any) -> Callable[..., Any]:
    """The function, but it raises Unwritten if it returns `...`, or fails while it holds one."""

    @wraps(function, updated=())
    def heeding(*arguments: Any) -> Any:
        try:
            answer = function(*arguments)
        except Unwritten:  # another function's, such as a search's heuristic
            raise
        except Exception as error:
            frames = (frame for frame, _ in walk_tb(error.__traceback__))
            if any(value is ... for frame in frames for value in frame.f_locals.values()):
                raise Unwritten(function) from None
            raise
        if answer is ...:
            raise Unwritten(function)
        return answer

    heeding.__name__ = getattr(function, "__name__", "<lambda>")
    return heeding


def attempt(
    function: Any, activity: str, work: Callable[[Any], T], seconds: float | None = None
) -> T:
    """Do `work` with the function under a time limit. Its first argument is a board.

    It has a guard of its own, so that one function's endless loop spoils no other's results.
    """
    guard = Guard(activity)
    guarded = update_wrapper(guard.wrap(heeding_gaps(function), seconds), function, updated=())
    try:
        return guard.run(lambda: work(guarded))
    except PuzzleError as error:
        if isinstance(error, Unwritten) or not guard.arguments:
            raise
        printed = f"\nIt printed:\n{guard.printed.rstrip()}" if guard.printed.strip() else ""
        raise FailedOn(guard.arguments[0], f"{error}{printed}") from None
