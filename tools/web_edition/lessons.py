"""A notebook that has just been run, as a page of MyST Markdown."""

import re
from html import escape
from typing import Any

from puzzlelib.course.feedback import redrawn
from puzzlelib.course.lessons import Lesson
from puzzlelib.course.saving import LIVE_WIDGET

from .boards import Boards, can_be_played
from .pages import ROOT, Pages, python_address

_STATE = "application/vnd.jupyter.widget-state+json"
_HEADING = re.compile(r"(\A# .*|^## .*)", re.MULTILINE)
_VEILS = (
    ROOT / "puzzlelib/data/jupyter/labextensions/puzzlelib/veil.js",
    ROOT / "tools/web_edition/page-veils.js",
)


def lesson_page(
    lesson: Lesson, notebook: Any, boards: Boards, pages: Pages, with_python: bool
) -> str:
    models = notebook.metadata.get("widgets", {}).get(_STATE, {}).get("state", {})
    link = '<a href="install.html">Run the course on your computer</a>'
    if with_python:
        link = f'<a class="with-python" href="{python_address(lesson)}">Open with Python</a>'

    def shown(output: Any) -> str:
        if output.output_type == "stream":
            return _printed(output.text)
        data = output.get("data", {})
        if LIVE_WIDGET in data:
            state = models[data[LIVE_WIDGET]["model_id"]]["state"]
            if can_be_played(data, state):
                return boards.html(data, state)
            still = data.get("text/html", "")
            return f'<p class="needs-python">This one needs Python to play. {link}</p>{still}'
        solution: Any = "shown" if pages.selection.solutions else "none"
        redrawn(output, solution, verdict="Checking an answer needs Python.")
        if "text/html" in data:
            return str(data["text/html"])
        return _printed(data["text/plain"]) if "text/plain" in data else ""

    parts = []
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", [])
        if "with-kernel" in tags:
            continue
        if cell.cell_type == "code":
            outputs = _block("output no-search", _html("".join(map(shown, cell.outputs))))
            parts.append(_cell(tags, f"{_code(cell.source, tags)}\n{outputs}"))
        else:
            # A heading stands outside its cell, so that it starts a section of the outline.
            for text in filter(str.strip, _HEADING.split(pages.relinked(cell.source, "notebooks"))):
                parts.append(text if _HEADING.match(text) else _cell(tags, text))
    offer = f"{link} <span>Most boards play here. Exercises need Python.</span>"
    parts.insert(1, _block("offer no-search", _html(offer)))
    # Inline, since a page that is opened from a disk may not import a module from a file.
    veils = "".join(path.read_text("utf-8") for path in _VEILS)
    parts.append(_html(f'{boards.scripts()}<script type="module">{veils}</script>'))
    return "\n\n".join(parts)


def _code(source: str, tags: list[str]) -> str:
    listing = f"````python\n{source}\n````"
    if {"picture", "folded"}.isdisjoint(tags) or "shown" in tags:
        return listing
    return f'<details class="code"><summary>Show the code</summary>\n\n{listing}\n\n</details>\n'


def _printed(text: str) -> str:
    """The style sheet needs the longest line, to fit a printed table to a narrow screen."""
    columns = max(map(len, text.splitlines()), default=1)
    return f'<pre class="printed" style="--columns:{columns}">{escape(text)}</pre>'


def _cell(tags: list[str], markdown: str) -> str:
    classes = ["cell", *(f"tag-{tag}" for tag in tags), "no-search" * ("solution" in tags)]
    return _block(" ".join(classes), markdown, fence="::::")


def _block(classes: str, markdown: str, fence: str = ":::") -> str:
    return f"{fence}{{container}} {classes}\n\n{markdown}\n{fence}"


def _html(html: str) -> str:
    return html and f"````{{raw}} html\n\n{html}\n````"
