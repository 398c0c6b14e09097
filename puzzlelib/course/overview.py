"""`progress`: the whole course on one page, with what the learner has solved."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

from puzzlelib.model.errors import PuzzleError, quoted

from . import record, selection
from .checking import LATEST
from .exercise import Exercise
from .lessons import Lesson, homes

_OWN = "Other exercises"


class Progress(Mapping[str, bool]):
    """Maps each exercise's name to whether it has been solved."""

    def __init__(
        self, lessons: Sequence[Lesson], solved: Sequence[str], own: Sequence[str] = ()
    ) -> None:
        self._rows = {_link(lesson): list(lesson.exercises) for lesson in lessons}
        self._rows[_OWN] = [name for name in dict.fromkeys(own) if name not in homes()]
        self._solved = {name: name in solved for names in self._rows.values() for name in names}
        known = [name for name in solved if name in self._solved and name in homes()]
        self._latest = known[-1] if known else None

    def __getitem__(self, name: str) -> bool:
        return self._solved[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._solved)

    def __len__(self) -> int:
        return len(self._solved)

    def __repr__(self) -> str:
        return f"{sum(self.values())} of {len(self)} exercises solved"

    def _repr_html_(self) -> str:
        rows = []
        for title, names in self._rows.items():
            if not names:
                continue
            marks = " ".join(
                f'<span title="{escape(name)}">{"●" if self[name] else "○"}</span>'
                for name in names
            )
            cells = (
                title,
                f'<span style="color:#1fa876;font-size:1.3em">{marks}</span>',
                f"{sum(self[name] for name in names)} of {len(names)}",
            )
            rows.append("".join(f'<td style="text-align:left">{cell}</td>' for cell in cells))
        table = "".join(f"<tr>{row}</tr>" for row in rows)
        heading = f"<p><b>{self}.</b>{self._way_on()}</p>"
        return f'{heading}<table style="margin-left:0;font-size:1em">{table}</table>'

    def _way_on(self) -> str:
        """The next open exercise after the one solved last. Those skipped come round at the end."""
        if self._latest is None:
            return ""
        names = list(self)
        last = names.index(self._latest)
        still_open = [name for name in names[last:] + names[:last] if not self[name]]
        if not still_open:
            return " That is the whole course."
        name = still_open[0]
        if name not in homes():
            return f" Go on with <code>{escape(name)}</code>."
        lesson = homes()[name]
        exercise = f"exercise {list(lesson.exercises).index(name) + 1} of {_link(lesson)}"
        # A lesson that is opened afresh has a new kernel, in which none of its names is defined.
        return f" Go on with {exercise}: open it, and choose Run ▸ Run All Cells first."


def _link(lesson: Lesson) -> str:
    return f'<a href="{lesson.notebook}">{lesson.heading}</a>'


def progress(exercises: Iterable[Exercise] = ()) -> Progress:
    """Which exercises have been solved on this computer, and where to go on.

    A lecturer's own count once they are checked. Those in `exercises` count from the start.
    """
    own = []
    for exercise in [exercises] if isinstance(exercises, Exercise) else exercises:
        if not isinstance(exercise, Exercise):
            raise PuzzleError(f"progress takes a list of Exercises, not {quoted(exercise)}.")
        own.append(exercise.name)
    solved = list(record.solved())
    return Progress(selection.in_force().lessons, solved, [*own, *solved, *LATEST])
