"""In a browser, each library that is imported is a download."""

import subprocess
import sys

FIRST_STEPS = """
import sys
import puzzlelib as pz
from puzzlelib.course import check

game = pz.widgets.SwapGame("2 1 / 3 4")
pz.widgets.SlideGame("1 2 / _ 3")
pz.widgets.Game(pz.puzzles.Pancakes(), (3, 1, 2))
assert check("is-sorted", lambda row: list(row) == sorted(row))
print(*sys.modules)
"""


def test_a_first_board_and_check_import_no_large_library_and_no_other_lesson():
    modules = subprocess.check_output([sys.executable, "-c", FIRST_STEPS], text=True).split()
    assert not {"matplotlib", "networkx", "numba", "numpy"} & set(modules)
    assert "puzzlelib.course.exercises.inversions" not in modules
