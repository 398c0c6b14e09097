"""One step of beam search on a rectangle, by the evaluation of evaluation.py.

A board is a row of cells with a wall round it. Each holds its tile's home, shifted left, and in
the low bits the tile's symbol: a tile that moves changes only what its neighbours add.
"""

from typing import NamedTuple

import numpy as np

from puzzlelib.fast.jit import Array, index, inlined, kernel

SYMBOL_BITS = 5
BLANK_SYMBOL = 25
WALL = 26
_SYMBOL = 2**SYMBOL_BITS - 1
_BACK = (6, 1, 4, 3)  # for each way that the blank goes, the side on which it came in

NODE = np.dtype(
    [
        ("key", "i8"),  # the board's hash
        ("cost", "i4"),  # of its tiles, counted from the start's
        ("score", "i4"),  # with the blank's share
        ("trail", "i4"),  # 4 × its parent's number + the way that the blank went
        ("blank", "i2"),
        ("left", "i2"),  # the cell that the blank has just left
    ]
)


class Tables(NamedTuple):
    stride: int  # from one row to the next
    cost: Array  # [tile, cell]
    symbol: Array  # [tile, cell]: which way home, and how far, up to two rows and columns
    pair: Array  # [symbol, which of its eight neighbours, that one's symbol]
    beside_blank: Array  # [which neighbour, its symbol]
    blank_cost: Array  # [cell]
    conflict: Array  # [0 for a row or 1 for a column, cell]: for two tiles reversed in that line
    line: Array  # [0 or 1, cell] = its row or column
    keys: Array  # [tile, cell] = a random number, for hashing boards


@inlined
def _conflicts(line: Array, board: Array, tile: int, cell: int, step: int) -> int:
    """How many tiles of its home line the tile must pass, if it stands on that line at `cell`."""
    count = 0
    for way in (step, -step):
        at = cell + way
        while board[index(at)] != WALL:
            other = board[index(at)] >> SYMBOL_BITS
            is_reversed = (other < tile) == (way > 0)
            count += is_reversed & (line[index(other)] == line[index(tile)])
            at += way
    return count


@inlined
def _expand(tables: Tables, boards: Array, nodes: Array, options: Array) -> int:
    """Score every move from every board. Returns how many options that makes."""
    stride, pair, line = tables.stride, tables.pair, tables.line
    around = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
    found = 0
    for parent in range(len(boards)):
        board, node = boards[parent], nodes[parent]
        blank = index(node["blank"])
        for way in range(4):
            axis = way >> 1  # a tile that goes up or down changes its row
            cell = index(node["blank"] + (1 if axis else stride) * (2 * (way & 1) - 1))
            held = board[cell]
            if held == WALL or cell == node["left"]:
                continue
            tile = index(held >> SYMBOL_BITS)
            was, symbol = index(held & _SYMBOL), tables.symbol[tile, blank]
            cost = node["cost"] + tables.cost[tile, blank] - tables.cost[tile, cell]
            along = stride if axis else 1
            if line[axis, tile] == line[axis, cell]:
                passed = _conflicts(line[axis], board, tile, cell, along)
                cost -= passed * tables.conflict[axis, cell]
            elif line[axis, tile] == line[axis, blank]:
                passed = _conflicts(line[axis], board, tile, blank, along)
                cost += passed * tables.conflict[axis, blank]
            near = 0
            board[cell], board[blank] = BLANK_SYMBOL, symbol
            for side in range(8):
                old = index(board[index(cell + around[side])] & _SYMBOL)
                new = index(board[index(blank + around[side])] & _SYMBOL)
                cost += pair[symbol, side, new] - pair[was, side, old]
                near += tables.beside_blank[side, old]
            cost += pair[was, _BACK[way], symbol]  # the tile was never beside itself
            board[cell], board[blank] = held, BLANK_SYMBOL

            option = options[found]
            option["key"] = node["key"] ^ tables.keys[tile, cell] ^ tables.keys[tile, blank]
            option["cost"] = cost
            option["score"] = cost + near + tables.blank_cost[cell]
            option["trail"] = 4 * parent + way
            option["blank"] = cell
            option["left"] = blank
            found += 1
    return found


@inlined
def _select(options: Array, nodes: Array, seen: Array, histogram: Array) -> int:
    """Fill `nodes` with the best options not seen before, and return how many.

    The goal, whose key is 0, ends the search: it is put first, and the result is −1.
    """
    lowest = 1 << 30
    for option in options:
        lowest = min(lowest, option["score"])
        if option["key"] == 0:
            nodes[0] = option
            return -1
    last = len(histogram) - 1
    for bucket in range(len(histogram)):
        histogram[bucket] = 0
    for option in options:
        histogram[min(option["score"] - lowest, last)] += 1

    # Each round takes the next band of scores that would fit if all its boards were new.
    kept, top = 0, -1
    while 4 * kept < 3 * len(nodes) and top < last:
        bottom = top = top + 1
        room = len(nodes) - kept - histogram[top]
        while top < last and histogram[top + 1] <= room:
            top += 1
            room -= histogram[top]
        for option in options:
            if bottom <= option["score"] - lowest <= top and kept < len(nodes):
                slot = option["key"] & (len(seen) - 1)
                mark = option["key"] >> 32
                nodes[kept] = option
                kept += int(seen[slot] != mark)
                seen[slot] = mark
    return kept


@kernel
def advance(
    tables: Tables,
    before: Array,
    after: Array,
    nodes: Array,
    options: Array,
    seen: Array,
    histogram: Array,
    trail: Array,
) -> tuple[int, int]:
    """Make the next beam. Returns how many boards it has (−1 for the goal), and which is best."""
    found = _expand(tables, before, nodes, options)
    count = _select(options[:found], nodes, seen, histogram)
    leader = 0
    for number in range(abs(count)):
        node = nodes[number]
        old, new = before[node["trail"] >> 2], after[number]
        for cell in range(len(old)):
            new[cell] = old[cell]
        tile = old[node["blank"]] >> SYMBOL_BITS
        new[node["left"]] = tile << SYMBOL_BITS | tables.symbol[tile, node["left"]]
        new[node["blank"]] = BLANK_SYMBOL
        trail[number] = node["trail"]
        if node["score"] < nodes[leader]["score"]:
            leader = number
    return count, leader
