import shutil
from pathlib import Path

from puzzlelib.course import check, record

STORED = Path(__file__).parents[1] / "stored"


def test_an_exercise_solved_earlier_says_when_and_is_still_false():
    shutil.copy(STORED / "progress-1.json", record.location())
    feedback = check("0-first-swaps", ...)
    assert not feedback
    assert repr(feedback).startswith("Solved earlier. You got this right on 2026-12-25")
    assert "Our solution" not in feedback._repr_html_()
    assert repr(check("0-first-swaps", 11)).startswith("Not yet.")
    assert repr(check("0-is-sorted", ...)).startswith("Not tried yet.")
