"""Slides as people write them: the tiles that move, or directions such as `R2D`."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from puzzlelib.formats.directions import DirectedNotation, is_direction, read_directions, way_of
from puzzlelib.formats.moves import Entry
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.moves import NAMES, Direction, Moves, Name, listed_moves
from puzzlelib.model.text import write_tile
from puzzlelib.model.tiles import Tile

_HOW = "Write slides as tiles, like '12 11', or as directions, like 'R2D'."


class Slide(NamedTuple):
    """A move names its tile, its direction, or both."""

    tile: Name | None
    direction: Direction | None = None


_BY_DIRECTION = {way: Slide(None, way) for way in NAMES["en"]}


def write_slide(tile: Name, direction: Direction | None, language: str) -> str:
    verb = {"en": "Slide", "pl": "Przesuń"}[language]
    return f"{verb} {write_tile(tile)} {NAMES[language][direction] if direction else ''}".rstrip()


def read_slides(moves: Any, tiles: Collection[Tile]) -> Moves[Slide]:
    """Slides, from text or from a list. `tiles` are those of the board."""
    notation = _Slides(tiles)
    if isinstance(moves, str):
        return notation.read(moves)
    items = list(enumerate(listed_moves(moves), 1))
    if not all(isinstance(move, str) and move not in tiles for _, move in items):
        return Moves(Slide(notation.name_of(move, number)) for number, move in items)
    return Moves(notation.joined([notation.read_item(*item) for item in items]))


class _Slides(DirectedNotation[Slide]):
    def moves_in(self, text: str) -> list[Slide]:
        words = self.without_verbs(text)
        # R, U, L and D may be tiles too. If the first word is one, the line names tiles.
        if words and words[0] not in self.tiles and is_direction(words[0]):
            if re.search(r"[^\W\d] *[,;\t|] *\d", text):
                raise PuzzleError("the number is a tile, or a count. Write '4 left', or 'left 4'.")
            return [_BY_DIRECTION[way] for way in read_directions(words)]
        slides: list[Slide] = []
        for place, word in enumerate(words):
            is_a_way = way_of(word) and (word not in self.tiles or place == len(words) - 1 == 1)
            if is_a_way and slides and not slides[-1].direction:
                slides[-1] = Slide(slides[-1].tile, way_of(word))
                continue
            if (name := self.name_in(word)) is None:
                blank = " For the blank's ways, give directions='blank'." * ("blank" in words)
                raise PuzzleError(f"{quoted(word)} is not a tile. {_HOW}{blank}")
            slides.append(Slide(name))
        return slides

    def is_count(self, entries: list[Entry]) -> bool:
        if len(entries) < 2 or not entries[0].line.text.strip(' \t,;"').isdecimal():
            return False
        first, *others = entries
        number = first.moves[0].tile
        counts = number == sum(len(entry.moves) for entry in others)
        if others[0].moves[0].tile is None or (counts and number not in self.tiles):
            return True
        if counts and any(len(entry.moves) > 1 for entry in others):
            raise first.line.fault(
                f"this is the tile {number}, or the count of the moves below. "
                f"Write 'Slide {number}', or '{number} moves'."
            )
        return False

    def joined(self, entries: list[Entry]) -> list[Slide]:
        entries = [entry for entry in entries if entry.moves]
        for entry in entries:
            if (entry.moves[0].tile is None) != (entries[0].moves[0].tile is None):
                raise entry.line.fault(f"the lines above it are written the other way. {_HOW}")
        firsts = [entry.moves[0].tile for entry in entries if len(entry.moves) == 2]
        if len(entries) > 2 and firsts == list(range(1, len(entries) + 1)):
            raise entries[0].line.fault(
                "the lines begin 1, 2, 3: these are tiles, or else the numbers of the moves. "
                "Write tiles on one line, or number the moves as '1.' or '1)'."
            )
        return super().joined(entries)
