"""Recording one of our searches. It shows only the nodes that it takes up, so the frontier is
followed from outside.
"""

from puzzlelib.search.algorithms import Node
from puzzlelib.search.driver import Search

from .search_record import NEVER, Record, Run


def record_ours(search: Search) -> Run:
    record = _Recorder(search)
    current = None
    for node in search:
        if current is not None:
            record.expand(current)
        record.take(current := node)
        if record.is_full:
            search.budget = search.expanded
    if current is None:  # IDA*, when even the start's estimate is infinite
        record.take(Node(search.space.pack(search.space.start)))
    elif search.expanded == len(record.turns):
        record.expand(current)
    if search.method == "beam":
        record.drop_outside_the_beam()
    gave_up = not search.plan and not search.ran_dry
    return Run(search.method, search.plan, search.expanded, gave_up, record, search.space.noun)


class _Recorder(Record):
    def __init__(self, search: Search) -> None:
        super().__init__()
        self._search = search
        self._round = 0  # where the visits of IDA*'s present round begin
        self._numbers: dict[int, tuple[int, Node]] = {}  # by id: equal nodes may differ in path
        self._sides: list[dict[object, int]] = [self.latest, {}]  # forward and backward

    def take(self, node: Node) -> None:  # type: ignore[override]
        self.latest = self._sides[node.backward]
        if node.parent is None and self._search.method == "ida":
            for visit in self.visits[self._round :]:
                visit.dropped = len(self.turns)
            self._round = len(self.visits)
            self._numbers.clear()
        super().take(self._number(node))

    def _number(self, node: Node) -> int:
        """The node's visit. The path that joins a bidirectional search's halves has none yet."""
        unknown: list[Node] = []
        known: Node | None = node
        while known and id(known) not in self._numbers:
            unknown.append(known)
            known = known.parent
        parent = self._numbers[id(known)][0] if known else -1
        for step in reversed(unknown):
            number = self.child(parent, step.state, step.g) if step.parent else None
            if number is None:
                number = self.add(step.state, parent, step.g, self._search.estimate(step.state))
            self._numbers[id(step)] = number, step
            parent = number
        return parent

    def expand(self, node: Node) -> None:
        space, method = self._search.space, self._search.method
        parent = self.turns[-1]
        for move, state in (space.predecessors if node.backward else space.neighbours)(node.state):
            cost = (
                1 if method == "bfs" else space.cost(state if node.backward else node.state, move)
            )
            visit = state, parent, node.g + cost, self._search.estimate(state)
            if method == "ida":
                if not node.came_by(state):
                    self.add(*visit)
            elif method != "greedy" or state not in self.latest:
                self.improve(*visit)

    def drop_outside_the_beam(self) -> None:
        """What a layer leaves untaken was dropped when that layer began."""
        depths: list[int] = []
        for visit in self.visits:
            depths.append(0 if visit.parent < 0 else depths[visit.parent] + 1)
        began: dict[int, int] = {}
        for turn, number in enumerate(self.turns):
            began.setdefault(depths[number], turn)
        for visit, depth in zip(self.visits, depths):
            if visit.taken == NEVER and depth + 1 in began:
                visit.dropped = min(visit.dropped, began[depth])
