"""Sliders for an experiment: how long are a method's plans on random grids?"""

import warnings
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
from .sampling import Measurements, Survey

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
        self._known: dict[Followed, Measurements] = {}  # for each version of each method
        self._survey: Survey | None = None  # the latest
        super().__init__(size=_in_range("size", size), count=_in_range("count", count))
        for name in OUR_METHODS:
            self._choose(name)
        self._choose(method)
        self._sample(wait=True)
        self.observe(lambda _: self._follow_settings(), ["size", "count"])

    @traitlets.validate("size", "count")
    def _check(self, proposal: Any) -> int:
        return _in_range(proposal["trait"].name, proposal["value"])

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
        self._known = {}
        self._sample(wait=False)

    def _sample(self, wait: bool) -> None:
        self._on_cancel()
        self._offer(self._chosen[0])
        self._sample_for_a_spell(wait)

    def _offer(self, chosen: str) -> None:
        names = list(self._entered)
        self._choices = {"names": names, "chosen": names.index(chosen), "seed": self._seed}
        self.set_trait("method", self._entered[chosen].function)

    def _sample_for_a_spell(self, wait: bool) -> None:
        """In the background, the spells are short, so that the charts fill as the plans come."""
        seconds = _REDRAW_SECONDS if runner.HAS_THREADS and not wait else inf
        settings = self.size, self.count, self._seed

        def work(methods: Subjects) -> tuple[Survey, Measurements, str] | None:
            def measure(name: str, method: Any) -> tuple[Survey, Measurements, str]:
                survey = Survey(name, method, *settings)
                return survey, *survey.measure(self._known.get(methods[name], {}), seconds)

            return next((result for _, result in each_written(methods, measure)), None)

        def keep(result: tuple[Survey, Measurements, str] | None) -> None:
            self._survey = None
            if result:
                self._survey, found, self._message = result
                known = self._known.setdefault(self._measured[self._survey.name], {})
                known.update(found)
                self._offer(self._survey.name)
                if self._survey.missing(known) and not self._message:
                    self._sample_for_a_spell(wait)

        with self._showing_errors():
            self._measure("Sampling", self._chosen, work, keep, wait)

    def _show(self) -> None:
        survey = None if self._stale else self._survey
        known = self._known.get(self._measured[survey.name], {}) if survey else {}
        lengths = [each.length for each in survey.sample(known)] if survey else []
        if survey and lengths:
            place = list(self._entered).index(survey.name)
            settings = [place, survey.size, survey.count_of_grids, survey.seed]
            self._view = sampler_charts.view_of(survey, known) | {"of": settings}
        else:
            self._view = {}
        if self._stale:
            self._message = ""  # any failure was the old version's
        self.set_trait("lengths", lengths)

    def _still(self) -> Picture:
        view = self._view
        if not view:
            return self._notes()
        images = (Panel(chart["svg"], chart["text"]) for chart in view["charts"])
        caption = f"{view['result']}{view['about']}."
        return self._notes() + Picture(caption, *images)

    def __repr__(self) -> str:
        if self._view:
            return f"<Sampler: {self._view['result']}{self._view['about']}>"
        return f"<Sampler: {'out of date' if self._stale else 'no plans'}>"


def _in_range(name: str, value: Any) -> int:
    least, most = _RANGES[name]
    number = whole_number(name, value, least)
    if number > most:
        raise PuzzleError(f"{name} must be {most:,} or less, not {quoted(value)}.")
    return number
