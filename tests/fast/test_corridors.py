"""The beam search for sparse graphs."""

import random

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib.fast.equal_tiles import pair_up
from puzzlelib.fast.job import Job
from puzzlelib.fast.slide.corridors import corridor_search, graph_plan
from puzzlelib.model.board import exchanged

pytest.importorskip("numba")


def theta_with(*paths):
    graph = pz.graphs.theta(2, 3, 4)
    for path in paths:
        nx.add_path(graph, path)
    return graph


@pytest.mark.parametrize(
    "graph",
    [
        pz.graphs.theta(3, 5, 7),
        theta_with([2, 11, 12], [0, 13]),
        theta_with([0, 11, 12, 13, 14, 0]),
        theta_with([3, 11, 12, 13, 14, 15, 12]),
        theta_with([11, 12]),
    ],
    ids=["theta", "dead ends", "a loop at a fork", "a loop past a bridge", "an island"],
)
@pytest.mark.parametrize("home", [0, 3, 9])
def test_the_search_reaches_the_goal_by_itself(graph, home):
    tiles = random.Random(home).sample(range(1, len(graph)), len(graph) - 1)
    tiles.insert(home, 0)
    goal = pz.Board(tiles, graph=graph)
    board = pz.slide.shuffle(goal, seed=home)
    steps = corridor_search(board, pair_up(board, goal), Job(), 300_000, 0)
    tiles = list(board.tiles)
    for cell, blank in steps:
        assert tiles[blank] == 0
        assert cell in board.shape.neighbours[blank]
        tiles[cell], tiles[blank] = 0, tiles[cell]
    assert tuple(tiles) == goal.tiles


def test_a_plan_on_a_heavy_hex_lattice_is_under_half_as_long_as_ear_by_ear():
    graph = pz.graphs.heavy_hex(2, 2)
    goal = pz.Board([*range(1, len(graph)), 0], graph=graph)
    board = pz.slide.shuffle(goal, seed=7)
    steps = graph_plan(board, goal, Job(), 4_000_000, 0)
    assert exchanged(board, steps) == goal
    assert 2 * len(steps) < len(pz.slide.solve(board, goal, "human"))
