"""A contest of swap solvers: the same grids for all, and every plan replayed."""

from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from puzzlelib import swap
from puzzlelib.examples import example
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, quoted, whole_number
from puzzlelib.runtime.runner import report
from puzzlelib.storage import load
from puzzlelib.widgets.common.solvers import Attempt, attempts, grid_seed

_RECORD_FILE = Path(__file__).parents[2] / "data/challenge-record.json"
_LARGEST_SIDE = 12
_MOST_GRIDS = 30


class Entry(NamedTuple):
    name: str
    attempts: list[Attempt]  # they end at the first fault

    @property
    def mean(self) -> float | None:
        """Only an entry that sorted every grid has a score."""
        return None if self.attempts[-1].fault else fmean(len(a.plan) for a in self.attempts)


def grids_for(size: Any, count: int, seed: int) -> tuple[Board, ...]:
    count = whole_number("count", count, least=1)
    seed = whole_number("seed", seed)
    if isinstance(size, str) and size == "challenge":
        return (example("challenge"),)
    if not (hasattr(size, "__index__") and 2 <= size <= _LARGEST_SIDE):
        raise PuzzleError(
            f"size must be a side from 2 to {_LARGEST_SIDE}, or 'challenge', not {quoted(size)}."
        )
    if count > _MOST_GRIDS:
        raise PuzzleError(f"count must be {_MOST_GRIDS} or less. For more grids, use the Sampler.")
    return tuple(swap.shuffle(size, seed=grid_seed(seed, number)) for number in range(count))


def entry_of(name: str, solver: Any, grids: tuple[Board, ...]) -> Entry:
    return (_entry if callable(solver) else _remembered_entry)(name, solver, grids)


def _entry(name: str, solver: Any, grids: tuple[Board, ...]) -> Entry:
    def announced(done: int, grid: Board) -> Board:
        report(f"Running {name} on grid {done + 1}", done / len(grids))
        return grid

    return Entry(name, attempts(solver, map(announced, range(len(grids)), grids), lambda a: a))


# A learner enters again and again, and our methods' plans do not change.
_remembered_entry = lru_cache(maxsize=64)(_entry)


def the_record(_challenge: Board) -> Any:
    return load(_RECORD_FILE)
