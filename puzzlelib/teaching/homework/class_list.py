"""Class lists, as spreadsheets and learning platforms save them.

Every row is a student, or is skipped for a reason that is reported, or stops the reading.
"""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzlelib.formats import files
from puzzlelib.model.errors import PuzzleError, listed, quoted

MAX_STUDENTS = 2000
_MAX_TITLE_ROWS = 20

# Headings, with only their letters kept. In each list the best comes first.
_FIRST = ["firstname", "givenname", "forename", "first", "imię", "imie", "imiona"]
_LAST = ["lastname", "surname", "familyname", "last", "nazwisko"]
_WHOLE = ["fullname", "studentname", "firstnamelastname", "firstnamesurname", "imięinazwisko"]
_WHOLE += ["nazwiskoiimię", "nazwiskoiimiona", "name", "names", "student", "students"]
_IDS = ["studentid", "studentnumber", "studentno", "idnumber", "sisuserid", "orgdefinedid"]
_IDS += ["numerid", "indeks", "nralbumu", "nrindeksu", "id", "username", "login", "sisloginid"]
_IDS += ["emailaddress", "email", "adresemail"]
_FOR_UPLOAD = ["section", "identifier", "maximumgrade"]  # Canvas's one, and Moodle's two
_KNOWN = _FIRST + _LAST + _WHOLE + _IDS + _FOR_UPLOAD
_CANVAS_TESTER = ("Student, Test", "Test Student")
_SEPARATORS = ",;\t|"


class Student(NamedTuple):
    name: str
    id: str  # a number, a login or an address: whatever the list has
    columns: dict[str, str]  # the cells by which a platform knows them, by their headings

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name

    @property
    def is_from_canvas(self) -> bool:
        return "SIS Login ID" in self.columns


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def __str__(self) -> str:
        return f"Line {self.line}, {quoted(' '.join(filter(None, self.cells)))}"


class _Table(NamedTuple):
    rows: list[_Row]
    heading: _Row  # with no cells if there is none
    names: list[int]  # the columns that are joined to make a name
    ids: list[int]  # a student's ID is the first of these that they have
    kept: list[int]  # for the upload


def words(text: str) -> list[str]:
    """What is left of a name or a heading without its capitals and its punctuation."""
    return re.findall(r"[^\W_]+", text.casefold())


def read_class_list(
    path: files.PathLike, encoding: str | None, name_columns: Sequence[str], id_column: str | None
) -> tuple[list[Student], list[str]]:
    """The students, and each skipped row with its reason."""
    with files.naming(files.as_path(path)):
        text = files.read_file(path, encoding)
        files.check_length(len(text), files.MAX_BOARD_BYTES)
        return _students(_table(files.tidy(text), name_columns, id_column))


def _table(text: str, name_columns: Sequence[str], id_column: str | None) -> _Table:
    """Split at whichever separator, and headed by whichever row, gives the most known headings."""
    splits = [_rows(text, separator) for separator in _SEPARATORS]
    tables = [
        _headed(rows, heading, name_columns, id_column)
        for rows in splits
        for heading in rows[:_MAX_TITLE_ROWS]
    ]
    if headed := [table for table in tables if table.names]:
        table = max(headed, key=lambda table: len(table.kept))
        files.check_decoded(" ".join(table.heading.cells), f"Line {table.heading.line}")
        headings = _headings(table.heading.cells)
        if any(headings.count(headings[place]) > 1 for place in table.names):
            raise PuzzleError(f"{table.heading}, heads two columns of names. Put them all in one.")
        return table
    rows = max(splits, key=lambda rows: sum(len(row.cells) for row in rows))
    for row in rows:
        files.check_decoded(" ".join(row.cells), f"Line {row.line}")
        if name_columns or id_column or any(row.cells[1:]) or re.search(r"[\d@:]", row.cells[0]):
            wanted = listed(map(quoted, filter(None, [*(name_columns or ["Name"]), id_column])))
            raise PuzzleError(
                f"No row has the heading {wanted}, and line {row.line} has "
                f"{listed(map(quoted, row.cells))}. Head the columns Name and ID, or give their "
                "headings with --name-column and --id-column (name_column= and id_column=)."
            )
    return _Table(rows, _Row(0, []), [0], [], [])


def _rows(text: str, separator: str) -> list[_Row]:
    """The rows that hold anything, each with the line on which it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    # Spreadsheets keep leading zeros by ="0123" or '0123, and some write 123 as 123.0.
    disguised = re.compile(r"""^="(.*)"$|^'(\d+)$|^(\d+)[.,]0+$""")
    rows, line = [], 1
    try:
        for cells in reader:
            if re.search(rf"\w|{files.UNDECODED}", "".join(cells)):
                rows.append(_Row(line, [disguised.sub(r"\1\2\3", cell.strip()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise PuzzleError(f"Line {reader.line_num} is not CSV: {error}.") from None
    return rows


def _headings(cells: Sequence[str]) -> list[str]:
    return ["".join(words(cell)) for cell in cells]


def _headed(
    rows: list[_Row], heading: _Row, name_columns: Sequence[str], id_column: str | None
) -> _Table:
    """The table under this row. It has no `names` if the row is not its heading."""
    headings = _headings(heading.cells)

    def find(wanted: list[str]) -> list[int]:
        return [headings.index(one) for one in wanted if one in headings]

    first, last = find([*_FIRST, "name"])[:1], find(_LAST)[:1]  # as in "Name" and "Surname"
    names = first + last if first and last else find(_WHOLE)[:1] or first + last
    names = find(_headings(name_columns)) if name_columns else names
    ids = find(_headings([id_column]) if id_column else _IDS)
    if len(names) < len(name_columns) or (id_column and not ids):
        names = []
    return _Table(rows, heading, names, ids, sorted({*find(_KNOWN), *names, *ids}))


def _student(cells: list[str], table: _Table) -> Student:
    def cell(place: int) -> str:
        return " ".join(cells[place].split()) if place < len(cells) else ""

    name = " ".join(filter(None, map(cell, table.names)))
    identifier = next(filter(None, map(cell, table.ids)), "")
    headings = table.heading.cells
    columns = {headings[place]: cell(place) for place in table.kept if len(headings) > 1}
    return Student(name, identifier.removeprefix("#"), columns)  # Brightspace writes #123


def _students(table: _Table) -> tuple[list[Student], list[str]]:
    everyone = [(row, _student(row.cells, table)) for row in table.rows if row != table.heading]
    id_shapes = {_shape(who.id) for row, who in everyone if row.line > table.heading.line} - {""}
    found: dict[str, tuple[_Row, Student]] = {}
    skipped = []
    for row, student in everyone:
        if row.line < table.heading.line:
            if student.name and _shape(student.id) in id_shapes:
                raise PuzzleError(f"{row}, is above the heading. If it is a student, move it down.")
            skipped.append(f"{row}: above the heading")
        elif row.cells == table.heading.cells:
            skipped.append(f"{row}: the heading again")
        elif student.is_from_canvas and (not student.id or student.name in _CANVAS_TESTER):
            skipped.append(f"{row}: Canvas adds this row")
        else:
            _check(row, student, table, id_shapes)
            known_by = student.id.casefold() or " ".join(words(student.name))
            if known_by in found:
                raise PuzzleError(
                    f"Lines {found[known_by][0].line} and {row.line} are both "
                    f"{quoted(student.id or student.name)}. Remove one, or give each their own ID."
                )
            found[known_by] = row, student
    if not 1 <= len(found) <= MAX_STUDENTS:
        how_many = f"more than {MAX_STUDENTS:,} students, the limit" if found else "no students"
        raise PuzzleError(f"The list has {how_many}.")
    *others, (row, last) = found.values()
    has_usual_id = last.id and _shape(last.id) in {_shape(one.id) for _, one in others}
    is_odd_name = " " not in last.name and all(" " in one.name for _, one in others)
    if len(others) > 1 and is_odd_name and not has_usual_id:
        raise PuzzleError(f"{row}, may be a total. Delete it or, if it is a student, move it up.")
    return [student for _, student in found.values()], skipped


def _shape(identifier: str) -> str:
    """What the IDs of one class have in common."""
    return "@" if "@" in identifier else re.sub(r"[^\W\d]+", "a", re.sub(r"\d", "0", identifier))


def _check(row: _Row, student: Student, table: _Table, id_shapes: set[str]) -> None:
    """Refuse a row that may be no student, or more than one."""
    for text in (student.name, student.id, *student.columns.values()):
        files.check_decoded(text, f"Line {row.line}")
    for line in (line for cell in row.cells if "\n" in cell for line in cell.split("\n")):
        swallowed = _student(re.split(f"[{_SEPARATORS}]", line), table)
        if not id_shapes or _shape(swallowed.id) in id_shapes:
            raise PuzzleError(f"{row}, holds other rows, since a quotation mark is left open.")
    if any(row.cells[len(table.heading.cells) or 1 :]):
        raise PuzzleError(f"{row}, has more cells than there are headings.")
    if not student.name or (id_shapes and not student.id):
        lacks = "ID" if student.name else "name"
        raise PuzzleError(f"{row}, has no {lacks}. Add one, or delete the row if it is no student.")
    if student.name.casefold() in _KNOWN or "".join(words(student.id)) in _KNOWN:
        raise PuzzleError(f"{row}, is another heading. Put all the students under one.")
