"""Boards as people write them. The rules are in docs/formats.md."""

import os
import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from math import isqrt
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

from puzzlelib.model.board import Board, tiles_of
from puzzlelib.model.errors import PuzzleError, counted, listed, quoted
from puzzlelib.model.moves import passed_over
from puzzlelib.model.shapes import (
    MAX_CELLS,
    Graph,
    Grid,
    Shape,
    check_size,
    graph_shape,
    is_graph,
    plain_name,
    rectangle,
)
from puzzlelib.model.tiles import HOLE, Tile

from . import margins
from .files import MAX_BOARD_BYTES, check_decoded, check_length, tidy
from .table import Row, Text, without_empty_columns
from .tiles import is_cell, is_complete, is_numeric, number_in, read_tiles

_FILE_NAME = re.compile(r"(?i).*\w\.(txt|csv|tsv|json|xlsx?)")
_CYCLES = re.compile(r"(\([\w ,]+\) *){2,}|\(([1-9]\d*\b *)+\)")
_EMPTY_ROW = re.compile(r"(?m)^ *[\t,;|][ \t,;|]*$|.\n  +\n|/  +/")


class Cells(NamedTuple):
    """Equally long rows of cells, and the line of the text that each row came from."""

    rows: Sequence[Sequence[object]]
    lines: Sequence[int] = ()

    def where(self, row: int, column: int) -> str:
        return f"row {row + 1}, column {column + 1}{self.line_of(row)}"

    def line_of(self, row: int) -> str:
        helps = len(set(self.lines)) > 1 and self.lines[row] != row + 1
        return f" (line {self.lines[row]})" if helps else ""


def read_board(tiles: Any, graph: Any) -> tuple[Shape, tuple[Tile, ...]]:
    """The shape and the tiles that the arguments of Board stand for."""
    if graph is not None:
        by_name = isinstance(tiles, Mapping)
        shape = graph if isinstance(graph, Shape) else graph_shape(graph, by_name)
        return shape, _tiles_on(shape, tiles)
    if is_graph(tiles):
        raise PuzzleError("Give the tiles first: Board(tiles, graph=g).")
    cells = read_cells(tiles)
    shape = grid_of(cells.rows)
    values = [cells.rows[row][column] for row, column in shape.places]
    return shape, read_tiles(values, lambda cell: cells.where(*shape.places[cell]))


def grid_of(rows: Sequence[Sequence[object]]) -> Shape:
    cut = ((r, c) for r, row in enumerate(rows) for c, value in enumerate(row) if value == HOLE)
    holes = frozenset(cut)
    return Grid(len(rows), len(rows[0]), holes) if holes else rectangle(len(rows), len(rows[0]))


def _tiles_on(shape: Shape, tiles: Any) -> tuple[Tile, ...]:
    if isinstance(tiles, Board):
        values: list[Any] = list(tiles_of(tiles))
        if isinstance(tiles.shape, Graph) and isinstance(shape, Graph):
            tiles = dict(zip(tiles.shape.nodes, values))
    elif not isinstance(tiles, Mapping):
        values = [value for row in read_cells(tiles).rows for value in row]
    if isinstance(tiles, Mapping) and isinstance(shape, Graph):
        on = {plain_name(node): tile for node, tile in tiles.items()}
        if unmatched := on.keys() ^ set(shape.nodes):
            nodes = listed(sorted(map(quoted, unmatched)))
            raise PuzzleError(f"The tiles and the graph disagree about the nodes {nodes}.")
        values = [on[node] for node in shape.nodes]
    if len(values) != shape.size:
        raise PuzzleError(
            f"The graph has {counted(shape.size, 'node')}, but there are "
            f"{counted(len(values), 'tile')}. A blank counts as one, written 0."
        )
    return read_tiles(values, shape.describe, on_graph=True)


def read_cells(source: Any, pieces: bool = False, name: str = "") -> Cells:
    """The cells in a text, in nested lists or in an array. With `pieces`, those of a layout.

    Lines that are passed over are reported on standard error, after the `name` of their file.
    """
    if isinstance(source, Cells):
        return source
    if isinstance(source, os.PathLike):
        raise _not_a_board(os.fspath(source))
    if isinstance(source, str):
        return _read_text(source, pieces, name)
    items = _as_list(source, "A board is text, a list of rows or an array")
    if not items:
        raise PuzzleError("The board is empty.")
    if not any(map(_is_row, items)):
        if all(isinstance(item, str) for item in items) and _are_rows_as_text(items):
            return _read_text("\n".join(items), pieces, name)
        return Cells(_folded(items))
    rows: list[list[Any]] = []
    for number, item in enumerate(items, 1):
        rows.append(_as_list(item, f"Row {number} should be a list of tiles"))
        check_size(len(rows[-1]) * number)
        if any(map(_is_row, rows[-1])):
            raise PuzzleError(f"Row {number} holds lists: a board nests two deep, no deeper.")
    return _rectangular(Cells(rows))


def _as_list(source: Any, expected: str) -> list[Any]:
    if hasattr(source, "to_numpy"):
        source = source.to_numpy()
    if hasattr(source, "tolist"):
        check_size(getattr(source, "size", 0))
        source = source.tolist()
    if not _is_row(source):
        raise PuzzleError(f"{expected}, not {quoted(source)}.")
    items = [item for item, _ in zip(source, range(MAX_CELLS + 1))]
    check_size(len(items))
    return items


def _is_row(item: object) -> bool:
    return hasattr(item, "__iter__") and not isinstance(item, str | bytes | Mapping | Set)


def _are_rows_as_text(items: list[str]) -> bool:
    """["1 2", "3 4"], or ["RATE", "YOUR", "MIND", "PAL_"]."""
    numbers = all(len(item.split()) > 1 and all(map(is_numeric, item.split())) for item in items)
    letters = all(len(item) == len(items) > 1 for item in items)
    return numbers or (letters and any("_" in item.strip() and item.strip("_") for item in items))


def _read_text(source: str, pieces: bool, name: str) -> Cells:
    check_length(len(source), MAX_BOARD_BYTES)
    _check_not_something_else(source.strip())
    text = Text(source)
    margins.drop_label(text)
    margins.drop_titles(text, pieces)
    size = margins.take_size(text, pieces) if text.lines else None
    written, nested = text.rows()
    if not written:
        raise PuzzleError("The board is empty.")
    rows = without_empty_columns(written)
    if pieces:
        _check_no_empty_row(source, written, rows)
    is_as_stated = size and [len(row.cells) for row in rows] == [size.width] * size.height
    if not is_as_stated and not nested:
        if rows[0].line != rows[-1].line:
            rows = margins.without_header_and_index(text, rows, pieces)
            margins.check_letters_fit(text, rows, pieces)
        rows = _spelled_out(rows, pieces)
    if not pieces:
        margins.check_one_board(rows)
    if text.set_aside:
        print(f"{name}: " * bool(name) + passed_over(sorted(text.set_aside)), file=sys.stderr)

    grid = Cells([row.cells for row in rows], [row.line for row in rows])
    flat = rows[0].cells if len(rows) == 1 else []
    if size and flat and size.height * size.width == len(flat):
        return Cells(_cut(flat, size.width))
    if size:
        _check_stated_size(grid, size)
    if flat and not nested:
        _check_not_prose(flat)
        return Cells(_folded(flat))
    return _rectangular(grid, text.written)


def _not_a_board(name: str) -> PuzzleError:
    return PuzzleError(f"{quoted(name)} is a file's name, not a board: use pz.load to read it.")


def _check_not_something_else(text: str) -> None:
    """A file's name could be read as a row of letters, and cycles as rows of numbers."""
    if _FILE_NAME.fullmatch(text) or ("." in text.strip(".") and os.path.isfile(text)):
        raise _not_a_board(text)
    if _CYCLES.fullmatch(text):
        raise PuzzleError(
            f"{quoted(text)} is a permutation's cycles, or else a board's rows. "
            "Give cycles to pz.Permutation, or write rows with / between them."
        )


def _check_no_empty_row(source: str, written: list[Row], rows: list[Row]) -> None:
    """In a layout, a row or a column with nothing in it may be room to move, or only a margin."""
    marks_its_gaps = any(re.search("[_.0·□]", cell) for row in rows for cell in row.cells)
    lost = len(rows[0].cells) < len(written[0].cells)
    is_split = lost and not all(
        f",{','.join(row.cells)}," in f",{','.join(whole.cells)},"
        for row, whole in zip(rows, written)
    )
    if is_split or ((lost or _EMPTY_ROW.search(tidy(source))) and not marks_its_gaps):
        raise PuzzleError(
            "A row or a column has nothing in it: it is empty cells, or else no part of the "
            "layout. Write each empty cell as _."
        )


def _check_stated_size(grid: Cells, size: margins.Size) -> None:
    claim = f"Line {size.line} gives the size {size.height}×{size.width}, but"
    for index, row in enumerate(grid.rows):
        if len(row) != size.width:
            found = f"row {index + 1}{grid.line_of(index)} has {counted(len(row), 'tile')}"
            raise PuzzleError(f"{claim} {found}, not {size.width}.")
    if len(grid.rows) != size.height:
        found = "is 1 row" if len(grid.rows) == 1 else f"are {len(grid.rows)} rows"
        raise PuzzleError(f"{claim} there {found}, not {size.height}.")


def _spelled_out(rows: list[Row], pieces: bool) -> list[Row]:
    """Split `812043765` and `RATE/YOUR/MIND/PAL_` into a tile for each character."""
    spelled = _spellings(rows)
    if spelled is None or is_complete([word for row in rows for word in row.cells]):
        return rows
    letters = "".join(word for word, _ in spelled)
    check_size(len(letters))
    # Among digits, a is 10 and b is 11. But a piece keeps its name.
    are_digits = re.search("[1-9]", letters) and not pieces
    used = (digits + ascii_lowercase)[: len(letters) + 1] if are_digits else ""
    value = {digit: str(number) for number, digit in enumerate(used)} | {" ": ""}
    return [row._replace(cells=[value.get(c.lower(), c) for c in word]) for word, row in spelled]


def _spellings(rows: list[Row]) -> list[tuple[str, Row]] | None:
    """Each row as a string with a character to a cell, if the rows are written so."""
    words = [word for row in rows for word in row.cells]
    if len(rows) == 1 and len(words) > 2:  # RATE YOUR MIND PAL
        side = len(words)
        if {len(word) for word in words[:-1]} == {side} and side - len(words[-1]) in (0, 1):
            return [(word.ljust(side, "_"), rows[0]) for word in words]
    width = max(map(len, words))
    indent = min(len(row.text) - len(row.text.lstrip(" ")) for row in rows)
    lines = [row.text[indent:] for row in rows]
    are_level = width > 1 and all(len(line.rstrip()) <= width <= len(line) for line in lines)
    cells = "".join(line[:width] for line in lines)
    has_two_gaps = " " in cells and re.search("[_.]", cells)
    if are_level and not has_two_gaps and not re.search(r"[,;|\t\0]", "".join(lines)):
        return [(line[:width], row) for line, row in zip(lines, rows)]  # a space is an empty cell
    is_column = len(rows) > 1 and min(map(len, words)) == 1 and all(map(is_numeric, words))
    if len(words) > len(rows) or is_column:
        return None
    return list(zip(words, rows))


def _check_not_prose(words: list[str]) -> None:
    long_words = [word for word in words if len(word) > 1 and not is_numeric(word)]
    if long_words and not any(number_in(word) for word in words):
        raise PuzzleError(
            f"{quoted(long_words[0])} is neither a number nor a letter. "
            "Write rows on lines, or with / between them."
        )


def _folded(cells: Sequence[object]) -> list[Sequence[object]]:
    """A flat list as a square if it can be one, else as one row."""
    check_size(len(cells))
    side = isqrt(len(cells))
    return _cut(cells, side) if side * side == len(cells) else [cells]


def _cut(cells: Sequence[object], width: int) -> list[Sequence[object]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _rectangular(grid: Cells, written: Mapping[int, str] = {}) -> Cells:
    lengths = [len(row) for row in grid.rows]
    # Of two lengths that are as common, a title has the one and the first sure row the other.
    sure = [len(row) for row in grid.rows if all(is_cell(str(cell)) for cell in row)]
    usual = Counter(sure or lengths).most_common(1)[0][0]
    for index, length in enumerate(lengths):
        if length != usual:
            hint = " If a blank is meant, write it as _." if length == usual - 1 else ""
            place = f"Row {index + 1}{grid.line_of(index)}"
            if grid.lines and not all(is_numeric(str(cell)) for cell in grid.rows[index]):
                line = written[grid.lines[index]].strip()
                check_decoded(line, place)
                place += f", {quoted(line)}," if len(set(grid.lines)) > 1 else ""
                hint += f" {margins.HOW_TO_REMARK}"
            raise PuzzleError(
                f"{place} has {counted(length, 'tile')}, "
                f"but row {lengths.index(usual) + 1} has {usual}.{hint}"
            )
    if not usual:
        raise PuzzleError("The board is empty.")
    return grid
