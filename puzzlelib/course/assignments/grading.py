"""`grade`: the one call of a test cell."""

import sys
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from puzzlelib.course.checking import check
from puzzlelib.course.exercise import Exercise
from puzzlelib.course.lessons import find
from puzzlelib.course.record import IS_GRADING

# Whether our solution takes a failed answer's place, for later answers to build on.
may_stand_in = IS_GRADING


def grade(name: str | Exercise, answer: Callable[[], Any]) -> None:
    """Show the feedback on `answer()`, and fail with it unless the answer is right.

    The answer comes as a lambda, since a cell that failed may have left its name undefined.
    In a student's notebook the error is shown and not raised, so that Run All goes on.
    """
    __tracebackhide__ = True  # IPython then leaves this function out of the traceback
    exercise = name if isinstance(name, Exercise) else find(name)
    with redirect_stderr(sys.stdout):  # nbgrader gives nothing for a cell that writes to stderr
        try:
            feedback = check(exercise, answer())
            html = feedback.html(solution="none")
            display({"text/html": html, "text/plain": feedback.message}, raw=True)
            feedback.require()
        except Exception:
            if may_stand_in:
                with suppress(Exception):  # the error to report is the answer's
                    exec(exercise.solution_text, answer.__globals__)
            shell = get_ipython()
            if IS_GRADING or shell is None:
                raise
            shell.showtraceback(exception_only=True)
