"""The exercises of "The Fifteen puzzle"."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from typing import Any

from puzzlelib import Board, slide
from puzzlelib.course.borrowing import OffLimits
from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, won
from puzzlelib.course.plain_values import same_members
from puzzlelib.model.board import exchanged
from puzzlelib.puzzles import Slide

from .cases import Rows, sliding_boards
from .edge_plans import like
from .off_limits import REFEREES


def _beside_blank(rows: Rows, offsets: Sequence[tuple[int, int]], wrap: bool = False) -> list[Any]:
    """With `wrap`, row and column −1 mean the last ones, as they do in a careless answer."""
    r, c = Board(rows).position(0)
    cells = [(r + down, c + across) for down, across in offsets]
    lowest = -1 if wrap else 0
    return [rows[r][c] for r, c in cells if lowest <= r < len(rows) and lowest <= c < len(rows[0])]


_SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
_CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def _rectangles() -> Iterator[tuple[Rows]]:
    for board in sliding_boards():
        yield (board.rows,)
    for line in permutations(range(3)):  # a single row, and a single column
        yield ((line,),)
        yield (tuple(zip(line)),)


def _sums(rows: Rows) -> list[set[int]]:
    """Of the rows, of the columns, and of each diagonal."""
    diagonals = ({sum(row[i] for i, row in enumerate(side))} for side in (rows, rows[::-1]))
    return [set(map(sum, rows)), set(map(sum, zip(*rows))), *diagonals]


def _all_equal(sums: Sequence[set[int]]) -> bool:
    return len(set[int]().union(*sums)) == 1


def _odd_magic(side: int) -> tuple[tuple[int, ...], ...]:
    """The Siamese method, as a formula."""
    places = range(side)
    return tuple(
        tuple(side * ((r + c + 1 + side // 2) % side) + (r + 2 * c + 1) % side for c in places)
        for r in places
    )


def _squares() -> Iterator[tuple[Rows]]:
    """Magic squares with rows and columns reordered, which spoils diagonals, and near misses."""
    yield (((1, 2), (3, 0)),)
    for magic in (((1, 6, 5), (8, 4, 0), (3, 2, 7)), slide.target("magic").rows):
        for across, down in product(permutations(range(len(magic))), repeat=2):
            yield (tuple(tuple(magic[r][c] for c in across) for r in down),)
        for row, shuffled in enumerate(magic):
            for line in permutations(shuffled):
                rows = (*magic[:row], line, *magic[row + 1 :])
                yield from ((rows,), (tuple(zip(*rows)),))
    large = Board(_odd_magic(5))
    yield from ((exchanged(large, [cells]).rows,) for cells in combinations(range(25), 2))
    for side in (5, 7, 9, 11):
        rows = _odd_magic(side)
        yield from ((rows,), (rows[1:] + rows[:1],))


def _is_a_design(answer: Any) -> None:
    if hasattr(answer, "goal"):
        raise Wrong("Give the target alone: `editor.goal`.")
    solved = slide.target("rows")
    board = like(solved, answer, "4×4, with the tiles 1 to 15 and a blank")
    if board.rows[0] != (15, 14, 13, 12) or board.tiles[-1] != 0:
        raise Wrong("The top row should be 15 14 13 12, and the blank should be last.", board)
    if not slide.solvable(solved, board):
        message = "This one is out of reach of the solved board. Change it as little as you can."
        raise Wrong(message, board)


def my_slides(rows: Rows) -> list[int]:
    where = {tile: (r, c) for r, row in enumerate(rows) for c, tile in enumerate(row)}
    r0, c0 = where[0]
    return [tile for tile, (r, c) in where.items() if abs(r - r0) + abs(c - c0) == 1]


def my_is_magic(rows: Rows) -> bool:
    columns = [[row[c] for row in rows] for c in range(len(rows))]
    down = [row[i] for i, row in enumerate(rows)]
    up = [row[-1 - i] for i, row in enumerate(rows)]
    lines = list(rows) + columns + [down, up]
    return len({sum(line) for line in lines}) == 1


EXERCISES = [
    Exercise(
        "slide-by-hand",
        won("1 2 3 4 / 10 9 6 8 / 5 14 7 11 / 13 _ 15 12", within=10, referee=slide.check),
        hints=(
            "There is no move to spare: each one must take its tile closer to home.",
            "Start with the 14. Then turn the 9, the 10 and the 5 round their square.",
        ),
        solution="# Click 14, 9, 10, 5, 9, 10, 6, 7, 11 and 12.",
        explanation="At each turn, look for a tile beside the blank that wants to go that way.",
        insight="That is optimal. The tiles are 10 steps from home in all, and a slide moves only "
        "one of them, by one step.",
    ),
    Exercise(
        "slides",
        behaves_like(
            my_slides,
            _rectangles,
            {
                lambda rows: _beside_blank(rows, _SIDES, wrap=True): "In Python, index −1 is the "
                "far end, but tiles do not slide round the edge.",
                lambda rows: _beside_blank(rows, _SIDES + _CORNERS): "No tile slides diagonally.",
            },
            same=same_members,
        ),
        hints=(
            "First find the row and the column of the 0.",
            "A tile can slide if its Manhattan distance from the blank is exactly 1.",
        ),
        solution=my_slides,
        explanation="Asking each tile how far it is from the blank needs no special case for the "
        "edges.",
        insight="There are never more than 4 moves, and one of them undoes the last. The puzzle is "
        "hard because plans are long, and not because choices are many.",
        off_limits=OffLimits(
            "Find the blank's neighbours yourself.", slide.moves, Slide.moves, *REFEREES
        ),
    ),
    Exercise(
        "anagram",
        won("HEA / RT_", goal="EAR / TH_", referee=slide.check),
        hints=(
            "Read the letters clockwise round the edge. Going round the edge keeps that order, and "
            "only a slide in the middle column changes it.",
            "You have H, E, A, T, R, and want H, T, E, A, R. So the T must take the short cut, "
            "when the blank is between the H and the E.",
        ),
        solution="# Click A, E, T, R, H, T, E, A, R, H, T, E, A and R.",
        explanation="Two moves make room, the T overtakes the A and the E through the middle, and "
        "the other moves only turn the ring.",
        insight="The fewest moves are 14.",
    ),
    Exercise(
        "design",
        _is_a_design,
        hints=(
            "The countdown has the right top row, but is out of reach. Change it a little.",
            "Loyd's board and the solved one differ by two tiles, and are in different worlds.",
        ),
        solution='design = "15 14 13 12 / 11 10 9 8 / 7 6 5 4 / 3 1 2 _"',
        explanation="This is the countdown with the 1 and the 2 exchanged.",
        insight="A target that can be reached may look almost the same as one that cannot. How "
        "small a change is enough?",
    ),
    Exercise(
        "magic",
        behaves_like(
            my_is_magic,
            _squares,
            {
                lambda rows: _all_equal(_sums(rows)[:2]): "The diagonals count too.",
                lambda rows: _all_equal(_sums(rows)[:3]): "There are two long diagonals.",
                lambda rows: _all_equal(_sums(rows[::-1])[:3]): "There are two long diagonals.",
                lambda rows: _all_equal([_sums(rows)[0], *_sums(rows)[2:]]): "Add up the columns.",
                lambda rows: _sums(rows)[0] == {30}: "The sum is 30 only on 4×4.",
                lambda rows: _all_equal(_sums(rows)[:1]): "The columns and diagonals count too.",
                lambda rows: all(s == {30} for s in _sums(rows)): "The sum is 30 only on 4×4.",
            },
        ),
        hints=(
            "Make one list of all the lines. Column `c` is `[row[c] for row in rows]`.",
            "The diagonals are `rows[i][i]` and `rows[i][-1 - i]`, for each `i`.",
            "The sums are all equal if the set of them has one member.",
        ),
        solution=my_is_magic,
        explanation="We need not know the sum beforehand, only that there is just one.",
        insight="The puzzle is said to have begun this way: as sixteen numbered blocks, to be "
        "arranged so that the rows had equal sums.",
    ),
]
