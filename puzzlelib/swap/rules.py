"""The rules of the swap puzzle: any two neighbours may change places."""

from collections.abc import Iterator

from puzzlelib.model.moves import Name
from puzzlelib.model.replay import IllegalMove
from puzzlelib.model.shapes import Shape
from puzzlelib.model.text import write_tile
from puzzlelib.model.tiles import Step, Tile
from puzzlelib.swap.notation import write_swap
from puzzlelib.tiles.replay import TileReplay, Tiles

_DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def swaps_from(tiles: Tiles, shape: Shape) -> Iterator[tuple[Step, Tiles]]:
    """Each legal step, and the tiles after it."""
    for a, b in shape.edges:
        after = list(tiles)
        after[a], after[b] = tiles[b], tiles[a]
        yield (a, b), tuple(after)


class SwapReplay(TileReplay):
    def ways_to(self, move: tuple[Name, Name]) -> list[Step]:
        first, second = move
        shape = self.shape
        try:
            firsts, seconds = self.find(first), self.find(second)
        except IllegalMove as unknown:
            raise IllegalMove(f"it swaps {first} and {second}, but {unknown.reason}") from None
        ways = [(a, b) for a in firsts for b in shape.neighbours[a] if b in seconds]
        if ways:
            return ways
        a, b = firsts[0], seconds[-1]
        if a == b:
            raise IllegalMove(f"{first}, at {shape.describe(a)}, cannot swap with itself", a)
        is_diagonal = shape.direction(a, b) in _DIAGONALS
        fault = "touch only diagonally" if is_diagonal else "are not neighbours"
        places = f"{first} is at {shape.describe(a)}; {second} is at {shape.describe(b)}"
        raise IllegalMove(f"{first} and {second} {fault} ({places})", a, b)

    def name(self, step: Step) -> tuple[Tile, Tile]:
        return self.tiles[step[0]], self.tiles[step[1]]

    def write(self, step: Step, language: str = "en") -> str:
        return write_swap(self.pinned(step[0]), self.pinned(step[1]), language)

    def write_cells(self, step: Step) -> str:
        return ",".join(write_tile(self.pinned(cell)) for cell in step)
