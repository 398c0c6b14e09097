"""Playing on a board: moves name tiles, and steps exchange what is on two cells."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Panel
from puzzlelib.model.board import Board, arranged, exchanged
from puzzlelib.model.errors import PuzzleError, counted, listed, quoted
from puzzlelib.model.moves import Name, Pinned
from puzzlelib.model.replay import IllegalMove, Replay, Shortfall
from puzzlelib.model.rules import Move, Rules
from puzzlelib.model.tiles import Step, Tile

Tiles = tuple[Tile, ...]


class PinnedMove(NamedTuple):
    """A move among equal tiles, which their names alone would not tell from another."""

    words: str
    step: Step

    def __repr__(self) -> str:
        return self.words


def by_move(
    board: Board, steps: Iterable[Step], move_of: Callable[[Tile, Tile], Move]
) -> dict[Move, Step]:
    """Each step under its name, which `move_of` makes from the two tiles."""
    tiles, counts = board.tiles, Counter(board.tiles)
    options = {}
    for a, b in steps:
        if counts[tiles[a]] == counts[tiles[b]] == 1:
            options[move_of(tiles[a], tiles[b])] = a, b
        else:
            options[PinnedMove(f"{Pinned(tiles[a], a)}↔{Pinned(tiles[b], b)}", (a, b))] = a, b
    return options


def after_move(board: Board, options: dict[Move, Step], move: Move) -> Board:
    if move not in list(options):  # a list, since the move may be one that cannot be hashed
        choice = listed(map(quoted, options), last="or") or "no move"
        raise PuzzleError(f"The board allows {choice}, and not {quoted(move)}.")
    return exchanged(board, [options[move]])


class TileReplay(Replay):
    """Moves tiles in place, since a large board is too slow to copy at every step."""

    step_part = int
    gap: Tile | None = None  # what stands for no tile, if anything does: each step must enter it

    def __init__(self, puzzle: Rules, state: Board) -> None:
        super().__init__(puzzle, state)
        self.shape = state.shape
        self.tiles = list(state.tiles)
        self._touching = dict(enumerate(self.shape.neighbours))
        self._counts = Counter(state.tiles)
        self._cell_of: dict[Tile, int] = {}  # of single tiles, once one has been looked for

    @property
    def state(self) -> Board:
        return arranged(self.shape, self.tiles)

    def ways(self, move: Move) -> list[Step]:
        return [move.step] if type(move) is PinnedMove else self.ways_to(move)

    def ways_to(self, move: Move) -> list[Step]:
        raise NotImplementedError

    def find(self, name: Name) -> list[int]:
        """The cells that hold a tile of this name."""
        if isinstance(name, Pinned):
            if self.tiles[name.cell : name.cell + 1] != [name.tile]:
                raise IllegalMove(f"{name.tile} is not on cell {name.cell + 1}")
            return [name.cell]
        if name not in self._counts:
            raise IllegalMove(f"the board has no tile {name}")
        if self._counts[name] == 1:
            if not self._cell_of:
                self._cell_of = {tile: cell for cell, tile in enumerate(self.tiles)}
            return [self._cell_of[name]]
        return [cell for cell, tile in enumerate(self.tiles) if tile == name]

    def make(self, step: Step) -> None:
        self.make_all((step,))

    def make_all(self, steps: Iterable[Step]) -> None:
        tiles, cell_of, touching, gap = self.tiles, self._cell_of, self._touching, self.gap
        made, before = self.steps, len(self.steps)
        try:
            for step in steps:
                a, b = step
                if b not in touching.get(a, ()):
                    raise IllegalMove(f"cells {a + 1} and {b + 1} do not touch")
                first, second = tiles[a], tiles[b]
                if gap is not None and (first == gap or second != gap):
                    raise IllegalMove("it does not slide a tile into the blank", a, b)
                tiles[a], tiles[b] = second, first
                if cell_of:
                    cell_of[first], cell_of[second] = b, a
                made.append(step)
        except IllegalMove as refusal:
            raise refusal.at(len(made) - before + 1) from None
        finally:
            self.cost = len(made)

    def way_back(self, step: Step) -> Step:
        return step[1], step[0]

    def pinned(self, cell: int) -> Name:
        """The tile on a cell, with the cell if another tile equals it."""
        tile = self.tiles[cell]
        return Pinned(tile, cell) if self._counts[tile] > 1 else tile

    def shortfall(self, goal: Board) -> Shortfall:
        cells = tuple(
            cell for cell, tile in enumerate(self.tiles) if tile not in (goal.tiles[cell], self.gap)
        )
        tiles = tuple(self.tiles[cell] for cell in cells)
        how_many = f"{counted(len(tiles), 'tile')} {'is' if len(tiles) == 1 else 'are'}"
        return Shortfall(f"{how_many} out of place: {listed(tiles, most=20)}", tiles, cells)

    def illustrate(self, goal: Board, most: float, marked: Iterable[int] = ()) -> Panel:
        return panel_of(self.state, goal, self.gap is not None, tuple(marked), most=most)
