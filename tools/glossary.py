"""Writes notebooks/glossary.md from the lessons' own lists of terms.

python -m tools.glossary
"""

import re
from pathlib import Path
from typing import NamedTuple

import nbformat

from puzzlelib.course.lessons import LESSONS, Lesson

GLOSSARY = Path(__file__).resolve().parent.parent / "notebooks" / "glossary.md"
_OPENING = """\
# Glossary

The course uses each of these words in one sense. The number is the lesson that brings it in.

| Word | Meaning | Lesson |
|:--|:--|--:|
"""


class Term(NamedTuple):
    word: str
    meaning: str
    lesson: Lesson


def terms() -> list[Term]:
    found = []
    for lesson in LESSONS:
        cells = nbformat.read(GLOSSARY.with_name(lesson.notebook), as_version=4).cells
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        section = prose.partition("\n## Terms\n")[2].partition("\n## ")[0]
        for word, meaning in re.findall(r"^- \*\*(.+?)\*\*: (.*)", section, re.MULTILINE):
            found.append(Term(word, meaning, lesson))
    return sorted(found, key=lambda term: term.word.casefold())


def text() -> str:
    rows = []
    for word, meaning, lesson in terms():
        meaning = meaning.replace("|", "\\|")
        rows.append(f"| **{word}** | {meaning} | [{lesson.number}]({lesson.notebook}) |\n")
    return _OPENING + "".join(rows)


if __name__ == "__main__":
    GLOSSARY.write_text(text(), "utf-8", newline="\n")
