import random
from itertools import combinations, count, permutations

import numpy as np
import pytest
from sympy.combinatorics import Permutation

import puzzlelib as pz


def test_agrees_with_sympy():
    rng = random.Random(0)
    for row in [*permutations(range(5)), *(rng.sample(range(n), n) for n in range(1, 60))]:
        oracle = Permutation(list(row))
        assert pz.inversions(row) == len(pz.inversion_pairs(row)) == oracle.inversions()
        assert pz.sign(row) == oracle.signature()
        assert list(map(list, pz.cycles(row))) == oracle.full_cyclic_form


def test_a_blank_is_skipped_but_in_a_plain_list_0_is_a_number():
    solved = pz.slide.target("rows", 4)
    for form in (
        solved,
        solved.rows,
        str(solved),
        np.array(solved),
        " ".join(map(str, solved.tiles)),
    ):
        assert (pz.sign(form), pz.inversions(form)) == (1, 0)
    assert pz.inversions(solved.tiles) == pz.inversions(np.array(solved.tiles)) == 15
    loyd = pz.example("14-15")
    assert (pz.sign(loyd), pz.inversion_pairs(loyd)) == (-1, [(15, 14)])
    assert pz.Permutation(loyd) == pz.Permutation("(14 15)")
    assert pz.inversions("B _ A") == 1


@pytest.mark.parametrize(
    ("form", "row"),
    [
        ("(1,2,3,4)", [2, 3, 4, 1]),
        ("(1 2)(2 3)", [2, 3, 1]),
        ("2,4,1,3", [2, 4, 1, 3]),
        ("2413", [2, 4, 1, 3]),
        ([(1, 2, 3), (4, 5)], [2, 3, 1, 5, 4]),
        (pz.cycles([2, 1, 4, 3]), [2, 1, 4, 3]),
        ([[2, 1], [4, 3]], [2, 1, 4, 3]),
    ],
)
def test_the_functions_read_what_permutation_reads(form, row):
    oracle = Permutation([number - 1 for number in row])
    assert pz.Permutation(form).row == tuple(row)
    assert (pz.sign(form), pz.inversions(form)) == (oracle.signature(), oracle.inversions())
    assert pz.cycles(form) == pz.cycles(row)


def test_the_leaflets_example_as_text():
    assert pz.inversions("9,7,5,6") == pz.inversions("9 7 5 6") == pz.inversions("9756") == 5


def test_equal_items_are_not_inverted():
    assert pz.inversions("ABBA") == len(pz.inversion_pairs("ABBA")) == 2
    assert pz.sign([1, 1]) == 1


def test_a_long_row():
    assert pz.inversions(range(50_000, 0, -1)) == 50_000 * 49_999 // 2


def test_boards_and_arrays_are_read_row_by_row():
    rows = [[4, 2], [3, 1]]
    assert {pz.inversions(form) for form in (rows, np.array(rows), pz.Board(rows))} == {5}


@pytest.mark.parametrize(
    "row",
    [
        5,
        [1, "a"],
        None,
        "2, 0, 1",
        [[1, 2, 3], [2, 1, 3]],
        "1 2 3\n2 1 3",
        [(1, 2), (3, 4)],
        "two words",
        {2, 1},
        {1: 2, 2: 1},
        [2, np.nan, 1],
        list(np.eye(2)),
    ],
)
@pytest.mark.parametrize("function", [pz.inversions, pz.inversion_pairs, pz.cycles, pz.sign])
def test_bad_rows(function, row):
    with pytest.raises(pz.PuzzleError):
        function(row)


@pytest.mark.parametrize(
    "row",
    [
        "B A / C D",
        "BA/CD",
        "B A\nC D\n",
        "B, A, C, D",
        " BACD",
        "B A ~ / ~ C D",
        [["B", "A", "~"], ["~", "C", "D"]],
    ],
)
def test_only_the_tiles_of_a_written_board_count(row):
    assert pz.inversions(row) == 1
    assert pz.inversion_pairs(row) == [("B", "A")]
    assert pz.cycles(row) == [("A", "B"), ("C",), ("D",)]
    assert pz.sign(row) == -1


def test_the_pairs_come_in_reading_order():
    rng = random.Random(0)
    for size in range(30):
        row = rng.choices(range(12), k=size)
        assert pz.inversion_pairs(row) == [(a, b) for a, b in combinations(row, 2) if a > b]
    assert pz.inversion_pairs([1, 0, *range(2, 50_000)]) == [(1, 0)]


def test_limits():
    with pytest.raises(pz.PuzzleError, match="5,000,000 at most can be listed"):
        pz.inversion_pairs(pz.swap.shuffle(100, 1))
    with pytest.raises(pz.PuzzleError, match="5,000,000 items at most"):
        pz.inversions(count())


def test_long_numbers_on_a_line_are_not_cut_into_digits():
    assert pz.inversions("231 154 312") == pz.inversions([231, 154, 312]) == 1
