"""`progress`: what the learner has solved, one part of the course at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

from puzzlelib.model.errors import PuzzleError, counted, quoted

from . import record, selection
from .checking import LATEST
from .exercise import Exercise
from .lessons import ALGORITHMS, CORE, HEADINGS, LESSONS, MATHEMATICS, Lesson, homes

_MAIN = [HEADINGS[part] for part in (CORE, MATHEMATICS, ALGORITHMS)]
_ELECTIVES = "The electives"
_OWN = "Other exercises"


class Progress(Mapping[str, bool]):
    """Maps each exercise's name to whether it has been solved."""

    def __init__(
        self, lessons: Sequence[Lesson], solved: Sequence[str], own: Sequence[str] = ()
    ) -> None:
        self._is_whole_course = len(lessons) == len(LESSONS)
        parts: dict[str, list[str]] = {part: [] for part in (*_MAIN, _ELECTIVES)}
        for lesson in lessons:
            parts[_part_of(lesson)] += lesson.exercises
        current = [name for names in parts.values() for name in names]
        parts[_OWN] = [name for name in dict.fromkeys(own) if name not in homes()]
        self._parts = {part: names for part, names in parts.items() if names}
        self._retired = [name for each in lessons for name in each.retired if name in solved]
        self._solved = {name: name in solved for name in current + parts[_OWN] + self._retired}

        self._latest = next((name for name in reversed(solved) if name in current), None)
        # The report is about the part in which the learner last worked.
        first = next(iter(self._parts), _OWN)
        self._part = _part_of(homes()[self._latest]) if self._latest else first

    def __getitem__(self, name: str) -> bool:
        return self._solved[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._solved)

    def __len__(self) -> int:
        return len(self._solved)

    def __repr__(self) -> str:
        others = [self._tally(part) for part in self._parts if part != self._part]
        return "\n".join(filter(None, [self._headline(), *others, self._on_retired()]))

    def _repr_html_(self) -> str:
        blocks = [f"<p><b>{self._headline()}.</b>{self._way_on()}</p>", self._table(self._part)]
        blocks += [
            f"<details><summary>{self._tally(part)}</summary>{self._table(part)}</details>"
            for part in self._parts
            if part != self._part
        ]
        if self._retired:
            blocks.append(f"<p>{self._on_retired()}</p>")
        return "".join(blocks)

    def _count(self, names: Sequence[str]) -> str:
        return f"{sum(self[name] for name in names)} of {len(names)}"

    def _headline(self) -> str:
        where = "" if self._part == _OWN else f" of {self._part.lower()}"
        return f"{self._count(self._parts.get(self._part, []))} exercises{where} solved"

    def _tally(self, part: str) -> str:
        return f"{part}: {self._count(self._parts[part])}"

    def _on_retired(self) -> str:
        if not self._retired:
            return ""
        some = counted(len(self._retired), "exercise")
        return f"You also solved {some} that the lessons no longer set: {', '.join(self._retired)}."

    def _table(self, part: str) -> str:
        titled: dict[str, list[str]] = {}
        for name in self._parts.get(part, []):
            titled.setdefault(_OWN if part == _OWN else _link(homes()[name]), []).append(name)
        rows = []
        for title, names in titled.items():
            marks = " ".join(
                f'<span title="{escape(name)}">{"●" if self[name] else "○"}</span>'
                for name in names
            )
            marks = f'<span style="color:#1fa876;font-size:1.3em">{marks}</span>'
            cells = title, marks, self._count(names)
            rows.append("".join(f'<td style="text-align:left">{cell}</td>' for cell in cells))
        table = "".join(f"<tr>{row}</tr>" for row in rows)
        return f'<table style="margin-left:0;font-size:1em">{table}</table>'

    def _way_on(self) -> str:
        if self._latest is None:
            return ""
        if choices := self._next_exercises(self._latest):
            places = "; or with ".join(map(_place, choices))
            # A lesson that is opened afresh has a new kernel, in which no name is defined.
            return (
                f" Go on with {places}. Open the lesson, and choose Run All Cells first "
                "(in JupyterLab, from the Run menu)."
            )
        if own := self._first_open(self._parts.get(_OWN, [])):
            return f" Go on with <code>{escape(own[0])}</code>."
        if self._is_whole_course:
            return " That is the whole course."
        return f' That is all in this copy, but <a href="{selection.PAGE}">there is more</a>.'

    def _next_exercises(self, latest: str) -> list[str]:
        """Straight on, to the end of a track or an elective. There, whatever is still open."""
        names = self._parts[self._part] if self._part in _MAIN else list(homes()[latest].exercises)
        return (
            self._first_open(names[names.index(latest) :])
            or [name for part in _MAIN for name in self._first_open(self._parts.get(part, []))]
            or self._first_open(self._parts.get(_ELECTIVES, []))
        )

    def _first_open(self, names: Sequence[str]) -> list[str]:
        return [name for name in names if not self[name]][:1]


def _part_of(lesson: Lesson) -> str:
    return _ELECTIVES if lesson.is_elective else HEADINGS[lesson.part]


def _place(name: str) -> str:
    lesson = homes()[name]
    number = list(lesson.exercises).index(name) + 1
    link = f'<a href="{lesson.notebook}">{lesson.title}</a>'
    return f"{_part_of(lesson).lower()}, at Exercise {number} in {link}"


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
