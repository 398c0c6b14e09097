"""Loading and saving boards, plans and tables. docs/formats.md describes the files."""

import re
from typing import Any

from puzzlelib.formats import files
from puzzlelib.formats.lines import WRAPPING
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.plan import Plan
from puzzlelib.slide.patterns import PatternDatabase, summed

from .as_json import from_json, to_json
from .as_tables import OPENING, read_tables, to_bytes
from .as_text import HEADER, from_text, to_text

_PICTURES = (".svg", ".png", ".pdf", ".tex")
_NOT_WRITTEN = (".xlsx", ".xls", ".ods", ".npy", ".ipynb", ".py")


def load(path: files.PathLike, encoding: str | None = None) -> Any:
    """The Board, the Plan or the PatternDatabase in a file, whichever it holds.

    Text is UTF-8, unless it has a byte-order mark or you name its `encoding`, such as "cp1250".
    """
    with files.naming(files.as_path(path)), files.reading(path) as file:
        if file.peek().startswith(OPENING):
            return read_tables(file)
        return parse(files.read_stream(file, encoding))


def save(thing: Any, path: files.PathLike) -> None:
    """Write a board or a plan: as JSON or CSV if the name ends so, else as text.

    A name that ends in .svg, .png, .pdf or .tex (TikZ) gets the picture that a notebook shows: of a
    board, a plan, a drawing, a verdict or a widget, or the chart on some axes.

    A PatternDatabase is written as bytes, under a name such as "mine.tables".

    The old file stays whole until the new one is complete.
    """
    if _has_picture(path) or isinstance(path, PatternDatabase):
        raise PuzzleError("save takes the board, plan or tables first, and then the file's name.")
    path = files.as_path(path)
    suffix = path.suffix.lower()
    thing = summed(thing)
    if isinstance(thing, PatternDatabase):
        with files.naming(path):
            if suffix in (".txt", ".csv", ".json", *_PICTURES, *_NOT_WRITTEN):
                raise PuzzleError(f"Tables cannot be saved as {suffix}. End the name in .tables.")
            files.write_file(path, to_bytes(thing))
        return
    if suffix == ".tables" and isinstance(thing, dict):
        raise PuzzleError("Only a pz.slide.PatternDatabase is saved as tables, not a dictionary.")
    if not _has_picture(thing):
        thing = Board(thing)
    with files.naming(path):
        if suffix in _PICTURES:
            from puzzlelib.teaching.printing.files import printed

            files.write_file(path, printed(thing, suffix[1:]))
            return
        if not isinstance(thing, Board | Plan):
            raise PuzzleError("A picture is saved as .svg, .png, .pdf or .tex.")
        if suffix in _NOT_WRITTEN:
            raise PuzzleError(
                f"save writes .txt, .csv and .json files, not {suffix}. "
                "For a picture, use .svg, .png, .pdf or .tex."
            )
        text = to_json(thing) if suffix == ".json" else to_text(thing, as_csv=suffix == ".csv")
        # Without the mark, Excel reads accents wrongly.
        marked = suffix == ".csv" and not text.isascii()
        files.write_file(path, text + "\n", "utf-8-sig" if marked else "utf-8")


def _has_picture(thing: Any) -> bool:
    """One of ours, a chart or a graph. Asked of its class, since a table may have such a column."""
    return any(hasattr(type(thing), name) for name in ("_still", "get_figure", "edges"))


def parse(text: str) -> Board | Plan:
    """What a text holds."""
    files.check_not_empty(text)
    stored = parse_stored(text)
    return Board(text) if stored is None else stored


def parse_stored(text: str) -> Board | Plan | None:
    """What a text holds if it is a JSON object or has our header, else None."""
    text = WRAPPING.sub("", files.tidy(text))
    text = re.sub(r"(?m)^//.*", "", text)  # the comment that some editors allow in JSON
    if re.match(r'\s*\{\s*"[^"\n]*"\s*:', text):
        return from_json(text)
    header = HEADER.match(text)
    return from_text(text, header) if header else None
