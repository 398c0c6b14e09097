"""Solvability: a yes or a no that comes with its evidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelib.drawing import svg
from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Panel, Paragraph, Picture
from puzzlelib.model.board import Board, exchanged
from puzzlelib.model.public import Pictured
from puzzlelib.model.tiles import Step, Tile


class Argument(NamedTuple):
    text: str
    overlay: Callable[[], svg.Overlay] | None = None  # drawn only if the verdict is shown
    marked: Sequence[int] = ()
    legend: str = ""  # said only beside the picture


@dataclass(frozen=True, repr=False)
class Solvability(Pictured):
    """True if slides can take `board` to `goal`. It shows why, in words and pictures."""

    public_names = "advice board fix fixed goal reason"

    board: Board
    goal: Board
    _solvable: bool
    arguments: Sequence[Argument]
    exchange: Step | None = None

    @property
    def reason(self) -> str:
        return " ".join(argument.text for argument in self.arguments)

    @property
    def fix(self) -> tuple[Tile, Tile] | None:
        """Two tiles to lift and exchange, if that turns a no into a yes."""
        if self.exchange is None:
            return None
        return self.board.tiles[self.exchange[0]], self.board.tiles[self.exchange[1]]

    @property
    def fixed(self) -> Board | None:
        """The board after that exchange."""
        return self.exchange and exchanged(self.board, [self.exchange])

    def __bool__(self) -> bool:
        return self._solvable

    def advice(self) -> str:
        if self:
            return ""
        if self.fix:
            return "Exchange {} and {}, and it becomes solvable.".format(*self.fix)
        return (
            "To make it solvable, lift the tiles that are out of place and lay them as in the goal."
        )

    def __repr__(self) -> str:
        return f"{'Solvable' if self else 'Unsolvable'}. {self.reason} {self.advice()}".strip()

    def _still(self) -> Picture:
        panels = []
        for text, overlay, marked, legend in self.arguments:
            panel = Panel("", "")
            if overlay:
                panel = panel_of(self.board, self.goal, marked=marked, overlay=overlay())
            panels.append(panel._replace(caption=f"{text} {legend}".strip()))
        heading = "✓ Solvable." if self else f"✗ Unsolvable. {self.advice()}"
        return Picture(Paragraph(heading, "b"), *panels)
