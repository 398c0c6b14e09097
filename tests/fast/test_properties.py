"""Every solver on seeded random shapes and goals, against a search that knows only the edges."""

from random import Random

import networkx as nx
import pytest

import puzzlelib as pz
from tests.oracles import distances


def random_puzzle(seed, first_tile):
    """A start, a goal and their edges: a rectangle, one with a cell cut out, or a graph."""
    random = Random(seed)
    if seed % 3 == 0:
        graph = nx.random_labeled_tree(random.randint(2, 7), seed=seed)
        graph.add_edges_from(random.sample(list(graph), 2) for _ in range(random.randrange(5)))
    else:
        height, width = random.choice([(1, 5), (2, 2), (2, 3), (3, 2), (6, 1)])
        if seed % 3 == 2:
            height, width = random.choice([(2, 3), (2, 4), (4, 2)])
        graph = nx.grid_2d_graph(height, width)
        if seed % 3 == 2:
            graph.remove_node(random.choice([(0, 0), (height - 1, width - 1)]))
    tiles = list(range(first_tile, first_tile + len(graph)))
    if seed % 5 == 0:
        tiles = [tile and random.choice("ABC") for tile in tiles]

    def board():
        on = dict(zip(graph, random.sample(tiles, len(tiles))))
        if seed % 3 == 0:
            return pz.Board(on, graph=graph)
        return pz.Board([[on.get((r, c), "~") for c in range(width)] for r in range(height)])

    return board(), board(), tuple(nx.convert_node_labels_to_integers(graph).edges)


def assert_sound(plan, start, goal, edges, optimum, path):
    tiles = list(start.tiles)
    for a, b in plan.steps:
        assert (a, b) in edges or (b, a) in edges
        tiles[a], tiles[b] = tiles[b], tiles[a]
    assert tuple(tiles) == goal.tiles
    assert plan.lower_bound <= optimum <= len(plan)
    pz.save(plan, path)
    assert pz.load(path) == plan


@pytest.mark.parametrize("seed", range(60))
def test_swaps(seed, tmp_path):
    start, goal, edges = random_puzzle(seed, first_tile=1)
    optimum = distances(goal.tiles, edges)[start.tiles]
    for method in ("simple", "greedy", "beam", "anneal", "optimal", "auto"):
        plan = pz.swap.solve(start, goal, method, seed=seed)
        assert_sound(plan, start, goal, edges, optimum, tmp_path / "plan.json")
        assert plan.optimal or method not in ("optimal", "auto")


@pytest.mark.parametrize("seed", range(90))
def test_slides(seed, tmp_path):
    start, goal, edges = random_puzzle(seed, first_tile=0)
    optimum = distances(goal.tiles, edges, sliding=True).get(start.tiles)
    assert bool(pz.slide.solvable(start, goal)) == (optimum is not None)
    for method in ("human", "beam", "optimal", "auto"):
        if optimum is None:
            with pytest.raises(pz.Unsolvable):
                pz.slide.solve(start, goal, method)
        else:
            plan = pz.slide.solve(start, goal, method, seed=seed)
            assert_sound(plan, start, goal, edges, optimum, tmp_path / "plan.json")
            assert pz.slide.check(start, plan, goal)
            assert plan.optimal or method not in ("optimal", "auto")
