"""How long a method's plans are on random grids, and how that grows with the grid."""

import time
from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

from puzzlelib import swap
from puzzlelib.model.board import Board
from puzzlelib.runtime.runner import report
from puzzlelib.widgets.common.learners import FailedOn
from puzzlelib.widgets.common.solvers import Attempt, attempts, grid_seed

_QUICK = ("simple", "greedy")  # these can afford a longer and smoother growth curve


class Measurement(NamedTuple):
    length: float  # of one plan, or the mean of several
    bound: float


Draw = tuple[int, int]  # a grid's size and its seed


class Survey(NamedTuple):
    """`count` grids of one size for a histogram, and a few of every size for a curve."""

    name: str
    method: Any
    size: int
    count_of_grids: int
    seed: int
    known: dict[Draw, Measurement]  # shared by all the surveys of one version of a method

    @property
    def sizes(self) -> range:
        return range(2, max(self.size, 12 if self.method in _QUICK else 3) + 1)

    def _draws(self, size: int) -> list[Draw]:
        """At the histogram's own size, the curve goes through the histogram's mean."""
        few = 20 if self.method in _QUICK else 5
        count = self.count_of_grids if size == self.size else few
        return [(size, grid_seed(self.seed, number)) for number in range(count)]

    def missing(self) -> list[Draw]:
        """What is left to measure, in an order that soon shows something on both charts."""
        histogram = self._draws(self.size)
        # A learner's function may suit only one size, so its histogram must not wait.
        first = histogram if callable(self.method) else histogram[:10]
        curve = [draw for size in self.sizes if size != self.size for draw in self._draws(size)]
        return [draw for draw in dict.fromkeys(first + curve + histogram) if draw not in self.known]

    def measure(self, seconds: float) -> str:
        """Measure what is missing, for about this long, or up to a failure, which is described."""
        waiting = self.missing()[::-1]
        total, deadline = len(waiting), time.monotonic() + seconds
        failure = ""

        def grids() -> Iterator[Board]:
            while waiting and time.monotonic() < deadline:
                report(f"Sampling {self.name}", 1 - len(waiting) / total)
                size, seed = waiting[-1]
                yield swap.shuffle(size, seed=seed)

        def take(attempt: Attempt) -> None:
            nonlocal failure
            plan, fault, _ = attempt
            size, seed = waiting.pop()
            if fault:
                failure = f"{self.name} failed. {FailedOn(plan.start, fault)}\n"
                failure += f"That grid is pz.swap.shuffle({size}, seed={seed})."
            else:
                self.known[size, seed] = Measurement(len(plan), swap.lower_bound(plan.start))

        attempts(self.method, grids(), take)
        return failure

    def sample(self, size: int) -> list[Measurement]:
        return [self.known[draw] for draw in self._draws(size) if draw in self.known]

    def growth(self) -> dict[int, Measurement]:
        """The means, by size."""
        samples = {size: self.sample(size) for size in self.sizes}
        return {n: Measurement(*map(fmean, zip(*found))) for n, found in samples.items() if found}
