"""The kinds of question, and the answer to each."""

from typing import NamedTuple

from puzzlelib import slide, swap
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, counted
from puzzlelib.model.plan import Plan
from puzzlelib.model.tiles import BLANK
from puzzlelib.theory.inversions import inversions
from puzzlelib.theory.parity import sign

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
    return solved_by(kind, plan)


def solved_by(kind: str, plan: Plan) -> Question:
    """The question to which this plan is a shortest answer."""
    moves = ", ".join(f"{a}-{b}" for a, b in plan) if kind == "sort" else " ".join(map(str, plan))
    return Question(kind, plan.start, len(plan), moves)


def why_solvable_or_not(board: Board) -> str:
    count = inversions(tile for tile in board.tiles if tile != BLANK)
    working = f"Inversions {count}"
    if board.shape.width % 2 == 0:
        rows = board.shape.height - 1 - board.position(BLANK)[0]
        count += rows
        working += f" + rows below the blank {rows} = {count}"
    return f"{working}, which is {'odd' if count % 2 else 'even'}."
