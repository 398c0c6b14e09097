"""A plan for any solvable board on any graph: the constructive half of Wilson's theorem.

Each block is solved by itself. A block is a small core with *ears* added, an ear being a path whose
two ends lie on what was there before. We fill the ears, the last one first, by feeding tiles in at
one end. The core that remains is solved by 3-cycles.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

import networkx as nx

from puzzlelib.model.board import Board
from puzzlelib.model.errors import listed
from puzzlelib.model.limits import check_move_count
from puzzlelib.model.plan import Stage
from puzzlelib.model.tiles import BLANK, Step
from puzzlelib.runtime.runner import checkpoint
from puzzlelib.search.algorithms import best_first
from puzzlelib.slide.human import Hand
from puzzlelib.slide.wilson.blocks import Block, blocks_from, walked, way
from puzzlelib.theory.parity import sign

from .cores import solve_core, without_backtracks


def ear_by_ear(start: Board, goal: Board) -> tuple[list[Step], list[Stage]]:
    shape = start.shape
    blank = start.tiles.index(BLANK)
    home = goal.tiles.index(BLANK)
    hand = Hand(start, range(shape.size))  # here a tile is known by the cell where it started
    ends: list[tuple[str, int]] = []  # each stage's label, and the steps made by its end

    def close(label: str) -> None:
        ends.append((label, len(hand.steps)))

    hand.lead_blank(way(shape, blank, home)[1:])
    close("Walk the blank home")
    for block in blocks_from(shape, home):
        have = [start.tiles[hand.tiles[cell]] for cell in block.cells]
        if have == [goal.tiles[cell] for cell in block.cells]:
            continue
        approach = way(shape, home, block.root)
        hand.lead_blank(approach[1:])
        for label in _solve_block(hand, block, start, goal):
            close(label)
        hand.lead_blank(approach[-2::-1])
        close("Walk the blank home")
    return _tightened([blank, *(cell for cell, _ in hand.steps)], ends)


def _tightened(path: list[int], ends: list[tuple[str, int]]) -> tuple[list[Step], list[Stage]]:
    """The blank's path as a plan. A stage often begins by undoing the one before: we cut that."""
    kept = without_backtracks(range(len(path)), key=path.__getitem__)  # places along the path
    steps = [(path[after], path[before]) for before, after in pairwise(kept)]
    stages = []
    done = 0
    for label, end in ends:
        stop = bisect_right(kept, end) - 1
        if stop > done:
            stages.append(Stage(label, done, stop))
            done = stop
    return steps, stages


def _solve_block(hand: Hand, block: Block, start: Board, goal: Board) -> Iterator[str]:
    """Go from the root and back to it. Yields a label after each stage."""
    if block.kind in ("cycle", "theta0"):
        want = [goal.tiles[cell] for cell in block.cells]
        for element in block.small_group():
            if [start.tiles[hand.tiles[cell]] for cell in element.state] == want:
                hand.lead_blank([cell for loop in element.moves() for cell in loop])
                yield f"Turn {listed(want, 4)} into place"
                return

    core, ears = _decompose(block)
    to_core = min((nx.shortest_path(block.graph, block.root, cell) for cell in core), key=len)
    wanted = _wanted(hand, block, start, goal)
    wanted = walked(wanted, to_core)  # as it will be with the blank there
    region = set(block.graph)
    for ear in reversed(ears):
        if len(ear) > 2:
            _fill(hand, ear, [wanted[cell] for cell in ear[1:-1]], region)
            yield f"Feed in {listed((start.tiles[wanted[cell]] for cell in ear[1:-1]), 4)}"
    hand.lead_blank(nx.shortest_path(core, hand.blank, to_core[-1])[1:])
    home_of = {tile: cell for cell, tile in wanted.items()}
    homes = {cell: home_of[hand.tiles[cell]] for cell in core}
    hand.lead_blank(solve_core(Block(core, hand.blank), homes)[1:])
    hand.lead_blank(to_core[-2::-1])
    yield f"Put the last {len(core) - 1} tiles of the block in order, three at a time"


def _wanted(hand: Hand, block: Block, start: Board, goal: Board) -> dict[int, int]:
    """The tile for each of the block's cells. Of equal tiles, a choice that parity allows."""
    have = sorted((hand.tiles[cell] for cell in block.cells), key=lambda t: str(start.tiles[t]))
    cells = sorted(block.cells, key=lambda cell: str(goal.tiles[cell]))
    if block.kind == "bipartite" and sign([hand.cell_of[t] for t in have]) != sign(cells):
        k = next(k for k, (a, b) in enumerate(pairwise(have)) if start.tiles[a] == start.tiles[b])
        have[k], have[k + 1] = have[k + 1], have[k]
    return dict(zip(cells, have)) | {block.root: hand.tiles[block.root]}


def _decompose(block: Block) -> tuple[Any, list[list[int]]]:
    """A small core that can do all that the block can, and short ears that make up the rest."""
    graph = block.graph
    grown = nx.Graph(pairwise(block.short_cycle()))
    while Block(grown, next(iter(grown))).kind in ("cycle", "theta0"):
        nx.add_path(grown, min(_ears(graph, grown, chords=True), key=len))
    core = nx.Graph(graph.subgraph(grown))
    ears = []
    while len(grown) < len(graph):
        ears.append(min(_ears(graph, grown, chords=False), key=len))
        nx.add_path(grown, ears[-1])
    return core, ears


def _ears(graph: Any, grown: Any, chords: bool) -> Iterator[list[int]]:
    """Short paths that leave what is grown and return elsewhere, by searching out from it."""
    checkpoint()
    paths = {cell: [cell] for cell in grown}
    queue = list(grown)
    shortest = len(graph) + 2
    for cell in queue:
        if 2 * len(paths[cell]) - 1 > shortest:
            return
        for other in graph[cell]:
            if other not in paths:
                paths[other] = [*paths[cell], other]
                queue.append(other)
            elif paths[other][0] != paths[cell][0] and not grown.has_edge(cell, other):
                ear = paths[cell] + paths[other][::-1]
                if chords or len(ear) > 2:
                    shortest = min(shortest, len(ear))
                    yield ear


def _fill(hand: Hand, ear: list[int], tiles: list[int], region: set[int]) -> None:
    """Put these tiles along the inside of the ear, and take it out of the region."""
    check_move_count(len(hand.steps))
    entrance, *inside, way_out = ear
    if hand.blank in inside:
        hand.lead_blank(ear[ear.index(hand.blank) + 1 :])
    region.difference_update(inside)
    if [hand.tiles[cell] for cell in inside] == tiles:
        return

    def arrange(tile: int, target: int, blank: int, done: Callable[[int], bool]) -> None:
        def onward(state: tuple[int, int]) -> Iterator[tuple[int, tuple[int, int]]]:
            checkpoint()
            cell, gap = state
            free = (ahead for ahead in hand.shape.neighbours[gap] if ahead in region)
            return ((ahead, (gap if ahead == cell else cell, ahead)) for ahead in free)

        def estimate(state: tuple[int, int]) -> int:
            if done(state[0]):
                return hand.shape.distance(state[1], blank)
            return 3 * hand.shape.distance(state[0], target) + hand.shape.distance(*state)

        nodes = best_first((hand.cell_of[tile], hand.blank), onward, estimate, weight=1.5)
        hand.lead_blank(next(n for n in nodes if done(n.state[0]) and n.state[1] == blank).moves())

    for tile in reversed(tiles):
        # A tile that is in the ear already is pushed out of the far end, and the rest pulled back.
        pushes = 0
        while hand.cell_of[tile] in inside:
            arrange(tile, entrance, way_out, lambda cell: True)
            hand.lead_blank(ear[-2::-1])
            pushes += 1
        for _ in range(pushes if tile != tiles[-1] else 0):
            arrange(tile, entrance, entrance, lambda cell: cell != way_out)
            hand.lead_blank(ear[1:])
        arrange(tile, entrance, way_out, lambda cell: cell == entrance)
        hand.lead_blank(ear[-2::-1])
