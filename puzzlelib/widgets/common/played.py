"""What all games share: the browser makes each move at once, and Python confirms it."""

from typing import Any

import traitlets

from puzzlelib.model.checker import Verdict
from puzzlelib.model.errors import PuzzleError

from .base import Widget


class Refused(PuzzleError):
    """Only the first `legal` steps can be made."""

    def __init__(self, message: str, legal: int) -> None:
        super().__init__(message)
        self.legal = legal


def refuse_if_illegal(verdict: Verdict, steps_before: int = 0) -> None:
    if verdict.illegal_move:
        raise Refused(verdict.message, steps_before + verdict.illegal_move - 1)


class Played(Widget):
    """A subclass starts each game with `_deal`, and says in `_replay` where steps lead."""

    moves: "traitlets.List[Any]" = traitlets.List(read_only=True)

    _scene: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    # The browser writes these two: see move-history.js.
    _steps: "traitlets.List[Any]" = traitlets.List().tag(sync=True, echo_update=False)
    _round = traitlets.Int().tag(sync=True, echo_update=False)

    def _replay(self, steps: list[Any]) -> dict[str, Any]:
        """The values of the traits after these steps, by name. Raises Refused."""
        raise NotImplementedError

    def _deal(self, scene: dict[str, Any], **traits: Any) -> None:
        """Start a new round, which the steps of earlier ones cannot reach."""
        with self._turn, self.hold_sync(), self.hold_trait_notifications():
            self._stop_work()
            self._message = ""
            self._scene = {**scene, "round": self._next_round()}
            self._set_together(**traits)
            self._confirm()

    def _next_round(self) -> int:
        return int(self._scene.get("round", -1)) + 1

    def _steps_made(self) -> list[Any]:
        """Until the browser has written to this round, those that it opened with."""
        if self._round == self._scene["round"]:
            return self._steps
        return list(self._scene.get("resumed", []))

    @traitlets.observe("_steps", "_round")
    def _confirm(self, _change: object = None) -> None:
        steps = self._steps_made()
        try:
            traits = self._replay(steps)
        except Refused as refusal:
            self._steps = steps[: refusal.legal]
            self._message = str(refusal)
        else:
            self._set_together(**traits)


def made_by_solve(steps: list[Any]) -> bool:
    return any("solve" in step[2:] for step in steps)


def lifts_in(steps: list[Any]) -> int:
    return sum("lift" in step[2:] for step in steps)
