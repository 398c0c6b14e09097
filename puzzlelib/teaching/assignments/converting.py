"""Turns a lesson into a source notebook."""

import ast
import re
from typing import Any

import nbformat
from nbformat.v4 import new_markdown_cell

from puzzlelib.course.copying import notebooks
from puzzlelib.course.lessons import Lesson, find
from puzzlelib.course.selection import Selection
from puzzlelib.course.tailoring import tailored_cells

from .cells import CALLS, answer_cell, graded_cell, locked_cell

_VALUE_POINTS = 1
_FUNCTION_POINTS = 3
_CHECK = re.compile(r'^check\("([\w-]+)", (\w+)\)\s*\Z', re.MULTILINE)
_NOTICE = """\
> **This notebook is graded.** Write each answer in its cell, and run that. Then run the cell \
below it, which says what it is worth, checks it and offers hints. Boards that you play by hand \
carry no points. Before you hand it in, restart the kernel and run every cell."""


def source_notebook(lesson: Lesson, selection: Selection) -> Any:
    notebook = nbformat.read(notebooks() / lesson.notebook, as_version=4)
    cells = []
    for cell in tailored_cells(notebook.cells, lesson, selection):
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
            cells += _converted(cell)
        else:
            cells.append(cell)
    notebook.cells = [new_markdown_cell(_NOTICE), *cells]
    return notebook


def _converted(cell: Any) -> list[Any]:
    found = _CHECK.search(cell.source)
    if not found:
        return [cell]
    name, variable = found.groups()
    model = find(name).solution_text
    statements = ast.parse(model).body
    if not statements:  # it is won on a board, and a notebook does not keep the moves
        cell.source = f"# This is for practice, and carries no points.\n{cell.source}"
        return [cell]
    is_function = any(isinstance(each, ast.FunctionDef) for each in statements)
    points = _FUNCTION_POINTS if is_function else _VALUE_POINTS
    given, skeleton = _split(cell.source[: found.start()], variable)
    cells = [locked_cell(f"{name}-given", given)] if given else []
    cells.append(answer_cell(name, skeleton, model))
    cells.append(graded_cell(name, points, f'{CALLS}.grade("{name}", lambda: {variable})'))
    return cells


def _split(code: str, variable: str) -> tuple[str, str]:
    """Its opening imports and data, which later cells may need, and the part to fill in."""
    end = 0
    for statement in ast.parse(code).body:
        text = ast.unparse(statement)
        if isinstance(statement, ast.FunctionDef) or "..." in text or variable in text.split():
            break
        end = statement.end_lineno or end
    lines = code.splitlines()
    return "\n".join(lines[:end]), "\n".join(lines[end:])
