"""Lower bounds: numbers of swaps that no plan can go under."""

from collections.abc import Sequence

from puzzlelib.model.board import (
    Board,
    BoardLike,
    distances_home,
    has_twins,
    homes,
    stranded,
    why_stranded,
)
from puzzlelib.model.errors import Unsolvable
from puzzlelib.model.targets import goal_for
from puzzlelib.theory.inversions import inversions
from puzzlelib.theory.parity import fewest_exchanges


def manhattan(board: BoardLike, goal: BoardLike | None = None) -> int:
    """The sum of every tile's distance from its home, in steps across and down.

    >>> manhattan("4 2 3 / 1 8 5 / 7 9 6")
    6
    """
    start = Board(board)
    return sum(distances_home(start, goal_for(start, goal, blank_last=False)))


def lower_bound(board: BoardLike, goal: BoardLike | None = None) -> int:
    """The best bound that needs no search: from distances, tiles that must overtake, and parity.

    >>> lower_bound("4 2 3 / 1 8 5 / 7 9 6")
    4
    """
    start = Board(board)
    return bound_between(start, goal_for(start, goal, blank_last=False))


def bound_between(start: Board, goal: Board, overtaking: bool = True) -> int:
    cell = stranded(start, goal)
    if cell is not None:
        raise Unsolvable(f"The board cannot reach its goal. {why_stranded(start, cell)}")
    places = homes(start, goal)
    if start.shape.is_line:  # there a swap mends one inversion at most
        along = {cell: rank for rank, cell in enumerate(start.shape.order)}
        return inversions([along[places[cell]] for cell in along])

    # A swap moves two tiles one step each, and no tile more than that.
    if has_twins(start):  # they have no fixed homes, and exchanging two changes the sign for free
        distances = distances_home(start, goal)
        return max((sum(distances) + 1) // 2, *distances)
    distances = list(map(start.shape.distance, range(len(places)), places))
    bound = (sum(distances) + 1) // 2
    if overtaking and start.shape.is_rectangle:
        bound += len(overtaking_pairs(places, start.shape.width))

    # A swap is an exchange, so every plan has at least this length, and the same parity.
    exchanges = fewest_exchanges(places)
    bound = max(bound, exchanges, *distances)
    return bound + (bound - exchanges) % 2


def overtaking_pairs(homes: Sequence[int], width: int) -> list[tuple[int, int]]:
    """Cells of a rectangle whose first tile must overtake the second. No cell is in two pairs.

    A tile that starts in its home row or column has only one shortest way. If that runs over the
    whole way of a tile that is not coming towards it, one of the two must step away from its home,
    and back. Those are two more steps, which is one more swap.
    """
    pairs, paired = [], set[int]()
    for cell, home in enumerate(homes):
        if cell % width == home % width:
            stride = width
        elif cell // width == home // width:
            stride = 1
        else:
            continue
        if cell == home or cell in paired:
            continue
        stride = stride if home > cell else -stride
        way = range(cell + stride, home, stride)
        for ahead in way:
            if (homes[ahead] - ahead) * stride >= 0 and homes[ahead] in way and ahead not in paired:
                pairs.append((cell, ahead))
                paired.update(pairs[-1])
                break
    return pairs


def half_misplaced(board: Board, goal: Board) -> int:
    """A swap brings two tiles home at most."""
    return (sum(tile != wanted for tile, wanted in zip(board.tiles, goal.tiles)) + 1) // 2


def half_manhattan(board: Board, goal: Board) -> int:
    """A swap moves two tiles one step each."""
    return (manhattan(board, goal) + 1) // 2
