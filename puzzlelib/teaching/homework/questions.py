"""The kinds of question, the answer to each, and the four that a sheet has by default."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias

from puzzlelib import slide, swap
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, counted
from puzzlelib.model.plan import Plan
from puzzlelib.model.tiles import BLANK
from puzzlelib.theory.inversions import inversions
from puzzlelib.theory.parity import sign

from . import random_boards

PLANS = ("sort", "shortest")  # answered with moves
ROWS = ("inversions", "sign")  # answered with a number
KINDS = ("sort", "solvable", "shortest", *ROWS)
POINTS = {"sort": 3, "solvable": 1, "shortest": 3, "inversions": 1, "sign": 1}
POINTS_IF_LONGER = 2


class Question(NamedTuple):
    kind: str
    board: Board
    fewest: int  # moves, or 0 where none are asked for
    answer: str


Draw: TypeAlias = Callable[[Random], Question | None]  # None if this try came to nothing


def usual_draws(random: Random) -> list[Draw]:
    """A seed must go on giving the same sheets: change no use of `random` on this path."""
    # On one of the two boards, counting inversions and forgetting the blank gives the wrong answer.
    first, second = random.sample([1, 2], 2)
    return [
        partial(by_walking, "sort", (4, 4), 12),
        lambda random: asked("solvable", random_boards.fifteen(random, blank_row=first)),
        lambda random: asked("solvable", random_boards.fifteen(random, blank_row=second)),
        partial(by_walking, "shortest", (4, 4), 16),
    ]


def by_walking(kind: str, size: tuple[int, int], moves: int, random: Random) -> Question | None:
    walk = random_boards.swapped_away if kind == "sort" else random_boards.slid_away
    plan = walk(random, size, moves)
    return None if plan is None else Question(kind, plan.start, moves, _written(kind, plan))


def asked(kind: str, board: Board) -> Question:
    """The question about this board."""
    if kind == "inversions":
        return Question(kind, board, 0, str(inversions(board.tiles)))
    if kind == "sign":
        count = counted(inversions(board.tiles), "inversion")
        return Question(kind, board, 0, f"{sign(board.tiles):+}. It has {count}.")
    if kind == "solvable":
        said = "Yes" if slide.solvable(board) else "No"
        return Question(kind, board, 0, f"{said}. {why_solvable_or_not(board)}")
    plan = swap.solve(board) if kind == "sort" else slide.solve(board)
    if len(plan) == 0:
        raise PuzzleError("The board is already in order.")
    if not plan.optimal:
        raise PuzzleError("The fewest moves could not be proved, so give an easier board.")
    return Question(kind, board, len(plan), _written(kind, plan))


def _written(kind: str, plan: Plan) -> str:
    if kind == "sort":
        return ", ".join(f"{a}-{b}" for a, b in plan)
    return " ".join(map(str, plan))


def why_solvable_or_not(board: Board) -> str:
    count = inversions(tile for tile in board.tiles if tile != BLANK)
    working = f"Inversions {count}"
    if board.shape.width % 2 == 0:
        rows = board.shape.height - 1 - board.position(BLANK)[0]
        count += rows
        working += f" + rows below the blank {rows} = {count}"
    return f"{working}, which is {'odd' if count % 2 else 'even'}."
