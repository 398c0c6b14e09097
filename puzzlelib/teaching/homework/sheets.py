"""Sheets as text to fill in and as pages to print, and the key as a page."""

from collections.abc import Iterable
from html import escape

from puzzlelib.drawing.boards import panel_of
from puzzlelib.model.board import labels

from .key import Sheet
from .questions import PLANS, POINTS, POINTS_IF_LONGER, ROWS, Question

# Papers on sheets that are already handed out hold these sentences: add to them, but change none.
_ASKED = {
    "sort": (
        "Sort this grid into row order by swapping neighbours, in as few swaps as you can.",
        "Write each swap as its two tiles, with commas between swaps, like 4-1, 8-5.",
    ),
    "solvable": ("Can slides put this board in order, with the blank last? Say yes or no.",),
    "shortest": (
        "Slide this board into order, with the blank last, in as few moves as you can.",
        "Write the tiles that you move, in turn, like 12 11 15.",
    ),
    "inversions": (
        "How many inversions does this row have?",
        "An inversion is a pair of tiles, next to each other or not, with the larger on the left.",
    ),
    "sign": ("What is the sign of this row, as a permutation? Write +1 or -1.",),
}
_TYPE_HERE = "Type your answers into this file, and hand it in as plain text."
WORKING = "Working"
_WORKING_LAST = f'Put anything else at the end, under "{WORKING}".'
WORKING_HEADING = f"{WORKING} (nothing below this line is marked):"
_STYLE = """
body { font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff;
       max-width: 46em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
section { break-after: page; margin-bottom: 4em }
section:last-child { break-after: auto }
h1 { font-size: 15pt; margin: 0 }
p { margin: 0.3em 0 }
.question { display: flex; gap: 1.4em; align-items: flex-start; break-inside: avoid;
            border-top: 1px solid #999; margin-top: 1em; padding-top: 1em }
.question > div { flex: 1 }
.answer { margin-top: 1.6em; border-bottom: 1px dotted #555; font-weight: bold }
.working { font-weight: bold }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top }
.key tr { break-inside: avoid; font-size: 9pt }
.key th, .key td { border: 1px solid #999; padding: 0.3em 0.5em }
@media print { body, section { margin: 0 } }
"""


def _worth(question: Question) -> str:
    if question.kind not in PLANS:
        return "1 point"
    return f"{POINTS_IF_LONGER} points, or {POINTS[question.kind]} for a shortest plan"


def _hand_in(sheet: Sheet) -> str:
    count = len(sheet.questions)
    numbering = f"number your answers 1 to {count}" if count > 1 else "label your answer as below"
    return f"Hand in a plain text file with your sheet's code, and {numbering}."


def _how_to_answer(sheet: Sheet) -> list[str]:
    kinds = {question.kind for question in sheet.questions}
    alone = "the moves, or the one word yes or no" if kinds.isdisjoint(ROWS) else "no working"
    run_on = "" if kinds.isdisjoint(PLANS) else "Moves may run on to further lines. "
    return [
        f"After each label, write the answer alone: {alone}.",
        f"{run_on}To change an answer, delete the old one.",
        _WORKING_LAST,
    ]


def title(sheet: Sheet) -> str:
    return f"Puzzle homework for {sheet.student}"


def grid_lines(question: Question) -> list[str]:
    cells = [f"{label or '_':>2}" for label in labels(question.board, blank=True)]
    width = question.board.shape.width
    return [f"| {' | '.join(cells[at : at + width])} |" for at in range(0, len(cells), width)]


def sentences(sheet: Sheet) -> list[str]:
    """What a paper may hold because the sheet did, beside its title and its grids."""
    asked = [line for lines in _ASKED.values() for line in lines]
    worth = dict.fromkeys(f"({_worth(question)})" for question in sheet.questions)
    return [_TYPE_HERE, _hand_in(sheet), *_how_to_answer(sheet), *asked, *worth]


def as_text(sheet: Sheet) -> str:
    lines = [title(sheet), f"Sheet {sheet.code}", "", _TYPE_HERE, *_how_to_answer(sheet)]
    for number, question in enumerate(sheet.questions, 1):
        lines += ["", "", f"Question {number} ({_worth(question)})", *_ASKED[question.kind], ""]
        lines += [*(f"    {row}" for row in grid_lines(question)), "", f"Answer {number}: "]
    lines += ["", "", WORKING_HEADING, ""]
    return "\n".join(lines) + "\n"


def as_page(sheets: Iterable[Sheet]) -> str:
    return _page("Puzzle homework", "\n".join(map(_section, sheets)))


def _section(sheet: Sheet) -> str:
    heading = f"<h1>{escape(title(sheet))}</h1><p>Sheet <b>{sheet.code}</b></p>"
    parts = [f"<p>{_hand_in(sheet)} {' '.join(_how_to_answer(sheet))}</p>"]
    for number, question in enumerate(sheet.questions, 1):
        drawn = panel_of(question.board, most=min(36, 600 // question.board.shape.width)).image()
        beside, below = ("", drawn) if question.kind in ROWS else (drawn, "")
        parts.append(
            f'<div class="question">{beside}<div>'
            f"<p><b>Question {number}</b> ({_worth(question)})</p>"
            f"<p>{' '.join(_ASKED[question.kind])}</p>{below}"
            f'<p class="answer">Answer {number}:</p></div></div>'
        )
    parts.append(f'<div class="question working">{WORKING_HEADING}</div>')
    # Browsers print a table's head again on every page.
    rows = "".join(f"<tr><td>{part}</td></tr>" for part in parts)
    head = f"<thead><tr><td>{heading}</td></tr></thead>"
    return f'<section><table role="presentation">{head}{rows}</table></section>'


def key_as_page(sheets: list[Sheet], seed: int) -> str:
    numbers = range(1, len(sheets[0].questions) + 1)
    rows = ["".join(f"<th>{word}</th>" for word in ("Student", "Sheet", *numbers))]
    for sheet in sheets:
        answers = (f"{q.fewest}: " * bool(q.fewest) + q.answer for q in sheet.questions)
        rows.append(
            "".join(f"<td>{escape(c)}</td>" for c in (str(sheet.student), sheet.code, *answers))
        )
    table = "\n".join(f"<tr>{row}</tr>" for row in rows)
    note = f"Seed {seed}. Each plan is a shortest one, after its length. Others are as good."
    return _page(
        "Key", f"<h1>Key: not for students</h1><p>{note}</p><table class=key>{table}</table>"
    )


def _page(name: str, body: str) -> str:
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{name}</title>\n'
        f"<style>{_STYLE}</style>\n{body}\n</html>\n"
    )
