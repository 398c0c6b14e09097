"""`check`: runs an exercise's judge on an answer, and remembers a right one."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

from puzzlelib.guard import CodeFailed, Guard
from puzzlelib.model.arrays import is_numpys
from puzzlelib.model.checker import Verdict
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.runtime.blame import described
from puzzlelib.runtime.tripwire import Cancelled

from . import gaps, record, solutions
from .exercise import Exercise, NotTried, Wrong, a_function
from .feedback import NOT_TRIED, RIGHT, SOLVED_EARLIER, WRONG, Fact, Feedback
from .labels import current_label
from .lessons import find, homes
from .plain_values import unfolded

# For each exercise checked in this kernel, its latest answer if that was right, and else None.
LATEST: dict[str, object] = {}


def check(name: str | Exercise, answer: Any = ...) -> Feedback:
    """Judge the answer to an exercise. The result is true if the answer is right.

    >>> check("first-swaps", ...)
    Not tried yet. Put your answer in place of each `...`, and run the cell again.
    """
    exercise = _exercise(name)
    LATEST[exercise.name] = None
    guard = Guard("Checking")
    try:
        guard.run(lambda: _judge(exercise, answer, guard))
    except NotTried as note:
        if day := record.solved().get(exercise.name):
            earlier = f"You got this right on {day}, but there is no answer here now."
            return Feedback(exercise, SOLVED_EARLIER, f"{earlier} {note}")
        return Feedback(exercise, NOT_TRIED, str(note))
    except (KeyboardInterrupt, Cancelled):
        raise
    except BaseException as error:
        wrong = _as_wrong(error)
        facts = _facts(wrong, answer, guard.arguments)
        return Feedback(exercise, WRONG, str(wrong), facts, guard.printed)
    record.add(exercise.name)
    LATEST[exercise.name] = answer
    return Feedback(exercise, RIGHT, exercise.insight)


def yours_or_ours(name: str | Exercise, function: Callable[..., Any]) -> Callable[..., Any]:
    """The learner's function if it has passed its check, and else the solution's, with a note.

    So the lesson goes on, whether or not the exercise was done.
    """
    exercise = _exercise(name)
    if not inspect.isfunction(function):
        raise PuzzleError(f"yours_or_ours takes a function, not {quoted(function)}.")
    if LATEST.get(exercise.name) is function:
        return function
    ours = solutions.stand_in(exercise.solution, function)
    if ours is None:
        raise PuzzleError(f"The solution of {exercise.name!r} defines no function.")
    again = "When yours passes, run this cell again."
    print(f"Our version, {ours.__name__}, stands in for {function.__name__}. {again}")
    return ours


def _exercise(name: str | Exercise) -> Exercise:
    if not isinstance(name, Exercise):
        return find(name)
    if current_label(name.name) in homes() and name is not find(name.name):
        raise PuzzleError(f"The course has an exercise {name.name!r}. Give yours another name.")
    return name


def _judge(exercise: Exercise, answer: Any, guard: Guard) -> None:
    if callable(answer) and not isinstance(answer, Iterable):  # graph.edges is both, and a value
        _heed(exercise.judge(_guarded(answer, exercise, guard)))
        return
    value = guard.wrap(lambda: unfolded(answer))()  # a generator is code too
    if gaps.has_gap(value):
        raise NotTried(gaps.in_value(value))
    if inspect.isfunction(solutions.parts(exercise.solution)[-1]):
        a_function(value)
    _heed(exercise.judge(value))


def _heed(verdict: object) -> None:
    """A judge that returns its objection, and does not raise it, must not pass every answer."""
    if verdict is None:
        return
    if not isinstance(verdict, bool | Verdict) and not is_numpys(verdict, "bool_"):
        raise PuzzleError(
            f"The exercise is faulty: its judge gave {quoted(verdict)}. "
            "A judge gives True or False, or raises Wrong."
        )
    if not verdict:
        raise Wrong(getattr(verdict, "message", "That is not it."))


def _guarded(function: Any, exercise: Exercise, guard: Guard) -> Callable[..., Any]:
    """The learner's function as a judge gets it: guarded, and checked for gaps and borrowing."""
    off_limits = exercise.off_limits
    limited = guard.wrap(function, exercise.seconds)

    def guarded(*arguments: Any) -> Any:
        nonlocal off_limits
        if off_limits and (objection := off_limits.objection(function, arguments)):
            raise Wrong(objection)
        off_limits = None  # one look is enough
        try:
            result = unfolded(limited(*arguments))
        except CodeFailed:
            if gap := gaps.in_function(function, has_failed=True):
                raise NotTried(gap) from None
            raise
        if gaps.has_gap(result):
            raise NotTried(gaps.in_function(function) or gaps.UNTOUCHED)
        return result

    guarded.__wrapped__ = function  # type: ignore[attr-defined]  # so that it has its signature
    return guarded


def _as_wrong(error: BaseException) -> Wrong:
    if isinstance(error, Wrong):
        return error
    if isinstance(error, PuzzleError | AssertionError) and str(error):  # a judge may `assert`
        return Wrong(str(error))
    # An answer may be any object at all, and may fail even to be compared.
    return Wrong(f"The check could not make sense of this answer. {described(error)}")


def _facts(wrong: Wrong, answer: Any, arguments: tuple[Any, ...]) -> list[Fact]:
    """The failing case, with each argument under the name that the learner gave it."""
    facts = list(zip(_parameters(answer, len(arguments)), arguments))
    if wrong.case:
        # A lone argument may be shown as a board, or beside an earlier one.
        otherwise = facts[0][0] if len(facts) == 1 else "Case"
        names = {id(argument): name for name, argument in facts}
        facts = [(names.get(id(item), otherwise), item) for item in wrong.case]
    results = [("Expected", wrong.expected), ("Yours", wrong.got)]
    return facts + [(label, value) for label, value in results if value is not ...]


def _parameters(function: Any, count: int) -> list[str]:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # a built-in, or no function
        parameters = []
    names = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    return names + [f"Argument {place + 1}" for place in range(len(names), count)]
