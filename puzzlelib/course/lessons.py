"""The course's table of contents, and each lesson's exercises."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from puzzlelib.model.errors import PuzzleError, listed, quoted

from .exercise import Exercise
from .labels import current_label


class Lesson(NamedTuple):
    number: int  # only an order, which may change
    title: str
    question: str
    part: str
    is_elective: bool = False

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
        return self._listed("EXERCISES")

    @property
    def retired(self) -> dict[str, Exercise]:
        """Exercises that the lesson has dropped. Notebooks that learners edited still have them."""
        return self._listed("RETIRED")

    def _listed(self, name: str) -> dict[str, Exercise]:
        module = import_module(f"{__package__}.exercises.{self.module}")
        return {exercise.name: exercise for exercise in getattr(module, name, ())}


# A lesson needs only the core, and earlier lessons of its own part that are not electives.
CORE, MATHEMATICS, ALGORITHMS, EITHER = "core", "mathematics", "algorithms", "either"
HEADINGS = {
    CORE: "The core",
    MATHEMATICS: "The mathematics track",
    ALGORITHMS: "The algorithms track",
    EITHER: "At any time",
}
_HOW_TO_CHECK = "check takes a name such as 'first-swaps', or an Exercise, and then the answer."
_ELECTIVE = True
_CONTENTS: tuple[tuple[str, str, str] | tuple[str, str, str, bool], ...] = (
    ("Start here", "What are the two puzzles?", CORE),
    ("Python for this course", "Do you know enough Python?", EITHER, _ELECTIVE),
    ("Sorting a grid", "How few swaps will do?", CORE),
    ("Inversions", "What makes an arrangement even or odd?", CORE),
    ("The Fifteen puzzle", "Why did nobody win the prize?", CORE),
    ("Why 14-15 is impossible", "How do you rule out every plan at once?", CORE),
    ("Permutations", "What does one shuffle after another do?", MATHEMATICS),
    ("The other half", "Is parity the only obstacle?", MATHEMATICS),
    ("Groups", "What do all these puzzles have in common?", MATHEMATICS),
    ("Other shapes", "What if the board is not a rectangle?", MATHEMATICS, _ELECTIVE),
    ("Wilson's theorem", "Is there one rule for every shape?", MATHEMATICS, _ELECTIVE),
    ("Rubik's cube", "How do you count positions that nobody could list?", MATHEMATICS),
    ("One tile at a time", "How good is the obvious method?", ALGORITHMS),
    ("The fewest swaps", "How can a search be sure?", ALGORITHMS),
    ("Search without a map", "What if the boards do not fit in memory?", ALGORITHMS),
    ("Pruning the search", "Which branches may a search leave out?", ALGORITHMS),
    ("Beating 558", "What do you do when no search can finish?", ALGORITHMS),
    ("Worse before better", "How do you improve a plan that you have?", ALGORITHMS),
    ("Write your own search", "Can one program solve every puzzle?", ALGORITHMS),
    ("Searching well", "When can an estimate be trusted?", ALGORITHMS),
    ("Pattern databases", "Can the computer work the estimate out?", ALGORITHMS),
    ("Learning a heuristic", "Can it learn one from examples?", ALGORITHMS, _ELECTIVE),
    ("Klotski", "What if the pieces are not all alike?", ALGORITHMS, _ELECTIVE),
    ("Invent a puzzle", "What can you prove about rules of your own?", EITHER, _ELECTIVE),
    ("Playground", "What would you like to try?", EITHER, _ELECTIVE),
)
LESSONS = tuple(Lesson(number, *line) for number, line in enumerate(_CONTENTS))
# What `--lessons` means by each name. A track has all that a learner on it is offered.
TRACKS = {
    track: tuple(each.name for each in LESSONS if each.part in (CORE, *parts))
    for track, parts in [
        (CORE, []),
        (MATHEMATICS, [MATHEMATICS, EITHER]),
        (ALGORITHMS, [ALGORITHMS, EITHER]),
    ]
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
    return {name: lesson for lesson in LESSONS for name in lesson.exercises | lesson.retired}


def find(name: str) -> Exercise:
    name = current_label(name) if isinstance(name, str) else name
    if not isinstance(name, str):
        raise PuzzleError(f"Unknown exercise {quoted(name)}. {_HOW_TO_CHECK}")
    # To import every lesson's exercises takes seconds in a browser, so the likeliest go first.
    for lesson in sorted(LESSONS, key=lambda lesson: f'"{name}",' not in _source(lesson)):
        if exercise := (lesson.exercises | lesson.retired).get(name):
            return exercise
    close = get_close_matches(name, homes(), n=1)
    advice = f"Is it {close[0]!r}?" if close else _HOW_TO_CHECK
    raise PuzzleError(f"Unknown exercise {quoted(name)}. {advice}")


@cache
def _source(lesson: Lesson) -> str:
    return (Path(__file__).with_name("exercises") / f"{lesson.module}.py").read_text("utf-8")
