"""The key: each student's sheet, stored so that marking never depends on how it was drawn."""

import json
import re
from typing import Any, NamedTuple

from puzzlelib.formats import files, versions
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, one_of
from puzzlelib.storage.fields import field

from .class_list import Student
from .questions import KINDS, Question

FORMAT, VERSION = "puzzlelib.homework", 2
KEY_FILE = "key.json"
CODE = re.compile(r"(?<![^\W_])[A-Z][0-9][A-Z]-[0-9][A-Z]{2}(?![^\W_])")


class Sheet(NamedTuple):
    student: Student
    code: str  # printed on the sheet, such as K7F-3QD
    questions: list[Question]


def key_as_json(sheets: list[Sheet], seed: int) -> str:
    def fields(sheet: Sheet) -> dict[str, Any]:
        questions = [q._asdict() | {"board": q.board.rows} for q in sheet.questions]
        return sheet.student._asdict() | {"code": sheet.code, "questions": questions}

    lines = ",\n".join(json.dumps(fields(sheet), ensure_ascii=False) for sheet in sheets)
    return (
        f'{{"format": "{FORMAT}", "version": {VERSION}, "seed": {seed}, "sheets": [\n{lines}\n]}}\n'
    )


def load_key(path: files.PathLike) -> list[Sheet]:
    """The sheets in a key, or in the key of a homework folder."""
    path = files.as_path(path)
    path = path / KEY_FILE if path.is_dir() else path
    with files.naming(path):
        fields = versions.read_fields(files.read_file(path), FORMAT, VERSION)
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
        # Version 1 has no columns.
        columns = field({"columns": {"Name": name, "ID": identifier}} | fields, "columns", dict)
        columns = {heading: field(columns, heading, str) for heading in columns}
    return Sheet(Student(name, identifier, columns), code, questions)
