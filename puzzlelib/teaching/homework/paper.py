"""A paper, line by line. It is only ever read as data.

Every line is accounted for. It is the sheet's own text, or an aside (a name, a date, a greeting),
or part of the heading, or it belongs to the question whose label came last. A line that is put
under the wrong question cannot be read there, so a mistake here ends in a flag and not in a mark.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from . import plans
from .figures import figure_in
from .key import Sheet
from .questions import PLANS, ROWS
from .sheets import printed_text
from .words import ABOUT_PLANS, COURTESY, all_among, folded
from .yes_no import said_in

_WORD = (
    r"(?:(?:answer (?:to|for) )?(?:question|task|problem|exercise|ex|q)|answer|ans|part|[az](?=\d)"
    r"|zadanie|zad|odpowied[zź]|odp|ad|pytanie)\.? ?(?:to |no\.? ?|nr ?|#)?"
)
_BEFORE = r"[\s#*>_•|=-]*+"
_AFTER = r"[\s*_]*+(?:\(\d points?[^)]*\))?[.):=*_|\s–—-]*+(?P<rest>.*)"
_CLEAR_LABEL = re.compile(
    rf"(?i){_BEFORE}(?:{_WORD}|(?<=#)|[(\[](?=\d[)\]])|(?=\d\**(?:[.):]|[-–=] ?[^\W\d])))"
    rf"(?P<n>\d)(?!\d)\]?{_AFTER}"
)
_BARE_LABEL = re.compile(rf"{_BEFORE}(?P<n>\d)(?=\s|$)(?! (?:<|->|[→↔]|and\b)){_AFTER}")
_YES_OR_NO = r"(?:yes|no|tak|nie)\b"
_LABEL_WITHIN = re.compile(
    rf"(?i)(?<=[\s,;])(?:{_WORD}(\d)[.):]|\(?(\d)[.):] ?(?={_YES_OR_NO}))"
    rf"|\b{_YES_OR_NO}[.,;]?\s+(?P<plan>\(?(\d)[.):] ?(?=\d+\D+\d))"
)

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    r"sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|stycznia|lutego|marca|kwietnia|"
    r"maja|czerwca|lipca|sierpnia|wrze[sś]nia|pa[zź]dziernika|listopada|grudnia)\b\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_PARTICULARS = re.compile(
    rf"(?i)(?<![\w.-])(?:(?:{_DAY}\.? (?:of )?{_MONTH}|{_MONTH} {_DAY})(?:,? 20\d\d)?"
    r"|\d\d?[./-]\d\d?[./-]20\d\d|\d\d?[./]\d\d?[./][2-9]\d|20\d\d[./-]\d\d?[./-]\d\d?"
    r"|[\w.+-]{1,64}@[\w.-]+|(?:group|grupa|week|homework) \w\d?"
    r"|(?:id|number|no|nr|index|indeksu?|albumu?)[.:# ]+[a-z]?\d{4,12})(?!\w)"
)
_RULE = re.compile(r"""[\s_=*~#+|/\\.,:;!'"`()\[\]{}<>•…–—─-╿-]*""")  # no arrow, tick or cross
_ABOUT_ANSWERS = re.compile(
    r"\b(?:yes|no(?! \d)|not|tak|nie|\w*solvable|\w*possible|wrong|correction|ignore|\w*swapped"
    r"|reversed|(?:q|questions?|answers?) \d)\b"
)


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Section:
    """What stands under one label, or above the first, where `question` is 0."""

    question: int
    label_line: int = 0
    is_bare: bool = False  # its label is a number and no more
    lines: list[Line] = field(default_factory=list)


class Paper(NamedTuple):
    sections: list[Section]
    unread: list[Line]  # lines of the heading that may bear on an answer


def read_paper(text: str, sheet: Sheet) -> Paper:
    text = re.sub("[\u2010\u2011\u2212]", "-", _without_printed(text, sheet))  # typeset hyphens
    texts = [line.strip() for line in text.split("\n")]
    lines = [
        Line(number, line)
        for number, (above, line) in enumerate(pairwise(["", *texts]), 1)
        if _continues_a_no(above, line) or not _is_aside(line, sheet)
    ]
    kinds = {number: question.kind for number, question in enumerate(sheet.questions, 1)}
    heading, *sections = _sections(_one_label_a_line(lines), kinds)
    if sections and _is_title(sections[0], sections[1:]):
        del sections[0]
    unread = [
        line
        for line in heading.lines
        if not _is_heading(line.text) or _is_anothers(line.text, sheet)
    ]
    return Paper(sections, unread)


def _without_printed(text: str, sheet: Sheet) -> str:
    """The sheet's own words are found however they have been wrapped. Lines keep their numbers."""
    for printed in printed_text(sheet):
        pattern = r"\s*".join(map(re.escape, printed.split()))
        text = re.sub(pattern, lambda found: "\n" * found[0].count("\n"), text)
    return text


def _continues_a_no(above: str, line: str) -> bool:
    """As in "No answers", cut in two."""
    return line[:1].islower() and bool(re.search(r"(?i)\b(?:no|nie)$", above))


def _is_anothers(line: str, sheet: Sheet) -> bool:
    """Whether a line that is no aside gives a name, or a code that is not this sheet's."""
    if re.match(r"(?i)\W*(?:full |student |imi[eę] i )?(?:name|nazwisko)\b", line):
        return True
    return any(code != sheet.code for code in re.findall(r"\b[A-Z]\d[A-Z]-\d[A-Z]{2}\b", line))


def _is_aside(line: str, sheet: Sheet) -> bool:
    """Whether the line holds only the student's particulars, a date or a courtesy."""
    if not re.search(r"[^\W_]", line):
        return bool(_RULE.fullmatch(line))
    if re.search(r"[^\W\d]-$", line):  # a word runs on to the next line
        return False
    words = f" {' '.join(folded(_PARTICULARS.sub(' ', line)))} "
    name = folded(sheet.student.name)
    code = folded(sheet.code)
    identifier = folded(sheet.student.id)
    phrases = [code, folded(sheet.code.replace("-", "")), ["id", *identifier], ["sorry", "for"]]
    if len(sheet.student.id) > 2:  # a shorter one may be a tile
        phrases.append(identifier)
    if len(name) > 1:
        phrases += [name, name[::-1]]
    for phrase in phrases:
        words = words.replace(f" {' '.join(phrase)} ", " ")
    # A part of a name may be an answer too, as Nie and Lu are.
    own = {word for word in name if word.isalpha() and not _may_be_an_answer(word)}
    return set(words.split()) <= COURTESY | own


def _may_be_an_answer(word: str) -> bool:
    return bool(said_in(word).verdicts) or plans.is_only_moves(word)


def _is_title(section: Section, later: list[Section]) -> bool:
    """A paper may be headed "Exercise 2", and come to question 2 further down."""
    comes_again = any(other.question == section.question for other in later)
    return comes_again and all(_is_heading(line.text) for line in section.lines)


def _is_heading(line: str) -> bool:
    """A few words, or names with capitals, that hold no answer and speak of none."""
    line = _PARTICULARS.sub(" ", line)
    words = folded(line)
    tiles = [word for word in words if word.isdecimal() and len(word) < 3]
    if _ABOUT_ANSWERS.search(" ".join(words)) or len(tiles) > 2 or said_in(line).verdicts:
        return False
    if plans.is_only_moves(line):
        return not tiles and not re.search(r"[^\W\d]", line)
    uncapitalised = " ".join(word for word in line.split() if word.islower())
    return len(words) <= 3 or all_among(ABOUT_PLANS - {"swap", "order"}, uncapitalised)


def _one_label_a_line(lines: list[Line]) -> list[Line]:
    """Cut "2. No 3. Yes" in two, unless another line begins with the label of question 3."""
    labels = (_CLEAR_LABEL.match(line.text) for line in lines)
    labelled = {found["n"] for found in labels if found and not _may_be_a_step(found)}
    pieces = []
    for number, text in lines:
        cuts = [0]
        for found in _LABEL_WITHIN.finditer(text):
            if (found[1] or found[2] or found[4]) not in labelled:
                cuts.append(found.start("plan") if found["plan"] else found.start())
        for start, end in zip(cuts, [*cuts[1:], len(text)]):
            pieces.append(Line(number, text[start:end].strip()))
    return pieces


def _may_be_a_step(label: re.Match[str]) -> bool:
    return any(plans.is_step(label[0], int(label["n"]), kind) for kind in PLANS)


def _sections(lines: list[Line], kinds: dict[int, str]) -> list[Section]:
    texts = [line.text for line in lines]
    # The rest of a wrapped move, such as "1), (8, 5)" after "(6,", has no label.
    may_begin = [not plans.is_wrapped(above, text) for above, text in pairwise(["", *texts])]
    clear = [_CLEAR_LABEL.match(text) if may else None for text, may in zip(texts, may_begin)]
    last_place = {
        int(label["n"]): place
        for place, label in enumerate(clear)
        if label and not _may_be_a_step(label)
    }
    sections = [Section(0)]
    answered = set[int]()
    steps = 0  # lines of moves under the last label
    for place, line in enumerate(lines):
        current = sections[-1].question
        label = clear[place] or (may_begin[place] and _BARE_LABEL.match(line.text))
        number = int(label["n"]) if label else 0
        is_step = plans.is_step(line.text, steps + 1, kinds.get(current, ""))
        if is_step and kinds.get(number) in ROWS:  # below a whole plan, "2. 7" is the next answer
            is_step = all(len(plans.tokens(above.text)) <= 3 for above in sections[-1].lines)
        if number not in kinds or is_step:
            label = None
        if label and not clear[place]:
            # A number with no mark is a label only if its question lacks one and an answer follows.
            has_one = number in answered or last_place.get(number, -1) > place
            below = texts[place + 1 : place + 3]
            if has_one or not _opens_answer(label, below, kinds[number], kinds.get(current, "")):
                label = None
        if label:
            sections.append(Section(number, line.number, is_bare=not clear[place]))
            line = Line(line.number, _after(label, kinds[number]))
            current = number
            steps = 0
        if line.text:
            sections[-1].lines.append(line)
        if _holds_answer(line.text, kinds.get(current, "")):
            answered.add(current)
            steps += 1
    return sections


def _after(label: re.Match[str], kind: str) -> str:
    """Before a sign, a dash may be a minus. If it may as well end the label, it is left unclear."""
    gap = label.string[label.end("n") : label.start("rest")]
    if kind != "sign" or not re.search("[–—-]", gap) or re.match(r"\+|[^\W\d]", label["rest"]):
        return label["rest"]
    is_minus = re.search(r"[.):=–—-][*_]*\s+[*_]*[–-]$", gap)
    return f"{'-' if is_minus else '- '}{label['rest']}"


def _opens_answer(label: re.Match[str], below: list[str], kind: str, kind_above: str) -> bool:
    if kind_above in PLANS and plans.has_plain_form([label[0]], kind_above):
        is_in_a_column = bool(below) and below[0].isdecimal()
        if label["rest"] or is_in_a_column:
            return False
    answer = list(filter(None, [label["rest"], *below]))
    if answer and answer[0].endswith(":"):  # such as "Moves:"
        del answer[0]
    return any(_holds_answer(line, kind) for line in answer[:1])


def _holds_answer(text: str, kind: str) -> bool:
    if kind in PLANS:
        return bool(plans.plan_line(text).moves)
    if kind in ROWS:
        return figure_in(text, kind) is not None
    return bool(said_in(text).verdicts)
