"""All 181,440 solvable 3×3 boards as arrays, so that a heuristic can be tried on every one."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from math import inf
from random import Random
from typing import Any, TypeAlias

import numpy as np

from puzzlelib import slide
from puzzlelib.model.board import Board, arranged
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.heuristics import longest_rising
from puzzlelib.slide.patterns import PatternDatabase

Array: TypeAlias = Any

GOAL = Board("1 2 3 / 4 5 6 / 7 8 _")
TRIALS = 10  # the boards that searches are counted on
TRIAL_DISTANCE = 20
_SIDE = 3
_CELLS = 9


class EveryBoard:
    """A board is known by its number, and the numbers rise with the distance: the goal is 0."""

    def __init__(self) -> None:
        census = slide.census(GOAL)
        self.tiles = np.array([board.tiles for board in census], np.int64)
        self.distances = np.array(census.values())
        self.cells = np.argsort(self.tiles, axis=1)  # [board, tile]
        self.neighbours = self._neighbours()  # [board, move], padded with −1
        far = np.flatnonzero(self.distances == TRIAL_DISTANCE).tolist()
        self.trials = [Random(seed).choice(far) for seed in range(TRIALS)]
        self.blind_expansions = float(np.mean([self._breadth_first(n) for n in self.trials]))

    def __len__(self) -> int:
        return len(self.tiles)

    def __iter__(self) -> Iterator[Board]:
        return (arranged(GOAL.shape, tiles) for tiles in self.tiles.tolist())

    def board(self, number: int) -> Board:
        return arranged(GOAL.shape, self.tiles[number].tolist())

    def _neighbours(self) -> Array:
        weights = _CELLS ** np.arange(_CELLS)
        keys = self.tiles @ weights
        order = np.argsort(keys)
        found = np.full((len(self), 4), -1)
        for blank, around in enumerate(GOAL.shape.neighbours):
            boards = np.flatnonzero(self.cells[:, BLANK] == blank)
            for move, cell in enumerate(around):
                after = keys[boards] + self.tiles[boards, cell] * (weights[blank] - weights[cell])
                found[boards, move] = order[np.searchsorted(keys[order], after)]
        return found

    def _breadth_first(self, start: int) -> int:
        """How many boards breadth-first search expands. It goes a layer at a time, in order."""
        layer = np.array([start])
        seen = np.zeros(len(self), bool)
        expanded = 0
        while layer.min() > 0:
            seen[layer] = True
            expanded += len(layer)
            found = self.neighbours[layer].ravel()
            found = found[(found >= 0) & ~seen[found]]
            layer = found[np.sort(np.unique(found, return_index=True)[1])]
        return expanded + int(layer.argmin())

    def misplaced(self) -> Array:
        return (self.cells[:, 1:] != np.arange(_CELLS - 1)).sum(axis=1)

    def manhattan(self) -> Array:
        now = divmod(self.cells[:, 1:], _SIDE)
        home = divmod(np.arange(_CELLS - 1), _SIDE)
        return (abs(now[0] - home[0]) + abs(now[1] - home[1])).sum(axis=1)

    def linear_conflict(self) -> Array:
        total = self.manhattan()
        grid = np.arange(_CELLS).reshape(_SIDE, _SIDE)
        for line in [*grid, *grid.T]:
            belonging = set(line + 1)
            leaving = np.zeros((_CELLS,) * _SIDE, int)
            for tiles in permutations(range(_CELLS), _SIDE):
                in_own_line = [tile for tile in tiles if tile in belonging]
                leaving[tiles] = len(in_own_line) - longest_rising(in_own_line)
            total += 2 * leaving[tuple(self.tiles[:, line].T)]
        return total

    def looked_up(self, database: PatternDatabase) -> Array:
        return sum(self._costs(tiles, costs) for tiles, costs in database.parts)

    def _costs(self, tiles: Sequence[Any], costs: Any) -> Array:
        """Boards that agree on a pattern's tiles share one look-up."""
        cells = self.cells[:, list(tiles)]
        keys = cells @ _CELLS ** np.arange(len(tiles))
        _, firsts, which = np.unique(keys, return_index=True, return_inverse=True)
        return np.array([costs.get(tuple(row), inf) for row in cells[firsts].tolist()])[which]


@cache
def every_board() -> EveryBoard:
    return EveryBoard()
