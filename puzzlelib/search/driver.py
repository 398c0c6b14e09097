"""Search: runs one algorithm, counts its work, and knows what it has proved."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Any

from puzzlelib.model.checker import Draft, certified
from puzzlelib.model.errors import PuzzleError, counted
from puzzlelib.model.expert import expert
from puzzlelib.model.plan import Plan
from puzzlelib.model.rules import is_reversible, overrides
from puzzlelib.runtime import runner

from . import algorithms
from .algorithms import Node
from .estimates import estimator
from .space import Space

METHODS = ("bfs", "dijkstra", "astar", "weighted", "ida", "bidirectional", "greedy", "beam")
WIDTH = 100  # of a beam
WEIGHT = 2  # of the estimate, in weighted A*
_MOST_TRACKED = 100_000
_BETWEEN_REPORTS = 16  # expansions


class Search:
    """Iterate over it for each node as its turn comes. The last is the goal, if there is a `plan`.

    With no plan, `ran_dry` says whether there is none. Otherwise it gave up, which proves nothing.
    """

    def __init__(
        self,
        space: Space,
        method: str,
        heuristic: Callable[..., float] = algorithms.zero,
        budget: float = inf,
        most_generated: float = inf,
        weight: float = WEIGHT,
        width: int = WIDTH,
    ) -> None:
        self.space = space
        self.method = method
        self.budget = budget
        self.most_generated = most_generated
        self.weight = weight
        self.width = width
        self.expanded = 0  # states whose neighbours were listed
        self.generated = 0  # neighbours listed
        self.plan: Plan | None = None
        self.ran_dry = False
        self.estimate = space.quick_estimate(heuristic) or _checked(heuristic, space)
        self._is_admissible = heuristic is algorithms.zero or space.trusts(heuristic)
        self._latest: Node | None = None
        self._coverage = _Coverage() if method in ("ida", "beam") else None

    def __iter__(self) -> Iterator[Node]:
        for node in self._nodes():
            self._latest = node
            yield node
            if not node.backward and self.space.is_goal(node.state):
                self.plan = self._plan_to(node)
                return
            if self._coverage and self._coverage.is_complete:
                self.ran_dry = True
                return
            if self.met_its_budget:
                return
            self.expanded += 1
            if self.expanded % _BETWEEN_REPORTS == 0:
                self._report()
        if self._coverage:
            self.ran_dry = self._coverage.is_complete
        else:
            self.ran_dry = self.method != "bidirectional" or self._sees_all_moves

    def finish(self) -> "Search":
        for _ in self:
            pass
        return self

    @property
    def met_its_budget(self) -> bool:
        return self.expanded >= self.budget or self.generated >= self.most_generated

    def _report(self) -> None:
        work = counted(self.expanded, self.space.noun)
        runner.report(f"Searching by {self.method}: {work}", self.expanded / self.budget or None)

    @property
    def lower_bound(self) -> float:
        """What the search has shown so far, or else what was known without it."""
        node, space = self._latest, self.space
        known = expert(space.puzzle).proved_bound(space.start, space.goal)
        if node is None:
            return known
        if self.method == "bfs":  # every plan begins with this many moves, all of which we saw
            return max(known, _repeated(space.cheapest_move, int(node.g)))
        if self.method == "dijkstra" or (self.method == "bidirectional" and self._sees_all_moves):
            return max(known, node.g)
        if self.method in ("astar", "ida") and self._is_admissible:
            return max(known, node.g + node.h)
        return known

    @property
    def _sees_all_moves(self) -> bool:
        """From the goal's side, a move that cannot be undone is invisible."""
        return is_reversible(self.space.puzzle)

    def _plan_to(self, node: Node) -> Plan:
        space = self.space
        steps = space.steps(node.moves())
        draft = Draft(steps, self.lower_bound, self.method, expanded=self.expanded)
        return certified(space.puzzle, space.start, space.goal, draft)

    def _neighbours(self, packed: Any) -> list[tuple[Any, Any]]:
        found = self.space.neighbours(packed)
        self.generated += len(found)
        if self._coverage:
            self._coverage.note(packed, [state for _, state in found])
        return found

    def _predecessors(self, packed: Any) -> list[tuple[Any, Any]]:
        found = self.space.predecessors(packed)
        self.generated += len(found)
        return found

    def _nodes(self) -> Iterator[Node]:
        space = self.space
        start = space.pack(space.start)
        onward, cost = self._neighbours, space.cost
        match self.method:
            case "bfs":
                return algorithms.breadth_first(start, onward)
            case "dijkstra":
                return algorithms.best_first(start, onward, algorithms.zero, 1, cost)
            case "ida":
                return algorithms.ida_star(start, onward, self.estimate, cost)
            case "beam":
                return algorithms.beam(start, onward, self.estimate, self.width, cost)
            case "bidirectional":
                if overrides(space.puzzle, "is_goal"):
                    raise PuzzleError(
                        "A bidirectional search needs one goal state to start from, and this "
                        "puzzle has a test of its own for its goals. Try 'bfs' or 'astar'."
                    )
                goal = space.pack(space.goal)
                return algorithms.bidirectional(start, goal, onward, self._predecessors, cost)
        weight = {"astar": 1, "weighted": self.weight, "greedy": inf}[self.method]
        return algorithms.best_first(start, onward, self.estimate, weight, cost)


def _checked(heuristic: Callable[..., float], space: Space) -> algorithms.Estimate:
    of_state = estimator(heuristic, space.goal)
    return lambda packed: of_state(space.unpack(packed))


class _Coverage:
    """IDA* and a beam forget states, so they cannot tell that they have seen them all. This can,
    while the states are few.
    """

    def __init__(self) -> None:
        self._expanded: set[Any] = set()
        self._waiting: set[Any] = set()
        self.is_complete = False

    def note(self, state: Any, neighbours: list[Any]) -> None:
        if state not in self._expanded and len(self._expanded) + len(self._waiting) < _MOST_TRACKED:
            self._expanded.add(state)
            self._waiting.discard(state)
            self._waiting.update(other for other in neighbours if other not in self._expanded)
            self.is_complete = not self._waiting


def _repeated(cost: float, times: int) -> float:
    """Added up as a replay does it, since a product of floats may round the other way."""
    total: float = 0
    for _ in range(times):
        total += cost
    return total
