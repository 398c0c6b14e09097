import csv
import json
import os
import re
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.cli import main
from puzzlelib.teaching.homework import key
from puzzlelib.teaching.homework.roster import read_class_list
from puzzlelib.teaching.homework.yes_no import said_in

CLASS = "First name,Last name,ID\nAnna,Nowak,001234\nŁukasz,Żółć,005678\nAnna,Nowak,009999\n"
STUDENTS = [("Anna Nowak", "001234"), ("Łukasz Żółć", "005678"), ("Anna Nowak", "009999")]


def written(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


@pytest.fixture
def homework(tmp_path):
    pz.homework.make(written(tmp_path / "class.csv", CLASS), tmp_path / "set", seed=1)
    (tmp_path / "in").mkdir()
    return key.load(tmp_path / "set")


def marks(tmp_path):
    pz.homework.mark(tmp_path / "set", tmp_path / "in", tmp_path / "marks.csv")
    with open(tmp_path / "marks.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def right(sheet):
    sort, second, third, shortest = (question.answer for question in sheet.questions)
    return sort, second.split(".")[0], third.split(".")[0], shortest


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLASS, "utf-8-sig"),
        (CLASS.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        ("Grupa 3;;\n;;\n" + CLASS.replace(",", ";") + ";;\nRazem;;3\n", "cp1250"),
        ("sep=;\n" + re.sub(r"(\d+)", r'="\1"', CLASS.replace(",", ";")), "utf-8"),
        (
            "Lp.;Nazwisko;Imię;Nr albumu;E-mail\n1;Nowak;Anna;001234;a@x\n"
            "2;Żółć ; Łukasz;005678;b@x\n3;Nowak;Anna;009999;c@x",
            "utf-8",
        ),
        ("ID,Student\n" + "".join(f'{n},"{name}"\n' for name, n in STUDENTS), "utf-8"),
    ],
)
def test_class_lists(tmp_path, text, encoding):
    assert read_class_list(written(tmp_path / "c.csv", text, encoding)).students == STUDENTS


def test_a_list_of_bare_names(tmp_path):
    found = read_class_list(written(tmp_path / "c.csv", "Anna Nowak\n\nLis, Jan\n"))
    assert [student.name for student in found.students] == ["Anna Nowak", "Lis Jan"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name\n", "no students"),
        ("Name\nAnna Lis\nanna lis\n", "Lines 2 and 3 have the same name"),
        ("Name,ID\nAnna,7\nJan,7\n", "Lines 2 and 3 have the same ID"),
        ("Name,ID\nAnna,7\n,8\n", "Line 3 has no name"),
        ("Name,ID\nLis, Anna,7\n", "Line 2 has 3 cells"),
        ("Kto,Numer\nAnna,7\n", "Line 2.*no heading"),
        ('Name\n"Anna\nJan\nOla\nEwa\n', "never closed"),
    ],
)
def test_bad_class_lists(tmp_path, text, message):
    with pytest.raises(pz.PuzzleError, match=f"c.csv: .*{message}"):
        pz.homework.make(written(tmp_path / "c.csv", text), tmp_path / "set")
    assert not (tmp_path / "set").exists()


def test_sets_differ_and_are_equally_hard(tmp_path):
    names = "Name,ID\n" + "".join(f"Student,{n}\n" for n in range(25))
    pz.homework.make(written(tmp_path / "c.csv", names), tmp_path / "set", seed=0)
    sheets = key.load(tmp_path / "set")
    assert len({q.board for sheet in sheets for q in sheet.questions}) == 100
    for sort, second, third, shortest in (sheet.questions for sheet in sheets):
        assert pz.swap.manhattan(sort.board) == 2 * len(pz.swap.check(sort.board, sort.answer).plan)
        assert sort.fewest == len(pz.swap.solve(sort.board)) == 12
        assert shortest.fewest == len(pz.slide.search(shortest.board, "ida").plan) == 16
        counts = [pz.inversions([t for t in q.board.tiles if t]) for q in (second, third)]
        assert set(counts) <= {20, 21}
        truths = [bool(pz.slide.solvable(q.board)) for q in (second, third)]
        assert sum((count % 2 == 0) != truth for count, truth in zip(counts, truths)) == 1
    assert len({right(sheet)[1:3] for sheet in sheets}) == 4


def test_a_latecomer_changes_no_other_sheet_and_no_key_is_overwritten(tmp_path, homework):
    longer = written(tmp_path / "class.csv", CLASS + "Jan,Lis,4242\n")
    with pytest.raises(pz.PuzzleError, match="in use"):
        pz.homework.make(longer, tmp_path / "set", seed=2)
    for seed in (1, 2):
        pz.homework.make(longer, tmp_path / str(seed), seed)
    assert key.load(tmp_path / "1")[:3] == homework == key.load(tmp_path / "set")
    assert key.load(tmp_path / "2")[0].questions != homework[0].questions


def test_sheets_hold_no_answers(tmp_path, homework):
    handed_out = [*(tmp_path / "set/sheets").iterdir(), tmp_path / "set/print-all.html"]
    text = "".join(path.read_text("utf-8") for path in handed_out)
    assert homework[1].code in text
    assert not [q for sheet in homework for q in sheet.questions if q.answer in text]


def numbered(moves, form="{n}. {move}"):
    return "\n".join(form.format(n=n, move=move) for n, move in enumerate(moves, 1))


STYLES = {
    "plain": lambda a, b, c, d: f"1. {a}\n2. {b}\n3. {c}\n4. {d}",
    "brackets": lambda a, b, c, d: f"1)\n{a}\n\n2)\n{b.lower()}\n3) {c.upper()}!\n4)\n{d}\n",
    "worded": lambda a, b, c, d: f"Q4: {d}\nQ1: {a}\nQuestion 2 - {b}\n## Task 3\n{c}",
    "chatty": lambda a, b, c, d: (
        f"Hello,\n\n1: my swaps: {a} (12 swaps)\n2: {b}, because I counted 20 inversions\n"
        f"3: I counted, so {c}.\n4: {d}\nThat is 16 moves.\n\nThanks,\nŁukasz"
    ),
    "lists": lambda a, b, c, d: (
        f"1.\n{numbered('Swap ' + m.replace('-', ' and ') for m in a.split(', '))}\n"
        f"2. {b}\n3. {c}\n4.\n{numbered(d.split())}"
    ),
    "lines": lambda a, b, c, d: (
        f"Answer 1\n{numbered(a.split(', '), '{move}').replace('-', ' and ')}\n"
        f"Answer 2\n{b}\nAnswer 3\n{c}\nAnswer 4\n{numbered(d.split(), '{move}')}"
    ),
    "polish": lambda a, b, c, d: (
        (
            f"Zad. 1\n{numbered(a.split(', '), '• Zamień {move}').replace('-', ' i ')}\n"
            f"Zad. 2 {b}\nZad. 3 {c}\nZad. 4 {d.replace(' ', ', ')}"
        )
        .replace("Yes", "tak")
        .replace("No", "nie")
    ),
}


@pytest.mark.parametrize("style", STYLES)
def test_answers_as_students_type_them(tmp_path, homework, style):
    text = STYLES[style](*right(homework[1])).replace("\n", "\r\n")
    written(tmp_path / "in/zolc_lukasz_77_submission/my answers.txt", text, "cp1250")
    nobody, row, _ = marks(tmp_path)
    assert (row["Total"], row["Look at"]) == ("8", ""), row
    assert (nobody["Total"], nobody["Reason 1"]) == ("0", "Nothing was handed in.")


def test_the_sheet_filled_in_and_each_kind_of_mark(tmp_path, homework):
    sheet = homework[2]
    sort, second, third, _ = right(sheet)
    by_blank = pz.slide.solve(sheet.questions[3].board, method="human").directions("blank")
    text = next((tmp_path / "set/sheets").glob(f"*{sheet.code}.txt")).read_text("utf-8")
    answers = [sort.rpartition(",")[0], second, {"Yes": "No", "No": "Yes"}[third], by_blank + "UD"]
    for number, answer in enumerate(answers, 1):
        text = text.replace(f"Answer {number}: ", f"Answer {number}: {answer}")
    written(tmp_path / "in/Anna Nowak.txt", text)
    row = marks(tmp_path)[2]
    assert [row[f"Points {n}"] for n in (1, 2, 3, 4)] == ["0", "1", "0", "2"]
    assert "not finished" in row["Reason 1"]
    assert "is wrong. Inversions 2" in row["Reason 3"]
    assert "The fewest is 16" in row["Reason 4"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        *[(text, True) for text in ("y", "Yes: an even sum", "It is solvable.", "da się")],
        *[(text, False) for text in ("NO", "not solvable", "it isn't solvable", "odd => no")],
        *[(text, False) for text in ("no because odd", "nie da się", "It can't be solved")],
        *[(text, None) for text in ("yes/no", "no idea", "21", "yes, unsolvable", "nie wiem")],
    ],
)
def test_yes_and_no(text, said):
    found = said_in(text)
    is_clear = found.is_plain and len(found.verdicts) == 1
    assert (min(found.verdicts) if is_clear else None) is said


def test_nothing_stops_the_marking(tmp_path, homework):
    first, second, third = homework
    folder = tmp_path / "in"
    trap = f"__import__('pathlib').Path({str(tmp_path / 'ran')!r}).touch()"
    written(folder / "001234.txt", f"1. {trap}\n2. {right(first)[1]}\n3. maybe\n4. {trap}")
    written(folder / "Anna Nowak.txt", "1. 1-2")
    written(folder / "scan.png", "\x89PNG\0\0\0\1")
    written(folder / f"{third.code.lower()}.docx", "PK\3\4")
    written(folder / ".DS_Store", "\0")
    os.utime(written(folder / "old LukaszZolc.txt", "2. dunno\n4. " + right(second)[3]), (1, 1))
    written(folder / "Łukasz Żółć.txt", f"Sheet {first.code}\n2. {right(second)[1]}")
    rows = marks(tmp_path)
    assert not (tmp_path / "ran").exists()
    assert [row["Total"] for row in rows] == ["1", "4", "0", "", ""]
    looks = {row["Files"] or row["Sheet"]: row["Look at"] for row in rows}
    assert re.findall(r"Answer (\d):", rows[0]["Look at"]) == ["1", "3", "4"]
    assert re.search("names another student.*several files", rows[1]["Look at"])
    assert "save it as plain text" in rows[2]["Look at"]
    assert "could be from Anna Nowak" in looks["Anna Nowak.txt"]
    assert "binary" in looks["scan.png"]


def test_names_stay_text(tmp_path):
    names = ["<script>x</script>", "=1+1", "../../up", "CON", "a;=b", "李 雷", "x" * 400]
    listing = written(tmp_path / "c.csv", "Name,ID\n" + "".join(f"{n},\n" for n in names))
    paths = pz.homework.make(listing, tmp_path / "set", seed=0)
    assert {path.parent for path in paths if path.exists()} == {tmp_path / "set/sheets"}
    for name, path in zip(names, paths, strict=True):
        assert name in path.read_text("utf-8")
    assert not [p for p in tmp_path.rglob("*.html") if "<script" in p.read_text("utf-8")]
    written(tmp_path / "in/=evil.txt", "1. =A1")
    rows = marks(tmp_path)
    assert [row["Name"].removeprefix("'") for row in rows] == [*names, ""]
    assert not [cell for row in rows for cell in row.values() if cell.startswith("=")]


def test_a_key_of_version_1_still_marks(tmp_path):
    stored = Path(__file__).parents[2] / "stored/homework-key-1.json"
    sheet = json.loads(stored.read_text("utf-8"))["sheets"][0]
    text = numbered(question["answer"] for question in sheet["questions"])
    written(tmp_path / "in" / f"{sheet['code']}.txt", text)
    assert pz.homework.mark(stored, tmp_path / "in", tmp_path / "m.csv")[0]["Total"] == 8


def test_the_command_line(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    written(tmp_path / "class.csv", CLASS)
    assert main(["homework", "class.csv", "week 1", "--seed", "5"]) == 0
    assert main(["mark", "week 1", "week 1/sheets", "marks.csv"]) == 0
    assert "3 of 3 students handed in" in capsys.readouterr().err
    assert main(["mark", "class.csv", "week 1/sheets", "marks.csv"]) == 2
    assert main(["mark", "week 1", "nowhere", "marks.csv"]) == 2
    assert main(["mark", "week 1", "week 1/sheets", "week 1/key.json"]) == 2
