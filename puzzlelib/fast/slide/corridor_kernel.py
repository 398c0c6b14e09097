"""One step of beam search on a graph, in which the blank runs from one fork to the next."""

from typing import NamedTuple

import numpy as np

from puzzlelib.fast.jit import Array, kernel

# A board is reached by `run` from the one numbered `parent`. `score` is its cost plus `tolls`.
NODE = np.dtype(
    [("key", "i8"), ("score", "i4"), ("tolls", "i4"), ("parent", "u4"), ("run", "u2")], align=True
)


class Tables(NamedTuple):
    """A tile is known by its home. Cells and tiles are unsigned, which numba looks up faster."""

    onward: Array  # [run] = the runs that may follow it, and then -1
    tolls: Array  # [run] = a charge for its moves
    shifted: Array  # [run] = the number of its cells
    shifts: Array  # [run, k] = such a cell, and where its new tile was before
    touched: Array  # [run] = the number of edges whose tiles it changes
    changes: Array  # [run, k] = such an edge, its two cells, and where their new tiles were before
    costs: Array  # [edge, the tile at one end, the tile at the other]
    keys: Array  # [tile, cell] = a random number, for hashing boards


@kernel
def expand(tables: Tables, boards: Array, nodes: Array, options: Array) -> int:
    """Score every run from every board, without making it. Returns the number of options."""
    costs, keys = tables.costs, tables.keys
    found = 0
    for parent in range(len(nodes)):
        node, tiles = nodes[parent], boards[parent]
        for run in tables.onward[node["run"]]:
            if run < 0:
                break
            shifts, changes = tables.shifts[run], tables.changes[run]
            key, score = node["key"], node["score"] + tables.tolls[run]
            for k in range(tables.shifted[run]):
                cell, source = shifts[k, 0], shifts[k, 1]
                key ^= keys[tiles[cell], cell] ^ keys[tiles[source], cell]
            for k in range(tables.touched[run]):
                edge = changes[k, 0]
                score -= costs[edge, tiles[changes[k, 1]], tiles[changes[k, 2]]]
                score += costs[edge, tiles[changes[k, 3]], tiles[changes[k, 4]]]
            option = options[found]
            option["key"], option["score"] = key, score
            option["tolls"] = node["tolls"] + tables.tolls[run]
            option["parent"], option["run"] = parent, run
            found += 1
    return found


@kernel
def keep(
    tables: Tables,
    options: Array,
    cutoff: int,
    seen: Array,
    boards: Array,
    after: Array,
    nodes: Array,
) -> int:
    """Make the boards that are new and score no more than `cutoff`. Returns how many."""
    kept = 0
    for number in range(len(options)):
        option = options[number]
        slot, mark = option["key"] & (len(seen) - 1), option["key"] >> 32
        if option["score"] > cutoff or seen[slot] == mark or kept == len(nodes):
            continue
        seen[slot] = mark
        nodes[kept] = option
        before, tiles, shifts = boards[option["parent"]], after[kept], tables.shifts[option["run"]]
        for cell in range(len(tiles)):
            tiles[cell] = before[cell]
        for k in range(tables.shifted[option["run"]]):
            tiles[shifts[k, 0]] = before[shifts[k, 1]]
        kept += 1
    return kept
