"""The checker: replays moves by the rules alone, and says what became of them.

Every plan passes it before it is returned, so a mistake in a solver cannot reach the user.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from .checked_rules import reached
from .errors import PuzzleError
from .expert import expert
from .limits import check_move_count
from .moves import passed_over
from .plan import Plan, plan_from
from .public import Pictured
from .replay import IllegalMove, Replay, replay_of
from .rules import Move, Rules, State

# Among equal tiles a move may be read in several ways, and we follow them all, up to this many.
MAX_READINGS = 1000


@dataclass(frozen=True, repr=False)
class Verdict(Pictured):
    """True if the moves are legal and reach the goal. It says why, and draws itself."""

    public_names = "board illegal_move message misplaced plan"

    message: str
    board: State  # at the end, or before the illegal move
    played: Plan  # the legal moves
    solved: bool = False
    illegal_move: int | None = None  # counted from 1
    misplaced: tuple[Any, ...] = ()
    marked: tuple[int, ...] = ()

    @property
    def plan(self) -> Plan | None:
        """The moves as a plan to watch or save, if they are right."""
        return self.played if self else None

    def __bool__(self) -> bool:
        return self.solved

    def __repr__(self) -> str:
        return self.message

    def _still(self) -> Any:
        from puzzlelib.drawing.picture import Picture

        end = replay_of(self.played.puzzle, self.board)
        image = end.illustrate(self.played.goal, most=44, marked=self.marked)
        return Picture(f"{'✓' if self else '✗'} {self.message}", image)


def certified(
    puzzle: Rules, start: State, goal: State, steps: Iterable[Any], **claims: Any
) -> Plan:
    """A solver's steps as a plan, once they are replayed. It claims a method, a bound and so on."""
    verdict = judge_steps(puzzle, start, goal, steps)
    plan = replace(verdict.played, **claims)
    if not verdict or plan.cost < plan.lower_bound:
        raise PuzzleError(
            f"The plan from {plan.method} does not replay as it was found. {verdict} "
            "A puzzle's rules must give the same answers each time, and change nothing."
        )
    return plan


def judge_steps(puzzle: Rules, start: State, goal: State, steps: Iterable[Any]) -> Verdict:
    """Replay steps, as a plan keeps them."""
    replay = replay_of(puzzle, start)
    try:
        replay.make_all(steps)
    except IllegalMove as refusal:
        return _refused(replay, start, goal, refusal)
    return _finished(replay, start, goal)


def judge_moves(puzzle: Rules, start: State, goal: State, moves: Iterable[Move]) -> Verdict:
    """Replay moves, as people name them. The verdict names any lines that were passed over."""
    readings = [replay_of(puzzle, start)]
    try:
        for number, move in enumerate(moves, 1):
            check_move_count(number)
            readings = _after_move(readings, move, number)
    except IllegalMove as refusal:
        verdict = _refused(readings[-1], start, goal, refusal.at(number))
    else:
        verdicts = [_finished(reading, start, goal) for reading in readings]
        verdict = min(verdicts, key=lambda verdict: (not verdict, len(verdict.misplaced)))
    note = passed_over(getattr(moves, "set_aside", []))
    return replace(verdict, message=f"{verdict.message} {note}".strip())


def with_bound(verdict: Verdict) -> Verdict:
    """Give a true verdict's plan its lower bound."""
    plan = verdict.plan
    if plan is None:
        return verdict
    bound = expert(plan.puzzle).proved_bound(plan.start, plan.goal)
    return replace(verdict, played=replace(plan, lower_bound=bound))


def _after_move(readings: list[Replay], move: Move, number: int) -> list[Replay]:
    ways, refusals = [], []
    for reading in readings:
        try:
            ways += [(reading, step) for step in reading.ways(move)]
        except IllegalMove as illegal:
            refusals.append(illegal)
    if not ways:
        raise refusals[-1]
    if len(ways) == 1:
        reading, step = ways[0]
        reading.make(step)
        return [reading]

    forks: dict[State, Replay] = {}
    for reading, step in ways:
        fork = replay_of(reading.puzzle, reading.state)
        fork.steps, fork.cost = list(reading.steps), reading.cost
        fork.make(step)
        forks.setdefault(fork.state, fork)
        if len(forks) > MAX_READINGS:
            raise PuzzleError(
                f"By move {number} there are more than {MAX_READINGS:,} readings. Among equal "
                "tiles, say which is meant by its cell: R@5 is the R on the fifth cell."
            )
    return list(forks.values())


def _refused(replay: Replay, start: State, goal: State, why: IllegalMove) -> Verdict:
    return Verdict(
        f"Move {why.number} is illegal: {why.reason}.",
        replay.state,
        plan_from(replay, start, goal),
        illegal_move=why.number,
        misplaced=replay.shortfall(goal).tiles,
        marked=why.cells,
    )


def _finished(replay: Replay, start: State, goal: State) -> Verdict:
    end = replay.state
    if reached(replay.puzzle, end, goal):
        plan = plan_from(replay, start, end)
        return Verdict(f"Solved in {plan.extent}.", end, plan, solved=True)
    played = plan_from(replay, start, goal)
    short = replay.shortfall(goal)
    message = f"Legal, but not finished: after {played.extent}, {short.words}."
    return Verdict(message, end, played, misplaced=short.tiles, marked=short.cells)
