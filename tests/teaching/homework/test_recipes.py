"""Questions to order, checked against brute force and sympy."""

from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from sympy.combinatorics import Permutation

import puzzlelib as pz
from puzzlelib.cli import main
from puzzlelib.homework import Ask
from puzzlelib.teaching.homework import key, random_boards

from .lecturer import Lecturer, outcomes


def made(folder, questions, students=3):
    names = "".join(f"Student {chr(65 + n)},{1001 + n}\n" for n in range(students))
    (folder / "class.csv").write_text("Name,ID\n" + names)
    pz.homework.make(folder / "class.csv", folder / "set", 1, questions)
    return key.load_key(folder / "set")


def distances(height, width, slides):
    """A breadth-first search that uses nothing of the library."""
    cells = height * width
    goal = (*range(1, cells), 0 if slides else cells)
    edges = [(a, a + 1) for a in range(cells) if (a + 1) % width]
    edges += [(a, a + width) for a in range(cells - width)]
    found = {goal: 0}
    queue = [goal]
    for tiles in queue:
        for a, b in edges:
            after = list(tiles)
            after[a], after[b] = after[b], after[a]
            if tuple(after) not in found and (not slides or 0 in (tiles[a], tiles[b])):
                found[tuple(after)] = found[tiles] + 1
                queue.append(tuple(after))
    return found


def test_rows_are_counted_and_drawn_as_brute_force_finds_them():
    counts = Counter(Permutation(list(row)).inversions() for row in permutations(range(5)))
    assert [random_boards.rows_with(5, n) for n in range(12)] == [counts[n] for n in range(12)]
    random = Random(0)
    drawn = Counter(tuple(random_boards.row_with(random, 5, 4)) for _ in range(2000))
    assert {Permutation([0, *row]).inversions() for row in drawn} == {4}
    assert len(drawn) == counts[4]
    assert max(drawn.values()) < 2 * min(drawn.values())


def test_inversions_and_signs_agree_with_sympy(tmp_path):
    sheets = made(tmp_path, [Ask("inversions", size=9, difficulty=12), "sign size=9"], 25)
    counts = set()
    signs = set()
    for first, second in (sheet.questions for sheet in sheets):
        assert int(first.answer) == Permutation([0, *first.board.tiles]).inversions()
        assert int(second.answer[:2]) == Permutation([0, *second.board.tiles]).signature()
        counts.add(int(first.answer))
        signs.add(second.answer[:2])
    assert (counts, signs) == ({10, 11, 12, 13, 14}, {"+1", "-1"})
    assert len({q.board for sheet in sheets for q in sheet.questions}) == 50


@pytest.mark.parametrize("size", [(2, 3), (3, 2)])
def test_small_boards_agree_with_brute_force(tmp_path, size):
    swaps, slides = distances(*size, slides=False), distances(*size, slides=True)
    asks = [Ask("sort", 1, size, 5), Ask("shortest", 1, size, 11), Ask("solvable", 2, size)]
    for sheet in made(tmp_path, asks, 8):
        sort, shortest, *solvable = sheet.questions
        assert swaps[sort.board.tiles] == sort.fewest == 5
        assert slides[shortest.board.tiles] == shortest.fewest == 11
        for question in solvable:
            verdict = ("Yes", "even.") if question.board.tiles in slides else ("No.", "odd.")
            assert (question.answer[:3], question.answer.split()[-1]) == verdict


def test_the_boards_at_a_distance_are_as_many_as_published():
    goal = pz.slide.target("rows", 4)
    counts = [len(random_boards.boards_at(goal, moves)) for moves in range(8)]
    assert counts == [1, 2, 4, 10, 24, 54, 107, 212]


def test_a_class_may_use_up_every_board(tmp_path):
    sheets = made(tmp_path, ["sort size=2 difficulty=2"], 10)
    assert len({sheet.questions[0].board for sheet in sheets}) == 10


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        (["sign", "shortest size=2x3 difficulty=22"], "Question 2: .* from 1 to 21"),
        (["inversions size=5 difficulty=11"], "from 1 to 10"),
        (["sign size=5 difficulty=10"], "from 1 to 9"),
        (["shortest difficulty=81"], "from 1 to 30"),
        (["shortest difficulty=1"], "more boards than shortest of size 4×4 and difficulty 1"),
        (["sign size=3", "inversions count=2 size=3"], "more boards than"),
        (["sign count=5", "sort count=5"], "up to 9 questions"),
        (["sign count=0"], "count must be"),
        (["sign size=3x3"], "size must be a whole number"),
        (["sort size=6"], "up to 5"),
        (["sort hardness=6"], "Unknown option"),
        (["sort size=2 size=3"], "twice"),
        (["parity"], "Unknown question"),
        ([], "at least one"),
        ([3], "Expected an Ask"),
        (["shortest board=2 1 / 3 _"], "cannot reach"),
        (["sort board=1 2 / 3 4"], "already in order"),
        (["sort board=B A / C D"], "numbers from 1"),
        (["sign count=2 board=2 1 3"], "takes no count"),
    ],
)
def test_an_impossible_order_is_refused(tmp_path, questions, message):
    with pytest.raises(pz.PuzzleError, match=message):
        made(tmp_path, questions)
    assert not (tmp_path / "set").exists()


MIXED = [
    *["shortest size=3x4 difficulty=7", "inversions count=2", "sort size=2x3", "sign count=2"],
    *["solvable size=3", "sort board=4 2 3 / 1 8 5 / 7 9 6", Ask("sign", board=[3, 1, 4, 2])],
]


def test_the_keys_answers_get_every_point(tmp_path):
    lecturer = Lecturer(tmp_path, questions=MIXED)
    for student in range(4):
        lecturer.hand_in(f"hw{student}.txt", lecturer.filled_sheet(student))
    assert outcomes(lecturer.mark()) == [15] * 4


def test_the_command_line_asks_as_python_does(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheets = made(tmp_path, [Ask("sign", 2, 6, 5), Ask("sort", board=[[2, 1], [3, 4]])])
    Path("my grid.csv").write_text("2,1\n3,4\n")
    asks = ["--ask", "sign", "count=2", "size=6 difficulty=5", "--ask", "sort", "board=my grid.csv"]
    assert main(["homework", "class.csv", "again", "--seed", "1", *asks]) == 0
    assert key.load_key("again") == sheets
