"""The CSV file of marks, which a lecturer edits by hand between one marking and the next.

A hidden file beside it holds the rows as they were marked, so whatever differs is an edit.
"""

import csv
import io
import re
import sys
from collections.abc import Iterable
from itertools import count, zip_longest
from pathlib import Path

from puzzlelib.formats import files
from puzzlelib.model.errors import PuzzleError, quoted

from .edits import Row, merged, to_number

_TEXT = ("Name", "ID", "Sheet", "Look at", "Files")  # even where they hold a number
_FORMULA = r"(?= *[-=+@\t\r])(?!-?[\d.,]+$)"  # text that a spreadsheet would run


class MarksFile:
    def __init__(self, path: Path, codes: set[str], encoding: str | None) -> None:
        """Refuses a file that holds anything but marks for these sheets."""
        if path.suffix.lower() != ".csv":
            raise PuzzleError(f"{path}: The marks are a CSV file, so its name must end in .csv.")
        self._path = path
        self._record = path.with_name(f".{path.name}.as-marked")
        self.upload = path.with_name(f"{path.stem}.upload.csv")
        with files.naming(path):
            text = _text_of(path, encoding)
            self._old = _by_owner(_read(text))
            if text.strip() and not codes & self._old.keys():
                raise PuzzleError(
                    "It exists, and does not hold this homework's marks. Name a new file, so that "
                    "nothing is lost."
                )
        with files.naming(self._record):
            self._as_marked = _by_owner(_read(_text_of(self._record, None)))

    def is_ours(self, path: Path) -> bool:
        """The marks may be kept among the papers."""
        name = rf"\.?{re.escape(self._path.stem)}(\.old-\d+|\.upload)?\.(?i:csv)(\.as-marked)?"
        is_named = re.fullmatch(name, path.name)
        return bool(is_named) and path.parent.resolve() == self._path.parent.resolve()

    def write(self, marked: list[Row]) -> list[Row]:
        """Write these rows, with the lecturer's edits. Returns what was written."""
        rows = _by_owner(marked)
        is_copy_needed = False
        for owner, old in self._old.items():
            was = self._as_marked.get(owner, {})
            is_edited = any(cell != was.get(heading, "") for heading, cell in old.items())
            if owner in rows:
                rows[owner] = merged(old, was, rows[owner])
            elif is_edited:  # it was added by hand, or its file has since found an owner
                rows[owner] = old
            is_changed = not old.items() <= rows.get(owner, old).items()
            is_copy_needed |= is_changed and (is_edited or old["Total"] != "")
        headings = list(dict.fromkeys(heading for row in rows.values() for heading in row))
        table = [{heading: row.get(heading, "") for heading in headings} for row in rows.values()]
        with files.naming(self._path):
            for row in table:
                _check_total(row)
            if is_copy_needed:
                self._keep_copy()
            files.write_file(self._path, as_csv(headings, table), "utf-8-sig")
            files.write_file(self._record, as_csv(marked[0], marked), "utf-8-sig")
        return table

    def _keep_copy(self) -> None:
        names = (self._path.with_name(f"{self._path.stem}.old-{n}.csv") for n in count(1))
        copy = next(name for name in names if not name.exists())
        with files.reading(self._path) as file:
            files.write_file(copy, file.read())
        print(f"The earlier {self._path.name} is kept as {copy}.", file=sys.stderr)


def _check_total(row: Row) -> None:
    total, most = to_number(row["Total"]), to_number(row["Out of"])
    if row["Sheet"] and most and row["Total"] != "" and (total is None or not 0 <= total <= most):
        raise PuzzleError(
            f"The total for {row['Name']} ({row['Sheet']}) is {quoted(row['Total'])}, and the "
            f"sheet is out of {row['Out of']}. Type a number from 0 to that, or empty the cell."
        )


def _text_of(path: Path, encoding: str | None) -> str:
    text = files.read_file(path, encoding) if path.is_file() else ""
    # A paper's name or line may have brought the replacement character into a file that is sound.
    if files.UNDECODED in text and files.UNDECODED.encode() not in path.read_bytes():
        for number, line in enumerate(text.split("\n"), 1):
            files.check_decoded(line, f"Line {number}")
    return text


def _read(text: str) -> list[Row]:
    """The rows, however a spreadsheet has saved them. There are none if it is another table."""
    for separator in ",;\t":
        try:
            headings, *lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        except (csv.Error, ValueError):
            continue
        if {"Sheet", "Total", "Look at"} <= set(headings):
            return [_read_row(headings, cells) for cells in lines if any(cells)]
    return []


def _read_row(headings: list[str], cells: list[str]) -> Row:
    row: Row = {}
    for place, (heading, cell) in enumerate(zip_longest(headings, cells, fillvalue=""), 1):
        if not heading or heading in row:  # a note beside the table is kept too
            heading = f"Column {place}" if cell else ""
        cell = re.sub(f"^'{_FORMULA}", "", cell.strip())
        is_whole_number = re.fullmatch("0|[1-9][0-9]{0,8}", cell) and heading not in _TEXT
        if heading:
            row[heading] = int(cell) if is_whole_number else cell
    return row


def _by_owner(rows: list[Row]) -> dict[str, Row]:
    """A row is known by its sheet, or else by its file, or else only by its place."""
    found: dict[str, Row] = {}
    for place, row in enumerate(rows):
        owner = row["Sheet"] = row["Sheet"].upper()
        if owner in found:
            raise PuzzleError(
                f"Two rows have the sheet {quoted(owner)}. Keep one, and type the total there."
            )
        if not owner:
            owner = f"file {row.get('Files')}"
        found[owner if owner not in found else f"row {place}"] = row
    return found


def as_csv(headings: Iterable[str], rows: list[Row]) -> str:
    text = io.StringIO()
    # All text is quoted, since a spreadsheet may also split cells at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for cells in (headings, *(row.values() for row in rows)):
        # An apostrophe keeps a spreadsheet from taking a name for a formula.
        writer.writerow(re.sub(f"^{_FORMULA}", "'", c) if isinstance(c, str) else c for c in cells)
    return text.getvalue()
