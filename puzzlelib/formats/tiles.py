"""What one cell holds, and which sets of tiles make a board."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

from puzzlelib.model.errors import PuzzleError, listed, quoted
from puzzlelib.model.tiles import BLANK, HOLE, Tile

from .files import check_decoded

MAX_LABEL = 40

_SEVERAL = " If several blanks are meant, write each as _."
_NUMBER = re.compile(r"[+-]?\d{1,20}(\.\d{0,20})?([eE][+-]?\d{1,2})?")
_BLANK_MARK = re.compile(r"|_+|\.+|[·□]")
_BLANK_AMONG_NUMBERS = {"x", "xx", "-", "--", "*", "none", "null", "nan"}


def number_in(word: str) -> int | None:
    """The whole number that a word spells: 4, 04, 4.0 or 4.000e+00."""
    if word.isdecimal() and len(word) <= 20:
        return int(word)
    if not _NUMBER.fullmatch(word):
        return None
    value = float(word)
    return int(value) if value.is_integer() else None


def is_numeric(word: str) -> bool:
    """Whether the word can stand in a board of numbers."""
    if _NUMBER.fullmatch(word):
        return True
    return is_blank(word) or word == HOLE or word.lower() in _BLANK_AMONG_NUMBERS


def is_cell(word: str) -> bool:
    """Whether the word is surely a cell, and no word of a title."""
    return len(word) == 1 or is_numeric(word)


def is_complete(words: Sequence[str]) -> bool:
    """Whether the words are the numbers from 1, each once, with any blanks and holes."""
    if not all(map(is_numeric, words)):
        return False
    numbers = sorted(number for number in map(number_in, words) if number)
    return numbers == list(range(1, len(numbers) + 1)) and words.count("0") < 2 and bool(numbers)


def is_blank(word: str) -> bool:
    return word != "..." and bool(_BLANK_MARK.fullmatch(word))


def read_tiles(
    cells: Sequence[object], where: Callable[[int], str], on_graph: bool = False
) -> tuple[Tile, ...]:
    """Turn the cells into tiles: all numbers, each once, or all labels.

    On a grid a second 0 or a gap in the numbers is most likely a slip. So several blanks must each
    be written as _ or None, and only then may numbers be left out. A graph takes any numbers.
    """
    tiles = [_read_tile(value, cell, where) for cell, value in enumerate(cells)]
    numbers = [tile for tile in tiles if isinstance(tile, int) and tile != BLANK]
    if numbers:
        tiles = [BLANK if str(tile).lower() in _BLANK_AMONG_NUMBERS else tile for tile in tiles]
        _check_one_kind(tiles, where)
    blanks = [cell for cell, tile in enumerate(tiles) if tile == BLANK]
    are_marked = all(cells[cell] is None or str(cells[cell]).startswith("_") for cell in blanks)
    are_meant = len(blanks) > 1 and (on_graph or are_marked)
    if numbers:
        are_distinct = len(set(numbers)) == len(numbers) and min(numbers) > 0
        may_skip = on_graph or (are_meant and max(numbers) <= len(tiles))
        if not (are_distinct and may_skip):
            kept = sorted(set(range(len(tiles))).difference(blanks[1:] if are_meant else ()))
            _check_numbers([tiles[cell] for cell in kept], lambda index: where(kept[index]))
    elif len(blanks) > 1 and not are_meant:
        places = _places(list(map(where, blanks)))
        raise PuzzleError(f"The blank is repeated, at {places}.{_SEVERAL}")
    return tuple(tiles)


def _read_tile(value: Any, cell: int, where: Callable[[int], str]) -> Tile:
    if value is None or (isinstance(value, float) and value != value):
        return BLANK
    if isinstance(value, str):
        word = unicodedata.normalize("NFC", value.strip())
        if is_blank(word):
            return BLANK
        if (number := number_in(word)) is not None:
            return number
        check_decoded(word, where(cell).capitalize())
        if not _NUMBER.fullmatch(word):
            if len(word) <= MAX_LABEL and word.isprintable():
                return word
            raise PuzzleError(
                f"{quoted(word)} at {where(cell)} cannot be a tile's label: "
                f"use up to {MAX_LABEL} printable characters."
            )
    elif _is_whole(value):
        return int(value)
    raise PuzzleError(f"{quoted(value)} at {where(cell)} is neither a tile's number nor a label.")


def _is_whole(value: Any) -> bool:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    return is_number and bool(abs(value) < 1e20 and value % 1 == 0)


def _check_one_kind(tiles: Sequence[Tile], where: Callable[[int], str]) -> None:
    labels = [cell for cell, tile in enumerate(tiles) if isinstance(tile, str)]
    numbers = [cell for cell, tile in enumerate(tiles) if isinstance(tile, int) and tile != BLANK]
    if labels:
        odd = min(labels, numbers, key=len)[0]
        what = "not a number" if odd in labels else "a number among letters"
        raise PuzzleError(f"{quoted(tiles[odd])} at {where(odd)} is {what}: a board has one kind.")


def _check_numbers(tiles: Sequence[Tile], where: Callable[[int], str]) -> None:
    cells_of = defaultdict(list)
    for cell, tile in enumerate(tiles):
        cells_of[tile].append(cell)
    first = 0 if BLANK in cells_of and len(tiles) not in cells_of else 1
    expected = range(first, first + len(tiles))

    faults = []
    for tile, cells in cells_of.items():
        name = "the blank (0)" if tile == BLANK else tile
        if tile not in expected:
            faults.append(f"{name} is stray, at {_places(list(map(where, cells)))}")
        elif len(cells) > 1:
            faults.append(f"{name} is repeated, at {_places(list(map(where, cells)))}")
    if faults:
        if len(faults) > 5:
            faults[4:] = [f"{len(faults) - 4:,} more are stray or repeated"]
        missing = [tile for tile in expected if tile not in cells_of]
        faults.append(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing")
        raise PuzzleError(
            f"This board should hold {first} to {expected[-1]}, "
            f"each once, but {'; '.join(faults)}.{_SEVERAL * (tiles.count(BLANK) > 1)}"
        )


def _places(names: list[str]) -> str:
    return " and at ".join(names[:3]) + (f" and {len(names) - 3:,} more" if names[3:] else "")
