from itertools import combinations, permutations

import pytest

import puzzlelib as pz
from tests.course.cells import cell

SOLVED = pz.slide.target("rows")


def walk(board, route):
    return pz.slide.check(board, route, directions="blank").board


def lesson(name):
    """One of the lesson's own functions."""
    return cell("reaches").answer(f"my_reaches = {name}")


def test_one_lap_takes_the_twelve_to_the_cell_of_the_fifteen():
    lapped = walk(SOLVED, "ULDR")
    assert lapped.position(12) == SOLVED.position(15)
    assert pz.Permutation(lapped.tiles[:-1]) == pz.Permutation("(15 12 11)")
    assert walk(lapped, "LURD") == SOLVED


def test_the_table_before_lemma_one():
    boards = [walk(SOLVED, route) for route in ("UUL", "UULDRUL", "UULDRULRDD")]
    table = {tile: [board.tiles.index(tile) + 1 for board in boards] for tile in (12, 7, 8, 11)}
    assert table == {12: [16, 16, 12], 7: [8, 12, 8], 8: [12, 11, 11], 11: [11, 8, 7]}


def test_the_case_before_lemma_three():
    turn = lesson("turn")

    def turned(board, joint):
        return walk(board, turn(board, joint, clockwise=False))

    nearer = turned(pz.slide.target("rows", 3), (1, 1))
    assert nearer == pz.Board("1 2 3 / 4 6 8 / 7 5 _")
    assert turned(nearer, (1, 0)) == pz.Board("1 2 3 / 6 7 8 / 4 5 _")
    assert turned(turned(nearer, (0, 0)), (1, 0)) == pz.Board("2 4 3 / 6 7 8 / 1 5 _")


@pytest.mark.parametrize("size", [(2, 4), (4, 2), (3, 3)])
def test_any_three_tiles_are_gathered(size):
    board = pz.slide.target("rows", size)
    gather = lesson("gather")
    for three in combinations(board.tiles[:-1], 3):
        docked = walk(board, gather(board, three))
        assert {docked.position(tile) for tile in three} == {(0, 0), (0, 1), (1, 0)}


def test_the_row_that_is_sorted_by_hand():
    cycled = lesson("cycled")
    assert cycled([2, 1, 4, 3], 2, 1, 4) == [4, 2, 1, 3]
    assert cycled([4, 2, 1, 3], 4, 3, 1) == [1, 2, 3, 4]


def test_laps_show_the_three_even_orders():
    seen = {walk(pz.Board("1 2 / 3 _"), "ULDR" * laps).tiles[:3] for laps in range(1, 7)}
    assert seen == {row for row in permutations([1, 2, 3]) if pz.sign(row) == 1}


def test_the_boards_that_are_said_to_be_reachable():
    assert pz.slide.solvable(pz.example("14-15"), "snake")
    assert pz.slide.solvable(pz.example("words"), "RATE / YOUR / MIND / PAL_")
    assert pz.slide.census((3, 2))[pz.Board("2 1 / 3 _ / 4 5")] == 19


def test_two_exchanges_are_two_three_cycles():
    assert pz.Permutation("(1 2)(3 4)") == pz.Permutation("(1 2 3)(2 3 4)")


def test_a_route_that_sorts_the_labels_reaches_the_goal():
    start = pz.Board("1 2 / 3 _")
    goal = pz.Board("3 1 / 2 _")
    labels = pz.Board("2 3 / 1 _")
    assert [goal.tiles.index(tile) + 1 for tile in start.tiles[:-1]] == list(labels.tiles[:-1])
    assert walk(labels, "ULDR") == pz.Board("1 2 / 3 _")
    assert walk(start, "ULDR") == goal
