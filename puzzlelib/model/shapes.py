"""Shapes: the cells of a board, which of them touch, and where to draw them."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from .errors import PuzzleError, quoted
from .public import Public
from .tiles import HOLE

MAX_CELLS = 10_000
# Any shape but a rectangle needs a table of distances between all its cells.
MAX_IRREGULAR_CELLS = 2_500
MAX_EDGES = 50_000

Edge: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]


class Shape(Public):
    """Cells, numbered from 0, and the edges between them. A Grid or a Graph."""

    public_names = "distance edges neighbours size"

    size: int
    height: int
    width: int
    edges: tuple[Edge, ...]  # every pair of cells that touch, the lower cell first
    places: tuple[tuple[int, int], ...] = ()  # each cell's row and column, on a grid
    points: Sequence[Point]  # each cell's x and y in a picture, in tile widths
    is_rectangle = False

    def describe(self, cell: int) -> str:
        """A cell as a person would name it."""
        raise NotImplementedError

    def direction(self, a: int, b: int) -> tuple[int, int] | None:
        """The step in rows and columns from a cell to its neighbour, on a grid."""
        return None

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the cells that it touches."""
        around: list[list[int]] = [[] for _ in range(self.size)]
        for a, b in self.edges:
            around[a].append(b)
            around[b].append(a)
        return tuple(map(tuple, around))

    def distance(self, a: int, b: int) -> int:
        """The fewest edges from one cell to another, or `size` if there is no way."""
        if b not in self._distances:
            self._distances[b] = self.distances_from([b])
        return self._distances[b][a]

    @cached_property
    def _distances(self) -> dict[int, list[int]]:
        return {}

    def squared_distance(self, a: int, b: int) -> int:
        return self.distance(a, b) ** 2

    def distances_from(self, cells: Iterable[int]) -> list[int]:
        """Each cell's distance from the nearest of these cells."""
        unreached, neighbours = self.size, self.neighbours
        distances, queue = [unreached] * self.size, list(dict.fromkeys(cells))
        for cell in queue:
            distances[cell] = 0
        for cell in queue:
            if len(queue) == self.size:
                break  # on a dense graph, long before every edge is seen
            for other in neighbours[cell]:
                if distances[other] == unreached:
                    distances[other] = distances[cell] + 1
                    queue.append(other)
        return distances

    @cached_property
    def components(self) -> list[list[int]]:
        """The connected parts, each in order of distance from a cell with the fewest neighbours."""
        parts, seen = [], set[int]()
        for first in sorted(range(self.size), key=lambda cell: len(self.neighbours[cell])):
            if first not in seen:
                away = self.distances_from([first])
                cells = (cell for cell in range(self.size) if away[cell] < self.size)
                parts.append(sorted(cells, key=away.__getitem__))
                seen.update(parts[-1])
        return parts

    @cached_property
    def order(self) -> Sequence[int]:
        """The cells, part by part. Along a line they come from one end to the other."""
        return range(self.size) if self.is_rectangle else sum(self.components, [])  # noqa: RUF017

    @cached_property
    def ranks(self) -> Sequence[int]:
        """For each cell, its place in the order along which tiles are sorted."""
        return range(self.size)

    @cached_property
    def is_line(self) -> bool:
        is_tree = len(self.edges) == self.size - 1 and len(self.components) == 1
        return is_tree and max(map(len, self.neighbours)) <= 2

    @cached_property
    def is_bipartite(self) -> bool:
        away = self.distances_from(part[0] for part in self.components)
        return all(away[a] != away[b] for a, b in self.edges)

    def _check_usable(self) -> None:
        check_irregular_size(self.size, len(self.edges))
        if not self.size:
            raise PuzzleError("The board is empty.")


@dataclass(frozen=True, repr=False)
class Grid(Shape):
    """Rows and columns, in reading order, perhaps with some cells cut out."""

    height: int
    width: int
    holes: frozenset[tuple[int, int]] = frozenset()

    def __post_init__(self) -> None:
        check_size(self.height * self.width)
        everywhere = (divmod(index, self.width) for index in range(self.height * self.width))
        places = tuple(place for place in everywhere if place not in self.holes)
        cell_at = {place: cell for cell, place in enumerate(places)}
        edges = tuple(
            (cell, cell_at[beside])
            for (row, column), cell in cell_at.items()
            for beside in ((row, column + 1), (row + 1, column))
            if beside in cell_at
        )
        points = [(column, row) for row, column in places]
        vars(self).update(size=len(places), places=places, edges=edges, points=points)
        vars(self).update(is_rectangle=not self.holes)
        if self.holes:
            self._check_usable()

    def describe(self, cell: int) -> str:
        row, column = self.places[cell]
        return f"row {row + 1}, column {column + 1}"

    def direction(self, a: int, b: int) -> tuple[int, int]:
        (row_a, column_a), (row_b, column_b) = self.places[a], self.places[b]
        return row_b - row_a, column_b - column_a

    def distance(self, a: int, b: int) -> int:
        if self.holes:
            return super().distance(a, b)
        (row_a, column_a), (row_b, column_b) = self.places[a], self.places[b]
        return abs(row_a - row_b) + abs(column_a - column_b)

    def squared_distance(self, a: int, b: int) -> int:
        """On a rectangle, in a straight line."""
        if self.holes:
            return super().squared_distance(a, b)
        rows, columns = self.direction(a, b)
        return rows * rows + columns * columns

    def __repr__(self) -> str:
        return f"{self.height}×{self.width}" + (f" less {len(self.holes)}" if self.holes else "")


@dataclass(frozen=True, repr=False)
class Graph(Shape):
    """Any simple graph. Its cells are its nodes, in their order."""

    nodes: tuple[Hashable, ...]
    edges: tuple[Edge, ...]
    positions: tuple[Point, ...] | None = field(default=None, compare=False)
    by_name: bool = field(default=False, compare=False)  # whether tiles sort by the nodes' names

    def __post_init__(self) -> None:
        vars(self).update(size=len(self.nodes), height=1, width=len(self.nodes))
        self._check_usable()

    @cached_property
    def points(self) -> Sequence[Point]:  # type: ignore[override]
        from puzzlelib.drawing.placement import place

        if not self.edges:
            return [(1.5 * cell, 0) for cell in range(self.size)]
        return place(self.size, self.edges, self.distances_from, self.positions)

    @cached_property
    def ranks(self) -> Sequence[int]:
        in_order = sorted(self.nodes, key=_natural) if self.by_name else self.nodes
        rank_of = {node: rank for rank, node in enumerate(in_order)}
        return [rank_of[node] for node in self.nodes]

    def describe(self, cell: int) -> str:
        return f"vertex {quoted(self.nodes[cell])}"

    def __repr__(self) -> str:
        return f"{self.size}-vertex"


@lru_cache(maxsize=64)
def rectangle(height: int, width: int) -> Shape:
    """The one shared Shape of this size, so that its edges are worked out once."""
    return Grid(height, width)


def grid_of(rows: Sequence[Sequence[object]]) -> Shape:
    cut = ((r, c) for r, row in enumerate(rows) for c, value in enumerate(row) if value == HOLE)
    holes = frozenset(cut)
    return Grid(len(rows), len(rows[0]), holes) if holes else rectangle(len(rows), len(rows[0]))


def is_graph(thing: object) -> bool:
    return hasattr(thing, "is_directed") and hasattr(thing, "nodes")


def graph_shape(graph: Any, by_name: bool = False) -> Shape:
    """The shape of a networkx graph. Loops and doubled edges change nothing, and are dropped."""
    if not is_graph(graph):
        raise PuzzleError(f"Expected a networkx graph, not {quoted(graph)}.")
    if graph.is_directed():
        raise PuzzleError(
            "The graph is directed, but every move can be undone: use to_undirected()."
        )
    if any(weight != 1 for _, _, weight in graph.edges(data="weight", default=1)):
        raise PuzzleError(
            "The graph's edges have weights, but on a board every move counts as one. Drop them "
            'with networkx.set_edge_attributes(graph, 1, "weight"), or define a pz.Puzzle whose '
            "moves have costs."
        )
    cell_of = {node: cell for cell, node in enumerate(graph.nodes)}
    ends = ((cell_of[a], cell_of[b]) for a, b in graph.edges())
    edges = tuple(sorted({(min(a, b), max(a, b)) for a, b in ends if a != b}))
    try:
        positions = tuple((float(x), -float(y)) for _, (x, y) in graph.nodes(data="pos"))
    except (TypeError, ValueError):
        positions = None
    nodes = tuple(map(plain_name, cell_of))
    is_reordered = by_name and list(nodes) != sorted(nodes, key=_natural)
    return Graph(nodes, edges, positions, is_reordered)


def _natural(name: Any) -> tuple[int, Any]:
    """A key that sorts any plain names, with "v2" before "v10"."""
    if isinstance(name, tuple):
        return 2, [_natural(part) for part in name]
    if isinstance(name, str):
        parts = re.split(r"(\d{1,18})", name)
        return 1, [(int(part), part) if index % 2 else part for index, part in enumerate(parts)]
    return 0, name


def plain_name(node: Any) -> Hashable:
    """A node's name in a form that can be saved."""
    if isinstance(node, tuple | list):
        return tuple(map(plain_name, node))
    node = node.item() if hasattr(node, "dtype") else node
    return node if isinstance(node, int | float | str) else repr(node)


def check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise PuzzleError(f"The board has more than {MAX_CELLS:,} cells, which is the limit.")


def check_irregular_size(cells: int, edges: int = 0) -> None:
    if cells > MAX_IRREGULAR_CELLS or edges > MAX_EDGES:
        raise PuzzleError(
            f"The limit for a shape that is no rectangle is {MAX_IRREGULAR_CELLS:,} cells "
            f"and {MAX_EDGES:,} edges."
        )
