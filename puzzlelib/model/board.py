"""Board: tiles on a shape."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, ClassVar, TypeAlias

from .errors import PuzzleError, listed, quoted
from .public import Pictured
from .shapes import Graph, Shape
from .text import shows_its_size, size_line, write_line, write_text
from .tiles import BLANK, HOLE, Tile


class Board(Pictured):
    """Tiles on a grid, from text, nested lists or an array. A board never changes.

    With a networkx `graph`, the tiles come in the order of its nodes, or as a dictionary. They
    are sorted along the nodes: for a list in that order, and for a dictionary by name.

    >>> board = Board("4 2 3 / 1 8 5 / 7 9 6")
    >>> board.rows
    ((4, 2, 3), (1, 8, 5), (7, 9, 6))
    >>> board.swap(4, 1)
    Board('1 2 3 / 4 8 5 / 7 9 6')
    """

    public_names = "position rows shape svg swap tiles"

    __slots__ = ("_shape", "_tiles")
    _shape: Shape
    _tiles: tuple[Tile, ...]
    why_not_plain: ClassVar[str] = ""  # for a subclass whose tiles alone would mislead

    def __init__(self, tiles: BoardLike, graph: Any = None) -> None:
        if graph is None and isinstance(tiles, Board):
            if tiles.why_not_plain:
                raise PuzzleError(tiles.why_not_plain)
            self._shape, self._tiles = tiles.shape, tiles.tiles
        else:
            from puzzlelib.formats.boards import read_board

            self._shape, self._tiles = read_board(tiles, graph)

    @property
    def shape(self) -> Shape:
        """The cells and which of them touch."""
        return self._shape

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tile on each cell, in reading order. A blank is 0."""
        return self._tiles

    @property
    def rows(self) -> tuple[tuple[Tile, ...], ...]:
        """The tiles row by row, with "~" where a cell is cut out. A graph has a single row."""
        return _in_rows(self.shape, self.tiles)

    def position(self, tile: Tile) -> Any:
        """A tile's row and column, from 0, or on a graph, its node."""
        shape = self.shape
        return (shape.nodes if isinstance(shape, Graph) else shape.places)[self.cell_of(tile)]

    def swap(self, first: Tile, second: Tile) -> Board:
        """A new board, with two neighbouring tiles exchanged."""
        a, b = self.cell_of(first), self.cell_of(second)
        if b not in self.shape.neighbours[a]:
            raise PuzzleError(
                f"{first} and {second} are not neighbours: {first} is at {self.shape.describe(a)}"
                f" and {second} at {self.shape.describe(b)}."
            )
        return exchanged(self, [(a, b)])

    def svg(self) -> str:
        """The board as a picture."""
        return self.drawn()

    def cell_of(self, tile: Tile) -> int:
        if (count := self.tiles.count(tile)) != 1:
            has = f"{count} tiles" if count else "no tile"
            raise PuzzleError(f"The board has {has} {quoted(tile)}.")
        return self.tiles.index(tile)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.tiles == other.tiles and self.shape == other.shape

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __deepcopy__(self, _memo: object) -> Board:
        return copy(self)  # what is done to the copy, even by force, leaves this one alone

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        return numpy.array(self.rows, dtype=dtype)

    def __str__(self) -> str:
        rows = written_rows(self)
        is_plain = isinstance(self.shape, Graph) or shows_its_size(rows)
        return write_text(rows) if is_plain else size_line(rows) + write_text(rows)

    def __repr__(self) -> str:
        if isinstance(self.shape, Graph):
            return f"Board({list(self.tiles)}, graph=<{self.shape} graph>)"
        if all(isinstance(tile, int) or (len(tile) == 1 and tile.isalpha()) for tile in self.tiles):
            return f"{type(self).__name__}({write_line(written_rows(self))!r})"
        return f"{type(self).__name__}({[list(row) for row in written_rows(self)]})"

    def drawn(self, *options: Any, **named: Any) -> str:
        from puzzlelib.drawing.boards import draw_board

        return draw_board(self, *options, **named)

    def _still(self) -> Any:
        from puzzlelib.drawing.boards import panel_of
        from puzzlelib.drawing.picture import Picture

        return Picture(panel_of(self))


BoardLike: TypeAlias = Board | str | Iterable[Any]  # text, nested lists or an array will do


def _in_rows(shape: Shape, tiles: Sequence[Tile]) -> tuple[tuple[Tile, ...], ...]:
    if shape.size < shape.height * shape.width:
        at = dict(zip(shape.places, tiles))
        tiles = [at.get(divmod(i, shape.width), HOLE) for i in range(shape.height * shape.width)]
    return tuple(tuple(tiles[i : i + shape.width]) for i in range(0, len(tiles), shape.width))


def written_rows(board: Board) -> tuple[tuple[Tile, ...], ...]:
    """The rows as they must be written to be read back: several blanks are each an underscore."""
    if board.tiles.count(BLANK) < 2:
        return board.rows
    return _in_rows(board.shape, ["_" if tile == BLANK else tile for tile in board.tiles])


def arranged(shape: Shape, tiles: Iterable[Tile]) -> Board:
    """A board from tiles that are already known to be good."""
    board = object.__new__(Board)
    board._shape, board._tiles = shape, tuple(tiles)
    return board


def exchanged(board: Board, steps: Iterable[tuple[int, int]]) -> Board:
    """The board after exchanging the tiles on each pair of cells, touching or not."""
    tiles = list(board.tiles)
    for a, b in steps:
        tiles[a], tiles[b] = tiles[b], tiles[a]
    return arranged(board.shape, tiles)


def ascending(board: Board, blank_last: bool) -> list[Tile]:
    """The board's tiles in order."""
    blanks: list[Tile] = [BLANK] * board.tiles.count(BLANK)
    others = sorted(tile for tile in board.tiles if tile != BLANK)
    return others + blanks if blank_last else blanks + others


def laid_out(shape: Shape, tiles: Sequence[Tile]) -> Board:
    """A board whose tiles come in the order in which the shape's cells are sorted."""
    return arranged(shape, (tiles[rank] for rank in shape.ranks))


def has_twins(board: Board) -> bool:
    """Whether some tiles are equal, as the two Rs in RATE YOUR MIND PAL are."""
    return len(set(board.tiles)) < len(board.tiles)


def cells_of(board: Board) -> dict[Tile, list[int]]:
    cells = defaultdict(list)
    for cell, tile in enumerate(board.tiles):
        cells[tile].append(cell)
    return dict(cells)


def homes(board: Board, goal: Board) -> list[int]:
    """For each cell, the cell where its tile belongs. Equal tiles keep their order."""
    waiting, found = defaultdict(list), [0] * board.shape.size
    for cell in board.shape.order:
        waiting[goal.tiles[cell]].append(cell)
    for cell in reversed(board.shape.order):
        found[cell] = waiting[board.tiles[cell]].pop()
    return found


def stranded(board: Board, goal: Board) -> int | None:
    """A cell whose tile has no home in its own connected part of the board."""
    for part in [] if board.shape.is_rectangle else board.shape.components:
        extra = Counter(board.tiles[c] for c in part) - Counter(goal.tiles[c] for c in part)
        if extra:
            return next(cell for cell in part if board.tiles[cell] in extra)
    return None


def why_stranded(board: Board, cell: int) -> str:
    return (
        f"{board.tiles[cell]}, at {board.shape.describe(cell)}, belongs in another component: "
        "no path leads there."
    )


def distances_home(board: Board, goal: Board) -> list[int]:
    """For each cell, how far its tile is from the nearest cell that would do for it."""
    shape = board.shape
    wanted = cells_of(goal)
    # One search of the whole board pays only for a tile with many homes.
    away = {tile: shape.distances_from(cells) for tile, cells in wanted.items() if len(cells) > 50}

    def nearest(cell: int, tile: Tile) -> int:
        if tile in away:
            return away[tile][cell]
        if len(wanted[tile]) == 1:
            return shape.distance(cell, wanted[tile][0])
        return min(shape.distance(cell, home) for home in wanted[tile])

    return [nearest(cell, tile) for cell, tile in enumerate(board.tiles)]


def check_same_puzzle(board: Board, goal: Board) -> None:
    if goal.shape != board.shape:
        other = ", with other cells or edges" if str(goal.shape) == str(board.shape) else ""
        raise PuzzleError(f"The board is {board.shape}, but the goal is {goal.shape}{other}.")
    have, want = Counter(board.tiles), Counter(goal.tiles)
    if have.items() != want.items():
        raise PuzzleError(
            f"The goal has other tiles: it has {listed((want - have).elements())}, "
            f"where the board has {listed((have - want).elements())}."
        )


def labels(board: Board, blank: bool) -> list[str | None]:
    """What to write on each cell. In the swap puzzle, 0 is a tile like any other."""
    return [None if blank and tile == BLANK else str(tile) for tile in board.tiles]


def described(board: Board) -> str:
    contents = write_line(written_rows(board)) if board.shape.size <= 100 else "many tiles"
    return f"A {board.shape} board: {contents}"
