"""The expert on puzzles whose moves permute the places, whatever stands on them."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias, cast

from puzzlelib.model.errors import GaveUp, Unsolvable
from puzzlelib.model.expert import Expert, expert
from puzzlelib.model.plan import Plan
from puzzlelib.model.rules import Move, State
from puzzlelib.runtime import runner
from puzzlelib.search.census import Census
from puzzlelib.search.solving import Method, Request, plain_search
from puzzlelib.search.space import Space
from puzzlelib.theory.groups import MOST_PLACES, Group
from puzzlelib.theory.obstacles import obstacle
from puzzlelib.theory.permutations import Permutation

from .pancakes import gaps

Sources: TypeAlias = tuple[int, ...]  # for each place, counted from 0, where its new tile was

_PANCAKE_WORK = 2_000_000  # pancakes to look at, for the sake of a proof
_TALL_STACK = 50


class PermutationSpace(Space):
    def proves_solvable(self) -> bool:
        knows = cast("PermutationExpert", expert(self.puzzle))
        position = knows.position(self.start, self.goal)
        if position is None:
            return False
        group = knows.group(self.goal)
        if position not in group:
            reason = obstacle(group, position, knows.tiles(self.goal))
            raise Unsolvable(f"No plan exists: {reason}.")
        return True


class PermutationExpert(Expert):
    space_type: type[Space] = PermutationSpace
    serves_subclasses = True

    def tiles(self, state: State) -> tuple[Any, ...]:
        """What stands on each place."""
        return tuple(state)

    def state_like(self, model: State, tiles: Any) -> State:
        return tuple(tiles)

    def permutations(self, state: State) -> dict[Move, Sources]:
        numbered = self.state_like(state, range(len(self.tiles(state))))
        moves = self.puzzle.moves(numbered)
        return {move: self.tiles(self.puzzle.apply(numbered, move)) for move in moves}

    def group(self, state: State) -> Group:
        return _group_of(tuple(self.permutations(state).values()))

    def position(self, state: State, goal: State) -> Permutation | None:
        """The state, with each tile named by its home. Equal tiles have none: they get a search."""
        homes = {tile: home for home, tile in enumerate(self.tiles(goal), 1)}
        if not len(homes) == len(self.tiles(goal)) <= MOST_PLACES:
            return None
        return Permutation([homes[tile] for tile in self.tiles(state)])

    def methods(self) -> dict[str, Method]:
        return {"auto": self._solve}

    def _solve(self, request: Request) -> Plan:
        from puzzlelib.fast.job import unless_steered
        from puzzlelib.fast.permutations.solving import solve

        if request.start == request.goal or self.position(request.start, request.goal) is None:
            return plain_search(request)
        return unless_steered(solve, request)

    def census(self, goal: Any, start: Any) -> Census | None:
        from puzzlelib.fast.permutations.census import census

        state, goal = self.puzzle.prepare(goal if start is None else start, goal)
        if self.position(state, goal) is None or not self.permutations(goal):
            return None
        return census(self, state, goal)

    def shuffled_from(self, goal: State, random: Random) -> State:
        tiles = self.tiles(goal)
        if len(tiles) > MOST_PLACES:
            return super().shuffled_from(goal, random)
        member = self.group(goal).random(random)
        return self.state_like(goal, [tiles[member(place + 1) - 1] for place in range(len(tiles))])


class GridExpert(PermutationExpert):
    """For a state that is a tuple of rows."""

    def tiles(self, state: State) -> tuple[Any, ...]:
        return tuple(tile for row in state for tile in row)

    def state_like(self, model: State, tiles: Any) -> State:
        tiles, width = tuple(tiles), len(model[0])
        return tuple(tiles[first : first + width] for first in range(0, len(tiles), width))


class GapSpace(Space):
    def proves_solvable(self) -> bool:
        return True  # two flips take any pancake to the bottom

    def named_heuristics(self) -> dict[str, Callable[..., float]]:
        return {"gaps": gaps}


class PancakeExpert(PermutationExpert):
    space_type = GapSpace

    def proved_bound(self, start: State, goal: State) -> float:
        return gaps(start, goal)

    def shuffled_from(self, goal: State, random: Random) -> State:
        if len(goal) > _TALL_STACK:  # its chain would be slow, and flips reach every order
            return tuple(random.sample(goal, len(goal)))
        return super().shuffled_from(goal, random)

    def _solve(self, request: Request) -> Plan:
        """The gaps guide so well that A* soon ends, and a greedy search even on tall stacks."""
        if (request.heuristic, request.budget, request.width) == (None, None, None):
            height, clock = len(request.start), runner.Run(seconds=request.seconds)
            with suppress(GaveUp):
                budget = _PANCAKE_WORK // (height + 1) ** 2
                half = clock.seconds and clock.seconds / 2
                return plain_search(request._replace(method="astar", budget=budget, seconds=half))
            request = request._replace(spent=clock.elapsed)
            if height > _TALL_STACK:
                return plain_search(request._replace(method="greedy"))
        return super()._solve(request)


@lru_cache(maxsize=16)
def _group_of(moves: tuple[Sources, ...]) -> Group:
    return Group(*([source + 1 for source in sources] for sources in moves))
