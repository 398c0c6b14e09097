"""Cycles, and the sign that they give: whether a row is even or odd."""

from typing import Any

from .notation import Cycles
from .rows import Row, items_in, ranks_of


def cycles(row: Row) -> list[tuple[Any, ...]]:
    """The cycles of a row. In each, an item's sorted place is held by the next item.

    An item that is in its place is a cycle of its own.

    >>> cycles([2, 3, 1, 4])
    [(1, 2, 3), (4,)]
    """
    items = items_in(row)
    ranks = ranks_of(items)
    in_order = sorted(items)
    found = Cycles()
    seen = set()
    for place in range(len(items)):
        cycle = []
        while place not in seen:
            seen.add(place)
            cycle.append(in_order[place])
            place = ranks[place]
        if cycle:
            found.append(tuple(cycle))
    return found


def fewest_exchanges(row: Row) -> int:
    """An exchange splits one cycle or joins two, and a sorted row has a cycle for each item."""
    return sum(len(cycle) - 1 for cycle in cycles(row))


def sign(row: Row) -> int:
    """+1 if an even number of exchanges sorts the row, −1 if an odd number does.

    >>> sign([9, 7, 5, 6])
    -1
    """
    return -1 if fewest_exchanges(row) % 2 else 1
