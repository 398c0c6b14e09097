"""`mark`: from a key and the papers to one CSV file that gives each reason."""

from collections import defaultdict
from typing import NamedTuple

from puzzlelib.formats import files
from puzzlelib.model.errors import whole_number

from .answers import above_working, read_answers
from .edits import Row, flag
from .judging import Mark, judge
from .key import Sheet, load_key
from .marks_file import MarksFile
from .owners import Register
from .papers import Paper, read_papers
from .questions import PLANS, POINTS
from .upload import write_upload

_WRONG_KEY = "No paper has a code, or a plan, that fits this key. Is it the right key?"


class _Marked(NamedTuple):
    paper: Paper
    marks: list[Mark]
    doubts: list[str]
    fits_key: bool  # it carries its sheet's code, or solves one of its boards


def mark(
    key: files.PathLike,
    answers: files.PathLike,
    output: files.PathLike,
    *,
    encoding: str | None = None,
    out_of: int | None = None,
) -> list[Row]:
    """Mark `answers`, a folder or a ZIP file, write the CSV file `output`, and return its rows.

    `key` is the folder that `make` wrote, or its key.json. There is a row for each student, and
    one for each file that belongs to none. "Look at" says what a person should decide.
    Marking again keeps what was changed in `output` by hand; give its `encoding` if a spreadsheet
    did not save it as UTF-8. Beside marks.csv, marks.upload.csv gets the totals that are settled,
    for a learning platform. With `out_of`, they are scaled there to that maximum.
    """
    sheets = {sheet.code: sheet for sheet in load_key(key)}
    out_of = None if out_of is None else whole_number("out_of", out_of, least=1)
    marks_file = MarksFile(files.as_path(output), set(sheets), encoding)
    register = Register(sheets)

    handed_in = defaultdict[str, list[_Marked]](list)
    ownerless = []
    for paper in read_papers(files.as_path(answers), marks_file.is_ours):
        paper = paper._replace(text=above_working(paper.text))
        owner, doubt = register.owner(paper.file, paper.text)
        doubts = [f"{paper.file} was not read. {paper.fault}"] if paper.fault else []
        doubts += [doubt] if doubt else []
        if owner:
            handed_in[owner].append(_marked(paper, sheets[owner], doubts))
        else:
            ownerless.append({"Files": paper.file, "Look at": " ".join(doubts)})

    # Another week's key would mark numbers wrong, and nothing else would show it.
    is_key_sure = len({tuple(sheet.questions) for sheet in sheets.values()}) == 1 or any(
        marked.fits_key for own in handed_in.values() for marked in own
    )
    rows = [_row(sheet, handed_in[code], is_key_sure) for code, sheet in sheets.items()]
    rows = marks_file.write(rows + [dict.fromkeys(rows[0], "") | row for row in ownerless])
    write_upload(marks_file.upload, rows, sheets, out_of)
    return rows


def _marked(paper: Paper, sheet: Sheet, doubts: list[str]) -> _Marked:
    answers = read_answers(paper.text, sheet)
    marks = [judge(question, answers[n]) for n, question in enumerate(sheet.questions, 1)]
    for first, *rest in answers[0]:
        more = f" and {len(rest):,} more" if rest else ""
        doubts.append(f"Under no label: {first}{more}.")
    if not paper.fault:
        doubts += [f"Answer {n}: {mark.doubt}" for n, mark in enumerate(marks, 1) if mark.doubt]
    solves = any(mark.points and q.kind in PLANS for mark, q in zip(marks, sheet.questions))
    has_code = sheet.code in f"{paper.file} {paper.text}".upper()
    return _Marked(paper, marks, doubts, fits_key=solves or has_code)


def _row(sheet: Sheet, own: list[_Marked], is_key_sure: bool) -> Row:
    marks = [Mark(0, "Nothing was handed in.")] * len(sheet.questions)
    doubts: list[str] = []
    if own:
        best = max(own, key=lambda marked: sum(mark.points for mark in marked.marks))
        marks = best.marks
        doubts += dict.fromkeys(doubt for marked in own for doubt in marked.doubts)
        if any(marked.marks != marks for marked in own):  # two downloads may hold one paper twice
            doubts.append(f"There are several files. These marks are for {best.paper.file}.")
        if not is_key_sure and not all(mark.points for mark in marks):
            doubts.append(_WRONG_KEY)
    row: Row = {
        "Name": sheet.student.name,
        "ID": sheet.student.id,
        "Sheet": sheet.code,
        "Total": sum(mark.points for mark in marks) if own else "",
        "Look at": flag(doubts, {marked.paper.checksum for marked in own}),
        "Out of": sum(POINTS[question.kind] for question in sheet.questions),
    }
    for number, found in enumerate(marks, 1):
        row |= {f"Points {number}": found.points if own else "", f"Reason {number}": found.reason}
    return row | {"Files": ", ".join(marked.paper.file for marked in own[:50])}
