import pytest

from .lecturer import Lecturer


@pytest.fixture
def lecturer(tmp_path):
    """Four students, and a question of each kind, for 9 points."""
    return Lecturer(tmp_path)
