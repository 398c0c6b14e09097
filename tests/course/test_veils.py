"""A learner may scroll past an open prediction, or a solution, and run whatever is in sight."""

import ast
import builtins
import re
import symtable

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from puzzlelib.course.lessons import LESSONS

from .test_lessons import cells, each


def names_in(code):
    """The global names that the code sets, and those that it reads before it has set them."""
    sets, reads = set(), set()
    for statement in ast.parse(code).body:
        top = symtable.symtable(ast.unparse(statement), "cell", "exec")
        own = {name.get_name() for name in top.get_symbols() if name.is_local()}
        read = {name.get_name() for name in top.get_symbols() if name.is_referenced()}
        scopes = top.get_children()
        for scope in scopes:
            read |= {name.get_name() for name in scope.get_symbols() if name.is_global()}
            scopes += scope.get_children()
        if not isinstance(statement, ast.Assign | ast.AugAssign):  # a loop reads its own variable
            read -= own
        reads |= read - sets
        sets |= own
    return sets, reads - set(dir(builtins))


def hidden_needs(notebook, solutions):
    """Each name that a cell, or its solution, gets from a cell that may be out of sight."""
    section, is_veiled = 0, False
    seen_from = {}  # for a name last set under a veil, the one section that can count on it
    for cell in notebook:
        tags = cell.metadata.get("tags", [])
        if cell.cell_type == "markdown":
            if re.match("##? ", cell.source):
                section, is_veiled = section + 1, False
            is_veiled |= "predict" in tags
            continue
        sets, reads = names_in(cell.source)
        for label in re.findall(r'^check\("(.*?)"', cell.source, re.MULTILINE):
            reads |= names_in(solutions[label])[1] - sets
        yield from sorted(name for name in reads if seen_from.get(name, section) != section)
        for name in sets:
            seen_from.pop(name, None)
            if is_veiled or "solution" in tags:
                seen_from[name] = None if "solution" in tags else section


@each(LESSONS)
def test_no_cell_needs_a_name_from_under_a_veil(lesson):
    solutions = {name: exercise.solution_text for name, exercise in lesson.exercises.items()}
    assert list(hidden_needs(cells(lesson), solutions)) == []


@pytest.mark.parametrize(
    ("later", "needed"),
    [
        ("print(x)", ["x"]),
        ("x = x + 1", ["x"]),
        ("def f():\n    return [x for _ in 'ab']", ["x"]),
        ('check("one", 1)', ["x"]),
        ("x = 2\nprint(x)", []),
        ("def f(x):\n    return x", []),
    ],
)
def test_such_a_need_is_found(later, needed):
    prediction = new_markdown_cell("?", metadata={"tags": ["predict"]})
    notebook = [prediction, new_code_cell("x = 1"), new_code_cell("x"), new_markdown_cell("## On")]
    assert list(hidden_needs([*notebook, new_code_cell(later)], {"one": "y = x"})) == needed
