"""`mark`: from a key and the answers to one CSV file that gives each reason."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from puzzlelib.formats import files
from puzzlelib.model.board import Board
from puzzlelib.model.errors import counted, listed

from . import key as keys
from .judging import Mark, judge, not_plain
from .key import Sheet
from .marks_file import MarksFile, Row
from .owners import Claim, Register
from .paper import read_paper
from .questions import PLANS
from .submissions import Submission, submissions

_MAX_TRIES = 3  # at one question in one file; earlier ones are not judged


class _Marked(NamedTuple):
    """One file, marked against one sheet."""

    file: str
    checksum: str
    marks: dict[int, Mark]
    notes: list[str]


def mark(
    key: files.PathLike, answers: files.PathLike, output: files.PathLike
) -> list[dict[str, Any]]:
    """Mark `answers`, a folder or a ZIP file, write the CSV file `output`, and return its rows.

    `key` is the folder that `make` wrote, or its key.json. There is a row for each student, and
    one for each file that belongs to none. "Look at" says what a person should decide.
    Marking again keeps what was changed in `output` by hand. Beside marks.csv, marks.upload.csv
    gets the totals that are settled, for a learning platform.
    """
    sheets = {sheet.code: sheet for sheet in keys.load(key)}
    marks_file = MarksFile(files.as_path(output), set(sheets))
    register = Register(list(sheets.values()))
    boards = _own_boards(sheets)

    handed_in = defaultdict[str, list[_Marked]](list)
    disputed = defaultdict[str, list[str]](list)
    strays: dict[str, list[str]] = {}
    for submission in submissions(files.as_path(answers), marks_file.is_ours):
        claim = _claim(submission, sheets, register, boards)
        notes = [submission.fault] if submission.fault else []
        if claim.doubt:
            notes.append(f"{submission.file} {claim.doubt}.")
        others = set(claim.others)
        if claim.owner is None:
            strays[submission.file] = notes
        else:
            marked = _mark_file(submission, sheets[claim.owner])
            if foreign := _solved(marked, boards) - {claim.owner}:
                notes.append(f"{submission.file} solves a board of {register.listed(foreign)}.")
                others |= foreign
            marked = marked._replace(notes=notes + marked.notes)
            # Two downloads hold the same paper twice.
            handed_in[claim.owner] = [
                earlier
                for earlier in handed_in[claim.owner]
                if earlier.notes or earlier.checksum != marked.checksum
            ] + [marked]
        for code in others:
            disputed[code].append(submission.file)

    rows = []
    for code, sheet in sheets.items():
        notes = []
        # A zero for nothing handed in is sure only when every file is somebody else's.
        maybe = [file for file in disputed[code] if file in strays or not handed_in[code]]
        if maybe:
            notes.append(f"{listed(maybe)} may be this student's.")
        elif strays and not handed_in[code]:
            notes.append(f"Look among the {counted(len(strays), 'file')} with no owner.")
        rows.append(_row(sheet, handed_in[code], notes))
    empty = dict.fromkeys(rows[0], "")
    rows += [empty | {"Files": file, "Look at": " ".join(notes)} for file, notes in strays.items()]
    rows = marks_file.write(rows)
    marks_file.write_upload(rows, {code: sheet.columns for code, sheet in sheets.items()})
    return rows


def _own_boards(sheets: dict[str, Sheet]) -> dict[Board, str]:
    """The boards to be solved that are on one sheet only, each with that sheet's code."""
    dealt = [(q.board, s.code) for s in sheets.values() for q in s.questions if q.kind in PLANS]
    times = Counter(board for board, _ in dealt)
    return {board: code for board, code in dealt if times[board] == 1}


def _claim(
    submission: Submission, sheets: dict[str, Sheet], register: Register, boards: dict[Board, str]
) -> Claim:
    file, text = submission.file, submission.text
    claim = register.claim(file, text, solved=set())
    if not claim.doubt:
        return claim
    # The plans may settle it: they fit one sheet. But they may be copied, so they only confirm.
    candidates = register.candidates(file, text)
    any_sheet = sheets[claim.owner or min(candidates or sheets)]
    solved = _solved(_mark_file(submission, any_sheet), boards)
    claim = register.claim(file, text, solved & candidates)
    if claim.owner is None and solved - claim.others:
        doubt = f"{claim.doubt}. It solves a board of {register.listed(solved)}"
        return Claim(None, claim.others | solved, doubt)
    return claim


def _solved(marked: _Marked, boards: dict[Board, str]) -> set[str]:
    """The codes of the sheets whose boards this file's plans put in order."""
    solved = (mark.solves for mark in marked.marks.values())
    return {boards[board] for board in solved if board is not None and board in boards}


def _mark_file(submission: Submission, sheet: Sheet) -> _Marked:
    paper = read_paper(submission.text, sheet)
    notes = not_plain(paper.unread)
    if submission.text and not paper.sections:
        notes.insert(0, f"{submission.file} has no numbered answers, such as 'Answer 1:'.")
    marks = {}
    for number, question in enumerate(sheet.questions, 1):
        sections = [s for s in paper.sections if s.question == number and s.lines]
        judged = (judge(question, section) for section in sections[-_MAX_TRIES:])
        tries = [mark for mark in judged if mark is not None]
        if tries:
            marks[number] = _last_read(tries)
        if len(tries) > 1 or len(sections) > _MAX_TRIES:
            times = len(sections)
            notes.append(f"Question {number} comes up {times} times: the last answer counts.")
    return _Marked(submission.file, submission.checksum, marks, notes)


def _last_read(tries: list[Mark]) -> Mark:
    read = [mark for mark in tries if mark.is_read]
    return (read or tries)[-1]


def _row(sheet: Sheet, handed_in: list[_Marked], notes: list[str]) -> Row:
    notes = notes + [note for marked in handed_in for note in marked.notes]
    if len(handed_in) > 1:
        notes.append("There are several files: each answer is from the latest that has one.")
    total, columns, missing = 0, Row(), []
    for number in range(1, len(sheet.questions) + 1):
        tries = [marked.marks[number] for marked in handed_in if number in marked.marks]
        if tries:
            found = _last_read(tries)
        elif handed_in:
            found = Mark(0, "No answer was found.", [])
            missing.append(number)
        else:
            found = Mark(0, "Nothing was handed in.", [])
        if found.doubts:
            notes.append(f"Answer {number}: {' '.join(found.doubts)}")
        total += found.points
        columns |= {f"Points {number}": found.points, f"Reason {number}": found.reason}
    if missing:
        notes.append(f"No answer to {listed(missing)} was found.")
    if notes and handed_in:  # so that a flag that was cleared comes back if a file is replaced
        notes.append(f"(Version {'+'.join(marked.checksum for marked in handed_in)})")
    return {
        "Name": sheet.student.name,
        "ID": sheet.student.id,
        "Sheet": sheet.code,
        "Total": total,
        "Look at": " ".join(notes),
        **columns,
        "Files": ", ".join(marked.file for marked in handed_in),
    }
