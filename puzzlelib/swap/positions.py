"""Boards to start from: shuffles and the census."""

from puzzlelib.model.board import Board, arranged
from puzzlelib.model.errors import whole_number
from puzzlelib.model.targets import Size, in_order
from puzzlelib.search.census import Census


def shuffle(size: Size, seed: int | None = None) -> Board:
    """A uniformly random grid. `size` is a side, (rows, columns), or a board to shuffle.

    >>> shuffle((2, 3), seed=1)
    Board('5 1 3 / 2 6 4')
    """
    import numpy

    board = in_order(size, blank_last=False)
    random = numpy.random.default_rng(None if seed is None else whole_number("seed", seed))
    order = random.permutation(board.shape.size).tolist()
    return arranged(board.shape, (board.tiles[cell] for cell in order))


def census(size: Size) -> Census:
    """The fewest swaps for every grid of a size, or to a goal that is given as a board.

    >>> census(2).histogram
    [1, 4, 10, 8, 1]
    """
    from puzzlelib.fast.census import of_swaps

    return of_swaps(in_order(size, blank_last=False))
