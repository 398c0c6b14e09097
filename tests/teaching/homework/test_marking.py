"""No wrong mark without a flag, no paper credited to the wrong student, and no file lost."""

import csv
import io
from collections import Counter
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.teaching.homework import key, plans

from .papers import HARD_WORDS, PLAIN_WORDS, a_paper

CLASS = "Name,ID\nAnna Nowak,400101\nJan Maria Lis,400102\nMaria Lis,2026\nWei Nie,12\n"


class Course:
    def __init__(self, made, folder):
        self.made = made
        self.sheets = key.load(made)
        self.papers = folder / "in"
        self.marks = folder / "marks.csv"
        self.papers.mkdir()

    def filled(self, text, student=0):
        """{a} to {d} are the right answers; {a1} and {a2}, {d1} and {d2} are halves of them."""
        sheet = self.sheets[student]
        a, b, c, d = (question.answer.split(".")[0] for question in sheet.questions)
        halves = {"a1": ", ".join(a.split(", ")[:6]), "a2": ", ".join(a.split(", ")[6:])}
        halves |= {"d1": " ".join(d.split()[:8]), "d2": " ".join(d.split()[8:])}
        return text.format(a=a, b=b, c=c, d=d, code=sheet.code, id=sheet.student.id, **halves)

    def hand_in(self, name, text, student=0):
        path = self.papers / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.filled(text, student), "utf-8")

    def mark(self):
        return pz.homework.mark(self.made, self.papers, self.marks)

    def row_for(self, text):
        self.hand_in("Anna Nowak.txt", text)
        return self.mark()[0]

    def edit(self, change, separator=","):
        rows = list(csv.DictReader(io.StringIO(self.marks.read_text("utf-8-sig"))))
        change(rows)
        with self.marks.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
            writer.writeheader()
            writer.writerows(rows)
        return self.marks.read_bytes()


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homework")
    (folder / "class.csv").write_text(CLASS)
    pz.homework.make(folder / "class.csv", folder / "set", seed=1)
    return folder / "set"


@pytest.fixture
def course(made, tmp_path):
    return Course(made, tmp_path)


def numbered(label):
    return "\n".join(label.replace("N", str(n)) + f"{{{a}}}" for n, a in enumerate("abcd", 1))


RIGHT = numbered("N. ")
WRONG = "1. {a1}\n2. {b}\n3. {c}\n4. {d1}"


@pytest.mark.parametrize(
    "text",
    [
        *map(numbered, ["N.", "N - ", "N ", "#N ", "N\t", "> N) ", "**Answer N:** ", "| N | "]),
        "4. {d}\n1. {a}\n2. {b}\n3. {c}",
        *map(numbered, ["=== QN ===\n", "ZN: "]),
        f"Szanowny Panie Profesorze,\nKod arkusza: {{code}}\n{RIGHT}\nZ wyrazami szacunku",
        RIGHT + " moves",
        "4 {d}\n1 {a}\n2 {b}\n3 {c}",
        "1. {a}\n2. {b} 3. {c}\n4. {d}",
        "1. {a} 2. {b} 3. {c} 4. {d}",
        "Q1: {a}; Q2: {b}; Q3: {c}; Q4: {d}",
        *[f"{first}\n{RIGHT}" for first in ("2 Nov 2026", "Exercise 2", "Student no. 400101")],
        *[f"{RIGHT}\n{last}" for last in ("{id}", "Total: 16", "{code}", "Sheet {code}")],
        "Answer 1: Swaps: {a1},\n{a2}\nAnswer 2: {b}\nAnswer 3: {c}\nAnswer 4: {d1}\n{d2}",
        "1. {a}\nThis is optimal.\n2. The answer is {b}\n3. Solvable: {c}\n4. {d} This is optimal.",
    ],
)
def test_plain_papers_get_full_marks_and_no_flag(course, text):
    row = course.row_for(text)
    assert (row["Total"], row["Look at"]) == (8, "")


@pytest.mark.parametrize(
    ("text", "total", "flag"),
    [
        (RIGHT + "\nPS: in question 1 I first tried 4-1", 8, "line 5, 'PS: in question 1"),
        (RIGHT + "\nQuestion 1 was hard", 8, "Question 1 comes up 2 times"),
        (RIGHT + "\nOops, I mixed up the two boards", 8, "line 5"),
        ("I mixed up the two boards, sorry\n" + RIGHT, 8, "line 1"),
        (RIGHT + "\n12", 8, "without 1 of its 2 lines"),
        (RIGHT + " 16", 5, "not a list of this board's moves"),
        ("1. {a1}\n{a}\n2. {b}\n3. {c}\n4. {d}", 8, "without 1 of its 2 lines"),
        ("1. {a}\n2. {b}\n3. {c}\nQuestion 4\n4 {d}", 8, "if its first 4 is a label"),
        ("1. {a}\n2. {b}\n3.\n4. {d}", 7, "No answer to 3"),
        ("1. (1,1)-(1,2), (2,3)-(3,3)\n2. {b}\n3. {c}\n4. {d}", 5, "not written as the sheet"),
        ("1. {a}\n2. {b}\n3. {c}\n4. {d1} etc", 5, "Answer 4"),
        ("{a}\n{b}\n{c}\n{d}", 0, "no numbered answers"),
        ("1. {a}\n2. {b}\n3. {c}\n4. {d1}\n{d}\n7", 8, "without 2 of its 3 lines"),
        ("Thanks!", 0, "no numbered answers"),
    ],
)
def test_all_else_is_flagged(course, text, total, flag):
    row = course.row_for(text)
    assert row["Total"] == total
    assert flag in row["Look at"]


def said(course, words):
    row = course.row_for(f"1. {{a}}\n2. {words}\n3. {{c}}\n4. {{d}}")
    return row["Reason 2"].split()[0], row["Look at"]


@pytest.mark.parametrize("meant", [True, False])
def test_set_phrases_are_read(course, meant):
    for words in PLAIN_WORDS[meant]:
        assert said(course, words) == ("Yes" if meant else "No", ""), words


def test_english_is_left_to_a_person(course):
    for words in [*HARD_WORDS[True], *HARD_WORDS[False], *HARD_WORDS[None]]:
        assert said(course, words)[1], words
    for words in ("I can't work this one out", "No. of inversions = 20", "It is not impossible"):
        assert said(course, words)[0] == "Unreadable."


@pytest.mark.parametrize(
    ("seeds", "least"),
    [(60, 80), pytest.param(800, 1200, marks=[pytest.mark.thorough, pytest.mark.exhaustive])],
)
def test_generated_papers_are_marked_rightly_or_flagged(course, seeds, least):
    seen = Counter()
    for seed in range(seeds):
        random = Random(seed)
        papers = [a_paper(sheet, random) for sheet in course.sheets[:3]]
        for sheet, paper in zip(course.sheets, papers):
            course.hand_in(f"{sheet.code}.txt", paper.text)
        course.marks.unlink(missing_ok=True)
        for paper, row in zip(papers, course.mark()):
            is_right = [row[f"Points {n}"] for n in (1, 2, 3, 4)] == paper.points
            assert is_right or row["Look at"], paper.text
            assert not (paper.is_plain and row["Look at"]), paper.text
            seen[paper.is_plain] += 1
    assert min(seen[True], seen[False]) > least * 0.8


def test_the_work_on_a_long_paper_grows_with_its_length(course, monkeypatch):
    read, plan_line = [], plans.plan_line
    monkeypatch.setattr(plans, "plan_line", lambda line: read.append(line) or plan_line(line))
    monkeypatch.setattr(pz.slide, "check", None)  # nothing so long is replayed
    row = course.row_for("Answer 4: 15\n" + "11\nhm\n" * 4000)
    assert "more than 600" in row["Reason 4"]
    assert 8000 < len(read) < 5 * 8000


def test_the_sheet_of_the_first_release_still_marks(course):
    text = next((course.made / "sheets").glob("Anna*.txt")).read_text("utf-8")
    lines = text.split("\n")
    assert lines[3] == "Type your answers into this file, and hand it in as plain text."
    text = "\n".join(lines[:4] + lines[6:])
    for sentence in (
        "Sort this grid into row order by swapping neighbours, in as few swaps as you can.",
        "Write each swap as its two tiles, with commas between swaps, like 4-1, 8-5.",
        "Can slides put this board in order, with the blank last? Say yes or no.",
        "Slide this board into order, with the blank last, in as few moves as you can.",
        "Write the tiles that you move, in turn, like 12 11 15.",
    ):
        assert sentence in text
    for number, answer in enumerate("abcd", 1):
        text = text.replace(f"Answer {number}: ", f"Answer {number}: {{{answer}}}")
    row = course.row_for(text.replace(" like ", " like\n"))  # as a mail program wraps it
    assert (row["Total"], row["Look at"]) == (8, "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("hw.txt", "Anna Nowak\n" + RIGHT + "\nThanks to Jan Maria Lis"),
        ("hw.txt", "Anna Nowak\n" + WRONG + "\nWith thanks to\nJan Maria Lis"),
        ("hw.txt", "Anna Nowak\n" + WRONG + "\nI asked 400102 for help"),
        ("Anna Nowak_400102_assignsubmission_file/hw.txt", RIGHT),
        ("Anna Nowak 2026.txt", WRONG),
        ("nowakanna_LATE_400102_77_hw.txt", RIGHT),
        ("hw-2026.txt", "Anna Nowak\n" + WRONG),
        ("hw.txt", "Anna Nowak\nNovember 2026\n2026\n" + RIGHT),
        ("nowak.txt", RIGHT),
        (".txt", "{code}\n" + RIGHT),
        ("Anna Nowak/for Maria Lis.txt", RIGHT),
    ],
)
def test_a_paper_goes_to_its_writer(course, name, text):
    course.hand_in(name, text)
    assert [row["Files"] for row in course.mark()] == [name, "", "", ""]


@pytest.mark.parametrize(
    "text", [RIGHT, RIGHT + "\nThanks to Maria Lis", WRONG + "\nThanks, Maria Lis, for the help"]
)
def test_an_unsigned_paper_is_nobodys_and_no_zero_is_sure(course, text):
    course.hand_in("hw.txt", text)
    course.hand_in("Wei Nie.txt", RIGHT, student=3)
    rows = course.mark()
    assert [row["Files"] for row in rows] == ["", "", "", "Wei Nie.txt", "hw.txt"]
    assert [bool(row["Look at"]) for row in rows] == [True, True, True, False, True]


def test_a_name_within_a_name(course):
    course.hand_in("Jan Maria Lis.txt", WRONG, student=1)
    course.hand_in("Lis, Maria.txt", WRONG, student=2)
    assert [(row["Total"], row["Look at"]) for row in course.mark()[1:3]] == [(2, ""), (2, "")]


def test_answers_to_another_sheet_are_flagged_on_both_rows(course):
    course.hand_in("Anna Nowak.txt", RIGHT, student=1)
    anna, jan, maria, _ = course.mark()
    assert "solves a board of Jan Maria Lis" in anna["Look at"]
    assert "Anna Nowak.txt may be this student's" in jan["Look at"]
    assert not maria["Look at"]


def test_a_surname_that_is_an_answer(course):
    course.hand_in("hw.txt", "Wei Nie\n1. {a}\n2.\nNie\n3.\nNie\n4. {d}\nWei Nie", student=3)
    row = course.mark()[3]
    assert (row["Reason 2"][:3], row["Reason 3"][:3], row["Look at"]) == ("No ", "No ", "")


def copies(course):
    return [path.read_bytes() for path in sorted(course.marks.parent.glob("marks.old-*.csv"))]


def test_late_papers_need_only_the_same_command(course):
    course.marks = course.papers / "marks.csv"
    course.row_for(RIGHT)
    course.hand_in("Maria Lis.txt", RIGHT, student=2)
    assert [(row["Total"], row["Look at"]) for row in course.mark()] == [(8, ""), (0, "")] * 2
    assert not copies(course)


@pytest.mark.parametrize("separator", ",;")
def test_marking_again_keeps_what_was_decided_by_hand(course, separator):
    def decide(rows):
        rows[0] |= {"Points 3": "1", "Total": "7,5", "Look at": "", "Comment": "Seen"}
        rows[1] |= {"Total": "6", "Comment": "On paper"}

    assert course.row_for(RIGHT.replace("{c}", "I doubt it"))["Look at"]
    edited = course.edit(decide, separator)
    course.hand_in("Maria Lis.txt", RIGHT, student=2)
    for _ in range(2):
        rows = [(row["Total"], row["Look at"], row["Comment"]) for row in course.mark()]
        assert rows == [("7,5", "", "Seen"), (6, "", "On paper"), (8, "", ""), (0, "", "")]
        assert copies(course) == [edited]


def test_a_new_paper_does_not_silently_replace_a_mark_given_by_hand(course):
    course.row_for(WRONG)
    edited = course.edit(lambda rows: rows[0].update(Total="4"))
    for _ in range(2):
        row = course.row_for(RIGHT)
        assert row["Total"] == 8
        assert "total of 4, is in marks.old-1.csv" in row["Look at"]
    assert copies(course) == [edited]


def test_a_folder_of_late_papers_alone_loses_no_mark(course):
    course.row_for(RIGHT)
    first = course.marks.read_bytes()
    (course.papers / "Anna Nowak.txt").unlink()
    assert "total of 8" in course.mark()[0]["Look at"]
    assert copies(course) == [first]


def test_marks_with_no_record_beside_them_are_kept(course):
    course.row_for(RIGHT)
    edited = course.edit(lambda rows: rows[0].update(Total="4"))
    course.marks.with_name(".marks.csv.as-marked").unlink()
    assert "total of 4" in course.mark()[0]["Look at"]
    assert copies(course) == [edited]


@pytest.mark.parametrize("text", [CLASS, "Sheet,Total,Look at\nA3A-3AA,8,\n", "\0\1\2"])
def test_any_other_file_is_left_alone(course, text):
    course.marks.write_text(text)
    with pytest.raises(pz.PuzzleError, match=r"marks\.csv: "):
        course.mark()
    assert course.marks.read_text() == text


@pytest.mark.parametrize(
    "answer",
    [
        *["no\nSorry, there is a solution.", "no\nSorry, it is", "no\nSą rozwiązania"],
        *["Solvable\n✗", "Solvable\n❌", "[ ] yes", "[ ] no"],
        *["no\nSorry, there is", "Solvable, 0", "Można: 0", "solvable -", "No. 3", "( ) no"],
    ],
)
def test_an_answer_that_is_taken_back_is_flagged(course, answer):
    assert "Answer 2" in course.row_for(RIGHT.replace("{b}", answer))["Look at"]


@pytest.mark.parametrize(
    ("answer", "read"),
    [
        ("Yes, they can.", "Yes"),
        ("Tak, można", "Yes"),
        ("no, inversions: 20, row: 1", "No"),
        ("No they can't", "No"),
        ("Nie można", "No"),
    ],
)
def test_an_answer_in_the_words_of_the_question(course, answer, read):
    row = course.row_for(RIGHT.replace("{b}", answer))
    assert (row["Reason 2"].split()[0], row["Look at"]) == (read, "")


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("Jan Maria Lis_77_assignsubmission_file/Anna Nowak.txt", "{code}"),
        ("lisjanmaria_77_88_Anna-Nowak.txt", "{code}"),
        ("HW_400102_attempt_Anna-Nowak.txt", "{code}"),
        ("hw.txt", "Anna Nowak, Jan Maria Lis\n{code}"),
    ],
)
def test_whoever_sent_a_classmates_paper_gets_no_silent_zero(course, name, heading):
    course.hand_in(name, f"{heading}\n{RIGHT}")
    assert course.mark()[1]["Look at"]


def test_a_shortened_name_may_be_a_classmates(tmp_path):
    (tmp_path / "class.csv").write_text("Name,Role\nEwa Anna Kot,\nEwa Kot,\nBo Ray,Observer\n")
    pz.homework.make(tmp_path / "class.csv", tmp_path / "set", seed=1)
    course = Course(tmp_path / "set", tmp_path)
    course.hand_in("Ewa Kot.txt", WRONG)
    assert [row["Files"] for row in course.mark()] == ["", "", "Ewa Kot.txt"]
    for student in (0, 1):
        course.hand_in("Ewa Kot.txt", RIGHT, student)
        row = course.mark()[student]
        assert (row["Total"], row["Look at"]) == (8, "")


def test_changed_points_with_the_old_total_are_flagged(course):
    course.row_for(RIGHT)
    course.edit(lambda rows: rows[0].update({"Points 1": "0"}))
    assert "not the total" in course.mark()[0]["Look at"]


def test_a_row_added_by_hand_stays(course):
    course.row_for(RIGHT)
    course.edit(lambda rows: rows.append({"Name": "Ola Bok", "Total": "7"}))
    for _ in range(2):
        assert [(row["Name"], row["Total"]) for row in course.mark()[4:]] == [("Ola Bok", 7)]


def test_two_rows_for_one_sheet_are_refused(course):
    course.row_for(RIGHT)
    edited = course.edit(lambda rows: rows.append(rows[0] | {"Total": "3"}))
    with pytest.raises(pz.PuzzleError, match="Two rows"):
        course.mark()
    assert course.marks.read_bytes() == edited


def test_a_mark_by_hand_is_flagged_once_the_paper_is_made_clear(course):
    course.row_for(RIGHT.replace("{b}", "{b}\nI mean the opposite"))
    course.edit(lambda rows: rows[0].update({"Total": "7", "Look at": ""}))
    for _ in range(2):
        assert "marked by hand" in course.row_for(RIGHT)["Look at"]


def test_a_space_after_a_sheets_code_loses_no_edit(course):
    course.row_for(RIGHT)
    course.edit(lambda rows: rows[0].update(Sheet=rows[0]["Sheet"] + " ", Total="2"))
    assert [row["Total"] for row in course.mark()] == [2, 0, 0, 0]


@pytest.mark.parametrize(
    "answer",
    [
        *["no\nthis is for 3", "no, this is for board 3", "yes (the third one)"],
        *["No\nanswers", "No\nanswer", "No\nsubmission", "no solution found"],
        *["odd sum, no\nthis is for 3", "Solvable => even. Sum = 23", "n\u0336o\u0336"],
        *["We can\ncount the inversions: 21", "we can't"],
    ],
)
def test_words_beside_a_verdict_must_be_a_reason(course, answer):
    assert "Answer 2" in said(course, answer)[1]


@pytest.mark.parametrize(
    "answer",
    [
        *["no solution", "Niemożliwe", "No, it can't.", "Answer:\nno", "No - it is not possible"],
        *[
            "Nie, to niemożliwe",
            "Nie da się ułożyć",
            "No, you can't",
            "no (blank in row 2)",
            "No, it can not",
        ],
    ],
)
def test_other_ways_to_say_no(course, answer):
    assert said(course, answer) == ("No", "")


@pytest.mark.parametrize("text", [RIGHT, WRONG])
@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("Anna Nowak-Lis.txt", ""),
        ("ewa_anna_nowak.txt", ""),
        ("Anna Nowak-Lis_77_assignsubmission_file/hw.txt", ""),
        ("Anna Nowak-Lis/Anna Nowak-Lis.txt", ""),
        ("Anna Nowak.txt", "Name: Ewa Bok"),
        ("Anna Nowak.txt", "Name: Anna Nowak-Bok"),
        ("Anna Nowak.txt", "Maths\nHomework\nAutumn\nMaria Lis (CS)"),
        ("Anna Nowak.txt", "Sheet A3A-3AA"),
    ],
)
def test_a_paper_that_may_be_an_outsiders_is_flagged(course, name, heading, text):
    course.hand_in(name, f"{heading}\n{text}")
    assert course.mark()[0]["Look at"]


@pytest.mark.parametrize(
    "name",
    ["AnnaNowakHW2.txt", "Tuesday/Anna Nowak final.txt", "7-8 - Anna Nowak - Dec 5, 2027/a.txt"],
)
def test_usual_words_in_a_files_name_are_no_surname(course, name):
    course.hand_in(name, WRONG)
    row = course.mark()[0]
    assert (row["Total"], row["Look at"]) == (2, "")


@pytest.mark.parametrize("name", ["Anna Nowak.pdf", "Anna Nowak.txt"])
def test_a_mark_by_hand_is_flagged_once_the_file_is_replaced(course, name):
    course.hand_in(name, "My answers are all in words.\nThese were the first ones.")
    course.mark()
    course.edit(lambda rows: rows[0].update({"Total": "6", "Look at": ""}))
    assert not course.mark()[0]["Look at"]
    course.hand_in(name, "My answers are all in words.\nThese were the later ones.")
    for _ in range(2):
        row = course.mark()[0]
        assert row["Total"] == 6
        assert "marked by hand" in row["Look at"]


@pytest.mark.parametrize("hyphen", "\u2011\u2212")
def test_typeset_hyphens_join_a_swap(course, hyphen):
    row = course.row_for(course.filled(RIGHT).replace("-", hyphen))
    assert (row["Total"], row["Look at"]) == (8, "")
