from itertools import combinations, permutations

import pytest

import puzzlelib as pz
from tests.course.cells import cell
from tests.course.mutation.inputs import edges, in_rows
from tests.course.mutation.truths import distances, slides


def inversions(tiles):
    return sum(a > b > 0 for a, b in combinations(tiles, 2))


def lessons_own(name):
    return cell("invariant").answer(f"my_invariant = {name}")


@pytest.mark.parametrize(("height", "width"), [(2, 2), (2, 3), (3, 2)])
def test_both_sums_are_even_on_just_the_solvable_boards(height, width):
    goal = (*range(1, height * width), 0)
    solvable = distances(goal, lambda tiles: slides(tiles, edges(height, width)))
    exchanges, steps = lessons_own("exchanges"), lessons_own("steps")
    wrong_verdicts = 0
    for tiles in permutations(goal):
        board = pz.Board(in_rows(tiles, width))
        rows_below = height - 1 - tiles.index(0) // width
        assert ((exchanges(board) + steps(board)) % 2 == 0) == (tiles in solvable)
        assert ((inversions(tiles) + (width + 1) * rows_below) % 2 == 0) == (tiles in solvable)
        is_fooled = (inversions(tiles) % 2 == 0) != (tiles in solvable)
        assert is_fooled == (width % 2 == 0 and rows_below % 2 == 1)
        wrong_verdicts += is_fooled
    assert bool(wrong_verdicts) == (width % 2 == 0)


def test_the_blank_goes_straight_up():
    board = pz.slide.target("rows")
    counts = []
    for tile in (12, 8, 4):
        board = board.swap(tile, 0)
        counts.append(inversions(board.tiles))
    assert counts == [3, 6, 9]


def test_the_cases_worked_by_hand():
    assert pz.slide.solvable("4 1 3 / 2 _ 5")
    assert pz.slide.check("1 _ / 3 2", [2])
    assert [inversions(row) for row in ([1, 3, 2], [4, 1, 3, 2])] == [1, 4]
    assert lessons_own("steps")(pz.Board("_ 1 / 3 2")) == 2


def test_the_single_row_is_one_row_and_is_stuck():
    assert len(pz.Board([[2, 3, 1, 0]]).rows) == 1
    assert (1, 2, 3, 0) not in distances((2, 3, 1, 0), lambda tiles: slides(tiles, edges(1, 4)))
