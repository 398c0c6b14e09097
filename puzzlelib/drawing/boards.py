"""A board as a picture."""

from collections.abc import Collection

from puzzlelib.model.board import Board, ascending, labels, laid_out

from . import svg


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
