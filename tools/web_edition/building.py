"""Runs the lessons, hands every page to Sphinx, and puts the finished site in its place."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from sphinx.application import Sphinx

from puzzlelib import PuzzleError
from puzzlelib.course.lessons import Lesson
from puzzlelib.course.selection import Selection
from puzzlelib.course.tailoring import tailored_cells

from ..lite_edition.building import build as build_lite
from ..refresh_notebooks import execute
from .boards import Boards
from .front import front_page
from .lessons import lesson_page
from .pages import ROOT, Pages

HERE = Path(__file__).parent
_MARK = ".puzzlelib-site"  # it lists what was built, which is all that the next build deletes


def build(folder: Path, selection: Selection, with_python: bool, charts_from: str | None) -> None:
    """The folder is not touched until all else has succeeded."""
    if any(folder.glob("*")) and not _built_in(folder):
        raise PuzzleError(
            f"{folder} holds other files, with no list of those that a build may replace. "
            "Move it aside, or name a new folder."
        )
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        site.mkdir()
        if with_python:  # first, since it is the one that needs the network
            print("Building the edition with Python in the page", flush=True)
            build_lite(site / "lite", selection, charts_from)
        _build_pages(Path(scratch, "source"), site, selection, with_python)
        _replace(folder, site)


def _build_pages(source: Path, site: Path, selection: Selection, with_python: bool) -> None:
    shutil.copytree(ROOT / "notebooks/figures", source / "figures")
    selection.write(source)  # for the kernels, which start there
    boards = Boards(site / "_boards")
    pages = Pages(source, selection)
    notebooks = {}
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        running = pool.map(lambda lesson: _run(lesson, selection, source), selection.lessons)
        for lesson, notebook in zip(selection.lessons, running):
            print(f"Ran {lesson.notebook}", flush=True)
            notebooks[lesson] = notebook
            pages.write_lesson(lesson, lesson_page(lesson, notebook, boards, pages, with_python))
    pages.write_the_rest()

    settings = {"html_context": {"front": front_page(notebooks, boards, with_python)}}
    trees = source / ".doctrees"
    sphinx = Sphinx(source, HERE, site, trees, "html", settings, status=None, warningiserror=True)
    sphinx.build()
    if sphinx.statuscode:
        raise PuzzleError("A page has a fault, which is named above.")


def _run(lesson: Lesson, selection: Selection, folder: Path) -> Any:
    notebook = nbformat.read(ROOT / "notebooks" / lesson.notebook, as_version=4)
    notebook.cells = tailored_cells(notebook.cells, lesson, selection)
    execute(notebook, folder)
    return notebook


def _names_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _built_in(folder: Path) -> set[str]:
    mark = folder / _MARK
    return set(mark.read_text("utf-8").splitlines()) if mark.exists() else set()


def _replace(folder: Path, site: Path) -> None:
    built, new = _built_in(folder), _names_in(site)
    present = _names_in(folder)
    if in_the_way := new & (present - built):
        raise PuzzleError(f"The site would overwrite your {folder / min(in_the_way)}. Rename it.")
    for name in present & built:
        (folder / name).unlink()
        with suppress(OSError):  # unless something is still in it
            os.removedirs((folder / name).parent)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MARK).write_text("\n".join(sorted(new)), "utf-8")
    shutil.copytree(site, folder, dirs_exist_ok=True)
