"""Cutting text into lines and rows of cells, whatever separates them."""

import re
from itertools import zip_longest
from typing import NamedTuple
from urllib.parse import quote

from puzzlelib.model.shapes import check_size

from .lines import Line, lines_of
from .tiles import is_cell

SIZE = re.compile(r"[\s,;|]*(\d{1,5})\s*[x×X]\s*(\d{1,5})[\s,;|]*")

_BETWEEN_CELLS = re.compile(r" *[,;|\t] *| +")
_QUOTED = re.compile(r"""(?<![\w'"])(?:"((?:[^"]|"")*)"|'([^']*)')(?![\w'"])""")
_WHOLLY_QUOTED = re.compile(r"""\s*(?:\w+\()?(["'])([^"' ,;/]+[ ,;/][^"']+)\1\)?[\s,;]*""")
_RULE = re.compile(r"(?=.*[+|─-╿])(?=.*(--|==|[─━═]|\| ?:?-:? ?\|))[-=+|:\s─-╿]+")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_MARKUP = {  # what numpy and LaTeX print around the cells, and what we put in its place
    r"\bnp\.\w+\(([\d.]+)\)": r"\1",
    r"(?<![\w.])[\w.]+\((?=\[)|(?<=\])(, ?dtype=\S{1,30})?\)$": "",
    r"^\$\$?(?=.*\\)|(?<=\})\$+|^\$\$$": "",
    r"(\\left. ?)?\\(begin|end)\{\w+\}(\{[lcr| ]+\})?|\\right.|\\hline|\\[\[\]]": "",
    r"\\(square|Box|_)": "_",
    r"[&│┃║]": "|",
}


class Row(NamedTuple):
    cells: list[str]
    line: Line


def plain_lines(source: str) -> list[Line]:
    """The lines, without comments and markup. Quoted labels are escaped as in a URL."""
    lines = []
    written = lines_of(source)
    for line in written:
        text = line.text
        if re.fullmatch(r"[\w\s,;/]+", text):  # most lines have no markup
            lines.append(line)
        elif not _RULE.fullmatch(text):
            if (whole := _WHOLLY_QUOTED.fullmatch(text)) and not SIZE.fullmatch(written[0].text):
                text = whole[2]  # a row in one cell of a spreadsheet, or Board('...')
            text = _QUOTED.sub(_escaped, text)
            for markup, plain in _MARKUP.items():
                text = re.sub(markup, plain, text)
            if re.fullmatch(r"\s*(\d{1,3}|_)(-(\d{1,3}|_))+\s*", text):
                text = text.replace("-", " ")
            lines += [line.saying(part) for part in text.split("\\\\")]
    if any("#" in line.text for line in lines):
        _check_no_wall(lines)
        lines = [line.saying(line.text.partition("#")[0]) for line in lines]
    return [line for line in lines if line.text.strip(" \t,;|")]


def _escaped(found: re.Match[str]) -> str:
    # A leading apostrophe is how spreadsheets mark text.
    label = (found[1] or found[2] or "").replace('""', '"').removeprefix("'")
    return label if label.isalnum() else quote(label, safe="+", errors="replace")


def cells_in(text: str) -> list[str]:
    return _BETWEEN_CELLS.split(text.strip(" "))


def _check_no_wall(lines: list[Line]) -> None:
    """Refuse a comment that, with its # as a cell, has the form of a row."""

    def form(text: str) -> tuple[bool, int] | None:
        cells = cells_in(text)
        if len(cells) > 1 and all(is_cell(cell) or cell[0] == "#" for cell in cells):
            return True, len(cells)
        return None if re.search(r"# .*[^\W\d]{2}", text) else (False, len(text.strip()))

    parts = [(line, part) for line in lines for part in {line.text, *line.text.split("/")}]
    forms = {form(text) for _, text in parts if "#" not in text}
    doubtful = [(line, form(text)) for line, text in parts if "#" in text]
    if not forms and len(doubtful) > 1:  # a wall down the side
        forms = {doubtful[-1][1]}
    for line, found in doubtful:
        if found and found[1] > 1 and found in forms:
            raise line.fault("the # is a cell, or else it begins a comment. Write a wall as ~.")


def rows_in(lines: list[Line]) -> tuple[list[Row], bool]:
    """The rows, and whether nested brackets marked them out."""
    nested = False
    if re.match(r"\s*[\[({]", lines[0].text):
        lines, nested = _unbracketed(lines)
    if not nested:
        mark = " / |/"
        if len(lines) == 1 and re.search(r"[^\s,;|][ ,]+[^\s,;|]", lines[0].text):
            mark += "|[;|]" * ("/" not in lines[0].text)  # as in 1 2; 3 4, but not in 1;2;3;4
        lines = [line.saying(part) for line in lines for part in re.split(mark, line.text)]
    rows = [Row(cells_in(line.text), line) for line in lines]
    check_size(len(rows) * max(len(row.cells) for row in rows) // 10)  # many may be empty
    return [row for row in rows if any(row.cells)], nested


def _unbracketed(lines: list[Line]) -> tuple[list[Line], bool]:
    """A literal as plain lines, each from an innermost pair of brackets, and whether it nests."""
    text, first = "\n".join(line.text for line in lines), lines[0]
    groups = _INNERMOST.findall(text)
    outline = re.sub(r"[\s,;]", "", _INNERMOST.sub("\0", text))
    nested = bool(re.fullmatch(r"[\[({]\0+[\])}]", outline))
    rows = [first.saying(" ".join(group.split()).removesuffix(",") or "_") for group in groups]
    if outline == "\0":
        parts = [first.saying(part) for part in groups[0].strip().split("\n")]
        # Equally long lines are rows, as in MATLAB. Others are a flat list that was wrapped.
        return parts if len({len(part.words) for part in parts}) == 1 else rows, False
    if not nested and (outline.strip("\0") or len(rows[0].words) < 2):
        raise first.fault("the brackets should hold the rows of one board, as in [[1, 2], [3, 0]].")
    return rows, nested


def without_empty_columns(rows: list[Row]) -> list[Row]:
    """Drop the columns that are empty in every row: borders and trailing separators."""
    used = [any(column) for column in zip_longest(*(row.cells for row in rows))]
    if len(rows) == 1:  # in a flat list, an empty cell is the blank, but at an end only of a square
        if used.count(False) == 1 and len(used) > 8 and len(used) ** 0.5 % 1 == 0:
            return rows
        return [Row(",".join(rows[0].cells).strip(",").split(","), rows[0].line)]
    return [Row([c for c, kept in zip(cells, used) if kept], line) for cells, line in rows]
