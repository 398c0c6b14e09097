"""The exercises of "Pattern databases"."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import combinations
from math import comb, perm
from statistics import mean
from typing import Any

from puzzlelib import Board, slide
from puzzlelib.course.exercise import (
    Exercise,
    Wrong,
    behaves_like,
    equals,
    in_any_order,
    refereed,
    returned,
)
from puzzlelib.course.plain_values import plain, whole_numbers
from puzzlelib.model.checked_rules import amount
from puzzlelib.model.errors import counted, listed, quoted
from puzzlelib.model.shapes import rectangle
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.patterns import pattern_costs

_TILES = frozenset(range(1, 9))
_LOW = frozenset({1, 2, 3, 4})
_START = "2 1 3 / 4 5 6 / 8 7 _"
_SPLITS = [
    [[1, 2], [3, 4]],
    [[1, 2, 3], [3, 4]],
    [[5, 1], [2, 5, 6], [6, 7, 5]],
    [[15, tile, tile + 1] for tile in range(1, 14, 2)],
]

_View = tuple[int, tuple[int, ...]]
_HOMES = [
    ((3, (0,)), 2),
    ((3, (0, 1)), 2),
    ((8, (0,)), 3),
    ((8, (0, 1)), 3),
    ((0, (4, 8, 5)), 3),
    ((15, (5, 14)), 4),
]


def next_views(view: _View, side: int) -> list[_View]:
    blank, cells = view
    return [
        (ahead, tuple(blank if cell == ahead else cell for cell in cells))
        for ahead in rectangle(side, side).neighbours[blank]
    ]


def _keeps_just_the_pattern(answer: Any) -> None:
    for side, pattern in ((3, [1, 2]), (3, [7]), (4, [12, 3, 8]), (5, [24, 1, 11, 2, 13])):
        first = slide.shuffle(side, seed=0)
        boards = [first]
        for a, b in combinations(range(side * side), 2):
            exchange: dict[Any, int] = {a: b, b: a}
            boards.append(Board([[exchange.get(t, t) for t in row] for row in first.rows]))
        by_value: dict[Any, Board] = {}
        by_cells: dict[Any, Any] = {}
        for board in boards:
            value, cells = returned(answer(board, list(pattern))), abstract(board, pattern)
            try:
                twin = by_value.setdefault(value, board)
            except TypeError:
                raise Wrong("That cannot be a dictionary's key. Use tuples.", got=value) from None
            if abstract(twin, pattern) != cells:
                lost = "where each tile of the pattern is, and which is which"
                if abstract(twin, pattern)[1:] == cells[1:]:
                    lost = "where the blank is, since that decides which tiles can move"
                raise Wrong(f"It gives `{twin!r}` the same value. Remember {lost}.", got=value)
            if by_cells.setdefault(cells, value) != value:
                raise Wrong(
                    "It remembers too much: exchanging two tiles outside the pattern changed it.",
                    expected=by_cells[cells],
                    got=value,
                )


def _shares_out_each_move(answer: Any) -> None:
    for patterns in _SPLITS:
        for tile in range(1, 16):
            prices = [plain(answer(tile, pattern, patterns)) for pattern in patterns]
            amounts = listed(map(quoted, prices))
            paid = f"For tile {tile}, the tables of {patterns} pay {amounts}."
            if any(amount(each) is None for each in prices):
                raise Wrong(f"{paid} A price must be a number, 0 or more.")
            if any(each for each, pattern in zip(prices, patterns) if tile not in pattern):
                raise Wrong(f"{paid} A tile outside a table's pattern must slide for free.")
            if sum(prices) > 1 + 1e-9:
                raise Wrong(f"{paid} That is more than 1 in all, so their sum may overestimate.")
            if any(tile in pattern for pattern in patterns) and sum(prices) < 1 - 1e-9:
                raise Wrong(f"{paid} That is safe but wasteful: together they may pay 1.")


def _pays_the_least(game: Any) -> None:
    refereed(game, Board(_START), slide.check)
    if game.board.tiles[:2] != (1, 2):
        raise Wrong("The 1 and the 2 are not both at home yet.", game.board)
    if game.board.tiles[-1] != BLANK:
        raise Wrong("Now take the blank back to the bottom right corner. That is free.", game.board)
    paid = sum(tile in (1, 2) for tile in game.moves)
    if paid > slide.PatternDatabase(3, [1, 2])(_START):
        made = counted(paid, "move")
        raise Wrong(f"The 1 and the 2 made {made}, and fewer will do. Press Reset, and try again.")


@cache
def _mean_of_split(pattern: frozenset[int]) -> float:
    """Every placing of four tiles is shared by equally many solvable boards."""
    homes = ([tile - 1 for tile in part] for part in (pattern, _TILES - pattern))
    return sum(mean(pattern_costs(rectangle(3, 3), part, 8).values()) for part in homes)


def _is_the_other_best_split(answer: Any) -> None:
    tiles = whole_numbers(answer) or ()
    pattern = _TILES.intersection(tiles)
    if len(tiles) != 4 or len(pattern) != 4:
        raise Wrong("The answer should be a list of four different tiles, from 1 to 8.", got=answer)
    if _LOW in (pattern, _TILES - pattern):
        raise Wrong("That is the split that we have already. There is one other as good.")
    yours, best = _mean_of_split(pattern), _mean_of_split(_LOW)
    if yours < best - 1e-9:
        raise Wrong(f"That split has a mean of {yours:.2f}, and the best have {best:.2f}.")


def _square_boards() -> Iterator[Board]:
    yield from map(Board, ("1 2 3 / 4 5 6 / 7 8 _", "1 2 3 / 4 5 6 / 7 _ 8"))
    yield from (slide.shuffle(side, seed) for side in (3, 2, 4, 5, 6, 7) for seed in range(5))


def abstract(board: Board, pattern: list[int]) -> tuple[int, ...]:
    cells = [board.tiles.index(tile) for tile in pattern]
    return (board.tiles.index(0), *cells)


def price(tile: int, pattern: list[int], patterns: list[list[int]]) -> float:
    if tile not in pattern:
        return 0
    owners = [each for each in patterns if tile in each]
    return 1 / len(owners)


def build(home: _View, side: int) -> dict[_View, int]:
    table = {home: 0}
    frontier = deque([home])
    while frontier:
        view = frontier.popleft()
        for after in next_views(view, side):
            if after not in table:
                table[after] = table[view] + 1
                frontier.append(after)
    return table


def build_own(home: _View, side: int) -> dict[_View, int]:
    table = {home: 0}
    frontier = [(0, home)]
    while frontier:
        cost, view = heappop(frontier)
        for after in next_views(view, side):
            new_cost = cost if after[1] == view[1] else cost + 1
            if after not in table or new_cost < table[after]:
                table[after] = new_cost
                heappush(frontier, (new_cost, after))
    return table


def mirror(board: Board) -> list[list[int]]:
    side = len(board.rows)
    rows = [[0] * side for _ in range(side)]
    for tile in range(1, side * side):
        row, column = board.position(tile)
        home_row, home_column = divmod(tile - 1, side)
        rows[column][row] = home_column * side + home_row + 1
    return rows


EXERCISES = [
    Exercise(
        "table-abstract",
        _keeps_just_the_pattern,
        hints=(
            "You need to know where each tile of the pattern is. What else decides which moves "
            "are possible?",
            "`board.tiles.index(tile)` is a tile's cell, and the blank is tile 0. Collect the "
            "cells that matter, and turn the list into a tuple.",
        ),
        solution=abstract,
        explanation="It records the blank's cell, and then the cell of each tile of the pattern. "
        "A copy of the tiles with the others replaced by an X would do just as well.",
        insight="These few lines are all that the computer needs from you to make a heuristic.",
    ),
    Exercise(
        "views",
        equals(
            perm(16, 6),
            "Place the blank, and then the five tiles one by one. How many cells has each?",
            {
                perm(16, 5): "That places the five tiles. We must also say where the blank is.",
                16**6: "No two of them can share a cell.",
                comb(16, 6): "It matters which tile is on which cell.",
                perm(16, 6) // 2: "Parity rules out none of them: exchanging two tiles outside "
                "the pattern makes an unsolvable board solvable, with the same abstract state.",
            },
        ),
        hints=("The blank has 16 cells to choose from.", "The first tile then has 15, and so on."),
        solution="entries = 16 * 15 * 14 * 13 * 12 * 11",
        explanation="Six things go on different cells, in 5,765,760 ways.",
        insight="At a byte each that is under 6 MB. The census of 4×4 would take 10 terabytes.",
    ),
    Exercise(
        "own-moves",
        _pays_the_least,
        hints=(
            "One of the two must step out of the top row and back. The other need move only once.",
            "Take the 1 down and then left, before the 2 moves. In the other order the two of them "
            "shut the blank into the corner.",
        ),
        solution="# Slide 6, 5, 1, then 3, 5, 6, 7, 8, 4, 1, then 3, 2, 1, and last 3, 6, 7.",
        explanation="The 1 goes down, left and up, and the 2 goes right: 4 moves. Each needs a "
        "step across, and one must leave the row and return, so fewer cannot do it.",
        insight="That is 2 steps home, and 2 for a linear conflict. A table finds such conflicts "
        "among its tiles without being told of them.",
    ),
    Exercise(
        "table-price",
        _shares_out_each_move,
        hints=(
            "For a tile that is in just one pattern, that table pays 1 and the others pay 0.",
            "If several patterns have the tile, their prices must still add up to 1. Count those "
            "patterns, and share the cost among them.",
        ),
        solution=price,
        explanation="The tables that have the tile pay equal shares. It would be just as safe to "
        "let the first of them pay for the whole move.",
        insight="Sharing out the cost of each move is called cost partitioning. In the swap puzzle "
        "a move shifts two tiles, so even disjoint patterns would have to share it.",
    ),
    Exercise(
        "single-tiles",
        equals(
            lambda: slide.manhattan("8 6 7 / 2 5 4 / 3 _ 1"),
            "If all the other tiles move for free, what does it cost to bring the 8 home?",
            {
                7: "That many tiles are misplaced. But a tile pays for every step that it takes.",
                22: "Nobody pays for the blank.",
                31: "That is the true distance. A table of one tile knows nothing of the others.",
            },
        ),
        hints=(
            "The blank can always walk round a single tile, for free.",
            "So each tile pays for a shortest walk home. You know this heuristic.",
        ),
        solution="total = 3 + 2 + 4 + 2 + 0 + 2 + 4 + 4",
        explanation="Each table holds its tile's Manhattan distance, here in reading order.",
        insight="The Manhattan heuristic was a sum of additive pattern databases all along. Can "
        "larger patterns ever say less? That is a problem at the end of the lesson.",
    ),
    Exercise(
        "what-is-proved",
        in_any_order(
            equals(
                [64, 66, 68, 70],
                "The distance is at least the bound, and at most the plan's length. Which values "
                "between?",
                {
                    tuple(range(64, 71)): "Can one board have plans of both 69 and 70 moves?",
                    (64, 66, 68): "A plan that is not proved optimal may be optimal all the same.",
                    (66, 68, 70): "No plan has fewer than 64, but one may have exactly 64.",
                },
            )
        ),
        hints=(
            "The distance is from 64 to 70, both included.",
            "Each move changes the total Manhattan distance by 1, and every plan takes it to 0.",
        ),
        solution="possible = [64, 66, 68, 70]",
        explanation="Every plan's length has the parity of the total Manhattan distance. One plan "
        "has 70 moves, so all are even.",
        insight="The plan may well be optimal. Finding a shortest plan is often far easier than "
        "showing that it is one.",
    ),
    Exercise(
        "best-split",
        _is_the_other_best_split,
        hints=(
            "A table sees conflicts only among its own tiles, so keep neighbours together.",
            "`LOW` is the top row and one tile more. The puzzle treats rows and columns alike.",
        ),
        solution="pattern = [1, 4, 7, 2]",
        explanation="It is the left column and one tile more: `LOW` reflected in the diagonal "
        "through the blank's home.",
        insight="The two splits have the same mean, but are strong on different boards. Their "
        "maximum beats both.",
    ),
    Exercise(
        "mirror",
        behaves_like(
            mirror,
            _square_boards,
            {
                lambda board: [*zip(*board.rows)]: "That reflects the cells. Rename the tiles too: "
                "the goal must stay.",
                lambda b: [*zip(*mirror(b))]: "That renames the tiles. Reflect them too.",
                lambda board: board.rows: "That is the same board. Turn its rows into columns.",
            },
            same=lambda got, rows: (got.rows if isinstance(got, Board) else got) == rows,
        ),
        hints=(
            "The side is `len(board.rows)`. A tile at `r, c` goes to `c, r`.",
            "A tile's home is `r, c = divmod(tile - 1, side)`. Which tile has the home `c, r`?",
            "The blank, 0, keeps its name.",
        ),
        solution=mirror,
        explanation="Reflecting keeps neighbours together, so a plan stays a plan. It ends at the "
        "reflected goal, which the renaming turns back into the goal.",
        insight="Looking up the mirror image is like having a second set of tables, for the "
        "reflected patterns, in no more memory.",
    ),
]

RETIRED = [
    Exercise(
        "table-build",
        behaves_like(build, _HOMES),
        hints="Take the view that has waited longest. A new view is one move further off than it.",
        solution=build,
    ),
    Exercise(
        "table-own",
        behaves_like(build_own, _HOMES),
        hints="A nameless tile moves for free: a move costs 1 just when `view[1]` changes.",
        solution=build_own,
    ),
]
