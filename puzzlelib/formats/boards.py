"""Boards as people write them. The rules are in docs/formats.md."""

import os
import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from math import isqrt
from string import ascii_lowercase, digits
from typing import Any, TypeAlias
from urllib.parse import unquote

from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, counted, listed, quoted
from puzzlelib.model.moves import passed_over
from puzzlelib.model.shapes import (
    MAX_CELLS,
    Graph,
    Shape,
    check_size,
    graph_shape,
    grid_of,
    is_graph,
    plain_name,
)
from puzzlelib.model.tiles import Tile

from . import margins
from .files import MAX_BOARD_BYTES, check_length, tidy
from .lines import HOW_TO_REMARK, Line
from .table import Row, plain_lines, rows_in, without_empty_columns
from .tiles import is_cell, is_complete, is_numeric, number_in, read_tiles

Cells: TypeAlias = Sequence[Sequence[object]]  # in equally long rows

_FILE_NAME = re.compile(r"(?i).*\w\.(txt|csv|tsv|json|xlsx?)")
_CYCLES = re.compile(r"(\([\w ,]+\) *){2,}|\(([1-9]\d*\b *)+\)")
_EMPTY_ROW = re.compile(r"(?m)^ *[\t,;|][ \t,;|]*$|.\n  +\n|/  +/")


def read_board(tiles: Any, graph: Any) -> tuple[Shape, tuple[Tile, ...]]:
    """The shape and the tiles that the arguments of Board stand for."""
    if graph is not None:
        by_name = isinstance(tiles, Mapping)
        shape = graph if isinstance(graph, Shape) else graph_shape(graph, by_name)
        return shape, _tiles_on(shape, tiles)
    if is_graph(tiles):
        raise PuzzleError("Give the tiles first: Board(tiles, graph=g).")
    rows = read_cells(tiles)
    shape = grid_of(rows)
    return shape, read_tiles([rows[row][column] for row, column in shape.places], shape.describe)


def _tiles_on(shape: Shape, tiles: Any) -> tuple[Tile, ...]:
    if isinstance(tiles, Board):
        values: list[Any] = list(Board(tiles).tiles)
        if isinstance(tiles.shape, Graph) and isinstance(shape, Graph):
            tiles = dict(zip(tiles.shape.nodes, values))
    elif not isinstance(tiles, Mapping):
        values = [value for row in read_cells(tiles) for value in row]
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


def read_cells(source: Any, pieces: bool = False) -> Cells:
    """The cells in a text, in nested lists or in an array. With `pieces`, those of a layout."""
    if isinstance(source, str | os.PathLike):
        return _read_text(source, pieces)
    items = _as_list(source, "A board is text, a list of rows or an array")
    if not any(map(_is_row, items)):
        if all(isinstance(item, str) for item in items) and _are_rows_as_text(items):
            return _read_text("\n".join(items), pieces)
        return _folded(items)
    rows: list[list[Any]] = []
    for number, item in enumerate(items, 1):
        rows.append(_as_list(item, f"Row {number} should be a list of tiles"))
        check_size(len(rows[-1]) * number)
        if any(map(_is_row, rows[-1])):
            raise PuzzleError(f"Row {number} holds lists: a board nests two deep, no deeper.")
    return _rectangular(rows)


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


def _read_text(source: Any, pieces: bool) -> Cells:
    _check_not_something_else(source)
    written = plain_lines(source)
    check_size(len(written) // 2)
    lines = margins.without_titles(written, pieces)
    size, below = margins.take_size(lines, pieces) if lines else (None, [])
    whole, nested = rows_in(below) if below else ([], False)
    if not whole:
        raise PuzzleError("The board is empty.")
    rows = without_empty_columns(whole)
    if pieces:
        _check_no_empty_row(source, whole[0].cells, rows)
    kept = {line.number for line in lines}
    set_aside = [line[:2] for line in written if line.number not in kept]
    if not nested and not _has_size(rows, size):
        if rows[0].line.number != rows[-1].line.number:
            top, rows = rows[0], margins.without_header_and_index(rows, pieces)
            if rows[0] != top:
                is_header = rows[0].line != top.line
                set_aside.append(
                    top.line[:2] if is_header else (top.line.number, "the first column")
                )
            margins.check_rows_are_alike(rows, pieces)
        rows = _spelled_out(rows, pieces)
    if not pieces:
        margins.check_one_board(rows)
    if set_aside:
        print(passed_over(sorted(set_aside)), file=sys.stderr)
    return _shaped(rows, nested, size, lines[0])


def _shaped(rows: list[Row], nested: bool, size: tuple[int, int] | None, first: Line) -> Cells:
    """The cells in the size that the first line gives, if any. A flat list is folded."""
    cells = [list(map(unquote, row.cells)) for row in rows]
    if size and len(rows) == 1 and size[0] * size[1] == len(cells[0]):
        return _cut(cells[0], size[1])
    if len(rows) == 1 and not nested and not size:
        _check_not_prose(cells[0])
        return _folded(cells[0])
    _rectangular(cells, [row.line for row in rows])
    if size and not _has_size(rows, size):
        found = f"{len(rows)}×{len(cells[0])}"
        raise first.fault(f"it gives the size {size[0]}×{size[1]}, but the board is {found}.")
    return cells


def _has_size(rows: list[Row], size: tuple[int, int] | None) -> bool:
    return all((len(rows), len(row.cells)) == size for row in rows)


def _check_not_something_else(source: Any) -> None:
    """A file's name could be read as a row of letters, and cycles as rows of numbers."""
    text = os.fspath(source).strip()
    check_length(len(text), MAX_BOARD_BYTES)
    is_a_file = _FILE_NAME.fullmatch(text) or ("." in text.strip(".") and os.path.isfile(text))
    if is_a_file or not isinstance(source, str):
        raise PuzzleError(f"{quoted(text)} is a file's name, not a board: use pz.load to read it.")
    if _CYCLES.fullmatch(text):
        raise PuzzleError(
            f"{quoted(text)} is a permutation's cycles, or else a board's rows. "
            "Give cycles to pz.Permutation, or write rows with / between them."
        )


def _check_no_empty_row(source: str, top: list[str], rows: list[Row]) -> None:
    """In a layout, a row or a column with nothing in it may be room to move, or only a margin."""
    marks_its_gaps = any(re.search("[_.0·□]", cell) for row in rows for cell in row.cells)
    is_split = ",".join(rows[0].cells) not in ",".join(top)
    has_a_margin = rows[0].cells != top or _EMPTY_ROW.search(tidy(source))
    if is_split or (has_a_margin and not marks_its_gaps):
        raise PuzzleError(
            "A row or a column has nothing in it: it is empty cells, or else no part of the "
            "layout. Write each empty cell as _."
        )


def _spelled_out(rows: list[Row], pieces: bool) -> list[Row]:
    """Split `812043765` and `RATE/YOUR/MIND/PAL_` into a tile for each character."""
    has_a_label = any("%" in cell for row in rows for cell in row.cells)  # from within quotes
    spelled = None if has_a_label else _spellings(rows)
    if spelled is None or is_complete([word for row in rows for word in row.cells]):
        return rows
    letters = "".join(word for word, _ in spelled)
    check_size(len(letters))
    # Among digits, a is 10 and b is 11. But a piece keeps its name.
    are_digits = re.search("[1-9]", letters) and not pieces
    used = (digits + ascii_lowercase)[: len(letters) + 1] if are_digits else ""
    value = {digit: str(number) for number, digit in enumerate(used)} | {" ": ""}
    return [Row([value.get(c.lower(), c) for c in word], row.line) for word, row in spelled]


def _spellings(rows: list[Row]) -> list[tuple[str, Row]] | None:
    """Each row as a string with a character to a cell, if the rows are written so."""
    words = [word for row in rows for word in row.cells]
    if len(rows) == 1 and len(words) > 2:  # RATE YOUR MIND PAL
        side = len(words)
        if {len(word) for word in words[:-1]} == {side} and side - len(words[-1]) in (0, 1):
            return [(word.ljust(side, "_"), rows[0]) for word in words]
    width = max(map(len, words))
    indent = min(len(row.line.text) - len(row.line.text.lstrip(" ")) for row in rows)
    lines = [row.line.text[indent:] for row in rows]
    are_level = width > 1 and all(len(line.rstrip()) <= width <= len(line) for line in lines)
    cells = "".join(line[:width] for line in lines)
    has_two_gaps = " " in cells and re.search("[_.]", cells)
    if are_level and not has_two_gaps and not re.search(r"[,;|\t]", "".join(lines)):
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


def _folded(cells: Sequence[object]) -> Cells:
    """A flat list as a square if it can be one, else as one row."""
    if not cells:
        raise PuzzleError("The board is empty.")
    check_size(len(cells))
    side = isqrt(len(cells))
    return _cut(cells, side) if side * side == len(cells) else [cells]


def _cut(cells: Sequence[object], width: int) -> Cells:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _rectangular(rows: Cells, lines: Sequence[Line] = ()) -> Cells:
    lengths = [len(row) for row in rows]
    # Of two lengths that are as common, a title has the one and the first sure row the other.
    sure = [len(row) for row in rows if all(is_cell(str(cell)) for cell in row)]
    usual = Counter(sure or lengths).most_common(1)[0][0]
    for index, row in enumerate(rows):
        if len(row) != usual:
            reason = f"Row {index + 1} has {counted(len(row), 'tile')}, "
            reason += f"but row {lengths.index(usual) + 1} has {usual}."
            reason += " If a blank is meant, write it as _." * (len(row) == usual - 1)
            if lines and not all(is_numeric(str(cell)) for cell in row):
                reason += f" {HOW_TO_REMARK}"
            raise lines[index].fault(reason) if lines else PuzzleError(reason)
    if not usual:
        raise PuzzleError("The board is empty.")
    return rows
