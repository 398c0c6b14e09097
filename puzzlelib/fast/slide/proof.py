"""Shortest plans: deepen the search, and reach for larger tables only when they are needed."""

from collections.abc import Iterator
from itertools import chain, permutations, product
from math import factorial, prod

from puzzlelib.fast.jit import SLOWDOWN
from puzzlelib.fast.job import Job
from puzzlelib.model.board import Board, cells_of, has_twins, homes
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.patterns import PatternDatabase
from puzzlelib.slide.solvability import parity_allows

from . import tables
from .own_tables import tables_from
from .proof_kernel import EXHAUSTED, FOUND, ExactSearch

_MAX_PAIRINGS = 100
_BEFORE_LARGE_TABLES = 50_000  # nodes
_OVERHEAD = 1000  # what starting a search costs, in nodes
_GROWTH = 6  # about how many times more nodes each deepening takes

_has_large_tables: set[tuple[Shape, int]] = set()  # by the blank's home


def deepen(start: Board, goal: Board, job: Job, nodes: float, large_tables: bool) -> None:
    """Raise the job's bound until a plan meets it, or a deepening looks longer than `nodes`."""
    shape = start.shape
    blank, home = start.tiles.index(BLANK), goal.tiles.index(BLANK)
    wanted = cells_of(goal)
    if shape.size > 32 or prod(factorial(len(cells)) for cells in wanted.values()) > _MAX_PAIRINGS:
        manhattan = tables.single_tiles(shape, [wanted[tile] for tile in start.tiles], blank)
        _deepen([ExactSearch(shape, range(shape.size), blank, manhattan)], start, goal, job, nodes)
        return
    stages = [(tables.SMALL, nodes)]
    if large_tables and shape.size > 9 and tables.LARGE > tables.SMALL:
        stages = [(tables.LARGE, nodes)]
        if (shape, home) not in _has_large_tables:  # an easy board should not wait for them
            stages.insert(0, (tables.SMALL, _BEFORE_LARGE_TABLES))
    for entries, allowed in stages:
        if job.goes_on:
            heuristic = tables.grouped(shape, home, entries)
            if entries > tables.SMALL:
                _has_large_tables.add((shape, home))
            pairings = _pairings(start, goal)
            searches = [ExactSearch(shape, pairing, blank, heuristic) for pairing in pairings]
            _deepen(searches, start, goal, job, allowed)


def deepen_with(database: PatternDatabase, start: Board, job: Job, nodes: float) -> int:
    """The same with a learner's tables. Returns how many boards it expanded."""
    with job.preparing("Laying out the tables"):
        heuristic = tables_from(database)
    goal = database.goal
    search = ExactSearch(start.shape, homes(start, goal), start.tiles.index(BLANK), heuristic)
    _deepen([search], start, goal, job, nodes)
    return search.expanded


def _deepen(searches: list[ExactSearch], start: Board, goal: Board, job: Job, nodes: float) -> None:
    nodes /= SLOWDOWN
    # On two colours, the blank's colour fixes the parity of the length.
    stride = 2 if start.shape.is_bipartite else 1
    away = start.shape.distance(start.tiles.index(BLANK), goal.tiles.index(BLANK))
    job.prove(job.lower_bound + (job.lower_bound + away) % stride)
    with job.preparing("Compiling the exact search, on first use only"):
        searches[0].warm_up()
    while not job.proved and _GROWTH * sum(search.nodes for search in searches) <= nodes:
        job.report(f"Trying plans of {job.lower_bound} moves")
        for search in searches:
            outcome, steps = search.within(job.lower_bound, job, nodes)
            if outcome == FOUND:
                job.offer(steps, "optimal")
            if outcome != EXHAUSTED:
                return
        job.prove(job.lower_bound + stride)
        nodes -= _OVERHEAD


def _pairings(start: Board, goal: Board) -> Iterator[list[int]]:
    """Every way to give equal tiles their homes that parity allows."""
    have, wanted = cells_of(start), cells_of(goal)
    cells = list(chain(*have.values()))
    parity_counts = has_twins(start) and start.shape.is_rectangle and not start.shape.is_line
    for choice in product(*(permutations(wanted[tile]) for tile in have)):
        pairing = [home for _, home in sorted(zip(cells, chain(*choice)))]
        if not parity_counts or parity_allows(start, pairing):
            yield pairing
