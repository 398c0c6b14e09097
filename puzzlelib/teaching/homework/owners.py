"""Whose a paper is. All the signs must agree, or a person is asked."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple, TypeAlias

from puzzlelib.model.errors import listed

from .key import Sheet
from .words import FORM, IN_FILE_NAMES, folded

Codes: TypeAlias = set[str]  # each stands for its sheet

_LONGEST = 10  # words in a name or an ID
_LEADS_TO_A_HELPER = re.compile(r"(?i)\b(to|with|and|z|dla)\W*$|\b(thank|help|partner).*:\W*$")
# How each platform names what a student sent: by their number there, and Canvas by the file's too.
_MOODLE = re.compile(r"_(\d+)_assignsubmission_")
_CANVAS = re.compile(r"(?:^|/)[\w-]+?_(\d+)_(?:\d+_|(?=(?:text|link)\.html$))")


class Claim(NamedTuple):
    owner: str | None  # a sheet's code
    others: Codes  # who else may have written it
    doubt: str = ""


class _Signs(NamedTuple):
    codes: Codes
    names: list[Codes]  # for each name, in order, all who bear it
    ids: Codes
    other_words: list[str]
    beside_names: list[str]


class Register:
    def __init__(self, sheets: list[Sheet]) -> None:
        self._names = {sheet.code: sheet.student.name for sheet in sheets}
        self._by_code = {"".join(folded(sheet.code)): {sheet.code} for sheet in sheets}
        self._by_name = defaultdict[str, Codes](set)
        self._by_id = defaultdict[str, Codes](set)
        self._by_moodle = {sheet.columns.get("Identifier"): {sheet.code} for sheet in sheets}
        self._by_canvas = {s.columns.get("ID"): {s.code} for s in sheets if "Section" in s.columns}
        for sheet in sheets:
            name = folded(sheet.student.name)
            if any(map(str.isalpha, name)):
                for turn in range(len(name)):  # the surname may come first
                    self._by_name["".join(name[turn:] + name[:turn])].add(sheet.code)
            if sheet.student.id:
                self._by_id[" ".join(folded(sheet.student.id))].add(sheet.code)
        for sheet in sheets:
            # Anna Maria Lis may sign as Anna Lis, and so be taken for a classmate.
            first, *rest = folded(sheet.student.name) or [""]
            for short in self._by_name.keys() & {first + word for word in rest}:
                self._by_name[short].add(sheet.code)

    def listed(self, codes: Iterable[str], last: str = "or") -> str:
        return listed((f"{self._names[code]} ({code})" for code in sorted(codes)), last=last)

    def candidates(self, file: str, text: str) -> Codes:
        """Everyone of whom there is any sign, if only a part of a name."""
        found = self._signs(f"{file} {text}")
        words = set(_words(f"{file} {text}")) - FORM
        in_part = {
            code
            for code, name in self._names.items()
            if any(word in words for word in folded(name) if len(word) > 2 and word.isalpha())
        }
        return in_part.union(found.codes, found.ids, *found.names)

    def claim(self, file: str, text: str, solved: Codes) -> Claim:
        """`solved` are the sheets with a board that the paper's plans put in order."""
        account, file = self._account(file)
        path = self._signs(file)
        own_id = account or self._id_alone(file)
        signed = self._signed(text)
        signs = [sign for sign in (path.codes, *path.names, own_id, *signed) if sign]
        # A platform puts numbers of its own in a file's name, so one that is an ID proves little.
        agreed = set.intersection(*signs) if signs else set()
        if len(agreed) > 1:
            agreed = agreed & path.ids or agreed & solved or agreed
        if not signs:
            agreed = solved
        everyone = set[str]().union(*signs, path.ids, solved)

        if len(agreed) == 1:
            (owner,) = agreed
            is_confirmed = len(signs) > 1 or owner in solved
            if path.ids and owner not in path.ids and not is_confirmed:
                return Claim(owner, path.ids, f"has the ID of {self.listed(path.ids)} in its name")
            if others := self._others_named(text, owner):
                return Claim(owner, others, f"names another student: {self.listed(others)}")
            is_signed = any(signed) or owner in path.codes | path.ids | own_id
            if not is_signed and self._has_longer_name(file):
                return Claim(owner, path.ids, "is unsigned, and may bear a longer name")
            return Claim(owner, path.ids - {owner})
        if not signs and len(path.ids) == 1:
            return Claim(min(path.ids), set(), "is known only by a number in its name")
        # A platform names the file after whoever sent it, so the first name counts for most.
        sender = account or next(iter(path.names), own_id or path.codes or solved)
        if len(sender) == 1:
            others = everyone - sender
            doubt = f"names another student or their sheet: {self.listed(others, 'and')}"
            return Claim(min(sender), others, doubt)
        could_be = agreed or everyone
        found = f"could be from {self.listed(could_be)}" if could_be else "names no student"
        return Claim(None, could_be, f"{found}. Put the sheet's code in the file's name")

    def _account(self, file: str) -> tuple[Codes, str]:
        """Who the platform says sent the file, and its name without what could pass for an ID."""
        file = re.sub(r"(?i)\.zip/", "/", file)
        found = _MOODLE.search(file)
        if found:
            account = self._by_moodle.get(f"Participant {found[1]}", set())
            return account, _MOODLE.sub("_assignsubmission_", file)
        found = _CANVAS.search(file)
        if found and found[1] in self._by_canvas:
            return self._by_canvas[found[1]], f"{file[: found.start(1)]}/{file[found.end() :]}"
        return set(), file

    def _others_named(self, text: str, owner: str) -> Codes:
        """Such a name may be thanks, or a signature with more beside it."""
        names = (name for line in text.split("\n") for name in self._signs(line).names)
        return set[str]().union(*(name for name in names if owner not in name))

    def _has_longer_name(self, file: str) -> bool:
        """Anna Nowak-Lis is not Anna Nowak, whether or not she is on the list."""
        parts = PurePosixPath(file).with_suffix("").parts
        beside = {word for part in parts for word in self._signs(part).beside_names}
        return any(word.isalpha() for word in beside - IN_FILE_NAMES)

    def _id_alone(self, file: str) -> Codes:
        """An ID that is the whole name of the file or of a folder, or has letters in it."""
        path = PurePosixPath(file)
        parts = (" ".join(folded(part)) for part in (*path.parent.parts, path.stem))
        # A short number may as well be the homework's.
        whole = [part for part in parts if len(part) > 2]
        lettered = [run for run in _runs(folded(file), " ") if len(run) > 4 and not run.isdecimal()]
        return set[str]().union(*(self._by_id.get(run, ()) for run in whole + lettered))

    def _signed(self, text: str) -> list[Codes]:
        """Codes, and the names and IDs that have a line to themselves. Thanks are no signature."""
        signs, above = [], ""
        for line in filter(str.strip, text.split("\n")):
            found = self._signs(line)
            signs += [{code} for code in found.codes]
            is_bare = all(word in FORM or word.isdecimal() for word in found.other_words)
            is_a_date = sum(map(str.isdecimal, found.other_words)) > 1  # a year may be an ID
            if is_bare and not is_a_date and not _LEADS_TO_A_HELPER.search(above):
                signs += [*found.names, found.ids]
            above = line
        return signs

    def _signs(self, text: str) -> _Signs:
        words = _words(text)
        codes, ids, used = set[str](), set[str](), set[int]()
        names: dict[range, Codes] = {}
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST, len(words)) + 1):
                joined, spaced = "".join(words[start:end]), " ".join(words[start:end])
                if joined in self._by_code:
                    codes |= self._by_code[joined]
                elif joined in self._by_name:
                    names[range(start, end)] = self._by_name[joined]
                elif spaced in self._by_id and len(joined) > 3:  # a short number may be a tile
                    ids |= self._by_id[spaced]
                else:
                    continue
                used.update(range(start, end))
        # Anna Maria Lis is not Maria Lis.
        whole = [found for span, found in names.items() if not _is_inside(span, names)]
        other_words = [word for place, word in enumerate(words) if place not in used]
        edges = {place for span in names for place in (span.start - 1, span.stop)} - used
        beside = [word for place, word in enumerate(words) if place in edges]
        return _Signs(codes, whole, ids, other_words, beside)


def _is_inside(span: range, spans: dict[range, Codes]) -> bool:
    starts = range(span.stop - _LONGEST, span.start + 1)
    around = (
        range(start, stop) for start in starts for stop in range(span.stop, start + _LONGEST + 1)
    )
    return any(other in spans for other in around if other != span)


def _words(text: str) -> list[str]:
    return folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))  # homeworkAnnaNowak


def _runs(words: list[str], between: str) -> list[str]:
    starts = range(len(words))
    return [between.join(words[at : at + n]) for at in starts for n in range(1, _LONGEST + 1)]
