"""What more time buys, and what a larger grid costs, beside the peer. Draws docs/swaps.svg.

python benchmarks/swaps_against_time.py
"""

import subprocess
import sys
from pathlib import Path
from statistics import mean

import matplotlib
from common import machine, row, rustworkx_swaps, table, timed
from matplotlib.figure import Figure

import puzzlelib as pz
from puzzlelib.drawing.svg import SERIES

Curves = dict[str, list[tuple[float, float]]]
OURS, PEER, SIMPLE = "puzzlelib", "rustworkx", "one tile at a time"
ALONE = """
import resource, sys, time, puzzlelib as pz
pz.swap.solve("987654321")  # loads the kernels
board, began = pz.swap.shuffle(*map(int, sys.argv[1:])), time.perf_counter()
swaps, seconds = len(pz.swap.solve(board)), time.perf_counter() - began
print(swaps, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


def against_time() -> Curves:
    board, curves = pz.example("challenge"), {OURS: [], PEER: []}
    table("The challenge's grid, seeds 0 to 4", "Solver", "Mean swaps", "Each run", "Seconds")
    for seconds in (0.1, 0.3, 1, 3, 10, 45):
        runs = [timed(pz.swap.solve, board, seconds=seconds, seed=seed) for seed in range(5)]
        lengths, took = [len(plan) for plan, _ in runs], mean(took for _, took in runs)
        row(f"`seconds={seconds}`", f"{mean(lengths):.1f}", " ".join(map(str, lengths)), took)
        curves[OURS].append((took, mean(lengths)))
    for trials in (10, 100, 1000):
        lengths, times = zip(*(rustworkx_swaps(board, trials, seed) for seed in range(5)))
        each = " ".join(map(str, lengths))
        row(f"rustworkx, {trials} trials", f"{mean(lengths):.1f}", each, mean(times))
        curves[PEER].append((mean(times), mean(lengths)))
    return curves


def growth() -> Curves:
    curves = {OURS: [], PEER: [], SIMPLE: []}
    title = "Random grids by default: swaps ÷ half the total Manhattan distance"
    table(title, "Grid", "Boards", "Ours", "Seconds", "Peak MB", "Simple", "rustworkx", "Seconds")
    for side, count in ((5, 10), (10, 10), (20, 3), (50, 1), (100, 1)):
        boards = [pz.swap.shuffle(side, seed) for seed in range(count)]
        half = sum(map(pz.swap.manhattan, boards)) / 2
        commands = ([sys.executable, "-c", ALONE, str(side), str(seed)] for seed in range(count))
        swaps, times, peaks = zip(
            *(map(float, subprocess.check_output(c).split()) for c in commands)
        )
        simple = sum(len(pz.swap.solve(board, method="simple")) for board in boards)
        curves[OURS].append((side, sum(swaps) / half))
        curves[SIMPLE].append((side, simple / half))
        peer = ["not run", ""]
        if side <= 20:  # its time grows some twentyfold with each doubling of the side
            lengths, theirs = zip(*map(rustworkx_swaps, boards))
            curves[PEER].append((side, sum(lengths) / half))
            peer = [f"{sum(lengths) / half:.3f}", mean(theirs)]
        ours = f"{sum(swaps) / half:.3f}", mean(times), int(max(peaks))
        row(f"{side}×{side}", count, *ours, f"{simple / half:.3f}", *peer)
    return curves


def plot(by_time: Curves, by_size: Curves) -> None:
    challenge = pz.example("challenge")
    left, right = (figure := Figure((9, 3.6), layout="constrained")).subplots(1, 2)
    for axes, curves in ((left, by_time), (right, by_size)):
        for (name, points), colour, marker in zip(curves.items(), SERIES, "os^"):
            axes.semilogx(*zip(*points), marker=marker, color=colour, label=name)
        axes.spines[["top", "right"]].set_visible(False)
        axes.minorticks_off()
    left.axhline(len(pz.swap.solve(challenge, method="simple")), color=SERIES[2], label=SIMPLE)
    left.axhline(pz.swap.lower_bound(challenge), color="grey", linestyle=":", label="lower bound")
    left.set(title="The challenge's grid", xlabel="seconds", ylabel="swaps")
    left.set_xticks([0.1, 1, 10, 45], ["0.1", "1", "10", "45"])
    right.axhline(1, color="grey", linestyle=":")
    right.set(title="Random grids", ylabel="swaps ÷ half the total Manhattan distance")
    sides = [side for side, _ in by_size[OURS]]
    right.set_xticks(sides, [f"{side}×{side}" for side in sides])
    figure.legend(*left.get_legend_handles_labels(), loc="outside lower center", ncols=4)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "puzzlelib"}):
        anonymous = dict.fromkeys(["Date", "Creator", "Format", "Type"])
        figure.savefig(Path(__file__).parents[1] / "docs/swaps.svg", metadata=anonymous)


if __name__ == "__main__":
    machine()
    pz.swap.solve("987654321")  # compiles the kernels
    plot(against_time(), growth())
