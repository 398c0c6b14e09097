"""What stands around a board or its moves never becomes part of them, nor takes their place."""

from random import Random

import pytest

import puzzlelib as pz
from puzzlelib import Board
from puzzlelib.formats.slides import read_slides
from puzzlelib.klotski import Layout

WORDS = "RATE\nYOUR\nMIND\nPAL_"
NEAR = "1 2 3 / 0 4 6 / 7 5 8"  # 4 5 8 solves it


@pytest.mark.parametrize("rows", ["1 2 3\n4 0 5", "123\n456\n708", "[[1,2],[0,3]]", "A B C\nD _ E"])
@pytest.mark.parametrize(
    "remark",
    [
        "2026-11-02",
        "02.11.2026",
        "12:30",
        "1a)",
        "3x3:",
        "0 = blank",
        "n = 3",
        "3 rows, 3 columns",
        "11-02-2026",
        "2026-11-02 12:30:05",
        "2nd try",
        "1. Start",
        "4x4 puzzle",
    ],
)
def test_what_is_never_a_row(rows, remark):
    assert Board(f"{remark}\n{rows}") == Board(f"{rows}\n{remark}") == Board(rows)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("[1][2]\n[3][ ]", "1 2 / 3 0"),
        ("[ 1] [  ]\n[ 3] [ 2]", "1 0 / 3 2"),
        ("- [1, 2]\n- [3, 0]", "1 2 / 3 0"),
        ("1st 2nd\nA B", [["1st", "2nd"], ["A", "B"]]),
        ("foo\nbar\n1 2\n3 0", "1 2 / 3 0"),
        ("A =\n\n1 2\n3 0", "1 2 / 3 0"),
        ("A =\nB C", [["A", "="], ["B", "C"]]),
        ("Author: J. K.\nA B\nC _", "A B / C _"),
        ("My puzzle\nab\nc_", "a b / c _"),
        ("2 3\n123\n450", "1 2 3 / 4 5 0"),
        ("1a\n1 2 3\n4 0 5", "1 2 3 / 4 0 5"),
        (f"my first grid\n{WORDS}\ngood luck", WORDS),
        ("input\nA B C\nD _ E", "A B C / D _ E"),
        ("A B\n\nC D\n\nB A\n\nD C", "A B / C D / B A / D C"),
    ],
)
def test_boards(text, same):
    assert Board(text) == Board(same)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Word\n{WORDS}", "Line 1 is a row of the board, or else a remark"),
        (f"a b c\n{WORDS}", "Line 2 is a row of the board, or else a remark"),
        (f"{WORDS}\n1.2", "Line 1 is a row of the board, or else a remark"),
        ("A B\nC D\n\nB A\nD C", "holds 2 boards, on lines 1 and 4"),
        ("1 2 3\n4 0 5\nGoal:\n1 2 3\n4 5 0", "'Goal:', is a heading between rows"),
        ("1 2 3\n4 5 6\n7a", "Row 3 has 1 tile"),
        ("RATE\nYOUR\nMIND\npal_ (last)", "Row 4"),
        ("Board 3 x 3\n1 2 3\n4 5 6\n7 0 8", "If it is a remark, put # before it"),
    ],
)
def test_boards_that_are_refused(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        Board(text)


@pytest.mark.parametrize("text", ["Lv 1\naKKb\naKKb\nc..d", "|aabb|\n|ccdd|\n|K  e|"])
def test_layouts_that_are_refused(text):
    with pytest.raises(pz.PuzzleError):
        Layout(text)


@pytest.mark.parametrize("line", ["target: a", "# Target = a"])
def test_a_layout_may_name_its_target(line):
    assert Layout(f"{line}\naKK\n_KK").target == "a"
    assert Layout(f"{line}\naKK\n_KK", target="K").target == "K"


@pytest.mark.parametrize("name", ["layout.txt", "layout.csv"])
def test_the_text_of_a_saved_layout_keeps_its_aim(tmp_path, name):
    layout = Layout("aKK/_KK", target="a", exit=(1, 0))
    pz.save(layout, tmp_path / name)
    assert Layout((tmp_path / name).read_text()) == layout


@pytest.mark.parametrize(
    "text", ["Steps: 4\nLUL", "Time: 4\n4 5 8\nCost: 6", "LUL\ncost_of_path: 3\nnodes_expanded: 7"]
)
def test_a_figure_is_no_slide(text):
    assert str(pz.slide.check(NEAR, text)).startswith("Solved in 3 moves. Passed over")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 5 8\nMoves: 3", "a tile, or else a remark"),
        ("4 5\nTries: 8", "a tile, or else a remark"),
        ("Move the blank right", "directions='blank'"),
    ],
)
def test_slides_that_are_refused(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        pz.slide.check(NEAR, text)


@pytest.mark.parametrize(
    "title",
    ["Level: 4", "ID: 5", "Found at depth 3", "Expanded 8 nodes", "Version 1.2", "2026-11-02"],
)
@pytest.mark.parametrize("moves", ["4 5 8", "4\n5\n8", "LUL"])
def test_a_title_is_no_slide(title, moves):
    verdict = pz.slide.check(NEAR, f"{title}\n{moves}")
    assert str(verdict) == f"Solved in 3 moves. Passed over: {title!r} (line 1)."


@pytest.mark.parametrize(
    "moves", ["left: 2\nup: 1", "Slide: 2\nSlide: 1", "Przesuń: 1\nPrzesuń: 2"]
)
def test_a_move_with_a_colon_is_no_count(moves):
    assert not read_slides(moves, range(6)).set_aside


def test_a_board_of_one_word_is_read_back():
    assert Board(str(Board([["Ann"]]))) == Board([["Ann"]])


def test_a_number_before_a_direction_is_a_tile():
    assert pz.slide.check("0 1 2 / 4 5 3", "1 left\n2 left\n3 up")
    assert not pz.slide.check(NEAR, "1 left\n2 up\n3 left")
    assert pz.slide.check(NEAR, "1. left\n2. up\n3. left")


@pytest.mark.parametrize("title", ["a,b", "n = 2", "Swaps: 2"])
def test_a_title_is_no_swap(title):
    verdict = pz.swap.check("2 1", f"{title}\n2,1")
    assert str(verdict) == f"Solved in 1 swap. Passed over: {title!r} (line 1)."


@pytest.mark.parametrize("rows", [WORDS, WORDS.lower(), "1 2 3\n4 0 5"])
@pytest.mark.parametrize(
    "title", ["task 3", "TASK 3", "Lab 2", "Wait for it...", "Press a button . . ."]
)
def test_a_heading_is_no_row(rows, title):
    assert Board(f"{title}\n{rows}") == Board(f"{rows}\n{title}") == Board(rows)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3\n4 5 0\n7 8 6 <- last row",
        "1 2 3\n4 5 6\nand the last is 7 8 _",
        "A B C\nD E F\nG H _ <- last row",
        "A B C\nD E F\nG H _. Can you solve it?",
        "123\n450\n786 (last)",
        "Start: 786\n123\n450",
        f"Start: {WORDS}",
        f"data\n{WORDS}\ndone",
        f"data\n\n{WORDS.lower()}",
        "input\nABCDE\nFGHI_",
        f"Start: {WORDS.lower()}",
        "1234\n5678\n9abc\ndef0 (last row)",
        f"{WORDS}. Can you solve it?",
        "Ann blue\n\nAnn blue\n\nox ox\nstart",
    ],
)
def test_no_row_is_lost_among_words(text):
    with pytest.raises(pz.PuzzleError, match="remark"):
        Board(text)


def test_a_missing_row_is_counted():
    with pytest.raises(pz.PuzzleError, match="there is 1 row, not 4"):
        Board("4\n2 1 4 3")


@pytest.mark.parametrize(
    "title",
    [
        "Try 2",
        "IDA* 4",
        "A* 2",
        "Moves: 31",
        "Method 2",
        "Test 1 of 2",
        "Score: 4/5",
        "Blank at: 2, 1",
    ],
)
def test_a_method_or_an_attempt_is_no_move(title):
    note = f"Passed over: {title!r} (line 1)."
    assert str(pz.slide.check(NEAR, f"{title}\n4 5 8")) == f"Solved in 3 moves. {note}"
    assert str(pz.swap.check("2 1", f"{title}\n2 1")) == f"Solved in 1 swap. {note}"


def test_a_wrong_count_may_be_a_tile():
    with pytest.raises(pz.PuzzleError, match="a tile, or else a remark"):
        pz.slide.check(NEAR, "Moves: 7\n4 5 8")
    assert pz.slide.check(NEAR, "Slides: 4\n5 8")
    assert pz.slide.check(NEAR, "3: LUL")


@pytest.mark.parametrize(("check", "move"), [(pz.slide.check, "3"), (pz.swap.check, "3 0")])
def test_a_board_beside_the_moves_is_not_played(check, move):
    verdict = check("1 2 / 0 3", f"Input: 1 2 0 3\n{move}\nFinal state: 1 2 / 3 _", "1 2 / 3 0")
    assert verdict
    assert len(verdict.plan) == 1
    with pytest.raises(pz.PuzzleError, match="a board, or else moves"):
        check("1 2 / 0 3", f"Start: 1 2 3 3\n{move}")


@pytest.mark.parametrize("check", [pz.slide.check, pz.swap.check])
def test_a_labelled_remark_is_not_played(check):
    with pytest.raises(pz.PuzzleError, match="moves, or else a remark"):
        check(NEAR, "4 5\nExplored: 7 8")


@pytest.mark.parametrize("text", ["Middle: 4 left\nBottom: 5 8", "4 left\nThen: 5 8"])
def test_moves_in_labelled_groups(text):
    assert pz.slide.check(NEAR, text)


def test_one_slide_above_a_remark_is_no_count():
    assert pz.slide.check("1 2 / 0 3", "3\nHope this helps!")


@pytest.mark.parametrize("form", ["Move #{}: {}", "[{}] {}", "Slide {}: {}"])
def test_the_number_of_a_move_is_no_tile(form):
    lines = [form.format(number, tile) for number, tile in enumerate([4, 5, 8], 1)]
    assert str(pz.slide.check(NEAR, "\n".join(lines))) == "Solved in 3 moves."


@pytest.mark.parametrize("text", ["Swap #1: 2 1", "[1] 2 1", '[1] "2 1"', "[2] [1]", "[2] and [1]"])
def test_the_number_of_a_swap_is_no_tile(text):
    assert str(pz.swap.check("2 1", text)) == "Solved in 1 swap."


def test_numbers_before_dashes_have_two_readings():
    with pytest.raises(pz.PuzzleError, match="tiles, or else the numbers of the moves"):
        pz.slide.check(NEAR, "Move 1 - 4\nMove 2 - 5\nMove 3 - 8")


def test_a_move_in_a_markdown_heading_is_reported():
    assert "Passed over: '### Step 1: Left'" in str(pz.slide.check(NEAR, "### Step 1: Left"))


def test_tiles_in_brackets_are_no_numbering():
    assert pz.slide.check(NEAR, "[4] then [5] then [8]")


@pytest.mark.parametrize("text", ["Solve this: .KK.\n.KK.\nabcd", "Start: aKKb\naKKb\nc..d"])
def test_a_layout_keeps_the_row_beside_its_label(text):
    with pytest.raises(pz.PuzzleError, match="a row with a note beside it"):
        Layout(text)


@pytest.mark.parametrize("width", [3, 4, 5])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_rows_in_digits_beyond_nine_are_all_read(width, case):
    digits = "0123456789abcdefghijklmno"
    count = width * max(width, 4)
    tiles = [*range(1, count), 0]
    random = Random(width)
    for _ in range(100):
        rows = [tiles[top : top + width] for top in range(0, count, width)]
        text = "\n".join("".join(digits[tile] for tile in row) for row in rows)
        assert Board(case(text)) == Board(rows), text
        random.shuffle(tiles)
