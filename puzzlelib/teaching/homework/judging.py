"""The points for one answer. It is marked only if it is plain, and is otherwise left to a person.

Plain is a number, yes or no, or moves that solve the board, with nothing beside them. A plan that
fails is not plain, since a stray count looks like a move. Nor is one that visits a board twice, for
that is what stray moves do to a plan that still solves the board.
"""

import re
from typing import NamedTuple

from puzzlelib import slide, swap
from puzzlelib.model.errors import quoted
from puzzlelib.model.tiles import BLANK, Tile
from puzzlelib.theory.inversions import inversions

from .answers import Line
from .questions import PLANS, POINTS, POINTS_IF_LONGER, Question, why_solvable_or_not

# For each kind of question: the pattern of a plain answer, and the same in words.
_PLAIN = {
    "solvable": ("yes|no", "yes or no"),
    "inversions": ("[0-9]{1,9}", "a number"),
    "sign": ("[+-]?1", "+1 or -1"),
}
_NAME = re.compile(r"[^-\s,;.()\[\]<>→↔]+")  # of a tile: whatever is between a plan's punctuation


class Mark(NamedTuple):
    points: int
    reason: str
    doubt: str = ""  # what a person should look at


def judge(question: Question, tries: list[list[Line]]) -> Mark:
    """`tries` are the lines under each of the question's labels."""
    if not tries:
        return _not_marked(question, "None was found.")
    if len(tries) > 1:
        return _not_marked(question, f"It may be {tries[0][0]}, or {tries[1][0]}.")
    (lines,) = tries
    return _judge_plan(question, lines) if question.kind in PLANS else _judge_word(question, lines)


def _not_marked(question: Question, doubt: str) -> Mark:
    return Mark(0, f"Not marked. The key has: {question.answer}", doubt)


def _judge_word(question: Question, lines: list[Line]) -> Mark:
    pattern, wanted = _PLAIN[question.kind]
    whole = Line(lines[0].number, " ".join(line.text for line in lines))
    plain = re.fullmatch(rf"({pattern})[.!]?", whole.text.lower())
    if not plain:
        return _not_marked(question, f"Read {whole}, which is not just {wanted}.")
    if question.kind == "solvable":
        is_right = (plain[1] == "yes") == bool(slide.solvable(question.board))
        said, why = plain[1].capitalize(), why_solvable_or_not(question.board)
    else:
        figure, count = int(plain[1]), inversions(question.board.tiles)
        is_sign = question.kind == "sign"
        is_right = figure == ((-1) ** count if is_sign else count)
        said = f"The answer {figure:+}" if is_sign else f"The answer {figure}"
        why = f"Inversions: {count}."
    points = POINTS[question.kind] if is_right else 0
    return Mark(points, f"{said} is {'right' if is_right else 'wrong'}. {why}")


def _judge_plan(question: Question, lines: list[Line]) -> Mark:
    is_sort = question.kind == "sort"
    tile_named = {str(tile): tile for tile in question.board.tiles if tile != BLANK}
    tiles: list[Tile] = []
    for line in lines:
        names = _NAME.findall(line.text)
        if strays := [name for name in names if name not in tile_named]:
            return _not_marked(question, f"On line {line.number}, {quoted(strays[0])} is no tile.")
        if is_sort and len(names) % 2:
            return _not_marked(question, f"Line {line.number} has a tile that is in no pair.")
        tiles += [tile_named[name] for name in names]
    if is_sort:
        verdict = swap.check(question.board, list(zip(tiles[::2], tiles[1::2])))
    else:
        verdict = slide.check(question.board, tiles)
    if not verdict:
        return Mark(0, verdict.message, f"The plan on line {lines[0].number} fails on its board.")
    plan = verdict.played
    if len(plan) == question.fewest:
        return Mark(POINTS[question.kind], f"{verdict} That is the fewest.")
    has_loop = len(set(plan.boards())) <= len(plan)
    doubt = f"The plan on line {lines[0].number} visits a board twice." if has_loop else ""
    return Mark(POINTS_IF_LONGER, f"{verdict} The fewest is {question.fewest}.", doubt)
