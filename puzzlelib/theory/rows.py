"""A row: things that can be compared. This is the one reader for all of the theory.

A board is read row by row, and its blank is skipped. In a plain list, 0 is a number like any other.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, TypeAlias

from puzzlelib.formats.tiles import number_in
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.tiles import BLANK

from .notation import Cycles, product_of, read_cycle, read_cycles

Row: TypeAlias = Board | Iterable[Any]

MOST_ITEMS = 5_000_000


def ranks_of(items: list[Any]) -> list[int]:
    """Each item's place in the sorted row. Equal items keep their order."""
    ranks = [0] * len(items)
    for rank, place in enumerate(sorted(range(len(items)), key=items.__getitem__)):
        ranks[place] = rank
    return ranks


def items_in(row: Row) -> list[Any]:
    """The items from left to right. They are sure to have an order."""
    if isinstance(row, set | frozenset | Mapping):
        raise PuzzleError(f"A {type(row).__name__} is not a row: give a list, from left to right.")
    try:
        items = _flattened(row)
        sorted(items)
    except PuzzleError:
        raise
    except (TypeError, ValueError):
        raise PuzzleError(
            f"Expected a row of things that can be put in order, not {quoted(row)}."
        ) from None
    if any(item != item for item in items):
        raise PuzzleError("The row holds a NaN, which is neither above nor below a number.")
    return items


def _flattened(row: Any) -> list[Any]:
    if isinstance(row, Board):
        return [tile for tile in row.tiles if tile != BLANK]
    if isinstance(row, str):
        return _items_in_text(row)
    if hasattr(row, "to_numpy"):
        row = row.to_numpy()  # to loop over a pandas table would give its headings
    items = list(islice(row.tolist() if hasattr(row, "tolist") else row, MOST_ITEMS + 1))
    if len(items) > MOST_ITEMS:
        raise PuzzleError(f"A row may have {MOST_ITEMS:,} items at most.")
    if not items or not all(isinstance(item, list | tuple) for item in items):
        return items
    if isinstance(row, Cycles) or (len({len(item) for item in items}) > 1 and _are_tuples(items)):
        return product_of([read_cycle(list(map(str, cycle))) for cycle in items])
    if isinstance(row, list) and _are_tuples(items):
        raise PuzzleError(
            f"{quoted(row)} may be cycles or the rows of a board. "
            'Write cycles as text, "(1 2)(3 4)", and give rows to pz.Board first.'
        )
    return _tiles_in(items)


def _are_tuples(items: list[Any]) -> bool:
    return all(isinstance(item, tuple) for item in items)


def _items_in_text(text: str) -> list[Any]:
    if "(" in text or ")" in text:
        return product_of(read_cycles(text))
    if text.isalpha() or not text:
        return list(text)
    line = text.strip().removeprefix("[").removesuffix("]")
    words = list(line) if line.isdecimal() else line.replace(",", " ").split()
    numbers = [number_in(word) for word in words]
    if None in numbers or "\n" in line or not numbers:
        return _tiles_in(text)
    with suppress(PuzzleError):
        if (board := Board(text)).shape.height > 2:
            return _flattened(board)
    if BLANK in numbers:
        raise PuzzleError(
            f"The 0 in {quoted(text)} is a number, or else a board's blank. "
            "Give numbers as a list, or write the blank as _."
        )
    return numbers  # any numbers, on one line


def _tiles_in(rows: Any) -> list[Any]:
    try:
        return _flattened(Board(rows))
    except PuzzleError as error:
        raise PuzzleError(
            f"{error} Several rows are read as a board, so give any other row as one flat list, "
            "and of two-line notation the lower row alone."
        ) from None
