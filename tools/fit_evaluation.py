"""Fits the weights that lead the beam search for slides, from that search's own plans.

    python -m tools.fit_evaluation [SIDE ...]

A narrow beam solves random boards. At each step, one board of the beam lies on the plan that it
ends with. Logistic regression moves the weights so that this board scores lower than a rival drawn
from the same beam, and then the beam plays again. With no side named, it starts from a rough guess,
and each size from the one before. A side that is named goes on from its saved weights.
"""

import json
import sys
from pathlib import Path

import numpy as np

import puzzlelib as pz
from puzzlelib.fast.jit import Array, inlined, kernel
from puzzlelib.fast.slide import fitted
from puzzlelib.fast.slide.evaluation import WEIGHTS, Frame, pair_kinds
from puzzlelib.fast.slide.fitted_kernel import BLANK_SYMBOL, SYMBOL_BITS, WALL

SIDES = (5, 6, 7, 10, 14, 20)
# For each round: the beam's width, how many comparisons it makes, and how far the weights move.
ROUNDS = [(200, 20_000, 0.8)] * 8 + [(400, 40_000, 0.5)] * 3
FIRST_SEED = 1_000_000  # of the boards; the benchmarks' seeds are small
_RIDGE = 30
_EVERY = 3  # steps, since neighbouring steps say much the same


class Square:
    def __init__(self, side: int) -> None:
        self.side = side
        self.frame = Frame(side, side, side * side - 1)
        self.by_tile = np.stack(list(self.frame.tile_features()), axis=-1, dtype=np.float32)
        self.by_blank = self.frame.blank_features()
        self.features = self.by_tile.shape[-1] + self.by_blank.shape[-1] + 3 + pair_kinds().max()

    def guess(self) -> Array:
        """Stragglers count, and more so far from the blank's home. So do reversed pairs."""
        weights = np.zeros(self.features)
        weights[[0, 3, 4, 30]] = 0.3, 1.2, 0.6, 1.2
        reversed_pairs = self.by_tile.shape[-1] + self.by_blank.shape[-1]
        weights[reversed_pairs : reversed_pairs + 2] = 2
        return weights

    def play(self, weights: Array, width: int, count: int, random: np.random.Generator) -> Array:
        """`count` rows, each a rival's features less those of the board on the plan."""
        frame = self.frame
        tables = frame.tables(weights, random)
        rows = np.zeros((count, self.features), np.float32)
        filled = 0
        ratios = []
        played = 0
        while filled < count:
            board = pz.slide.shuffle(self.side, FIRST_SEED + int(random.integers(1 << 40)))
            start = frame.board((np.array(board.tiles) - 1) % self.side**2)
            outcome = fitted.search(tables, start, width, lambda: False)
            played += 1
            if outcome.is_solved:
                ratios.append(len(outcome.trails) / pz.slide.manhattan(board))
            for rival, winner in self._pairs(start, outcome, random)[: count - filled]:
                self.add_features(rows[filled], rival, 1)
                self.add_features(rows[filled], winner, -1)
                filled += 1
        ratio = np.mean(ratios) if ratios else np.nan
        print(
            f"{self.side}: {len(ratios)} of {played} solved, in {ratio:.3f} × Manhattan", flush=True
        )
        return rows

    def _pairs(self, start: Array, outcome: fitted.Outcome, random: np.random.Generator) -> Array:
        trails = np.zeros((len(outcome.trails), max(map(len, outcome.trails))), np.int32)
        for step, trail in enumerate(outcome.trails):
            trails[step, : len(trail)] = trail
        last = len(trails) - (1 if outcome.is_solved else 40)  # a stall is no model
        steps = np.arange(8 + random.integers(_EVERY), last, _EVERY)
        rivals = random.integers([len(outcome.trails[step]) for step in steps])
        pairs = np.empty((len(steps), 2, len(start)), np.uint16)
        winners = np.array(outcome.numbers())
        ways = np.empty(len(trails), np.int64)
        frame = self.frame
        _rebuild(
            start.copy(), trails, winners, steps, rivals, ways, frame.symbol, frame.stride, pairs
        )
        return pairs

    def add_features(self, row: Array, board: Array, sign: int) -> None:
        frame = self.frame
        tables = self.by_tile, self.by_blank, pair_kinds(), frame.line, frame.is_border
        _count(row, board, sign, frame.stride, *tables)


@inlined
def _slide(board: Array, blank: int, way: int, symbol: Array, stride: int) -> int:
    cell = blank + (-stride, stride, -1, 1)[way]
    tile = board[cell] >> SYMBOL_BITS
    board[blank] = tile << SYMBOL_BITS | symbol[tile, blank]
    board[cell] = BLANK_SYMBOL
    return cell


@kernel
def _rebuild(
    board: Array,
    trails: Array,
    winners: Array,
    steps: Array,
    rivals: Array,
    ways: Array,
    symbol: Array,
    stride: int,
    pairs: Array,
) -> None:
    """Follow the plan. For each rival, go back to where its path forks off, and along that."""
    blank = 0
    while board[blank] != BLANK_SYMBOL:
        blank += 1
    made = 0
    for sample in range(len(steps)):
        while made <= steps[sample]:
            blank = _slide(board, blank, trails[made, winners[made]] & 3, symbol, stride)
            made += 1
        for cell in range(len(board)):
            pairs[sample, 0, cell] = pairs[sample, 1, cell] = board[cell]
        rival, its_blank = pairs[sample, 0], blank
        step, number = steps[sample], np.int64(rivals[sample])
        while step >= 0 and number != winners[step]:
            back = trails[step, winners[step]] & 3 ^ 1
            its_blank = _slide(rival, its_blank, back, symbol, stride)
            ways[step] = trails[step, number] & 3
            number = trails[step, number] >> 2
            step -= 1
        for way in ways[step + 1 : made]:
            its_blank = _slide(rival, its_blank, way, symbol, stride)


@kernel
def _count(
    row: Array,
    board: Array,
    sign: int,
    stride: int,
    by_tile: Array,
    by_blank: Array,
    kinds: Array,
    line: Array,
    is_border: Array,
) -> None:
    """Add a board's features to the row, in the order of the weights."""
    blank_at = by_tile.shape[2]
    reversed_at = blank_at + by_blank.shape[1]
    around = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
    for cell in range(len(board)):
        tile, symbol = divmod(board[cell], 1 << SYMBOL_BITS)
        if symbol == WALL:
            continue
        for side in range(8):
            other = board[cell + around[side]] % (1 << SYMBOL_BITS)
            if side >= 4 or other == WALL:  # each pair once
                row[reversed_at + 2 + kinds[symbol, side, other]] += sign
        if symbol == BLANK_SYMBOL:
            for feature in range(by_blank.shape[1]):
                row[blank_at + feature] += sign * by_blank[cell, feature]
            continue
        for feature in range(blank_at):
            row[feature] += sign * by_tile[tile, cell, feature]
        for axis in range(2):
            step = stride if axis else 1
            at = cell + step
            while line[axis, tile] == line[axis, cell] and board[at] != WALL:
                other = board[at] >> SYMBOL_BITS
                if line[axis, other] == line[axis, tile] and other < tile:
                    row[reversed_at + int(is_border[axis, cell])] += sign
                at += step


def improved(weights: Array, rows: Array, rate: float) -> Array:
    """Newton's method: first for the weights' scale, and then one step for them all."""
    margins = rows @ weights
    scale = 1.0
    for _ in range(8):
        errors = _chance_of_error(scale * margins)
        step = errors @ margins / (errors * (1 - errors) @ margins**2)
        scale += np.clip(step, -scale / 2, scale)
    errors = _chance_of_error(scale * margins)
    curvature = rows.T * (errors * (1 - errors)) @ rows + _RIDGE * np.eye(len(weights))
    return np.asarray(scale * weights + rate * np.linalg.solve(curvature, errors @ rows))


def _chance_of_error(margins: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(margins.clip(-30, 30))))


def main(named: list[int]) -> None:
    path = Path(str(WEIGHTS))
    saved = json.loads(path.read_text("utf-8")) if named else {}
    weights = None
    for side in named or SIDES:
        square = Square(side)
        if named:
            weights = np.array(saved[str(side)])
        weights = square.guess() if weights is None else weights
        random = np.random.default_rng(side)
        for width, count, rate in ROUNDS:
            weights = improved(weights, square.play(weights, width, count, random), rate)
        saved[str(side)] = weights.round(3).tolist()
        lines = ",\n".join(f'"{side}": {json.dumps(each)}' for side, each in saved.items())
        path.write_text(f"{{\n{lines}\n}}\n", "utf-8")


if __name__ == "__main__":
    main([int(side) for side in sys.argv[1:]])
