"""What a seed gave in the first release. The lessons' prose speaks of such boards and plans.

Neither numpy's Generator nor Python's Random.sample promises the same numbers in its next version.
If these fail after an upgrade of either, the lessons have changed too.
"""

from hashlib import sha256

import pytest

import puzzlelib as pz


def test_swap_boards():
    assert pz.swap.shuffle(4, 7) == pz.Board("4 11 7 9 / 2 15 1 8 / 5 14 16 3 / 13 6 10 12")
    assert pz.swap.shuffle(pz.graphs.torus(3, 3), 1).tiles == (8, 1, 2, 5, 3, 6, 9, 7, 4)


@pytest.mark.parametrize(
    ("size", "seed", "distance", "board"),
    [
        (3, 2, None, "1 2 _ / 3 8 6 / 5 7 4"),
        (4, 17, None, "14 13 5 6 / _ 3 9 12 / 2 1 8 4 / 10 15 11 7"),
        (3, 1, 10, "4 1 _ / 7 5 3 / 8 2 6"),
        (4, 1, 12, "1 2 4 8 / 5 10 6 3 / 9 14 _ 12 / 13 11 7 15"),
    ],
)
def test_slide_boards(size, seed, distance, board):
    assert pz.slide.shuffle(size, seed, distance=distance) == pz.Board(board)


def test_a_slide_board_on_a_graph():
    assert pz.slide.shuffle(pz.graphs.theta0(), 1).tiles == (6, 4, 2, 0, 1, 5, 3)


@pytest.mark.parametrize(
    ("puzzle", "size", "seed", "method", "length", "digest"),
    [(pz.swap, 6, 0, "anneal", 79, "ae9daa8a5a34"), (pz.slide, 5, 8, "beam", 104, "6f0e8b19cdc8")],
    ids=["anneal", "beam"],
)
def test_plans(puzzle, size, seed, method, length, digest):
    """A better solver may change these, and a dependency may not."""
    pytest.importorskip("numba")
    plan = puzzle.solve(puzzle.shuffle(size, seed), method=method, seed=1)
    assert len(plan) == length
    assert sha256(repr(list(plan)).encode()).hexdigest().startswith(digest)
