"""The graph lab's canvas, where a graph need not be connected as a board's must."""

from itertools import pairwise
from typing import Any

import networkx as nx

from puzzlelib.model.shapes import graph_shape

_CANVAS = 8, 6  # the least width and height, in tiles


def on_canvas(graph: Any) -> tuple[list[list[float]], list[float]]:
    """Each vertex's place in the middle of a canvas with room to add more, and its size."""
    joined = nx.Graph(graph)
    # Only a connected graph can be laid out, so its parts are tied together for now.
    firsts = [next(n for n in joined if n in part) for part in nx.connected_components(joined)]
    joined.add_edges_from(pairwise(firsts))
    points = graph_shape(joined).points if len(graph) else []
    sides = [max((point[axis] for point in points), default=0) for axis in (0, 1)]
    scale = max(1, min(1.4, *((least - 2) / (side or 1) for least, side in zip(_CANVAS, sides))))
    extent = [max(least, round(side * scale + 2, 2)) for least, side in zip(_CANVAS, sides)]
    shifts = [(whole - 1 - side * scale) / 2 for whole, side in zip(extent, sides)]
    return [[round(p * scale + s, 2) for p, s in zip(point, shifts)] for point in points], extent
