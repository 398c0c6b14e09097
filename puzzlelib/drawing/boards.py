"""A board as a picture."""

from collections.abc import Collection
from typing import Any

from puzzlelib.model.board import Board, ascending, described, labels, laid_out

from . import svg
from .picture import Panel


def panel_of(board: Board, *options: Any, caption: str = "", **named: Any) -> Panel:
    """The options are those of `draw_board`. A Klotski layout draws itself in its own way."""
    return Panel(board.drawn(*options, **named), described(board), caption)


def draw_board(
    board: Board,
    goal: Board | None = None,
    blank: bool = True,
    marked: Collection[int] = (),
    most: float = 56,
    overlay: svg.Overlay = svg.NOTHING,
) -> str:
    goal = goal or laid_out(board.shape, ascending(board, blank_last=blank))
    colours = tile_colours(board, goal)
    return svg.draw(board.shape, labels(board, blank), colours, marked, most, overlay)


def tile_colours(board: Board, goal: Board) -> list[str]:
    """For each cell, the colour of its tile. Equal tiles share one."""
    colour_of = dict(zip(goal.tiles, svg.home_colours(goal.shape)))
    return [colour_of[tile] for tile in board.tiles]
