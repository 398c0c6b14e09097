"""An answer in whatever form it came, turned into the one form that a judge compares."""

from collections.abc import Iterable, Iterator, KeysView, Mapping, Set
from itertools import islice
from numbers import Real
from typing import Any

from puzzlelib.guard import brief
from puzzlelib.model.arrays import is_numpys
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.shapes import is_graph

_MOST_ITEMS = 100_000  # far more than any right answer has


def plain(value: Any) -> Any:
    """Sets as frozensets, other collections as tuples, and numbers as Python's own.

    >>> import numpy as np
    >>> plain([range(2), np.array([4.0, 0.5]), {7}])
    ((0, 1), (4, 0.5), frozenset({7}))
    """
    if is_numpys(value, "ndarray") or is_numpys(value, "generic"):
        value = value.tolist()
    if isinstance(value, int | str | Board) or is_graph(value):
        return value
    if isinstance(value, Real):
        return int(value) if value % 1 == 0 else float(value)  # type: ignore[call-overload]
    if isinstance(value, Set) and not isinstance(value, KeysView):
        return frozenset(map(plain, value))
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        return tuple(map(plain, _all_of(value)))
    return value


def members(value: Any) -> tuple[Any, ...] | None:
    """The items of a collection whose order does not matter, or None if it is no collection."""
    value = plain(value)
    return tuple(value) if isinstance(value, tuple | frozenset) else None


def whole_numbers(value: Any) -> tuple[int, ...] | None:
    """The members, smallest first, if they are all whole numbers."""
    items = members(value)
    if items is None or not all(type(item) is int for item in items):
        return None
    return tuple(sorted(items))


def same_members(got: Any, expected: Any) -> bool:
    """Whether two collections have the same items, in any order."""
    items = members(got)
    return items is not None and sorted(items) == sorted(expected)


def written(value: Any) -> str:
    """The value as a message shows it."""
    try:
        return brief(value)
    except ValueError:  # Python refuses to write a number of thousands of digits
        return "something too long to write"


def unfolded(value: Any) -> Any:
    """The value with every generator in it run to its end, so that it can be read twice."""
    if isinstance(value, Iterator):
        value = _all_of(value)
    if type(value) in (list, tuple):
        return type(value)(map(unfolded, value))
    return value


def _all_of(items: Iterable[Any]) -> list[Any]:
    taken = list(islice(items, _MOST_ITEMS + 1))
    if len(taken) > _MOST_ITEMS:
        raise PuzzleError(
            f"The answer has more than {_MOST_ITEMS:,} items. Is there an endless loop?"
        )
    return taken
