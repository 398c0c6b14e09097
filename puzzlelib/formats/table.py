"""Cutting text into rows of cells, whatever separates them."""

import re
from itertools import zip_longest
from typing import NamedTuple

from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.shapes import check_size

from .files import numbered_lines
from .tiles import is_cell, is_numeric

_QUOTED = re.compile(r"""(?<![\w'"])=?(?:"((?:[^"]|"")*)"|'([^']*)'|“([^”“]*)”)(?![\w'"])""")
_HIDDEN = re.compile("\0(\\d+)\0")
_WHOLLY_QUOTED = re.compile(r"""\s*(?:\w+\()?(["'])([^"' ,;/]+[ ,;/][^"']+)\1\)?[\s,;]*""")
_RULE = re.compile(r"(?=.*[+|─-╿])(?=.*(--|==|[─━═]|\| ?:?-:? ?\|))[-=+|:\s─-╿]+")
_DASHED = re.compile(r"\s*(\d{1,3}|_)(-(\d{1,3}|_))+\s*")
_MARKUP = [  # what other programs print around the cells, and what we put in its place
    (re.compile("[│┃║¦]"), "|"),
    (re.compile(r"\bnp\.\w{1,12}\(([\d.]{1,30})\)"), r"\1"),
    (re.compile(r"(?<![\w.])[\w.]+(?=\([\[(])|, ?dtype=[^\s)]+"), ""),
    (re.compile(r"\\(square|Box|cdot|_|phantom\{\w*\})"), "_"),
    (re.compile(r"(\\left\S ?)?\\begin\{(array|tabular)\}\{[^{}]*\}"), r"\\begin{array}"),
    (re.compile(r"(\b\w+ ?= ?)?\\(begin|end)\{[\w*]+\}|\\right\S|\\hline|\\[\[\]]|\$"), ""),
    (re.compile("&"), ","),
]
SIZE = re.compile(r"[\s,;|]*(\d{1,5})\s*[x×X]\s*(\d{1,5})[\s,;|]*")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        """Enough to tell a title from a row. Empty cells leave no word."""
        return re.findall(r"[^\s,;|/\[\](){}]+", re.sub(r"(?<=\d),0+(?=;|\t|$)", "", self.text))


class Row(NamedTuple):
    cells: list[str]
    line: int
    text: str


class Text:
    """A text's lines, without comments and markup.

    A quoted label is hidden behind a marker until the rows are cut, so no rule cuts through it.
    """

    def __init__(self, text: str) -> None:
        self.written = dict(numbered_lines(text))
        check_size(len(self.written) // 3)  # a row may have a rule and a comment
        self.set_aside: list[tuple[int, str]] = []
        self._labels: list[str] = []
        has_size = SIZE.fullmatch(next(iter(self.written.values()), ""))
        lines = []
        for number, line in self.written.items():
            if not has_size and (whole := _WHOLLY_QUOTED.fullmatch(line)):
                line = whole[2]  # a row in one cell of a spreadsheet, or Board('...')
            line = _QUOTED.sub(self._hide, line)
            for pattern, plain in _MARKUP if "\\begin{" in text else _MARKUP[:3]:
                line = pattern.sub(plain, line)
            if _DASHED.fullmatch(line):
                line = line.replace("-", " ")
            if not _RULE.fullmatch(line):
                lines += [Line(number, part) for part in line.split("\\\\")]
        _check_no_wall(lines)
        lines = [Line(number, line.partition("#")[0]) for number, line in lines]
        self.lines = [line for line in lines if line.text.strip(" \t,;|")]

    def pass_over(self, line: int) -> None:
        self.set_aside.append((line, self.written[line].strip()))

    def fault(self, line: int, reason: str) -> PuzzleError:
        return PuzzleError(f"Line {line}, {quoted(self.written[line].strip())}, {reason}")

    def _hide(self, match: re.Match[str]) -> str:
        label = next(filter(None, match.groups()), "").replace('""', '"')
        if label.isalnum() or is_numeric(label):
            return label.replace(",", ".")
        self._labels.append(label)
        return f"\0{len(self._labels) - 1}\0"

    def _reveal(self, word: str) -> str:
        word = _HIDDEN.sub(lambda match: self._labels[int(match[1])], word)
        # A leading apostrophe is how spreadsheets mark text.
        return word[1:] if word.startswith("'") and len(word) > 1 else word

    def rows(self) -> tuple[list[Row], bool]:
        """The rows, and whether nested brackets marked them out."""
        lines, nested = self.lines, False
        if lines and re.match(r"\s*[\[({]", lines[0].text):
            lines, nested = _unbracketed(lines)
        if not nested and (len(lines) == 1 or any("/" in text for _, text in lines)):
            lines = [Line(number, part) for number, text in lines for part in _rows_on(text)]
        if all(re.fullmatch(r"\s*\|.*\|\s*", text) for _, text in lines):
            lines = [Line(number, text.strip()[1:-1]) for number, text in lines]
        # One separator for the whole table: a comma in a semicolon file is a decimal comma.
        inner = "".join(text.strip(" \t;|") for _, text in lines)
        separator = next((mark for mark in "|\t;," if mark in inner), None)
        rows = [Row(list(map(self._reveal, _split(text, separator))), n, text) for n, text in lines]
        check_size(sum(len(row.cells) for row in rows) // 4)
        return [row for row in rows if any(row.cells)], nested


def _check_no_wall(lines: list[Line]) -> None:
    """Refuse a comment that, with its # as a cell, has the form of a row."""

    def form(text: str) -> tuple[bool, int] | None:
        cells = re.split(r" *[,;|\t] *| +", text.strip())
        if len(cells) > 1 and all(is_cell(cell) or cell[0] == "#" for cell in cells):
            return True, len(cells)
        return None if re.search(r"# .*[^\W\d]{2}", text) else (False, len(text.strip()))

    parts = [Line(n, part) for n, text in lines for part in {text, *text.split("/")}]
    whole = {form(text) for _, text in parts if "#" not in text}
    doubtful = [(number, form(text)) for number, text in parts if "#" in text]
    if not whole and len(doubtful) > 1:  # a wall down the side
        whole = {doubtful[-1][1]}
    for number, found in doubtful:
        if found and found[1] > 1 and found in whole:
            raise PuzzleError(
                f"The # on line {number} is a cell of the board, or else it begins a comment. "
                "Write a wall as ~, or put words in the comment."
            )


def _rows_on(line: str) -> list[str]:
    """The rows of a board that is written on one line."""
    if "/" in line:
        return [part for part in re.split(" / |/", line) if part]
    for separator in ";|":
        parts = [part for part in line.split(separator) if part.strip()]
        if len(parts) > 1 and any(re.search(r"[^\s,][\s,]+[^\s,]", part) for part in parts):
            return parts
    return [line]


def _split(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return line.strip(" \t;|").split()
    cells: list[str] = []
    for piece in line.split(separator):
        is_decimal = separator != "," and re.fullmatch(r"\s*\d+,0+\s*", piece)
        cells += [piece.strip()] if is_decimal else re.findall(r"[^\s,;|]+", piece) or [""]
    return cells


def _unbracketed(lines: list[Line]) -> tuple[list[Line], bool]:
    """A literal as plain lines, each from an innermost pair of brackets, and whether it nests."""
    groups: list[list[Line]] = []
    opened: list[Line] = []
    inside: list[Line] = []  # the text since the last bracket
    outermost, nested, is_innermost = 0, False, False
    for number, text in lines:
        for piece in re.split(r"([\[\](){}])", text):
            if piece in ("[", "(", "{"):
                nested |= bool(opened) and opened[-1].text + piece != "(["
                outermost += not opened
                if nested and outermost > 1:
                    raise PuzzleError(f"Line {number} begins a second board. Give one at a time.")
                if len(opened) == 3:
                    raise PuzzleError(f"Line {number} nests brackets past the limit, which is 3.")
                if inside:
                    break
                opened.append(Line(number, piece))
                is_innermost = True
            elif piece in ("]", ")", "}"):
                if not opened or opened.pop().text + piece not in "[] () {}":
                    raise PuzzleError(f"The {piece!r} on line {number} closes no bracket.")
                if is_innermost:
                    groups.append(inside or [Line(number, "_")])
                    inside, is_innermost = [], False
            elif piece.strip(" \t,;"):
                inside.append(Line(number, piece.strip().removesuffix(",")))
        if inside and (not is_innermost or piece in ("[", "(", "{")):
            raise PuzzleError(f"Line {inside[0].number} has text outside the brackets of any row.")
    if opened:
        raise PuzzleError("The {1!r} on line {0} is never closed.".format(*opened[-1]))
    rows = [Line(group[0].number, " ".join(text for _, text in group)) for group in groups]
    if not nested and len(rows) > 1 and all(len(row.words) == 1 for row in rows):
        raise PuzzleError("Brackets go round a row, and not round each tile.")
    if not nested and len(rows) == 1 and len({len(line.words) for line in groups[0]}) == 1:
        return groups[0], False  # as in MATLAB; but unequal lines are a flat list that was wrapped
    return rows, nested


def without_empty_columns(rows: list[Row]) -> list[Row]:
    """Drop the columns that are empty in every row: borders and trailing separators."""
    used = [any(column) for column in zip_longest(*(row.cells for row in rows))]
    if len(rows) == 1:  # in a flat list, an empty cell is the blank, but at an end only of a square
        if used.count(False) == 1 and len(used) > 8 and len(used) ** 0.5 % 1 == 0:
            return rows
        return [rows[0]._replace(cells=rows[0].cells[used.index(True) :][: _span(used)])]
    return [row._replace(cells=[c for c, kept in zip(row.cells, used) if kept]) for row in rows]


def _span(used: list[bool]) -> int:
    return len(used) - used[::-1].index(True) - used.index(True)
