"""What the test cells of a graded notebook call. teaching/assignments/ makes such notebooks."""

from .grading import grade
from .project_tests import project_test

__all__ = ["grade", "project_test"]


def __dir__() -> list[str]:
    return __all__
