"""The points for one answer, and whatever about it a person should decide.

A misread plan does not solve a board by chance, so a plan that solves it is believed in any form.
One that fails is believed only if it is written plainly, and no part of it is a solution.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlelib import slide, swap
from puzzlelib.formats.moves import read_swaps
from puzzlelib.formats.slides import read_slides
from puzzlelib.model.board import Board
from puzzlelib.model.checker import Verdict
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.targets import in_order
from puzzlelib.theory.inversions import inversions
from puzzlelib.theory.parity import sign

from . import plans
from .figures import figure_in
from .paper import Line, Section
from .questions import ROWS, Question, why
from .sheets import POINTS, POINTS_IF_LONGER
from .words import PARITY, folded
from .yes_no import said_in

MAX_WORDS = 600  # tiles and directions in one plan
_MAX_LINES = 40  # of a plan that fails, if every run of them is to be tried


class Mark(NamedTuple):
    points: int
    reason: str
    doubts: list[str]
    is_read: bool = True
    solves: Board | None = None  # the board that the moves put in order, whoever's it is


def judge(question: Question, section: Section) -> Mark | None:
    """None if the lines hold no answer, and nothing that might be one."""
    if question.kind == "solvable":
        return _judge_yes_or_no(question, section.lines)
    if question.kind in ROWS:
        return _judge_figure(question, section.lines)
    return _judge_plan(question, section)


def not_plain(lines: list[Line]) -> list[str]:
    """One doubt for all of these lines, or none if there are none."""
    if not lines:
        return []
    more = f" (and {len(lines) - 1:,} more)" if len(lines) > 1 else ""
    return [f"Read line {lines[0].number}, {quoted(lines[0].text)}{more}."]


def _unreadable(reason: str, doubts: list[str]) -> Mark:
    return Mark(0, f"Unreadable. {reason}", doubts or [reason], is_read=False)


def _judge_figure(question: Question, lines: list[Line]) -> Mark:
    said = [figure_in(line.text, question.kind) for line in lines]
    doubts = not_plain([line for line, figure in zip(lines, said) if figure is None])
    figures = set(said) - {None}
    if len(figures) != 1:
        answer = quoted(" ".join(line.text for line in lines))
        wanted = "+1 or -1" if question.kind == "sign" else "one number"
        return _unreadable(f"{answer} is not plainly {wanted}.", [])
    figure = figures.pop()
    count = inversions(question.board.tiles)
    if question.kind == "sign":
        right = figure == sign(question.board.tiles)
        written = f"{figure:+}"
    else:
        right = figure == count
        written = str(figure)
    reason = f"The answer {written} is {'right' if right else 'wrong'}. Inversions: {count}."
    return Mark(POINTS[question.kind] if right else 0, reason, doubts)


def _judge_yes_or_no(question: Question, lines: list[Line]) -> Mark:
    verdicts = set[bool]()
    unclear = []
    answer = " ".join(line.text for line in lines)
    has_reason = not PARITY.isdisjoint(folded(answer))
    for place, line in enumerate(lines):
        said = said_in(line.text)
        is_buried = said.verdicts and not verdicts and 0 < place < len(lines) - 1
        is_wrapped = re.search(r"^of\b|[^\W\d]-$", line.text)  # "No." may run on to "of inversions"
        is_figures = verdicts and plans.is_only_moves(line.text)
        says_more = said.has_remark or (verdicts and not said.verdicts)
        is_no_reason = says_more and not has_reason
        if is_buried or is_wrapped or is_figures or is_no_reason or not said.is_plain:
            unclear.append(line)
        verdicts |= said.verdicts
    if len(verdicts) != 1:
        return _unreadable(f"{quoted(answer)} is not a clear yes or no.", [])
    says_yes = verdicts.pop()
    right = says_yes == bool(slide.solvable(question.board))
    reason = f"{'Yes' if says_yes else 'No'} is {'right' if right else 'wrong'}."
    points = POINTS[question.kind] if right else 0
    return Mark(points, f"{reason} {why(question.board)}", not_plain(unclear))


def _judge_plan(question: Question, section: Section) -> Mark | None:
    lines = section.lines
    parts = [plans.plan_line(line.text) for line in lines]
    doubts = not_plain([line for line, part in zip(lines, parts) if not part.is_plain])
    written = [part.moves for part in parts if part.moves]
    if not written:
        return _unreadable("No moves were found.", doubts) if doubts else None
    if len(plans.tokens(" ".join(written))) > MAX_WORDS:
        return _unreadable(f"The plan names more than {MAX_WORDS} tiles or directions.", [])
    if whole := _strictly(question, "\n".join(line.text for line in lines)):
        return _solved(question, whole, [])
    if whole := _replay(question, written):
        return _solved(question, whole, doubts)
    written = plans.without_step_numbers(written, question.kind)
    if whole := _replay(question, written):
        return _solved(question, whole, doubts)
    for reading, change in _other_readings(written, section):
        if verdict := _replay(question, reading):
            return _solved(question, verdict, [*doubts, f"The plan is right only {change}."])
    if whole is None:
        return _unreadable(f"{quoted(' '.join(written))} is not a list of this board's moves.", [])

    words = plans.tokens(" ".join(written))
    length = len(words) // 2 if question.kind == "sort" else len(words)
    if not plans.has_plain_form(written, question.kind):
        doubts.append("The plan fails as it was read, but is not written as the sheet asks.")
    elif len(written) > _MAX_LINES:
        doubts.append(f"The plan fails, but has {len(written)} lines. Is a draft among them?")
    elif any(count != length for part in parts for count in part.counts):
        doubts.append(f"The plan fails, and the paper's count is not the {length} that were read.")
    return Mark(0, whole.message, doubts, solves=_board_solved_by(question, words))


def _other_readings(written: list[str], section: Section) -> Iterator[tuple[list[str], str]]:
    """A draft, a stray figure or a label may have been taken for moves, or a move for a label."""
    number = str(section.question)
    if section.is_bare:
        yield [number, *written], f"if its label, {number}, is a tile"
    if section.lines[0].number > section.label_line and written[0].startswith(f"{number} "):
        yield [written[0][1:], *written[1:]], f"if its first {number} is a label"
    if len(written) > _MAX_LINES:
        return
    for length in range(len(written) - 1, 0, -1):
        for start in range(len(written) - length + 1):
            piece = written[start : start + length]
            yield piece, f"without {len(written) - length} of its {len(written)} lines"


def _solved(question: Question, verdict: Verdict, doubts: list[str]) -> Mark:
    if len(verdict.played) > question.fewest:
        points, remark = POINTS_IF_LONGER, f"The fewest is {question.fewest}."
    else:
        points, remark = POINTS[question.kind], "That is the fewest."
    return Mark(points, f"{verdict} {remark}", doubts, solves=question.board)


def _replay(question: Question, written: list[str]) -> Verdict | None:
    """None if these are not moves at all."""
    moves = " ".join(written)
    words = plans.tokens(moves)
    if all(map(str.isdecimal, words)):
        return _play(question.kind, question.board, words)
    return _strictly(question, moves) if question.kind == "shortest" else None


def _strictly(question: Question, text: str) -> Verdict | None:
    """What the library's own reader makes of the text, if it passes over none of it."""
    board = question.board
    if re.search(r"(?i)#|\d{3}|[udlr]\d\d", text):  # a comment is for a person; "R99" is no plan
        return None
    read = read_swaps if question.kind == "sort" else read_slides
    try:
        if read(text, set(board.tiles)).set_aside:
            return None
        if question.kind == "sort":
            return swap.check(board, text)
        # Directions may be the tile's or the blank's.
        verdicts = [slide.check(board, text, directions=of) for of in ("tile", "blank")]
    except PuzzleError:
        return None
    return max(verdicts, key=lambda verdict: (bool(verdict), len(verdict.played)))


def _play(kind: str, board: Board, words: list[str]) -> Verdict | None:
    names = {str(tile): tile for tile in board.tiles if tile}
    tiles = [names.get(word.lstrip("0")) for word in words]
    if None in tiles:
        return None
    if kind == "shortest":
        return slide.check(board, tiles)
    return None if len(tiles) % 2 else swap.check(board, list(zip(tiles[::2], tiles[1::2])))


def _board_solved_by(question: Question, words: list[str]) -> Board | None:
    """Each move undoes itself, so the moves, played backwards from the goal, lead to that board."""
    shape = question.board.shape
    goal = in_order((shape.height, shape.width), blank_last=question.kind == "shortest")
    verdict = _play(question.kind, goal, words[::-1])
    return None if verdict is None or verdict.illegal_move else verdict.board
