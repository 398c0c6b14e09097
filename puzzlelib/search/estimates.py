"""A heuristic, however it is given, as a function whose answers are checked."""

from collections.abc import Callable
from inspect import Parameter, signature
from math import inf
from typing import Any

from puzzlelib.model.board import Board
from puzzlelib.model.checked_rules import amount
from puzzlelib.model.errors import PuzzleError, one_of, quoted
from puzzlelib.model.rules import State, overrides
from puzzlelib.runtime.blame import described

from .algorithms import zero
from .space import Space

_NAMES_FOR_A_GOAL = ("g", "t", "end", "final", "solved", "solution", "wanted", "destination")


def heuristic_for(space: Space, given: Any) -> Callable[..., float]:
    """The function that a name stands for. None stands for the best that the puzzle has."""
    known = space.named_heuristics()
    if callable(given):
        return given  # type: ignore[no-any-return]
    if isinstance(given, str) and known:
        return known[one_of("heuristic", given, known)]
    if given is not None:
        raise PuzzleError(
            f"A heuristic is {'a name or ' if known else ''}a function, not {quoted(given)}. "
            "Give a function by its name, with no brackets."
        )
    if known:
        return list(known.values())[-1]
    return space.puzzle.estimate if overrides(space.puzzle, "estimate") else zero


def estimator(heuristic: Callable[..., Any], goal: State) -> Callable[[State], float]:
    """A function of (state) or of (state, goal), as one of the state alone."""
    extra = (goal,) if _takes_goal(heuristic) else ()

    def estimate(state: State) -> float:
        try:
            given = heuristic(state, *extra)
        except (PuzzleError, MemoryError):
            raise
        except Exception as error:
            raise PuzzleError(
                f"For {quoted(state)}, the heuristic raised {described(error)}"
            ) from error
        value = amount(given)
        if value is None or 1e300 < value < inf:
            named = repr(state) if isinstance(state, Board) else quoted(state)
            advice = " Is a `return` missing?" if given is None else ""
            raise PuzzleError(
                f"The heuristic gave {quoted(given)} for {named}. "
                f"It should give a number, 0 or more.{advice}"
            )
        return value

    return estimate


def _takes_goal(heuristic: Callable[..., Any]) -> bool:
    """Whether its second parameter is for the goal, and not a setting such as `weight=2`."""
    try:
        parameters = signature(heuristic)
        *_, name = parameters.bind(None, None).arguments
    except (TypeError, ValueError):
        return False
    default = parameters.parameters[name].default
    if default is Parameter.empty or isinstance(default, Board) or "goal" in name.lower():
        return True
    return default is None and ("target" in name or name in _NAMES_FOR_A_GOAL)
