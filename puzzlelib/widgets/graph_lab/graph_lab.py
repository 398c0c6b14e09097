"""Draw a graph, slide tiles on it, and see what Wilson's theorem says."""

from collections.abc import Hashable
from functools import cache
from typing import Any

import networkx as nx
import traitlets

from puzzlelib import graphs, slide
from puzzlelib.drawing import svg
from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Paragraph, Picture
from puzzlelib.model.board import Board
from puzzlelib.model.checker import judge_steps
from puzzlelib.model.errors import PuzzleError, counted, one_of
from puzzlelib.model.shapes import graph_shape, is_graph, plain_name
from puzzlelib.model.targets import in_order
from puzzlelib.slide.puzzle import SLIDE
from puzzlelib.slide.wilson.classification import Classification, large_number
from puzzlelib.widgets.common.assigned import Assigned
from puzzlelib.widgets.common.base import script
from puzzlelib.widgets.common.played import Played, refuse_if_illegal
from puzzlelib.widgets.common.scenes import scene

from .graph_canvas import on_canvas

_MOST_VERTICES = 60

_gallery = cache(graphs.gallery)


class GraphLab(Played):
    """Add, remove and drag vertices and edges, and then slide tiles on the graph.

    `graph` is a networkx graph, or a name from `pz.graphs.gallery()`, and can be assigned.
    `verdict=False` folds the theorem's words away, and shows only the count of classes. While the
    graph is disconnected, `classification` and `board` are None.
    """

    _esm = script("graph-lab.js")

    graph = Assigned()
    board = traitlets.Instance(Board, allow_none=True, read_only=True)
    classification = traitlets.Instance(Classification, allow_none=True, read_only=True)

    _options: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    # The browser edits this. A vertex is [id, label, x, y], and an edge is two ids.
    _drawing: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True, echo_update=False)

    def __init__(self, graph: Any = None, *, verdict: bool = True) -> None:
        self._nodes: dict[str, Hashable] = {}  # by id; a vertex drawn by hand is a number
        self._start: Board | None = None
        drawing = self._drawn("ring" if graph is None else graph)
        options = {"verdict": bool(verdict), "gallery": list(_gallery()), "most": _MOST_VERTICES}
        super().__init__(_options=options)
        self._drawing = drawing

    def _assign_graph(self, graph: Any) -> None:
        self._drawing = self._drawn(graph)  # the drawing is the truth, and the graph follows it

    def _on_gallery(self, name: str) -> None:
        self.graph = name

    def _on_shuffle(self) -> None:
        if self._start:
            goal = in_order(self._graph, blank_last=True)
            draws = (slide.shuffle(goal) for _ in range(20))
            self._begin(next((board for board in draws if board != goal), goal))

    def _drawn(self, graph: Any) -> dict[str, Any]:
        if isinstance(graph, str):
            graph = _gallery()[one_of("graph", graph, _gallery())]
        if not is_graph(graph) or graph.is_directed():
            graph_shape(graph)  # raises, and says what is wrong
        if len(graph) > _MOST_VERTICES:
            raise PuzzleError(
                f"The lab has room for {_MOST_VERTICES} vertices, and this graph has "
                f"{len(graph):,}. pz.slide.wilson(graph) takes larger ones."
            )
        ids = {node: repr(plain_name(node)) for node in graph}
        self._nodes |= {name: node for node, name in ids.items()}
        points, extent = on_canvas(graph)
        return {
            "extent": extent,
            "vertices": [[ids[node], str(node), *point] for node, point in zip(graph, points)],
            "edges": [[ids[a], ids[b]] for a, b in nx.Graph(graph).edges if a != b],
        }

    @traitlets.observe("_drawing")
    def _redraw(self, _change: object) -> None:
        graph, vertices, edges = nx.Graph(), self._drawing["vertices"], self._drawing["edges"]
        nodes = {n: self._nodes[n] if n in self._nodes else int(n) for n, *_ in vertices}
        graph.add_nodes_from((nodes[name], {"pos": (x, -y)}) for name, _, x, y in vertices)
        graph.add_edges_from((nodes[a], nodes[b]) for a, b in edges)
        structure = [list(nodes), edges]
        with self.hold_trait_notifications():
            self._graph = graph
            self.set_trait("graph", graph.copy())  # the user may change theirs
            if structure != self._scene.get("structure"):  # dragging a vertex keeps the game
                playable = len(graph) > 1 and nx.is_connected(graph)
                self.set_trait("classification", slide.wilson(graph) if playable else None)
                self._structure = structure
                self._begin(in_order(graph, blank_last=True) if playable else None)

    def _begin(self, start: Board | None) -> None:
        self._start = start
        report = {"structure": self._structure, **self._findings()}
        if start:
            self._goal = slide.target("rows", start)
            report["scene"] = scene(start, self._goal, SLIDE)
        self._deal(report)

    def _findings(self) -> dict[str, Any]:
        found = self.classification
        if not found:
            advice = "Join the parts with edges." if len(self._graph) > 1 else "Click to add some."
            return {"heading": self._heading(), "detail": advice}
        text, overlay, marked, _ = found.evidence
        drawn = overlay() if overlay else svg.NOTHING
        boards = large_number(found.order * len(self._graph))
        return {
            "heading": self._heading(),
            "detail": "Every board can reach every other."
            if found.classes == 1
            else f"Each holds {boards} boards that can reach each other.",
            "order": large_number(found.order),
            "reason": text,
            "evidence": {"dark": list(drawn.dark), "heavy": list(drawn.heavy), "marked": marked},
        }

    def _heading(self) -> str:
        found = self.classification
        if found:
            return "1 class" if found.classes == 1 else f"{large_number(found.classes)} classes"
        if len(self._graph) < 2:
            return "Too few vertices"
        return f"Not connected: {counted(nx.number_connected_components(self._graph), 'part')}"

    def _replay(self, steps: list[Any]) -> dict[str, Any]:
        if not self._start:
            return {"board": None, "moves": []}
        verdict = judge_steps(SLIDE, self._start, self._goal, [(a, b) for a, b in steps])
        refuse_if_illegal(verdict)
        return {"board": verdict.board, "moves": list(verdict.played)}

    def _still(self) -> Picture:
        heading = Paragraph(f"{self._heading()}.", "b")
        if not self.classification or not self.board:
            return Picture(heading)
        reason, overlay, marked, _ = self.classification.evidence
        shown: Any = {"caption": reason} if self._options["verdict"] else {}
        if shown and overlay:
            shown |= {"overlay": overlay(), "marked": marked}
        return Picture(heading, panel_of(self.board, self._goal, most=52, **shown))

    def __repr__(self) -> str:
        vertices = "1 vertex" if len(self._graph) == 1 else f"{len(self._graph)} vertices"
        edges = counted(self._graph.number_of_edges(), "edge")
        return f"<GraphLab: {vertices}, {edges}; {self._heading().lower()}>"
