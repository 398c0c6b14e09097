"""Builds the table of patterns.py fast enough for seven tiles on 4×4.

The pattern's tiles take a set of cells, and cut the others into zones, within which the blank moves
for free. A move leads from one zone to another whichever tile is where. So the search has a row of
costs for each zone, with a column for each order of the tiles, and makes a move for a row at once.
"""

from collections.abc import Callable, Sequence
from itertools import chain, combinations, permutations
from math import comb
from typing import NamedTuple

import numpy as np

from puzzlelib.fast.jit import COMPILED, SLOWDOWN, Array, index, kernel, padded
from puzzlelib.fast.slide.cost_table import HIGHEST, UNREACHED, CostTable
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.shapes import Shape

_MOST_CELLS = 36
_MOST_UNCOMPILED = 70_000  # entries
_MOST_COSTS = 400_000_000  # bytes, while building
_SLICE = 1 << 23  # costs between two reports


class _Moves(NamedTuple):
    neighbours: Array  # [cell] = its neighbours, and then -1
    sets: Array  # [set] = its cells, in rising order
    zone: Array  # [set, cell], or -1 where a tile is
    set_of: Array  # [zone]
    later_sets: Array  # [place, cell] = how many sets agree before that place, and are higher there
    reordered: Array  # [place, new place, order] = the order after a tile goes there in its set


def can_build(shape: Shape, tiles: int) -> bool:
    return shape.size <= _MOST_CELLS and (COMPILED or shape.size**tiles <= _MOST_UNCOMPILED)


@kernel
def _spread(
    costs: Array, due: Array, front: Array, moves: _Moves, cost: int, first: int, stop: int
) -> int:
    """Make every move from the entries of these zones that have this cost, and count those."""
    neighbours, sets, zone, set_of, later_sets, reordered = moves
    settled = 0
    for here in range(first, stop):
        if not due[cost, here]:
            continue
        row, count = costs[here], 0
        for order in range(len(row)):
            front[index(count)] = order
            count += row[order] == cost
        if count == 0:
            continue
        settled += count
        taken = set_of[here]
        for place, cell in enumerate(sets[taken]):
            for gap in neighbours[cell]:
                if gap < 0:
                    break
                if zone[taken, gap] != here:
                    continue
                after, passed, new_place = len(sets) - 1, 0, 0
                for other in range(len(neighbours)):
                    if other == gap:
                        new_place = passed
                    if other == gap or (other != cell and zone[taken, other] < 0):
                        after -= later_sets[passed, other]
                        passed += 1
                due[cost + 1, zone[after, cell]] = True
                onward, new_order = costs[zone[after, cell]], reordered[place, new_place]
                for order in front[:count]:
                    onward[new_order[order]] = min(onward[new_order[order]], cost + 1)
    return settled


def build(
    shape: Shape, homes: Sequence[int], blank: int, report: Callable[[float], None]
) -> CostTable:
    """The table, with a `report` now and then of the fraction that is done."""
    moves = _moves(shape, len(homes))
    zones, orders = len(moves.set_of), moves.reordered.shape[-1]
    if zones * orders > _MOST_COSTS:
        raise PuzzleError(
            f"On this shape, building that table would pass the limit of {_MOST_COSTS // 10**6} "
            "MB. Choose fewer tiles, and add several databases."
        )
    costs = np.full((zones, orders), UNREACHED, np.uint8)
    due = np.zeros((HIGHEST + 1, zones), bool)  # [cost, zone]: whether it may hold that cost
    front = np.empty(orders, np.uint16)
    (home_set,) = np.flatnonzero((moves.sets == sorted(homes)).all(axis=1))
    (home_order,) = np.flatnonzero((_orders(len(homes)) == np.argsort(np.argsort(homes))).all(1))
    costs[moves.zone[home_set, blank], home_order] = 0
    due[0, moves.zone[home_set, blank]] = True

    settled, step = 0, _SLICE // SLOWDOWN // orders + 1
    for cost in range(HIGHEST):
        for first in range(0, zones, step):
            settled += _spread(costs, due, front, moves, cost, first, min(first + step, zones))
            report(settled / costs.size)
        if not due[cost + 1].any():
            break
    else:  # the rest may be within reach too
        np.minimum(costs, HIGHEST, out=costs)

    # Forget the blank: keep the least cost of each set's zones.
    is_first = np.diff(moves.set_of, prepend=-1) > 0
    least = costs[is_first]
    for later in np.flatnonzero(~is_first):
        row = least[moves.set_of[later]]
        np.minimum(row, costs[later], out=row)
    del costs
    return CostTable(shape.size, len(homes), least.tobytes())


def _moves(shape: Shape, tiles: int) -> _Moves:
    sets = _sets(shape.size, tiles)
    zone, set_of = _zones(shape, sets)
    higher = range(shape.size)[::-1]  # [cell] = how many cells are higher
    later_sets = np.array([[comb(n, tiles - place) for n in higher] for place in range(tiles)])
    return _Moves(padded(shape.neighbours), sets, zone, set_of, later_sets, _reorderings(tiles))


def _zones(shape: Shape, sets: Array) -> tuple[Array, Array]:
    """The zone of each cell beside each set, and the set of each zone."""
    is_free = np.ones((shape.size, len(sets)), bool)
    is_free[sets.T, np.arange(len(sets))] = False
    cells = np.arange(shape.size, dtype=np.uint8)
    lowest = np.repeat(cells[:, None], len(sets), axis=1)  # the lowest cell that the blank reaches
    before = None
    while not np.array_equal(before, lowest):  # type: ignore[arg-type]
        before = lowest.copy()
        for a, b in shape.edges:
            lower, is_open = np.minimum(lowest[a], lowest[b]), is_free[a] & is_free[b]
            np.copyto(lowest[a], lower, where=is_open)
            np.copyto(lowest[b], lower, where=is_open)
    set_of, first_cell = np.nonzero(is_free.T & (cells == lowest.T))
    numbers = np.full((len(sets), shape.size), -1, np.int32)
    numbers[set_of, first_cell] = np.arange(len(set_of))
    return np.ascontiguousarray(np.take_along_axis(numbers, lowest.T, axis=1)), set_of.copy()


def _reorderings(tiles: int) -> Array:
    orders, worth = _orders(tiles), strides(tiles, tiles)
    codes = orders @ worth
    reordered = np.empty((tiles, tiles, len(orders)), np.uint16)
    for place, new_place in np.ndindex(tiles, tiles):
        places = list(range(tiles))
        places.insert(new_place, places.pop(place))
        reordered[place, new_place] = np.searchsorted(codes, np.argsort(places)[orders] @ worth)
    return reordered


def _sets(cells: int, tiles: int) -> Array:
    in_a_row = chain.from_iterable(combinations(range(cells), tiles))
    return np.fromiter(in_a_row, int).reshape(-1, tiles)


def _orders(tiles: int) -> Array:
    return np.array(list(permutations(range(tiles))))


def strides(cells: int, tiles: int) -> list[int]:
    return [cells**power for power in reversed(range(tiles))]


def unpack(table: CostTable, entries: Array) -> None:
    """Lay a table out for the search, where a placing is a number with a digit for each tile."""
    sets = _sets(table.cells, table.tiles)
    rows = np.frombuffer(table.data, np.uint8).reshape(len(sets), -1)
    worth = np.array(strides(table.cells, table.tiles))
    worth_of_places = worth[np.argsort(_orders(table.tiles))].T
    entries[:] = UNREACHED
    step = 100_000 // rows.shape[1] + 1
    for first in range(0, len(sets), step):
        part = slice(first, first + step)
        entries[sets[part] @ worth_of_places] = rows[part]
