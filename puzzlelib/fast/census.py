"""The census of a board, tuned: each board is one number, and numpy moves a whole layer at once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import factorial, prod
from typing import Any

import numpy as np

from puzzlelib.model.board import Board, BoardLike, arranged
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.tiles import BLANK, Step, Tile
from puzzlelib.search.census import Census

MAX_BOARDS = 4_000_000
_MAX_CELLS = 16  # a board is packed into one 64-bit number, four bits to a cell


def of_swaps(goal: Board) -> Census:
    check_census_size(goal, arrangements(goal))
    return _census(goal, [[edge] for edge in goal.shape.edges])


def of_slides(goal: Board, by_pushes: bool = False) -> Census:
    shape = goal.shape
    reaches_half = shape.is_rectangle and not shape.is_line
    check_census_size(goal, arrangements(goal) // 2 if reaches_half else 1)
    moves: list[list[Step]] = [[(a, b)] for b in range(shape.size) for a in shape.neighbours[b]]
    if by_pushes:
        for move in moves:  # the list grows as we go: each push may go one tile further
            last = move[-1][0]
            way = shape.direction(*move[-1])
            further = (a for a in shape.neighbours[last] if way and shape.direction(a, last) == way)
            moves += [[*move, (a, last)] for a in further]
    return _census(goal, moves, into=BLANK)


def _census(goal: Board, moves: Sequence[Sequence[Step]], into: Tile | None = None) -> Census:
    """Each move is some steps, and can be undone. With `into`, they push others into that tile."""
    packing = _Packing(goal)
    layers = packing.layers
    while len(layers[-1]):
        ahead = [packing.after(layers[-1], move, into) for move in moves]
        found = _without_repeats(np.concatenate([layers[-1], *ahead]))
        # Every move can be undone, so a neighbour that is not new is in one of the last two layers.
        for known in layers[-2:]:
            found = found[~_are_in(found, known)]
        layers.append(found)
        check_census_size(goal, sum(map(len, layers)))
    layers.pop()
    return Census(goal, dict(enumerate(layers)), packing.distance_of, "board", packing.unpack)


def _without_repeats(boards: Any) -> Any:
    """As np.unique, which is several times slower."""
    boards = np.sort(boards)
    differs_from_last = np.concatenate([[True], boards[1:] != boards[:-1]])
    return boards[differs_from_last]


def _are_in(boards: Any, layer: Any) -> Any:
    places = layer.searchsorted(boards) % len(layer)
    return layer[places] == boards


class _Packing:
    def __init__(self, goal: Board) -> None:
        self._shape = goal.shape
        self._codes = {tile: code for code, tile in enumerate(dict.fromkeys(goal.tiles))}
        self.layers = [np.array([self._pack(goal)], np.uint64)]  # each sorted

    def _pack(self, board: Board) -> int:
        return sum(self._codes[tile] << 4 * cell for cell, tile in enumerate(board.tiles))

    def unpack(self, boards: Any) -> Iterator[Board]:
        shifts = 4 * np.arange(self._shape.size, dtype=np.uint64)
        codes = (boards[:, None] >> shifts) & 15
        tiles = np.array(list(self._codes), object)[codes]
        return (arranged(self._shape, row) for row in tiles.tolist())

    def after(self, boards: Any, move: Sequence[Step], into: Tile | None) -> Any:
        if into is not None:
            blank = self._codes[into]
            boards = boards[(boards >> 4 * move[0][1]) & 15 == blank]
            for _, between in move[1:]:  # a push cannot cross a second blank
                boards = boards[(boards >> 4 * between) & 15 != blank]
        for a, b in move:
            difference = ((boards >> 4 * a) ^ (boards >> 4 * b)) & 15
            boards = boards ^ (difference << 4 * a) ^ (difference << 4 * b)
        return boards

    def distance_of(self, given: BoardLike) -> int | None:
        board = Board(given)
        if board.shape == self._shape and set(board.tiles) == set(self._codes):
            packed = np.uint64(self._pack(board))
            for distance, layer in enumerate(self.layers):
                if _are_in(packed, layer):
                    return distance
        return None


def arrangements(board: Board) -> int:
    return factorial(board.shape.size) // prod(map(factorial, Counter(board.tiles).values()))


def check_census_size(goal: Board, boards: int) -> None:
    if boards > MAX_BOARDS or goal.shape.size > _MAX_CELLS:
        raise PuzzleError(
            f"The {goal.shape} board is too large for a census: "
            f"the limit is {MAX_BOARDS:,} boards, of up to {_MAX_CELLS} cells."
        )
