"""A networkx graph, such as a puzzle's `state_graph`, as named dots and the lines between them."""

from html import escape
from typing import Any

import networkx as nx

from puzzlelib.drawing import placement, svg
from puzzlelib.model.errors import PuzzleError

_MOST_VERTICES = 200
_LONGEST_NAME = 40
_DOT = 6  # its radius, in pixels
_LETTER = 7


def draw(graph: Any) -> str:
    count = len(graph)
    if not graph.number_of_edges() > nx.number_of_selfloops(graph) or count > _MOST_VERTICES:
        raise PuzzleError(
            f"A graph is drawn if it has an edge, and at most {_MOST_VERTICES} vertices. "
            f"This one has {count:,} vertices."
        )
    names = [" / ".join(map(_one_line, str(vertex).splitlines())) for vertex in graph]
    names = [name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…" for name in names]
    numbered = nx.convert_node_labels_to_integers(graph)
    edges = [(a, b) for a, b in numbered.edges() if a != b]

    def distances_from(vertices: list[int]) -> list[int]:
        found = nx.shortest_path_length(numbered.to_undirected(as_view=True), vertices[0])
        return [found.get(vertex, count) for vertex in range(count)]

    unit = max(50, _LETTER * max(map(len, names)))
    places = placement.place(count, edges, distances_from, None)
    points = [complex(unit * (x + 0.6), unit * y + 30) for x, y in places]
    lines = "".join(_line(points[a], points[b], graph.is_directed()) for a, b in edges)
    parts = [f'<path d="{lines}" fill="none" stroke="{svg.GREY}" stroke-width="1.5"/>']
    for vertex, (point, name) in enumerate(zip(points, names)):
        x, y = round(point.real), round(point.imag)
        if numbered.has_edge(vertex, vertex):
            parts.append(f'<circle cx="{x}" cy="{y + 9}" r="9" fill="none" stroke="{svg.GREY}"/>')
        parts.append(f'<circle cx="{x}" cy="{y}" r="{_DOT}" fill="{svg.SERIES[0]}"/>')
        parts.append(f'<text x="{x}" y="{y - 11}">{escape(name)}</text>')
    width = max(point.real for point in points) + 0.6 * unit
    height = max(point.imag for point in points) + 20
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" '
        f'font-family="sans-serif" font-size="12" text-anchor="middle" fill="{svg.INK}">'
        f"{''.join(parts)}</svg>"
    )


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _line(start: complex, end: complex, has_head: bool) -> str:
    heading = (end - start) / abs(end - start)
    tip = end - _DOT * heading
    strokes = [(start, tip)]
    if has_head:
        strokes += [(tip - heading * complex(9, aside), tip) for aside in (4, -4)]
    return "".join(f"M{a.real:.1f} {a.imag:.1f}L{b.real:.1f} {b.imag:.1f}" for a, b in strokes)
