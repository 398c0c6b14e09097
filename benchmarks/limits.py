"""How soon the solvers return when their time is up, and after a stop, on the hardest shapes.

python benchmarks/limits.py [WORD]     only the boards with this word in their names
"""

import _thread
import io
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, suppress
from typing import Any

import networkx as nx
from common import machine, row, table

import puzzlelib as pz
from puzzlelib.fast.job import Job
from puzzlelib.model.errors import GaveUp

SECONDS = 1.0
METHODS = {
    pz.swap: ("auto", "simple", "greedy", "beam", "anneal", "optimal"),
    pz.slide: ("auto", "human", "beam", "optimal"),
}


def grid(side: int, tile: Callable[[int], str], blanks: int = 1) -> pz.Board:
    tiles = [tile(cell) for cell in range(side * side - blanks)] + ["_"] * blanks
    rows = (tiles[start : start + side] for start in range(0, len(tiles), side))
    return pz.Board("\n".join(map(" ".join, rows)))


def with_holes(cell: int) -> str:
    return "~" if cell // 40 % 4 == cell % 4 == 1 else f"t{cell:04}"


SHAPES: dict[str, Callable[[], Any]] = {
    "100×100": lambda: 100,
    "40×40": lambda: 40,
    "5×5": lambda: 5,
    "2×1,000": lambda: (2, 1000),
    "1×2,000": lambda: (1, 2000),
    "30×30 torus": lambda: pz.graphs.torus(30, 30),
    "50×50 torus": lambda: pz.graphs.torus(50, 50),
    "Heavy-hex, 2,159 vertices": lambda: pz.graphs.heavy_hex(20, 20),
    "Ring, 1,000 vertices": lambda: pz.graphs.ring(1000),
    "theta(23, 23, 23)": lambda: pz.graphs.theta(23, 23, 23),
    "Tree, 2,047 vertices": lambda: nx.balanced_tree(2, 10),
    "Dense, 50,000 edges": lambda: nx.random_regular_graph(40, 2500, seed=0),
    "Complete, 300 vertices": lambda: nx.complete_graph(300),
    "40×40 with 100 cells cut": lambda: grid(40, with_holes),
    "100×100, equal tiles of 3 kinds": lambda: grid(100, lambda cell: "ABC"[cell // 3400]),
    "100×100, equal tiles in pairs": lambda: grid(100, lambda cell: f"t{cell // 2:04}"),
    "4×4, two blanks": lambda: grid(4, "t{:04}".format, blanks=2),
    "100×100, two blanks": lambda: grid(100, "t{:04}".format, blanks=2),
}


def board_for(puzzle: Any, name: str) -> pz.Board:
    size = SHAPES[name]()
    shuffle = pz.swap.shuffle if "blanks" in name else puzzle.shuffle
    return pz.Board(shuffle(size, 1))


def lateness(puzzle: Any, board: pz.Board, method: str, stop: bool) -> tuple[float, bool]:
    """How long after one second the call returned, and whether it had a plan."""
    Job._last_stop = -1e9
    button = threading.Timer(SECONDS, _thread.interrupt_main if stop else int)
    began = time.perf_counter()
    button.start()
    plan = None
    with suppress(GaveUp, KeyboardInterrupt), redirect_stderr(io.StringIO()):
        plan = puzzle.solve(board, method=method, seconds=None if stop else SECONDS)
        button.cancel()
    late = time.perf_counter() - began - SECONDS
    button.cancel()
    for thread in threading.enumerate():
        if thread.name == "puzzlelib work":
            thread.join()
    return max(late, 0.0), plan is not None


def cells(puzzle: Any, name: str) -> Iterator[object]:
    """The worst of all methods. Each gets a new board, whose distances are not known yet."""
    for stop in (False, True):
        results = [lateness(puzzle, board_for(puzzle, name), m, stop) for m in METHODS[puzzle]]
        yield max(late for late, _ in results)
        yield f"{sum(has_plan for _, has_plan in results)} of {len(results)}"


if __name__ == "__main__":
    machine()
    for puzzle, title in ((pz.swap, "Swaps"), (pz.slide, "Slides")):
        for size in (3, 6, pz.graphs.hexagon(2)):  # compiles the kernels
            puzzle.solve(puzzle.shuffle(size, 0))
        columns = (
            "Late with `seconds=1`, s",
            "Methods with a plan",
            "After a stop, s",
            "With a plan",
        )
        table(f"{title}: the slowest method", "Board", *columns)
        for name in SHAPES:
            if all(word in name for word in sys.argv[1:]):
                row(name, *cells(puzzle, name))
