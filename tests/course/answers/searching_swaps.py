"""What the answers to the lessons on searching for swaps have in common."""

from functools import cache
from itertools import permutations

import networkx as nx

from puzzlelib.course.lessons import find
from tests.course.mutation.inputs import edges, exchanged


def slipped(name, old, new):
    """The solution, with one slip."""
    solution = find(name).solution_text
    assert old in solution
    return solution.replace(old, new)


class Tally:
    """A swap puzzle that counts expansions, and shares nothing with the judges' own."""

    def __init__(self, height, width):
        self.edges = edges(height, width)
        self.expanded = 0

    def moves(self, grid):
        assert sorted(grid) == list(range(1, self.edges[-1][1] + 2))
        self.expanded += 1
        assert self.expanded < 20_000
        return list(self.edges)

    def apply(self, grid, edge):
        assert edge in self.edges
        return exchanged(grid, *edge)

    def end(self, grid, plan):
        for edge in plan:
            grid = self.apply(grid, edge)
        return grid


@cache
def state_space(height, width):
    grids = permutations(range(1, height * width + 1))
    all_edges = edges(height, width)
    return nx.Graph((grid, exchanged(grid, *edge)) for grid in grids for edge in all_edges)


def distances(height, width, start):
    return nx.single_source_shortest_path_length(state_space(height, width), start)
