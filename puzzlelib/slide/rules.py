"""The rules of the sliding puzzle: a tile next to the blank may move into it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from puzzlelib.model.errors import PuzzleError, one_of
from puzzlelib.model.moves import NAMES, Direction
from puzzlelib.model.plan import Plan
from puzzlelib.model.replay import IllegalMove
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import BLANK, Step, Tile
from puzzlelib.slide.notation import Slide, write_slide
from puzzlelib.tiles.replay import TileReplay, Tiles

CONVENTIONS = ("tile", "blank")  # whose way a direction names

Cells = tuple[int, ...]  # the blank's, and then those of a few tiles


class BlankGoes(NamedTuple):
    """A slide that is named by the blank's way."""

    direction: Direction


def slides_from(tiles: Tiles, shape: Shape) -> Iterator[tuple[Step, Tiles]]:
    """Each legal step, and the tiles after it."""
    blank = -1
    for _ in range(tiles.count(BLANK)):
        blank = tiles.index(BLANK, blank + 1)
        for cell in shape.neighbours[blank]:
            if tiles[cell] != BLANK:
                after = list(tiles)
                after[blank], after[cell] = tiles[cell], BLANK
                yield (cell, blank), tuple(after)


def walks_from(cells: Cells, neighbours: Any) -> Iterator[tuple[int, Cells]]:
    """The same for a few tiles only: each cell that the blank can go to, and the cells after it."""
    blank = cells[0]
    for ahead in neighbours[blank]:
        tiles = (blank if cell == ahead else cell for cell in cells[1:])
        yield ahead, (ahead, *tiles)


class SlideReplay(TileReplay):
    gap = BLANK

    def ways_to(self, move: Slide | BlankGoes) -> list[Step]:
        shape = self.shape
        blanks = self.find(BLANK)
        ways = [(a, b) for b in blanks for a in shape.neighbours[b] if self.tiles[a] != BLANK]
        at_blank = f"the blank is at {shape.describe(blanks[0])}"
        cells = []
        who = "no tile can"
        direction = move.direction
        if isinstance(move, BlankGoes):
            who = "the blank cannot"
            direction = -move.direction[0], -move.direction[1]
        elif move.tile == BLANK:
            raise IllegalMove("it names the blank, and not the tile that slides into it", *blanks)
        elif move.tile is not None:
            cells = self.find(move.tile)
            who = f"{move.tile} cannot"
            ways = [way for way in ways if way[0] in cells]
            if not ways:
                place = f"{move.tile} is at {shape.describe(cells[0])}; {at_blank}"
                reason = f"{move.tile} is not next to the blank ({place})"
                raise IllegalMove(reason, *cells, *blanks)
        if move.direction:
            ways = [way for way in ways if shape.direction(*way) == direction]
            if not ways:
                reason = f"{who} move {NAMES['en'][move.direction]} ({at_blank})"
                raise IllegalMove(reason, *cells, *blanks)
        return ways

    def name(self, step: Step) -> Tile:
        return self.tiles[step[0]]

    def write(self, step: Step, language: str = "en") -> str:
        # A direction tells equal tiles apart. On a graph there is none, so the cell must.
        direction = self.shape.direction(*step)
        tile = self.tiles[step[0]] if direction else self.pinned(step[0])
        return write_slide(tile, direction, language)


class SlidePlan(Plan):
    public_names = "directions pushes"

    def directions(self, of: str = "tile") -> str:
        """The slides as letters such as "ULLD": the way that the "tile" goes, or the "blank"."""
        one_of("convention", of, CONVENTIONS)
        letters = []
        for tile, blank in self.steps:
            cells = (tile, blank) if of == "tile" else (blank, tile)
            direction = self.start.shape.direction(*cells)
            if direction is None:
                raise PuzzleError("Only moves on a grid have directions.")
            letters.append(NAMES["en"][direction][0].upper())
        return "".join(letters)

    @property
    def pushes(self) -> int:
        """The length if sliding several tiles along a row or a column counts as one move."""
        count, last = 0, None
        for tile, blank in self.steps:
            direction = self.start.shape.direction(tile, blank)
            if direction is None or (blank, direction) != last:
                count += 1
            last = tile, direction
        return count
