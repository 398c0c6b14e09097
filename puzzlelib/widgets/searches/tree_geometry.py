"""Where to draw each visit of a search: in a round tree, and on a map of g against h."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, inf, pi
from typing import Any

from .search_record import Run

# Every path that any search took: its number, by its parent's lower number and its last state.
Tree = dict[tuple[int, object], int]


def geometries(runs: Sequence[Run]) -> list[dict[str, Any]]:
    """The searches share their scales and their angles, so that the eye can compare them."""
    tree: Tree = {}
    numbers = [_grafted(run, tree) for run in runs]
    angles = _angles(tree)
    depths = [ceil(max(visit.g for visit in run.record.visits)) for run in runs]
    # Greedy may wander so far that the others would shrink to nothing beside it.
    shared = max((d for d, run in zip(depths, runs) if run.algorithm != "greedy"), default=0)
    estimates = (visit.h for run in runs for visit in run.record.visits if visit.h < inf)
    height = max(1.0, float(max(estimates, default=0)))
    crowd = max(max(Counter((v.g, v.h) for v in run.record.visits).values()) for run in runs)
    return [
        {
            "depth": max(depth, shared, 1),  # the g at the tree's rim, and at the map's right edge
            "height": height,  # the h at the map's top
            "crowd": crowd,  # the most visits that share one spot of the map
            "angles": [round(angles[path], 3) for path in own],  # clockwise from the top
        }
        for depth, own in zip(depths, numbers)
    ]


def _grafted(run: Run, tree: Tree) -> list[int]:
    """Add a search's paths to the tree, and give each visit's number there."""
    own: list[int] = []
    for visit in run.record.visits:
        if visit.parent < 0 and visit.state == run.record.visits[0].state:
            own.append(0)
        else:  # another root, such as the goal, shares the centre
            key = own[visit.parent] if visit.parent >= 0 else 0, visit.state
            own.append(tree.setdefault(key, len(tree) + 1))
    return own


def _angles(tree: Tree) -> list[float]:
    """Each leaf gets an equal slice of the circle, and each parent the middle of its own."""
    leaves = [0] * (len(tree) + 1)
    for (parent, _), path in reversed(tree.items()):
        leaves[path] = leaves[path] or 1
        leaves[parent] += leaves[path]
    begins, free = [0] * len(leaves), [0] * len(leaves)
    for (parent, _), path in tree.items():
        begins[path] = free[path] = free[parent]
        free[parent] += leaves[path]
    return [2 * pi * (at + size / 2) / (leaves[0] or 1) for at, size in zip(begins, leaves)]
