"""Grids and plans as the lessons on swaps write them: flat tuples of tiles, and lists of edges."""

from collections import Counter
from collections.abc import Callable
from functools import reduce
from math import isqrt
from typing import Any, TypeAlias

from puzzlelib import Board
from puzzlelib.course.exercise import Wrong, a_list
from puzzlelib.course.plain_values import plain, whole_numbers
from puzzlelib.guard import brief
from puzzlelib.model.board import arranged
from puzzlelib.model.errors import Enough
from puzzlelib.model.shapes import rectangle
from puzzlelib.model.tiles import Step
from puzzlelib.search.algorithms import breadth_first

Grid: TypeAlias = tuple[int, ...]


def square_grid(answer: Any) -> Board:
    """A square grid of the tiles from 1 up."""
    side = isqrt(len(Board(plain(answer)).tiles))
    goal = arranged(rectangle(side, side), range(1, side * side + 1))
    return like(goal, answer, "a square grid, with each tile from 1 up once")


def like(goal: Board, answer: Any, form: str) -> Board:
    """A board with the goal's shape and tiles. `form` says what that is."""
    board = Board(plain(answer))
    if board.shape != goal.shape or Counter(board.tiles) != Counter(goal.tiles):
        raise Wrong(f"The answer should be {form}.", board)
    return board


def edges_in(plan: Any, board: Board) -> list[Step]:
    """A learner's list of edges, each with its smaller cell first."""
    edges = []
    for step in a_list(plan, "A plan should be a list of edges, such as `[(0, 1)]`.", board):
        cells = whole_numbers(step)
        if cells is None or cells not in board.shape.edges:
            advice = "An edge is two neighbouring cells, counted from 0, and not two tiles."
            raise Wrong(f"`{brief(step)}` is not an edge. {advice}", board, got=plan)
        edges.append((cells[0], cells[1]))
    return edges


def swapped(grid: Grid, edge: Step) -> Grid:
    a, b = edge
    tiles = list(grid)
    tiles[a], tiles[b] = tiles[b], tiles[a]
    return tuple(tiles)


class CountedSwaps:
    """The `puzzle` that a learner's search gets. To ask for a grid's moves is to expand it."""

    def __init__(self, height: int, width: int) -> None:
        self.shape = rectangle(height, width)
        self.edges = sorted(self.shape.edges)
        self.goal = tuple(range(1, height * width + 1))
        self.expanded = self.applied = self._most = 0

    def moves(self, grid: Grid) -> list[Step]:
        if len(grid) != len(self.goal):
            raise ValueError(f"{brief(grid)} is not a grid of this puzzle")
        self.expanded += 1
        if self.expanded > self._most:
            raise Enough
        return list(self.edges)

    def apply(self, grid: Grid, edge: Step) -> Grid:
        self.applied += 1
        return swapped(grid, edge)

    def run(self, search: Callable[..., Any], arguments: Any, most: int, advice: str) -> Any:
        """What the search gives for this puzzle and these arguments, in `most` expansions."""
        self.expanded = self.applied = 0
        self._most = most
        try:
            return search(self, *arguments)
        except Enough:
            raise Wrong(f"It expands more grids than the {most} that will do. {advice}") from None

    def require_use(self) -> None:
        if not self.expanded:
            raise Wrong("It never calls `puzzle.moves`, which is how we count its expansions.")
        if not self.applied:
            raise Wrong("It never calls `puzzle.apply`, so it would work only on swap puzzles.")

    def route(self, plan: Any, start: Grid, goal: Grid) -> list[Step]:
        """A learner's plan, if it leads from the start to the goal."""
        steps = edges_in(plan, arranged(self.shape, start))
        if reduce(swapped, steps, start) != goal:
            raise Wrong("These swaps do not lead from the start to the goal.", got=plan)
        return steps

    def layers(self, start: Grid) -> dict[Grid, int]:
        nodes = breadth_first(start, lambda grid: [(e, swapped(grid, e)) for e in self.edges])
        return {node.state: int(node.g) for node in nodes}

    def __deepcopy__(self, memo: Any) -> "CountedSwaps":
        return self  # a learner's function gets copies, but the count must be the judge's

    def __repr__(self) -> str:
        return f"<swaps on {self.shape.height}×{self.shape.width}>"
