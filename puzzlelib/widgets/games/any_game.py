"""A game of any puzzle. Python tells the browser each position."""

from contextlib import suppress
from typing import Any

import traitlets

from puzzlelib.drawing.picture import Picture
from puzzlelib.drawing.states import illustrate, look
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.plan import Plan
from puzzlelib.model.puzzle import Puzzle, check_puzzle
from puzzlelib.model.rules import State, overrides
from puzzlelib.widgets.common.base import script
from puzzlelib.widgets.common.followed import Followed, after_each_cell
from puzzlelib.widgets.common.looks import look_json
from puzzlelib.widgets.common.played import Refused, made_by_solve

from .coached import Coached
from .positions import (
    Key,
    Position,
    in_time,
    keys_of,
    position_after,
    position_at,
    rules_for_the_page,
)

_RULES = "the puzzle"
_MOST_WIRES = 16


class Game(Coached):
    """Play any puzzle, by clicks on its picture, with a button for any other legal move.

    `help=False` hides Shuffle, Hint and Solve. `wires=True` shows the moves of a permutation puzzle
    as stacked wires, with their product. `board` (the present state), `start`, `goal`, `moves`,
    `cost`, `solved` and `solved_for_you` follow the play, and can be observed like any other trait.
    Assign a state to `board` to start a new game.
    """

    _esm = script("any-game.js")
    _most_moves = 2000

    cost = traitlets.Any(0, read_only=True)

    _position: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    # Why the rules that this game holds are no longer the learner's: see link.js.
    _stale: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        puzzle: Puzzle,
        start: Any,
        goal: Any = None,
        *,
        help: bool = True,
        wires: bool = False,
    ) -> None:
        check_puzzle(puzzle)
        self._puzzle = puzzle
        self._asked_goal = goal
        self._wires = bool(wires)
        super().__init__(help)
        self.board = start
        self._rules = Followed(puzzle)
        after_each_cell(self, self._follow_the_rules)

    def _follow_the_rules(self) -> None:
        """Play by rules that a cell has changed, or not at all if the new ones are out of reach."""
        with self._turn, self._showing_errors(), self.hold_sync():
            self._stale = {}
            change = self._rules.change(_RULES)
            if not change:
                return
            try:
                self._rules = self._rules.renewed(_RULES)
            except PuzzleError as obstacle:
                self._stop_work()
                first = "If another cell makes the puzzle, run that one first."
                self._stale = {_RULES: f"{obstacle} {first}"}
                return
            name, game = self._name, self._this_game()
            self._begin(self._dealt, self.goal, self._seed)
            self._message = f"The game is dealt again: {change}"
            self._take_up(name, game)
            self._rules.settle()

    def _assign_board(self, start: Any) -> None:
        prepared = in_time(lambda: self._puzzle.prepare(start, self._asked_goal), "read the start")
        self._begin(*prepared)

    def _scene_of(self, start: State, goal: State) -> dict[str, Any]:
        puzzle = self._puzzle
        opening = position_at(puzzle, start, goal)
        goal_look = None
        if goal is not None:
            with suppress(PuzzleError):  # a goal need not be a state, if the puzzle has is_goal
                goal_look = in_time(lambda: look_json(look(puzzle, goal, goal)), "draw the goal")
        rules = rules_for_the_page(puzzle, opening, goal)
        if self._wires and not (rules and len(rules["places"]) <= _MOST_WIRES):
            raise PuzzleError(
                f"wires=True needs a permutation puzzle, with {_MOST_WIRES} places at most."
            )
        # The moves last replayed, and the positions before, between and after them.
        self._keys: list[Key] = []
        self._line: list[Position] = [opening]
        return {
            "noun": puzzle.noun,
            "costed": overrides(puzzle, "cost"),
            "atGoal": "this is the goal",
            "goal": goal_look,
            "rules": rules,
            "wires": self._wires,
            "opening": opening.shown | {"steps": []},
        }

    def _replay(self, steps: list[Any]) -> dict[str, Any]:
        for done, (name, twin, *_) in enumerate(steps):
            if self._keys[done : done + 1] != [(name, twin)]:
                self._branch_off(done, (name, twin))
        now = self._line[len(steps)]
        made = zip(self._line, self._keys[: len(steps)])
        return {
            "_position": now.shown | {"steps": steps, "round": self._scene["round"]},
            "board": now.state,
            "moves": [position.options[key] for position, key in made],
            "cost": now.cost,
            "solved_for_you": made_by_solve(steps),
            "solved": now.solved,
        }

    def _branch_off(self, done: int, key: Key) -> None:
        if self._stale:
            raise Refused("No move is made by rules that are out of date.", done)
        try:
            ahead = position_after(self._puzzle, self._line[done], key, self.goal)
        except PuzzleError as error:
            raise Refused(str(error), done) from None
        self._keys[done:] = [key]
        self._line[done + 1 :] = [ahead]
        self._rules.settle()

    def _steps_of(self, plan: Plan) -> list[Any]:
        return keys_of(plan, self._most_moves)

    def _is_worth_proving(self) -> bool:
        return True

    def _still(self) -> Picture:
        if self._position["fault"]:
            return Picture(self._position["fault"])
        board = illustrate(self._puzzle, self.board, self.goal)
        if not self._scene["goal"]:
            return Picture(board)
        goal = illustrate(self._puzzle, self.goal, self.goal, most=28)
        return Picture("The goal comes second.", board, goal)
