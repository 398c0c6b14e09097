"""Pattern databases: the exact cost of bringing a few chosen tiles home."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from puzzlelib.model.board import Board, BoardLike
from puzzlelib.model.errors import PuzzleError, counted, listed, quoted
from puzzlelib.model.public import Public
from puzzlelib.model.shapes import Shape
from puzzlelib.model.targets import Size, in_order, sliding_pair
from puzzlelib.model.tiles import BLANK, Tile

# In the tuned search, the table of k tiles on n cells takes n ** k bytes.
MAX_TABLE_BYTES = 270_000_000
MAX_SUM_BYTES = 550_000_000


def pattern_costs(shape: Shape, homes: Sequence[int], blank: int) -> dict[tuple[int, ...], int]:
    """For each placing of the chosen tiles, the fewest moves *of those tiles* to bring them home.

    Search backwards from the goal. The other tiles have no names and move for free, so those moves
    go to the front of the queue.
    """
    costs: dict[tuple[int, ...], int] = {}
    queue, done = deque([(0, blank, tuple(homes))]), set()
    while queue:
        cost, blank, cells = queue.popleft()
        if (blank, cells) in done:
            continue
        done.add((blank, cells))
        costs.setdefault(cells, cost)
        for ahead in shape.neighbours[blank]:
            if ahead in cells:
                moved = tuple(blank if cell == ahead else cell for cell in cells)
                queue.append((cost + 1, ahead, moved))
            elif (ahead, cells) not in done:
                queue.appendleft((cost, ahead, cells))
    return costs


class Part(NamedTuple):
    tiles: tuple[Tile, ...]
    costs: Any  # a CostTable, which keeps a byte for each placing


class PatternDatabase(Public):
    """A heuristic that knows the exact cost of the chosen tiles. Disjoint ones add, with `+`.

    `goal` is a board, or a size for the usual goal.

    >>> both = PatternDatabase(3, [1, 2, 3, 4]) + PatternDatabase(3, [5, 6, 7, 8])
    >>> both("2 1 3 / 4 5 6 / 8 7 _")
    18
    """

    public_names = "goal tiles"

    def __init__(self, goal: Size, tiles: Iterable[Tile]) -> None:
        from puzzlelib.fast.slide.cost_table import table_for

        self._goal = in_order(goal, blank_last=True)
        if not isinstance(tiles, Iterable):
            raise PuzzleError(f"tiles must be a list of tiles, not {quoted(tiles)}.")
        pattern = tuple(islice(tiles, self.goal.shape.size + 1))  # more would repeat one
        homes = homes_of(pattern, self.goal)
        costs = table_for(self.goal.shape, homes, self.goal.cell_of(BLANK))
        self._parts: tuple[Part, ...] = (Part(tuple(self.goal.tiles[h] for h in homes), costs),)

    @classmethod
    def stored(cls, goal: Board, tiles: tuple[Tile, ...], data: bytes) -> PatternDatabase:
        """A database whose table was built before."""
        from puzzlelib.fast.slide.cost_table import CostTable

        database = object.__new__(cls)
        database._goal = goal
        database._parts = (Part(tiles, CostTable(goal.shape.size, len(tiles), data)),)
        return database

    # These cannot be set: a plan is called optimal on their word.
    @property
    def goal(self) -> Board:
        return self._goal

    @property
    def parts(self) -> tuple[Part, ...]:
        return self._parts

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for part in self.parts for tile in part.tiles)

    def __call__(self, board: BoardLike, goal: BoardLike | None = None) -> float:
        """The estimate. It is infinite if even the chosen tiles cannot get home."""
        board, goal = sliding_pair(board, self.goal if goal is None else goal)
        self.check_goal(goal)
        cell_of = board.tiles.index
        return sum(costs.get(tuple(map(cell_of, tiles)), inf) for tiles, costs in self.parts)

    def check_goal(self, goal: Board) -> None:
        if goal != self.goal:
            raise PuzzleError(f"The database was built for the goal {self.goal!r}, not {goal!r}.")

    def __add__(self, other: PatternDatabase) -> PatternDatabase:
        if not isinstance(other, PatternDatabase):
            return NotImplemented
        if other.goal != self.goal:
            raise PuzzleError("These databases were built for different goals.")
        if shared := [tile for tile in self.tiles if tile in other.tiles]:
            raise PuzzleError(
                f"Both count the moves of {listed(shared)}, so the sum could be too high."
            )
        both = copy(self)
        both._parts = self.parts + other.parts
        return both

    def __radd__(self, other: int) -> PatternDatabase:
        return self if other == 0 else NotImplemented  # `sum` starts from 0

    def __len__(self) -> int:
        return sum(part.costs.reached for part in self.parts)

    def __repr__(self) -> str:
        patterns = " + ".join(str(list(tiles)) for tiles, _ in self.parts)
        return f"<PatternDatabase of {patterns}: {len(self):,} entries>"


def homes_of(pattern: Sequence[Tile], goal: Board) -> list[int]:
    """Where a pattern's tiles belong, if it is a pattern and its table is within the limit."""
    homes = [goal.cell_of(tile) for tile in pattern]
    if BLANK in pattern or len(set(homes)) < len(homes) or not homes:
        raise PuzzleError("A pattern is one or more different tiles, without the blank.")
    if goal.shape.size ** len(homes) > MAX_TABLE_BYTES:
        raise PuzzleError(
            f"A pattern of {counted(len(homes), 'tile')} on {goal.shape.size} cells is past the "
            f"limit of {MAX_TABLE_BYTES // 10**6} MB. Choose fewer tiles, and add up databases."
        )
    return homes


def summed(given: Any) -> Any:
    """A list of databases stands for their sum. Anything else is left as it is."""
    is_several = isinstance(given, list | tuple) and set(map(type, given)) == {PatternDatabase}
    return sum(given) if is_several else given


def check_sum_size(patterns: Iterable[Sequence[Tile]], goal: Board) -> None:
    needed = sum(goal.shape.size ** len(pattern) for pattern in patterns)
    if needed > MAX_SUM_BYTES:
        raise PuzzleError(
            f"Together these tables take {needed // 10**6:,} MB, and the limit is "
            f"{MAX_SUM_BYTES // 10**6} MB. Choose smaller patterns."
        )
