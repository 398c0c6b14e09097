"""The sheets, the key, and the two commands."""

import csv

import pytest

import puzzlelib as pz
from puzzlelib.cli import main

from .lecturer import CLASS, STORED, Lecturer, sheets_in


def test_sheets_differ_and_are_equally_hard(tmp_path):
    names = "Name,ID\n" + "".join(f"Anna Nowak,{n}\n" for n in range(25))
    lecturer = Lecturer(tmp_path, names, questions=None, seed=0)
    dealt = [[pz.Board(q["board"]) for q in sheet["questions"]] for sheet in lecturer.sheets]
    assert len({board for boards in dealt for board in boards}) == 100
    for sort, second, third, shortest in dealt:
        assert pz.swap.manhattan(sort) == 2 * len(pz.swap.solve(sort)) == 24
        assert len(pz.slide.search(shortest, "ida").plan) == 16
        counts = [
            pz.inversions([tile for tile in board.tiles if tile]) for board in (second, third)
        ]
        assert set(counts) <= {20, 21}
        truths = [bool(pz.slide.solvable(board)) for board in (second, third)]
        assert sum((count % 2 == 0) != truth for count, truth in zip(counts, truths)) == 1
    assert len({tuple(lecturer.right(student)[1:3]) for student in range(25)}) == 4


def test_a_seed_gives_the_sheets_that_it_always_gave(tmp_path):
    (first,) = Lecturer(tmp_path / "1", "Name,ID\nStudent A,1001", questions=None).sheets
    assert first.items() > sheets_in(STORED / "homework-key-1.json")[0].items()
    names = "".join(f"Student {letter},{1001 + n}\n" for n, letter in enumerate("ABCDEF"))
    stored = sheets_in(STORED / "homework-marks-1/key.json")
    assert Lecturer(tmp_path / "2", f"Name,ID\n{names}").sheets == stored


def test_a_latecomer_changes_no_other_sheet_and_no_key_is_overwritten(tmp_path, lecturer):
    assert Lecturer(tmp_path / "late", CLASS + "Ola Bok,4242\n").sheets[:4] == lecturer.sheets
    assert Lecturer(tmp_path / "next", seed=2).right() != lecturer.right()
    with pytest.raises(pz.PuzzleError, match="in use"):
        pz.homework.make(tmp_path / "class.csv", tmp_path / "set", seed=2)
    assert sheets_in(tmp_path / "set/key.json") == lecturer.sheets


def test_sheets_hold_no_answers(tmp_path):
    lecturer = Lecturer(tmp_path, questions=None)
    handed_out = [*(tmp_path / "set/sheets").iterdir(), tmp_path / "set/print-all.html"]
    text = "".join(path.read_text("utf-8") for path in handed_out)
    assert lecturer.codes[1] in text
    assert not [q for sheet in lecturer.sheets for q in sheet["questions"] if q["answer"] in text]


def test_names_stay_text(tmp_path):
    names = ["<script>x</script>", "=1+1", "../../up", "CON", "a;=b", "李 雷", "x" * 400]
    lecturer = Lecturer(tmp_path, "Name,ID\n" + "".join(f"{name},\n" for name in names))
    assert {path.parent for path in lecturer.blanks if path.exists()} == {tmp_path / "set/sheets"}
    assert not [path for path in tmp_path.rglob("*.html") if "<script" in path.read_text("utf-8")]
    for student, name in enumerate(names):
        assert name in lecturer.filled_sheet(student)
        lecturer.hand_in(f"=evil{student}.txt", lecturer.filled_sheet(student))
    for _ in range(2):
        assert [(row["Name"], row["Total"]) for row in lecturer.mark()] == [(n, 9) for n in names]
    written = [*csv.reader(lecturer.marks.read_text("utf-8").splitlines()), *lecturer.upload()]
    assert ["'=1+1", "none", "9"] in written
    assert not [cell for row in written for cell in row if cell.startswith("=")]


def test_the_command_line(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Nr,Vorname,Nachname\n17,Jörg,Groß\n", "cp1252")
    columns = ["--name-column", "Vorname", "--name-column", "Nachname", "--id-column", "Nr"]
    assert main(["homework", "class.csv", "week 1", "--encoding", "cp1252", *columns]) == 0
    assert "Jörg Groß (17)" in capsys.readouterr().err
    assert main(["mark", "week 1", "week 1/sheets", "marks.csv", "--out-of", "20"]) == 0
    printed = capsys.readouterr().err
    assert "1 of 1 student handed in. Totals are out of 8." in printed
    assert "0 settled marks, out of 20." in printed
    assert main(["mark", "class.csv", "week 1/sheets", "marks.csv"]) == 2
    assert main(["mark", "week 1", "nowhere", "marks.csv"]) == 2
    assert main(["mark", "week 1", "week 1/sheets", "week 1/key.json"]) == 2
