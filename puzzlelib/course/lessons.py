"""The course's table of contents, and each lesson's exercises."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from typing import NamedTuple

from puzzlelib.model.errors import PuzzleError, listed, quoted

from .exercise import Exercise
from .labels import current_label


class Lesson(NamedTuple):
    number: int  # only an order, which may change
    title: str
    question: str
    tracks: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.title.lower().replace("'", "").replace(" ", "-")

    @property
    def notebook(self) -> str:
        return f"{self.number:02}-{self.name}.ipynb"

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}"

    @property
    def module(self) -> str:
        return self.name.replace("-", "_")

    @property
    def exercises(self) -> dict[str, Exercise]:
        module = import_module(f"{__package__}.exercises.{self.module}")
        return {exercise.name: exercise for exercise in module.EXERCISES}


# A lesson needs only earlier lessons of each track that it is on.
_MATHEMATICS, _ALGORITHMS = ("mathematics",), ("algorithms",)
_BOTH = _MATHEMATICS + _ALGORITHMS
_CONTENTS = (
    ("Start here", "What are the two puzzles?", ()),
    ("Python for this course", "Do you know enough Python?", ()),
    ("Sorting a grid", "How few swaps will do?", _BOTH),
    ("Inversions", "What makes an arrangement even or odd?", _BOTH),
    ("Permutations", "What does one shuffle after another do?", _MATHEMATICS),
    ("One tile at a time", "How good is the obvious method?", _ALGORITHMS),
    ("The fewest swaps", "How can a search be sure?", _ALGORITHMS),
    ("Search without a map", "What if the boards do not fit in memory?", _ALGORITHMS),
    ("Beating 558", "What do you do when no search can finish?", _ALGORITHMS),
    ("Worse before better", "How do you improve a plan that you have?", _ALGORITHMS),
    ("The Fifteen puzzle", "Why did nobody win the prize?", _BOTH),
    ("Why 14-15 is impossible", "How do you rule out every plan at once?", _BOTH),
    ("The other half", "Is parity the only obstacle?", _MATHEMATICS),
    ("Groups", "What do all these puzzles have in common?", _MATHEMATICS),
    ("Write your own search", "Can one program solve every puzzle?", _ALGORITHMS),
    ("Searching well", "When can an estimate be trusted?", _ALGORITHMS),
    ("Pattern databases", "Can the computer work the estimate out?", _ALGORITHMS),
    ("Learning a heuristic", "Can it learn one from examples?", _ALGORITHMS),
    ("Other shapes", "What if the board is not a rectangle?", _MATHEMATICS),
    ("Wilson's theorem", "Is there one rule for every shape?", _MATHEMATICS),
    ("Klotski", "What if the pieces are not all alike?", _ALGORITHMS),
    ("Invent a puzzle", "What can you prove about rules of your own?", _BOTH),
    ("Playground", "What would you like to try?", ()),
)
LESSONS = tuple(Lesson(number, *line) for number, line in enumerate(_CONTENTS))
TRACKS = {track: tuple(each.name for each in LESSONS if track in each.tracks) for track in _BOTH}


def lesson_named(name: str) -> Lesson:
    lessons = {lesson.name: lesson for lesson in LESSONS}
    if name not in lessons:
        choices = listed(lessons, most=len(lessons), last="or")
        raise PuzzleError(f"Unknown lesson {quoted(name)}: choose {choices}.")
    return lessons[name]


@cache
def homes() -> dict[str, Lesson]:
    """For each exercise's name, its lesson."""
    return {name: lesson for lesson in LESSONS for name in lesson.exercises}


def find(name: str) -> Exercise:
    name = current_label(name) if isinstance(name, str) else name
    if not isinstance(name, str) or name not in homes():
        close = get_close_matches(name, homes(), n=1) if isinstance(name, str) else []
        advice = "check takes a name such as 'first-swaps', or an Exercise, and then the answer."
        if close:
            advice = f"Is it {close[0]!r}?"
        raise PuzzleError(f"Unknown exercise {quoted(name)}. {advice}")
    return homes()[name].exercises[name]
