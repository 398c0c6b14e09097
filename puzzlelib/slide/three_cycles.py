"""Any three tiles can be cycled, with everything else left as it was."""

from functools import partial
from itertools import pairwise

from puzzlelib.model.board import Board, BoardLike, exchanged
from puzzlelib.model.checker import certified
from puzzlelib.model.errors import PuzzleError, listed
from puzzlelib.model.plan import Plan, Stage
from puzzlelib.model.targets import with_blank
from puzzlelib.model.tiles import BLANK, Tile
from puzzlelib.search.algorithms import best_first

from .heuristics import linear_conflict
from .human import Hand
from .puzzle import SLIDE, solve
from .rules import Cells, walks_from

_NEAR = 10  # steps


def three_cycle(board: BoardLike, a: Tile, b: Tile, c: Tile) -> Plan:
    """The slides that put `a` where `b` is, `b` where `c` is, and `c` where `a` is.

    Gather the three round the blank, take the blank once round them, and undo the gathering.

    >>> three_cycle("1 2 3 / 4 5 6 / 7 8 _", 1, 2, 3).goal
    Board('3 1 2 / 4 5 6 / 7 8 0')
    """
    start = with_blank(Board(board))
    shape = start.shape
    cells = tuple(start.cell_of(tile) for tile in (BLANK, a, b, c))
    if len(set(cells)) < 4:
        raise PuzzleError(f"A 3-cycle takes three different tiles, not {listed((a, b, c))}.")
    goal = exchanged(start, [(cells[1], cells[2]), (cells[1], cells[3])])
    if shape.is_line or not shape.is_rectangle:
        return solve(start, goal, "human")  # there may be no square to gather them in

    def spread(cells: Cells) -> int:
        """Zero when the blank and the three tiles fill a 2×2 square."""
        blank, *three = cells
        apart = sum(map(shape.distance, three, three[1:] + three[:1]))
        rows, columns = zip(*(shape.places[cell] for cell in cells))
        box = max(rows) - min(rows) + max(columns) - min(columns)
        if box == 2:
            return 0
        loose = max(three, key=lambda cell: sum(shape.distance(cell, other) for other in three))
        return 3 * (apart - 4) + shape.distance(blank, loose)

    # The search is lost among tiles that lie far apart, so those are first carried to `a`.
    hand = Hand(start, range(shape.size))  # a tile is known by the cell where it started
    if max(shape.distance(cells[1], cell) for cell in cells) > _NEAR:
        hand.carry(cells[2], cells[1])
        hand.carry(cells[3], cells[1])
    carried = [cell for cell, _ in hand.steps]
    near = tuple(hand.cell_of[tile] for tile in cells)
    onward = partial(walks_from, neighbours=shape.neighbours)
    nodes = best_first(near, onward, spread, weight=1 if shape.size <= 16 else 4)
    gathered = next(node for node in nodes if node.h == 0)
    blank, *three = gathered.state
    # Going round, the blank hands each tile's cell to the next tile. Pick the way that puts a on b.
    ring = sorted(three, key=lambda cell: shape.distance(blank, cell))
    ring = [ring[0], ring[2], ring[1]]
    if ring[ring.index(three[0]) - 1] != three[1]:
        ring.reverse()
    there = [cells[0], *carried, *gathered.moves()]
    path = there + ring + there[::-1]
    steps = tuple((ahead, cell) for cell, ahead in pairwise(path))
    setup = len(there) - 1
    stages = [
        Stage(f"Gather {a} and {b} and {c} round the blank", 0, setup),
        Stage("Take the blank once round them", setup, setup + 4),
        Stage("Undo the gathering", setup + 4, len(steps)),
    ]
    used = tuple(stage for stage in stages if stage.stop > stage.start)
    bound = linear_conflict(start, goal)
    return certified(
        SLIDE, start, goal, steps, lower_bound=bound, method="three_cycle", stages=used
    )
