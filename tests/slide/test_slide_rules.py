import pytest

import puzzlelib as pz
from puzzlelib.slide import check

BOARD = "1 2 3 / _ 4 6 / 7 5 8"


@pytest.mark.parametrize(
    "moves",
    [
        [4, 5, 8],
        ["4", "5", "8"],
        ["left", "up", "left"],
        "4 5 8",
        "[4, 5, 8]",
        "4 → 5 → 8",
        "My solution:\n1. Slide 4 left\n2. slide 5\n3. Przesuń 8 w lewo",
        "LUL",
        "l1u1 l",
        "left, up, left",
        "← ↑ ←",
        "w lewo\nw górę\nw lewo",
    ],
)
def test_forms(moves):
    assert list(check(BOARD, moves).plan) == [4, 5, 8]


def test_both_conventions():
    plan = check(BOARD, "RDR", directions="blank").plan
    assert (plan.directions(), plan.directions("blank")) == ("LUL", "RDR")
    assert "As the blank's, they solve the board" in str(check(BOARD, "RDR"))
    assert "As the tile's, they are legal" in str(check(BOARD, "L", directions="blank"))
    assert "As the" not in str(check(BOARD, "U"))


def test_counts_and_pushes():
    for moves in ("L2U2", "left 2, up 2"):
        plan = check("_ 1 2 / 4 5 3 / 7 8 6", moves).plan
        assert (len(plan), plan.pushes) == (4, 2)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([4, 8], "Move 2 is illegal: 8 is not next to the blank (8 is at row 3, column 3; the bl"),
        ([4, 12], "no tile 12"),
        ([0], "names the blank"),
        ("LLL", "Move 3 is illegal: no tile can move left"),
        ("Slide 4 up", "4 cannot move up"),
        ([4], "2 tiles are out of place: 5 and 8"),
    ],
)
def test_wrong_answers(moves, message):
    assert not (verdict := check(BOARD, moves))
    assert message in str(verdict)


@pytest.mark.parametrize("moves", ["4\nfive", "LUX", "L 4 five", [(4, 0)], "R99999" * 200])
def test_malformed_moves(moves):
    with pytest.raises(pz.PuzzleError, match=r"Line|Move|limit"):
        check(BOARD, moves)


def test_the_highest_number_stands_in_for_a_missing_blank():
    assert check("1 2 3 / 4 5 6 / 7 9 8", [8], goal="123456789")
    with pytest.raises(pz.PuzzleError, match="no blank"):
        check("AB/CD", [])


def test_letters_that_are_also_directions():
    assert check("DL/_R", "R", goal="DL/R_")
    assert check("DL/_R", "left", goal="DL/R_")
    assert check([["R", 0, "R"]], ["R"], goal=[[0, "R", "R"]])
    assert check([["R", 0, "R"]], ["R"], goal=[["R", "R", 0]])


def test_a_push_does_not_cross_a_second_blank():
    pushes = pz.slide.census(pz.Board("1 _ 2 _ 3"), metric="push")
    assert pushes["_ 1 _ 2 3"] == pz.slide.solve("_ 1 _ 2 3", "1 _ 2 _ 3").pushes == 2
