"""The one way to solve: each puzzle's table of methods, and the plain searches that are in all."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from puzzlelib.model.errors import GaveUp, Unsolvable, counted, one_of, whole_number
from puzzlelib.model.expert import expert
from puzzlelib.model.plan import Plan, figure
from puzzlelib.model.rules import Rules, State, is_reversible, overrides
from puzzlelib.runtime import runner

from .algorithms import zero
from .driver import METHODS, WIDTH, Search
from .estimates import heuristic_for
from .space import SECONDS, Space, one_way, space_of

_GLANCE = 50_000  # states: how far a search goes just for the sake of a proof


class Request(NamedTuple):
    """All that `solve` was given."""

    puzzle: Rules
    start: State
    goal: State
    method: str = "auto"
    seconds: float | None = None
    seed: int = 0
    heuristic: Any = None
    budget: int | None = None
    width: int | None = None


Method: TypeAlias = Callable[[Request], Plan]


def methods_of(puzzle: Rules) -> dict[str, Method]:
    """The puzzle's own solvers, and then a plain search under each name that they leave free."""
    methods = dict(expert(puzzle).methods())
    return methods | {name: plain_search for name in ("auto", *METHODS) if name not in methods}


def solve(request: Request) -> Plan:
    methods = methods_of(request.puzzle)
    method = methods[one_of("method", request.method, methods)]
    return method(request._replace(seed=whole_number("seed", request.seed)))


def plain_search(request: Request) -> Plan:
    """Run searches within the limits, and say why if they find no plan."""
    space = space_of(request.puzzle, request.start, request.goal)
    heuristic = heuristic_for(space, request.heuristic)
    width = WIDTH if request.width is None else whole_number("width", request.width, least=1)
    budget = space.budget if request.budget is None else whole_number("budget", request.budget)
    seconds = SECONDS if request.seconds is None and request.budget is None else request.seconds
    space.proves_solvable()
    blind = "dijkstra" if space.has_costs else "bfs"
    searches: list[Search] = []

    def attempt(method: str, most: int = budget) -> Search:
        searches.append(Search(space, method, heuristic, most, width=width))
        return searches[-1].finish()

    def work() -> Plan | None:
        if request.method == "bidirectional" and not is_reversible(space.puzzle):
            meeting = attempt("bidirectional")
            if meeting.plan:
                return _confirmed(meeting.plan, attempt(blind, min(budget, _GLANCE)))
            return None if meeting.met_its_budget else _confirmed(None, attempt(blind))
        if request.method != "auto":
            return attempt(request.method).plan
        if request.heuristic is not None:
            return attempt("astar").plan
        if heuristic is zero:
            return attempt(blind).plan
        for method, share in ((blind, 25), ("astar", 25), ("beam", 2)):
            search = attempt(method, budget // share)
            if search.plan or search.ran_dry:
                break
        return search.plan and replace(search.plan, lower_bound=_best_bound(searches))

    try:
        plan = runner.run(work, "Searching", seconds)
    except GaveUp as limit:
        raise _gave_up(space, searches, str(limit)) from None
    if plan:
        return plan
    last = searches[-1]
    if last.ran_dry:
        tried = "the search tried every state within reach, and none is the goal"
        raise Unsolvable(f"No plan exists: {tried}.{_suspicion(space)}")
    if last.met_its_budget:
        raise _gave_up(space, searches, "Give it a larger `budget`, or a better heuristic.")
    if last.method == "beam":
        raise _gave_up(space, searches, "The beam dropped every way on: give it more `width`.")
    raise _gave_up(space, searches, "The heuristic is infinite on every way on.")


def _confirmed(plan: Plan | None, proof: Search) -> Plan | None:
    """Meeting in the middle is optimal if every move can be undone. Nobody has promised that."""
    if proof.plan and (plan is None or proof.plan.cost < plan.cost * (1 - 1e-12)):
        raise one_way(f"Some cannot, or it would have found this: {proof.plan.extent}.")
    if plan is None:
        return None
    return replace(plan, lower_bound=plan.cost if proof.plan else min(plan.cost, proof.lower_bound))


def _best_bound(searches: list[Search]) -> float:
    return max((search.lower_bound for search in searches), default=0)


def _suspicion(space: Space) -> str:
    """A likely reason why no state was equal to the goal."""
    start, goal = space.start, space.goal
    if overrides(space.puzzle, "is_goal"):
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
    work = counted(sum(search.expanded for search in searches), space.noun)
    bound = _best_bound(searches)
    least = f", at a cost of {figure(bound)} or more" if bound else ""
    facts = f"The search gave up after expanding {work}. A plan may exist{least}."
    return GaveUp(f"{facts} {advice}{_suspicion(space)}")
