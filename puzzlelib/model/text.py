"""Tiles and rows as we write them. The readers are in formats/."""

from collections.abc import Sequence
from math import isqrt
from typing import TypeAlias

from .moves import Name, Pinned
from .tiles import HOLE, Tile

Rows: TypeAlias = Sequence[Sequence[Tile]]


def write_tile(tile: Name) -> str:
    if isinstance(tile, Pinned):
        return f"{write_tile(tile.tile)}@{tile.cell + 1}"
    if isinstance(tile, int) or tile.isalnum() or tile in (HOLE, "_"):
        return str(tile)
    # The apostrophe keeps a spreadsheet from running a label such as =A1 as a formula.
    guard = "'" if tile[0] in "=+-@'" else ""
    return '"' + guard + tile.replace('"', '""') + '"'


def write_text(rows: Rows) -> str:
    """Aligned columns, as a person would type them."""
    words = [[write_tile(tile) for tile in row] for row in rows]
    width = max(len(word) for row in words for word in row)
    return "\n".join(" ".join(word.rjust(width) for word in row) for row in words)


def write_line(rows: Rows) -> str:
    """All the rows on one line."""
    text = " / ".join(" ".join(map(write_tile, row)) for row in rows)
    return f"[[{text}]]" if len(rows) == 1 else text


def size_line(rows: Rows) -> str:
    """What stands above one row or column, or above rows that do not show their size."""
    is_needed = 1 in (len(rows), len(rows[0])) or not shows_its_size(rows)
    return f"{len(rows)}x{len(rows[0])}\n" if is_needed else ""


def shows_its_size(rows: Rows) -> bool:
    """Whether plain rows can only be read in their own shape."""
    cells = [cell for row in rows for cell in row]
    numbers = [cell for cell in cells if isinstance(cell, int) and cell]
    if max(numbers, default=0) > len(numbers):
        return False  # where numbers are skipped, a row could be a size, or a column an index
    if len(rows) == 1 and isqrt(len(cells)) ** 2 == len(cells) > 1:
        return False  # a flat list is folded into a square
    # Words could be rows of letters, or a title above such rows.
    has_words = [any(isinstance(cell, str) and len(cell) > 1 for cell in row) for row in rows]
    return not any(has_words) or (all(has_words) and 1 not in (len(rows), len(rows[0])))
