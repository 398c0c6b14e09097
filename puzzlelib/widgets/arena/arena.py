"""A league table for swap solvers, in which any plan can be watched."""

from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import traitlets

from puzzlelib import swap
from puzzlelib.drawing.picture import Picture, Table
from puzzlelib.examples import example
from puzzlelib.model.board import Board, exchanged
from puzzlelib.model.errors import PuzzleError, counted, quoted, whole_number
from puzzlelib.runtime.runner import report
from puzzlelib.storage import load
from puzzlelib.swap.puzzle import SWAP
from puzzlelib.widgets.common.base import script
from puzzlelib.widgets.common.instrument import Instrument, Result, Subjects, each_written
from puzzlelib.widgets.common.scenes import scene
from puzzlelib.widgets.common.solvers import OUR_METHODS, Attempt, attempts, grid_seed

_RECORD_FILE = Path(__file__).parents[2] / "data/challenge-record.json"
_LARGEST_SIDE = 12
_MOST_GRIDS = 30
_MOST_WATCHED = 50_000  # swaps; of a longer plan, the page gets the end


class Entry(NamedTuple):
    attempts: list[Attempt]  # they end at the first fault
    mean: float | None  # only an entry that sorted every grid has a score


class League(NamedTuple):
    seed: int
    bounds: list[int]  # of each grid
    entries: dict[str, Entry]  # the best first, and those that failed last


class Arena(Instrument):
    """Rank your solvers against ours and the lower bound, on the same seeded grids.

    A solver takes a board and returns its swaps, as pairs of tiles. Every plan is replayed.
    `size` is a side, or "challenge". `scores` maps each name to its mean swaps, best first; a
    solver that fails on any grid has no score. Edit a solver, and its row and its score are
    withdrawn until you run it again.
    """

    _esm = script("arena.js")

    scores = Result({})

    _table: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    _watched: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, *solvers: Any, size: Any = 6, count: int = 5, seed: int = 0) -> None:
        for solver in solvers:
            if not callable(solver):
                raise PuzzleError(
                    f"A solver is a function, not {quoted(solver)}. Give its name, with no "
                    "brackets, and any size as size=6."
                )
        is_side = hasattr(size, "__index__") and 2 <= size <= _LARGEST_SIDE
        if not is_side and size != "challenge":
            sides = f"a side from 2 to {_LARGEST_SIDE}"
            raise PuzzleError(f"size must be {sides}, or 'challenge', not {quoted(size)}.")
        if whole_number("count", count, least=1) > _MOST_GRIDS:
            raise PuzzleError(f"count must be {_MOST_GRIDS} or less. For more, use the Sampler.")
        self._size, self._count = size, count
        self._outcome = League(whole_number("seed", seed), [], {})
        super().__init__()
        for solver in (*solvers, *OUR_METHODS):
            self._enter(solver, "your solver", OUR_METHODS)
        if size == "challenge":
            self._enter(lambda _: load(_RECORD_FILE), "the record", ())
        self._on_again(new_grids=False, wait=True)

    def _on_again(self, new_grids: bool, wait: bool = False) -> None:
        seed = self._outcome.seed + new_grids
        if self._size == "challenge":
            grids: tuple[Board, ...] = (example("challenge"),)
        else:
            seeds = (grid_seed(seed, number) for number in range(self._count))
            grids = tuple(swap.shuffle(self._size, seed=each) for each in seeds)

        def entry_of(name: str, solver: Any) -> Entry:
            return (_entry if callable(solver) else _remembered_entry)(name, solver, grids)

        def work(solvers: Subjects) -> League:
            entries = each_written(solvers, entry_of)
            ranked = sorted(entries, key=lambda pair: (pair[1].mean is None, pair[1].mean or 0))
            return League(seed, [swap.lower_bound(grid) for grid in grids], dict(ranked))

        self._measure("Running the solvers", self._entered, work, wait)

    def _standing(self) -> dict[str, Entry]:
        return {name: e for name, e in self._outcome.entries.items() if name not in self._stale}

    def _is_yours(self, name: str) -> bool:
        solver = self._entered[name].function
        return callable(solver) and not str(solver.__module__).startswith("puzzlelib.")

    def _show(self) -> None:
        seed, bounds, _ = self._outcome
        entries = self._standing()
        scores = {name: entry.mean for name, entry in entries.items() if entry.mean is not None}
        failed = [name for name in entries if name not in scores]
        grids = counted(self._count, f"random {self._size}×{self._size} grid")
        title = f"Mean swaps on {grids}, seed\N{NO-BREAK SPACE}{seed}"
        rows = [
            {
                "name": name,
                "yours": self._is_yours(name),
                "rank": None if mean is None else 1 + sum(s < mean for s in scores.values()),
                "mean": mean,
                "lengths": [None if each.fault else len(each.plan) for each in made],
            }
            for name, (made, mean) in entries.items()
        ]
        self._table = {
            "title": "Swaps for the 10×10 challenge" if self._size == "challenge" else title,
            "canReseed": self._size != "challenge",
            "bound": fmean(bounds),
            "bounds": bounds,
            "faults": [_fault(name, entries[name].attempts) for name in failed],
            "entries": rows,
            "withdrawn": list(filter(self._is_yours, self._stale)),
        }
        self.set_trait("scores", scores)
        # A fault is what the learner most needs to see, and after that their own best.
        if failed:
            self._on_watch(failed[0], len(entries[failed[0]].attempts) - 1)
        else:
            self._on_watch(max(entries, key=self._is_yours), 0)

    def _on_watch(self, name: str, grid: int) -> None:
        entry = self._standing().get(name)
        if entry is None or grid >= len(entry.attempts):
            return  # the table changed while the click was on its way
        plan, fault, marked = entry.attempts[grid]
        skipped = max(0, len(plan) - _MOST_WATCHED)
        self._watched = {
            "grid": grid,
            "name": name,
            "scene": scene(exchanged(plan.start, plan.steps[:skipped]), plan.goal, SWAP),
            "steps": plan.steps[skipped:],
            "skipped": skipped,
            "fault": fault,
            "marked": marked,
        }

    def _still(self) -> Picture:
        table = self._table
        if not table:
            return self._notes()
        rows = [
            [row["rank"], "★ " * row["yours"] + row["name"], f"{row['mean']:,.1f}"]
            for row in table["entries"]
            if row["rank"]
        ]
        floor = ["", "lower bound", f"{table['bound']:,.1f}"]
        ranking = Table([["rank", "solver", "swaps"], floor, *rows])
        return self._notes() + Picture(f"{table['title']}.", ranking, *table["faults"])

    def __repr__(self) -> str:
        scores = [
            f"{name} failed" if mean is None else f"{name} {mean:,.1f}"
            for name, (_, mean) in self._standing().items()
        ]
        scores += [f"{name} is out of date" for name in self._stale]
        return f"<Arena: {', '.join(scores)}>"


def _entry(name: str, solver: Any, grids: tuple[Board, ...]) -> Entry:
    made: list[Attempt] = []

    def take(attempt: Attempt) -> None:
        made.append(attempt)
        report(f"Running {name}", len(made) / len(grids))

    report(f"Running {name}", 0)
    attempts(solver, grids, take)
    return Entry(made, None if made[-1].fault else fmean(len(each.plan) for each in made))


# A learner enters again and again, and our methods' plans do not change.
_remembered_entry = lru_cache(maxsize=64)(_entry)


def _fault(name: str, made: list[Attempt]) -> str:
    return f"{name} failed on grid {len(made)}, {made[-1].plan.start!r}:\n{made[-1].fault}"
