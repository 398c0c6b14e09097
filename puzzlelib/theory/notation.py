"""Cycles as they are written, and the row that they make."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from puzzlelib.model.errors import PuzzleError, listed, quoted

LARGEST = 100_000

_CYCLE = re.compile(r"\(([^()]*)\)")


class Cycles(list[tuple[Any, ...]]):
    """A list of cycles. Its type tells [(1, 2), (3, 4)] from the rows of a board."""


def write_cycles(cycles: Iterable[Sequence[int]]) -> str:
    """Without the numbers that stay where they are."""
    moving = [" ".join(map(str, cycle)) for cycle in cycles if len(cycle) > 1]
    return "(" + ")(".join(moving) + ")"


def read_cycles(text: str) -> list[list[int]]:
    """The cycles in the order written. Two of them may share a number.

    >>> read_cycles("(1 2 3)(4, 5)")
    [[1, 2, 3], [4, 5]]
    """
    # Commas and square brackets are there when the result of pz.cycles is pasted.
    outside = _CYCLE.sub(" ", text).replace(",", " ").strip().strip("[]").split()
    if outside:
        raise PuzzleError(
            f"{quoted(outside[0])} is not inside a pair of brackets. "
            "Write cycles like this: (1 2 3)(4 5)."
        )
    cycles = [read_cycle(inside.replace(",", " ").split()) for inside in _CYCLE.findall(text)]
    if len(cycles) == 2 and set(cycles[0]) == set(cycles[1]) and "\n" in text.strip():
        raise PuzzleError(
            "This is two-line notation, or else a product of two cycles. "
            "Give the lower row alone, without brackets, or write the product on one line."
        )
    named = {number for cycle in cycles for number in cycle}
    for cycle in cycles:
        # Some books write (123) for (1 2 3). In a full list of cycles, 122 would be there too.
        if len(cycle) == 1 and cycle[0] > 9 and cycle[0] - 1 not in named:
            raise PuzzleError(
                f"({cycle[0]}) may be one number or several. Put spaces between the numbers of "
                "a cycle, and leave out a number that stays where it is."
            )
    return cycles


def read_cycle(words: list[str]) -> list[int]:
    where = quoted(f"({' '.join(words)})")
    for word in words:
        if not re.fullmatch(r"[1-9][0-9]{0,9}", word) or int(word) > LARGEST:
            raise PuzzleError(
                f"{quoted(word)} in the cycle {where} is not a whole number from 1 to {LARGEST:,}."
            )
    repeated = [word for word, count in Counter(words).items() if count > 1]
    if repeated:
        raise PuzzleError(f"The cycle {where} repeats {listed(repeated)}.")
    return [int(word) for word in words]


def product_of(cycles: list[list[int]]) -> list[int]:
    """The row that is left when each cycle in turn has moved the tiles in its places."""
    size = max((number for cycle in cycles for number in cycle), default=0)
    row = list(range(1, size + 1))
    for cycle in cycles:
        tiles = [row[place - 1] for place in cycle]
        for place, tile in zip(cycle, tiles[1:] + tiles[:1]):
            row[place - 1] = tile
    return row
