"""Many lower bounds at once, from tolls that cancel out.

A swap takes one tile each way along an edge. Let a step cost 1, and add a toll that is paid one way
and refunded the other. Every swap still costs 2, so a plan has at least half as many swaps as the
tiles' cheapest ways home cost together. With no tolls, that is half the total Manhattan distance.

On a grid we make two more scales for each point where four cells meet: going once round it earns 2
clockwise in one, and anticlockwise in the other. They see what distance cannot: four tiles that
must each move one step round a square need 3 swaps, not 2.
"""

from itertools import product

import numpy as np

from puzzlelib.fast.jit import Array
from puzzlelib.model.board import Board, cells_of
from puzzlelib.model.shapes import Shape
from puzzlelib.runtime.runner import checkpoint

_MOST_CELLS_WITH_TOLLS = 100  # the table of ways home grows as the cube of this


def step_costs(shape: Shape, neighbours: Array) -> Array:
    """[cell, way, scale] = 1 and the toll. Scale 0 has no tolls."""
    scales = [np.ones_like(neighbours)]
    if shape.places and shape.size <= _MOST_CELLS_WITH_TOLLS:
        rows, columns = np.array(shape.places).T
        here, there = columns[:, None], columns[neighbours]
        for (row, column), toll in product(shape.places, (2, -2)):
            if row < max(rows) and column < max(columns):
                # The toll gates are on a line from the point straight down.
                is_gate = (rows[:, None] > row) & (np.minimum(here, there) == column)
                scales.append(1 + np.where(is_gate, toll * (there - here), 0))
    return np.stack(scales, axis=-1).astype(np.int16)


def cheapest_ways(start: Board, goal: Board, neighbours: Array, costs: Array) -> Array:
    """[tile, cell, scale] = the least cost from there to home. A tile is known by its start."""
    shape = start.shape
    homes = cells_of(goal)
    places = np.array(shape.places, np.int16).T.copy()
    away = np.empty((shape.size, shape.size, costs.shape[-1]), np.int16)
    for tile, label in enumerate(start.tiles):
        checkpoint()
        if shape.is_rectangle and len(homes[label]) == 1:
            away[tile] = np.abs(places - places[:, homes[label]]).sum(axis=0)[:, None]
        else:
            away[tile] = np.array(shape.distances_from(homes[label]))[:, None]

    # Bellman and Ford's method: no round trip makes a profit, so the costs settle.
    tolled = away[:, :, 1:]
    tolled *= 3  # no step costs more
    while tolled.size:
        before = tolled.copy()
        for cell, way in np.argwhere(neighbours >= 0):
            through = costs[cell, way, 1:] + tolled[:, neighbours[cell, way]]
            np.minimum(tolled[:, cell], through, out=tolled[:, cell])
        if np.array_equal(before, tolled):
            break
    return away
