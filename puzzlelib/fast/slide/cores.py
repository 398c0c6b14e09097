"""Solving a block by 3-cycles: find one, then make any other by setting its tiles up first."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import lcm
from typing import Any, TypeAlias, TypeVar

import numpy as np

from puzzlelib.model.errors import PuzzleError
from puzzlelib.runtime.runner import checkpoint
from puzzlelib.slide.rules import walks_from
from puzzlelib.slide.wilson.blocks import Block, walked
from puzzlelib.theory.parity import cycles, sign

MAX_CORE = 72  # the table of set-ups has an entry for every four cells

Path: TypeAlias = list[int]
T = TypeVar("T")


def without_backtracks(path: Sequence[T], key: Callable[[T], Any] = lambda cell: cell) -> list[T]:
    kept: list[T] = []
    for visit in path:
        if len(kept) > 1 and key(kept[-2]) == key(visit):
            kept.pop()
        else:
            kept.append(visit)
    return kept


def _join(*paths: Path) -> Path:
    return without_backtracks([paths[0][0], *(cell for path in paths for cell in path[1:])])


def solve_core(block: Block, homes: dict[int, int]) -> Path:
    """A round trip of the blank that takes the tile on each cell to `homes[cell]`."""
    paths = [[block.root]]
    if sign([homes[cell] for cell in sorted(homes)]) < 0:
        paths.append(min((loop for loop in block.loops() if len(loop) % 2 == 0), key=len))
        homes = walked(homes, paths[-1])
    setups = None
    while wrong := [cell for cell in homes if homes[cell] != cell]:
        checkpoint()
        setups = setups or _Setups(block)
        # Send one tile home, and the tile that it displaces too if that has somewhere else to go.
        triples = [(a, homes[a], homes[homes[a]]) for a in wrong if homes[homes[a]] != a]
        triples = triples or [
            (a, homes[a], c) for a in wrong for c in wrong if c not in (a, homes[a])
        ]
        paths.append(setups.three_cycle(min(triples, key=setups.length)))
        homes = walked(homes, paths[-1])
    return _join(*paths)


def _some_three_cycle(block: Block) -> tuple[Path, tuple[int, ...]]:
    """A short round trip that cycles just three tiles, and their cells.

    Two loops that overlap nearly commute, so their commutator moves only a few tiles. Combining
    that with a shifted copy of itself, and repeating the result, leaves three.
    """
    cells = sorted(block.graph)
    loops = sorted(block.loops(), key=len)[:6]
    loops += [loop[::-1] for loop in loops]
    small = [_join(a, b, a[::-1], b[::-1]) for a, b in combinations(loops, 2)]
    small = sorted((path for path in small if len(path) > 1), key=len)[:2]
    words = [[block.root]]
    best = None
    for number, word in enumerate(words):  # the list grows as we go
        checkpoint()
        if best and number > 40:
            return best
        longer = [_join(word, loop) for loop in loops]
        words += [path for path in longer if path not in words]
        candidates = [word]
        for c in small:
            shifted = _join(word, c, word[::-1])
            candidates += [
                _join(c, word),
                _join(c, shifted),
                _join(c, shifted, c[::-1], shifted[::-1]),
            ]
        for path in candidates:
            after = walked({cell: cell for cell in cells}, path)
            lengths = [len(cycle) for cycle in cycles([after[cell] for cell in cells])]
            if [length for length in lengths if length % 3 == 0] == [3]:
                repeats = lcm(*(length for length in lengths if length != 3))
                if repeats <= 60 and (not best or repeats * len(path) < len(best[0])):
                    whole = _join(*[path] * repeats)
                    after = walked({cell: cell for cell in cells}, whole)
                    c = next(cell for cell in cells if after[cell] != cell)
                    best = whole, (after[after[c]], after[c], c)
    raise AssertionError


class _Setups:
    """For any three tiles, the shortest way to the cells of the known 3-cycle, by breadth first."""

    def __init__(self, block: Block) -> None:
        if len(block.graph) > MAX_CORE:
            raise PuzzleError(
                f"The board is solvable, but its shortest cycles span {len(block.graph)} cells. "
                f"We can build a plan only up to {MAX_CORE}."
            )
        self._block = block
        self._number = number = {cell: index for index, cell in enumerate(sorted(block.graph))}
        self._cycle, (a, b, c) = _some_three_cycle(block)
        degree = max(len(block.graph[cell]) for cell in number)
        around = np.array(
            [([number[o] for o in block.graph[cell]] * degree)[:degree] for cell in number]
        )
        self._distance = distance = np.full((len(number),) * 4, -1, np.int16)
        # Either way round will do, since the cycle can be walked backwards.
        self._forwards = {(a, b, c), (b, c, a), (c, a, b)}
        ends = [(block.root, *cells[::way]) for cells in sorted(self._forwards) for way in (1, -1)]
        layer = np.array([[number[cell] for cell in end] for end in ends]).T
        distance[tuple(layer)] = 0
        steps = 0
        while layer.size:
            checkpoint()
            steps += 1
            found = []
            for ahead in around[layer[0]].T:
                after = np.vstack([ahead, np.where(layer[1:] == ahead, layer[0], layer[1:])])
                index = np.ravel_multi_index(tuple(after), distance.shape)
                index = np.sort(index[distance.flat[index] < 0])
                index = index[np.diff(index, prepend=-1) > 0]
                distance.flat[index] = steps
                found.append(index)
            layer = np.array(np.unravel_index(np.concatenate(found), distance.shape))

    def _at(self, state: Sequence[int]) -> int:
        return int(self._distance[tuple(self._number[cell] for cell in state)])

    def length(self, triple: Sequence[int]) -> int:
        return self._at((self._block.root, *triple))

    def three_cycle(self, triple: Sequence[int]) -> Path:
        """The round trip that moves the tile on each of three cells to the next of them."""
        state = (self._block.root, *triple)
        setup = [self._block.root]
        while self._at(state):
            walks = walks_from(state, self._block.graph)
            ahead, state = min(walks, key=lambda walk: self._at(walk[1]))
            setup.append(ahead)
        cycle = self._cycle if state[1:] in self._forwards else self._cycle[::-1]
        return _join(setup, cycle, setup[::-1])
