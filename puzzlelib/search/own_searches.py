"""Running a search that a learner wrote, with the limits and the count that ours have."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from puzzlelib.model.checked_rules import legal_moves
from puzzlelib.model.errors import Enough, GaveUp, PuzzleError
from puzzlelib.model.plan import Plan
from puzzlelib.model.rules import Move, Rules, State
from puzzlelib.runtime import runner
from puzzlelib.runtime.blame import described

from .estimates import estimator, wants_a_heuristic
from .solving import Request, limits
from .space import space_of


class NoPlan(Exception):
    """The search ended without a plan that works. That proves nothing."""

    def __init__(self, outcome: str, expanded: int) -> None:
        super().__init__(outcome)
        self.expanded = expanded


class _Counted:
    """Stands in for the puzzle. To ask for a state's moves is to expand it."""

    def __init__(self, puzzle: Rules, budget: int) -> None:
        self._puzzle = puzzle
        self._budget = budget
        self._expanded = 0
        self.apply = puzzle.apply  # quicker than by `__getattr__`

    def __getattr__(self, name: str) -> Any:
        return getattr(self._puzzle, name)

    def moves(self, state: State) -> list[Move]:
        if self._expanded >= self._budget:
            raise Enough
        self._expanded += 1
        return legal_moves(self._puzzle, state)


def own_search(search: Callable[..., Any], request: Request) -> Plan:
    """`search` takes (puzzle, start, goal), perhaps with a heuristic, and returns moves."""
    puzzle: Any = request.puzzle
    start, goal = request.start, request.goal
    budget, seconds = limits(request, space_of(puzzle, start, goal))
    counted = _Counted(puzzle, budget)
    arguments = [counted, start, goal]
    if wants_a_heuristic(search):
        estimate = estimator(request.heuristic, goal)
        arguments.append(lambda state, goal=None: estimate(state))

    def work() -> Any:
        try:
            moves = search(*arguments)
        except (PuzzleError, MemoryError):
            raise
        except Exception as error:
            raise PuzzleError(f"The search raised {described(error)}") from None
        if moves is None:
            raise NoPlan("gave no plan", counted._expanded)
        return puzzle.check(start, moves, goal)

    try:
        verdict = runner.run(work, "Searching", seconds)
    except (Enough, GaveUp):
        limit = GaveUp("The search met a limit.")
        limit.expanded = counted._expanded
        raise limit from None
    if not verdict:
        raise NoPlan("gave a wrong plan", counted._expanded)
    plan: Plan = verdict.plan
    return replace(plan, expanded=counted._expanded)
