"""The way out from any position of a game, without a new search at each move."""

from functools import lru_cache

from puzzlelib.klotski.layouts import Layout
from puzzlelib.klotski.puzzle import Klotski, solve
from puzzlelib.klotski.rules import Move
from puzzlelib.klotski.space import Masks, PieceSpace
from puzzlelib.model.errors import GaveUp, Unsolvable
from puzzlelib.search.maps import distances_to, explore

_MOST_MAPPED = 700_000  # moves between states: a few seconds of work


@lru_cache(maxsize=4)
def distance_map(layout: Layout) -> dict[Masks, float] | None:
    """The fewest moves to the exit from each state in reach, or None if they are too many."""
    space = PieceSpace(Klotski(), layout, None)
    try:
        arrivals = explore(space, _MOST_MAPPED)
    except GaveUp:
        return None
    return distances_to(filter(space.is_goal, arrivals), arrivals, space)


def way_out(layout: Layout, distances: dict[Masks, float] | None) -> list[Move] | None:
    """A shortest plan, or None if there is none: downhill on the map, or else by a search."""
    if distances is None:
        try:
            return list(solve(layout))
        except Unsolvable:
            return None
    space = PieceSpace(Klotski(), layout, None)
    state, path = space.pack(layout), []
    if state not in distances:
        return None
    while distances[state]:
        journey, state = min(space.neighbours(state), key=lambda move: distances[move[1]])
        path.append(journey)
    return space.steps(path)
