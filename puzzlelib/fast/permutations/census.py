"""The census of a permutation puzzle, with a byte or two for each position.

A stabiliser chain numbers the positions: each is a product AB, where A comes from its first links
and B from the subgroup of the rest. A move s turns A into sA = A'h, and so AB into A'(hB). Two
small tables therefore make any move, and no position need be written out.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from puzzlelib.model.errors import GaveUp
from puzzlelib.runtime import runner
from puzzlelib.search.census import Census
from puzzlelib.search.space import space_of
from puzzlelib.theory.chain import Link, chain_of

_MOST_POSITIONS = 50_000_000
_SUBGROUP = 1000  # the most members, for a multiplication table that is quick to make
_BATCH = 1 << 16


def census(knows: Any, start: Any, goal: Any) -> Census:
    """`knows` is the puzzle's expert."""
    group, tiles = knows.group(goal), knows.tiles(goal)
    try:
        group.chain = chain_of(group.generators, range(1, len(tiles) + 1), _MOST_POSITIONS)
    except OverflowError:
        raise GaveUp(
            f"There are too many states to map. The limit is {_MOST_POSITIONS:,}."
        ) from None
    space_of(knows.puzzle, start, goal).proves_solvable()
    moves = list(knows.permutations(goal).values())
    distances = runner.run(lambda: Distances(group.chain, moves), "Mapping every position")

    def states_in(layer: Any) -> Iterator[Any]:
        for first in range(0, len(layer), _BATCH):
            for row in distances.rows(layer[first : first + _BATCH]).tolist():
                yield knows.state_like(goal, [tiles[home] for home in row])

    def distance_of(given: Any) -> int | None:
        position = knows.position(*knows.puzzle.prepare(given, goal))
        return distances.of([home - 1 for home in position]) if position in group else None

    return Census(goal, dict(enumerate(distances.layers)), distance_of, "state", states_in)


class Numbering:
    """The members of some links, as rows counted from 0."""

    def __init__(self, links: Sequence[Link], size: int) -> None:
        self._links = []
        self.rows = np.arange(size, dtype=np.uint8)[None]
        for home, fetch, _ in links:
            choices = np.array(
                [[p(place + 1) - 1 for place in range(size)] for p in fetch.values()]
            )
            digits = np.zeros(size, np.intp)
            digits[choices[:, home - 1]] = range(len(choices))
            self._links.append((home - 1, digits, np.argsort(choices).astype(np.uint8)))
            self.rows = self.rows[:, choices].reshape(-1, size)

    def split(self, rows: Any) -> tuple[Any, Any]:
        """Sift: for each row, the number of A, and the B that is left."""
        numbers = np.zeros(len(rows), np.intp)
        for home, digits, undone in self._links:
            digit = digits[rows[:, home]]
            numbers = numbers * len(undone) + digit
            rows = undone.take(digit[:, None] * rows.shape[1] + rows)
        return numbers, rows


class Distances:
    def __init__(self, chain: Sequence[Link], moves: Sequence[Sequence[int]]) -> None:
        sizes, size = [len(link.fetch) for link in chain], len(moves[0])
        cut = next(cut for cut in range(len(chain) + 1) if math.prod(sizes[cut:]) <= _SUBGROUP)
        self._first, self._rest = Numbering(chain[:cut], size), Numbering(chain[cut:], size)
        self._order = len(self._rest.rows)
        steps = [self._first.split(np.array(move, np.uint8)[self._first.rows]) for move in moves]
        kinds, which = np.unique([self._rest.split(h)[0] for _, h in steps], return_inverse=True)
        products = np.concatenate(
            [self._rest.split(self._rest.rows[h][self._rest.rows])[0] for h in kinds]
        )
        onward = [
            (a * self._order, h * self._order)
            for (a, _), h in zip(steps, which.reshape(len(moves), -1))
        ]

        # The chain's first choice is always the identity, so the goal is number 0.
        self._distances = np.full(math.prod(sizes), -1, np.int16)
        self.layers: list[Any] = []
        layer, done = np.zeros(1, np.intp), 0
        while len(layer):
            self._distances[layer] = len(self.layers)
            self.layers.append(layer.astype(np.int32))
            is_reached = np.zeros(len(self._distances), bool)
            for first in range(0, len(layer), _BATCH):
                runner.report("Mapping every position", (done + first) / len(self._distances))
                a, b = np.divmod(layer[first : first + _BATCH], self._order)
                for firsts, turns in onward:
                    is_reached[firsts.take(a) + products.take(turns.take(a) + b)] = True
            done += len(layer)
            layer = np.flatnonzero(is_reached & (self._distances < 0))

    def of(self, row: Sequence[int]) -> int:
        """The distance of a member of the group."""
        a, left = self._first.split(np.array([row], np.uint8))
        return int(self._distances[a * self._order + self._rest.split(left)[0]][0])

    def rows(self, numbers: Any) -> Any:
        a, b = np.divmod(numbers, self._order)
        return np.take_along_axis(self._first.rows[a], self._rest.rows[b], axis=1)
