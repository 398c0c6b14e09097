import pickle
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest

import puzzlelib as pz
from puzzlelib import Board

SMALL = ((4, 2, 3), (1, 8, 5), (7, 9, 6))
WITH_BLANK = ((1, 2, 3), (4, 5, 6), (7, 8, 0))
WORDS = (tuple("RATE"), tuple("YOUR"), tuple("MIND"), (*"PAL", 0))


@pytest.mark.parametrize(
    "source",
    [
        "4 2 3\n1 8 5\n7 9 6\n",
        "4,2,3\r\n1,8,5\r\n7,9,6",
        "4;2;3;\n1;8;5;\n7;9;6;\n;;;\n",
        "4\t2\t3\n1\t8\t5\n7\t9\t6",
        "\t4 2 3\n\t1 8 5\n\t7 9 6",
        ",,,\n,4,2,3\n,1,8,5\n,7,9,6",
        "4, 2, 3,\n1, 8, 5,\n7, 9, 6",
        '"4","2","3"\n"1","8","5"\n"7","9","6"',
        '"4 2 3"\n"1 8 5"\n"7 9 6"',
        "| 4 | 2 | 3 |\n|---|:-:|--:|\n| 1 | 8 | 5 |\n| 7 | 9 | 6 |",
        "| a | b | c |\n|-|-|-|\n| 4 | 2 | 3 |\n| 1 | 8 | 5 |\n| 7 | 9 | 6 |",
        "+---+---+---+\n| 4 | 2 | 3 |\n+---+---+---+\n| 1 | 8 | 5 |\n| 7 | 9 | 6 |\n+---+",
        "┌─┬─┬─┐\n│4│2│3│\n│1│8│5│\n│7│9│6│\n└─┴─┴─┘",
        "4 2 3/1 8 5/7 9 6",
        "4 2 3 | 1 8 5 | 7 9 6",
        "[4 2 3; 1 8 5; 7 9 6]",
        "[4 2 3;\n 1 8 5;\n 7 9 6]",
        "4,2,3;1,8,5;7,9,6",
        "[[4, 2, 3], [1, 8, 5], [7, 9, 6]]",
        "grid = [\n  [4, 2, 3],\n  [1, 8, 5],\n  [7, 9, 6],\n]",
        "((4, 2, 3), (1, 8, 5), (7, 9, 6))",
        "{{4,2,3},{1,8,5},{7,9,6}}",
        "[4, 2, 3]\n[1, 8, 5]\n[7, 9, 6]",
        str(np.array(SMALL)),
        str(np.array(SMALL, float)),
        repr(np.array(SMALL, np.uint8)),
        str([list(row) for row in np.array(SMALL)]),
        "4 2 3 1 8 5 7 9 6",
        "[4, 2, 3, 1, 8,\n 5, 7, 9, 6]",
        "423185796",
        "423\n185\n796",
        "423 185 796",
        "3\n423\n185\n796",
        "# a comment\n3\n04 02 03 # another\n01 08 05\n\n07 09 06",
        "3 3\n4 2 3\n1 8 5\n7 9 6",
        "3\n4 2 3 1 8 5 7 9 6",
        "\ufeff4\xa02\xa03\r1 8 5\r7 9 6",
        "Moja łamigłówka (3x3), nr 2\n\n4 2 3\n1 8 5\n7 9 6\n\nSource: my notes",
        "Grid number 1\n4 2 3\n1 8 5\n7 9 6",
        "sep=;\n4;2;3\n1;8;5\n7;9;6",
        "4.0 2.0 3.0\n1.0 8.0 5.0\n7.0 9.0 6.000000000000000000e+00",
        ",0,1,2\n0,4,2,3\n1,1,8,5\n2,7,9,6",
        "```\n4 2 3\n1 8 5\n7 9 6\n```",
        SMALL,
        np.array(SMALL),
        np.array(SMALL, float),
        [4, 2, 3, 1, 8, 5, 7, 9, 6],
        ["4 2 3", "1 8 5", "7 9 6"],
        [["4", "2", "3"], ["1", "8", "5"], ["7", "9", "6"]],
    ],
)
def test_forms(source):
    assert Board(source).rows == SMALL


@pytest.mark.parametrize("blank", ["0", "_", "__", ".", "x", "X", ""])
@pytest.mark.parametrize("separator", [",", ";", "\t", " | "])
def test_blanks(blank, separator):
    assert Board(f"1,2,3\n4,5,6\n7,8,{blank}".replace(",", separator)).rows == WITH_BLANK
    assert Board(f"{blank},1\n2,3".replace(",", separator)).rows == ((0, 1), (2, 3))


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("812043765", ((8, 1, 2), (0, 4, 3), (7, 6, 5))),
        ("12345678x", WITH_BLANK),
        ("1,2,3,\n4,5,6,\n7,8,,", WITH_BLANK),
        ("fe169b4c0a73d852", ((15, 14, 1, 6), (9, 11, 4, 12), (0, 10, 7, 3), (13, 8, 5, 2))),
        ("RATE/YOUR/MIND/PAL_", WORDS),
        ("RATE YOUR MIND PAL", WORDS),
        ("My words:\nR A T E\nY O U R\nM I N D\nP A L _", WORDS),
        (["RATE", "YOUR", "MIND", "PAL_"], WORDS),
        ("AX/B_", (("A", "X"), ("B", 0))),
        ("[[2, 3, 1, 0]]", ((2, 3, 1, 0),)),
        ([[2, 3, 1, 0]], ((2, 3, 1, 0),)),
        ("3 1 2", ((3, 1, 2),)),
        ("3\n1\n2", ((3,), (1,), (2,))),
        ("3 2\n1 4\n5 6", ((3, 2), (1, 4), (5, 6))),
        ("3 2\n1 2\n3 4\n5 6", ((1, 2), (3, 4), (5, 6))),
        ("2x3\n1 2 3 4 5 6", ((1, 2, 3), (4, 5, 6))),
        ("1", ((1,),)),
    ],
)
def test_other_forms(source, rows):
    assert Board(source).rows == rows


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "1 2 3/4 5 5/7 8 9",
            "5 is repeated, at row 2, column 2 and at row 2, column 3; 6 is miss",
        ),
        ("1 2/3 7", "7 is stray, at row 2, column 2; 4 is missing"),
        ("1 2/3 -4", "-4 is stray"),
        ("1 2/0 0", r"blank \(0\) is repeated.*write each as _"),
        ("# title\n1 2 3\n4 5\n6 7 8", "Line 3.*Row 2 has 2 tiles, but row 1 has 3"),
        ("4\n1 2 3\n4 5 6\n7 8 9", "size 4×4, but the board is 3×3"),
        ("3\n1 2 3\n4 5 6", "size 3×3, but the board is 2×3"),
        ("7 8 q\n1 2 3\n4 5 6", "'q' at row 1, column 3 is not a number"),
        ("1 2 3\n4 5 6\n7 8 nine", "'nine' at row 3, column 3"),
        ("1 2/3 4.5", "'4.5' at row 2, column 2"),
        ("about 7,8,9\n1,2,3\n4,5,6", "Row 1.*has 4 tiles"),
        ("\t2\t3\n1\t4\t5\n7\t8\t9", "6 is missing"),
        ("", "empty"),
        ("# only a comment", "empty"),
        ([], "empty"),
        ([[]], "empty"),
        ("this is no board", "neither a number nor a letter"),
        ("[[1, 2], [3, 4]", "brackets"),
        ("[[1, 2], [3, 4]]]", "brackets"),
        pytest.param("[" * 100_000, "brackets", id="deep"),
        pytest.param("1 " * 600_000, "1 MB", id="long"),
        pytest.param(" ".join(map(str, range(10_001))), "10,000 cells", id="many"),
        (range(10**12), "10,000 cells"),
        ([[[1]]], "nests"),
        ([[1, 2], 3], "Row 2"),
        ([[True, 2]], "row 1, column 1"),
        (None, "not None"),
        ("__import__('os').system('true')", "."),
    ],
)
def test_bad_boards(source, message):
    with pytest.raises(pz.PuzzleError, match=message):
        Board(source)


@pytest.mark.parametrize("rows", [SMALL, WORDS, [[2, 1, 4, 3]], [[2], [1]], [["<b>", "a b"]]])
def test_a_board_is_a_value(rows):
    board = Board(rows)
    assert {board, eval(repr(board)), pickle.loads(pickle.dumps(board))} == {board}
    with pytest.raises(AttributeError):
        board.tiles = ()


def test_shape_counts_in_equality():
    assert Board([[1, 2, 3, 4]]) != Board([1, 2, 3, 4])


def test_swap_and_position():
    board = Board(SMALL)
    assert board.swap(8, 9).position(8) == (2, 1)
    assert np.array(board).shape == (3, 3)
    with pytest.raises(pz.PuzzleError, match="not neighbours"):
        board.swap(4, 8)


def test_labels_stay_text_in_pictures():
    board = Board([["<b>", '"&']])
    assert list(ElementTree.fromstring(board.svg()).itertext()) == ["<b>", '"&']
    assert "<b>" not in board._repr_html_() + pz.swap.solve(board, method="simple")._repr_html_()
    assert "<b>" not in pz.swap.check(board, [])._repr_html_()


def test_shuffles_are_uniform_and_seeded():
    counts = Counter(pz.swap.shuffle(2, seed) for seed in range(2400))
    assert len(counts) == 24
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 49.7  # χ², p = 0.001
    assert pz.swap.shuffle(5, 3) == pz.swap.shuffle(5, 3) != pz.swap.shuffle(5)


def test_import_loads_nothing_heavy():
    code = "import sys, puzzlelib; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "puzzlelib.model.board" in loaded
    assert not {"numba", "matplotlib", "networkx", "ipywidgets", "IPython"} & set(loaded)
