"""The simple method: carry the tiles home one at a time.

Like the other solvers, it sees a board as `homes`: for each cell, the cell where its tile belongs.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from puzzlelib.model.limits import check_move_count
from puzzlelib.model.shapes import Shape
from puzzlelib.model.tiles import Step
from puzzlelib.runtime.runner import checkpoint
from puzzlelib.search.algorithms import best_first


def completed(steps: list[Step], homes: Sequence[int], shape: Shape) -> list[Step]:
    """Steps that have led to `homes`, and after them the simple method's."""
    whole = steps.copy()
    method = by_columns if shape.is_rectangle else from_the_outside_in
    rest = method(homes, shape)
    while more := list(islice(rest, 500)):
        whole += more
        check_move_count(len(whole))
        checkpoint()
    return whole


def by_columns(homes: Sequence[int], shape: Shape) -> Iterator[Step]:
    """Fill column after column, each from the top.

    A tile goes up or down to its row first, and then left. The other way round, it would plough
    through the tiles already placed in its column.
    """
    homes, width = list(homes), shape.width
    cell_of = {home: cell for cell, home in enumerate(homes)}
    for column in range(width):
        for home in range(column, shape.size, width):
            cell = cell_of[home]
            while cell != home:
                if cell // width == home // width:
                    ahead = cell - 1
                else:
                    ahead = cell - width if cell > home else cell + width
                yield cell, ahead
                homes[cell] = homes[ahead]
                cell_of[homes[cell]] = cell
                cell = ahead
            homes[home] = home


def from_the_outside_in(homes: Sequence[int], shape: Shape) -> Iterator[Step]:
    """On any graph: fill the farthest cell first, so that those still open stay connected."""
    homes = list(homes)
    still_open = set(range(shape.size))

    def onward(cell: int) -> Iterator[tuple[Step, int]]:
        return (((cell, ahead), ahead) for ahead in shape.neighbours[cell] if ahead in still_open)

    for home in reversed(shape.order):
        checkpoint()
        nodes = best_first(homes.index(home), onward, partial(shape.distance, b=home))
        for a, b in next(node for node in nodes if node.state == home).moves():
            yield a, b
            homes[a], homes[b] = homes[b], homes[a]
        still_open.remove(home)
