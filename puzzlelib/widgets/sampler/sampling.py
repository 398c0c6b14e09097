"""How long a method's plans are on random grids, and how that grows with the grid."""

import time
from collections.abc import Iterator, Sequence
from math import log
from statistics import fmean
from typing import Any, NamedTuple

from puzzlelib import swap
from puzzlelib.model.board import Board
from puzzlelib.runtime.runner import report
from puzzlelib.widgets.common.learners import FailedOn
from puzzlelib.widgets.common.solvers import Attempt, attempts, grid_seed

_QUICK = ("simple", "greedy")  # these can afford a longer and smoother growth curve


class Measurement(NamedTuple):
    length: int
    bound: int
    failure: str = ""


class Growth(NamedTuple):
    size: int
    length: float  # both are means
    bound: float


Draw = tuple[int, int]  # a size, and the number of a grid of that size
Measurements = dict[Draw, Measurement]


class Survey(NamedTuple):
    """`count` grids of one size for a histogram, and a few of every size for a curve."""

    name: str
    method: Any
    size: int
    count_of_grids: int
    seed: int

    @property
    def sizes(self) -> range:
        return range(2, max(self.size, 12 if self.method in _QUICK else 3) + 1)

    @property
    def per_size(self) -> int:
        return 20 if self.method in _QUICK else 5

    def missing(self, known: Measurements) -> list[Draw]:
        """What is left to measure, in an order that soon shows something on both charts."""
        histogram = [(self.size, number) for number in range(self.count_of_grids)]
        curve = [(size, number) for size in self.sizes for number in range(self.per_size)]
        # A learner's function may suit only one size, so its histogram must not wait.
        first = histogram if callable(self.method) else histogram[:10]
        return [draw for draw in dict.fromkeys(first + curve + histogram) if draw not in known]

    def measure(self, known: Measurements, seconds: float) -> tuple[Measurements, str]:
        """Measure what is missing, for about this long, or up to a failure, which is described."""
        draws = self.missing(known)
        deadline = time.monotonic() + seconds

        def grids() -> Iterator[Board]:
            for done, (size, number) in enumerate(draws):
                report(f"Sampling {self.name}", done / len(draws))
                yield swap.shuffle(size, seed=grid_seed(self.seed, number))
                if time.monotonic() > deadline:
                    return

        found = attempts(self.method, grids(), _measurement)
        if not (found and found[-1].failure):
            return dict(zip(draws, found)), ""
        size, number = draws[len(found) - 1]
        again = f"pz.swap.shuffle({size}, seed={grid_seed(self.seed, number)})"
        failure = f"{self.name} failed. {found[-1].failure}\nThat grid is {again}."
        return dict(zip(draws, found[:-1])), failure

    def sample(self, known: Measurements) -> list[Measurement]:
        draws = ((self.size, number) for number in range(self.count_of_grids))
        return [known[draw] for draw in draws if draw in known]

    def growth(self, known: Measurements) -> list[Growth]:
        """At the histogram's own size, the curve goes through the histogram's mean."""
        curve = []
        for size in self.sizes:
            few = [known[size, n] for n in range(self.per_size) if (size, n) in known]
            sample = self.sample(known) if size == self.size else few
            if sample:
                lengths, bounds, _ = zip(*sample)
                curve.append(Growth(size, fmean(lengths), fmean(bounds)))
        return curve


def _measurement(attempt: Attempt) -> Measurement:
    plan, fault, _ = attempt
    failure = str(FailedOn(plan.start, fault)) if fault else ""
    return Measurement(len(plan), swap.lower_bound(plan.start), failure)


def exponent(curve: Sequence[Growth]) -> tuple[Growth, Growth, float] | None:
    """The power of n that takes the curve from half its last size to the last."""
    if not curve or curve[-1].size < 6:
        return None
    last = curve[-1]
    half = min(curve, key=lambda point: abs(point.size - last.size // 2))
    if half == last or not half.length:
        return None
    return half, last, log(last.length / half.length) / log(last.size / half.size)
