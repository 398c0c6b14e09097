"""What the arena and the sampler share: seeded grids, and a swap solver's attempts at them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from puzzlelib import guard, swap
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.plan import Plan

from . import learners

OUR_METHODS = ("simple", "greedy", "beam", "anneal")


class Attempt(NamedTuple):
    """One solver on one grid. After a fault, the plan holds the legal moves that came first."""

    plan: Plan
    fault: str = ""
    marked: tuple[int, ...] = ()  # the cells that the fault is about


def grid_seed(seed: int, number: int) -> int:
    """For one of a seed's endless series of grids. No two seeds share any."""
    return 100_000 * seed + number


def attempts(solver: Any, grids: Iterable[Board], take: Callable[[Attempt], None]) -> None:
    """Hand on each attempt, up to the first fault. The solver is a method or a function."""

    def work(solve: Callable[[Board], Any]) -> None:
        for grid in grids:
            take(attempt := _replayed(grid, solve(grid)))
            if attempt.fault:
                return

    if not callable(solver):
        for grid in grids:
            take(Attempt(swap.solve(grid, method=solver)))
        return
    try:
        learners.attempt(solver, "Solving", work, guard.SOLVER_SECONDS)
    except learners.FailedOn as failure:
        take(_replayed(failure.board, [])._replace(fault=failure.reason, marked=()))


def _replayed(grid: Board, answer: Any) -> Attempt:
    """What the checker makes of a solver's answer. The goal is ours, whatever a plan may say."""
    if answer is None:
        raise PuzzleError("It returned None, and not a list of swaps. Is a `return` missing?")
    try:
        verdict = swap.check(grid, answer, goal="rows")
    except Exception as error:  # the answer may be any object at all
        raise PuzzleError(f"Its answer is not a list of swaps. {error}") from None
    return Attempt(verdict.played, "" if verdict else verdict.message, verdict.marked)
