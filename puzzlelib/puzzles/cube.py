"""Rubik's cube, and its smaller brother."""

from typing import Any

from puzzlelib import PuzzleError

from .permutation_puzzle import PermutationPuzzle, Row
from .pictures import net

# For each face of the net, the directions in space of its outside, its right and its bottom.
_FACES = {
    "U": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "L": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "F": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "R": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "B": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
    "D": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
}


class Cube(PermutationPuzzle):
    """The 3×3×3 or the 2×2×2 cube. A move turns a face clockwise by a quarter.

    The places are the stickers, row by row on the faces Up, Left, Front, Right, Back and Down.
    A centre never moves, and has no number. The small cube has none, so it turns only U, F and R,
    and one corner stays still instead.

    >>> Cube().permutation("R U").order, Cube(2).group.order
    (105, 3674160)
    """

    noun = "turn"

    def __init__(self, size: int = 3) -> None:
        import numpy as np

        if size not in (2, 3):
            raise PuzzleError("A cube's size is 2 or 3.")
        self.size = size
        steps = range(1 - size, size, 2)
        offsets = [(across, down) for down in steps for across in steps if across or down]
        stickers = [
            (size, *offset) @ np.array(axes) for axes in _FACES.values() for offset in offsets
        ]
        place = {tuple(sticker): number for number, sticker in enumerate(stickers, 1)}

        def turn(face: str) -> list[int]:
            """Each place on the turning layer fetches from a quarter of a turn anticlockwise."""
            axis = np.array(_FACES[face][0])
            sources = (
                axis * (axis @ at) + np.cross(axis, at) if axis @ at >= size - 1 else at
                for at in stickers
            )
            return [place[tuple(source)] for source in sources]

        super().__init__({face: turn(face) for face in (_FACES if size == 3 else "UFR")})

    def picture(self, state: Row) -> Any:
        return net(state, self.size)

    def __repr__(self) -> str:
        return f"<Puzzle: {type(self).__name__} {self.size}×{self.size}×{self.size}>"
