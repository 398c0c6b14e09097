"""The exercises of "Other shapes"."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

import networkx as nx

from puzzlelib import Board, graphs, slide
from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, equals, returned, won
from puzzlelib.course.plain_values import members, plain, same_members
from puzzlelib.model.errors import counted
from puzzlelib.slide.wilson.classification import large_number

from .cases import Row


def connected_graphs() -> Iterator[Any]:
    """All on 3 to 6 vertices, the sparse ones on 7, and some too large to search."""
    for graph in nx.graph_atlas_g():
        small = 3 <= len(graph) <= 6 or (len(graph) == 7 and graph.size() <= 8)
        if small and nx.is_connected(graph):
            yield graph
    yield nx.path_graph(2)
    theta0 = nx.convert_node_labels_to_integers(graphs.theta0())
    for edge in (*nx.non_edges(theta0), (2, 7)):  # with a chord it is ordinary; with a tail, not
        yield nx.Graph([*theta0.edges, edge])
    yield nx.relabel_nodes(theta0, dict(enumerate("GCEAFBD")))
    yield nx.Graph([*theta0.edges, *((a + 6, b + 6) for a, b in theta0.edges)])
    yield nx.Graph([*nx.grid_2d_graph(2, 4).edges, ((1, 3), (2, 3))])
    larger = (graphs.theta(3, 3, 4), graphs.ring(12), graphs.torus(3, 4), nx.barbell_graph(6, 2))
    yield from map(nx.convert_node_labels_to_integers, larger)


def _boards_on_graphs() -> Iterator[tuple[Any, tuple[int, ...]]]:
    """Graphs with vertices 0, 1, 2 and so on, and the blank on each vertex in turn."""
    random = Random(0)
    small = [graph for graph in nx.graph_atlas_g()[3:53] if nx.is_connected(graph)]
    for graph in (*small, nx.petersen_graph(), nx.wheel_graph(12)):
        for blank in graph:
            tiles = random.sample(range(1, len(graph)), len(graph) - 1)
            tiles.insert(blank, 0)
            yield graph, tuple(tiles)


def _lists_the_slides(slides: Any) -> None:
    for graph, tiles in _boards_on_graphs():
        expected = my_slides(graph, tiles)
        got = returned(slides(graph, tiles), expected)
        if not members(got) or not all(isinstance(board, tuple) for board in got):
            advice = "`tuple(after)` makes one, which can go in a set."
            raise Wrong(f"It should give a list of tuples. {advice}", expected=expected, got=got)
        if not same_members(got, expected):
            advice = "In each, the blank and one of its neighbours have changed places."
            raise Wrong(f"Those are not the boards. {advice}", expected=expected, got=got)


def _a_graph(answer: Any) -> Any:
    """A graph, its edges, or a dictionary of each vertex's neighbours."""
    with suppress(nx.NetworkXError, TypeError):
        if graph := nx.Graph(plain(answer)):
            return graph
    example = "`nx.Graph([(0, 1), (1, 2)])` or `lab.graph`"
    raise Wrong(f"The answer should be a graph, such as {example}.", got=answer)


def _has_twenty_classes(answer: Any) -> None:
    graph = _a_graph(answer)
    found = slide.wilson(graph)
    if found.classes != 20:
        has = "1 class" if found.classes == 1 else f"{large_number(found.classes)} classes"
        tiles = counted(len(graph) - 1, "tile")
        order = large_number(found.order)
        raise Wrong(f"It has {has}: {tiles}, and a group of order {order}.", graph)


def my_slides(graph: Any, tiles: Row) -> list[Row]:
    blank = tiles.index(0)
    boards = []
    for vertex in graph[blank]:
        after = list(tiles)
        after[blank] = tiles[vertex]
        after[vertex] = 0
        boards.append(tuple(after))
    return boards


def my_cut_vertices(graph: Any) -> list[Any]:
    found = []
    for vertex in graph:
        rest = graph.copy()
        rest.remove_node(vertex)
        if not nx.is_connected(rest):
            found.append(vertex)
    return found


EXERCISES = [
    Exercise(
        "ring",
        equals(
            lambda: len(slide.census(Board("1 2 3 / 4 ~ 5 / 6 7 _"))),
            "Keep the blank going one way. How many moves pass before the board repeats?",
            {
                7: "That counts the boards with the blank in one corner. It can stand elsewhere.",
                8: "After one lap the blank is back, but are the tiles?",
                64: "There are eight cells, but only seven tiles to take turns.",
                112: "Going round the other way meets the same boards, in the opposite order.",
                20160: "Half is the rule for rectangles. Can one tile ever overtake another here?",
            },
        ),
        hints=(
            "The blank has only two moves: onward, or back.",
            "One lap of the blank moves each tile one place. How many laps bring them all back?",
        ),
        solution="boards = 8 * 7",
        explanation="A lap takes 8 moves and turns the ring of 7 tiles by one place. After 7 laps "
        "the board repeats, and there is no side road to take.",
        insight="That is one board in 720. Cutting out one cell took away nearly all the freedom.",
    ),
    Exercise(
        "shapes-slides",
        _lists_the_slides,
        hints=(
            "Two places of `after` change: `after[blank]` and `after[vertex]`.",
            "The blank's vertex gets `tiles[vertex]`, and `vertex` gets 0. Then append "
            "`tuple(after)`.",
        ),
        solution=my_slides,
        explanation="Each neighbour of the blank gives one board. Each starts from a fresh copy, "
        "so that one slide does not spoil the next.",
        insight="There are no rows or columns in it, and no special case for a corner or a side. "
        "The graph knows all that.",
    ),
    Exercise(
        "house",
        won(Board([2, 1, 3, 4, 0], graph=nx.house_graph()), referee=slide.check),
        hints=(
            "A lap of the roof exchanges the two tiles under it, and moves nothing else.",
            "A lap of the whole outline turns all four tiles. Bring the 1 and the 2 up under the "
            "roof, exchange them, and turn them back down.",
        ),
        solution="""
            # Two laps of the outline: click 3, 2, 1, 4, 3, then 2, 1, 4, 3, 2.
            # A lap of the roof: 1, 2, 1.
            # Two laps of the outline, the other way: 1, 3, 4, 2, 1, then 3, 4, 2, 1, 3.
        """,
        explanation="Carry the two tiles to a place where you can exchange them, do it, and undo "
        "the carrying. It is not the shortest way, but it needs no luck.",
        insight="You exchanged two tiles and nothing else, so you made an odd number of moves. "
        "Count them!",
    ),
    Exercise(
        "cut-vertices",
        behaves_like(
            lambda graph: sorted(nx.articulation_points(graph)),
            connected_graphs,
            {
                lambda graph: [v for v in graph if len(graph[v]) > 1]: "A vertex may have several "
                "neighbours and cut nothing, if there is another way round.",
                lambda graph: set(graph) - set(nx.articulation_points(graph)): "Those are the "
                "vertices that leave the graph connected. We want the others.",
            },
            same=same_members,
        ),
        hints=(
            "Try each vertex in turn: take it out, and see whether the rest is connected.",
            "Take it out of a fresh copy each time, so that the graph itself stays whole.",
        ),
        solution=my_cut_vertices,
        explanation="This is the definition, tried on each vertex.",
        insight="`nx.articulation_points` finds them all in a single walk through the graph.",
    ),
    Exercise(
        "twenty",
        _has_twenty_classes,
        hints=(
            "You need (n − 1)! ÷ order = 20. Which is the first factorial that 20 divides?",
            "With 6 vertices the order must be 6, which is 2 × 3. A cycle of k has order k − 1.",
        ),
        solution="design = nx.Graph([(0, 1), (1, 2), (2, 0), (0, 3), (3, 4), (4, 5), (5, 0)])",
        explanation="A triangle and a square share a cut vertex. Their orders are 2 and 3, so "
        "there are 5! ÷ 6 = 20 classes.",
        insight="Every graph with 20 classes has a cut vertex. The next lesson shows why.",
    ),
]
