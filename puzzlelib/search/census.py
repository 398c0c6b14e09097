"""Census: the distance from the goal of every state that can reach it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from puzzlelib.model.errors import PuzzleError, counted, quoted
from puzzlelib.model.limits import MAX_MOVES
from puzzlelib.model.plan import figure
from puzzlelib.model.public import Public
from puzzlelib.model.rules import State


class Census(Public, Mapping[State, Any]):
    """Maps each state that reaches `goal` to its least cost, nearest states first."""

    public_names = "at get goal hardest histogram items keys mean values"

    def __init__(
        self,
        goal: State,
        layers: Mapping[Any, Collection[Any]],  # by distance, nearest first
        distance_of: Callable[[Any], float | None],
        noun: str,
        states_in: Callable[[Any], Iterable[State]] = iter,  # a layer may be an array of numbers
    ) -> None:
        self.goal = goal
        self._layers = layers
        self._distance_of = distance_of
        self._noun = noun
        self._states_in = states_in

    @property
    def histogram(self) -> list[int]:
        """How many states there are at each distance, from 0."""
        farthest = max(self._layers)
        if farthest > MAX_MOVES or any(distance % 1 for distance in self._layers):
            raise PuzzleError(
                "A histogram needs distances that are small whole numbers. "
                "Try collections.Counter(census.values())."
            )
        return [len(self._layers.get(distance, ())) for distance in range(int(farthest) + 1)]

    @property
    def mean(self) -> float:
        return sum(distance * len(layer) for distance, layer in self._layers.items()) / len(self)

    @property
    def hardest(self) -> list[State]:
        return self.at(max(self._layers))

    def at(self, distance: float) -> list[State]:
        """The states that are exactly this far from the goal."""
        if not isinstance(distance, Real):
            raise PuzzleError(f"A distance is a number, not {quoted(distance)}.")
        return list(self._states_in(self._layers[distance])) if distance in self._layers else []

    def items(self) -> Any:
        return list(zip(self, self.values()))

    def values(self) -> Any:
        distances = []
        for distance, layer in self._layers.items():
            distances += [distance] * len(layer)
        return distances

    def __getitem__(self, state: Any) -> Any:
        distance = self._distance_of(state)
        if distance is None:
            raise KeyError(f"{state!r} is not among the {self._noun}s that were mapped")
        return distance

    def __iter__(self) -> Iterator[State]:
        for layer in self._layers.values():
            yield from self._states_in(layer)

    def __len__(self) -> int:
        return sum(map(len, self._layers.values()))

    def __repr__(self) -> str:
        farthest = figure(max(self._layers))
        return f"<Census: {counted(len(self), self._noun)}, at distances up to {farthest}>"
