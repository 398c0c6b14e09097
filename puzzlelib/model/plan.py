"""Plan: the moves from one state to another, and what is proved about them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import isclose, ulp
from typing import Any, NamedTuple

from .errors import PuzzleError, counted, listed, one_of, quoted
from .expert import expert, has_expert
from .limits import check_move_count
from .public import Pictured
from .replay import LANGUAGES, IllegalMove, Replay, replay_of
from .rules import Move, Rules, State, is_reversible, overrides


class Stage(NamedTuple):
    """A part of a plan that has one purpose: the moves `plan[start:stop]`."""

    label: str
    start: int
    stop: int


@dataclass(frozen=True, repr=False)
class Plan(Pictured, Sequence[Move]):
    """A checked sequence of moves from `start` to `goal`. Solvers and checkers make these.

    No plan between the two costs less than `lower_bound`. Unless the puzzle gives its moves costs,
    a plan's `cost` is its length. `expanded` counts the states that a plain search worked through.
    """

    public_names = (
        "boards cost count cut expanded goal index interrupted lower_bound method "
        "optimal puzzle reversed stages start text"
    )

    puzzle: Rules
    start: State
    goal: State
    steps: tuple[Any, ...]
    cost: float
    lower_bound: float = 0
    method: str = "given"
    stages: tuple[Stage, ...] = ()
    interrupted: bool = field(default=False, compare=False)
    expanded: int | None = field(default=None, compare=False)

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no plan costs less."""
        return self.cost == self.lower_bound

    def boards(self) -> Iterator[State]:
        """The start, and the state after each move."""
        replay = self._replay()
        for _ in replay.along(self.steps):
            yield replay.state
        yield replay.state

    def state_after(self, moves: int) -> State:
        return self._replay(self.steps[:moves]).state

    def text(self, lang: str = "en") -> str:
        """The moves, one a line. The course's puzzles speak English ("en") and Polish ("pl")."""
        one_of("language", lang, LANGUAGES)
        replay = self._replay()
        return "\n".join(replay.write(step, lang) for step in replay.along(self.steps))

    def cut(self, start: int | None = None, stop: int | None = None) -> Plan:
        """The moves `plan[start:stop]` as a plan. Every part of an optimal plan is optimal."""
        try:
            first, last, _ = slice(start, stop).indices(len(self))
        except TypeError:
            raise PuzzleError("A plan is cut at whole numbers of moves.") from None
        last = max(first, last)
        part = self._plan_of(self.state_after(first), self.steps[first:last])
        # If the part could be done for less than this, the whole would go under its own bound.
        inherited = part.cost - (self.cost - self.lower_bound) if self._keeps_bounds else 0
        # In a sum of floats, a small part is lost in the rounding, and then nothing is known of it.
        rounding = len(self) * ulp(self.cost) if isinstance(self.cost, float) else 0
        if rounding and not isclose(part.cost - rounding, part.cost):
            inherited -= rounding
        stages = tuple(
            Stage(stage.label, max(stage.start, first) - first, min(stage.stop, last) - first)
            for stage in self.stages
            if max(stage.start, first) < min(stage.stop, last)
        )
        return replace(part, lower_bound=max(part.lower_bound, inherited), stages=stages)

    def reversed(self) -> Plan:
        """The plan that undoes this one."""
        replay = self._replay()
        steps = [replay.way_back(step) for step in replay.along(self.steps)]
        back = self._plan_of(self.goal, steps[::-1])
        stages = tuple(
            Stage(f"Undo: {stage.label}", len(self) - stage.stop, len(self) - stage.start)
            for stage in self.stages[::-1]
        )
        if self._keeps_bounds and is_reversible(self.puzzle) and back.cost == self.cost:
            back = replace(back, lower_bound=max(back.lower_bound, self.lower_bound))
        return replace(back, stages=stages)

    def __add__(self, other: Plan) -> Plan:
        """This plan, and then one that starts where it ends."""
        if not isinstance(other, Plan):
            return NotImplemented
        different = PuzzleError("These plans are for different puzzles.")
        if type(other.puzzle) is not type(self.puzzle) or other.puzzle.noun != self.puzzle.noun:
            raise different
        if other.start != self.goal:
            raise PuzzleError(
                f"The first plan ends at {quoted(self.goal)}, "
                f"but the second starts at {quoted(other.start)}."
            )
        check_move_count(len(self) + len(other))
        later = [Stage(label, len(self) + a, len(self) + b) for label, a, b in other.stages]
        try:
            both = self._plan_of(self.start, self.steps + other.steps)
        except IllegalMove:
            raise different from None
        adds_up = isclose(both.cost, self.cost + other.cost) or not overrides(self.puzzle, "cost")
        if both.goal != other.goal or not adds_up:
            raise different
        return replace(both, method="joined", stages=(*self.stages, *later))

    @property
    def _keeps_bounds(self) -> bool:
        """A learner's test for goals may take a new plan's goal to mean other states too."""
        return has_expert(self.puzzle) or not overrides(self.puzzle, "is_goal")

    def _replay(self, steps: Iterable[Any] = ()) -> Replay:
        return replay_of(self.puzzle, self.start, steps)

    def _plan_of(self, start: State, steps: Iterable[Any]) -> Plan:
        replay = replay_of(self.puzzle, start, steps)
        end = replay.state
        bound = expert(self.puzzle).proved_bound(start, end)
        return replace(plan_from(replay, start, end), lower_bound=bound, method=self.method)

    @cached_property
    def _moves(self) -> list[Move]:
        replay = self._replay()
        return [replay.name(step) for step in replay.along(self.steps)]

    def __len__(self) -> int:
        return len(self.steps)

    def __bool__(self) -> bool:
        return True  # the empty plan of a solved puzzle is still a plan

    def __getitem__(self, index: Any) -> Any:
        return self._moves[index]

    def __iter__(self) -> Iterator[Move]:
        return iter(self._moves)

    @property
    def extent(self) -> str:
        """'3 moves', or '3 moves costing 7'."""
        length = counted(len(self), self.puzzle.noun)
        if overrides(self.puzzle, "cost"):
            return f"{length} costing {figure(self.cost)}"
        return length

    def __str__(self) -> str:
        if self.optimal:
            proved = ", proved optimal"
        elif not self.lower_bound and self.start != self.goal:
            proved = "; not proved optimal"
        elif overrides(self.puzzle, "cost"):
            proved = f"; no plan costs less than {figure(self.lower_bound)}"
        else:
            proved = f"; no plan has fewer than {figure(self.lower_bound)}"
        return self.extent + proved

    def __repr__(self) -> str:
        return f"<Plan: {self}>"

    def _still(self) -> Any:
        from puzzlelib.drawing.picture import Picture

        moves = listed(map(self.puzzle.write_move, self), most=12) or "none"
        ends = [replay_of(self.puzzle, state) for state in (self.start, self.goal)]
        images = [end.illustrate(self.goal, most=34) for end in ends]
        return Picture(f"{self}. Moves: {moves}.", *images)


def plan_from(replay: Replay, start: State, goal: State) -> Plan:
    """The steps that a replay has made since `start`."""
    kind: type[Plan] = expert(replay.puzzle).plan_type or Plan
    return kind(replay.puzzle, start, goal, tuple(replay.steps), replay.cost)


def figure(cost: float) -> str:
    return f"{float(cost):,.12g}"
