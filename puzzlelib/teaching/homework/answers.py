"""A paper's text, cut into its answers at their labels.

Every line above the working is accounted for: it is the sheet's own, or the student's signature,
or part of an answer, or it is left over for a person to read. No word is read for its meaning.
"""

import re
from typing import NamedTuple

from puzzlelib.model.errors import quoted

from .class_list import words
from .key import Sheet
from .sheets import WORKING, WORKING_HEADING, grid_lines, sentences, title

# "Answer 1", "Question 1" and "Q1" need no mark after them, except before a dash, which in
# "Q1 -1" may be either that mark or a minus. A bare number does: "1.", "1)" or "1:".
_LABEL = re.compile(r"(?i)(?:answer|question|q) ?([1-9])(?: ?[.):]|$| (?!-))|([1-9])[.):]")
_WORKING = re.compile(rf"(?im)^[ \t]*{WORKING}[ \t]*+(?:\([^)\n]*\))?(?::|[ \t]*$)")


class Line(NamedTuple):
    number: int
    text: str

    def __str__(self) -> str:
        return f"line {self.number}, {quoted(self.text)}"


def above_working(text: str) -> str:
    """The part of a paper that is read, with plain hyphens for those that an editor typeset."""
    if text.count(WORKING_HEADING) < 2:  # a second sheet, pasted below the first, is no working
        text = _WORKING.split(text, maxsplit=1)[0]
    return re.sub("[\u2010-\u2013\u2212]", "-", text)


def read_answers(text: str, sheet: Sheet) -> dict[int, list[list[Line]]]:
    """For each question's number, the lines under each of its labels, unless there are none.

    Number 0 has the lines that are left over above the first label.
    """
    for sentence in sentences(sheet):  # however it is wrapped, and so that lines keep their numbers
        pattern = r"\s+".join(map(re.escape, sentence.split()))
        text = re.sub(pattern, lambda found: "\n" * found[0].count("\n"), text)
    # An editor may have saved the title in any encoding, so only its ASCII is compared.
    printed = {_ascii(line) for question in sheet.questions for line in grid_lines(question)}
    printed.add(_ascii(title(sheet)))
    sections: list[tuple[int, list[Line]]] = [(0, [])]
    for number, line in enumerate(text.split("\n"), 1):
        line = " ".join(line.split())
        label = _LABEL.match(line)
        if label and (question := int(label[1] or label[2])) <= len(sheet.questions):
            sections.append((question, []))
            line = line[label.end() :].strip()
        elif _ascii(line) in printed or _is_signature(line, sheet, len(sections) == 1):
            continue
        if line:
            sections[-1][1].append(Line(number, line))
    answers: dict[int, list[list[Line]]] = {n: [] for n in range(len(sheet.questions) + 1)}
    for question, lines in sections:
        if lines:
            answers[question].append(lines)
    return answers


def _ascii(line: str) -> bytes:
    return re.sub(r"[\s?]", "", line).encode("ascii", "ignore")


def _is_signature(line: str, sheet: Sheet, is_above_answers: bool) -> bool:
    """Whether the line says only whose paper this is. Below a label, an ID may be an answer."""
    found = set(words(line))
    if not found or not found <= set(words(f"{title(sheet)} Sheet {sheet.code} Name ID Code")):
        return False
    name = set(words(sheet.student.name))
    return is_above_answers or sheet.code in line.upper() or (len(name) > 1 and name <= found)
