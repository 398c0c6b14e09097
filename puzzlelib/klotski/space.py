"""Klotski as a search sees it. Like pieces count as the same, which keeps the states few."""

from typing import Any, TypeAlias

from puzzlelib.model.tiles import BLANK, Tile
from puzzlelib.search.space import Space

from .layouts import Layout, outline
from .rules import WAYS, Move, continues

# A piece is a bit mask of its cells. Sorting the masks forgets which of two like pieces is which.
Masks: TypeAlias = tuple[int, ...]  # the target first
Journey: TypeAlias = tuple[int, str]  # a piece's mask, and its path
Place: TypeAlias = tuple[int, int]


class PieceSpace(Space):
    start: Layout
    budget, moves_each = 400_000, 4

    def __init__(self, puzzle: Any, start: Layout, goal: Layout | None) -> None:
        super().__init__(puzzle, start, goal)
        self._metric = puzzle.metric
        self._bits = {place: 1 << cell for cell, place in enumerate(start.shape.places)}
        self._exit = self._mask(start.exit_places())
        self._goal = None if goal is None else self.pack(goal)
        self._known_steps: dict[int, dict[str, int]] = {}

    def _mask(self, places: list[Place]) -> int:
        return sum(self._bits[place] for place in places)

    def _places(self, mask: int) -> list[Place]:
        return [place for place, bit in self._bits.items() if mask & bit]

    def _steps(self, mask: int) -> dict[str, int]:
        if mask in self._known_steps:
            return self._known_steps[mask]
        steps = self._known_steps[mask] = {}
        for letter, (down, across) in WAYS.items():
            moved = [(row + down, column + across) for row, column in self._places(mask)]
            if all(place in self._bits for place in moved):
                steps[letter] = self._mask(moved)
        return steps

    def pack(self, state: Layout) -> Masks:
        masks = {piece: self._mask(places) for piece, places in state.pieces.items()}
        return masks.pop(state.target), *sorted(masks.values())

    def unpack(self, packed: Masks) -> Layout:
        """A layout with like pieces named in reading order."""
        layout = self.start
        names: dict[Any, list[str]] = {}
        for piece, places in layout.pieces.items():
            if piece != layout.target:
                names.setdefault(outline(places), []).append(piece)
        at: dict[Place, Tile] = dict.fromkeys(self._places(packed[0]), layout.target)
        for places in sorted(map(self._places, packed[1:])):
            at |= dict.fromkeys(places, names[outline(places)].pop(0))
        return layout.with_tiles(at.get(place, BLANK) for place in self._bits)

    def is_goal(self, packed: Masks) -> bool:
        return packed[0] == self._exit if self._goal is None else packed == self._goal

    def neighbours(self, packed: Masks) -> list[tuple[Journey, Masks]]:
        taken = sum(packed)
        found = []
        for index, piece in enumerate(packed):
            others = taken - piece
            paths, queue = {piece: ""}, [piece]
            for mask in queue:
                path = paths[mask]
                for letter, ahead in self._steps(mask).items():
                    if ahead & others or ahead in paths:
                        continue
                    if path and not continues(path, letter, self._metric):
                        continue
                    paths[ahead] = path + letter
                    queue.append(ahead)
                    masks = list(packed)
                    masks[index] = ahead
                    found.append(((piece, path + letter), (masks[0], *sorted(masks[1:]))))
        return found

    def steps(self, path: list[Journey]) -> list[Move]:
        names = {self._mask(places): piece for piece, places in self.start.pieces.items()}
        moves = []
        for mask, letters in path:
            piece = names.pop(mask)
            moves.append((piece, letters))
            for letter in letters:
                mask = self._steps(mask)[letter]
            names[mask] = piece
        return moves
