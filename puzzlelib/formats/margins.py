"""What stands around a board: titles and notes, a label, a size, a table's header and index."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from .lines import HOW_TO_REMARK, Line
from .table import SIZE, Row
from .tiles import is_cell, is_complete, is_numeric

_LABEL = r"^\s*[^\W\d][^,;|/]*[:=]"
_GAME_ID = re.compile(r"\s*(\d{1,3})x(\d{1,3}):(\d+(?:,\d+)*)\s*")


def without_titles(lines: list[Line], pieces: bool) -> list[Line]:
    """Drop the lines of words around numbers. Beside letters, only those that end in a colon."""
    if lines and (size := SIZE.fullmatch(lines[0].text)) and len(lines) == int(size[1]) + 1:
        return lines  # the rows have been counted
    label = _LABEL if len(lines) == 1 else _LABEL + r"(?=\s*[\[({])"
    lines = [line.saying(re.sub(label, "", line.text)) for line in lines]
    numbers = [] if pieces else [line for line in lines if _is_numbers(line)]
    if len(numbers) == 1 and re.fullmatch(r"\W*[\d.]{1,3}\W*", numbers[0].text):
        numbers = []  # too little for a board: a size, above letters
    sure = set(numbers)
    taken = {word for line in numbers for word in line.words}
    titles = {
        line
        for line in lines
        if (line.text.rstrip(" \t,;").endswith(":") and re.search(r"[^\W\d]", line.text))
        or (numbers and line not in sure and not _could_be_row(line, numbers[-1], taken))
    }
    kept = [line for line in lines if line not in titles]
    for line in sorted(titles):
        if kept and kept[0].number < line.number < kept[-1].number and re.search(r"\w", line.text):
            raise line.fault(f"it stands between the rows of a board. {HOW_TO_REMARK}")
    return kept


def _is_numbers(line: Line) -> bool:
    words = line.words
    is_spelled = len(words) == 1 and re.fullmatch(r"\d*+[_.xX*-]?\d*", words[0])
    has_a_number = re.search("[1-9]", line.text) and not SIZE.fullmatch(line.text)
    return bool(has_a_number and (is_spelled or all(map(is_numeric, words))))


def _could_be_row(line: Line, last: Line, taken: set[str]) -> bool:
    """Whether a line beside numbers is a row, perhaps with a slip in it."""
    words, width = line.words, len(last.words)
    if SIZE.fullmatch(line.text) or 2 * sum(map(is_numeric, words)) > len(words):
        return True
    if "=" in words or all(map(is_cell, words)):
        return "=" not in words
    if width == 1:  # a character to a tile: "9abc", or "786 (last)"
        return any(len(word) == len(last.words[0]) for word in words)
    is_as_wide = len(words) == width and ":" not in line.text
    if line.number > last.number and (is_as_wide or re.match(r"\d+\D?$", words[0])):
        return True
    # A row that was lost would go unnoticed only if it held the tiles that come after the others.
    coming = {str(len(taken) + step) for step in range(width + 2)} | {"0", "_"}
    return len(coming.intersection(words) - taken) > 1


def take_size(lines: list[Line], pieces: bool) -> tuple[tuple[int, int] | None, list[Line]]:
    """The height and width, if a line `3`, `2x3` or `2 3` or a game ID gives them, and the rest."""
    first, *others = lines
    if game := not others and _GAME_ID.fullmatch(first.text):
        return (int(game[2]), int(game[1])), [first.saying(game[3])]  # its width comes first
    stated = SIZE.fullmatch(first.text)
    sides = stated or re.fullmatch(r" *(\d{1,5})(?:[ \t,;]+(\d{1,5}))?[ \t,;]*", first.text)
    if not sides or not others:
        return None, lines
    height, width = int(sides[1]), int(sides[2] or sides[1])
    below = [word for line in others for word in line.words]
    if sides[2]:  # unless it has an x, it may be the top row
        fits = min(height, width) > 1 and height * width in (len(below), len("".join(below)))
        is_size = fits and (len(others[0].words) != 2 or (is_complete(below) and not pieces))
    else:
        is_size = len(first.text.strip(",;\t")) < len(others[0].text.strip())
    is_a_board = is_complete(first.words + below) and len(first.words) == len(others[0].words)
    return ((height, width), others) if stated or (is_size and not is_a_board) else (None, lines)


def without_header_and_index(rows: list[Row], pieces: bool) -> list[Row]:
    """Drop the names of the columns and the numbers of the rows, as pandas writes them."""
    header, *body = rows
    if len(body[0].cells) < 2 or is_complete(_cells_of(rows)):
        return rows
    names = header.cells[1:] if header.cells[0] == "" else header.cells
    are_names = _count_up(names) or "".join(names).lower() in ascii_lowercase
    if are_names and len(names) == len(body[0].cells) - 1 > 1 and _unindexed(body):
        return _unindexed(body)
    if pieces or len(body) < 2:
        return rows
    # With one of the two alone, the rest must be a whole board, or this one may hold a slip.
    if len(body[0].cells) > 2 and is_complete(_cells_of(_unindexed(rows))):
        return _unindexed(rows)
    is_numbered = header.cells[0] == "0" and _count_up(header.cells)
    if is_complete(_cells_of(body)):
        return body if is_numbered or not any(map(is_numeric, header.cells)) else rows
    return body if is_numbered and not any(map(str.isdecimal, _cells_of(body))) else rows


def _unindexed(rows: list[Row]) -> list[Row]:
    """The rows without a first column that counts them. With no such column, no rows."""
    is_indexed = _count_up([row.cells[0] for row in rows])
    return [Row(cells[1:], line) for cells, line in rows if is_indexed]


def _cells_of(rows: list[Row]) -> list[str]:
    return [cell for row in rows for cell in row.cells]


def _count_up(cells: Sequence[str]) -> bool:
    return any(all(cell == str(n) for n, cell in enumerate(cells, first)) for first in (0, 1))


def check_rows_are_alike(rows: list[Row], pieces: bool) -> None:
    """Beside letters every line is a row. One that is written unlike the others is refused."""
    for _, line in rows:
        # A tile's label has a colon or a bracket only in quotes.
        if re.search(r"\w:|[\[\](){}]|^\s*(-{2,}|={2,}|\*{3,})\s*$", line.text):
            raise line.fault(f"it is not a row of tiles. {HOW_TO_REMARK}")
    steps = [below.line.number - above.line.number for above, below in pairwise(rows)]
    for row, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
        is_apart = row is rows[0] and min(steps, default=0) == 1 < steps[0]
        if _is_like_a_title(row, others, is_apart) and (len(row.cells) > 1 or not pieces):
            raise row.line.fault(
                f"it is unlike the other rows. {HOW_TO_REMARK} If it is a row, write all the rows "
                "on one line, with / between them."
            )


def _is_like_a_title(row: Row, others: list[Row], is_apart: bool) -> bool:
    words, text = list(filter(None, row.cells)), row.line.text
    if '"' in row.line.written or any(map(is_cell, words)) or not any(map(str.isalpha, words)):
        return False
    texts = [other.line.text for other in others] or [text]
    if len(row.cells) > 1:  # words beside letters; but we save short ones so, in columns
        is_as_saved = not re.search(r"[^\W\d]{3}", text) and (
            "," in text or len(text) == len(texts[0])
        )
        return not is_as_saved and any(all(map(is_cell, other.cells)) for other in others)
    are_capitals = 2 * sum(map(str.isupper, texts)) >= len(texts)
    is_a_name = text.istitle() and all(map(str.islower, texts))
    return is_apart or is_a_name or (are_capitals and text[1:].islower())


def check_one_board(rows: list[Row]) -> None:
    """The same tiles again, after an empty line, are a second board."""
    for height in range(1, len(rows) // 2 + 1):
        if rows[height].line.number - rows[height - 1].line.number > 1:
            first, second = _cells_of(rows[:height]), _cells_of(rows[height : 2 * height])
            if height > 1 and sorted(first) == sorted(second):
                raise rows[height].line.fault("it begins a second board. Give one at a time.")
            return
