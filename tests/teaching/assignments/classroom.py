"""The real nbgrader, on a course's folder."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from html import unescape
from importlib.util import find_spec
from pathlib import Path

import pytest


def nbgrader(folder, *arguments):
    if not find_spec("nbgrader"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nbgrader is not installed")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # for alembic
    command = [sys.executable, "-m", "nbgrader", *arguments]
    subprocess.run(command, cwd=folder, env=os.environ | {"PATH": path}, check=True)


def scores(folder, student):
    query = """
        select base_cell.name, grade.auto_score from grade
        join base_cell on base_cell.id = grade.cell_id
        join submitted_notebook on submitted_notebook.id = grade.notebook_id
        join submitted_assignment on submitted_assignment.id = submitted_notebook.assignment_id
        where submitted_assignment.student_id = ?"""
    with closing(sqlite3.connect(folder / "gradebook.db")) as book:
        return dict(book.execute(query, [student]))


def failed_by(folder, student):
    found = scores(folder, student)
    assert found
    return {name for name, score in found.items() if not score}


def feedback(folder, student):
    pages = (folder / "feedback" / student / "week1").glob("*.html")
    return unescape("".join(page.read_text("utf-8") for page in pages))
