from random import Random

import networkx as nx

from tests.course.mutation.inputs import edges, exchanged

from .write_your_own_search import slipped

CHEAPEST = [6, 5, 1, 3, 5, 6, 7, 8, 4, 1, 3, 2, 1, 3, 6, 7]

PLAYED = {"own-moves": f"play(game, {CHEAPEST})"}

WRONG = {
    "table-build": [
        (slipped("table-build", "popleft", "pop"), "waited longest"),
        (slipped("table-build", "frontier.append(after)", "pass"), "no entry"),
        (slipped("table-build", "table[view] + 1", "1"), "one move further"),
    ],
    "table-own": [
        ("build_own = build_table", "for free"),
        (slipped("table-own", "cost + 1", "cost"), "costs 1 when"),
    ],
    "views": [
        ("views = 16 * 15 * 14 * 13 * 12", "where the blank is"),
        ("views = 16**6", "share a cell"),
    ],
    "own-moves": [
        ("play(game, [6, 5, 1])", "not both at home"),
        (f"play(game, {CHEAPEST[:-1]})", "That is free"),
        (f"play(game, {[6, 5, 1, 1, *CHEAPEST[2:]]})", "made 6 moves"),
    ],
    "single-tiles": [("total = 31", "true distance"), ("total = 22", "pays for the blank")],
    "best-split": [
        ("pattern = HIGH", "have already"),
        ("pattern = [1, 2, 4, 5]", "mean of 18.22"),
        ("pattern = [1, 1, 2, 3]", "four different tiles"),
    ],
    "mirror": [
        ("def mirror(board): return list(zip(*board.rows))", "Rename the tiles too"),
        ("def mirror(board): return board", "the same board"),
    ],
    "what-is-proved": [
        ("possible = range(64, 71)", "both 69 and 70"),
        ("possible = [68, 66, 64]", "optimal all the same"),
    ],
}


def least_costs(home, side, nameless_cost):
    """By networkx, on boards whose nameless tiles are all "x"."""
    graph = nx.Graph()
    board = ["x"] * side**2
    for tile, cell in enumerate((home[0], *home[1])):
        board[cell] = tile
    boards = [tuple(board)]
    for before in boards:
        for a, b in edges(side, side):
            if 0 in (before[a], before[b]):
                after = exchanged(before, a, b)
                if after not in graph:
                    boards.append(after)
                is_nameless = "x" in (before[a], before[b])
                graph.add_edge(before, after, weight=nameless_cost if is_nameless else 1)
    costs = nx.single_source_dijkstra_path_length(graph, boards[0])
    tiles = range(1, len(home[1]) + 1)
    return {(each.index(0), tuple(map(each.index, tiles))): cost for each, cost in costs.items()}


def builds(nameless_cost):
    def truth(build, solution, effort):
        for seed, (side, tiles) in enumerate([(2, 3), (3, 2), (3, 3), (4, 1), (5, 1)]):
            blank, *cells = Random(seed).sample(range(side**2), tiles + 1)
            home = blank, tuple(cells)
            assert build(home, side) == least_costs(home, side, nameless_cost)
        return True

    return truth


TRUTHS = {"table-build": builds(1), "table-own": builds(0)}
WITHOUT_HELPERS = ("table-build", "table-own")
