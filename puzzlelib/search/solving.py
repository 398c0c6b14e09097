"""The one way to solve: each puzzle's table of methods, and the plain searches that are in all."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from puzzlelib.model.errors import GaveUp, PuzzleError, Unsolvable, counted, one_of, whole_number
from puzzlelib.model.expert import expert
from puzzlelib.model.plan import Plan, figure
from puzzlelib.model.rules import Rules, State, is_reversible
from puzzlelib.runtime import runner

from . import auto
from .algorithms import zero
from .driver import METHODS, WEIGHT, WIDTH, Search
from .estimates import heuristic_for
from .space import SECONDS, Space, one_way, space_of

_GLANCE = 50_000  # states: how far a search goes just for the sake of a proof


class Request(NamedTuple):
    """All that `solve` was given, and how many of its `seconds` are `spent` already."""

    puzzle: Rules
    start: State
    goal: State
    method: str = "auto"
    seconds: float | None = None
    seed: int = 0
    heuristic: Any = None
    budget: int | None = None
    width: int | None = None
    weight: float | None = None
    spent: float = 0


Method: TypeAlias = Callable[[Request], Plan]


def methods_of(puzzle: Rules) -> dict[str, Method]:
    """The puzzle's own solvers, and then a plain search under each name that they leave free."""
    methods = dict(expert(puzzle).methods())
    return methods | {name: plain_search for name in ("auto", *METHODS) if name not in methods}


def solve(request: Request) -> Plan:
    if request.weight is not None:
        if request.method not in ("auto", "weighted"):
            raise PuzzleError("Only the method 'weighted' takes a `weight`.")
        request = request._replace(method="weighted")
    methods = methods_of(request.puzzle)
    method = methods[one_of("method", request.method, methods)]
    return method(request._replace(seed=whole_number("seed", request.seed)))


def limits(request: Request, space: Space) -> tuple[int, float | None]:
    """The states that may be expanded, and the seconds that may pass."""
    if request.budget is None:
        return space.budget, SECONDS if request.seconds is None else request.seconds
    return whole_number("budget", request.budget), request.seconds


def plain_search(request: Request) -> Plan:
    """Run searches within the limits, and say why if they find no plan."""
    space = space_of(request.puzzle, request.start, request.goal)
    heuristic = heuristic_for(space, request.heuristic)
    width = WIDTH if request.width is None else whole_number("width", request.width, least=1)
    weight = WEIGHT if request.weight is None else request.weight
    budget, seconds = limits(request, space)
    blind = "dijkstra" if space.has_costs else "bfs"
    searches: list[Search] = []

    def begin(method: str, most: int = budget) -> Search:
        searches.append(Search(space, method, heuristic, most, weight, width))
        return searches[-1]

    def work() -> Plan | None:
        space.proves_solvable()
        if request.method == "bidirectional" and not is_reversible(space.puzzle):
            meeting = begin("bidirectional").finish()
            if meeting.plan:
                return _confirmed(meeting.plan, begin(blind, min(budget, _GLANCE)).finish())
            return None if meeting.met_its_budget else _confirmed(None, begin(blind).finish())
        if request.method != "auto":
            return begin(request.method).finish().plan
        if request.heuristic is not None:
            return begin("astar").finish().plan
        in_turn = auto.without_estimate if heuristic is zero else auto.with_estimate
        in_turn(begin, blind, budget, budget * 3 // 2 if request.budget is None else budget)
        plan = searches[-1].plan
        return plan and replace(
            plan, lower_bound=min(plan.cost, _best_bound(searches)), expanded=_expanded(searches)
        )

    try:
        plan = runner.Run("Searching", seconds, request.spent).run(work)
    except GaveUp as limit:
        raise _gave_up(space, searches, str(limit)) from None
    if plan:
        return plan
    if any(search.ran_dry for search in searches):
        tried = "the search tried every state within reach, and none is the goal"
        error = Unsolvable(f"No plan exists: {tried}.{_suspicion(space)}")
        error.expanded = _expanded(searches)
        raise error
    if any(search.met_its_budget for search in searches):
        raise _gave_up(space, searches, "Give it a larger `budget`, or a better heuristic.")
    if request.method == "beam":
        raise _gave_up(space, searches, "The beam dropped every path: give it more `width`.")
    raise _gave_up(space, searches, "The heuristic is infinite on every path.")


def _confirmed(plan: Plan | None, proof: Search) -> Plan | None:
    """Meeting in the middle is optimal if every move can be undone. Nobody has promised that."""
    if proof.plan and (plan is None or proof.plan.cost < plan.cost * (1 - 1e-12)):
        raise one_way(f"Some cannot, or it would have found this: {proof.plan.extent}.")
    if plan is None:
        return None
    return replace(plan, lower_bound=plan.cost if proof.plan else min(plan.cost, proof.lower_bound))


def _expanded(searches: list[Search]) -> int:
    return sum(search.expanded for search in searches)


def _best_bound(searches: list[Search]) -> float:
    return max((search.lower_bound for search in searches), default=0)


def _suspicion(space: Space) -> str:
    """A likely reason why no state was equal to the goal."""
    start, goal = space.start, space.goal
    if space.has_goal_test:
        return ""
    if callable(goal):
        return " A goal is a state. For a test, give the puzzle a method is_goal(state, goal)."
    if type(goal) is not type(start):
        return f" Should the start, {start!r:.50}, and the goal, {goal!r:.50}, be of one type?"
    compares: object = type(start).__eq__
    if compares is object.__eq__ and not isinstance(start, Enum):
        return f" No two {type(start).__name__} objects are equal: try @dataclass(frozen=True)."
    return ""


def _gave_up(space: Space, searches: list[Search], advice: str) -> GaveUp:
    work = counted(_expanded(searches), space.noun)
    bound = _best_bound(searches)
    least = f", at a cost of {figure(bound)} or more" if bound else ""
    facts = f"The search gave up after expanding {work}. A plan may exist{least}."
    error = GaveUp(f"{facts} {advice}{_suspicion(space)}")
    error.expanded, error.lower_bound = _expanded(searches), bound
    return error
