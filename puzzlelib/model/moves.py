"""What moves are made of: the names of tiles, directions, and a list that was read from text."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .errors import PuzzleError, listed, quoted
from .limits import MAX_MOVES, check_move_count
from .tiles import Tile

Direction: TypeAlias = tuple[int, int]  # in rows and columns
Move = TypeVar("Move")

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
NAMES = {
    "en": {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"},
    "pl": {UP: "w górę", DOWN: "w dół", LEFT: "w lewo", RIGHT: "w prawo"},
}


class Pinned(NamedTuple):
    """One of several equal tiles, told apart by its cell. `R@5` is the R on the fifth cell."""

    tile: Tile
    cell: int

    def __str__(self) -> str:
        return f"{self.tile}@{self.cell + 1}"


Name: TypeAlias = Tile | Pinned


class Moves(list[Move]):
    """The moves that were read. `set_aside` has the number and text of each line passed over."""

    def __init__(self, moves: Iterable[Move] = ()) -> None:
        super().__init__(moves)
        self.set_aside: list[tuple[int, str]] = []


def passed_over(set_aside: Iterable[tuple[int, str]]) -> str:
    """A sentence that says what was set aside, or "" if nothing was."""
    lines = [f"{quoted(text)} (line {number})" for number, text in set_aside]
    return f"Passed over: {listed(lines, most=3)}." if lines else ""


def listed_moves(moves: Any) -> list[Any]:
    if hasattr(moves, "tolist"):
        moves = moves.tolist()
    if not isinstance(moves, Iterable) or isinstance(moves, bytes | dict | set):
        raise PuzzleError(f"Moves are a list or a text, not {quoted(moves)}.")
    found = list(islice(moves, MAX_MOVES + 1))
    check_move_count(len(found))
    return found
