"""The kinds of cell in a source notebook, with the metadata that nbgrader goes by."""

from typing import Any

from nbformat.v4 import new_code_cell

# A test imports this for itself and goes by the whole name, so students may use any other.
CALLS = "puzzlelib.course.assignments"


def locked_cell(name: str, code: str) -> Any:
    return _cell(name, code, locked=True)


def answer_cell(name: str, skeleton: str, model: str) -> Any:
    """The model answer overrides the skeleton, which is all that is left of it on release."""
    code = f"{skeleton.strip()}\n\n### BEGIN SOLUTION\n{model.strip()}\n### END SOLUTION"
    return _cell(f"{name}-answer", code, solution=True)


def graded_cell(name: str, points: int, test: str, hidden_test: str = "") -> Any:
    code = f"# Run this cell to check your answer. Points: {points}\nimport {CALLS}\n\n{test}"
    if hidden_test:
        code += f"\n### BEGIN HIDDEN TESTS\n{hidden_test}\n### END HIDDEN TESTS"
    return _cell(name, code, grade=True, locked=True, points=points)


def _cell(name: str, code: str, **role: Any) -> Any:
    plain = {"grade": False, "solution": False, "locked": False, "task": False}
    nbgrader = {"schema_version": 3, "grade_id": name} | plain | role
    return new_code_cell(code, metadata={"nbgrader": nbgrader, "slideshow": {"slide_type": "skip"}})
