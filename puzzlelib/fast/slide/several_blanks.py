"""More than one blank. Wilson's theorem says nothing here, so we search, where that is feasible."""

from functools import cache, lru_cache, partial
from itertools import islice

from puzzlelib.model.board import Board, arranged, cells_of
from puzzlelib.model.errors import GaveUp, PuzzleError
from puzzlelib.model.tiles import BLANK, Step, Tile
from puzzlelib.runtime.runner import checkpoint
from puzzlelib.search.algorithms import best_first
from puzzlelib.slide.rules import slides_from

_MAX_WORK = 5_000_000  # boards expanded, times the size of the job of expanding one


@lru_cache(maxsize=1)  # the verdict and then the solver ask the same question
def shortest_plan(start: Board, goal: Board) -> tuple[Step, ...] | None:
    """A* for a while, and then a census. None means that there is no plan."""
    shape = start.shape
    blanks = start.tiles.count(BLANK)
    homes = cells_of(goal)

    @cache
    def away(cell: int, tile: Tile) -> int:
        checkpoint()
        return min(shape.distance(cell, home) for home in homes[tile])

    def manhattan(tiles: tuple[Tile, ...]) -> int:
        checkpoint()
        return sum(away(cell, tile) for cell, tile in enumerate(tiles) if tile != BLANK)

    nodes = best_first(start.tiles, partial(slides_from, shape=shape), manhattan)
    for node in islice(nodes, _MAX_WORK // (len(shape.edges) * blanks + shape.size)):
        if node.state == goal.tiles:
            return tuple(node.moves())
    if next(nodes, None) is None:
        return None
    del nodes

    # Only now is numpy needed.
    from puzzlelib.fast.census import arrangements, check_census_size, of_slides

    try:
        check_census_size(goal, arrangements(goal))
    except PuzzleError:
        raise GaveUp(
            f"With {blanks} blanks we can only search, and this board is beyond our limit: "
            "it is too large to map, and the goal is not near. Try a smaller one, or one blank."
        ) from None
    distance = of_slides(goal)
    if start not in distance:
        return None
    steps, board = [], start
    while board != goal:
        onward = ((step, arranged(shape, tiles)) for step, tiles in slides_from(board.tiles, shape))
        step, board = min(onward, key=lambda option: distance[option[1]])
        steps.append(step)
    return tuple(steps)
