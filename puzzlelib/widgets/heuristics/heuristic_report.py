"""A heuristic against the truth on every 3×3 board: is it safe, and how much does it save?"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any

import numpy as np

from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, counted, one_of, quoted
from puzzlelib.model.public import Public
from puzzlelib.runtime.runner import report
from puzzlelib.search.algorithms import best_first
from puzzlelib.search.estimates import estimator
from puzzlelib.slide.heuristics import HEURISTICS
from puzzlelib.slide.patterns import PatternDatabase
from puzzlelib.slide.puzzle import is_ours
from puzzlelib.widgets.common import learners

from .every_board import GOAL, Array, every_board

_MOST_EXPANSIONS = 200_000  # an inconsistent heuristic can make A* go over boards many times


@dataclass(frozen=True, repr=False, eq=False)
class Report(Public):
    """What a heuristic does on all 181,440 solvable 3×3 boards."""

    public_names = "admissible consistent expanded mean name overestimates worst"

    name: str
    overestimates: int  # how many boards it puts further from the goal than they are
    worst: Board | None  # the board that it overestimates most
    consistent: bool  # it is 0 at the goal, and no move changes it by more than 1
    mean: float
    expanded: float  # by A*, on average, on ten fixed boards that need 20 moves

    estimates: Array
    slack: float  # what is put down to rounding
    jumps: int  # how many moves change it by more than 1
    jump: tuple[int, int] | None  # the boards on either side of the largest, the higher first
    plans: list[int | None]  # the length of each of A*'s plans, or None where it gave up

    @property
    def admissible(self) -> bool:
        """Whether it never overestimates."""
        return self.overestimates == 0

    def __repr__(self) -> str:
        safe = f"overestimates on {counted(self.overestimates, 'board')}"
        return (
            f"<{self.name}: {'admissible' if self.admissible else safe}, "
            f"{'' if self.consistent else 'not '}consistent, mean {self.mean:.2f}, "
            f"A* expands {self.expanded:,.0f}>"
        )


def check_heuristic(heuristic: Any) -> None:
    if isinstance(heuristic, str):
        one_of("heuristic", heuristic, HEURISTICS)
    elif not callable(heuristic):
        raise PuzzleError(
            f"A heuristic is a name, a PatternDatabase or a function, not {quoted(heuristic)}. "
            "Give a function by its name, with no brackets."
        )
    elif isinstance(heuristic, PatternDatabase) and heuristic.goal != GOAL:
        raise PuzzleError(f"The lab's goal is {GOAL!r}, but that database's is {heuristic.goal!r}.")


def examine(heuristic: Any, name: str) -> Report:
    """Raises FailedOn if a learner's function does not give a number for every board."""
    every = every_board()
    estimates = np.asarray(_estimates(heuristic, name), float)
    slack = _slack_for(estimates)
    excess = estimates - every.distances
    overestimates = int(np.count_nonzero(excess > slack))
    # Every move is listed in both directions, so the drops are all the jumps.
    with np.errstate(invalid="ignore"):
        drops = np.nan_to_num(estimates[:, None] - estimates[every.neighbours])
    drops[every.neighbours < 0] = 0
    jumps = int(np.count_nonzero(drops > 1 + slack))
    higher, move = divmod(int(drops.argmax()), drops.shape[1])
    searches = list(_searches(estimates.tolist(), name))
    return Report(
        name=name,
        overestimates=overestimates,
        worst=every.board(excess.argmax()) if overestimates else None,
        consistent=bool(not jumps and estimates[0] <= slack),
        mean=float(estimates.mean()),
        expanded=fmean(expanded for expanded, _ in searches),
        estimates=estimates,
        slack=slack,
        jumps=jumps,
        jump=(higher, int(every.neighbours[higher, move])) if jumps else None,
        plans=[length for _, length in searches],
    )


def _slack_for(estimates: Array) -> float:
    """Rounding in a learner's arithmetic is no fault, and in float32 it is far coarser."""
    with np.errstate(over="ignore"):
        is_float32 = np.array_equal(estimates, estimates.astype(np.float32))
    return 1e-5 if is_float32 else 1e-9


def _estimates(heuristic: Any, name: str) -> Any:
    every = every_board()
    if type(heuristic) is PatternDatabase:
        return every.looked_up(heuristic)
    if is_ours(heuristic):
        return getattr(every, learners.name_of(heuristic, ""))()

    def on_every_board(function: Any) -> list[float]:
        estimate = estimator(function, GOAL)
        values = []
        for done, board in enumerate(every):
            if done % 256 == 0:
                report(f"Trying {name} on every board", done / len(every))
            values.append(estimate(board))
        return values

    return learners.attempt(heuristic, f"Trying {name} on every board", on_every_board)


def _searches(estimates: list[float], name: str) -> Iterator[tuple[int, int | None]]:
    """For each trial board, how many boards A* expands, and how long its plan is."""
    every = every_board()

    def neighbours(number: int) -> list[tuple[None, int]]:
        return [(None, other) for other in every.neighbours[number].tolist() if other >= 0]

    for done, start in enumerate(every.trials):
        report(f"Running A* with {name}", done / len(every.trials))
        nodes = islice(best_first(start, neighbours, estimates.__getitem__), _MOST_EXPANSIONS)
        arrivals = ((turn, int(node.g)) for turn, node in enumerate(nodes) if node.state == 0)
        yield next(arrivals, (_MOST_EXPANSIONS, None))
