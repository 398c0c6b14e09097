"""What stands around a board: titles and notes, a label, a size, a table's header and index."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.shapes import check_size

from .table import SIZE, Line, Row, Text
from .tiles import is_cell, is_complete, is_numeric

_LABEL = re.compile(r"\s*[^\W\d][^,;|/\0]*[:=]")
_GAME_ID = re.compile(r"\s*(\d{1,3})x(\d{1,3}):(\d+(?:,\d+)*)\s*")
HOW_TO_REMARK = "If it is a title or a note, put # before it."


class Size(NamedTuple):
    height: int
    width: int
    line: int


def drop_label(text: Text) -> None:
    """Drop `grid =` from before a literal, or `Start:` from before a board on one line."""
    has_rows = any(_is_numbers(line) for line in text.lines)
    found = []
    for index, line in enumerate(text.lines):
        if label := _LABEL.match(line.text):
            rest = Line(line.number, line.text[label.end() :])
            is_literal = re.match(r"\s*[\[({]\s*([\[({]|$)", rest.text)
            is_board = (_is_numbers(rest) and len(rest.words) > 1) or len(text.lines) == 1
            if is_literal or (is_board and not has_rows):
                found.append(line.number)
                text.lines[index] = rest
    if len(found) > 1:
        raise text.fault(found[1], "is a second board. Give one at a time.")


def drop_titles(text: Text, pieces: bool) -> None:
    """Pass over the lines of words around numbers. Beside letters, only those that end in `:`."""
    size = SIZE.fullmatch(text.lines[0].text) if text.lines else None
    if size and len(text.lines) == int(size[1]) + 1:
        return  # the rows have been counted
    numbers = [] if pieces else [line for line in text.lines if _is_numbers(line)]
    if len(numbers) == 1 and re.fullmatch(r"\W*[\d.]{1,3}\W*", numbers[0].text):
        numbers = []  # too little for a board: a size, above letters
    has_literal = any(re.match(r"\s*[\[({]\s*[\[({]", line.text) for line in text.lines)
    taken = {word for line in numbers for word in line.words}

    def is_title(line: Line) -> bool:
        if line.text.rstrip(" \t,;").endswith(":"):
            return True
        if numbers:
            return not _could_be_row(line, numbers[-1], taken)
        return has_literal and not re.search(r"[\[\]{}]|^\s*[()]", line.text)

    kept = [line for line in text.lines if not is_title(line)]
    for line in sorted(set(text.lines) - set(kept)):
        if kept and kept[0].number < line.number < kept[-1].number and re.search(r"\w", line.text):
            raise text.fault(line.number, "stands between the rows. Give one board at a time.")
        text.pass_over(line.number)
    text.lines = kept


def _is_numbers(line: Line) -> bool:
    words = line.words
    is_spelled = len(words) == 1 and re.fullmatch(r"\d*+[_.xX*-]?\d*", words[0])
    has_a_number = re.search("[1-9]", "".join(words)) and not SIZE.fullmatch(line.text)
    return bool(has_a_number and (is_spelled or all(map(is_numeric, words))))


def _could_be_row(line: Line, model: Line, taken: set[str]) -> bool:
    """Whether a line beside numbers is a row, perhaps with a slip in it."""
    words, width = line.words, len(model.words)
    if SIZE.fullmatch(line.text) or _is_numbers(line):
        return True
    if all(map(is_cell, words)):
        return "=" not in words
    if width == 1:  # a character to a tile: "9abc", or "786 (last)"
        alike = [word for word in words if len(word) == len(model.words[0])]
        return bool(alike) and (len(words) == 1 or bool(re.search(r"\d", "".join(alike))))
    most, numbers = max(2, width - 1), sum(map(is_numeric, words))
    if numbers >= most and len(words) <= width + 1:
        return True
    is_below = line.number > model.number
    ours, theirs = (re.findall(r"[,;|\t]", text) for _, text in (line, model))
    if ours and ours == theirs and len(words) >= width:
        return is_below or numbers > 0  # above, and with no number, it is a header
    # A row that was lost would go unnoticed only if it held the tiles that come after the others.
    coming = {str(len(taken) + step) for step in range(width + 2)} - taken
    heads = [re.sub(r"(?<=\d)\D.*", "", word) for word in words]
    is_begun = is_below and heads[0] in coming and len(words) <= width
    return is_begun or len(set(heads) & (coming | {"0", "_"})) >= most


def take_size(text: Text, pieces: bool) -> Size | None:
    """Remove the size, if it is given: a line `3`, `2x3` or `2 3`, or the start of a game ID."""
    first, *others = text.lines
    if game := not others and _GAME_ID.fullmatch(first.text):
        text.lines = [Line(first.number, game[3])]
        return Size(int(game[2]), int(game[1]), first.number)  # Simon Tatham puts the width first
    stated = SIZE.fullmatch(first.text)
    sides = stated or re.fullmatch(r" *(\d{1,5})(?:[ \t,;]+(\d{1,5}))?[ \t,;]*", first.text)
    if not sides or not others:
        return None
    size = Size(int(sides[1]), int(sides[2] or sides[1]), first.number)
    if not stated:  # then it may be the top row
        below = [line.words for line in others]
        if not pieces and is_complete([*first.words, *(word for row in below for word in row)]):
            return None
        cells = sum(len(row[0] if len(row) == 1 else row) for row in below)
        fits = len(below) in (1, size.height) and size.height * size.width - cells in (0, 1)
        if len(below[0]) == 2 and _is_numbers(others[0]):  # it is as wide as a row: is it a slip?
            fits = fits and is_complete([word for row in below for word in row])
        # It is too short for a row if it has fewer characters, and fewer cells as well.
        is_short = len(first.text.strip(",;\t")) < len(others[0].text.strip())
        if len(below[0]) > 1:
            is_short &= len(re.split(r" *[,;\t] *| +", first.text.strip(" "))) < len(below[0])
        if not is_short and (pieces or not fits):
            return None
    check_size(size.height * size.width)
    text.lines = others
    return size


def without_header_and_index(text: Text, rows: list[Row], pieces: bool) -> list[Row]:
    """Drop the names of the columns and the numbers of the rows, as pandas writes them."""
    header, *body = rows
    if not body or len(body[0].cells) < 2 or is_complete(_cells_of(rows)):
        return rows
    names = header.cells[1:] if header.cells[0] == "" else header.cells
    are_names = _count_up(names) or (len(names) > 1 and "".join(names).lower() in ascii_lowercase)
    if are_names and len(names) == len(body[0].cells) - 1 > 1 and (bare := _unindexed(body)):
        text.pass_over(header.line)
        return bare
    if pieces or len(body) < 2:
        return rows
    # With one of the two alone, the rest must be a whole board, or this one may hold a slip.
    if len(body[0].cells) > 2 and is_complete(_cells_of(bare := _unindexed(rows))):
        text.set_aside.append((header.line, "the first column, which numbers the rows"))
        return bare
    is_numbered = header.cells[0] == "0" and _count_up(header.cells)
    is_lettered = not any(map(is_numeric, header.cells))
    is_above_letters = is_numbered and not any(map(str.isdecimal, _cells_of(body)))
    if is_above_letters or ((is_numbered or is_lettered) and is_complete(_cells_of(body))):
        text.pass_over(header.line)
        return body
    return rows


def _unindexed(rows: list[Row]) -> list[Row]:
    """The rows without a first column that counts them. With no such column, no rows."""
    is_indexed = _count_up([row.cells[0] for row in rows])
    return [row._replace(cells=row.cells[1:]) for row in rows if is_indexed]


def _cells_of(rows: list[Row]) -> list[str]:
    return [cell for row in rows for cell in row.cells]


def _count_up(cells: Sequence[str]) -> bool:
    return any(all(cell == str(n) for n, cell in enumerate(cells, first)) for first in (0, 1))


def check_letters_fit(text: Text, rows: list[Row], pieces: bool) -> None:
    """Beside letters every line is a row. One that is written unlike the others is refused."""
    for row in rows:
        if re.fullmatch(r"\s*(-{2,}|={2,}|\*{3,})\s*", row.text):
            raise text.fault(row.line, "is a row, or else a rule. Write an empty cell as _.")
        if re.search(r"\w:|[\[\](){}]", row.text):  # a tile's label has these only in quotes
            raise text.fault(row.line, f"is not a row of tiles. {HOW_TO_REMARK}")
    for edge, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])) if len(rows) > 1 else ():
        if len(edge.cells) > 1:
            is_prose = "\0" not in edge.text and re.search(r"[^\W\d_]{3}", edge.text)  # unquoted
            is_words = is_prose and not any(is_cell(cell) for cell in edge.cells if cell)
            is_odd = is_words and any(all(map(is_cell, row.cells)) for row in others)
        else:
            is_apart = edge is rows[0] and rows[1].line - edge.line > 1 == _step(others)
            in_capitals = 2 * sum(row.text.isupper() for row in others) >= len(others)
            is_word = re.fullmatch(r"\W*[A-Z]?[a-z]{3,}\W*", edge.text)
            is_odd = not pieces and is_word and (in_capitals or is_apart)
        if is_odd:
            raise text.fault(
                edge.line,
                f"is unlike the other rows. {HOW_TO_REMARK} If it is a row, write all the rows "
                "on one line, with / between them.",
            )


def _step(rows: list[Row]) -> int:
    return rows[1].line - rows[0].line if len(rows) > 1 else 0


def check_one_board(rows: list[Row]) -> None:
    """The same tiles again, after an empty line, are a second board."""
    for height in range(1, len(rows) // 2 + 1):
        if rows[height].line - rows[height - 1].line > 1:
            first, second = _cells_of(rows[:height]), _cells_of(rows[height : 2 * height])
            if sorted(first) == sorted(second) and (height > 1 or is_complete(first)):
                line = rows[height].line
                raise PuzzleError(f"Line {line} begins a second board. Give one at a time.")
            return
