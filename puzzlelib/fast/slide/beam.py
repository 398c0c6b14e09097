"""Short plans for boards too hard to solve exactly.

A fitted beam search takes on a rectangle whole. If that is too large, or the search stalls, it is
peeled: the beam here lays one outer row or column while it nudges the other tiles homeward, and
then that line is locked. This beam also serves graphs, before that of corridors.py.
"""

from typing import NamedTuple

import numpy as np

from puzzlelib.fast.jit import SLOWDOWN, Array, padded
from puzzlelib.fast.job import Job
from puzzlelib.model.board import Board
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step
from puzzlelib.slide.human import Hand

from .beam_kernel import AWAY, SCORE, Beam, advance
from .fitted import from_both_ends

_WHOLE = 20  # rows or columns: on a longer board the fitted beam stalls too often to pay
_WIDEST = 150_000  # two such beams stay under a gigabyte

# What a board costs. These were tuned on random boards from 5×5 to 20×20.
_POWER = 1.5  # above 1, so that stragglers count
_LINE_WEIGHT = 1.6  # for the tiles of the line being laid
_NOT_HOME = 3  # more again, for each of those that is not home
_PULL = 3  # for each step between the blank and the nearest of those


class _Round(NamedTuple):
    cells: Array  # the part of the board that is not locked, as a rectangle
    line: list[int]  # the cells to lay in this round: one side of it, or all of it
    inward: int  # the step from that side to the next row or column


def beam_search(start: Board, homes: list[int], job: Job, effort: int, seed: int) -> list[Step]:
    """A plan found by keeping about `effort` boards in all. What the beam leaves, a Hand does."""
    shape = start.shape
    hand = Hand(start, homes)
    blank_home = homes[hand.blank]
    steps = 20 + sum(map(shape.distance, range(shape.size), homes)) * 16 // 10
    random = np.random.default_rng(seed)

    def width_for(cells: Array) -> int:
        # Copying a board takes time, so a smaller board gets a wider beam.
        width = effort // SLOWDOWN // steps * 150 // (125 + cells.size)
        return min(max(width, 20), _WIDEST)

    def attempt(this: _Round) -> None:
        if not job.over:
            hand.lead_blank(_search(hand, this, blank_home, width_for(this.cells), random, job))

    if not shape.is_rectangle:  # nothing to peel: get as far as we can, and let the caller finish
        effort //= max(map(len, shape.neighbours)) // 3 + 1
        attempt(_Round(np.arange(shape.size), list(range(shape.size)), 0))
        return hand.steps
    cells = np.arange(shape.size).reshape(shape.height, shape.width)
    has_stalled = False  # with no line laid since
    while cells.size > 6:
        job.report("Beam search", 1 - cells.size / shape.size or None)
        this, rest = _peel(cells, blank_home, shape.width)
        is_solved = hand.tiles == sorted(hand.tiles)
        if max(cells.shape) <= _WHOLE and not (has_stalled or is_solved or job.over):
            _search_whole(hand, cells, blank_home, width_for(cells), random, job)
            has_stalled = True
        if hand.tiles == sorted(hand.tiles):
            return hand.steps
        if any(hand.tiles[cell] != cell for cell in this.line):
            attempt(this)
            has_stalled = False
        cells = rest
        list(hand.lay_line(this.line, this.inward))
    last = cells.ravel().tolist()
    hand.juggle([tile for tile in last if tile != blank_home], set(last))
    return hand.steps


def _search_whole(
    hand: Hand, cells: Array, blank_home: int, width: int, random: np.random.Generator, job: Job
) -> None:
    inside = cells.ravel()
    homes = np.searchsorted(inside, np.array(hand.tiles)[cells])
    path = from_both_ends(homes, int(np.searchsorted(inside, blank_home)), width, random, job)
    hand.lead_blank(inside[path].tolist())


def _peel(cells: Array, blank_home: int, width: int) -> tuple[_Round, Array]:
    """A round for the short side far from the blank's home, and the cells that it leaves."""
    lines, inward = (cells, width) if len(cells) >= len(cells.T) else (cells.T, 1)
    if 2 * np.argwhere(lines == blank_home)[0, 0] < len(lines) - 1:
        lines, inward = lines[::-1], -inward
    rest = np.sort(lines[1:], axis=0)
    return _Round(cells, lines[0].tolist(), inward), rest if abs(inward) == width else rest.T


def _gaps(shape: Shape, cells: Array) -> Array:
    """[cell, cell] = the distance, on a rectangle split into rows and columns."""
    if not shape.is_rectangle:
        return np.array([shape.distances_from([cell]) for cell in cells])[:, :, None]
    places = np.array(shape.places, np.int16)[cells]
    return np.asarray(abs(places[:, None] - places[None]))


def _costs(gaps: Array, blank_home: int, line: list[int], random: np.random.Generator) -> Array:
    distance = gaps.sum(axis=2)
    costs = (gaps**_POWER).sum(axis=2)
    if line:
        costs[line] = costs[line] * _LINE_WEIGHT + _NOT_HOME * (distance[line] > 0)
    else:  # finish far from the blank's home first, since the search must end there
        costs *= 1 + distance[blank_home, :, None] / distance[blank_home].max()
    costs *= random.uniform(0.95, 1.05, (len(costs), 1))  # so that another seed is another try
    costs[blank_home] = 0
    return np.asarray((8 * costs).round(3), np.int32)


def _search(
    hand: Hand, this: _Round, blank_home: int, width: int, random: np.random.Generator, job: Job
) -> list[int]:
    """The blank's path to a board with the line laid or, on a stall, to the cheapest board seen."""
    cells = this.cells.ravel()
    number = {cell: index for index, cell in enumerate(cells.tolist())}
    tiles = [number[hand.tiles[cell]] for cell in number]
    wanted = [number[cell] for cell in this.line if cell != blank_home]
    line = wanted if this.inward else []
    away = sum(tiles[home] != home for home in wanted)

    gaps = _gaps(hand.shape, cells)
    around = (hand.shape.neighbours[cell] for cell in number)
    neighbours = padded([[number[c] for c in touching if c in number] for touching in around])
    place_of = np.full(len(cells), -1)
    place_of[wanted] = range(len(wanted))
    beam = Beam(
        neighbours=neighbours,
        cost=_costs(gaps, number[blank_home], line, random),
        keys=random.integers(1 << 62, size=gaps.shape[:2]),
        distance=gaps.sum(axis=2).clip(0, 254).astype(np.uint8),
        wanted=place_of,
        tiles=np.zeros((2, width, len(cells)), np.uint16),
        cells=np.zeros((2, width, len(line)), np.int16),
        homes=np.array(line, np.int16),
        facts=np.zeros((2, width, SCORE + 1), np.int64),
        options=np.zeros(((len(neighbours.T) - 1) * width, SCORE + 2), np.int64),
        seen=np.zeros(1 << (8 * width + 4096).bit_length(), np.int64),
        histogram=np.zeros(1024, np.int64),
    )
    beam.tiles[0, 0] = tiles
    beam.cells[0, 0] = [tiles.index(tile) for tile in line]
    beam.facts[0, 0, : AWAY + 1] = number[hand.blank], -1, 0, 1, away
    with job.preparing("Compiling the beam search, on first use only"):
        advance(beam, 0, 0, 0, np.zeros((1, 2), np.int32))

    trails: list[Array] = []
    count = 1
    best = (np.inf, 0, 0)  # the lowest score, its step and its board
    patience = 40 if line else 100
    while away and count > 0 and len(trails) < best[1] + patience and not job.over:
        trails.append(np.empty((width, 2), np.int32))
        count = advance(beam, len(trails) - 1, count, 8 * _PULL if line else 0, trails[-1])
        if count > 0:
            scores = beam.facts[len(trails) % 2, :count, SCORE]
            best = min(best, (scores.min(), len(trails), int(scores.argmin())))
    _, length, board = (0, len(trails), 0) if count < 0 else best
    path = []
    for trail in reversed(trails[:length]):
        board, cell = trail[board]
        path.append(int(cells[cell]))
    return path[::-1]
