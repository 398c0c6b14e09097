"""Swaps and slides to play, on a board whose tiles are clicked and dragged."""

import base64
from typing import Any

import traitlets

from puzzlelib.drawing import svg
from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Panel, Picture, data_url
from puzzlelib.model.board import Board, BoardLike, described, homes
from puzzlelib.model.checker import judge_steps
from puzzlelib.model.errors import PuzzleError
from puzzlelib.slide.puzzle import SLIDE
from puzzlelib.swap.puzzle import SWAP
from puzzlelib.tiles.expert import TileExpert, tile_expert
from puzzlelib.widgets.common.base import script
from puzzlelib.widgets.common.played import made_by_solve, refuse_if_illegal
from puzzlelib.widgets.common.scenes import scene

from . import saved_games
from .coached import Coached
from .tile_picture import draw_pictured, read_picture

_PROOF_CELLS = 9  # up to here, a player who has won is told the shortest length


class _TileGame(Coached):
    _esm = script("game.js")
    _most_moves = 100_000  # the browser replays a game from its start at every move

    _picture = traitlets.Unicode().tag(sync=True, echo_update=False)

    def __init__(
        self,
        board: BoardLike,
        goal: BoardLike | None = None,
        *,
        picture: Any = None,
        help: bool = True,
    ) -> None:
        self._expert = tile_expert(self._puzzle)
        self._asked_goal = goal
        start = self._expert.board(board)
        url = read_picture(picture)
        if url and _has_equal_tiles(start, self._expert):
            raise PuzzleError("A picture needs tiles that all differ, but some here are equal.")
        super().__init__(help, _picture=url)
        self._begin(start, self._expert.goal_for(start, goal))

    def _assign_board(self, board: BoardLike) -> None:
        """Start a new game. The goal stays if it suits the board, or else is the usual one."""
        start = self._expert.board(board)
        try:
            goal = self._expert.goal_for(start, self._asked_goal)
        except PuzzleError:
            goal = self._expert.goal_for(start, None)
        self._begin(start, goal)

    def _scene_of(self, board: Board, goal: Board) -> dict[str, Any]:
        blank = self._expert.blank
        drawn = scene(board, goal, self._puzzle) | {
            "atGoal": "every tile is at home",
            "homes": homes(board, goal),
            "pictured": bool(self._picture) and not _has_equal_tiles(board, self._expert),
        }
        if _needs_showing(goal, self._expert):
            most = max(16, min(34, 170 / max(svg.extent(goal.shape))))
            if not goal.shape.places:
                most /= 0.8  # a graph's tiles are drawn smaller
            drawn["goalImage"] = data_url(goal.drawn(goal, blank, most=most))
            drawn["goalWords"] = described(goal)
        return drawn

    def _replay(self, steps: list[Any]) -> dict[str, Any]:
        return self._replay_from(self._dealt, steps, 0)

    def _replay_from(self, start: Board, steps: list[Any], first: int) -> dict[str, Any]:
        """Where the steps lead if the one with this index is made on `start`."""
        cells = [(step[0], step[1]) for step in steps[first:]]
        verdict = judge_steps(self._puzzle, start, self.goal, cells)
        refuse_if_illegal(verdict, first)
        return {
            "start": start,
            "board": verdict.board,
            "moves": list(verdict.played),
            "solved_for_you": made_by_solve(steps[first:]),
            "solved": bool(verdict),
        }

    def set_state(self, sync_data: dict[str, Any]) -> None:
        super().set_state(sync_data)
        if "_picture" in sync_data and self._names:
            with self._turn, self._saving():
                jpeg = base64.b64decode(self._picture.partition(",")[2])
                saved_games.write_picture(self._names[0], jpeg)
                self._make_offer()

    def _uploaded(self) -> str:
        """The picture that was last uploaded to this board, if it is not on show."""
        jpeg = saved_games.read_picture(self._names[0]) if self._scene["pictured"] else b""
        url = data_url(jpeg, "jpeg")
        return url if jpeg and url != self._picture else ""

    def _offers(self) -> dict[str, str]:
        return super()._offers() | ({"picture": "Resume: your picture"} if self._uploaded() else {})

    def _on_resume(self, name: str) -> None:
        """Any game comes back with the picture."""
        self._picture = self._uploaded() or self._picture
        if name == "picture":
            self._make_offer()
        else:
            super()._on_resume(name)

    def _is_worth_proving(self) -> bool:
        return bool(self.goal.shape.size <= _PROOF_CELLS)

    def _still(self) -> Picture:
        board, goal = self.board, self.goal
        blank = self._expert.blank
        if self._scene["pictured"]:
            drawn = draw_pictured(board, goal, blank, self._picture)
            return Picture(Panel(drawn, described(board)))
        still = Picture(panel_of(board, goal, blank))
        if _needs_showing(goal, self._expert):
            still += Picture(panel_of(goal, goal, blank, most=34, caption="The goal"))
        return still


def _has_equal_tiles(board: Board, expert: TileExpert) -> bool:
    tiles = [label for label in expert.labels(board) if label is not None]
    return len(set(tiles)) < len(tiles)


def _needs_showing(goal: Board, expert: TileExpert) -> bool:
    """On a graph, even the usual goal cannot be guessed."""
    return not goal.shape.places or goal != expert.goal_for(goal, "rows")


class SwapGame(_TileGame):
    """Sort a board by swapping neighbours: click two tiles, drag one, or use the keys.

    `picture` is True for ours, or a path, bytes, an array or a PIL image. `help=False` hides
    Shuffle, Hint and Solve, and keeps the lower bound back until the game is won.

    `board`, `start`, `goal`, `moves` (pairs of tiles), `solved` and `solved_for_you` follow the
    play, and can be observed like any other trait. Assign to `board` to start a new game.
    """

    _puzzle = SWAP


class SlideGame(_TileGame):
    """Slide tiles into the blank: click one, drag it, or use the keys.

    The arguments and traits are those of SwapGame, and `moves` lists the tiles that slid. A board
    that cannot be solved is accepted, and only Hint and Solve give it away.
    """

    _puzzle = SLIDE
