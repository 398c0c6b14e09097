"""The swap puzzle as a Puzzle, and the functions that solve and check it."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from puzzlelib.model.board import Board, BoardLike, arranged, stranded
from puzzlelib.model.checker import Verdict
from puzzlelib.model.errors import GaveUp, PuzzleError
from puzzlelib.model.expert import EXPERTS
from puzzlelib.model.plan import Plan
from puzzlelib.model.puzzle import FixedPuzzle
from puzzlelib.model.rules import Move
from puzzlelib.model.targets import goal_for
from puzzlelib.model.tiles import Step
from puzzlelib.search.census import Census
from puzzlelib.search.solving import Method
from puzzlelib.swap.notation import read_swaps
from puzzlelib.tiles.expert import TileExpert, TileSpace, picture_of
from puzzlelib.tiles.replay import PinnedMove, after_move, by_move

from . import positions
from .bounds import bound_between, half_manhattan, half_misplaced, lower_bound
from .rules import SwapReplay, swaps_from

_MOST_SEARCHED = 400  # cells: each expansion copies the board for every edge


class Swap(FixedPuzzle):
    """Any two neighbours may change places. A state is a Board, and a move is a pair of tiles."""

    noun = "swap"
    reversible = True

    def moves(self, state: BoardLike) -> list[Move]:
        return list(_options(Board(state)))

    def apply(self, state: BoardLike, move: Move) -> Board:
        board = Board(state)
        is_pair = isinstance(move, tuple) and not isinstance(move, PinnedMove) and len(move) == 2
        return board.swap(*move) if is_pair else after_move(board, _options(board), move)

    def estimate(self, state: BoardLike, goal: BoardLike | None = None) -> int:
        return lower_bound(state, goal)

    def write_move(self, move: Move) -> str:
        return repr(move) if isinstance(move, PinnedMove) else "{}↔{}".format(*move)

    def picture(self, state: Board) -> Any:
        return picture_of(state, blank=False)

    def prepare(self, start: BoardLike, goal: BoardLike | None) -> tuple[Board, Board]:
        board = Board(start)
        return board, goal_for(board, goal, blank_last=False)


def _options(board: Board) -> dict[Move, Step]:
    return by_move(board, board.shape.edges, lambda first, second: (first, second))


class _SwapSpace(TileSpace):
    steps_from = staticmethod(swaps_from)

    def __init__(self, puzzle: Swap, start: Board, goal: Board) -> None:
        if start.shape.size > _MOST_SEARCHED:
            raise PuzzleError(f"The limit for a plain search of swaps is {_MOST_SEARCHED} cells.")
        super().__init__(puzzle, start, goal)

    def named_heuristics(self) -> dict[str, Callable[..., float]]:
        return {
            "misplaced": half_misplaced,
            "manhattan": half_manhattan,
            "lower_bound": lower_bound,
        }

    def proves_solvable(self) -> bool:
        bound_between(self.start, self.goal)  # it refuses a tile with no path home
        return True


class SwapExpert(TileExpert):
    name = "swap"
    blank = False
    replay_type = SwapReplay
    space_type = _SwapSpace
    board = Board
    read_moves = staticmethod(read_swaps)

    def methods(self) -> Mapping[str, Method]:
        from puzzlelib.fast.swap.solving import METHODS

        return METHODS

    def solvable(self, start: Board, goal: Board) -> bool:
        return stranded(start, goal) is None

    def proved_bound(self, start: Board, goal: Board) -> int:
        return bound_between(start, goal)

    def census(self, goal: Any, start: Any) -> Census:
        return positions.census(goal if start is None else self.goal_for(start, goal))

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


EXPERTS[Swap] = SwapExpert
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
    **options: Any,
) -> Plan:
    """A plan that sorts the board, or takes it to `goal`.

    The methods are "simple", "greedy", "beam", "anneal", "optimal" and "auto", which is exact
    where that is quick and otherwise anneals for a few seconds. With `seconds`, a clock takes the
    place of the fixed effort. A solver that is stopped returns its best plan so far. The searches
    that any puzzle has, such as "bfs" and "astar", work too, with the options of `pz.Puzzle.solve`.

    To read a method's plain code, ask for it by name: pz.course.source("simple"). It is in the
    files beside this one: simple.py, greedy.py, beam.py and exact.py. The table of the methods
    that run, tuned ones included, is in fast/swap/solving.py.

    >>> solve("4 2 3 / 1 8 5 / 7 9 6")
    <Plan: 4 swaps, proved optimal>
    """
    return SWAP.solve(board, goal, method, seconds=seconds, seed=seed, **options)
