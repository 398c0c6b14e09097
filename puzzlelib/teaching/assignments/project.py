"""A programming project: an optimal solver for the 8-puzzle, tested on boards of its own."""

import inspect
from random import Random
from typing import Any

from nbformat.v4 import new_markdown_cell, new_notebook

from puzzlelib.course.assignments import project_answers as ours
from puzzlelib.course.assignments.project_answers import Tiles

from .cells import CALLS, answer_cell, graded_cell, locked_cell

NAME = "eight-puzzle"
_POINTS = {"neighbours": 2, "manhattan": 2, "is_solvable": 4, "shortest": 6, "thrifty": 6}

_OPENING = """\
# Project: the 8-puzzle

Eight numbered tiles lie in a 3×3 tray. A move slides a tile into the blank cell beside it. Write a
program that puts them in order **in the fewest moves**, and looks at few boards on the way.

```text
1 _ 3      1 2 3      1 2 3      1 2 3
4 2 5  →   4 _ 5  →   4 5 _  →   4 5 6
7 8 6      7 8 6      7 8 6      7 8 _
```

A board is a tuple, read row by row, with 0 for the blank: the first above is
`(1, 0, 3, 4, 2, 5, 7, 8, 6)`. The goal has the tiles in order and the blank last. Your functions
must work on a square board of any size, whose side is `isqrt(len(board))`. Use Python's standard
library, and none of puzzlelib's algorithms.

Run each answer's cell, and then the test below it, which says what it is worth. **For your grade,
each test also runs on boards that you have not seen**, and gives its points only if all of them
pass. Before you hand this in, restart the kernel and run every cell."""

_SETUP = """\
from collections.abc import Callable
from heapq import heappop, heappush
from math import isqrt

Tiles = tuple[int, ...]  # a board"""

# For each function: what is asked, and the starting code.
_TASKS = {
    "neighbours": (
        "## 1. The moves\n\nList the boards that are one move from this one, in any order.",
        "def neighbours(board):\n    side = isqrt(len(board))\n    blank = board.index(0)\n"
        "    return ...",
    ),
    "manhattan": (
        """\
## 2. An estimate

For each tile, count the rows and the columns between it and its home, and add them all up. The
first board above has a sum of 3, since the 2, the 5 and the 6 are each one cell from home. A move
takes one tile one cell, so no solution can have fewer moves than this *Manhattan heuristic*.""",
        "def manhattan(board):\n    return ...",
    ),
    "is_solvable": (
        """\
## 3. Boards with no solution

Half of all boards cannot be solved. Tell which, with no search. An *inversion* is a pair of tiles,
neighbours or not, of which the larger comes first in the tuple. A sideways move changes no pair. A
move up or down takes a tile past `side - 1` others, and the blank to another row.

Find a number, made of the inversions and the blank's row, whose evenness no move can change. You
may take it as known that a board can be solved whenever it agrees with the goal in that. Give True
or False, and mind that the side may be odd or even.""",
        "def is_solvable(board):\n    return ...",
    ),
    "solve": (
        """\
## 4. The search

Give a shortest path, as a list of boards from `start` to the goal, both included. Give None if
there is no solution.

Use A\\*. Keep a *frontier* of paths, at first just `[start]`. Again and again, take out a path with
the lowest *g + h*, where *g* is its number of moves and *h* is the Manhattan heuristic of its last
board. If that board is the goal, the path is a shortest one. If not, *expand* the board: for each
neighbour, add a path that is one move longer. `heappush(frontier, (priority, path))` and
`heappop(frontier)` keep a list so that the lowest comes out first.

**Get a board's neighbours from `expand(board)`.** It does what your `neighbours` does, and counts
its calls. To try your search, call `solve(board, neighbours)`.

- The first test asks for shortest paths, with half a minute for each board.
- The second asks also that you expand no more boards than A\\* can need, however it breaks ties. So
  expand no board twice, and none at all if there is no solution.""",
        "def solve(start, expand):\n    frontier = []\n    return ...",
    ),
}


def source_notebook(random: Random) -> Any:
    """`random` deals the hidden boards. Those on show are always the same."""
    cells = [new_markdown_cell(_OPENING), locked_cell("setup", _SETUP)]
    for function, (text, skeleton) in _TASKS.items():
        model = inspect.getsource(getattr(ours, function))
        cells += [new_markdown_cell(text), answer_cell(function, skeleton, model)]
        for part in ("shortest", "thrifty") if function == "solve" else (function,):
            shown = _boards(part, Random(part), each=1)
            hidden = [board for board in _boards(part, random, each=6) if board not in shown]
            tests = [_test(part, function, boards) for boards in (shown, hidden)]
            cells.append(graded_cell(part, _POINTS[part], *tests))
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel})


def _test(part: str, function: str, boards: list[Tiles]) -> str:
    lines = "".join(f"        {board},\n" for board in boards)
    test = f'{CALLS}.project_test("{part}", [\n{lines}    ])'
    return f"{CALLS}.grade(\n    {test},\n    lambda: {function},\n)"


def _boards(part: str, random: Random, each: int) -> list[Tiles]:
    """Easiest first. Those for `shortest` are within the reach of breadth-first search."""
    walks = [(2, 3), (3, 0), (3, 5), (3, 14), (3, 17), (3, 18), (4, 9)]  # a side, and moves
    if part != "shortest":
        walks += [(3, 24), (4, 18), (5, 14)]
    boards = [_scrambled(side, moves, random) for side, moves in walks for _ in range(each)]
    if part in ("is_solvable", "thrifty"):
        boards += [_spoilt(board) for board in boards[::2]]
    return list(dict.fromkeys(boards))


def _scrambled(side: int, moves: int, random: Random) -> Tiles:
    path = [(*range(1, side * side), 0)]
    for _ in range(moves):
        onward = [board for board in ours.neighbours(path[-1]) if board not in path[-2:]]
        path.append(random.choice(onward))
    return path[-1]


def _spoilt(board: Tiles) -> Tiles:
    """With two tiles exchanged, it has no solution."""
    return tuple({1: 2, 2: 1}.get(tile, tile) for tile in board)
