"""A widget that measures a learner's functions, and withdraws results that no longer hold."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count
from typing import Any, TypeAlias, TypeVar

import traitlets
from IPython.core.getipython import get_ipython

from puzzlelib.drawing.picture import Picture
from puzzlelib.model.errors import listed

from .base import Widget, kernel_request
from .followed import Followed, after_each_cell
from .ingredients import is_learners
from .learners import Unwritten, learners_own, name_of

T = TypeVar("T")
Subjects: TypeAlias = dict[str, Followed]  # by the labels that the page gives them


class Result(traitlets.Any):
    """A read-only trait that agrees with the page, even in the cell that has just made an edit."""

    read_only = True

    def __get__(self, instrument: Any, owner: Any = None) -> Any:
        if instrument is not None:
            instrument._review()
        return super().__get__(instrument, owner)


class Instrument(Widget):
    """`_enter` takes in what is to be measured, and `_measure` does the work.

    After each cell, what was measured is looked at again. If a function has changed, `_stale` gains
    its label and the reason, and `_show` is called to withdraw its results. A cell that shows a
    widget for each of several versions keeps them all, with a caveat.
    """

    _stale: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)
    _caveats: "traitlets.List[str]" = traitlets.List().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._entered: Subjects = {}
        self._measured: Subjects = {}  # what the results are about
        self._bygones: set[Followed] = set()  # changed by the widget's own cell, as in a loop
        self._in_own_cell = get_ipython() is not None and not is_from_the_page()
        super().__init__(**traits)
        after_each_cell(self, self._after_cell)

    def _enter(self, given: Any, nameless: str, ours: Collection[str]) -> list[str]:
        """Take in a function or a method's name, and return its label, which is none of `ours`.

        For a stand-in there are two labels: the learner's own function comes first, and then ours.
        """
        own = learners_own(given)
        labels = []
        for thing in [given] if own is given else [own, given]:
            name = name_of(thing, nameless)
            if name in ours and is_learners(thing):
                name = f"{name} (yours)"
            numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
            labels.append(next(label for label in numbered if label not in self._entered))
            self._entered[labels[-1]] = Followed(thing)
        return labels

    def _measure(
        self, activity: str, labels: Iterable[str], work: Callable[[Subjects], Any], wait: bool
    ) -> None:
        """Do `work` on these functions as they are now, and show its `_outcome`."""
        subjects = {label: self._entered[label].renewed(label) for label in labels}

        def done(outcome: Any) -> None:
            for followed in subjects.values():
                followed.settle()
                for widget, name in followed.ingredients.sliders:
                    widget.observe(self._review, name)
            self._entered |= subjects
            self._measured = subjects
            self._outcome = outcome
            with self.hold_sync():
                self._take_stock()
                self._show()

        self._work(activity, lambda: work(subjects), done, wait)

    def _after_cell(self) -> None:
        self._review()
        self._in_own_cell = False

    def _review(self, _change: object = None) -> None:
        with self._turn, self._showing_errors(), self.hold_sync():
            before = self._stale
            self._take_stock()
            if self._stale != before:
                self._show()

    def _take_stock(self) -> None:
        stale, caveats = {}, []
        for label, followed in self._measured.items():
            change = followed.change(label)
            if change and self._in_own_cell:
                self._bygones.add(followed)
            if followed in self._bygones:
                caveats.append(f"This is {label} as it was then. The same cell changed it later.")
            elif change:
                stale[label] = change
            elif followed.is_unwritten:
                caveats.append(f"{label} is not written yet.")
            elif stand_ins := _stand_ins_used_by(followed):
                caveats.append(f"In place of your own work, {label} uses {listed(stand_ins)}.")
        self._stale = stale
        self._caveats = caveats

    def _show(self) -> None:
        """Give the results to the page and the traits, without those that are in `_stale`."""
        raise NotImplementedError

    def _notes(self) -> Picture:
        """For a still picture, what the page says above the results."""
        notes = [f"Out of date: {change}" for change in self._stale.values()]
        return Picture(*notes, *self._caveats, self._message)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        self._review()  # the cell that shows it may also have edited a function
        return super()._repr_mimebundle_(**options)


def each_written(subjects: Subjects, work: Callable[[str, Any], T]) -> Iterator[tuple[str, T]]:
    """Each label, with `work(label, function)`. A function that is not written is passed over."""
    for label, followed in subjects.items():
        try:
            yield label, work(label, followed.function)
        except Unwritten as gap:
            if gap.function is not followed.function:
                raise
            followed.is_unwritten = True


def is_from_the_page() -> bool:
    """Whether Python is answering a widget, such as a slider, and not running a cell."""
    return bool(kernel_request().get("header", {}).get("msg_type") == "comm_msg")


def _stand_ins_used_by(followed: Followed) -> list[str]:
    if learners_own(followed.function) is not followed.function:
        return []  # it is ours, and is named so
    parts = followed.ingredients.objects.values()
    return [part.__name__ for part in parts if learners_own(part) is not part]
