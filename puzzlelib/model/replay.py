"""Replay: a state in the middle of being played.

A *move* is what people call it, and a *step* is what a plan keeps of it. For most puzzles the two
are the same. On a board the move names tiles, and the step names their cells.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from .checked_rules import after, ask, cost_of, legal_moves
from .errors import PuzzleError, listed, quoted
from .expert import expert
from .rules import Move, Rules, State

LANGUAGES = ("en", "pl")  # in which a replay may be asked to write its moves


class IllegalMove(Exception):
    """Raised by a replay, with any cells to mark. It reaches the user as a false verdict."""

    def __init__(self, reason: str, *cells: int) -> None:
        super().__init__(reason, *cells)
        self.reason = reason
        self.cells = cells
        self.number = 1

    def at(self, number: int) -> "IllegalMove":
        self.number = number
        return self


class Shortfall(NamedTuple):
    """How a state differs from its goal."""

    words: str
    tiles: tuple[Any, ...] = ()
    cells: tuple[int, ...] = ()


class Replay:
    """This one serves any puzzle. An expert's may play faster, and explain more."""

    step_part: type = object  # in a saved plan, a step is a pair of these

    def __init__(self, puzzle: Rules, state: State) -> None:
        self.puzzle = puzzle
        self.steps: list[Any] = []
        self.cost: float = 0
        self._state = state

    @property
    def state(self) -> State:
        return self._state

    def ways(self, move: Move) -> list[Any]:
        """The steps that a move may stand for. Text stands for the move that is written so."""
        legal = legal_moves(self.puzzle, self.state)
        if move in legal:
            return [legal[legal.index(move)]]
        ways = [way for way in legal if isinstance(move, str) and self.write(way) == move]
        if not ways:
            raise self._refusal(move, legal)
        return ways

    def make(self, step: Any) -> None:
        legal = legal_moves(self.puzzle, self.state)
        if step not in legal:
            raise self._refusal(step, legal)
        self.cost += cost_of(self.puzzle, self.state, step)
        self._state = after(self.puzzle, self.state, step)
        self.steps.append(step)

    def make_all(self, steps: Iterable[Any]) -> None:
        """Raises IllegalMove, with the step's `number`."""
        for number, step in enumerate(steps, 1):
            try:
                self.make(step)
            except IllegalMove as refusal:
                raise refusal.at(number) from None

    def _refusal(self, move: Move, legal: list[Move]) -> IllegalMove:
        choice = listed(map(quoted, legal), last="or") or "no move"
        reason = f"{quoted(self.state)} allows {choice}, and not {quoted(move)}"
        if isinstance(move, str) and " " in move:
            reason += " (in text, write one move to a line)"
        elif isinstance(move, type(self.state)) and move == self.state:
            reason += " (that is the state itself: give the moves between the states)"
        return IllegalMove(reason)

    def way_back(self, step: Any) -> Any:
        """The cheapest step that would undo this one, which is about to be made."""
        ahead = after(self.puzzle, self.state, step)
        moves = legal_moves(self.puzzle, ahead)
        back = [move for move in moves if after(self.puzzle, ahead, move) == self.state]
        if not back:
            raise PuzzleError(f"No move undoes {quoted(step)} from {quoted(self.state)}.")
        return min(back, key=lambda move: cost_of(self.puzzle, ahead, move))

    def along(self, steps: Iterable[Any]) -> Iterator[Any]:
        """Yield each step just before it is made."""
        for step in steps:
            yield step
            self.make(step)

    def name(self, step: Any) -> Move:
        """The move that a step is, here."""
        return step

    def write(self, step: Any, language: str = "en") -> str:
        return str(ask(self.puzzle, "write_move", step))

    def write_cells(self, step: Any) -> str:
        """A step as a row of a CSV file."""
        return self.write(step)

    def shortfall(self, goal: State) -> Shortfall:
        return Shortfall(f"{quoted(self.state)} is not the goal")

    def illustrate(self, goal: State, most: float, marked: Iterable[int] = ()) -> Any:
        from puzzlelib.drawing.states import illustrate

        return illustrate(self.puzzle, self.state, goal, most)


def replay_of(puzzle: Rules, state: State, steps: Iterable[Any] = ()) -> Replay:
    """A replay from a state, with some steps made."""
    replay: Replay = (expert(puzzle).replay_type or Replay)(puzzle, state)
    replay.make_all(steps)
    return replay
