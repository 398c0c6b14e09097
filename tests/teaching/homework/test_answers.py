"""What is plain is marked, and all else is flagged."""

import textwrap
from collections import Counter
from random import Random

import pytest

from .lecturer import EVERY_KIND, Lecturer, filled_in, labelled, outcomes

LABELS = ["Answer N: ", "answer N:", "Question N\n", "QN ", "QN:", "N. ", "N.", "N) ", "N:\n\n"]


@pytest.mark.parametrize("label", LABELS)
def test_labelled_answers_need_no_flag(lecturer, label):
    assert outcomes([lecturer.row_for(labelled(lecturer.right(), label))]) == [9]


def test_answers_may_be_in_any_order_and_signed(lecturer):
    lines = labelled(lecturer.right()).splitlines()[::-1]
    text = "\n".join(["Name: Anna Nowak", "400101", *lines, f"Sheet {lecturer.codes[0]}"])
    assert outcomes([lecturer.row_for(text + "\nAnna Nowak")]) == [9]


@pytest.mark.parametrize("questions", [None, EVERY_KIND, ["sign count=9"]])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_the_sheet_filled_in_needs_no_flag(tmp_path, questions, encoding):
    lecturer = Lecturer(tmp_path, questions=questions)
    for student in range(4):
        working = f"Oops, 1. no\nAnswer 1: 5\nI asked Maria Lis, {lecturer.codes[2]}\n"
        text = (lecturer.filled_sheet(student) + working).replace("\n", "\r\n")
        lecturer.hand_in(f"hw{student}.txt", text, encoding)
    assert outcomes(lecturer.mark()) == [9 if questions else 8] * 4


def test_a_mail_program_may_wrap_the_sheet(tmp_path):
    lecturer = Lecturer(tmp_path, questions=None)
    lines = lecturer.filled_sheet().split("\n")
    wrapped = (textwrap.fill(line, 45, break_on_hyphens=False) for line in lines)
    assert outcomes([lecturer.row_for("\n".join(wrapped))]) == [8]


OWN_BOARDS = ["shortest board=4 1 2/5 8 3/7 6 0", "inversions board=3 1 4 2", "sign board=3 1 4 2"]
OWN_BOARDS += ["solvable board=2 1/3 0", "sort board=4 2 3/1 8 5/7 9 6"]
SLIDES = "6, 8, 5, 4, 1, 2, 3, 6"
RIGHT = [SLIDES, "3", "-1", "no", "4-1, 8-5, 8-6, 9-8"]
FLAG = None
ANSWERS = {
    1: {SLIDES: 3, "6 8 5 4\n1 2 3 6.": 3, f"[{SLIDES}]": 3}
    | dict.fromkeys([f"{SLIDES}, 8 moves", f"{SLIDES} (8)", f"{SLIDES}\n8", "6 8 5", "RDDR"], FLAG)
    | {f"6 6 {SLIDES}": FLAG, "6 8 5 5 5 4 1 2 3 6": FLAG}
    | dict.fromkeys([f"{SLIDES}\n6 6", f"6-6 {SLIDES}", f"{SLIDES} 9", "", "9" * 5000], FLAG),
    2: {"3": 1, "3.": 1, "\n3": 1, "4": 0, "13": 0}
    | dict.fromkeys(["3 or 4", "3\n4", "3.5", "2+1 = 3", "3 inversions", "-3", "3?", "٣"], FLAG),
    3: {"-1": 1, "\u22121": 1, "\u20131": 1, "1": 0, "+1": 0}
    | dict.fromkeys(["- 1", "-\n1", "odd", "3", "±1", "-1\nI mean the opposite", "--1"], FLAG),
    4: {"no": 1, "No.": 1, "NO!": 1, "yes": 0}
    | dict.fromkeys(["no idea", "no\nyes", "No. of inversions", "n\u0336o\u0336", "no\n✗"], FLAG),
    5: {"4-1,\n8-5, 8-6, 9-8": 3, "(4, 1) (5, 8) (8, 6) (9, 8)": 3, "4\u20111 8-5 8-6 9-8": 3}
    | {"4-1, 4-1, 4-1, 8-5, 8-6, 9-8": FLAG, "4-1, 2-3, 8-5, 2-3, 8-6, 9-8": 2}
    | dict.fromkeys(["4-1, 8-5, 8-6, 9-8, 4", "4-1, 8-5", "4-4", "4-1, 8-5, 8-6, 9-8 ok"], FLAG),
}


@pytest.mark.parametrize("number", ANSWERS)
def test_an_answer_is_marked_rightly_or_flagged(tmp_path, number):
    lecturer = Lecturer(tmp_path, questions=OWN_BOARDS)
    for answer, points in ANSWERS[number].items():
        row = lecturer.row_for(labelled([*RIGHT[: number - 1], answer, *RIGHT[number:]]))
        assert (FLAG if row["Look at"] else row[f"Points {number}"]) == points, answer
        assert (f"Answer {number}: " in row["Look at"]) == (points is FLAG)
        assert len(lecturer.upload()) == (1 if points is FLAG else 2)


@pytest.mark.parametrize(
    ("line", "outcome"),
    [("Q3:-1", 9), ("3.-1", 9), ("Q3 -1", FLAG), ("Q3 - 1", FLAG), ("Q3-1", FLAG), ("3 -1", FLAG)],
)
def test_a_dash_is_a_minus_only_once_the_label_has_ended(tmp_path, line, outcome):
    text = labelled(RIGHT).replace("Answer 3: -1", line)
    assert outcomes([Lecturer(tmp_path, questions=OWN_BOARDS).row_for(text)]) == [outcome]


def test_a_line_above_the_answers_is_flagged(tmp_path):
    row = Lecturer(tmp_path, questions=["solvable board=1 2/0 3"]).row_for("Oops flip 1\n1. no")
    assert "line 1, 'Oops flip 1'" in row["Look at"]


def test_a_flag_gives_the_line_and_the_reason_gives_the_key(tmp_path):
    text = labelled([f"{SLIDES}, 8 moves", *RIGHT[1:]]) + "Q2: 4"
    row = Lecturer(tmp_path, questions=OWN_BOARDS).row_for(text)
    assert row["Look at"].startswith(
        "Answer 1: On line 1, 'moves' is no tile. Answer 2: It may be line 2, '3', or line 6, '4'."
    )
    assert (row["Total"], row["Reason 1"]) == (5, "Not marked. The key has: 6 8 5 4 1 2 3 6")


@pytest.mark.parametrize("questions", [None, ["inversions count=3", "sign"]])
def test_another_weeks_key_uploads_nothing(tmp_path, questions):
    this_week, last_week = (
        Lecturer(tmp_path / str(n), questions=questions, seed=n) for n in (1, 2)
    )
    for student, sheet in enumerate(this_week.sheets):
        text = f"{sheet['name']}\n{labelled(this_week.right(student))}"
        last_week.hand_in(f"{sheet['name']}.txt", text)
    assert outcomes(last_week.mark()) == [FLAG] * 4
    assert len(last_week.upload()) == 1


def test_one_paper_with_its_code_vouches_for_the_key(tmp_path):
    lecturer = Lecturer(tmp_path, questions=["inversions"])
    lecturer.hand_in("hw.txt", lecturer.filled_sheet(1))
    assert outcomes([lecturer.row_for("1. 99")]) == [0]


def test_a_paper_is_only_ever_data(lecturer, tmp_path):
    trap = f"__import__('pathlib').Path({str(tmp_path / 'ran')!r}).touch()"
    assert lecturer.row_for(labelled([trap] * 5))["Look at"]
    assert not (tmp_path / "ran").exists()


WORDS = ["yes", "no", "not", "moves", "oops", "-", "+", "?", "Working", "Working:", "for", "ID"]
WORDS += ["Answer", "Sheet", "Anna", "żółć", "✗", "(1 point)", "#", "|", ",", "."]


def something_stray(random, lecturer, student):
    def tile():
        return random.choice(" ".join(lecturer.right(student)[-2:]).replace("-", " ").split())

    a, b, other = tile().strip(","), tile().strip(","), random.randrange(len(lecturer.sheets))
    label = random.choice(LABELS).strip().replace("N", str(random.randint(1, 6)))
    return random.choice(
        [
            *random.sample(WORDS, 2),
            str(random.randint(-2, 20)),
            a,
            f"{a}-{b}",
            random.choice([f"\n{a} {a}\n", f"{a} {a}", f"{a} {b} {b} {a}"]),  # moves that undo
            random.choice([f"{a},{a}", f"{a}-{b},{a}-{b}"]),
            f"\n{a}-{b}, {b}-{a}\n",
            label,
            f"\n{label} {random.choice([a, 'yes', 'no', '-1', *lecturer.right(other)])}\n",
            random.choice([lecturer.codes[other], lecturer.sheets[other]["name"], "A3A-3AA"]),
            f"\n{random.choice(lecturer.filled_sheet(other).splitlines())}\n",
        ]
    )


@pytest.mark.parametrize("questions", [None, EVERY_KIND])
@pytest.mark.parametrize("rounds", [20, pytest.param(400, marks=pytest.mark.thorough)])
def test_whatever_is_put_into_a_right_paper_it_keeps_its_mark_or_is_flagged(
    tmp_path, questions, rounds
):
    names = "".join(f"Student {chr(65 + n)},{n + 1}\n" for n in range(20))
    lecturer = Lecturer(tmp_path, f"Name,ID\n{names}", questions)
    random, seen = Random(0), Counter()
    for _ in range(rounds):
        for student, sheet in enumerate(lecturer.sheets):
            typed = labelled(lecturer.right(student), random.choice(LABELS))
            text = random.choice([typed, typed, lecturer.filled_sheet(student)])
            place = random.choice([0, *(at for at, c in enumerate(text) if c.isspace()), len(text)])
            gap = random.choice(" \n")
            stray = something_stray(random, lecturer, student)
            lecturer.hand_in(
                f"{sheet['name']}.txt", f"{text[:place]}{gap}{stray}{gap}{text[place:]}"
            )
        lecturer.marks.unlink(missing_ok=True)
        rows = lecturer.mark()
        for row, outcome in zip(rows, outcomes(rows)):
            assert outcome in (FLAG, row["Out of"]), (lecturer.papers / row["Files"]).read_bytes()
            seen[outcome] += 1
        assert len(lecturer.upload()) == 1 + sum(not row["Look at"] for row in rows)
    assert seen.keys() == {FLAG, 9 if questions else 8}
    assert min(seen.values()) > rounds


def test_moves_are_judged_as_a_replay_by_hand_judges_them(tmp_path):
    """The states make a ring of twelve, so there is a short way round and a long one."""
    lecturer = Lecturer(tmp_path, questions=["shortest board=3 1/2 0"])
    random, seen = Random(0), Counter()
    for _ in range(150):
        tiles, moves, boards = [3, 1, 2, 0], [], {(3, 1, 2, 0)}
        for _ in range(random.choice([4, 6, 8])):
            blank = tiles.index(0)
            onward = [c for c in (blank ^ 1, blank ^ 2) if [tiles[c]] != moves[-1:]]
            cell = random.choice(onward if random.random() < 0.8 else [blank ^ 1, blank ^ 2])
            moves.append(tiles[cell])
            tiles[blank], tiles[cell] = tiles[cell], 0
            boards.add(tuple(tiles))
        is_plain = tiles == [1, 2, 3, 0] and len(boards) > len(moves)
        expected = {4: 3, 8: 2}[len(moves)] if is_plain else FLAG
        assert outcomes([lecturer.row_for(f"1. {moves}")]) == [expected]
        seen[expected] += 1
    assert seen.keys() == {FLAG, 2, 3}


def test_a_second_sheet_below_the_first_is_not_taken_for_working(lecturer):
    wrong = filled_in(lecturer.blanks[0].read_text("utf-8-sig"), ["99", *lecturer.right()[1:]])
    assert outcomes([lecturer.row_for(wrong + lecturer.filled_sheet())]) == [FLAG]
