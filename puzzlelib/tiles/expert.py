"""What the experts on boards have in common, and how a search sees a board."""

from collections.abc import Callable, Iterator
from typing import Any, cast

from puzzlelib.model.board import Board, BoardLike, arranged, labels
from puzzlelib.model.expert import Expert, expert
from puzzlelib.model.plan import Plan
from puzzlelib.model.rules import Rules
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step, Tile
from puzzlelib.search.space import Space

from .replay import PinnedMove, Tiles


class TileExpert(Expert):
    stage_kind = "tiles"
    blank: bool  # whether a picture shows 0 as a gap
    board: Callable[[BoardLike], Board]  # a state, from whatever the user gave
    solvable: Callable[[Board, Board], Any]  # true if a start can reach a goal
    read_moves: Callable[[Any, set[Tile]], list[Any]]

    def goal_for(self, board: Board, goal: BoardLike | None) -> Board:
        wanted: Board = self.puzzle.prepare(board, goal)[1]
        return wanted

    def labels(self, board: Board) -> list[str | None]:
        return labels(board, self.blank)

    def goal_of(self, plan: Plan, start: BoardLike) -> Board | None:
        return plan.goal if plan.start == self.board(start) else None

    def read(self, moves: Any, start: Board) -> list[Any]:
        tiles = set(start.tiles)
        if isinstance(moves, list | tuple) and any(type(move) is PinnedMove for move in moves):
            return [
                move if type(move) is PinnedMove else self.read_moves([move], tiles)[0]
                for move in moves
            ]
        return self.read_moves(moves, tiles)


def tile_expert(puzzle: Rules) -> TileExpert:
    """The expert of a puzzle that is known to be played on a board."""
    return cast(TileExpert, expert(puzzle))


def picture_of(board: Board, blank: bool) -> Any:
    """A board as a puzzle's `picture` gives it: rows of labels, or else a drawing."""
    if not board.shape.is_rectangle:
        return board.drawn(blank=blank)
    names, width = labels(board, blank), board.shape.width
    return [names[first : first + width] for first in range(0, len(names), width)]


class TileSpace(Space):
    """Searches keep a board's tiles only, and skip the checks that a learner's rules need."""

    noun = "board"
    steps_from: Callable[[Tiles, Shape], Iterator[tuple[Step, Tiles]]]

    def pack(self, state: Board) -> Tiles:
        return state.tiles

    def unpack(self, packed: Tiles) -> Board:
        return arranged(self.start.shape, packed)

    def neighbours(self, packed: Tiles) -> list[tuple[Step, Tiles]]:
        return list(self.steps_from(packed, self.start.shape))

    def is_goal(self, packed: Tiles) -> bool:
        return bool(packed == self.goal.tiles)
