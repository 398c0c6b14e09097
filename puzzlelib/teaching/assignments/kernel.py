"""How the kernel treats a student's cell while nbgrader runs it."""

import ast
from typing import Any

from IPython.core.getipython import get_ipython

from puzzlelib.course.assignments import grading

# Python 3.11 lets an interrupt escape from a loop that is the very first thing in a `try`.
_TRY = "try: __import__('IPython')\nexcept: __import__('IPython').get_ipython().showtraceback()"


def preparation(is_test: bool) -> str:
    """Code to run before a cell. It leaves no name among the student's."""
    return f"__import__('importlib').import_module({__name__!r}).prepare({is_test})"


def prepare(is_test: bool) -> None:
    shell: Any = get_ipython()
    shell.ask_exit = lambda: None  # what exit() and quit() call
    shell.ast_transformers = [] if is_test else [_GoesOn()]
    # Else a copy of a test, among the student's cells, would put our solution before the real one.
    grading.may_stand_in = is_test


class _GoesOn(ast.NodeTransformer):
    """A statement that fails, as input() and sys.exit() do here, does not take the rest with it."""

    def visit_Module(self, cell: ast.Module) -> ast.Module:
        cell.body[:-1] = map(_forgiven, cell.body[:-1])  # the last one's value is to be shown
        return cell


def _forgiven(statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
        return statement  # Python allows it nowhere else
    guarded: Any = ast.parse(_TRY).body[0]
    guarded.body.append(statement)
    return ast.copy_location(guarded, statement)  # type: ignore[no-any-return]
