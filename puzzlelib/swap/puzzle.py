"""The swap puzzle as a Puzzle, and the functions that solve and check it."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from puzzlelib.formats.moves import read_swaps
from puzzlelib.model.board import Board, BoardLike, arranged, stranded
from puzzlelib.model.checker import Verdict, certified
from puzzlelib.model.errors import GaveUp, PuzzleError
from puzzlelib.model.plan import Plan
from puzzlelib.model.rules import Move
from puzzlelib.model.tile_puzzle import PinnedMove, TilePuzzle, TileSpace
from puzzlelib.model.tiles import Step, Tile
from puzzlelib.search.census import Census

from . import positions
from .bounds import bound_between, half_manhattan, half_misplaced, lower_bound
from .rules import SwapReplay, swaps_from
from .solving import best_draft

_MOST_SEARCHED = 400  # cells: each expansion copies the board for every edge


class Swap(TilePuzzle):
    """Any two neighbours may change places. A state is a Board, and a move is a pair of tiles."""

    name = noun = "swap"
    blank = False
    tuned_replay = SwapReplay
    steps_from = staticmethod(swaps_from)
    read_moves = staticmethod(read_swaps)

    def legal_steps(self, board: Board) -> Iterable[Step]:
        return board.shape.edges

    def solvable(self, start: Board, goal: Board) -> bool:
        return stranded(start, goal) is None

    def move_of(self, first: Tile, second: Tile) -> Move:
        return first, second

    def apply(self, state: BoardLike, move: Move) -> Board:
        board = self.board(state)
        is_pair = isinstance(move, tuple) and not isinstance(move, PinnedMove) and len(move) == 2
        return board.swap(*move) if is_pair else super().apply(board, move)

    def write_move(self, move: Move) -> str:
        return repr(move) if isinstance(move, PinnedMove) else "{}↔{}".format(*move)

    def estimate(self, state: BoardLike, goal: BoardLike | None = None) -> int:
        return lower_bound(state, goal)

    def proved_bound(self, start: Board, goal: Board) -> int:
        return bound_between(start, goal)

    def search_space(self, start: Board, goal: Board) -> TileSpace:
        if start.shape.size > _MOST_SEARCHED:
            raise PuzzleError(f"The limit for a plain search of swaps is {_MOST_SEARCHED} cells.")
        return _SwapSpace(self, start, goal)

    def tuned_plan(self, start: Board, goal: Board, seconds: float | None) -> Plan:
        return solve(start, goal, seconds=seconds)

    def census(self, goal: Any = None, *, start: Any = None) -> Census:
        return positions.census(goal if start is None else self.prepare(start, goal)[1])

    def plan_for_a_hint(self, state: Board, goal: Board) -> Plan:
        try:
            return solve(state, goal, seconds=1)
        except GaveUp:
            return solve(state, goal, "simple")

    def shuffled_from(self, goal: Board, random: Random) -> Board:
        tiles = list(goal.tiles)
        for part in goal.shape.components:
            for cell, other in zip(part, random.sample(part, len(part))):
                tiles[cell] = goal.tiles[other]
        return arranged(goal.shape, tiles)


class _SwapSpace(TileSpace):
    def named_heuristics(self) -> dict[str, Callable[..., float]]:
        return {
            "misplaced": half_misplaced,
            "manhattan": half_manhattan,
            "lower_bound": lower_bound,
        }

    def proves_solvable(self) -> bool:
        lower_bound(self.start, self.goal)  # it refuses a tile with no path home
        return True


SWAP = Swap()


def moves(board: BoardLike) -> list[Move]:
    """The legal swaps.

    >>> moves("1 2 / 3 4")
    [(1, 2), (1, 3), (2, 4), (3, 4)]
    """
    return SWAP.moves(board)


def check(board: BoardLike, moves: Any, goal: BoardLike | None = None) -> Verdict:
    """Replay swaps, given as pairs of tiles, as text or as a plan.

    >>> check("4 2 3 / 1 8 5 / 7 9 6", "4-1, 8-5, 8-6, 9-8")
    Solved in 4 swaps.
    >>> check("4 2 3 / 1 8 5 / 7 9 6", [(4, 1)]).misplaced
    (8, 5, 9, 6)
    """
    return SWAP.check(board, moves, goal)


def solve(
    board: BoardLike,
    goal: BoardLike | None = None,
    method: str = "auto",
    seconds: float | None = None,
    seed: int = 0,
) -> Plan:
    """A plan that sorts the board, or takes it to `goal`.

    The methods are "simple", "greedy", "beam", "anneal", "optimal" and "auto", which is exact
    where that is quick and otherwise anneals for a few seconds. With `seconds`, a clock takes the
    place of the fixed effort. A solver that is stopped returns its best plan so far.

    >>> solve("4 2 3 / 1 8 5 / 7 9 6")
    <Plan: 4 swaps, proved optimal>
    """
    start, goal = SWAP.prepare(board, goal)
    return certified(SWAP, start, goal, best_draft(start, goal, method, seconds, seed))
