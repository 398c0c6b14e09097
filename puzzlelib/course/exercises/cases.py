"""Boards, rows and functions to try a learner's function on, the smallest first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from random import Random
from typing import Any, TypeAlias

from puzzlelib import Board, slide, swap

Cell: TypeAlias = tuple[int, int]  # a row and a column
Row: TypeAlias = tuple[int, ...]
Rows: TypeAlias = Sequence[Sequence[Any]]

# Every width and height to 7, and a few beyond: a rule can be right on small boards by luck.
_SIDES = range(2, 8)
_SIZES = [*product(_SIDES, _SIDES), (2, 8), (8, 2), (3, 9), (2, 10), (2, 11), (3, 12)]
_SIZES_SMALLEST_FIRST = sorted([*_SIZES, (10, 10)], key=lambda size: size[0] * size[1])


@dataclass(frozen=True, repr=False)
class Described:
    """A function to hand to an answer, which a failing case shows in these words."""

    words: str
    function: Callable[..., Any]
    takes: tuple[str, ...] = ("state",)

    def __call__(self, *arguments: Any) -> Any:
        if len(arguments) != len(self.takes):
            raise TypeError(f"the function that you were given takes ({', '.join(self.takes)})")
        return self.function(*arguments)

    def __repr__(self) -> str:
        return self.words


def rows(complete: int = 5, longest: int = 100) -> Iterator[list[int]]:
    """Every arrangement of 1 to n, up to `complete` tiles, and then some longer ones."""
    for length in range(1, complete + 1):
        yield from map(list, permutations(range(1, length + 1)))
    random = Random(0)
    for length in (*range(complete + 1, 21), 40, 100):
        if length <= longest:
            yield from (random.sample(range(1, length + 1), length) for _ in range(3))


def spread(row: list[int]) -> list[int]:
    """A row with the same pattern, but with gaps, and with numbers of one digit and of two."""
    return [3 * tile + 4 for tile in row]


def grids(each: int = 8) -> Iterator[Board]:
    """Every swap grid of up to four cells, then some of each larger size, square and not."""
    for size in ((1, 2), (2, 1), (1, 3), (3, 1), (2, 2)):
        yield from swap.census(size)
    for size in ((1, 5), (5, 1), *_SIZES_SMALLEST_FIRST[1:]):
        yield from (swap.shuffle(size, seed) for seed in range(each))


def sliding_boards(each: int = 8) -> Iterator[Board]:
    """Solvable boards: every 2×2 and 2×3 one, the nearest to solved first, then larger ones."""
    for size in ((2, 2), (2, 3)):
        yield from slide.census(size)
    for size in _SIZES_SMALLEST_FIRST[2:]:
        yield from (slide.shuffle(size, seed) for seed in range(each))
