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

    @property
    def name(self) -> str:
        return self.title.lower().replace("'", "").replace(" ", "-")

    @property
    def notebook(self) -> str:
        return f"{self.number:02}-{self.name}.ipynb"

    @property
    def module(self) -> str:
        return self.name.replace("-", "_")

    @property
    def exercises(self) -> dict[str, Exercise]:
        module = import_module(f"{__package__}.exercises.{self.module}")
        return {exercise.name: exercise for exercise in module.EXERCISES}


_TITLES = (
    "Start here",
    "Python for this course",
    "Sorting a grid",
    "Inversions",
    "Permutations",
    "One tile at a time",
    "The fewest swaps",
    "Search without a map",
    "Beating 558",
    "Worse before better",
    "The Fifteen puzzle",
    "Why 14-15 is impossible",
    "The other half",
    "Groups",
    "Write your own search",
    "Searching well",
    "Pattern databases",
    "Learning a heuristic",
    "Other shapes",
    "Wilson's theorem",
    "Klotski",
    "Invent a puzzle",
    "Playground",
)
LESSONS = tuple(Lesson(number, title) for number, title in enumerate(_TITLES))

# A lesson needs only earlier lessons of each track that it is on.
TRACKS = {
    "mathematics": (
        "sorting-a-grid",
        "inversions",
        "permutations",
        "the-fifteen-puzzle",
        "why-14-15-is-impossible",
        "the-other-half",
        "groups",
        "other-shapes",
        "wilsons-theorem",
        "invent-a-puzzle",
    ),
    "algorithms": (
        "sorting-a-grid",
        "inversions",
        "one-tile-at-a-time",
        "the-fewest-swaps",
        "search-without-a-map",
        "beating-558",
        "worse-before-better",
        "the-fifteen-puzzle",
        "why-14-15-is-impossible",
        "write-your-own-search",
        "searching-well",
        "pattern-databases",
        "learning-a-heuristic",
        "klotski",
        "invent-a-puzzle",
    ),
}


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
