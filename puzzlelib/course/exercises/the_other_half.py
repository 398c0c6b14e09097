"""The exercises of "The other half"."""

import re
from collections.abc import Iterator
from typing import Any

import puzzlelib as pz
from puzzlelib import Board, inversions, sign, slide
from puzzlelib.course.exercise import Exercise, Wrong, a_list, behaves_like, won
from puzzlelib.course.plain_values import members, plain

from .cases import rows
from .off_limits import SOLVABILITY
from .why_14_15_is_impossible import boards_of_both_kinds, rows_below

_ENDINGS = {"neither", "rs", "as", "both"}
_TILE_0 = "Is the blank being counted as a tile 0? Leave it out of the inversions."


def _letters(answer: Any) -> str:
    """A route, given as text or as a list of letters."""
    route = plain(answer)
    if isinstance(route, tuple) and all(isinstance(part, str) for part in route):
        route = "".join(route)
    if not isinstance(route, str) or not re.fullmatch(r"[UDLR,\s]*", route.upper()):
        message = "The answer should be text made of U, D, L and R, such as `'ULDR'`."
        raise Wrong(message, got=answer)
    return re.sub(r"[,\s]", "", route.upper())


def _cycles_the_top_row(answer: Any) -> None:
    verdict = slide.check("1 2 3 / 4 5 _", _letters(answer), "3 1 2 / 4 5 _", directions="blank")
    if verdict.illegal_move:
        raise Wrong(f"Step {verdict.illegal_move} takes the blank off the board.", verdict.board)
    if verdict.board == Board("2 3 1 / 4 5 _"):
        raise Wrong("The right three tiles, but the wrong way round.", got=verdict.board)
    if not verdict:
        raise Wrong(
            "That route ends on another board. Does your lap stay in the square that holds the 1, "
            "the 2 and the 3? And do you undo the set-up after it?",
            expected=Board("3 1 2 / 4 5 _"),
            got=verdict.board,
        )


def cycled(row: list[int], a: int, b: int, c: int) -> list[int]:
    return [{b: a, c: b, a: c}.get(tile, tile) for tile in row]


def _sorts_by_triples(function: Any) -> None:
    for row in (row for row in rows(complete=6) if sign(row) == 1):
        given = function(row)
        triples = a_list(given, "It should return a list of triples, even an empty one.")
        for triple in triples:
            is_triple = isinstance(triple, tuple) and len(triple) == 3
            if not is_triple or sum(tile in triple for tile in row) < 3:
                raise Wrong("Each triple should name three different tiles of the row.", got=triple)
            row = cycled(row, *triple)
        if row != sorted(row):
            advice = "Each triple acts on the row as the one before left it."
            if not triples:
                advice = "It needs at least one."
            elif len(triples) == 1:
                advice = "Remember that `a` goes to `b`'s place."
            raise Wrong(f"Your triples leave this row as {row}. {advice}", got=list(triples))


def _pairs() -> Iterator[tuple[Board, Board]]:
    """Each board, with the usual goal and with a random one. The first two tell slips apart."""
    yield from ((Board(near), Board("1 2 / 3 _")) for near in ("1 2 / _ 3", "1 _ / 3 2"))
    for seed, board in enumerate(boards_of_both_kinds(each=3)):
        size = board.shape.height, board.shape.width
        yield board, slide.target("rows", size)
        yield board, slide.shuffle(size, seed, solvable=seed % 3 == 0)


def _same_parity(p: Board, q: Board) -> bool:
    return (inversions(p) + inversions(q)) % 2 == 0


def _invariant_with_tile_0(board: Board) -> int:
    return (inversions(board.tiles) + (board.shape.width + 1) * rows_below(board)) % 2


def _lists_the_endings(answer: Any) -> None:
    given = members(re.findall(r"\b(?!and\b)\w+", answer) if isinstance(answer, str) else answer)
    names = {str(name).strip().lower() for name in given or ()}
    if given is None or not names <= _ENDINGS:
        raise Wrong('List some of `"neither"`, `"Rs"`, `"As"` and `"both"`.', got=answer)
    if "neither" in names:
        raise Wrong("With neither pair exchanged, this is exactly Loyd's puzzle.")
    if "both" in names:
        raise Wrong("Count the exchanges for both: L with A, R with R, and A with A. Is that even?")
    if names != {"rs", "as"}:
        raise Wrong("There is more. Does the invariant care which two tiles change?", got=answer)


def my_triples(row: list[int]) -> list[tuple[int, int, int]]:
    triples = []
    while row != sorted(row):
        away = [tile for tile in row if row[tile - 1] != tile]
        a = away[0]
        b = row[a - 1]
        c = min(tile for tile in away if tile not in (a, b))
        triples.append((a, b, c))
        row = cycled(row, a, b, c)
    return triples


def invariant(board: Board) -> int:
    inversions = pz.inversions([tile for tile in board.tiles if tile != 0])
    rows_below: int = len(board.rows) - 1 - board.position(0)[0]
    return (inversions + (len(board.rows[0]) + 1) * rows_below) % 2


def my_reaches(p: Board, q: Board) -> bool:
    return invariant(p) == invariant(q)


EXERCISES = [
    Exercise(
        "three-tiles",
        won("1 2 3 4 / 5 10 6 8 / 9 7 11 12 / 13 14 15 _", within=8, referee=slide.check),
        hints=(
            "The three tiles lie in a 2×2 square. Bring the blank to its fourth cell.",
            "Go once round the square. Then take the blank home by the way that it came.",
        ),
        solution="# Click 15, 11, then 7, 10, 6, 7, then 11, 15.",
        explanation="Two moves take the blank there, four go round, and two undo the first two.",
        insight="The 11 and the 15 were disturbed and came back. Keep that trick in mind: the "
        "whole lesson grows from it.",
    ),
    Exercise(
        "conjugate",
        _cycles_the_top_row,
        hints=(
            "Find a set-up that puts 1, 2 and 3 in one 2×2 square with the blank. Never mind the "
            "4 and the 5.",
            "Lead the blank round the edge: after `'ULLDR'` the three are in the right-hand "
            "square. Look at `walk(narrow, 'ULLDR')`. The blank is at that square's bottom left, "
            "so a lap of it starts with U or R.",
            "Add one lap of that square, and then `back` of your set-up. If the tiles go the "
            "wrong way round, reverse the lap.",
        ),
        solution="""
            setup = "ULLDR"
            route = setup + "RULD" + back(setup)
        """,
        explanation="The set-up turns the whole ring until the three share a square with the "
        "blank. It moves the 4 and the 5 too, but the undoing puts them back.",
        insight="You found a set-up for these three tiles. A proof needs one for any three, on "
        "any board.",
    ),
    Exercise(
        "triples",
        _sorts_by_triples,
        hints=(
            "List the tiles that are away from home. Tile `t` is at home if `row[t - 1] == t`.",
            "Take one of them as `a`, and the tile on its home as `b`. What is safe as `c`?",
            "Record the triple, update `row` with `cycled`, and repeat while any tile is away.",
        ),
        solution=my_triples,
        explanation="Each triple sends `a` home, and touches only tiles that were away.",
        insight="Why was there always a third tile to use? That is the heart of the next proof.",
    ),
    Exercise(
        "reaches",
        behaves_like(
            lambda p, q: bool(slide.solvable(p, q)),
            _pairs,
            {
                lambda p, q: (inversions(p.tiles) + inversions(q.tiles)) % 2 == 0: _TILE_0,
                lambda p, q: _invariant_with_tile_0(p) == _invariant_with_tile_0(q): _TILE_0,
                _same_parity: "The blanks may be in different rows.",
                lambda p, q: _same_parity(p, q) == ((rows_below(p) + rows_below(q)) % 2 == 0): (
                    "The blank's row counts only when the width is even."
                ),
                lambda p, q: bool(slide.solvable(p) and slide.solvable(q)): "Two unsolvable boards "
                "reach each other.",
                lambda p, q: bool(slide.solvable(p)): "It seems to take no notice of `q`.",
            },
        ),
        hints=(
            "Write the invariant of one board first. Leave the blank out of the inversions.",
            "It is `(inversions + (width + 1) * rows_below) % 2`. Compare it for `p` and `q`.",
        ),
        solution=(invariant, my_reaches),
        explanation="The invariant proves every False, and this lesson every True.",
        insight="One bit for each board answers a question about trillions of them. An invariant "
        "that decides everything is called complete.",
        off_limits=SOLVABILITY,
    ),
    Exercise(
        "corner-trap",
        won("2 1 / 3 _ / 4 5", referee=slide.check),
        hints=(
            "The 1 and the 2 must be parted. Lead the blank round so that one of them drops to "
            "the bottom row, and leave it there while you move the other.",
            "Start with 1, 2, 3, 4, 5, 1. Then play the usual trick in a mirror: park the 2 at "
            "the top left, bring the 1 up beneath it, and turn both into place.",
        ),
        solution="# Click 1, 2, 3, 4, 5, 1, 4, 3, 2, 4, 1, 5, 3, 1, 4, 2, 1, 3 and 5.",
        explanation="Going round the edge never changes the tiles' order. Each slide across the "
        "middle row lets one tile overtake two others.",
        insight="Routes are blind, so the same moves spring this trap at the end of any row that "
        "has two more beneath it. The fewest are 19.",
    ),
    Exercise(
        "twins",
        _lists_the_endings,
        hints=(
            "The blank ends where it began, so the number of exchanges must be even.",
            "Putting L and A right is one exchange. Each pair of twins that changes adds one.",
        ),
        solution='endings = ["Rs", "As"]',
        explanation="The four endings are 1, 2, 2 and 3 exchanges from the start.",
        insight="The two endings look just alike, and neither is the one that you would aim for.",
    ),
]
