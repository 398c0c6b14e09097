"""Annealing: shake a whole plan, less and less, and keep what falls out shorter.

wiring.py has the moves. This file has the schedule. The work is cut into parts that do not depend
on the number of cores, each with its own random numbers, so every machine finds the same plan.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import inf
from random import Random
from typing import Any, TypeAlias

import numpy as np

from puzzlelib.fast.jit import SLOWDOWN, Array
from puzzlelib.fast.job import Job, all_cores
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step

from . import wiring as moves
from .wiring import BEST_USED, CERTAIN, MOST_MEETINGS, USED, Wiring

_NEAR = 4  # steps: in most sweeps, two tiles are followed only until they are further apart
_THOROUGH_EVERY = 32  # sweeps
_COLD = 0.00005  # the chance of trying a detour, at the end
_VISITS_PER_ROUND = 50_000  # for each chain; about a hundredth of a second
_CHAINS = ((8, 1000), (4, 2500), (2, inf))  # how many, for a plan below so many swaps
_SELECTIONS = 40  # how often the longest chain gives way to a copy of the shortest
_PIECE = 8  # a piece of a long plan has about this many swaps for each cell

Map: TypeAlias = Callable[..., list[Any]]


def anneal(steps: Sequence[Step], shape: Shape, job: Job, seed: int, visits: int | None) -> None:
    """Shorten a plan, by `visits` visits to its swaps in all, or until the job's time is up."""
    with job.preparing("Compiling the annealer, on first use only"):
        moves.sweep(_wire(np.zeros((0, 2)), shape, 0), 0, 0, _THOROUGH_EVERY)
    is_long = len(steps) > max(5000, 1.5 * _PIECE * shape.size)
    with all_cores() as each:
        schedule = _in_pieces if is_long else _side_by_side
        schedule(np.array(steps), shape, _Budget(job, visits), Random(seed), each)


class _Budget:
    def __init__(self, job: Job, visits: int | None) -> None:
        self.job = job
        self.visits = visits
        self.began = job.elapsed
        self.done = 0.0  # the share that is spent

    def spend(self, visits: int) -> None:
        if self.visits is None:
            allowed = max((self.job.seconds or 0) - self.began, 1e-9)
            self.done = (self.job.elapsed - self.began) / allowed
        else:
            self.done += visits * SLOWDOWN / self.visits
        self.job.report("Annealing", min(self.done, 1))

    @property
    def remains(self) -> bool:
        return self.done < 1 and self.job.goes_on


def _side_by_side(steps: Array, shape: Shape, budget: _Budget, random: Random, each: Map) -> None:
    """Anneal several copies of a plan. The larger the plan, the fewer we can afford."""
    count = next(count for count, below in _CHAINS if len(steps) < below)
    chains = [_wire(steps, shape, random.getrandbits(48)) for _ in range(count)]
    visits = min(_VISITS_PER_ROUND, (budget.visits or inf) / 100) / SLOWDOWN
    sweeps = max(1, int(visits / len(steps)))
    selections = 0
    while budget.remains:
        heat = _heat(budget.done, len(steps))
        each(partial(moves.sweep, sweeps=sweeps, heat=heat, thorough_every=_THOROUGH_EVERY), chains)
        budget.spend(sweeps * sum(_length(chain, USED) for chain in chains))
        best = min(chains, key=partial(_length, slot=BEST_USED))
        if _length(best, BEST_USED) < budget.job.length:
            budget.job.offer(_as_steps(_best(best)), "anneal")
        if budget.done * _SELECTIONS >= selections + 1:
            selections += 1
            chains.sort(key=partial(_length, slot=USED))
            for name in ("link", "cell", "time"):
                getattr(chains[-1], name)[:] = getattr(chains[0], name)
            chains[-1].state[USED] = chains[0].state[USED]


def _in_pieces(steps: Array, shape: Shape, budget: _Budget, random: Random, each: Map) -> None:
    """Anneal stretches of one long plan separately. A stretch fits in the processor's cache."""
    job = budget.job
    sweeps = max(4, min(100, 600_000 // len(steps))) if SLOWDOWN == 1 else 1

    def improve(piece: tuple[Array, int]) -> Array:
        if job.over:
            return piece[0]
        chain = _wire(piece[0], shape, piece[1])
        moves.sweep(chain, sweeps, _heat(budget.done, len(steps)), _THOROUGH_EVERY)
        return min(_best(chain), piece[0], key=len)

    while budget.remains:
        # Cut in new places each time, so that no two swaps are kept apart for good.
        size = _PIECE * shape.size
        pieces = np.split(steps, range(1 + random.randrange(size), len(steps), size))
        steps = np.concatenate(each(improve, [(p, random.getrandbits(48)) for p in pieces]))
        job.offer(_as_steps(steps), "anneal")
        budget.spend(sweeps * len(steps))


def _heat(done: float, swaps: int) -> int:
    hot = min(max(swaps / 200_000, 0.003), 0.03)  # longer plans did better from a hotter start
    # No powers: their last digit differs between machines.
    return int(CERTAIN * (_COLD + hot * (1 - done) * (1 - done) * (1 - done)))


def _length(chain: Wiring, slot: int) -> int:
    return int(chain.state[slot]) // 2 - len(chain.touching)


@lru_cache(maxsize=1)
def _tables(shape: Shape) -> tuple[Array, Array, Array]:
    edges = np.array(shape.edges, np.uint32)
    touching = np.zeros((shape.size, shape.size // 8 + 1), np.uint8)
    for a, b in (edges.T, edges.T[::-1]):
        np.bitwise_or.at(touching, (a, b >> 3), (1 << (b & 7)).astype(np.uint8))
    near = touching
    for _ in range(_NEAR - 1):
        nearer, near = near, near.copy()
        for cell, neighbours in enumerate(shape.neighbours):
            near[cell] |= np.bitwise_or.reduce(nearer[list(neighbours)])
    return edges, touching, near


def _wire(steps: Array, shape: Shape, seed: int) -> Wiring:
    ends = 2 * (shape.size + len(steps) + len(steps) // 8 + 16)  # with room for detours
    edges, touching, near = _tables(shape)
    chain = Wiring(
        link=np.zeros((2, ends), np.uint32),
        cell=np.zeros(ends, np.uint32),
        time=np.zeros(ends, np.int64),
        best_cell=np.zeros(ends, np.uint32),
        best_time=np.zeros(ends, np.int64),
        state=np.array([0, seed, ends + 2], np.int64),
        meetings=np.zeros((MOST_MEETINGS, 2), np.uint32),
        edges=edges,
        touching=touching,
        near=near,
    )
    moves.lay(chain, np.ascontiguousarray(steps, np.int64))
    return chain


def _best(chain: Wiring) -> Array:
    swaps = slice(2 * len(chain.touching), chain.state[BEST_USED])
    order = np.argsort(chain.best_time[swaps][::2], kind="stable")
    return chain.best_cell[swaps].reshape(-1, 2)[order]


def _as_steps(swaps: Array) -> list[Step]:
    return list(zip(*swaps.T.tolist()))
