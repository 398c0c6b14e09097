"""A quick greedy plan for the annealer to start from. It copes with the largest boards."""

from collections.abc import Callable, Sequence
from itertools import count
from math import ceil
from typing import Any

import numpy as np

from puzzlelib.fast.jit import Array
from puzzlelib.fast.job import Job
from puzzlelib.model.limits import check_move_count
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step
from puzzlelib.runtime.runner import checkpoint
from puzzlelib.swap.simple import completed

_ROUNDS = 1000  # in which the bar comes down to nothing
_FEW_CELLS = 400  # up to here, annealing leaves no trace of the draft, and needs no bar


def first_draft(homes: Sequence[int], shape: Shape, job: Job) -> list[Step]:
    """Make the swaps that lower the sum of squared distances by more than a falling bar.

    With no bar, tiles are shoved aside for small gains, and plans come out a fifth longer.
    """
    now = np.array(homes)
    cost = _squared_distances(shape)
    layers = [np.array(layer).T for layer in _separate_edges(shape)]

    def gains(a: Array, b: Array) -> Any:
        return cost(a, now[a]) + cost(b, now[b]) - cost(a, now[b]) - cost(b, now[a])

    steps: list[Step] = []
    highest = gains(*np.array(shape.edges).T).max() if shape.size > _FEW_CELLS else 0
    bar = float(highest)
    while not job.over:
        before = len(steps)
        for a, b in layers:
            helps = gains(a, b) > max(bar, 0)
            a, b = a[helps], b[helps]
            now[a], now[b] = now[b], now[a]
            steps += zip(a.tolist(), b.tolist())
        check_move_count(len(steps))
        if len(steps) == before and bar <= 0:
            break
        bar = bar - highest / _ROUNDS if len(steps) > before else ceil(bar) - 1
    return completed(steps, now.tolist(), shape)


def _squared_distances(shape: Shape) -> Callable[[Any, Any], Any]:
    if shape.is_rectangle:
        y, x = np.array(shape.places).T
        return lambda cells, homes: (y[cells] - y[homes]) ** 2 + (x[cells] - x[homes]) ** 2
    cells = range(shape.size)
    table = np.empty((shape.size, shape.size), np.int32)
    for b in cells:
        checkpoint()
        table[b] = [shape.distance(a, b) for a in cells]
    table **= 2
    return lambda cells, homes: table[cells, homes]


def _separate_edges(shape: Shape) -> list[list[Step]]:
    """The edges in layers, such that the edges of one layer share no cell."""
    layers: dict[int, list[Step]] = {}
    used: list[set[int]] = [set() for _ in range(shape.size)]
    for a, b in shape.edges:
        if shape.places:
            row, column = shape.places[a]
            colour = 2 * (column % 2) if shape.places[b][0] == row else 2 * (row % 2) + 1
        else:
            colour = next(c for c in count() if c not in used[a] and c not in used[b])
        used[a].add(colour)
        used[b].add(colour)
        layers.setdefault(colour, []).append((a, b))
    return [layers[colour] for colour in sorted(layers)]
