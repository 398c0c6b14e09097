"""The library's errors, and the phrases that its messages share."""

import operator
from collections.abc import Collection, Iterable
from typing import Any


class PuzzleError(ValueError):
    """Bad input. The message names the cause and the place."""

    __module__ = "puzzlelib"

    def _render_traceback_(self) -> list[str]:
        # IPython calls this. The message says it all, and our frames would bury it.
        return [f"\x1b[31m{type(self).__name__}\x1b[39m: {self}"]


class Unsolvable(PuzzleError):
    """No plan exists. The message gives the reason."""

    __module__ = "puzzlelib"
    expanded: int | None = None  # states, if a plain search found this out


class GaveUp(PuzzleError):
    """A search met a limit before it found a plan. One may still exist."""

    __module__ = "puzzlelib"
    expanded: int | None = None  # states, if it was a plain search
    lower_bound: float = 0  # no plan costs less


class Enough(BaseException):
    """Ends a learner's search at its budget. Not an Exception, so that they cannot catch it."""


def counted(number: int, noun: str) -> str:
    """'1 swap', '4 swaps'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(things: Iterable[object], most: int = 8, last: str = "and") -> str:
    """'1, 2 and 3', cut short when the list is long."""
    words = [str(thing) for thing in things]
    if len(words) > most + 1:
        words = [*words[:most], f"{len(words) - most:,} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(thing: object) -> str:
    """A piece of the user's input, short enough for a one-line message."""
    if isinstance(thing, int) and thing.bit_length() > 128:
        return "a huge number"
    text = repr(thing)
    return text if len(text) <= 50 else text[:47] + "..."


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    """Check an argument that picks one of a few names."""
    if not isinstance(value, str) or value not in choices:
        options = listed(map(repr, choices), most=20, last="or")
        raise PuzzleError(f"Unknown {name} {quoted(value)}: choose {options}.")
    return value


def whole_number(name: str, value: Any, least: int = 0) -> int:
    """Check an argument that counts something."""
    if not hasattr(value, "__index__") or operator.index(value) < least:
        raise PuzzleError(f"{name} must be a whole number, {least} or more, not {quoted(value)}.")
    return operator.index(value)
