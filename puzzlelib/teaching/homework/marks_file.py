"""The CSV file of marks, which a lecturer edits by hand between one marking and the next.

A hidden file beside it holds the rows as they were marked, so whatever differs is an edit.
"""

import csv
import io
import re
import sys
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from puzzlelib.formats import files
from puzzlelib.model.errors import PuzzleError, counted, quoted

Row: TypeAlias = dict[str, Any]

_WHO = ("Name", "ID", "Sheet")  # a spreadsheet drops an ID's zeros, and that is no edit


class MarksFile:
    def __init__(self, path: Path, codes: set[str]) -> None:
        """Refuses a file that holds anything but marks for these sheets."""
        if path.suffix.lower() != ".csv":
            raise PuzzleError(f"{path}: The marks are a CSV file, so its name must end in .csv.")
        self._path = path
        self._record = path.with_name(f".{path.name}.as-marked")
        self._upload = path.with_name(f"{path.stem}.upload.csv")
        with files.naming(path):
            self._text = files.read_file(path) if path.is_file() else ""
            self._old = _rows_in(self._text)
            if self._text.strip() and not codes & self._old.keys():
                raise PuzzleError(
                    "It exists, and does not hold this homework's marks. Name a new file, so that "
                    "nothing is lost."
                )
        with files.naming(self._record):
            self._recorded = files.read_file(self._record) if self._record.is_file() else ""

    def is_ours(self, path: Path) -> bool:
        """The marks may be kept among the papers."""
        copies = rf"{re.escape(self._path.stem)}\.(old-\d+|upload)\.csv"
        is_named = path.name in (self._path.name, self._record.name) or re.fullmatch(
            copies, path.name
        )
        return bool(is_named) and path.parent.resolve() == self._path.parent.resolve()

    def write(self, marked: list[Row]) -> list[Row]:
        """Write these rows, with the edits that still apply to them. Returns what was written."""
        record = _as_csv(marked)
        before, now = _rows_in(self._recorded), _rows_in(record)
        copy = self._free_name()
        rows = [self._edited(row, before, now, copy) for row in marked]
        added = [old for code, old in self._old.items() if code not in now]
        rows += [{name: _value(old.get(name, "")) for name in rows[0]} for old in added]
        text = _as_csv(rows)
        # Where late papers only fill empty rows, there is nothing to keep.
        only_adds = self._text == self._recorded and all(
            code in now and (row == now[code] or not row["Files"]) for code, row in before.items()
        )
        needs_copy = self._text.strip() and self._text != text and not only_adds
        with files.naming(self._path):
            if needs_copy:
                self._copy_to(copy)
            files.write_file(self._path, text, "utf-8-sig")
            files.write_file(self._record, record, "utf-8-sig")
        if needs_copy:
            print(f"The earlier {self._path.name} is kept as {copy}.", file=sys.stderr)
        if edited := sum(_filled(row) != _filled(fresh) for row, fresh in zip(rows, marked)):
            print(f"Edits and earlier marks bear on {counted(edited, 'row')}.", file=sys.stderr)
        return rows

    def write_upload(self, rows: list[Row], columns: dict[str, Row]) -> None:
        """The settled totals alone, beside each student's `columns` from the class list."""
        headings = list(dict.fromkeys(name for cells in columns.values() for name in cells))
        if not headings:
            return
        # Moodle's worksheet is known by its headings. Anywhere else, the column is chosen by hand.
        is_worksheet = "Identifier" in headings
        ours = ["Grade", "Last modified (grade)"] if is_worksheet else ["Puzzle homework"]
        table = [headings + ours]
        marked = [row for row in rows if row["Sheet"] in columns or row["Total"] != ""]
        for row in marked:
            if row["Sheet"] in columns and row["Total"] != "" and not str(row["Look at"]).strip():
                # Moodle gives the mark in a row with an empty ID to the student above.
                who = [columns[row["Sheet"]].get(name) or "none" for name in headings]
                table.append([*who, row["Total"], *[""] * is_worksheet])
        with files.naming(self._upload):  # with no byte order mark, which may stop Canvas
            files.write_file(self._upload, _table_as_csv(table))
        settled = len(table) - 1
        print(f"{self._upload} has {counted(settled, 'mark')} to upload.", file=sys.stderr)
        if settled < len(marked):
            print(
                f"It leaves out {counted(len(marked) - settled, 'row')}. Settle each in "
                f"{self._path.name}, empty its Look at, and mark again.",
                file=sys.stderr,
            )

    def _edited(self, row: Row, before: dict[str, Row], now: dict[str, Row], copy: Path) -> Row:
        added = [name for old in list(self._old.values())[:1] for name in old if name not in row]
        old = self._old.get(row["Sheet"], {})
        row = row | {name: _value(old.get(name, "")) for name in added}
        if not old:
            return row
        was, fresh = before.get(row["Sheet"], {}), now[row["Sheet"]]
        marked = [name for name in fresh if name not in _WHO]
        edits = {name: old[name] for name in marked if name in old and old[name] != was.get(name)}
        if all(was.get(name) == fresh[name] for name in marked if name != "Look at"):
            if was["Look at"] != fresh["Look at"]:  # there is something new to look at
                edits.pop("Look at", None)
                if edits and fresh["Files"]:
                    note = "This was marked by hand, and the paper or its flag has since changed."
                    edits["Look at"] = f"{note} {fresh['Look at']}".strip()
            row |= {name: _value(cell) for name, cell in edits.items()}
            if "Total" not in edits and not _adds_up(row, marked):
                row["Look at"] = row["Look at"] or "The points were changed, but not the total."
            return row
        total = old.get("Total", "")
        had_a_mark = old.get("Files") or total != "0"
        is_lost = edits.keys() - {"Look at"} or not fresh["Files"]
        if had_a_mark and is_lost and (was or total != fresh["Total"]):
            note = f"The earlier row, with a total of {total}, is in {copy.name}."
            return row | {"Look at": f"{row['Look at']} {note}".strip()}
        return row

    def _free_name(self) -> Path:
        names = (self._path.with_name(f"{self._path.stem}.old-{n}.csv") for n in count(1))
        return next(name for name in names if not name.exists())

    def _copy_to(self, copy: Path) -> None:
        try:
            with copy.open("xb") as file:
                file.write(self._path.read_bytes())
        except OSError as error:
            raise PuzzleError(f"A copy of it cannot be kept: {error.strerror}.") from None


def _adds_up(row: Row, columns: list[str]) -> bool:
    points = [row[name] for name in columns if name.startswith("Points ")]
    return all(isinstance(cell, int) for cell in points) and sum(points) == row["Total"]


def _filled(row: Row) -> Row:
    return {name: cell for name, cell in row.items() if cell != ""}


def _value(cell: str) -> int | str:
    return int(cell) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", cell) else cell


def _rows_in(text: str) -> dict[str, Row]:
    """The rows that have a sheet or a total, however a spreadsheet has saved them."""
    for separator in ",;\t":
        table = csv.DictReader(io.StringIO(text, newline=""), delimiter=separator, restval="")
        try:
            if {"Sheet", "Total", "Look at"} <= set(table.fieldnames or ()):
                return _by_sheet(row for row in table if row["Sheet"] or row["Total"])
        except csv.Error:
            continue
    return {}


def _by_sheet(rows: Iterable[Row]) -> dict[str, Row]:
    found: dict[str, Row] = {}
    for place, row in enumerate(rows):
        code = row["Sheet"].strip() or f"row {place}"
        if code in found:
            raise PuzzleError(f"Two rows have the sheet {quoted(code)}. Delete one.")
        found[code] = {name: cell for name, cell in row.items() if name}
    return found


def _as_csv(rows: list[Row]) -> str:
    return _table_as_csv([rows[0], *(row.values() for row in rows)])


def _table_as_csv(table: Iterable[Iterable[Any]]) -> str:
    def harmless(cells: Iterable[Any]) -> list[Any]:
        """An apostrophe keeps a spreadsheet from taking a name for a formula."""
        risky = ("=", "+", "-", "@", "\t", "\r")
        return [
            f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(risky) else cell
            for cell in cells
        ]

    text = io.StringIO()
    # All text is quoted, since a spreadsheet may also split cells at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(harmless, table))
    return text.getvalue().encode(errors="replace").decode()  # a file's name may not be Unicode
