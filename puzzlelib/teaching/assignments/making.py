"""Writes an assignment into an nbgrader course's folder. It needs no nbgrader."""

import re
import shutil
import sys
from pathlib import Path
from random import Random
from typing import Any

import nbformat

from puzzlelib.course.copying import gaps_in, notebooks
from puzzlelib.course.selection import Selection, lessons_in
from puzzlelib.course.tailoring import tailored
from puzzlelib.formats import files
from puzzlelib.model.errors import PuzzleError, counted, quoted

from . import project
from .converting import source_notebook

_CONFIG = "nbgrader_config.py"
_SETTINGS = """\
# A cell already has its starting code, so it needs no `raise NotImplementedError()`.
c.ClearSolutions.code_stub = {"python": "# Write your answer in this cell."}
c.Execute.timeout = 120  # seconds for a cell: a slow answer may be right
"""
_OUR_STEPS = """
# Without this, a copied cell stops the whole class's grading, and a tag on a test earns its points.
from puzzlelib.teaching.assignments import autograding
autograding.configure(c)
"""


def make(course: str, choice: str, name: str | None, seed: int | None) -> None:
    """`choice` names lessons, tracks or the project, with commas between."""
    folder = files.as_path(course)
    words = choice.lower().replace(",", " ").split()
    lesson_words = [word for word in words if word != project.NAME]
    selection = Selection(solutions=False)
    sources = {}
    notes = []
    if lesson_words or not words:
        try:
            selection = selection._replace(names=lessons_in(",".join(lesson_words)))
        except PuzzleError as error:
            raise PuzzleError(f"{error} There is also a project, {project.NAME}.") from None
        sources = {each.notebook: source_notebook(each, selection) for each in selection.lessons}
        notes = gaps_in(selection)
    if project.NAME in words:
        sources[f"{project.NAME}.ipynb"] = project.source_notebook(Random(seed))

    name = words[0].removesuffix(".ipynb") if name is None else name
    if not re.fullmatch(r"\w[\w-]*", name):
        raise PuzzleError(f"An assignment's name has letters, digits, - and _, not {quoted(name)}.")
    target = folder / "source" / name
    try:
        if target.exists():
            raise PuzzleError(f"{target} exists, and is kept. Choose another --name, or delete it.")
        target.mkdir(parents=True)
        try:
            _fill(target, sources, selection)
            notes += _configure(folder)
        except BaseException:
            shutil.rmtree(target)  # half an assignment would stand in the way of a second try
            raise
    except OSError as error:
        raise PuzzleError(f"{target} cannot be written: {error.strerror}.") from None
    for file, notebook in sources.items():
        points = sum(cell.metadata.get("nbgrader", {}).get("points", 0) for cell in notebook.cells)
        notes.append(f"{target / file}: {counted(points, 'point')}")
    notes.append(f"Next, in {folder}: nbgrader generate_assignment {name}")
    print(*notes, sep="\n", file=sys.stderr)


def _fill(target: Path, sources: dict[str, Any], selection: Selection) -> None:
    """nbgrader releases every file here, and puts ours back before it grades."""
    text = ""
    for file, notebook in sources.items():
        nbformat.write(notebook, target / file)
        text += "\n".join(cell.source for cell in notebook.cells)
    for path in notebooks().rglob("*.*"):
        name = path.relative_to(notebooks()).as_posix()
        if path.is_file() and path.suffix != ".ipynb" and name in text:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(tailored(name, path.read_bytes(), selection) or b"")
    selection.write(target)


def _configure(folder: Path) -> list[str]:
    """Our steps are added to a file that has our settings, since it has chosen to use puzzlelib."""
    path = folder / _CONFIG
    if not path.exists():
        course = re.sub(r"[^\w-]", "-", folder.resolve().name)
        opening = f'c = get_config()\nc.CourseDirectory.course_id = "{course}"\n\n'
        path.write_text(opening + _SETTINGS + _OUR_STEPS, "utf-8")
        return []
    text = path.read_text("utf-8", "replace")
    if "autograding.configure" in text:
        return []
    if not re.search(r"(?m)^c\.ClearSolutions\.code_stub = .*Write your answer in this cell", text):
        return [f"Your {path} is kept. Before you go on, add these lines:\n{_SETTINGS}{_OUR_STEPS}"]
    files.write_file(path, path.read_bytes() + _OUR_STEPS.encode())
    return [f"These lines were added at the end of {path}:{_OUR_STEPS}"]
