"""Klotski to play, with the distance to the exit at every move."""

from itertools import groupby
from typing import Any

import traitlets

from puzzlelib import klotski
from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Picture
from puzzlelib.fast.klotski_distances import distance_map, way_out
from puzzlelib.klotski.layouts import Layout, corner
from puzzlelib.klotski.puzzle import Klotski
from puzzlelib.klotski.rules import Move, stepped
from puzzlelib.klotski.space import Masks
from puzzlelib.model.board import BoardLike
from puzzlelib.model.errors import PuzzleError, counted
from puzzlelib.model.plan import Plan
from puzzlelib.model.replay import IllegalMove
from puzzlelib.widgets.common.base import script
from puzzlelib.widgets.common.played import Refused, made_by_solve
from puzzlelib.widgets.common.scenes import piece_scene

from .coached import Coached


def _layout_for(source: Any) -> Layout:
    is_name = isinstance(source, str) and source.replace("-", "").isalpha()
    return klotski.layout(source) if is_name else Layout(source)


class KlotskiGame(Coached):
    """Bring the marked piece to the exit: drag the pieces, click them, or use the arrow keys.

    `layout` is a Layout, its text, or a name from the gallery. `help=False` hides the distance,
    Hint and Solve. `board`, `moves`, `solved` and `distance` follow the play; the distance is None
    while it is unknown, or if there is no way out. Assigning to `board` starts a new game.
    """

    _esm = script("klotski-game.js")
    _puzzle = Klotski()
    _most_moves = 10_000

    distance = traitlets.Int(None, allow_none=True, read_only=True)

    # The shortest `way` out from where the pieces have their `corners`, and the `fewest` in all.
    _advice: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, layout: BoardLike = "standard", *, help: bool = True) -> None:
        start = _layout_for(layout)
        super().__init__(help)
        self.board = start

    def _assign_board(self, layout: BoardLike) -> None:
        start = _layout_for(layout)
        with self._turn:
            self._distances: dict[Masks, float] | None = None
            self._fewest: int | None = None
            self._searching = False  # whether to search after every move, for want of a map
            self._begin(start, None)
        self._search(wait=True)

    def _know_board(self, start: Layout, *_puzzle_and_goal: Any) -> None:
        super()._know_board(start)  # a layout holds its own goal

    def _scene_of(self, start: Layout, goal: None) -> dict[str, Any]:
        return piece_scene(start) | {"noun": "move"}

    def _replay(self, steps: list[Any]) -> dict[str, Any]:
        """A step is one of one cell, such as ["a", "D"]."""
        now = self._dealt
        made = [(step[0], step[1]) for step in steps]
        for done, (piece, letter) in enumerate(made):
            try:
                now = stepped(now, piece, letter)
            except IllegalMove as refusal:
                raise Refused(f"That move is illegal: {refusal.reason}.", done) from None
        traits = {
            "start": self._dealt,
            "board": now,
            "moves": list(klotski.check(self._dealt, made).played),
            "solved": now.solved,
            "solved_for_you": made_by_solve(steps),
            "distance": None,
        }
        if self._distances is not None:
            traits |= self._advice_on(now, way_out(now, self._distances))
        return traits

    def _count_moves(self, steps: list[Any]) -> int:
        return len(list(groupby(step[0] for step in steps)))

    def _plan_from(self, board: Layout, _purpose: str) -> Plan:
        return klotski.solve(board)

    @traitlets.observe("moves")
    def _keep_searching(self, _change: object) -> None:
        if self._searching and not self._busy:
            self._search()

    def _search(self, wait: bool = False) -> None:
        start, now = self.start, self.board

        def work(_guard: object) -> tuple[dict[Masks, float] | None, list[Move] | None]:
            distances = distance_map(start)
            try:
                return distances, way_out(now, distances)
            except PuzzleError as error:
                raise PuzzleError(f"You can play, but the distance is unknown. {error}") from None

        def done(found: tuple[dict[Masks, float] | None, list[Move] | None]) -> None:
            self._distances, way = found
            self._searching = self._distances is None
            if self.board == now:
                self._set_together(self._advice_on(now, way))
            else:
                self._search()

        self._searching = False  # a search that fails or is cancelled waits for Hint to try again
        self._work("Looking for the shortest way out", work, done, wait)

    def _learn_from(self, plan: Plan) -> None:
        self._searching = self._distances is None
        if plan.start == self.board:
            self._set_together(self._advice_on(plan.start, list(plan)))

    def _advice_on(self, layout: Layout, way: list[Move] | None) -> dict[str, Any]:
        distance = None if way is None else len(way)
        if layout == self._dealt:
            self._fewest = distance
        if not self._help:
            return {"distance": distance}
        corners = [corner(layout.pieces[piece])[::-1] for piece in self._dealt.pieces]
        advice = {"round": self._scene["round"], "corners": corners, "way": way}
        return {"distance": distance, "_advice": advice | {"fewest": self._fewest}}

    def _still(self) -> Picture:
        caption = f"Bring {self.start.target} to the exit."
        return Picture(caption, panel_of(self.board))

    def __repr__(self) -> str:
        return f"<KlotskiGame: {self.board.shape}, {counted(len(self.moves), 'move')} made>"
