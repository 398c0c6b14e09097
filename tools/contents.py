"""Writes all that follows from the table of contents, in puzzlelib/course/lessons.py.

    python -m tools.contents

That is each notebook's number, heading and last line of links, the number in each link to a lesson,
the tables of lessons in the README and on the start page, and the glossary.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from puzzlelib.course.lessons import LESSONS, Lesson, lesson_named
from puzzlelib.course.tailoring import contents, navigation

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = ROOT / "notebooks"
_LINK = re.compile(r"\[([^\]]*)\]\(([./\w]*?)\d\d-([\w-]+)\.ipynb")
_TABLE = re.compile(r"^\| Lesson \| Its question .*(?:\n\|.*)*", re.MULTILINE)
_GLOSSARY = """\
# Glossary

The course uses each of these words in one sense. The number is the lesson that brings it in.

| Word | Meaning | Lesson |
|:--|:--|--:|
"""


class Term(NamedTuple):
    word: str
    meaning: str
    lesson: Lesson
    section: str  # the heading under which it first stands in bold


def update() -> None:
    for lesson in LESSONS:
        for path in list(NOTEBOOKS.glob(f"[0-9][0-9]-{lesson.name}.ipynb")):
            if not (NOTEBOOKS / lesson.notebook).exists():
                path.rename(NOTEBOOKS / lesson.notebook)
    for path, text in outdated().items():
        path.write_text(text, "utf-8", newline="\n")


def outdated() -> dict[Path, str]:
    """For each file that disagrees with the table of contents, its right text."""
    return {path: text for path, text in _texts() if text != path.read_text("utf-8")}


def terms() -> list[Term]:
    found = []
    for lesson in LESSONS:
        cells = _read(lesson).cells
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        section = prose.partition("\n## Terms\n")[2].partition("\n## ")[0]
        for word, meaning in re.findall(r"^- \*\*(.+?)\*\*: (.*)", section, re.MULTILINE):
            first_word = re.escape(word.partition("**, **")[0])
            before = re.split(rf"(?i)\*\*{first_word}", prose)[0]
            headings = ["", *re.findall("^## (.*)", before, re.MULTILINE)]
            found.append(Term(word, meaning, lesson, headings[-1]))
    return sorted(found, key=lambda term: term.word.casefold())


def _texts() -> Iterator[tuple[Path, str]]:
    for lesson in LESSONS:
        yield NOTEBOOKS / lesson.notebook, nbformat.writes(_notebook(lesson)) + "\n"
    yield NOTEBOOKS / "glossary.md", _glossary()
    table = _LINK.sub(lambda link: link[0].replace("](", "](notebooks/"), contents(LESSONS))
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        yield path, _renumbered(_TABLE.sub(table, path.read_text("utf-8")))


def _read(lesson: Lesson) -> Any:
    return nbformat.read(NOTEBOOKS / lesson.notebook, as_version=4)


def _notebook(lesson: Lesson) -> Any:
    notebook = _read(lesson)
    notebook.cells[0].source = re.sub(r"\A# .*", f"# {lesson.heading}", notebook.cells[0].source)
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", [])
        if "navigation" in tags:
            cell.source = navigation(lesson, LESSONS)
        elif "contents" in tags:
            cell.source = contents(LESSONS[1:])
        elif cell.cell_type == "markdown":
            cell.source = _renumbered(cell.source)
    return notebook


def _renumbered(markdown: str) -> str:
    """A link finds its lesson by name. Words such as "lesson 3" or "3. Inversions" follow."""

    def link(found: re.Match[str]) -> str:
        words, folder, lesson = found[1], found[2], lesson_named(found[3])
        words = re.sub(r"^([Ll]esson )?\d+", rf"\g<1>{lesson.number}", words)
        return f"[{words}]({folder}{lesson.notebook}"

    return _LINK.sub(link, markdown)


def _glossary() -> str:
    rows = []
    for word, meaning, lesson, _ in terms():
        meaning = _renumbered(meaning).replace("|", "\\|")
        rows.append(f"| **{word}** | {meaning} | [{lesson.number}]({lesson.notebook}) |\n")
    return _GLOSSARY + "".join(rows)


if __name__ == "__main__":
    update()
