"""The exercises of "Sorting a grid"."""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations, product
from typing import Any

from puzzlelib import Board, example, swap
from puzzlelib.course.borrowing import OffLimits
from puzzlelib.course.exercise import (
    Exercise,
    Wrong,
    behaves_like,
    equals,
    returned,
    won,
    yes_or_no,
)
from puzzlelib.course.solutions import FROM_NOTEBOOK
from puzzlelib.model.board import arranged, exchanged
from puzzlelib.model.shapes import rectangle

from .cases import Cell, Rows, grids
from .edge_plans import like
from .off_limits import REFEREES

FOUR = [(4, 1), (8, 5), (8, 6), (9, 8)]


def _pairs_of_cells() -> Iterator[tuple[Any, ...]]:
    cells = [*product(range(4), repeat=2), (0, 9), (9, 0), (7, 12), (25, 3)]
    return iter(sorted(product(cells, repeat=2), key=lambda pair: sum(pair[0] + pair[1])))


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


def _is_a_referee(sorts: Any) -> None:
    for board, swaps in _plans():
        got = sorts(board.rows, swaps)
        verdict = swap.check(board, swaps)
        accepts = yes_or_no(returned(got, bool(verdict)))
        if accepts != bool(verdict):
            fault = "accepts a wrong" if accepts else "refuses a good"
            message = f"It {fault} plan. Our referee says: {verdict}"
            raise Wrong(message, expected=bool(verdict), got=got)


def _needs_more_than_the_bound(answer: Any) -> None:
    board = like(Board("1 2 / 3 4"), answer, "a 2×2 grid of 1 to 4, such as `'2 1 / 3 4'`")
    bound = swap.manhattan(board) // 2
    if swap.census(2)[board] == bound:
        raise Wrong(f"Here half the Manhattan sum is {bound}, and that many swaps will do.", board)


positions: Callable[[Rows], dict[int, Cell]] = FROM_NOTEBOOK
distance: Callable[[Cell, Cell], int] = FROM_NOTEBOOK
home: Callable[[int, int], Cell] = FROM_NOTEBOOK


def my_distance(p: Cell, q: Cell) -> int:
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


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
        explanation="The 5, the 6, the 9 and the 8 each stand one step on round a square. Taking "
        "one of them three steps round moves the other three one step back.",
        insight="The 5, 6, 8 and 9 each had to move one step round their square. Any one of them "
        "can go the long way round, and push the other three home.",
    ),
    Exercise(
        "orders",
        equals(
            lambda: sum(bool(swap.check(example("small"), order)) for order in permutations(FOUR)),
            "Which of the swaps depend on each other? Try a few orders with `pz.swap.check`.",
            {
                1: "One of the swaps shares no tile with the others. Must it come first?",
                24: "We have just seen an order that fails.",
            },
        ),
        hints=(
            "The 8 must make its three swaps in turn.",
            "Where can the swap of 4 and 1 go among those three?",
        ),
        solution="orders = 4",
        explanation="The swap of 4 and 1 fits before, between or after the 8's three swaps.",
        insight="Swaps on separate cells can be made in either order. A search that tries only "
        "one of the orders saves a great deal of work.",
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
            "`p[0]` is a row and `p[1]` a column.",
            "Add the difference in rows to the difference in columns, each through `abs`.",
        ),
        solution=my_distance,
        explanation="A step changes either the row or the column, by one, so the two differences "
        "must be walked separately.",
        insight="There are usually many shortest routes between two cells. Good solvers live on "
        "that freedom.",
    ),
    Exercise(
        "referee",
        _is_a_referee,
        hints=(
            "For each pair `a, b`: if `distance(where[a], where[b])` is not 1, return False.",
            "A legal swap changes `where`: `where[a], where[b] = where[b], where[a]`.",
            "After the loop, every tile must be at `home(tile, width)`.",
        ),
        solution=my_referee,
        explanation="There are two ways to fail, so there are two tests: one at each swap, and one "
        "at the end. Testing for exactly 1 also refuses a tile that swaps with itself.",
        insight="Your referee takes one step for each swap, however hard the plan was to find.",
        off_limits=OffLimits("Replay the swaps yourself.", *REFEREES),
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
        "swap moves the 2 or the 3 away from home, so two swaps cannot do it. Three can.",
        insight="A lower bound is a promise that fewer will not do. It is no promise that so few "
        "will.",
    ),
]
