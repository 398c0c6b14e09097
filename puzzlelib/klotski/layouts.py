"""Layout: a board on which equal letters that touch are one piece."""

from __future__ import annotations

import re
import warnings
from collections.abc import Collection, Iterable
from typing import Any

from puzzlelib.drawing import svg
from puzzlelib.formats.boards import read_cells
from puzzlelib.formats.files import check_decoded
from puzzlelib.formats.tiles import is_blank
from puzzlelib.model.board import Board, cells_of
from puzzlelib.model.errors import PuzzleError, listed, quoted
from puzzlelib.model.shapes import grid_of
from puzzlelib.model.tiles import BLANK, Tile

MAX_CELLS = 144
_AIM = re.compile(  # as pz.save writes it, or as a person might
    r"(?im)^[\ufeff ]*# ?target ?[:=] ?(?P<target>\w\w?)[ \t,;\r]*$"
    r"(\s*# exit: (?P<row>\d{1,9}) (?P<column>\d{1,9}))?"
)
_TARGET_COLOUR = "#ff918f"
_EXIT = f'fill="none" stroke="{svg.ALERT}" stroke-width="1.5" stroke-dasharray="5 4"'
_COLOURS = ("#87a5ff", "#6edeb4", "#ffe27a", "#c9a6f5", "#ffbe82", "#8fd8f0")


class Layout(Board):
    """Pieces from text: a letter on each cell of a piece, `_` on an empty cell, `~` for a wall.

    `target` is the piece to bring out: K, or else the largest. `exit` is the row and column, from
    0, that the top left of its outline must reach: by default, the bottom centre.

    >>> Layout("K K a / _ _ _").exit
    (1, 0)
    """

    public_names = "exit pieces solved target"

    __slots__ = ("_exit", "_target")
    _target: str
    _exit: tuple[int, int]
    why_not_plain = (
        "This is a Klotski layout, whose pieces move whole: use pz.klotski or KlotskiGame. "
        "To treat each cell as a tile of its own, give its rows."
    )

    def __init__(self, text: Any, target: str | None = None, exit: Any = None) -> None:
        if isinstance(text, Layout):
            if exit is None and not target:
                exit = text.exit
            target = target or text.target
        if isinstance(text, str) and not target and (stated := _AIM.search(text)):
            target = stated["target"]
            if exit is None and stated["row"]:
                exit = int(stated["row"]), int(stated["column"])
        rows = read_cells(text.rows if isinstance(text, Board) else text, pieces=True)
        if len(rows) * len(rows[0]) > MAX_CELLS:
            raise PuzzleError(f"The limit for a Klotski layout is {MAX_CELLS} cells.")
        self._shape = grid_of(rows)
        places = enumerate(self.shape.places)
        self._tiles = tuple(_piece(rows[r][c], self.shape.describe(at)) for at, (r, c) in places)
        for piece in self.pieces:
            self._check_whole(piece)
        self._target = self._choose_target(target)
        self._exit = self._choose_exit(exit)

    @property
    def target(self) -> str:
        return self._target

    @property
    def exit(self) -> tuple[int, int]:
        return self._exit

    @property
    def pieces(self) -> dict[str, list[tuple[int, int]]]:
        """The rows and columns that each piece covers."""
        places = self.shape.places
        found = cells_of(self).items()
        return {
            str(name): [places[cell] for cell in cells] for name, cells in found if name != BLANK
        }

    @property
    def solved(self) -> bool:
        return corner(self.pieces[self.target]) == self.exit

    def exit_places(self) -> list[tuple[int, int]]:
        return [(self.exit[0] + r, self.exit[1] + c) for r, c in outline(self.pieces[self.target])]

    def with_tiles(self, tiles: Iterable[Tile]) -> Layout:
        after = object.__new__(Layout)
        after._shape, after._tiles = self.shape, tuple(tiles)
        after._target, after._exit = self.target, self.exit
        return after

    def _check_whole(self, piece: str) -> None:
        cells = cells_of(self)[piece]
        joined = cells[:1]
        for cell in joined:
            joined += [c for c in self.shape.neighbours[cell] if c in cells and c not in joined]
        if apart := [cell for cell in cells if cell not in joined]:
            first, second = map(self.shape.describe, (cells[0], apart[0]))
            raise PuzzleError(
                f"The piece {piece} is broken: its cell at {second} is not joined to the one at "
                f"{first}. Give each piece a letter of its own."
            )

    def _choose_target(self, target: str | None) -> str:
        pieces = self.pieces
        if not pieces:
            raise PuzzleError("The layout has no pieces.")
        if target is not None:
            if str(target) not in pieces:
                raise PuzzleError(f"The layout has no piece {quoted(target)}.")
            return str(target)
        most = max(map(len, pieces.values()))
        largest = [piece for piece, places in pieces.items() if len(places) == most]
        if "K" in pieces:
            if "K" not in largest:
                message = f"The piece to bring out is K, although {largest[0]} is larger."
                advice = f"Say which is meant, with target='K' or target={largest[0]!r}."
                warnings.warn(f"{message} {advice}", stacklevel=3)
            return "K"
        if len(largest) > 1:
            choice = listed(largest, last="or")
            raise PuzzleError(f"Which piece must get out, {choice}? Call it K, or give target=.")
        return largest[0]

    def _bottom_centre(self) -> tuple[int, int]:
        height, width = _span(self.pieces[self.target])
        return self.shape.height - height, (self.shape.width - width) // 2

    def _choose_exit(self, exit: Any) -> tuple[int, int]:
        form = outline(self.pieces[self.target])
        if exit is None:
            exit = self._bottom_centre()
        if not isinstance(exit, tuple | list) or list(map(type, exit)) != [int, int]:
            raise PuzzleError(f"exit must be a row and a column, not {quoted(exit)}.")
        if any((exit[0] + r, exit[1] + c) not in self.shape.places for r, c in form):
            raise PuzzleError(f"{self.target} does not fit on the board at the exit {tuple(exit)}.")
        return exit[0], exit[1]

    def colours(self) -> dict[str, str]:
        """Like pieces share a colour."""
        forms = {piece: outline(places) for piece, places in self.pieces.items()}
        kinds = sorted({forms[piece] for piece in forms if piece != self.target}, reverse=True)
        colours = {form: _COLOURS[number % len(_COLOURS)] for number, form in enumerate(kinds)}
        return {p: _TARGET_COLOUR if p == self.target else colours[forms[p]] for p in forms}

    def drawn(
        self,
        goal: Board | None = None,
        blank: bool = True,
        marked: Collection[int] = (),
        most: float = 56,
        overlay: svg.Overlay = svg.NOTHING,
    ) -> str:
        points, colours = self.shape.points, self.colours()
        parts = [svg.square(point, f'fill="{svg.GREY}" opacity=".18"') for point in points]
        for piece, places in self.pieces.items():
            parts += [
                svg.square(at, f'fill="{colours[piece]}"', span=span) for at, span in slabs(places)
            ]
            parts.append(svg.text(middle(places), piece))
        ringed = {self.shape.places[cell] for cell in marked}
        frames = [(places, svg.RING) for places in self.pieces.values() if ringed & set(places)]
        for places, style in [(self.exit_places(), _EXIT), *frames]:
            (top, left), (height, width) = corner(places), _span(places)
            parts.append(svg.square((left, top), style, span=(width, height)))
        return svg.document(self.shape, parts, most)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        if not isinstance(other, Layout):
            return False
        return self.target == other.target and self.exit == other.exit and super().__eq__(other)

    def __repr__(self) -> str:
        sizes = {piece: len(places) for piece, places in self.pieces.items()}
        is_usual = self.target == "K" and sizes["K"] == max(sizes.values())
        aim = "" if is_usual else f", target={self.target!r}"
        if self.exit != self._bottom_centre():
            aim += f", exit={self.exit}"
        return f"{super().__repr__()[:-1]}{aim})"

    __hash__ = Board.__hash__


def _piece(value: object, where: str) -> Tile:
    name = "" if value is None else str(value).strip()
    if is_blank(name) or name == "0":
        return BLANK
    check_decoded(name, where.capitalize())
    if len(name) > 1 and name.isalpha():
        raise PuzzleError(f"{listed(name)} overlap at {where}: a cell holds one piece.")
    if not name.isalnum() or len(name) > 2:
        advice = "use a letter, _ for an empty cell, or ~ for a wall"
        raise PuzzleError(f"{quoted(name)} at {where} is no piece: {advice}.")
    return name


def corner(places: list[tuple[int, int]]) -> tuple[int, int]:
    return min(row for row, _ in places), min(column for _, column in places)


def outline(places: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """A piece's form, wherever it stands."""
    top, left = corner(places)
    return tuple((row - top, column - left) for row, column in places)


def _span(places: list[tuple[int, int]]) -> tuple[int, int]:
    rows, columns = zip(*outline(places))
    return max(rows) + 1, max(columns) + 1


def slabs(places: list[tuple[int, int]]) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Overlapping rectangles that together draw a piece: each one's x and y, width and height."""
    return [
        ((column, row), (width, height))
        for row, column in places
        for width, height in ((1, 1), (2, 1), (1, 2), (2, 2))
        if {(row + r, column + c) for r in range(height) for c in range(width)} <= set(places)
    ]


def middle(places: list[tuple[int, int]]) -> tuple[float, float]:
    """Where a piece's name goes: the centre of its largest slab."""
    (x, y), (width, height) = max(slabs(places), key=lambda slab: slab[1][0] * slab[1][1])
    return x + (width - 1) / 2, y + (height - 1) / 2
