"""Fits the course's files to a lecturer's selection, by the tags that docs/lessons.md lists."""

import json
import re
from collections.abc import Sequence
from typing import Any

from .feedback import redrawn
from .lessons import CORE, EITHER, HEADINGS, LESSONS, TRACKS, Lesson
from .selection import PAGE, Selection

_LESSON_LINK = re.compile(r"\[([^\]]*)\]\((\d\d-[\w-]+\.ipynb)(?:#[^)]*)?\)")
_HOW_TO_ADD = """\
This copy has only the lessons that are links below. To add the others, stop JupyterLab, and start
it again with this command:

    python3 start.py --lessons all

If you began with `puzzlelib lab`, give that the same folder as before, and the same option. For one
track, write `mathematics` or `algorithms` in place of `all`. Your notebooks, your progress and your
games are all kept.

"""


def tailored(name: str, data: bytes, selection: Selection) -> bytes | None:
    """The file as this selection has it, or None if it is left out."""
    if name.endswith(".md"):
        return _without_dead_links(data.decode(), selection, PAGE).encode()
    lesson = next((lesson for lesson in LESSONS if lesson.notebook == name), None)
    if lesson is None or selection == Selection():
        return data
    if lesson not in selection.lessons:
        return None
    notebook = json.loads(data)
    notebook["cells"] = tailored_cells(notebook["cells"], lesson, selection, PAGE)
    # As Jupyter writes it, so that a lesson which a new choice does not affect has no new version.
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"]).splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def tailored_cells(
    cells: list[Any], lesson: Lesson, selection: Selection, page: str = ""
) -> list[Any]:
    """A link to a lesson that is left out leads to the page, or with no page becomes text."""
    if not selection.solutions:
        cells = [cell for cell in cells if not _tags(cell) & {"solution", "with-solutions"}]
        for output in (output for cell in cells for output in cell.get("outputs", [])):
            redrawn(output, solution="none")
        for cell in cells:  # a talk answers the exercises
            cell["metadata"].get("slideshow", {}).pop("text", None)
    if selection.lessons == LESSONS:
        return cells
    more = f"[How to add the other lessons]({page})" if page else ""
    for cell in cells:
        if "contents" in _tags(cell):
            table = contents([each for each in selection.lessons if each != lesson])
            cell["source"] = f"{table}\n\n{more}".strip()
        elif "navigation" in _tags(cell):
            cell["source"] = navigation(lesson, selection.lessons, at_the_end=more)
        elif cell["cell_type"] == "markdown":
            cell["source"] = _without_dead_links("".join(cell["source"]), selection, page)
    has_core = {each.name for each in selection.lessons}.issuperset(TRACKS[CORE])
    return [cell for cell in cells if (page and has_core) or "tracks" not in _tags(cell)]


def contents_page(selection: Selection) -> str:
    advice = "" if selection.lessons == LESSONS else _HOW_TO_ADD
    return f"# The lessons\n\n{advice}{_without_dead_links(contents(LESSONS), selection, '')}\n"


def contents(lessons: Sequence[Lesson]) -> str:
    """A table in Markdown, in which each part stands under its own heading."""
    rows = ["| Lesson | Its question |", "| :-- | :-- |"]
    for part, heading in HEADINGS.items():
        if members := [lesson for lesson in lessons if lesson.part == part]:
            rows.append(f"| **{heading}** | |")
        rows += [f"| {_link(lesson)} | {lesson.question} |" for lesson in members]
    return "\n".join(rows)


def navigation(lesson: Lesson, lessons: Sequence[Lesson], at_the_end: str = "") -> str:
    back = [
        f"← {_link(other)}"
        for other in lessons
        if other < lesson and other.part in (CORE, lesson.part)
        if lesson.is_elective or not other.is_elective
    ]
    onward = []
    for other in _onward(lesson, lessons):
        is_a_turning = other.part not in (lesson.part, EITHER)
        onward.append(f"{HEADINGS[other.part]}: " * is_a_turning + f"{_link(other)} →")
    links = [*back[-1:], "[Glossary](glossary.md)", *(onward or [at_the_end])]
    return " · ".join(filter(None, links))


def _onward(lesson: Lesson, lessons: Sequence[Lesson]) -> list[Lesson]:
    """The next of its part, and a way past it if it is an elective. Or each part that follows."""
    later = [other for other in lessons if other > lesson]
    main = [other for other in later if not other.is_elective]
    if own := [other for other in later if other.part == lesson.part != EITHER]:
        return sorted({own[0], *[other for other in own if other in main][:1]})
    openings = {other.part: other for other in reversed(main)}
    return sorted(openings.values()) or later[:1]


def needs(cells: list[Any]) -> list[Lesson]:
    """The lessons that a notebook builds on."""
    text = "".join("".join(cell["source"]) for cell in cells if "needs" in _tags(cell))
    return [lesson for lesson in LESSONS if lesson.notebook in text]


def _without_dead_links(markdown: str, selection: Selection, page: str) -> str:
    present = {lesson.notebook for lesson in selection.lessons}

    def mended(link: re.Match[str]) -> str:
        if link[2] in present:
            return link[0]
        return f'[{link[1]}]({page} "Not in this copy")' if page else link[1]

    return _LESSON_LINK.sub(mended, markdown)


def _link(lesson: Lesson) -> str:
    return f"[{lesson.heading}]({lesson.notebook})" + " *(elective)*" * lesson.is_elective


def _tags(cell: Any) -> set[str]:
    return set(cell["metadata"].get("tags", []))
