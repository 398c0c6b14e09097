"""What a lecturer asks for, and how to draw a question of that kind, size and difficulty."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import comb
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from puzzlelib import slide, storage, swap
from puzzlelib.formats import files
from puzzlelib.model.board import Board, BoardLike, arranged
from puzzlelib.model.errors import PuzzleError, one_of, quoted, whole_number
from puzzlelib.model.shapes import rectangle
from puzzlelib.model.targets import in_order, with_blank
from puzzlelib.model.tiles import BLANK

from . import random_boards
from .questions import KINDS, PLANS, ROWS, Question, asked, solved_by

MAX_QUESTIONS = 9  # a label is one digit
_MAX_ROW = 20
_CENSUS_CELLS = 9  # up to here, every board is mapped
_MAX_SLIDES = 30  # on a larger board


@dataclass(frozen=True)
class Ask:
    """`count` questions of a kind: "sort", "solvable", "shortest", "inversions" or "sign".

    `size` is a row's length, a side, or (rows, columns). `difficulty` is the fewest moves, or else
    about how many inversions there are. With a `board`, every student is asked about that one.
    """

    kind: str
    count: int = 1
    size: int | tuple[int, int] | None = None
    difficulty: int | None = None
    board: BoardLike | Path | None = None


class Recipe(NamedTuple):
    """How to draw one question of every sheet."""

    name: str
    draw: Callable[[Random], Question | None]  # None if this try came to nothing
    is_shared: bool = False  # everybody gets the same board


def usual_recipes(random: Random) -> list[Recipe]:
    """A latecomer's sheet is made from the same seed: change no use of `random` on this path."""
    # On one of the two boards, counting inversions and forgetting the blank gives the wrong answer.
    first, second = random.sample([1, 2], 2)
    return [
        Recipe("sort", partial(_by_walking, "sort", (4, 4), 12)),
        Recipe("solvable", lambda random: asked("solvable", random_boards.fifteen(random, first))),
        Recipe("solvable", lambda random: asked("solvable", random_boards.fifteen(random, second))),
        Recipe("shortest", partial(_by_walking, "shortest", (4, 4), 16)),
    ]


def recipes_for(questions: Sequence[Ask | str] | Ask | str) -> list[Recipe]:
    recipes: list[Recipe] = []
    for order in questions if isinstance(questions, list | tuple) else [questions]:
        with files.naming(f"Question {len(recipes) + 1}"):
            ask = order if isinstance(order, Ask) else _parsed(order)
            count = whole_number("count", ask.count, least=1)
            if len(recipes) + count > MAX_QUESTIONS:
                raise PuzzleError(f"A sheet holds up to {MAX_QUESTIONS} questions.")
            recipes += [_recipe(ask)] * count
    if not recipes:
        raise PuzzleError("Ask at least one question.")
    return recipes


def _parsed(text: object) -> Ask:
    """From the likes of "sort count=2 size=3x4"."""
    if not isinstance(text, str):
        raise PuzzleError(f"Expected an Ask, or text like 'sort size=3', not {quoted(text)}.")
    kind, *parts = (part.strip(" ,") for part in re.split(r"(?<![^\s,])(\w+) ?=", text))
    options: dict[str, Any] = {}
    for name, value in zip(parts[::2], parts[1::2]):
        if one_of("option", name, ("count", "size", "difficulty", "board")) in options:
            raise PuzzleError(f"{name} is given twice. Ask again for another question.")
        options[name] = value
        if name != "board" and re.fullmatch(r"\d{1,9}", value):
            options[name] = int(value)
        elif name == "size" and re.fullmatch(r"\d{1,9} ?[x×] ?\d{1,9}", value):
            options[name] = tuple(map(int, re.split("[x×]", value)))
    return Ask(kind, **options)


def _recipe(ask: Ask) -> Recipe:
    kind = one_of("question", ask.kind, KINDS)
    if ask.board is not None:
        if (ask.count, ask.size, ask.difficulty) != (1, None, None):
            raise PuzzleError("A board of your own takes no count, size or difficulty.")
        question = asked(kind, _own_board(kind, ask.board))
        return Recipe(f"{kind} {question.board.rows}", lambda _: question, is_shared=True)
    size = _size(kind, ask.size)
    difficulty = None if ask.difficulty is None else whole_number("difficulty", ask.difficulty)
    return (_by_moves if kind in PLANS else _by_inversions)(kind, size, difficulty)


def _size(kind: str, size: Any) -> tuple[int, int]:
    if kind in ROWS:
        length = whole_number("A row's size", 8 if size is None else size, least=3)
        if length > _MAX_ROW:
            raise PuzzleError(f"A row holds up to {_MAX_ROW} tiles.")
        return 1, length
    size = 4 if size is None else size
    sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
    height, width = (whole_number("A board's side", side, least=2) for side in sides)
    if max(height, width) > 5:
        raise PuzzleError(f"A board's sides go up to 5, and this is {height}×{width}.")
    return height, width


def _own_board(kind: str, given: Any) -> Board:
    if isinstance(given, Path) or (isinstance(given, str) and re.search(r"\.[A-Za-z]+$", given)):
        given = storage.load(given)
    board = given if isinstance(given, Board) else Board(getattr(given, "start", given))
    if kind in ROWS:
        board = arranged(rectangle(1, board.shape.size), board.tiles)
        size = _size(kind, board.shape.size)
    elif board.shape.is_rectangle:
        size = _size(kind, (board.shape.height, board.shape.width))
    else:
        raise PuzzleError("The board must be a rectangle.")
    slides = kind in ("solvable", "shortest")
    board = with_blank(board) if slides else board
    if set(board.tiles) != set(in_order(size, blank_last=slides).tiles):
        blanks = "one blank" if slides else "no blank"
        raise PuzzleError(f"The tiles must be numbers from 1, each once, with {blanks}.")
    return board


def _name(kind: str, size: tuple[int, int], difficulty: int, most: int) -> str:
    """The order in words, if the difficulty is one that the size has."""
    name = f"{kind} of size {size[1] if kind in ROWS else '×'.join(map(str, size))}"
    if not 1 <= difficulty <= most:
        raise PuzzleError(f"For {name}, difficulty runs from 1 to {most}.")
    return f"{name} and difficulty {difficulty}"


def _by_moves(kind: str, size: tuple[int, int], moves: int | None) -> Recipe:
    is_sort = kind == "sort"
    cells = size[0] * size[1]
    if moves is None:
        moves = cells * 3 // 4 if is_sort else min(16, 2 * cells - 2)
    boards: list[Board] | None
    if cells <= _CENSUS_CELLS:
        census = swap.census(size) if is_sort else slide.census(size)
        name = _name(kind, size, moves, len(census.histogram) - 1)
        boards = census.at(moves)
    else:
        name = _name(kind, size, moves, cells if is_sort else min(_MAX_SLIDES, 2 * cells))
        boards = random_boards.boards_at(in_order(size, blank_last=not is_sort), moves)
    if boards is None:
        return Recipe(name, partial(_by_walking, kind, size, moves))
    ask = cache(partial(asked, kind))  # when boards run short, each is drawn many times
    return Recipe(name, lambda random: ask(random.choice(boards)))


def _by_walking(kind: str, size: tuple[int, int], moves: int, random: Random) -> Question | None:
    walk = random_boards.swapped_away if kind == "sort" else random_boards.slid_away
    plan = walk(random, size, moves)
    return None if plan is None else solved_by(kind, plan)


def _by_inversions(kind: str, size: tuple[int, int], about: int | None) -> Recipe:
    """The count varies a little, or the whole class would have one answer."""
    shape = rectangle(*size)
    has_blank = kind == "solvable"
    length = shape.size - has_blank
    most = comb(length, 2)
    if about is None:
        about = min(20, most // 2)
    counts = range(about, about + 2)  # one odd, and one even
    if kind == "inversions":
        counts = range(max(about - 2, 0), min(about + 2, most) + 1)
    ask = cache(partial(asked, kind))

    def draw(random: Random) -> Question:
        tiles = random_boards.row_with(random, length, random.choice(counts))
        if has_blank:
            tiles.insert(random.randrange(shape.size), BLANK)
        return ask(arranged(shape, tiles))

    return Recipe(_name(kind, size, about, most if kind == "inversions" else most - 1), draw)
