"""A few optima that others have published. These need no outside data."""

import pytest

import puzzlelib as pz
from tests.oracles import after_slides

# R. E. Korf, "Depth-first iterative-deepening: an optimal admissible tree search", Artificial
# Intelligence 27 (1985): three of his hundred boards, by his numbers. The goal has the blank first.
KORF = {
    "Korf 12": ("14 1 9 6 / 4 8 12 5 / 7 2 3 0 / 10 11 13 15", 45),
    "Korf 55": ("13 8 14 3 / 9 1 0 7 / 15 5 4 10 / 12 2 6 11", 41),
    "Korf 79": ("0 1 9 7 / 11 13 5 3 / 14 12 4 2 / 8 6 10 15", 42),
}
# The two hardest boards of the Eight puzzle (its longest solution is in OEIS A151944), and the
# board of Rosetta Code's task "15 puzzle solver". The goal has the blank last.
BLANK_LAST = {
    "hardest 1": ("8 6 7 / 2 5 4 / 3 0 1", 31),
    "hardest 2": ("6 4 7 / 8 5 0 / 3 2 1", 31),
    "Rosetta Code": ("15 14 1 6 / 9 11 4 12 / 0 10 7 3 / 13 8 5 2", 52),
}


@pytest.mark.parametrize(("text", "fewest"), KORF.values(), ids=KORF)
def test_korfs_boards(text, fewest):
    board = pz.Board(text)
    plan = pz.slide.solve(board, "blank-first", "optimal")
    assert (len(plan), plan.optimal) == (fewest, True)
    assert after_slides(board.rows, plan) == tuple(range(16))


@pytest.mark.parametrize(("text", "fewest"), BLANK_LAST.values(), ids=BLANK_LAST)
def test_well_known_boards(text, fewest):
    board = pz.Board(text)
    plan = pz.slide.solve(board)
    assert (len(plan), plan.optimal) == (fewest, True)
    assert after_slides(board.rows, plan) == (*range(1, len(board.tiles)), 0)
