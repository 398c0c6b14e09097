"""The key: each student's sheet, stored so that marking never depends on how it was drawn."""

import json
from typing import Any, NamedTuple

from puzzlelib.formats import files
from puzzlelib.formats.storage.fields import check_version, field
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, one_of

from .questions import KINDS, Question
from .roster import Student

FORMAT, VERSION = "puzzlelib.homework", 2
NAME = "key.json"


class Sheet(NamedTuple):
    student: Student
    code: str  # printed on the sheet, such as K7F-3QD
    questions: list[Question]
    columns: dict[str, str]  # the cells by which a platform knows the student, by their headings


def to_json(sheets: list[Sheet], seed: int) -> str:
    def fields(sheet: Sheet) -> dict[str, Any]:
        questions = [q._asdict() | {"board": q.board.rows} for q in sheet.questions]
        who = {**sheet.student._asdict(), "columns": sheet.columns, "code": sheet.code}
        return who | {"questions": questions}

    lines = ",\n".join(json.dumps(fields(sheet), ensure_ascii=False) for sheet in sheets)
    return (
        f'{{"format": "{FORMAT}", "version": {VERSION}, "seed": {seed}, "sheets": [\n{lines}\n]}}\n'
    )


def load(path: files.PathLike) -> list[Sheet]:
    """The sheets in a key, or in the key of a homework folder."""
    path = files.as_path(path)
    path = path / NAME if path.is_dir() else path
    with files.naming(path):
        text = files.read_file(path)
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise PuzzleError(f"This is not a homework's {NAME}, or it is damaged.")
        version = field(fields, "version", int)
        if version != 1:  # which lacks only the columns
            check_version(version, VERSION)
        return list(map(_sheet, _objects(fields, "sheets")))


def _objects(fields: dict[str, Any], name: str) -> list[dict[str, Any]]:
    items: list[Any] = field(fields, name, list)
    if not items or not all(isinstance(item, dict) for item in items):
        raise PuzzleError(f"The field {name!r} is damaged.")
    return items


def _sheet(fields: dict[str, Any]) -> Sheet:
    name, identifier, code = (field(fields, part, str) for part in ("name", "id", "code"))
    with files.naming(name):
        questions = [
            Question(
                one_of("question", question.get("kind"), KINDS),
                Board(field(question, "board", list)),
                field(question, "fewest", int),
                field(question, "answer", str),
            )
            for question in _objects(fields, "questions")
        ]
        columns = field({"columns": {"Name": name, "ID": identifier}} | fields, "columns", dict)
        columns = {heading: field(columns, heading, str) for heading in columns}
    return Sheet(Student(name, identifier), code, questions, columns)
