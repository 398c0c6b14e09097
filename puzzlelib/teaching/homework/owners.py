"""Whose a paper is: the student whose code it carries, or whom its file's name names exactly."""

import re
from collections import defaultdict
from typing import NamedTuple, TypeAlias

from puzzlelib.model.errors import listed

from .class_list import words
from .key import CODE, Sheet

Sign: TypeAlias = frozenset[str]  # the codes of all whom one sign fits: namesakes share theirs

# A platform's name for a file begins with the sender's name, and their number there.
_MOODLE = re.compile(r"(.*?)_([0-9]+)_assignsubmission_")
_CANVAS = re.compile(r"(\w*?)(?:_LATE)?_([0-9]+)_(?:[0-9]+_|(?:text|link)\.html$)")


class Claim(NamedTuple):
    owner: str | None  # a sheet's code
    doubt: str = ""
    signs: frozenset[Sign] = frozenset()  # where there is doubt, who may have written it


class Register:
    def __init__(self, sheets: list[Sheet]) -> None:
        self._students = {sheet.code: sheet.student for sheet in sheets}
        called = defaultdict[str, set[str]](set)
        for code, student in self._students.items():
            name = words(student.name)
            for turn in (0, 1, -1):  # the surname may come first
                called["".join(name[turn:] + name[:turn])].add(code)
            if len(student.id) > 2:  # a shorter number may as well be the homework's
                called["".join(words(student.id))].add(code)
            called[f"Moodle {student.columns.get('Identifier')}"].add(code)
            if student.is_from_canvas:
                called[f"Canvas {student.columns.get('ID')}"].add(code)
        self._called = {name: frozenset(codes) for name, codes in called.items() if name}

    def claim(self, file: str, text: str) -> Claim:
        names = (name for part in file.split("/") for name in _names_in(part))
        named = frozenset(self._called[name] for name in names if name in self._called)
        codes = set(CODE.findall(f"{file} {text}".upper()))
        signs = named | {frozenset([code]) for code in codes if code in self._students}
        owner = _only_one(signs)
        if unknown := [code for code in codes if code not in self._students]:
            doubt = f"carries the code {min(unknown)}, which is not in this key"
        elif owner:
            return Claim(owner)
        elif signs:
            sure = sorted(code for sign in signs if len(sign) == 1 for code in sign)
            who = [f"{self._students[code].name} ({code})" for code in sure]
            who += ["one of several namesakes"] * (len(sure) < len(signs))
            doubt = f"could be from {listed(who, last='or')}"
        else:
            doubt = "has no sheet's code, and is named after no student. Put the code in its name"
        return Claim(owner or _only_one(named), f"{file} {doubt}.", signs)


def _names_in(part: str) -> list[str]:
    """How the name of one file or folder may call a student."""
    for platform, pattern in (("Moodle Participant", _MOODLE), ("Canvas", _CANVAS)):
        if found := pattern.match(part):
            return ["".join(words(found[1])), f"{platform} {found[2]}"]
    return ["".join(words(name)) for name in (part, part.rpartition(".")[0])]


def _only_one(signs: frozenset[Sign]) -> str | None:
    """The one student whom every sign fits."""
    if not signs:
        return None
    narrowest = min(signs, key=len)
    code = next(iter(narrowest))
    return code if len(narrowest) == 1 and all(code in sign for sign in signs) else None
