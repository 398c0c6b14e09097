"""Swaps as people write them: `Swap 4 and 1`, `Zamień 4 i 1`, `4->1` or `(4, 1)`."""

import re
from collections.abc import Collection
from typing import Any, TypeAlias

from puzzlelib.formats.lines import Line
from puzzlelib.formats.moves import VERB, Entry, Notation
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.moves import Moves, Name, listed_moves
from puzzlelib.model.text import write_tile
from puzzlelib.model.tiles import Tile

Swap: TypeAlias = tuple[Name, Name]

_SENTENCES = {"en": "Swap {} and {}", "pl": "Zamień {} i {}"}
_AS_WE_WRITE = re.compile(r"(?:Swap|Zamień) ([0-9]{1,5}) (?:and|i) ([0-9]{1,5})")
_VERB = re.compile(r"(?i)swap|exchange|zamie\S")
_LINK = re.compile(r"(?i)and|with|then|i|ze?|oraz|potem")
_THREE = re.compile(r"\( *\d+[, ]+\d+[, ]+\d+ *\)|\d[-–>]+\d+[-–>]+\d")
_HOW = "Write a swap as 'Swap 4 and 1'."


def write_swap(first: Name, second: Name, language: str) -> str:
    return _SENTENCES[language].format(write_tile(first), write_tile(second))


def read_swaps(moves: Any, tiles: Collection[Tile]) -> Moves[Swap]:
    """Pairs of tiles, from text or from a list. `tiles` are those of the board."""
    notation = _Swaps(tiles)
    if isinstance(moves, str):
        return notation.read(moves)
    swaps: Moves[Swap] = Moves()
    for number, move in enumerate(listed_moves(moves), 1):
        if isinstance(move, str):
            swaps += notation.read_item(number, move).moves
            continue
        try:
            first, second = move
        except (TypeError, ValueError):
            raise PuzzleError(f"Move {number} is {quoted(move)}, not a pair of tiles.") from None
        swaps.append((notation.name_of(first, number), notation.name_of(second, number)))
    return swaps


class _Swaps(Notation[Any]):
    def read_line(self, line: Line) -> Entry:
        if ours := _AS_WE_WRITE.fullmatch(line.text):  # a saved plan may have millions
            return Entry(line, [(int(ours[1]), int(ours[2]))])
        return super().read_line(line)

    def moves_in(self, text: str) -> list[Any]:
        words = self.words_in(text)
        if len(words) == 4 and _VERB.fullmatch(words[0]) and _LINK.fullmatch(words[2]):
            words = words[1::2]  # in "Zamień z i i", only its place tells a word from a tile
        elif len(words) > 2:
            words = [w for w in words if w in self.tiles or not _LINK.fullmatch(w)]
        words = [word for word in words if word in self.tiles or not _VERB.fullmatch(word)]
        names = [self.name_in(word) for word in words]
        if None in names:
            raise PuzzleError(f"{quoted(words[names.index(None)])} is not a tile. {_HOW}")
        if len(names) % 2 or _THREE.search(text) or (not names and VERB.search(text)):
            raise PuzzleError(f"a swap takes two tiles. {_HOW}")
        return list(zip(names[::2], names[1::2]))
