"""Short plans on sparse graphs: a beam search that charges for pairs of neighbouring tiles.

In a corridor no tile can pass another, so a tile's distance from home says little. What counts is
whether it has the right neighbours, and the right way round. Two tiles that belong side by side,
and are, cost the steps that they would take to crawl home like a worm. Any other two cost their
distances, and a fine. The blank has no choice in a corridor, so it runs from fork to fork.
"""

from collections.abc import Sequence

import networkx as nx
import numpy as np

from puzzlelib.fast.equal_tiles import pair_up
from puzzlelib.fast.jit import SLOWDOWN, Array, padded
from puzzlelib.fast.job import Job
from puzzlelib.fast.slide.ears import ear_by_ear
from puzzlelib.model.board import Board, exchanged
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step
from puzzlelib.slide.human import Hand
from puzzlelib.slide.wilson.blocks import as_networkx, walked

from .beam import beam_search
from .corridor_kernel import NODE, Tables, expand, keep

# Cells for each cycle: a grid has about 1, a honeycomb 3, and a heavy-hex lattice 8.
_DENSE = 1.6
_SPARSE = 5

_WORK = 16  # table entries looked up, for each unit of effort
_MOST_OPTIONS = 400_000
_PATIENCE = 120  # runs without a better board, and more where cycles are long

# What a board costs. These were tuned on heavy-hex lattices, honeycombs and theta graphs.
_UNIT = 16  # costs are whole numbers, so that they are the same on every machine
_POWER = 1.3  # above 1, so that stragglers count
_MOST_FINE = 130
_AT_A_FORK = 0.7  # of the fine: there, neighbours come and go
_BACKWARDS = 0.15  # of the fine, for a pair that cannot crawl straight home
_TOLL = 0.5  # for each move


def graph_plan(start: Board, goal: Board, job: Job, effort: int, seed: int) -> list[Step]:
    """The beam by distances where it has a chance, then the one by pairs, then ear by ear."""
    shape = start.shape

    def finished(steps: list[Step]) -> list[Step]:
        return steps + ear_by_ear(exchanged(start, steps), goal)[0]

    if _cells_per_cycle(shape) >= _SPARSE:
        return finished(corridor_search(start, pair_up(start, goal), job, effort, seed))
    steps = beam_search(start, pair_up(start, goal), job, effort, seed)
    stalled = exchanged(start, steps)
    plan = finished(steps)
    if stalled == goal or _cells_per_cycle(shape) < _DENSE or job.over:
        return plan
    job.offer(plan, "beam")
    steps += corridor_search(stalled, pair_up(stalled, goal), job, effort // 4, seed)
    return min(plan, finished(steps), key=len)


def _cells_per_cycle(shape: Shape) -> float:
    """How sparse the graph is, without its dead ends. 0 if it has fewer than two cycles."""
    graph = nx.k_core(as_networkx(shape), 2)
    cycles: int = graph.number_of_edges() - len(graph) + nx.number_connected_components(graph)
    return len(graph) / cycles if cycles > 1 else 0


def corridor_search(start: Board, homes: list[int], job: Job, effort: int, seed: int) -> list[Step]:
    """A plan or, if the search stalls again and again, the beginning of one."""
    shape = start.shape
    hand = Hand(start, homes)
    random = np.random.default_rng(seed)
    cells = np.arange(shape.size)
    sparseness = _cells_per_cycle(shape)
    fine = 1.5 * sparseness**1.6
    patience = max(_PATIENCE, int(16 * sparseness))
    work = _WORK * effort // SLOWDOWN

    # What is a dead end under one fine is often not under another.
    for harshness in (1, 2, 0.7, 4, 1.4, 3):
        wrong = np.count_nonzero(hand.tiles != cells)
        if not wrong or work <= 0 or job.over:
            break
        runs = _runs(shape, hand.blank, hand.tiles[hand.blank])
        costs = _costs(hand, harshness * fine, random)
        tables = _tables(shape, runs, costs, random)
        choices = np.count_nonzero(tables.onward >= 0) / len(runs)
        work_per_board = int(choices * (tables.touched.mean() + 8)) + 1
        # A generous guess at the number of runs, so that some work is left for another try.
        depth = 3 * (_PATIENCE + sum(map(shape.distance, range(shape.size), hand.tiles)))
        width = min(work // work_per_board // depth, _MOST_OPTIONS // tables.onward.shape[1])
        with job.preparing("Compiling the beam search, on first use only"):
            _search(tables, hand.tiles, 1, 1, job)
        chosen, boards = _search(tables, hand.tiles, max(width, 20), patience, job)
        work -= boards * work_per_board
        path = [cell for run in chosen for cell in runs[run][1:]]
        left = np.count_nonzero(walked(hand.tiles, [hand.blank, *path]) != cells)
        if left < 0.6 * wrong:  # a smaller gain is not worth its moves
            hand.lead_blank(path)
    return hand.steps


def _runs(shape: Shape, blank: int, home: int) -> list[list[int]]:
    """The blank's ways from one stop to the next. The first only stands where the blank is."""
    neighbours = shape.neighbours
    stops = [cell for cell in range(shape.size) if len(neighbours[cell]) != 2 or cell == home]
    runs = [[stop, cell] for stop in sorted({*stops, blank}) for cell in neighbours[stop]]
    for run in runs:
        while run[-1] not in stops and run[-1] != run[0]:
            run.append(sum(neighbours[run[-1]]) - run[-2])
    return [[blank], *runs]


def _costs(hand: Hand, fine: float, random: np.random.Generator) -> Array:
    """[edge, the tile at one end, the tile at the other]"""
    shape, home = hand.shape, hand.tiles[hand.blank]
    neighbours = shape.neighbours
    distance = np.array([shape.distances_from([cell]) for cell in range(shape.size)])
    distance = distance.clip(0, shape.size)
    arcs = [*shape.edges, *(edge[::-1] for edge in shape.edges)]
    worms = nx.empty_graph(arcs)
    worms.add_edges_from(((a, b), (b, c)) for a, b in arcs for c in neighbours[b] if c != a)
    alone = (distance + 2) ** _POWER / 2
    fines = min(fine, _MOST_FINE) * (distance - 1).clip(0) ** 0.25

    costs = np.empty((len(shape.edges), shape.size, shape.size))
    for cost, (a, b) in zip(costs, shape.edges):
        is_fork = max(len(neighbours[a]), len(neighbours[b])) > 2
        cost[:] = alone[a, :, None] + alone[b] + fines * (_AT_A_FORK if is_fork else 1)
        for (u, v), steps in nx.single_source_shortest_path_length(worms, (a, b)).items():
            is_backwards = steps > max(distance[a, u], distance[b, v])
            cost[u, v] = steps**_POWER + _BACKWARDS * fine * is_backwards
        cost[home], cost[:, home] = distance[b] ** _POWER, distance[a] ** _POWER

    weight = random.uniform(0.95, 1.05, shape.size)  # so that another seed is another try
    weight[hand.tiles != np.arange(shape.size)] *= 2  # after a stall, these are the culprits
    weight /= weight.mean()
    return np.asarray((_UNIT * costs * (weight[:, None] + weight) / 2).round(3), np.int32)


def _tables(
    shape: Shape, runs: list[list[int]], costs: Array, random: np.random.Generator
) -> Tables:
    onward, shifts, changes = [], [], []
    for run in runs:
        leaving = [n for n in range(1, len(runs)) if runs[n][0] == run[-1]]
        onward.append([n for n in leaving if runs[n][:2] != run[:-3:-1]])  # never straight back
        source = walked(list(range(shape.size)), run)
        shifts.append([(cell, source[cell]) for cell in sorted(set(run))])
        edges = ((n, a, b) for n, (a, b) in enumerate(shape.edges) if a in run or b in run)
        changes.append([(n, a, b, source[a], source[b]) for n, a, b in edges])
    return Tables(
        onward=padded(onward),
        tolls=np.array([int(_UNIT * _TOLL) * (len(run) - 1) for run in runs]),
        shifted=np.array([len(row) for row in shifts]),
        shifts=_stacked(shifts, 2),
        touched=np.array([len(row) for row in changes]),
        changes=_stacked(changes, 5),
        costs=costs,
        keys=random.integers(1 << 62, size=(shape.size, shape.size)),
    )


def _stacked(rows: Sequence[Sequence[Sequence[int]]], columns: int) -> Array:
    table = np.zeros((len(rows), max(map(len, rows)), columns), np.uint16)
    for number, row in enumerate(rows):
        table[number, : len(row)] = np.reshape(row, (-1, columns))
    return table


def _search(
    tables: Tables, tiles: list[int], width: int, patience: int, job: Job
) -> tuple[list[int], int]:
    """The runs to the goal or, on a stall, to the cheapest board seen; and the boards made."""
    boards, after = np.empty((2, width, len(tiles)), np.uint8)
    boards[0] = tiles
    nodes = np.zeros(width, NODE)
    cells = np.arange(len(tiles))
    nodes[0]["key"] = np.bitwise_xor.reduce(tables.keys[tiles, cells] ^ tables.keys[cells, cells])
    options = np.zeros(width * tables.onward.shape[1], NODE)
    seen = np.full(1 << (16 * width + 4096).bit_length(), -1, np.int32)

    trails: list[tuple[Array, Array]] = []  # [step] = each board's parent, and its run
    count = 1
    best = (0, 0, 0)  # the lowest cost, its step and its board
    while count and len(trails) < best[1] + patience and not job.over:
        found = options[: expand(tables, boards, nodes[:count], options)]
        if not found["key"].all():  # the goal's key is 0
            trails.append((found["parent"], found["run"]))
            best = (0, len(trails), int(found["key"].argmin()))
            break
        scores = found["score"]
        cutoff = np.partition(scores, width)[width] if len(found) > width else scores.max(initial=0)
        count = keep(tables, found, cutoff, seen, boards, after, nodes)
        boards, after = after, boards
        trails.append((nodes["parent"][:count].copy(), nodes["run"][:count].copy()))
        if count:
            costs = nodes["score"][:count] - nodes["tolls"][:count]
            best = min(best, (int(costs.min()), len(trails), int(costs.argmin())))

    _, length, board = best
    chosen = []
    for parents, runs in reversed(trails[:length]):
        chosen.append(int(runs[board]))
        board = parents[board]
    return chosen[::-1], sum(len(parents) for parents, _ in trails)
