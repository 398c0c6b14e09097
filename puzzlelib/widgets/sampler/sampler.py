"""Sliders for an experiment: how long are a method's plans on random grids?"""

import warnings
from collections import defaultdict
from math import inf
from typing import Any

import traitlets

from puzzlelib.drawing.picture import Panel, Picture
from puzzlelib.model.errors import PuzzleError, one_of, quoted, whole_number
from puzzlelib.model.expert import expert
from puzzlelib.runtime import runner
from puzzlelib.swap.puzzle import SWAP
from puzzlelib.widgets.common.assigned import Assigned
from puzzlelib.widgets.common.base import script
from puzzlelib.widgets.common.followed import Followed
from puzzlelib.widgets.common.instrument import (
    Instrument,
    Result,
    Subjects,
    each_written,
    is_from_the_page,
)
from puzzlelib.widgets.common.learners import learners_own
from puzzlelib.widgets.common.solvers import OUR_METHODS

from . import sampler_charts
from .sampling import Draw, Measurement, Survey

_METHODS = list(expert(SWAP).methods())
_RANGES = {"size": (2, 30), "count": (1, 10_000)}
_REDRAW_SECONDS = 0.4


class Sampler(Instrument):
    """Solve `count` random grids, and chart the plans' lengths and their growth with the size.

    `method` is the name of one of ours, or your own function from a board to its swaps.
    `size`, `method` and `count` can be set or linked, and `lengths` follows them. Edit your
    function, and its charts and `lengths` are withdrawn until you sample again.
    """

    _esm = script("sampler.js")

    size = traitlets.Int(6).tag(sync=True)
    count = traitlets.Int(200).tag(sync=True)
    method = Assigned()
    lengths = Result([])

    _choices: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    _view: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(
        self, size: int = 6, method: Any = "simple", count: int = 200, *, seed: int = 0
    ) -> None:
        self._seed = whole_number("seed", seed)
        self._known: dict[Followed, dict[Draw, Measurement]] = defaultdict(dict)
        self._outcome: tuple[Survey | None, str] = None, ""  # the latest, and its failure
        super().__init__()
        self.size, self.count = whole_number("size", size), whole_number("count", count)
        for each in (*OUR_METHODS, method):
            self._choose(each)
        self._sample(wait=True)
        self.observe(lambda _: self._follow_settings(), ["size", "count"])

    @traitlets.validate("size", "count")
    def _check(self, proposal: Any) -> int:
        name, value = proposal["trait"].name, proposal["value"]
        least, most = _RANGES[name]
        if not least <= value <= most:
            raise PuzzleError(f"{name} must be from {least} to {most:,}, not {quoted(value)}.")
        return int(value)

    def _assign_method(self, method: Any) -> None:
        with self._turn:
            self._choose(method)
        self._follow_settings()

    def _choose(self, method: Any) -> None:
        """`_chosen` has the method's label, and then that of any stand-in for it."""
        if not callable(method):
            one_of("method", method, _METHODS)
        for label, followed in self._entered.items():
            if learners_own(method) == method == followed.latest():
                self._chosen = [label]
                return
        self._chosen = self._enter(method, "your function", _METHODS)

    def _follow_settings(self) -> None:
        self._sample(wait=not is_from_the_page())
        if self._message and not is_from_the_page():
            # The cell may go on to read `lengths`, far from the widget that shows the failure.
            warnings.warn(f"The Sampler has stopped. {self._message}", stacklevel=3)

    def _on_method(self, place: int) -> None:
        self._chosen = [list(self._entered)[place]]
        self._sample(wait=False)

    def _on_resume(self) -> None:
        self._sample(wait=False)

    def _on_reseed(self) -> None:
        self._seed += 1
        self._sample(wait=False)

    def _on_cancel(self) -> None:
        super()._on_cancel()
        if self._view.get("of") != [self._choices["chosen"], self.size, self.count, self._seed]:
            self.set_trait("lengths", [])  # the page marks its charts as of earlier settings

    def _offer(self, chosen: str) -> None:
        names = list(self._entered)
        self._choices = {"names": names, "chosen": names.index(chosen), "seed": self._seed}
        self.set_trait("method", self._entered[chosen].function)

    def _sample(self, wait: bool) -> None:
        self._stop_work()
        self._offer(self._chosen[0])
        self._sample_for_a_spell(wait)

    def _sample_for_a_spell(self, wait: bool) -> None:
        """In the background, the spells are short, so that the charts fill as the plans come."""
        seconds = _REDRAW_SECONDS if runner.HAS_THREADS and not wait else inf
        settings = self.size, self.count, self._seed

        def work(methods: Subjects) -> tuple[Survey | None, str]:
            def measure(name: str, method: Any) -> tuple[Survey, str]:
                survey = Survey(name, method, *settings, self._known[methods[name]])
                return survey, survey.measure(seconds)

            return next((outcome for _, outcome in each_written(methods, measure)), (None, ""))

        with self._showing_errors():
            self._measure("Sampling", self._chosen, work, wait)

    def _show(self) -> None:
        survey, self._message = (None, "") if self._stale else self._outcome
        lengths = [each.length for each in survey.sample(survey.size)] if survey else []
        self._view = {}
        if survey and lengths:
            place = list(self._entered).index(survey.name)
            settings = [place, survey.size, survey.count_of_grids, survey.seed]
            self._view = sampler_charts.view_of(survey) | {"of": settings}
        self.set_trait("lengths", lengths)
        if survey:
            self._offer(survey.name)
            if survey.missing() and not self._message:
                self._sample_for_a_spell(wait=False)

    def _still(self) -> Picture:
        view = self._view
        if not view:
            return self._notes()
        images = (
            Panel(chart["svg"], "A chart of plan lengths", chart["text"])
            for chart in view["charts"]
        )
        caption = f"{view['result']}{view['about']}."
        return self._notes() + Picture(caption, *images)

    def __repr__(self) -> str:
        if self._view:
            return f"<Sampler: {self._view['result']}{self._view['about']}>"
        return f"<Sampler: {'out of date' if self._stale else 'no plans'}>"
