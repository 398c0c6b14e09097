"""Random boards of a given difficulty."""

from functools import cache
from itertools import pairwise
from random import Random

from puzzlelib import slide, swap
from puzzlelib.model.board import Board, arranged, exchanged
from puzzlelib.model.plan import Plan
from puzzlelib.model.targets import in_order
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.rules import slides_from
from puzzlelib.swap.rules import swaps_from
from puzzlelib.theory.inversions import inversions

_MAX_LAYER = 10_000  # boards, beyond which a layer is not expanded


@cache
def rows_with(length: int, count: int) -> int:
    """How many rows of this length have this many inversions."""
    if length == 0:
        return int(count == 0)
    return sum(rows_with(length - 1, count - first) for first in range(min(length, count + 1)))


def row_with(random: Random, length: int, count: int) -> list[int]:
    """One of those rows, each as likely as the next."""
    unused = list(range(1, length + 1))
    row = []
    while unused:
        # The tile of rank r stands before r smaller ones.
        ranks = range(min(len(unused), count + 1))
        (rank,) = random.choices(ranks, [rows_with(len(unused) - 1, count - r) for r in ranks])
        row.append(unused.pop(rank))
        count -= rank
    return row


def fifteen(random: Random, blank_row: int) -> Board:
    """A 15-puzzle with 20 or 21 inversions."""
    tiles = list(range(1, 16))
    wanted = random.choice((20, 21))
    while inversions(tiles) < wanted:
        place = random.randrange(14)
        tiles[place : place + 2] = sorted(tiles[place : place + 2], reverse=True)
    tiles.insert(4 * blank_row + random.randrange(4), BLANK)
    return Board(tiles)


def boards_at(goal: Board, moves: int) -> list[Board] | None:
    """All that are exactly this far from the goal, or None if they are too many to list."""
    moves_from = slides_from if BLANK in goal.tiles else swaps_from
    layer = {goal.tiles}
    seen = set(layer)
    for _ in range(moves):
        if len(layer) > _MAX_LAYER:
            return None
        layer = {after for tiles in layer for _, after in moves_from(tiles, goal.shape)} - seen
        seen |= layer
    return [arranged(goal.shape, tiles) for tiles in sorted(layer)]


def swapped_away(random: Random, size: tuple[int, int], swaps: int) -> Plan | None:
    """Walk away by swaps that take both tiles further from home. The way back meets the bound."""
    board = in_order(size, blank_last=False)
    way_back = []
    away = board.shape.distance
    for _ in range(swaps):
        home = [int(tile) - 1 for tile in board.tiles]
        outward = [
            (a, b)
            for a, b in board.shape.edges
            if away(b, home[a]) > away(a, home[a]) and away(a, home[b]) > away(b, home[b])
        ]
        if not outward:
            return None
        a, b = random.choice(outward)
        board = exchanged(board, [(a, b)])
        way_back.append((board.tiles[a], board.tiles[b]))
    return swap.check(board, way_back[::-1]).plan


def slid_away(random: Random, size: tuple[int, int], slides: int) -> Plan | None:
    """A shortest plan of this length, in which one tile must once move away from its home."""
    board = in_order(size, blank_last=True)
    path = [board.tiles.index(BLANK)]
    for _ in range(slides):
        onward = [cell for cell in board.shape.neighbours[path[-1]] if cell not in path[-2:]]
        path.append(random.choice(onward))
    board = exchanged(board, pairwise(path))
    if slide.manhattan(board) != slides - 2:
        return None
    plan = slide.search(board).plan
    return plan if plan is not None and len(plan) == slides else None
