"""Recording a search that a learner wrote, from the questions that it asks of the puzzle."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from puzzlelib import guard
from puzzlelib.formats.files import naming
from puzzlelib.model.checked_rules import after, cost_of, legal_moves
from puzzlelib.model.errors import Enough, PuzzleError, quoted
from puzzlelib.model.plan import Plan
from puzzlelib.model.puzzle import Puzzle
from puzzlelib.model.rules import Move, State
from puzzlelib.search.estimates import wants_a_heuristic
from puzzlelib.search.space import Space
from puzzlelib.widgets.common.learners import Unwritten, heeding_gaps

from .search_record import Record, Run


class _Watched:
    """Stands in for the puzzle. To ask for a state's moves is to expand it."""

    def __init__(self, space: Space, estimate: Callable[[Any], float], budget: int) -> None:
        self._space = space
        self._estimate = estimate
        self._budget = budget
        self.record = Record()
        self.visit_of(space.start)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._space.puzzle, name)

    def visit_of(self, state: State) -> int:
        """A state that no move has led to is a new root, as the goal is in a search backwards."""
        packed = self._space.pack(state)
        if packed not in self.record.latest:
            self.record.add(packed, -1, 0, self._estimate(packed))
        return self.record.latest[packed]

    def moves(self, state: State) -> list[Move]:
        moves = legal_moves(self._space.puzzle, state)
        self.record.take(self.visit_of(state))
        if len(self.record.turns) > self._budget or self.record.is_full:
            raise Enough
        return moves

    def apply(self, state: State, move: Move) -> State:
        result = after(self._space.puzzle, state, move)
        parent, packed = self.visit_of(state), self._space.pack(result)
        g = self.record.visits[parent].g + cost_of(self._space.puzzle, state, move)
        self.record.improve(packed, parent, g, self._estimate(packed))
        return result

    def end_with(self, plan: Plan) -> None:
        """Take up the plan's own path, which need not be the cheapest that the search has seen."""
        record, number = self.record, 0
        for move, (state, ahead) in zip(plan, pairwise(plan.boards())):
            packed = self._space.pack(ahead)
            g = record.visits[number].g + cost_of(plan.puzzle, state, move)
            known = record.child(number, packed, g)
            number = known or record.add(packed, number, g, self._estimate(packed))
        record.take(number)


def record_yours(
    function: Any,
    name: str,
    space: Space,
    estimate: Callable[[Any], float],
    budget: int,
    solvable: bool | None,
) -> Run:
    """`function` takes (puzzle, start, goal), perhaps with a heuristic, and returns moves.

    `solvable` is what a theorem says, if one does.
    """
    watched = _Watched(space, estimate, budget)
    arguments = [watched, space.start, space.goal]
    if wants_a_heuristic(function):
        arguments.append(lambda state, goal=None: estimate(space.pack(state)))

    def search() -> Any:
        try:
            return heeding_gaps(function)(*arguments)
        except Enough:
            return Enough

    search.__name__ = name
    limits = guard.Guard(f"Running {name}")
    record = watched.record
    plan, fault, answer = None, "", None
    try:
        answer = limits.run(limits.wrap(search, guard.SOLVER_SECONDS))
        if answer is None:
            fault = "" if solvable is False else _doubt_about_none(record, space, solvable)
        elif answer is not Enough:
            plan = _checked(answer, space)
    except Unwritten:
        raise
    except PuzzleError as error:
        fault = str(error)
    expanded = len(record.turns) - (answer is Enough)
    if plan:
        watched.end_with(plan)
    elif not record.turns:
        record.take(0)
    return Run(name, plan, expanded, answer is Enough, record, space.noun, True, fault)


def _doubt_about_none(record: Record, space: Space, solvable: bool | None) -> str:
    """Why None may be the wrong answer. It is right if no move leads out of the states expanded."""
    expanded = {record.visits[number].state for number in record.turns}
    reached = {state for each in expanded for _, state in space.neighbours(each)}
    reached.add(space.pack(space.start))
    if solvable or any(map(space.is_goal, reached)):
        return "It returned None, but a plan exists. Is a `return` missing?"
    if reached <= expanded:
        return ""
    return f"It returned None before it had tried every {space.noun}. Is a `return` missing?"


def _checked(answer: Any, space: Space) -> Plan:
    puzzle = space.puzzle
    assert isinstance(puzzle, Puzzle)
    with naming(f"It returned {quoted(answer)}"):
        verdict = puzzle.check(space.start, answer, space.goal)
    if verdict.plan is None:
        raise PuzzleError(f"Its plan is wrong. {verdict}")
    return verdict.plan
