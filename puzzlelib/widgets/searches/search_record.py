"""A search, recorded so fully that any moment of it can be drawn."""

from dataclasses import dataclass
from typing import Any

from puzzlelib.model.errors import counted
from puzzlelib.model.plan import Plan
from puzzlelib.model.public import Public

MOST_VISITS = 80_000  # for one search: a page cannot draw many more
NEVER = 10**9


@dataclass(slots=True)
class Visit:
    """A state, reached by one path. Times are counted in expansions."""

    state: Any  # as its space packs it
    parent: int  # its place among the visits, or −1
    g: float
    h: float
    found: int  # when it joined the frontier
    taken: int = NEVER  # when its turn came
    dropped: int = NEVER  # when a shorter path replaced it, a beam lost it, or IDA* began again


class Record:
    def __init__(self) -> None:
        self.visits: list[Visit] = []
        self.turns: list[int] = []  # the visit taken up at each step
        self.latest: dict[Any, int] = {}  # each state's last visit
        self._children: dict[tuple[int, Any], int] = {}

    @property
    def is_full(self) -> bool:
        return len(self.visits) > MOST_VISITS

    def add(self, state: Any, parent: int, g: float, h: float) -> int:
        self.latest[state] = self._children[parent, state] = len(self.visits)
        self.visits.append(Visit(state, parent, g, h, len(self.turns)))
        return len(self.visits) - 1

    def child(self, parent: int, state: Any, g: float) -> int | None:
        """The visit that came to a state from this parent at this cost, if one did."""
        number = self._children.get((parent, state))
        return number if number is not None and self.visits[number].g == g else None

    def improve(self, state: Any, parent: int, g: float, h: float) -> None:
        """Add a visit, unless an earlier one to the state was as cheap."""
        if state in self.latest:
            earlier = self.visits[self.latest[state]]
            if earlier.g <= g:
                return
            if earlier.taken == NEVER:
                earlier.dropped = len(self.turns)
        self.add(state, parent, g, h)

    def take(self, number: int) -> None:
        visit = self.visits[number]
        visit.taken = min(visit.taken, len(self.turns))
        self.turns.append(number)

    def path_to(self, number: int) -> list[int]:
        path = []
        while number >= 0:
            path.append(number)
            number = self.visits[number].parent
        return path[::-1]


@dataclass(frozen=True, repr=False)
class Run(Public):
    """True if a plan was found. A search that gave up proves nothing."""

    public_names = "algorithm expanded fault gave_up plan"

    algorithm: str
    plan: Plan | None
    expanded: int
    gave_up: bool  # with no plan, no fault, and without giving up, there is no plan
    record: Record  # its last turn is the goal, if that was found
    noun: str
    is_function: bool = False  # and not one of our methods, whose workings we know
    fault: str = ""  # what is wrong with a learner's answer

    def __bool__(self) -> bool:
        return self.plan is not None

    def __repr__(self) -> str:
        work = f"after expanding {counted(self.expanded, self.noun)}"
        if self.plan:
            return f"<{self.algorithm}, {work}: {self.plan}>"
        if self.fault:
            return f"<{self.algorithm} failed {work}>"
        end = "gave up" if self.gave_up else f"ran out of {self.noun}s"
        return f"<{self.algorithm} {end} {work}>"
