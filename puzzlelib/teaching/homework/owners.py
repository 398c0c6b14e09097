"""Whose a paper is: the student whose code it carries, or whom its file's name names exactly."""

import re
from collections import defaultdict

from puzzlelib.model.errors import listed

from .class_list import words
from .key import CODE, Sheet

# A platform's name for a file begins with the sender's name, and their number there.
_MOODLE = re.compile(r"(.*?)_([0-9]+)_assignsubmission_")
_CANVAS = re.compile(r"(\w*?)(?:_LATE)?_([0-9]+)_(?:[0-9]+_|(?:text|link)\.html$)")


class Register:
    def __init__(self, sheets: dict[str, Sheet]) -> None:
        self._sheets = sheets
        self._called = defaultdict[str, set[str]](set)  # codes: namesakes share an entry
        for code, (student, *_) in sheets.items():
            name = words(student.name)
            for turn in (0, 1, -1):  # the surname may come first
                self._called["".join(name[turn:] + name[:turn])].add(code)
            if len(student.id) > 2:  # a shorter number may as well be the homework's
                self._called["".join(words(student.id))].add(code)
            self._called[f"Moodle {student.columns.get('Identifier')}"].add(code)
            if student.is_from_canvas:
                self._called[f"Canvas {student.columns.get('ID')}"].add(code)
        self._called.pop("", None)

    def owner(self, file: str, text: str) -> tuple[str | None, str]:
        """The code of the writer's sheet, if it is known, and any doubt about it."""
        names = (name for part in file.split("/") for name in _names_in(part))
        by_name = [self._called[name] for name in names if name in self._called]
        codes = set(CODE.findall(f"{file} {text}".upper()))
        signs = by_name + [{code} for code in codes if code in self._sheets]
        owner = _only_one(signs)
        if unknown := [code for code in codes if code not in self._sheets]:
            doubt = f"carries the code {min(unknown)}, which is not in this key"
        elif owner:
            return owner, ""
        elif sure := sorted({code for sign in signs if len(sign) == 1 for code in sign}):
            who = listed(f"{self._sheets[code].student.name} ({code})" for code in sure)
            doubt = f"has names or codes that disagree, among them {who}"
        else:
            doubt = "has no code, and names no one student. Put the sheet's code in its name"
        return owner or _only_one(by_name), f"{file} {doubt}."


def _names_in(part: str) -> list[str]:
    """How the name of one file or folder may call a student."""
    for platform, pattern in (("Moodle Participant", _MOODLE), ("Canvas", _CANVAS)):
        if found := pattern.match(part):
            return ["".join(words(found[1])), f"{platform} {found[2]}"]
    return ["".join(words(name)) for name in (part, part.rpartition(".")[0])]


def _only_one(signs: list[set[str]]) -> str | None:
    """The one student whom every sign fits."""
    narrowest = min(signs, key=len, default=set())
    if len(narrowest) == 1 and all(narrowest <= sign for sign in signs):
        return min(narrowest)
    return None
