"""The tuned search for the fewest swaps. It deepens as exact.py does, but chooses other things.

It picks a tile and decides which way that tile goes *next*, however long it must wait to. When two
tiles aim at each other, they swap. So each plan is met once, whatever the order of its swaps, and
we may always pick the tile with the fewest options, which runs into trouble soonest.

A plan of a given length has so much to spare on each of the scales of tolls.py. A step that is on
no cheapest way home uses some of that up. So does overtaking: if a tile's only shortest way
runs over the whole of another's, one of the two must make a detour.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from puzzlelib.fast.jit import SLOWDOWN, Array, inlined, kernel, padded
from puzzlelib.fast.job import Job, all_cores
from puzzlelib.model.board import Board, has_twins
from puzzlelib.model.tiles import Step

from .tolls import cheapest_ways, step_costs

PAUSED, FOUND, EXHAUSTED = range(3)
NONE, STUCK = -1, -2
_MOST_CELLS_WITH_OVERTAKING = 100  # looking for it may take the cube of this
_SLICE = 20_000_000  # cells × scales looked at between two glances at the clock

# The columns of `Search.stack`.
CELL, NEXT_WAY, SWAPPED = range(3)


class Search(NamedTuple):
    neighbours: Array  # [cell, way]
    costs: Array  # [cell, way, scale]
    away: Array  # [tile, cell, scale]
    only_step: Array  # [tile, cell] = the next cell on every shortest way home, or NONE
    detour: int  # the least that any other step wastes
    paired: Array  # [cell] = whether its tile must overtake, or be overtaken
    tiles: Array  # [cell] = the tile on it
    aim: Array  # [cell] = where that tile goes next, or NONE
    aimed_at: Array  # [cell] = by how many tiles
    crossed: Array  # [tile, tile] = whether they have swapped
    dead_ends: Array  # [cell] = how many were met there
    spare: Array  # [depth, scale]
    stack: Array  # [depth]
    depth: Array


@inlined
def _waste(search: Search, cell: int, way: int, scale: int) -> int:
    tile, to = search.tiles[cell], search.neighbours[cell, way]
    closer = search.away[tile, cell, scale] - search.away[tile, to, scale]
    return int(search.costs[cell, way, scale] - closer)


@inlined
def _may_go(search: Search, depth: int, cell: int, way: int) -> bool:
    if _waste(search, cell, way, 0) > search.spare[depth, 0]:
        return False
    to = ahead = search.neighbours[cell, way]
    if search.aim[to] == cell:
        # If two tiles swap twice, leaving out both swaps gives a shorter plan.
        if search.crossed[search.tiles[cell], search.tiles[to]]:
            return False
    else:
        while search.aim[ahead] != NONE:
            ahead = search.aim[ahead]
        if ahead == cell:  # a ring of tiles, each waiting for the next
            return False
    too_dear = False
    for scale in range(search.spare.shape[1]):
        too_dear |= _waste(search, cell, way, scale) > search.spare[depth, scale]
    return not too_dear


@inlined
def _next_cell(search: Search, cell: int) -> int:
    aim = search.aim[cell]
    return int(search.only_step[search.tiles[cell], cell] if aim == NONE else aim)


@inlined
def _blocks(search: Search, cell: int, follower: int) -> bool:
    """Whether the tile on this cell stays on the follower's only way, and comes to rest there."""
    tile, to = search.tiles[cell], _next_cell(search, cell)
    while to != NONE and to == search.only_step[follower, cell]:
        cell, to = to, search.only_step[tile, to]
    return bool(to == NONE and search.away[tile, cell, 0] == 0)


@inlined
def _overtakings(search: Search) -> int:
    """Count pairs, with no tile in two, in which one blocks the other. Each needs a detour."""
    pairs = 0
    search.paired[:] = False
    for cell in range(len(search.only_step)):
        tile, ahead = search.tiles[cell], _next_cell(search, cell)
        while ahead != NONE and not search.paired[cell]:
            if ahead != cell and not search.paired[ahead] and _blocks(search, ahead, tile):
                search.paired[cell] = search.paired[ahead] = True
                pairs += 1
            ahead = search.only_step[tile, ahead]
    return pairs


@inlined
def _most_constrained(search: Search, depth: int) -> int:
    """Of the tiles that must move and have no aim, the one with fewest options and most trouble."""
    unclaimed = search.spare[depth, 0] - search.detour * _overtakings(search)
    if unclaimed < 0:
        if depth > 0:
            search.dead_ends[search.stack[depth - 1, CELL]] += 1
        return STUCK
    best, best_score = NONE, inf
    for cell in range(len(search.tiles)):
        at_rest = search.away[search.tiles[cell], cell, 0] == 0 and search.aimed_at[cell] == 0
        if at_rest or search.aim[cell] != NONE:
            continue
        way, options, freedom = 0, 0, 0
        while search.neighbours[cell, way] != NONE:
            waste = _waste(search, cell, way, 0)
            if (waste <= unclaimed or search.paired[cell]) and _may_go(search, depth, cell, way):
                options += 1
                freedom += 1 if waste else 4
            way += 1
        if options == 0:
            search.dead_ends[cell] += 1
            return STUCK
        score = (options > 1) * freedom / (1 + search.dead_ends[cell]) / (1 + search.aimed_at[cell])
        if score < best_score:
            best, best_score = cell, score
    return best


@inlined
def _toggle(search: Search, cell: int, to: int, swap: bool, undo: bool) -> None:
    """Aim a tile, or swap it with one that aims back; or take that back."""
    if swap:
        x, y = search.tiles[cell], search.tiles[to]
        search.tiles[cell], search.tiles[to] = y, x
        search.crossed[x, y] = search.crossed[y, x] = not undo
        cell, to, undo = to, cell, not undo  # the other tile's aim is spent
    search.aim[cell] = NONE if undo else to
    search.aimed_at[to] += -1 if undo else 1


@kernel
def _advance(search: Search, nodes: int) -> int:
    stack, spare, depth, outcome = search.stack, search.spare, int(search.depth[0]), PAUSED
    while outcome == PAUSED and nodes > 0:
        if stack[depth, NEXT_WAY] == 0:
            stack[depth, CELL] = _most_constrained(search, depth)
            nodes -= 1
        cell, way = stack[depth, CELL], stack[depth, NEXT_WAY]
        if cell == NONE:
            outcome = FOUND
        elif cell != STUCK and search.neighbours[cell, way] != NONE:
            to = search.neighbours[cell, way]
            stack[depth, NEXT_WAY] += 1
            if _may_go(search, depth, cell, way):
                for scale in range(spare.shape[1]):
                    spare[depth + 1, scale] = spare[depth, scale] - _waste(search, cell, way, scale)
                stack[depth, SWAPPED] = search.aim[to] == cell
                _toggle(search, cell, to, search.aim[to] == cell, False)
                depth += 1
                stack[depth, NEXT_WAY] = 0
        elif depth == 0:
            outcome = EXHAUSTED
        else:
            depth -= 1
            cell, way = stack[depth, CELL], stack[depth, NEXT_WAY] - 1
            _toggle(search, cell, search.neighbours[cell, way], stack[depth, SWAPPED] == 1, True)
    search.depth[0] = depth
    return outcome


def _only_steps(away: Array, neighbours: Array) -> tuple[Array, int]:
    """`Search.only_step` and `Search.detour`. On a large board the table is left empty."""
    if len(away) > _MOST_CELLS_WITH_OVERTAKING:
        return np.zeros((0, 0), np.int64), 1
    is_way = neighbours != NONE
    waste = 1 + away[:, neighbours] - away[:, :, None]  # [tile, cell, way]
    closer = is_way & (waste == 0)
    only_step = np.where(closer.sum(axis=2) == 1, (closer * neighbours).sum(axis=2), NONE)
    # An odd ring, or equal tiles, may allow a step that leads neither closer nor further.
    return np.ascontiguousarray(only_step, np.int64), 1 if (is_way & (waste == 1)).any() else 2


class _Direction:
    """The search from one end of the plan. One end is often many times easier than the other."""

    def __init__(self, start: Board, goal: Board) -> None:
        self.neighbours = padded(start.shape.neighbours)
        self.costs = step_costs(start.shape, self.neighbours)
        self.away = cheapest_ways(start, goal, self.neighbours, self.costs)
        self.dead_ends = np.zeros(start.shape.size, np.int64)
        self.only_step, self.detour = _only_steps(self.away[:, :, 0], self.neighbours)

    def within(self, limit: int) -> Search:
        cells, _, scales = self.away.shape
        search = Search(
            self.neighbours,
            self.costs,
            self.away,
            self.only_step,
            self.detour,
            paired=np.zeros(cells, np.bool_),
            tiles=np.arange(cells),
            aim=np.full(cells, NONE),
            aimed_at=np.zeros(cells, np.int64),
            crossed=np.zeros((cells, cells), np.bool_),
            dead_ends=self.dead_ends,
            spare=np.zeros((2 * limit + 1, scales), np.int32),
            stack=np.zeros((2 * limit + 1, 3), np.int64),
            depth=np.zeros(1, np.int64),
        )
        search.spare[0] = 2 * limit - np.trace(self.away, dtype=np.int64)
        return search


def _swaps(search: Search) -> list[Step]:
    made = search.stack[: search.depth[0]].tolist()
    return [(cell, int(search.neighbours[cell, way - 1])) for cell, way, swap in made if swap]


def deepen(start: Board, goal: Board, job: Job, work: float) -> None:
    """Raise the job's bound until it meets the best plan, or the work or the time runs out."""
    directions = [_Direction(start, goal), _Direction(goal, start)]
    searches = [direction.within(job.lower_bound) for direction in directions]
    with job.preparing("Compiling the exact search, on first use only"):
        _advance(searches[0], 0)
    nodes = max(1, _SLICE // SLOWDOWN // (start.shape.size * (8 + searches[0].spare.shape[1])))
    with all_cores(most=2) as each:
        while job.goes_on and work > 0:
            job.report("Searching for a proof")
            outcomes = each(lambda search: _advance(search, nodes), searches)
            work -= _SLICE
            if outcomes[0] == FOUND:
                job.offer(_swaps(searches[0]), "optimal")
            elif outcomes[1] == FOUND:
                job.offer(_swaps(searches[1])[::-1], "optimal")
            elif EXHAUSTED in outcomes:
                job.prove(job.lower_bound + (1 if has_twins(start) else 2))
                searches = [direction.within(job.lower_bound) for direction in directions]
