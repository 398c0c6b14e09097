"""IDA* with pattern databases, as a kernel that can pause. `ida_star` is the plain version."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from puzzlelib.fast.jit import SLOWDOWN, Array, index, kernel, padded
from puzzlelib.fast.job import Job, all_cores
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step

from .tables import Tables

PAUSED, FOUND, EXHAUSTED = range(3)
_SLICE = 25_000  # nodes between two glances at the clock, and at what the other cores have found
_WORTH_A_BRANCH = 6_000  # nodes of the search before; the branches are shared between the cores
_MOST_BRANCHES = 48

DEPTH, CELL, SUM_A, SUM_B = range(4)  # a node: where its blank is, and each view's estimate
HEIGHT, GENERATED, EXPANDED = range(3)  # the counters


class Walk(NamedTuple):
    neighbours: Array  # [cell] = its neighbours, last first, and then -1
    tiles: Array  # [cell]
    entry: Array  # [view, group] = its place in the tables
    path: Array  # [depth] = the blank's cell
    stack: Array  # the nodes that wait, and on top of them the one that the tiles stand at
    counters: Array


@kernel
def _advance(walk: Walk, tables: Tables, limit: int, nodes: int) -> int:
    """Go on until about that many more nodes are generated. The first node has depth 1."""
    neighbours, tiles, entry, path, stack, counters = walk
    costs, _, group, stride, digit = tables
    height, generated, expanded, outcome = int(counters[HEIGHT]), 0, 0, PAUSED
    while height and generated < nodes:
        top = index(height - 1)
        depth, blank = stack[top, DEPTH], index(stack[top, CELL])
        sum_a, sum_b = stack[top, SUM_A], stack[top, SUM_B]
        if sum_a == 0:
            outcome = FOUND
            break
        height -= 1
        expanded += 1

        # No branch here depends on a cost, so the waits for memory overlap.
        previous = path[index(depth - 1)]
        for neighbour in neighbours[blank]:
            if neighbour < 0:
                break
            if neighbour == previous:
                continue
            generated += 1
            cell, top = index(neighbour), index(height)
            tile = index(tiles[cell])
            entry_a, entry_b = entry[0, index(group[0, tile])], entry[1, index(group[1, tile])]
            moved_a = entry_a + stride[0, tile] * (digit[0, blank] - digit[0, cell])
            moved_b = entry_b + stride[1, tile] * (digit[1, blank] - digit[1, cell])
            new_a = sum_a - costs[index(entry_a)] + costs[index(moved_a)]
            new_b = sum_b - costs[index(entry_b)] + costs[index(moved_b)]
            stack[top, DEPTH], stack[top, CELL] = depth + 1, neighbour
            stack[top, SUM_A], stack[top, SUM_B] = new_a, new_b
            height += int(depth + max(new_a, new_b) <= limit)
        if height == 0:
            break

        # Take moves back as far as the next node's parent, and then make its move.
        top = index(height - 1)
        is_back = True
        while is_back:
            is_back = depth >= stack[top, DEPTH]
            ahead = path[index(depth - 1)] if is_back else stack[top, CELL]
            depth += -1 if is_back else 1
            path[index(depth)], cell = ahead, index(ahead)
            tile = index(tiles[cell])
            tiles[blank] = tile
            entry[0, index(group[0, tile])] += stride[0, tile] * (digit[0, blank] - digit[0, cell])
            entry[1, index(group[1, tile])] += stride[1, tile] * (digit[1, blank] - digit[1, cell])
            blank = cell
    counters[HEIGHT] = height
    counters[GENERATED] += generated
    counters[EXPANDED] += expanded
    return outcome if height else EXHAUSTED


@kernel
def _begin(walk: Walk, tables: Tables, way: Array, limit: int) -> None:
    """Stand at the end of a way of the blank, with no way back."""
    tiles, node = walk.tiles, walk.stack[0]
    for step in range(1, len(way)):
        tiles[way[step - 1]] = tiles[way[step]]
    walk.path[0] = way[-2] if len(way) > 1 else -1
    walk.path[1] = node[CELL] = way[-1]
    node[DEPTH] = 1
    for view in range(2):
        for cell in range(len(tiles)):
            if cell != way[-1]:
                worth = tables.stride[view, tiles[cell]] * tables.digit[view, cell]
                walk.entry[view, tables.group[view, tiles[cell]]] += worth
        for entry in walk.entry[view]:
            node[SUM_A + view] += tables.costs[entry]
    walk.counters[HEIGHT] = max(node[SUM_A], node[SUM_B]) <= limit


@lru_cache(maxsize=4)
def _last_first(shape: Shape) -> Array:
    """A stack gives neighbours back in the opposite order."""
    return padded([cells[::-1] for cells in shape.neighbours])


class _Branch(NamedTuple):
    outcome: int
    generated: int
    expanded: int
    way: list[int]  # of the blank, if it was FOUND


class ExactSearch:
    """Answers, for one limit after another: is there a plan of at most that length?"""

    def __init__(self, shape: Shape, tiles: Sequence[int], blank: int, tables: Tables) -> None:
        self._shape = shape
        self._tiles = np.array(tiles)
        self._blank = blank
        self._tables = tables
        self._neighbours = _last_first(shape)
        self.nodes = 0  # generated in the latest search
        self.expanded = 0  # in all of them

    def warm_up(self) -> None:
        _advance(self._walk([self._blank], 0), self._tables, 0, 0)

    def within(self, limit: int, job: Job, most_nodes: float) -> tuple[int, list[Step]]:
        """The outcome and, if FOUND, the first plan in the order of the search on any machine."""
        paths = [[self._blank]]
        wanted = min(self.nodes // _WORTH_A_BRANCH, _MOST_BRANCHES)
        while 0 < len(paths) < wanted and len(paths[0]) < min(limit, 12):
            paths = [longer for path in paths for longer in self._extensions(path)]
        first_found = len(paths)

        def explore(number: int) -> _Branch:
            nonlocal first_found
            if number > first_found:
                return _Branch(PAUSED, 0, 0, [])
            moves_left = limit - len(paths[number]) + 1
            walk = self._walk(paths[number], moves_left)
            outcome, rest = PAUSED, []
            while outcome == PAUSED and number < first_found and not job.over:
                allowed = min(_SLICE // SLOWDOWN, most_nodes - walk.counters[GENERATED])
                if allowed <= 0:
                    break
                outcome = _advance(walk, self._tables, moves_left, int(allowed))
            height, generated, expanded = walk.counters.tolist()
            if outcome == FOUND:
                first_found = min(first_found, number)
                rest = walk.path[2 : walk.stack[height - 1, DEPTH] + 1].tolist()
            if len(paths) > 1:
                job.report(f"Trying plans of {limit} moves", number / len(paths))
            return _Branch(outcome, generated, expanded, paths[number] + rest)

        with all_cores(most=len(paths)) as each:
            branches = each(explore, range(len(paths)))
        self.nodes = sum(branch.generated for branch in branches)
        # How far the branches after a find have come depends on their timing.
        for branch in branches:
            self.expanded += branch.expanded
            if branch.outcome == FOUND:
                return FOUND, [(cell, blank) for blank, cell in pairwise(branch.way)]
            if branch.outcome == PAUSED and not job.over:
                break  # out of nodes
        return (EXHAUSTED if all(b.outcome == EXHAUSTED for b in branches) else PAUSED), []

    def _extensions(self, path: list[int]) -> Iterator[list[int]]:
        return ([*path, cell] for cell in self._shape.neighbours[path[-1]] if [cell] != path[-2:-1])

    def _walk(self, way: list[int], limit: int) -> Walk:
        tiles, entry = self._tiles.copy(), self._tables.offset.copy()
        path, counters = np.zeros(limit + 3, np.int64), np.zeros(3, np.int64)
        stack = np.zeros(((limit + 2) * self._neighbours.shape[1], 4), np.int32)
        walk = Walk(self._neighbours, tiles, entry, path, stack, counters)
        _begin(walk, self._tables, np.array(way), limit)
        return walk
