"""Boards and rows to try a learner's function on, the smallest first, and one flood fill."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations, product
from random import Random
from typing import Any, TypeAlias

from puzzlelib import slide, swap
from puzzlelib.model.board import Board
from puzzlelib.search.algorithms import breadth_first

Cell: TypeAlias = tuple[int, int]  # a row and a column
Row: TypeAlias = tuple[int, ...]
Rows: TypeAlias = Sequence[Sequence[Any]]

# Every width and height to 7, and a few beyond: a rule can be right on small boards by luck.
_SIDES = range(2, 8)
_SIZES = [*product(_SIDES, _SIDES), (2, 8), (8, 2), (3, 9), (2, 10), (2, 11), (3, 12)]
_SIZES_SMALLEST_FIRST = sorted([*_SIZES, (10, 10)], key=lambda size: size[0] * size[1])


def distances(start: Any, ahead: Callable[[Any], Iterable[Any]]) -> dict[Any, int]:
    """Every state that `start` reaches, nearest first, with its fewest moves."""
    nodes = breadth_first(start, lambda state: enumerate(ahead(state)))
    return {node.state: int(node.g) for node in nodes}


def rows(longest: int = 5) -> Iterator[list[int]]:
    """Every arrangement of 1 to n, for each n."""
    for length in range(1, longest + 1):
        yield from map(list, permutations(range(1, length + 1)))


def long_rows() -> Iterator[list[int]]:
    """Some arrangements of 1 to n, for rows too long to try them all."""
    random = Random(0)
    for length in (*range(7, 21), 40, 100):
        for _ in range(3):
            yield random.sample(range(1, length + 1), length)


def spread(row: list[int]) -> list[int]:
    """A row with the same pattern, but with gaps, and with numbers of one digit and of two."""
    return [3 * tile + 4 for tile in row]


def grids(each: int = 12) -> Iterator[Board]:
    """Every swap grid of up to four cells, then some of each larger size, square and not."""
    for size in ((1, 2), (2, 1), (1, 3), (3, 1), (2, 2)):
        yield from swap.census(size)
    for size in ((1, 5), (5, 1), *_SIZES_SMALLEST_FIRST[1:]):
        yield from (swap.shuffle(size, seed) for seed in _seeds(size, each))


def sliding_boards(each: int = 12) -> Iterator[Board]:
    """Solvable boards: every 2×2 and 2×3 one, the nearest to solved first, then larger ones."""
    for size in ((2, 2), (2, 3)):
        yield from slide.census(size)
    for size in _SIZES_SMALLEST_FIRST[2:]:
        yield from (slide.shuffle(size, seed) for seed in _seeds(size, each))


def _seeds(size: tuple[int, int], each: int) -> range:
    """Large boards are slow, so they get half as many."""
    return range(each if size[0] * size[1] <= 25 else each // 2)
