"""A sliding board that shows what each move changes, and what none does."""

from collections.abc import Iterable
from typing import Any

from puzzlelib.drawing import svg
from puzzlelib.drawing.boards import panel_of
from puzzlelib.drawing.picture import Picture
from puzzlelib.model.board import Board, BoardLike, exchanged, has_twins, homes
from puzzlelib.model.errors import PuzzleError, counted, one_of
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import BLANK
from puzzlelib.theory.inversions import inversions
from puzzlelib.theory.parity import fewest_exchanges
from puzzlelib.widgets.common.base import script

from .game import SlideGame

_TRANSPOSITIONS = "Trans\N{SOFT HYPHEN}positions"  # a narrow column may break it
_READOUTS = ("checkerboard", "inversions", "invariant")


class InvariantBoard(SlideGame):
    """A SlideGame that measures every position. "Lift two tiles" cheats, and Reset undoes that.

    `show` chooses among "checkerboard" (the blank's colour, and the transpositions from the
    goal), "inversions" (with the blank's rows from home) and "invariant" (their sums).
    `help=False` hides Shuffle, Hint and Solve, which would give an impossible board away, and
    shows the blank's rows only with the invariant.
    A lift is no move, so after one `start` is the lifted board, and `moves` the slides since.
    Nor does cheating solve anything: `solved` stays false until the lift is undone.
    """

    _esm = script("invariant-board.js")

    def __init__(
        self,
        board: BoardLike,
        goal: BoardLike | None = None,
        *,
        show: str | Iterable[str] = ("checkerboard", "inversions"),
        help: bool = True,
    ) -> None:
        names = show if isinstance(show, Iterable) and not isinstance(show, str) else [show]
        self._show = {one_of("read-out", name, _READOUTS) for name in names}
        if self._show == {"invariant"}:  # a sum means nothing without its terms
            self._show = set(_READOUTS)
        self._shows_rows = help or "invariant" in self._show
        super().__init__(board, goal, help=help)

    def _scene_of(self, board: Board, goal: Board) -> dict[str, Any]:
        blanks = board.tiles.count(BLANK)
        if blanks > 1:
            raise PuzzleError(f"The read-outs follow one blank, and this board has {blanks}.")
        shape, dark = board.shape, _dark_cells(board.shape)
        home_colour = "dark" if goal.tiles.index(BLANK) in dark else "light"
        columns, sums, notes = [], [], []
        if "checkerboard" in self._show:
            columns.append(("exchanges", f"{_TRANSPOSITIONS} from the goal"))
            if shape.is_bipartite:
                columns.append(("colour", "Blank's colour"))
                other = "light" if home_colour == "dark" else "dark"
                sums.append(("byColour", f"{_TRANSPOSITIONS}, + 1 on {other}"))
                notes.append(
                    f"The blank's home is {home_colour}. It counts as a tile in transpositions."
                )
            else:
                notes.append("This board has a cycle of odd length, so it has no checkerboard.")
        if "inversions" in self._show:
            columns.append(("inversions", "Inversions"))
            if shape.places and self._shows_rows:
                columns.append(("rows", "Blank's rows from home"))
            if shape.is_rectangle:
                sums.append(
                    ("byRows", "Inversions alone" if shape.width % 2 else "Inversions + rows")
                )
            elif "invariant" in self._show:
                notes.append("Inversions and rows make an invariant only on a full rectangle.")
        if has_twins(board):
            notes.append("Equal tiles are told apart: at the start, the first has the first home.")
        return super()._scene_of(board, goal) | {
            "columns": columns + sums * ("invariant" in self._show),
            "notes": notes,
            "tilePixels": svg.tile_pixels(shape, most=66, whole=400),  # room for the read-outs
            "checkered": "checkerboard" in self._show and shape.is_bipartite,
            "dark": [cell in dark for cell in range(shape.size)],
        }

    def _replay(self, steps: list[Any]) -> dict[str, Any]:
        start = self._dealt
        first = 0
        for index, step in enumerate(steps):
            if "lift" in step:
                before = self._replay_from(start, steps[:index], first)["board"]
                start = exchanged(before, [step[:2]])
                first = index + 1
        traits = self._replay_from(start, steps, first)
        return traits | {"solved": False} if first else traits

    def _still(self) -> Picture:
        board, shape = self.board, self.board.shape
        places, blank = homes(board, self.goal), board.tiles.index(BLANK)
        dark = _dark_cells(shape) if self._scene["checkered"] else set()
        rows = abs(shape.points[blank][1] - shape.points[places[blank]][1])
        words = {
            "exchanges": f"{counted(fewest_exchanges(places), 'transposition')} from the goal",
            "colour": f"the blank on {'dark' if blank in dark else 'light'}",
            "inversions": counted(inversions(places[:blank] + places[blank + 1 :]), "inversion"),
            "rows": f"the blank {counted(int(rows), 'row')} from home",
        }
        readings = "; ".join(words[name] for name, _ in self._scene["columns"] if name in words)
        caption = readings and f"{readings}."
        return Picture(caption, panel_of(board, self.goal, overlay=svg.Overlay(dark=dark)))


def _dark_cells(shape: Shape) -> set[int]:
    away = shape.distances_from(part[0] for part in shape.components)
    return {cell for cell, steps in enumerate(away) if steps % 2}
