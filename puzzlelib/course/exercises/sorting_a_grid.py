"""The exercises of "Sorting a grid"."""

from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import Any

from puzzlelib import Board, example, swap
from puzzlelib.course.borrowing import OffLimits
from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, equals, won
from puzzlelib.course.solutions import FROM_NOTEBOOK
from puzzlelib.model.board import arranged, exchanged
from puzzlelib.model.shapes import rectangle

from .cases import Cell, Rows, grids
from .edge_plans import like
from .off_limits import REFEREES


def _pairs_of_cells() -> Iterator[tuple[Any, ...]]:
    cells = [*product(range(4), repeat=2), (0, 9), (9, 0), (7, 12), (25, 3)]
    return iter(sorted(product(cells, repeat=2), key=lambda pair: sum(pair[0] + pair[1])))


def _boards_and_goals() -> Iterator[tuple[Board, Board]]:
    for board in grids(each=2):
        yield board, arranged(board.shape, sorted(board.tiles))
        yield board, arranged(board.shape, board.tiles[::-1])


def _plans() -> Iterator[tuple[Board, list[Any]]]:
    """First, for every two cells, plans whose only possible fault lies with those two."""
    for height, width in ((1, 2), (2, 2), (1, 4), (4, 1), (2, 3), (3, 2), (3, 4), (4, 3)):
        goal = arranged(rectangle(height, width), range(1, height * width + 1))
        for a, b in combinations(goal.tiles, 2):
            board = exchanged(goal, [(goal.cell_of(a), goal.cell_of(b))])
            yield from ((board, plan) for plan in ([], [(a, b)], [(b, a)]))
            yield goal, [(1, 2), (1, 2), (a, b), (a, b), (1, 2), (1, 2)]
    # Then good plans, and ones that stop short, run backwards, run on or idle.
    for board in grids(each=1):
        plan = list(swap.solve(board, method="simple"))
        for swaps in (plan, plan[:-1], plan[::-1], [*plan, (1, 2)], [*plan, (1, 1)]):
            yield board, swaps


def _needs_more_than_the_bound(answer: Any) -> None:
    board = like(Board("1 2 / 3 4"), answer, "a 2×2 grid of 1 to 4, such as `'2 1 / 3 4'`")
    bound = swap.manhattan(board) // 2
    if swap.census(2)[board] == bound:
        message = f"Half its total Manhattan distance is {bound}, and that many swaps will do."
        raise Wrong(message, board)


positions: Callable[[Rows], dict[int, Cell]] = FROM_NOTEBOOK
distance: Callable[[Cell, Cell], int] = FROM_NOTEBOOK
home: Callable[[int, int], Cell] = FROM_NOTEBOOK


def my_distance(p: Cell, q: Cell) -> int:
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def my_total(board: Board, goal: Board) -> int:
    total = 0
    for tile in board.tiles:
        total += distance(board.position(tile), goal.position(tile))
    return total


def my_referee(rows: Rows, swaps: list[tuple[int, int]]) -> bool:
    where = positions(rows)
    width = len(rows[0])
    for a, b in swaps:
        if distance(where[a], where[b]) != 1:
            return False
        where[a], where[b] = where[b], where[a]
    return all(where[tile] == home(tile, width) for tile in where)


EXERCISES = [
    Exercise(
        "sort-by-hand",
        won(example("small"), within=4),
        hints=(
            "Look for a swap that takes both of its tiles home. There is one in the first column.",
            "The 8 goes the long way: right, down, left.",
        ),
        solution="# Swap 4 and 1, then 8 and 5, 8 and 6, 8 and 9.",
        explanation="The 5, the 6, the 9 and the 8 each stand one step from home in a 2×2 block, "
        "so taking one of them three steps the long way round pushes the other three home.",
        insight="One of your tiles had to go the long way round a 2×2 block. Could a cleverer "
        "plan have avoided that?",
    ),
    Exercise(
        "distance",
        behaves_like(
            my_distance,
            _pairs_of_cells,
            {
                lambda p, q: p[0] - q[0] + p[1] - q[1]: "A distance is never negative.",
                lambda p, q: q[0] - p[0] + q[1] - p[1]: "A distance is never negative.",
                lambda p, q: abs(p[0] - q[0] + p[1] - q[1]): "A step down cannot undo one across.",
                lambda p, q: max(abs(p[0] - q[0]), abs(p[1] - q[1])): "A diagonal is two steps.",
            },
        ),
        hints=(
            "From (2, 0) to (0, 1) is two rows and one column. Which subtractions give those?",
            "Add the difference in rows to the difference in columns, each through `abs`.",
        ),
        solution=my_distance,
        explanation="A step changes either the row or the column, by one, so the two differences "
        "must be walked separately.",
        insight="There are usually many shortest paths between two cells, and a good solver "
        "makes use of that choice.",
    ),
    Exercise(
        "total-distance",
        behaves_like(
            swap.manhattan,
            _boards_and_goals,
            {
                lambda board, goal: swap.manhattan(board, goal) // 2: "Do not halve the total.",
                lambda board, goal: 0: "Compare a tile's cell on the board with that in the goal.",
            },
        ),
        hints=(
            "A tile's home is its cell in the goal, which is `goal.position(tile)`.",
            "Inside `for tile in board.tiles`, add the `distance` between its two cells.",
        ),
        solution=my_total,
        explanation="Each tile is measured by itself, as if the others were not in its way.",
        insight="The total is 0 for the goal and for no other board, so a plan must use it all up.",
        off_limits=OffLimits("Add up the distances yourself.", swap.manhattan),
    ),
    Exercise(
        "beat-the-bound",
        _needs_more_than_the_bound,
        hints=(
            "You want a grid on which no first swap takes both of its tiles closer to home.",
            "Exchange two tiles that touch only at a corner.",
        ),
        solution='grid = "4 2 / 3 1"',
        explanation="The 4 and the 1 have two steps each to go, so the bound is 2. But any first "
        "swap moves the 2 or the 3 away from home and gains nothing, so it takes three.",
        insight="The total counts each tile's steps as if it had the board to itself, and so it "
        "misses the times when tiles get in each other's way.",
    ),
]

RETIRED = [
    Exercise(
        "orders",
        equals(4, "Which of the swaps depend on each other?"),
        hints="The 8 must make its three swaps in turn. Where can the swap of 4 and 1 go?",
        solution="orders = 4",
    ),
    Exercise(
        "referee",
        behaves_like(
            lambda rows, swaps: bool(swap.check(rows, swaps)),
            lambda: ((board.rows, swaps) for board, swaps in _plans()),
            same=lambda got, verdict: bool(got) == verdict,
        ),
        hints="Refuse a swap unless its tiles are 1 step apart. At the end, all must be home.",
        solution=my_referee,
        off_limits=OffLimits("Replay the swaps yourself.", *REFEREES),
    ),
]
