"""The library's heuristics for one goal, as quick functions of a board's tiles.

A search asks about thousands of boards that differ little. So each heuristic is a sum of small
terms, and each term is remembered. heuristics.py and patterns.py have the plain versions.
"""

from collections.abc import Callable
from functools import cache, partial
from math import inf
from operator import getitem, itemgetter, ne
from typing import Any

from puzzlelib.fast.slide.cost_table import CostTable
from puzzlelib.model.board import Board, cells_of, has_twins
from puzzlelib.model.tiles import BLANK, Tile
from puzzlelib.search.algorithms import Estimate
from puzzlelib.slide.heuristics import linear_conflict, longest_rising, misplaced
from puzzlelib.slide.patterns import PatternDatabase
from puzzlelib.tiles.replay import Tiles

_REMEMBERED = 200_000  # terms of one heuristic; of whole lines, fewer on a large board


class _Term(dict[Any, float]):
    """A function's answers so far. Looking one up is quicker than a call through `lru_cache`."""

    def __init__(self, function: Callable[[Any], float], most: int) -> None:
        self._function = function
        self._most = most

    def __missing__(self, key: Any) -> float:
        if len(self) >= self._most:
            self.clear()
        answer = self[key] = self._function(key)
        return answer


def on_tiles(heuristic: Any, goal: Board) -> Estimate:
    if isinstance(heuristic, PatternDatabase):
        return _looked_up(heuristic, goal)
    if heuristic is misplaced:
        return _misplaced(goal)
    if heuristic is linear_conflict and goal.shape.is_rectangle and not has_twins(goal):
        return _linear_conflict(goal)
    return _manhattan(goal)


def _misplaced(goal: Board) -> Estimate:
    wanted = goal.tiles
    gaps = [cell for cell, tile in enumerate(wanted) if tile == BLANK]

    def estimate(tiles: Tiles) -> int:
        wrong: int = sum(map(ne, tiles, wanted))
        for gap in gaps:  # each tile there stands for a blank that is elsewhere
            wrong -= tiles[gap] != BLANK
        return wrong

    return estimate


def _manhattan(goal: Board) -> Estimate:
    shape, wanted = goal.shape, cells_of(goal)
    nearest = cache(lambda tile: shape.distances_from(wanted[tile]))

    def steps(cell: int, tile: Tile) -> int:
        if tile == BLANK:
            return 0
        if len(wanted[tile]) > 1:
            return nearest(tile)[cell]
        return shape.distance(cell, wanted[tile][0])

    most = _REMEMBERED // shape.size
    terms = [_Term(partial(steps, cell), most) for cell in range(shape.size)]
    return lambda tiles: sum(map(getitem, terms, tiles))


def _linear_conflict(goal: Board) -> Estimate:
    height, width = goal.shape.height, goal.shape.width
    home = dict(zip(goal.tiles, goal.shape.places))

    def of_line(axis: int, number: int, tiles: Tiles) -> int:
        """The steps that its tiles must take across it, and 2 for each that must step aside."""
        across, staying = 0, []
        for tile in tiles:
            if tile != BLANK:
                place = home[tile]
                if place[axis] == number:
                    staying.append(place[1 - axis])
                else:
                    across += abs(place[axis] - number)
        if len(staying) < 2:
            return across
        return across + 2 * (len(staying) - longest_rising(staying))

    most = _REMEMBERED // goal.shape.size
    terms = [_Term(partial(of_line, 0, row), most) for row in range(height)]
    terms += [_Term(partial(of_line, 1, column), most) for column in range(width)]
    rows = [slice(row * width, (row + 1) * width) for row in range(height)]
    columns = [slice(column, None, width) for column in range(width)]
    lines = itemgetter(*rows, *columns)
    return lambda tiles: sum(map(getitem, terms, lines(tiles)))


def _looked_up(database: PatternDatabase, goal: Board) -> Estimate:
    database.check_goal(goal)
    most = _REMEMBERED // len(database.parts)
    terms = [
        (itemgetter(*tiles), _Term(partial(_cost, costs), most)) for tiles, costs in database.parts
    ]
    cells = range(goal.shape.size)

    def estimate(tiles: Tiles) -> float:
        cell_of = dict(zip(tiles, cells))
        total: float = 0
        for placing, term in terms:
            total += term[placing(cell_of)]
        return total

    return estimate


def _cost(costs: CostTable, placing: int | tuple[int, ...]) -> float:
    """For a single tile, `itemgetter` gives no tuple."""
    return costs.get([placing] if isinstance(placing, int) else placing, inf)
