"""Class lists, as spreadsheets and learning platforms save them.

Every row is a student, or is skipped for a reason that is reported, or stops the reading.
"""

import csv
import io
import re
from typing import NamedTuple, TypeAlias

from puzzlelib.formats import files
from puzzlelib.model.errors import PuzzleError, quoted

from .words import folded

MAX_STUDENTS = 2000

_FIRST = "(first|given|fore|christian)names?|imie|imiona|vorname|prenom"
_LAST = "(last|family|sur)names?|nazwisko|nachname|nom"
# Headings, once folded and joined.
_HEADINGS = {
    "first": f"(student|legal)?({_FIRST})|first",
    "last": f"(student|legal)?({_LAST})|last",
    "whole": "(full|display)names?"
    f"|({_FIRST}|name)(i|and)?({_LAST})|({_LAST})(i|and)?({_FIRST}|name)",
    "name": "(student|pupil)?s?names?",
    "person": "students?|pupils?|participants?|uczen|osoba",
    "number": "(student|sisuser|sis|orgdefined)id(number|no)?|id(number|no)|student(number|no)"
    "|(nr|numer)?(indeksu?|albumu?)|(nr|numer)id(entyfikacyjny)?|matrikelnummer",
    "id": "(user)?id",
    "login": "(sis)?login(name|id|office365)?|username|nazwauzytkownika",
    "email": "(student|adres)?e?mail(address|adresse)?",
    "role": "roles?|rola",
    "for upload": "section|identifier",  # Canvas wants the one back, and Moodle the other
}
_NAMES = ("whole", "name", "person", "first", "last")
_IDS = ("number", "id", "login", "email")  # the best first

_SUMMARY = re.compile(
    r"((grand|class|overall|course|group) )?(totals?|average|median|mean)( students| points)?"
    r"|(max(imum)? )?points( possible)?|(due )?date|number of students|(group|grupa|section) \w"
    r"|group|grupa|razem|srednia|punkty|liczba (studentow|osob)|manual posting|muted"
)
_SUMMARY_OR_NAME = re.compile("sum|suma|count|mean|max|min|maximum|minimum|data")
_STAFF = re.compile(
    r"(((non editing )?teacher|instructor|manager|designer|observer|ta|prowadzacy) ?)+"
)


class Student(NamedTuple):
    name: str
    id: str = ""  # a number, a login or an address: whatever the list has

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name


class Row(NamedTuple):
    line: int
    cells: list[str]

    def __str__(self) -> str:
        return f"Line {self.line}, {quoted(' '.join(filter(None, self.cells)))}"


class ClassList(NamedTuple):
    students: list[Student]
    skipped: list[tuple[Row, str]]  # each with its reason
    columns: list[dict[str, str]]  # for each student, the cells that a platform knows them by


Columns: TypeAlias = dict[str, int]


class _Entry(NamedTuple):
    row: Row
    parts: dict[str, str]  # its cells, by what their headings call them
    heading: Row  # with no cells if there is none

    @property
    def width(self) -> int:
        return len(self.heading.cells)

    def first_of(self, parts: tuple[str, ...]) -> str:
        return next(filter(None, map(self.parts.get, parts)), "")

    @property
    def id(self) -> str:
        return self.first_of(_IDS).removeprefix("#")  # Brightspace writes #123


def read_class_list(path: files.PathLike) -> ClassList:
    with files.naming(files.as_path(path)):
        text = files.read_file(path)
        files.check_length(len(text), files.MAX_BOARD_BYTES)
        above, entries, skipped = _table(files.tidy(text))
        entries, not_students = _without_summaries(entries, above)
        if not entries:
            raise PuzzleError("The list has no students.")
        if len(entries) > MAX_STUDENTS:
            raise PuzzleError(f"The list has more than {MAX_STUDENTS:,} students, the limit.")
        columns = list(map(_identifying, entries))
        return ClassList(_students(entries), sorted(skipped + not_students), columns)


def _identifying(entry: _Entry) -> dict[str, str]:
    if entry.width <= 1:
        return {}
    places = [index for part, index in _parts(entry.heading) if part != "role"]
    cells = entry.row.cells + [""] * entry.width
    return {entry.heading.cells[index]: cells[index] for index in places}


def _table(text: str) -> tuple[list[_Entry], list[_Entry], list[tuple[Row, str]]]:
    """The rows above the heading, those below it, and those that are no part of the table."""
    tables = {separator: _rows(text, separator) for separator in "\t;,|"}
    headings = [
        (separator, row) for separator, rows in tables.items() for row in rows[:20] if _columns(row)
    ]
    if headings:
        separator, heading = max(headings, key=lambda found: len(_columns(found[1])))
    else:
        separator = max(tables, key=lambda key: sum(len(row.cells) for row in tables[key]))
        heading = Row(0, [])
    first_line = heading.line
    above, entries, skipped = [], [], []
    columns = _checked_columns(heading)
    for row in tables[separator]:
        if row.line == first_line:
            continue
        _check_quotes(row, separator, len(heading.cells))
        row = Row(row.line, [" ".join(cell.split()) for cell in row.cells])
        if row.cells[0].startswith(("sep=", "# ", "```")):
            skipped.append((row, "a comment"))
        elif row.line < first_line:
            above.append(_entry(row, columns, heading))
        elif _is_heading_again(row, heading):
            skipped.append((row, "a heading"))
            heading, columns = row, _checked_columns(row)
        else:
            entries.append(_entry(row, columns, heading))
    return above, entries, skipped


def _is_heading_again(row: Row, heading: Row) -> bool:
    """Lists that are pasted one below another each bring their heading."""
    is_all_heading = len(_columns(row)) == len(row.cells) and len(heading.cells) == 1
    return row.cells == heading.cells or len(_columns(row)) > 1 or is_all_heading


def _entry(row: Row, columns: Columns, heading: Row) -> _Entry:
    if len(heading.cells) <= 1:  # "Nowak, Anna" may be typed with no quotes
        return _Entry(row, {"whole": " ".join(filter(None, row.cells))}, heading)
    parts = {part: "".join(row.cells[index : index + 1]) for part, index in columns.items()}
    return _Entry(row, parts, heading)


def _without_summaries(
    entries: list[_Entry], above: list[_Entry]
) -> tuple[list[_Entry], list[tuple[Row, str]]]:
    shapes = {_shape(entry.id) for entry in entries if entry.id and not _label(entry)}
    kept: list[_Entry] = []
    skipped = []
    for entry in above:
        has_id = len(entry.id) > 3 and _shape(entry.id) in shapes
        if has_id and entry.first_of(_NAMES) and not entry.row.cells[0].endswith(":"):
            raise PuzzleError(
                f"{entry.row}, is above the heading. If it is a student, move it down."
            )
        skipped.append((entry.row, "above the heading"))
    for entry in entries:
        if reason := _why_no_student(entry, shapes, is_first=not kept):
            skipped.append((entry.row, reason))
        else:
            kept.append(entry)
    return kept, skipped


def _shape(identifier: str) -> str:
    """What a class's IDs have in common."""
    if "@" in identifier:
        return "@"
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d", "0", identifier))


def _label(entry: _Entry) -> str:
    """The row's first words if they may head a summary, as in "Total: 25". No name is beside it."""
    cells = [entry.parts.get(part, "") for part in _NAMES]
    names = [cell for cell in cells if re.search(r"[^\W\d]", cell)]
    names = [name for name in names if not name[0].isdecimal()]  # a date, beside "Date"
    text = " ".join(names) or next(filter(None, entry.row.cells))
    label = " ".join(folded(re.split(r"[:\d]", text)[0]))
    return label if _SUMMARY.fullmatch(label) or _SUMMARY_OR_NAME.fullmatch(label) else ""


def _why_no_student(entry: _Entry, shapes: set[str], is_first: bool) -> str:
    label = _label(entry)
    name = folded(" ".join(entry.parts.get(part, "") for part in _NAMES))
    has_id = _shape(entry.id) in shapes or (len(entry.id) > 3 and not shapes)
    if _SUMMARY_OR_NAME.fullmatch(label):
        # Sum and Max are people too, unless they have figures and no ID.
        if not has_id and re.search(r"\d", "".join(entry.row.cells)) and (shapes or not name):
            return "a summary"
    elif label and not (name and has_id and len(entry.id) > 3):
        return "a summary"
    if not name and not entry.id:
        has_words = re.search(r"[^\W\d]", "".join(entry.row.cells))
        if not has_words or (is_first and not entry.row.cells[0]):
            return "no name and no ID"
    is_canvas = {"id", "login"} <= entry.parts.keys() and not entry.parts.get("number")
    is_test = name == ["student", "test"] or (is_canvas and name == ["test", "student"])
    if is_test or entry.parts.get("login", "").endswith("_previewuser"):
        return "the platform's test student"
    if _STAFF.fullmatch(" ".join(folded(entry.parts.get("role", "")))):
        return "staff"
    return ""


def _students(entries: list[_Entry]) -> list[Student]:
    # Beside "Surname", "Name" means the first name, unless it holds the surname in every row.
    names_are_whole = all(map(_holds_both_names, entries))
    found: dict[tuple[str, ...], tuple[Row, Student]] = {}
    for entry in entries:
        student = Student(_name(entry, names_are_whole), entry.id)
        _check_student(entry, student)
        key = ("id", student.id.casefold()) if student.id else ("name", *folded(student.name))
        if key in found:
            same = f"ID, {quoted(student.id)}" if student.id else f"name, {quoted(student.name)}"
            raise PuzzleError(
                f"Lines {found[key][0].line} and {entry.row.line} have the same {same}. Remove "
                "one, or tell them apart in a column headed ID."
            )
        found[key] = entry.row, student
    return [student for _, student in found.values()]


def _holds_both_names(entry: _Entry) -> bool:
    part = set(folded(entry.first_of(("last", "first"))))
    return part < set(folded(entry.first_of(("name", "person"))))


def _name(entry: _Entry, names_are_whole: bool) -> str:
    parts = entry.parts
    name = entry.first_of(("name", "person"))
    if parts.get("first") and parts.get("last"):
        return f"{parts['first']} {parts['last']}"
    if parts.get("whole") or names_are_whole:
        return parts.get("whole") or name
    return " ".join(filter(None, [parts.get("first"), name, parts.get("last")]))


def _check_student(entry: _Entry, student: Student) -> None:
    row = entry.row
    filled = [cell for cell in row.cells if cell]
    if entry.width <= 1:
        are_two = len(filled) == 2 and all(" " in cell for cell in filled)
        has_figures = entry.width == 0 and re.search(r"[\d@:]", student.name)
        if len(filled) > 2 or are_two or has_figures:
            raise PuzzleError(
                f"{row}, is more than a name, and no heading says what the rest is. "
                "Head the columns Name, or First name and Last name, and if you like, ID."
            )
    elif any(row.cells[entry.width :]):
        raise PuzzleError(
            f"Line {row.line} has {len(row.cells)} cells, under {entry.width} headings."
        )
    elif not student.name:
        raise PuzzleError(f"Line {row.line} has no name: {quoted(' '.join(filled))}.")
    elif entry.width > 2 and not student.id and filled == row.cells[:1]:
        raise PuzzleError(f"{row}, has one cell. Is it a student?")


def _parts(row: Row) -> list[tuple[str, int]]:
    words = ("".join(folded(cell)) if len(cell) < 60 else "" for cell in row.cells)
    return [
        (part, index)
        for index, word in enumerate(words)
        for part, pattern in _HEADINGS.items()
        if re.fullmatch(pattern, word)
    ]


def _columns(row: Row) -> Columns:
    """Which column holds each part, if this row is a heading."""
    columns = dict(reversed(_parts(row)))
    columns.pop("for upload", None)
    # "Student" is also a role, beside somebody's name.
    if columns.keys() == {"person"}:
        follows_a_name = columns["person"] > 0 and " " in row.cells[0]
        if follows_a_name or any(re.fullmatch(r"\d+|\S+@\S+", cell) for cell in row.cells):
            return {}
    return columns if columns.keys() & set(_NAMES) else {}


def _checked_columns(heading: Row) -> Columns:
    parts = [part for part, _ in _parts(heading) if part in _NAMES]
    if len(parts) > len(set(parts)):
        raise PuzzleError(
            f"{heading}, heads two columns of names. Put all the students in one, or rename one."
        )
    return _columns(heading)


def _rows(text: str, separator: str) -> list[Row]:
    """The rows that hold anything, each with the line on which it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if re.search(r"\w", "".join(cells)):
                rows.append(Row(line, list(map(_cleaned, cells))))
            line = reader.line_num + 1
    except csv.Error as error:
        raise PuzzleError(f"Line {reader.line_num} is not CSV: {error}.") from None
    return rows


def _check_quotes(row: Row, separator: str, width: int) -> None:
    """A stray quotation mark swallows the rows below it."""
    for cell in row.cells:
        lines = cell.split("\n")
        if len(lines) > 1 and any(line.count(separator) >= min(width - 1, 2) for line in lines):
            raise PuzzleError(
                f"Line {row.line}: A quotation mark is never closed, before {quoted(cell)}."
            )


def _cleaned(cell: str) -> str:
    # Spreadsheets keep leading zeros by ="0123" or '0123, and some write 123 as 123.0.
    return re.sub(r"""^="(.*)"$|^'([\d=+@-].*)$|^(\d+)[.,]0+$""", r"\1\2\3", cell.strip())
