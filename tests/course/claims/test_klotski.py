from collections import Counter
from itertools import combinations, product

import networkx as nx
import pytest

import puzzlelib as pz
from tests.course.cells import cell

BOX = frozenset(product(range(5), range(4)))


def lessons_own(name):
    return cell("overestimate").answer(f"text = {name}")


def state_of(layout):
    return frozenset(frozenset(cells) for cells in layout.pieces.values())


def test_the_heuristic_is_5_at_the_start_and_6_once_c_has_moved():
    standard = pz.klotski.layout("standard")
    after = pz.klotski.check(standard, [("c", "R")]).board
    estimate = lessons_own("k_and_blockers")
    assert standard.pieces["c"] == [(4, 0)]
    assert [estimate(state_of(layout)) for layout in (standard, after)] == [5, 6]


@pytest.mark.thorough
def test_the_map():
    standard = pz.klotski.layout("standard")
    graph = pz.klotski.state_graph(standard, "piece")
    [start] = [layout for layout in graph if state_of(layout) == state_of(standard)]
    g = nx.single_source_shortest_path_length(graph, start)
    d = nx.multi_source_dijkstra_path_length(graph, {each for each in graph if each.solved})
    assert max(g.values()) == 124
    assert 2 * graph.size() < 4 * len(graph), "most states have only a few moves"
    best = [each for each in graph if g[each] + d[each] == 81 and d[each]]
    ways_on = Counter(sum(d[other] < d[each] for other in graph[each]) for each in best)
    assert ways_on[1] > 0.8 * len(best), "usually, every move but one is a mistake"
    estimate = lessons_own("k_and_blockers")
    h = {layout: estimate(state_of(layout)) for layout in graph}
    assert all(abs(h[a] - h[b]) <= 1 for a, b in graph.edges)


def placements():
    states = {frozenset()}
    for height, width in [(2, 2), (1, 2), *4 * [(2, 1)]]:
        corners = product(range(6 - height), range(5 - width))
        pieces = [frozenset(product(range(r, r + height), range(c, c + width))) for r, c in corners]
        states = {
            state | {piece}
            for state in states
            for piece in pieces
            if all(map(piece.isdisjoint, state))
        }
    for state in states:
        for cells in combinations(BOX.difference(*state), 4):
            yield state | {frozenset([each]) for each in cells}


def one_step_from(state):
    empty = BOX.difference(*state)
    for piece in state:
        for down, across in [(0, 1), (1, 0)]:  # the graph supplies the steps back
            ahead = frozenset((r + down, c + across) for r, c in piece)
            if ahead - piece <= empty:
                yield state - {piece} | {ahead}


@pytest.mark.thorough
def test_all_placements_fall_into_898_lots():
    graph = nx.Graph({state: list(one_step_from(state)) for state in placements()})
    assert (len(graph), nx.number_connected_components(graph)) == (65_880, 898)
