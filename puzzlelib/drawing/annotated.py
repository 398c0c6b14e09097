"""`draw`: a board with an argument drawn on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from puzzlelib.model.board import Board, BoardLike, cells_of, described, labels
from puzzlelib.model.checked_rules import amount
from puzzlelib.model.errors import PuzzleError, listed, quoted
from puzzlelib.model.shapes import MAX_CELLS
from puzzlelib.model.targets import goal_for
from puzzlelib.model.tiles import BLANK, Tile

from . import svg
from .boards import tile_colours
from .picture import Panel, Picture

_NAMELESS = "#c5c9d1"


def draw(
    board: BoardLike,
    caption: str = "",
    *,
    goal: BoardLike | None = None,
    marked: Tile | Iterable[Tile] = (),
    nameless: Tile | Iterable[Tile] = (),
    notes: Mapping[Tile, object] | None = None,
    arrows: Iterable[tuple[Tile, Tile]] = (),
    checkerboard: bool = False,
    size: float = 44,
) -> Picture:
    """A board with tiles ringed, greyed out, annotated or joined by arrows. The blank is tile 0.

    `size` is the most that a tile may measure, in pixels.

    >>> draw("2 1 / 3 _", "before", marked=[1, 2]) + draw("1 2 / 3 _", "after")
    <Picture: before | after>
    """
    board = board if isinstance(board, Board) else Board(board)
    shape, cells = board.shape, cells_of(board)
    arrows = _pairs(arrows)
    if not isinstance(notes, Mapping | None):
        raise PuzzleError(f"notes is a dictionary from tiles to their notes, not {quoted(notes)}.")
    if not 1 <= (amount(size) or 0) <= 1000:
        raise PuzzleError(f"size is a number of pixels from 1 to 1,000, not {quoted(size)}.")

    def where(given: Tile | Iterable[Tile]) -> list[int]:
        if not isinstance(given, Iterable) or (isinstance(given, str) and given in cells):
            given = [given]
        tiles = list(islice(given, MAX_CELLS))
        if unknown := [tile for tile in tiles if tile not in board.tiles]:
            raise PuzzleError(f"The board has no tile {quoted(unknown[0])}.")
        return [cell for tile in tiles for cell in cells[tile]]

    if checkerboard and not shape.is_bipartite:
        raise PuzzleError("This board has a cycle of odd length, so it has no checkerboard.")
    away = shape.distances_from(part[0] for part in shape.components) if checkerboard else []
    overlay = svg.Overlay(
        notes={cell: note for tile, note in (notes or {}).items() for cell in where([tile])},
        dark={cell for cell, steps in enumerate(away) if steps % 2},
        arrows=[(board.cell_of(a), board.cell_of(b)) for a, b in arrows],
    )
    rings, grey = where(marked), where(nameless)
    wanted = goal_for(board, "rows" if goal is None else goal, blank_last=BLANK in cells)
    if grey:
        names, colours = labels(board, blank=True), tile_colours(board, wanted)
        for cell in grey:
            names[cell] = None if names[cell] is None else ""
            colours[cell] = _NAMELESS
        drawn = svg.draw(shape, names, colours, rings, size, overlay)
    else:
        drawn = board.drawn(wanted, True, rings, size, overlay)
    extras: dict[str, list[Any]] = {
        "Ringed": [board.tiles[cell] for cell in rings],
        "Greyed out": [board.tiles[cell] for cell in grey],
        "Notes": [f"{note} on {tile}" for tile, note in (notes or {}).items()],
        "Arrows": [f"{a} to {b}" for a, b in arrows],
    }
    said = (f"{name}: {listed(items)}" for name, items in extras.items() if items)
    description = ". ".join(filter(None, [str(caption), described(board), *said]))
    return Picture(Panel(drawn, description, str(caption)))


def _pairs(arrows: Iterable[tuple[Tile, Tile]]) -> list[tuple[Tile, Tile]]:
    try:
        return [(a, b) for a, b in islice(arrows, MAX_CELLS) if a != b]
    except (TypeError, ValueError):
        raise PuzzleError(f"arrows is a list of pairs of tiles, not {quoted(arrows)}.") from None
