"""The sliding solvers beside slidingpuzzle (install it with pip's --no-deps).

python benchmarks/slides.py

It reads Korf's 100 boards, and Korf and Felner's 5×5 ones, from ../shared/data. Without those files
the boards are seeded ones. The peer solves Korf's board 55, or one seeded board of 41 moves.
"""

import os
import subprocess
import sys
import tempfile
from statistics import mean

import slidingpuzzle
from common import DATA, machine, read_table, row, table, timed

import puzzlelib as pz

GOAL = "blank-first"
PARTITIONS = {
    "5-5-5": [[1, 2, 3, 6, 7], [4, 5, 8, 9, 12], [10, 11, 13, 14, 15]],
    "6-6-3": [range(1, 7), [8, 9, 10, 12, 13, 14], [7, 11, 15]],
    "7-7-1": [range(1, 8), range(8, 15), [15]],
}
TABLES = """
import resource, time
from puzzlelib.model import shapes
from puzzlelib.fast.slide import tables
tables.grouped(shapes.rectangle(4, 4), 0, tables.SMALL)  # loads the kernel
began = time.perf_counter()
tables.grouped(shapes.rectangle(4, 4), 0, tables.LARGE)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


def boards(name: str, side: int, count: int) -> list[tuple[pz.Board, int | None]]:
    if not (lines := read_table(DATA / name)):
        return [(pz.slide.shuffle(side, seed, GOAL), None) for seed in range(count)]
    return [(pz.Board(line["tiles"]), int(line["optimal"])) for line in lines]


def optimal() -> None:
    cases = boards("korf100.tsv", 4, 100)
    easy = cases[54][0] if cases[54][1] else pz.slide.shuffle(4, 0, GOAL, distance=41)
    turned = [(16 - tile) % 16 for tile in easy.tiles[::-1]]  # the peer's goal has the blank last
    found, peer = timed(slidingpuzzle.search, slidingpuzzle.from_iter(4, 4, turned))

    table("The 15-puzzle, optimally", "Task", "Result", "Seconds", "Time ÷ peer's")
    row("slidingpuzzle's A*, one board", f"{len(found.solution)} moves", peer, 1.0)
    for task in ("Building the tables", "Loading them"):
        seconds, megabytes = subprocess.check_output([sys.executable, "-c", TABLES]).split()
        row(task, f"{int(megabytes)} MB at the peak", float(seconds), float(seconds) / peer)
    for task in (f"All {len(cases)} boards, with numba's import", "The same again"):
        runs = [timed(pz.slide.solve, board, GOAL, "optimal") for board, _ in cases]
        assert all(p.optimal and best in (None, len(p)) for (p, _), (_, best) in zip(runs, cases))
        seconds = sum(seconds for _, seconds in runs)
        row(task, f"{sum(len(plan) for plan, _ in runs)} moves", seconds, seconds / peer)


def tables_of(name: str) -> pz.slide.PatternDatabase:
    return sum(pz.slide.PatternDatabase(pz.slide.target(GOAL), tiles) for tiles in PARTITIONS[name])


def own_tables() -> None:
    cases = boards("korf100.tsv", 4, 100)
    title = f"A learner's tables, on the same {len(cases)} boards"
    table(title, "Partition", "Seconds to build", "To solve", "Expanded, a board")
    for name in PARTITIONS:
        tables, building = timed(tables_of, name)
        runs = [timed(pz.slide.solve, b, GOAL, "optimal", heuristic=tables) for b, _ in cases]
        assert all(p.optimal and best in (None, len(p)) for (p, _), (_, best) in zip(runs, cases))
        expanded = mean(plan.expanded for plan, _ in runs)
        row(name, building, sum(seconds for _, seconds in runs), f"{expanded:,.0f}")


def one_line(board: pz.Board) -> int:
    return sum(abs(c // 4 - t // 4) + abs(c % 4 - t % 4) for c, t in enumerate(board.tiles) if t)


def plain_search() -> None:
    table("Plain IDA* on 4×4: the best of 5 runs, in turns", "Heuristic", "Expansions a second")
    board = pz.slide.shuffle(4, 0, GOAL)
    heuristics = {"A learner's Manhattan, in one line": one_line}
    heuristics |= {f'`"{name}"`': name for name in ("misplaced", "manhattan", "linear_conflict")}
    heuristics["A learner's 5-5-5 tables"] = tables_of("5-5-5")
    fastest = dict.fromkeys(heuristics, 0.0)
    for _ in range(5):
        for name, heuristic in heuristics.items():
            result, seconds = timed(pz.slide.search, board, "ida", heuristic, GOAL, 50_000)
            fastest[name] = max(fastest[name], result.expanded / seconds)
    for name, speed in fastest.items():
        row(name, f"{speed:,.0f}")


def by_default() -> None:
    table("By default", "Boards", "Length", "Seconds each", "Slowest")
    pz.slide.solve(pz.slide.shuffle(5, 0), method="beam")  # compiles the beam

    def measure(name: str, cases: list[tuple[pz.Board, int | None]], goal: str | None) -> None:
        runs = [timed(pz.slide.solve, board, goal) for board, _ in cases]
        floor = sum(best or pz.slide.manhattan(board, goal) for board, best in cases)
        ratio, times = sum(len(plan) for plan, _ in runs) / floor, [seconds for _, seconds in runs]
        row(
            name,
            f"{ratio:.3f} × {'optimal' if cases[0][1] else 'Manhattan'}",
            mean(times),
            max(times),
        )

    measure("5×5", boards("korf-felner-5x5.tsv", 5, 25), GOAL)
    for side, count in ((10, 10), (20, 3), (100, 1)):
        measure(
            f"Random {side}×{side}", [(pz.slide.shuffle(side, s), None) for s in range(count)], None
        )
    measure("An 80-move board", [(pz.Board("0 12 9 13/15 11 10 14/3 7 6 2/4 8 5 1"), 80)], None)
    measure('To the "columns" goal', [(pz.slide.target("rows"), None)], "columns")
    measure("5×5 turned half round", [(pz.slide.target("reversed", 5), None)], None)
    for side, blanks in ((4, 2), (10, 2), (10, 50)):
        goal = pz.Board([*range(1, side * side - blanks + 1), *"_" * blanks])
        cases = [(pz.slide.shuffle(goal, seed), None) for seed in range(3)]
        measure(f"{side}×{side} with {blanks} blanks", cases, None)
    print(f"\nThe census of 3×3 takes {timed(pz.slide.census, 3)[1]:.2f} s.")


if __name__ == "__main__":
    machine()
    with tempfile.TemporaryDirectory() as os.environ["PUZZLELIB_CACHE"]:
        warm_up = "import puzzlelib as pz; pz.slide.solve('867254301')"
        subprocess.check_call([sys.executable, "-c", warm_up])  # compiles the kernels
        optimal()
        by_default()
        plain_search()
        own_tables()
