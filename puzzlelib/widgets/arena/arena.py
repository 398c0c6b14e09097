"""A league table for swap solvers, in which any plan can be watched."""

from collections.abc import Iterable
from functools import partial
from statistics import fmean
from typing import Any

import traitlets

from puzzlelib import swap
from puzzlelib.drawing import svg
from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Panel, Picture
from puzzlelib.model.board import exchanged
from puzzlelib.model.errors import PuzzleError, counted, quoted
from puzzlelib.swap.puzzle import SWAP
from puzzlelib.widgets.common.base import script
from puzzlelib.widgets.common.charts import BLUE, GOLD, document, tag, words
from puzzlelib.widgets.common.followed import Followed
from puzzlelib.widgets.common.instrument import Instrument, Result, Subjects, each_written
from puzzlelib.widgets.common.scenes import scene
from puzzlelib.widgets.common.solvers import OUR_METHODS

from .contest import Entry, entry_of, grids_for, the_record

_RECORD = "the record"
_MOST_WATCHED = 50_000  # swaps; of a longer plan, the page gets the end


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
        self._size, self._count, self._seed = size, count, seed
        self._entries: list[Entry] = []  # best first, and those that failed last
        self._bounds: list[int] = []  # of each grid
        super().__init__()
        ours = (*OUR_METHODS, _RECORD)
        self._yours = {self._enter(solver, "your solver", ours)[0] for solver in solvers}
        for method in OUR_METHODS:
            self._enter(method, method, ours)
        if size == "challenge":
            self._entered[_RECORD] = Followed(the_record)
        self._run(seed, wait=True)

    def _on_again(self, new_grids: bool) -> None:
        self._run(self._seed + new_grids, wait=False)

    def _run(self, seed: int, wait: bool) -> None:
        grids = grids_for(self._size, self._count, seed)

        def work(solvers: Subjects) -> tuple[list[Entry], list[int]]:
            entries = [entry for _, entry in each_written(solvers, partial(entry_of, grids=grids))]
            entries.sort(key=lambda entry: (entry.mean is None, entry.mean or 0))
            return entries, [swap.lower_bound(grid) for grid in grids]

        def keep(result: tuple[list[Entry], list[int]]) -> None:
            self._entries, self._bounds = result
            self._seed = seed

        self._measure("Running the solvers", self._entered, work, keep, wait)

    def _standing(self) -> dict[str, Entry]:
        return {entry.name: entry for entry in self._entries if entry.name not in self._stale}

    def _show(self) -> None:
        entries = self._standing().values()
        scores = {entry.name: entry.mean for entry in entries if entry.mean is not None}
        self._table = {
            "title": self._title(),
            "canReseed": self._size != "challenge",
            "bound": fmean(self._bounds),
            "bounds": self._bounds,
            "faults": [_fault(entry) for entry in entries if entry.mean is None],
            "entries": [self._row(entry, scores.values()) for entry in entries],
            "withdrawn": [name for name in self._stale if name in self._yours],
        }
        self.set_trait("scores", scores)
        # A fault is what the learner most needs to see, and after that their own best.
        first = min(entries, key=lambda each: (each.mean is not None, each.name not in self._yours))
        self._on_watch(first.name, len(first.attempts) - 1 if first.mean is None else 0)

    def _row(self, entry: Entry, scores: Iterable[float]) -> dict[str, Any]:
        """Equal scores share a rank."""
        mean = entry.mean
        return {
            "name": entry.name,
            "yours": entry.name in self._yours,
            "rank": None if mean is None else 1 + sum(score < mean for score in scores),
            "mean": mean,
            "lengths": [None if each.fault else len(each.plan) for each in entry.attempts],
        }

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

    def _title(self) -> str:
        if self._size == "challenge":
            return "Swaps for the 10×10 challenge"
        grids = counted(self._count, f"random {self._size}×{self._size} grid")
        return f"Mean swaps on {grids}, seed\N{NO-BREAK SPACE}{self._seed}"

    def _still(self) -> Picture:
        if not self._table:
            return self._notes()
        still = self._notes() + Picture(
            f"{self._title()}.", Panel(_bars(self._table), repr(self)[1:-1])
        )
        for entry in self._standing().values():
            plan, fault, marked = entry.attempts[-1]
            if fault:
                board = panel_of(exchanged(plan.start, plan.steps), plan.goal, False, marked, 34)
                still += Picture(f"✗ {_fault(entry)}", board)
        return still

    def __repr__(self) -> str:
        scores = [_score(entry) for entry in self._standing().values()]
        scores += [f"{name} is out of date" for name in self._stale]
        return f"<Arena: {', '.join(scores)}>"


def _score(entry: Entry) -> str:
    return f"{entry.name} failed" if entry.mean is None else f"{entry.name} {entry.mean:,.1f}"


def _fault(entry: Entry) -> str:
    plan, fault, _ = entry.attempts[-1]
    return f"{entry.name} failed on grid {len(entry.attempts)}, {plan.start!r}:\n{fault}"


def _bars(table: dict[str, Any]) -> str:
    bound = table["bound"]
    ranked = [entry for entry in table["entries"] if entry["rank"]]
    longest = min(max(1, ranked[-1]["mean"]), 3 * max(bound, 1))
    left = 190
    parts = []
    for row, entry in enumerate(ranked):
        y = 28 * row + 26
        name, mean = entry["name"], entry["mean"]
        width = 260 * min(1.0, mean / longest)
        colour, weight = (BLUE, 700) if entry["yours"] else (svg.GREY, 400)
        name = name if len(name) <= 20 else name[:19] + "…"
        parts += [
            words(0, y + 15, f"{entry['rank']}. {name}", "start", font_weight=weight),
            tag("rect", x=left, y=y, width=width, height=20, rx=4, fill=colour),
            words(left + width + 8, y + 15, f"{mean:,.1f}", "start", font_weight=weight),
        ]
    x = left + 260 * bound / longest
    height = 28 * len(ranked) + 28
    dashed = {"stroke": GOLD, "stroke_width": 3, "stroke_dasharray": "6 4"}
    parts += [tag("path", "", d=f"M{x:.1f} 20V{height}", **dashed)]
    return document([*parts, words(x, 14, f"lower bound {bound:,.1f}")], 530, height, "Scores")
