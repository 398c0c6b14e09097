"""The exercises of "Pattern databases"."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from heapq import heappop, heappush
from math import comb, perm
from statistics import mean
from typing import Any

from puzzlelib import Board, slide
from puzzlelib.course.exercise import (
    Exercise,
    Judge,
    Wrong,
    behaves_like,
    equals,
    in_any_order,
    refereed,
)
from puzzlelib.course.plain_values import plain, whole_numbers
from puzzlelib.model.errors import counted
from puzzlelib.model.shapes import rectangle
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.patterns import pattern_costs

_TILES = frozenset(range(1, 9))
_LOW = frozenset({1, 2, 3, 4})
_START = "2 1 3 / 4 5 6 / 8 7 _"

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


def _builds_tables(ours: Callable[..., dict[_View, int]], too_high: str, too_low: str) -> Judge:
    def judge(answer: Any) -> None:
        for home, side in _HOMES:
            table = answer(home, side)
            if not isinstance(table, Mapping):
                raise Wrong("It should return the table, a dictionary.", got=table)
            right = ours(home, side)
            for view, cost in right.items():
                if view not in table:
                    advice = "Does each new view get an entry, and join the frontier?"
                    raise Wrong(f"The table has no entry for the view `{view}`. {advice}")
                given = plain(table[view])
                if given != cost:
                    advice = too_high if isinstance(given, int) and given > cost else too_low
                    message = f"Its entry for the view `{view}` is wrong. {advice}"
                    raise Wrong(message, expected=cost, got=given)
            if len(table) > len(right):
                raise Wrong("The table has keys that are no views within reach of `home`.")

    return judge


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
        "table-build",
        _builds_tables(
            build,
            too_high="Take the view that has waited longest, and never change an entry.",
            too_low="A new view is one move further off than the view that it came from.",
        ),
        hints=(
            "`frontier.popleft()` takes the oldest view, and `frontier.append` adds one.",
            "A view is new if it is `not in table`. Its entry is `table[view] + 1`.",
        ),
        solution=build,
        explanation="BFS first meets each view by a shortest way, so no entry need ever change.",
        insight="The search is paid for once. After that, each estimate is a single look-up.",
    ),
    Exercise(
        "views",
        equals(
            perm(16, 6),
            "Place the blank, and then the five tiles one by one. How many cells has each?",
            {
                perm(16, 5): "That places the five tiles. A view also says where the blank is.",
                16**6: "No two of them can share a cell.",
                comb(16, 6): "It matters which tile is on which cell.",
                perm(16, 6) // 2: "Parity rules out no view: exchanging two nameless tiles makes "
                "an unsolvable board solvable, and leaves its view alone.",
            },
        ),
        hints=("The blank has 16 cells to choose from.", "The first tile then has 15, and so on."),
        solution="views = 16 * 15 * 14 * 13 * 12 * 11",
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
        insight="4 is the Manhattan sum plus one linear conflict. A table finds such conflicts "
        "among its tiles without being told of them.",
    ),
    Exercise(
        "table-own",
        _builds_tables(
            build_own,
            too_high="A nameless tile moves for free: a move costs 1 just when `view[1]` changes.",
            too_low="A move costs 1 when the pattern's cells, `view[1]`, change.",
        ),
        hints=(
            "A view is `(blank, cells)`. The move to `after` is free if `after[1] == view[1]`.",
            "If `after not in table or new_cost < table[after]`, set its entry, and push "
            "`(new_cost, after)`.",
        ),
        solution=build_own,
        explanation="A stale entry needs no skipping: it is too dear to lower anything.",
        insight="With costs of only 0 and 1, a deque can stand in for the heap: free moves join "
        "at the front, and the others at the back. The library does that.",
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
        insight="The Manhattan sum was a sum of disjoint pattern databases all along. Can "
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
            "Every move changes the Manhattan sum by exactly 1, and every plan takes it to 0.",
        ),
        solution="possible = [64, 66, 68, 70]",
        explanation="Every plan has the parity of the Manhattan sum. One plan has 70 moves, so "
        "all are even.",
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
