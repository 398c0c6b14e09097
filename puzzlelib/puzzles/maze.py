"""A map with walls and mud."""

import re
from typing import Any

from puzzlelib import Puzzle, PuzzleError

Place = tuple[int, int]  # a row and a column, from 0

_WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_FLOOR = "#8a8f9830"  # see-through, for a light page or a dark one
_COLOURS = {".": _FLOOR, "S": _FLOOR, "G": "#6edeb4", "~": "#b98a5a", "#": "#5b6375"}
_MOST_CELLS = 10_000


class Maze(Puzzle):
    """Walk a map of ground `.`, walls `#` and mud `~`. A step costs 1, and one into mud costs more.

    A space is ground too. A state is a row and a column. `start` and `goal` are the places marked
    S and G, if any are.

    >>> maze = Maze("S~G / ...")
    >>> maze.solve(maze.start, maze.goal)
    <Plan: 4 steps costing 4, proved optimal>
    """

    noun = "step"

    def __init__(self, text: str, mud: float = 5) -> None:
        self.mud = mud
        self.ground: dict[Place, str] = {}
        for row, line in enumerate(_rows(str(text))):
            for column, mark in enumerate(line):
                if mark not in _COLOURS:
                    place = f"row {row + 1}, column {column + 1}"
                    raise PuzzleError(f"{mark!r} at {place} is none of . # ~ S G.")
                self.ground[row, column] = mark
        self.start, self.goal = self._marked("S"), self._marked("G")

    def moves(self, state: Place) -> list[str]:
        return [way for way in _WAYS if self._is_open(self.apply(state, way))]

    def apply(self, state: Place, move: str) -> Place:
        down, across = _WAYS[move]
        return state[0] + down, state[1] + across

    def cost(self, state: Place, move: str) -> float:
        return self.mud if self.ground[self.apply(state, move)] == "~" else 1

    def estimate(self, state: Place, goal: Place) -> float:
        """The cost if there were no walls, and no ground dearer than the cheapest."""
        return (abs(state[0] - goal[0]) + abs(state[1] - goal[1])) * min(1, self.mud)

    def prepare(self, start: Any, goal: Any) -> tuple[Place, Place]:
        start, goal = super().prepare(start, self.goal if goal is None else goal)
        for place in (start, goal):
            if not self._is_open(place):
                raise PuzzleError(f"{place!r} is not the row and column, from 0, of open ground.")
        return start, goal

    def picture(self, state: Place) -> str:
        last_row, last_column = max(self.ground)
        width, height = last_column + 1, last_row + 1
        cell = min(36, 440 / max(width, height))
        squares = "".join(
            f'<rect x="{column}" y="{row}" width=".96" height=".96" fill="{_COLOURS[mark]}"/>'
            for (row, column), mark in self.ground.items()
        )
        walker = f'<circle cx="{state[1]}.48" cy="{state[0]}.48" r=".32" fill="#d92d20"/>'
        size = f'width="{cell * width:.0f}" height="{cell * height:.0f}"'
        frame = f'viewBox="0 0 {width} {height}" {size} style="color-scheme:light dark"'
        return f"<svg {frame}>{squares}{walker}</svg>"

    def place_colours(self) -> dict[Place, str]:
        """The map, on which the search viewer draws."""
        return {place: _COLOURS[mark] for place, mark in self.ground.items()}

    def _is_open(self, place: Place) -> bool:
        return self.ground.get(place, "#") != "#"

    def _marked(self, letter: str) -> Place | None:
        places = [place for place, mark in self.ground.items() if mark == letter]
        if len(places) > 1:
            raise PuzzleError(f"The map has {len(places)} cells marked {letter}. Keep one.")
        return places[0] if places else None


def _rows(text: str) -> list[str]:
    """A map's rows, without the indentation of a block of code, or spaces past its right edge."""
    rows = re.sub(" */ *", "\n", text).splitlines()
    margin = min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)
    if "." not in text and rows[:1] != [""]:
        margin = 0  # ground is written as spaces, and the map may begin with a column of it
    rows = "\n".join(row[margin:] for row in rows).strip("\n").split("\n")
    width = max(min(map(len, rows)), *(len(row.rstrip()) for row in rows))
    if not 0 < len(rows) * width <= _MOST_CELLS:
        raise PuzzleError(f"A map has from 1 to {_MOST_CELLS:,} cells.")
    for number, row in enumerate(rows, 1):
        if len(row) < width:
            raise PuzzleError(
                f"A map has rows of one length, but row {number} is shorter than {width} cells. "
                "At the end of a row, write ground as a dot."
            )
    return [row[:width].replace(" ", ".") for row in rows]
