"""Klotski's rules: a piece moves a cell at a time, where nothing is in its way."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Panel
from puzzlelib.model.moves import NAMES, Direction
from puzzlelib.model.plan import Plan
from puzzlelib.model.replay import IllegalMove, Replay, Shortfall
from puzzlelib.model.tiles import BLANK, Tile

from .layouts import Layout

# What counts as one move, and its name: any journey of a piece, a straight slide, or one step.
METRICS = {"piece": "move", "slide": "slide", "step": "step"}
WAYS: dict[str, Direction] = {name[0].upper(): way for way, name in NAMES["en"].items()}

Move: TypeAlias = tuple[str, str]  # a piece, and its steps as letters: ("a", "DL")

_BACK = str.maketrans("UDLR", "DURL")


def continues(path: str, letter: str, metric: str) -> bool:
    """Whether a piece's next step belongs to the same move."""
    return metric == "piece" or (metric == "slide" and path[-1] == letter)


def stepped(layout: Layout, piece: str, letter: str) -> Layout:
    """The layout after a piece moves one cell."""
    if letter not in WAYS:
        raise IllegalMove(f"{letter!r} is none of the directions {', '.join(WAYS)}")
    shape = layout.shape
    down, across = WAYS[letter]
    cells = [cell for cell, tile in enumerate(layout.tiles) if tile == piece]
    if not cells:
        raise IllegalMove(f"there is no piece {piece}")
    tiles: list[Tile] = [BLANK if tile == piece else tile for tile in layout.tiles]
    cannot = f"{piece}, at {shape.describe(cells[0])}, cannot move {NAMES['en'][down, across]}"
    for cell in cells:
        row, column = shape.places[cell]
        if (row + down, column + across) not in shape.places:
            raise IllegalMove(f"{cannot}, because of the wall", *cells)
        ahead = shape.places.index((row + down, column + across))
        if tiles[ahead] != BLANK:
            raise IllegalMove(f"{cannot}, because {tiles[ahead]} is in the way", *cells, ahead)
        tiles[ahead] = piece
    return layout.with_tiles(tiles)


class PieceReplay(Replay):
    """Takes any path of a piece, and keeps its steps as the metric counts them."""

    puzzle: Any  # it has a metric
    step_part = str

    def ways(self, move: Move) -> list[Move]:
        self._after(move)
        return [move]

    def _after(self, move: Move) -> Layout:
        piece, path = move
        layout: Layout = self.state
        for letter in path:
            layout = stepped(layout, piece, letter)
        return layout

    def make(self, step: Move) -> None:
        self._state = self._after(step)
        piece, path = step
        for letter in path:
            mover, so_far = self.steps[-1] if self.steps else (None, "")
            if mover == piece and continues(so_far, letter, self.puzzle.metric):
                self.steps[-1] = piece, so_far + letter
            else:
                self.steps.append((piece, letter))
                self.cost += 1

    def way_back(self, step: Move) -> Move:
        return step[0], step[1][::-1].translate(_BACK)

    def write(self, step: Move, language: str = "en") -> str:
        piece, path = step
        return f"{piece} {', '.join(NAMES[language][WAYS[letter]] for letter in path)}"

    def shortfall(self, goal: Layout | None) -> Shortfall:
        if goal is not None:
            return Shortfall("the pieces do not stand as in the goal")
        return Shortfall(f"{self.state.target} is not at the exit", (self.state.target,))

    def illustrate(self, goal: Any, most: float, marked: Iterable[int] = ()) -> Panel:
        return panel_of(self.state, marked=tuple(marked), most=most)


class PiecePlan(Plan):
    def __str__(self) -> str:
        return super().__str__() + (f"; frees {self.goal.target}" if self.goal.solved else "")
