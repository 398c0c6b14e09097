"""Marking again loses nothing that a lecturer typed, and uploads only what is settled."""

import shutil

import pytest

import puzzlelib as pz

from .lecturer import (
    CLASS,
    STORED,
    filled_in,
    labelled,
    outcomes,
    right_answers,
    sheets_in,
    uploaded,
)


def with_first(lecturer, answer):
    return f"{lecturer.codes[0]}\n{labelled([answer, *lecturer.right()[1:]])}"


def test_one_with_no_paper_is_listed_and_not_uploaded(lecturer, capsys):
    lecturer.row_for(lecturer.filled_sheet())
    assert lecturer.upload()[1:] == [["Anna Nowak", "400101", "9"]]
    printed = capsys.readouterr().err
    assert "no mark, for Jan Maria Lis, Maria Lis and Łukasz Żółć." in printed
    assert "1 settled mark, out of 9." in printed
    lecturer.edit(lambda rows: rows[2].update(Total="0"))
    lecturer.mark()
    assert lecturer.upload()[2:] == [["Maria Lis", "2026", "0"]]


def test_late_papers_need_only_the_same_command(lecturer):
    lecturer.marks = lecturer.papers / "marks.csv"
    lecturer.row_for(lecturer.filled_sheet())
    lecturer.hand_in("late.txt", lecturer.filled_sheet(2))
    assert outcomes(lecturer.mark()) == [9, "", 9, ""]
    assert not list(lecturer.papers.glob("*old*"))


@pytest.mark.parametrize("separator", ",;\t")
def test_every_edit_stays(lecturer, separator):
    def decide(rows):
        rows[0] |= {"Points 1": "1", "Total": "7,5", "Look at": "", "Comment": "- seen"}
        rows[1] |= {"Total": "6", "ID": "102", "Comment": "-0.5"}
        rows[2] |= {"Name": "Maria Kos", "ID": "2027"}
        rows[4] |= {"Name": "A guest", "Total": "3", "Look at": ""}
        rows.append({"Name": "Ola Bok", "Total": "7"})
        rows[1:] = rows[:0:-1]  # a sort is no edit

    lecturer.hand_in("hw.txt", "1. 5")
    assert lecturer.row_for(with_first(lecturer, "I doubt it"))["Look at"]
    lecturer.edit(decide, separator)
    lecturer.hand_in("late.txt", lecturer.filled_sheet(2))
    for _ in range(2):
        rows = lecturer.mark()
        assert outcomes(rows) == ["7,5", 6, 9, "", 3, 7]
        assert [row["Comment"] for row in rows[:2]] == ["- seen", "-0.5"]
        assert [row["ID"] for row in rows[:3]] == ["400101", "000102", "2027"]
        assert [row["Name"] for row in rows[2:]] == [
            "Maria Kos",
            "Łukasz Żółć",
            "A guest",
            "Ola Bok",
        ]
        assert [row[2] for row in lecturer.upload()[1:]] == ["7.5", "6", "9"]


def test_an_edited_row_outlives_its_ownerless_file(lecturer):
    lecturer.hand_in("hw.txt", "1. 5")
    lecturer.mark()
    lecturer.edit(lambda rows: rows[4].update({"Name": "A guest", "Look at": ""}))
    (lecturer.papers / "hw.txt").unlink()
    for _ in range(2):
        assert lecturer.mark()[4]["Name"] == "A guest"


def test_a_note_beside_the_table_stays(lecturer):
    lecturer.mark()
    lecturer.marks.write_bytes(lecturer.marks.read_bytes().rstrip() + b",,ill this week\r\n")
    for _ in range(2):
        assert "ill this week" in lecturer.mark()[3].values()


@pytest.mark.parametrize("total", ["88", "-1", "9.5", "nine"])
def test_a_total_that_the_sheet_cannot_give_is_refused(lecturer, total):
    lecturer.row_for(lecturer.filled_sheet())
    edited = lecturer.edit(lambda rows: rows[0].update({"Total": total, "Out of": "100"}))
    with pytest.raises(pz.PuzzleError, match=rf"marks\.csv: .*Anna Nowak.*{total}.*out of 9"):
        lecturer.mark()
    assert lecturer.marks.read_bytes() == edited
    assert lecturer.upload()[1][2] == "9"


def test_changed_points_with_the_old_total_are_flagged(lecturer):
    lecturer.row_for(lecturer.filled_sheet())
    lecturer.edit(lambda rows: rows[0].update({"Points 1": "0"}))
    assert "not the total" in lecturer.mark()[0]["Look at"]


@pytest.mark.parametrize("first", ["99", "about 5"])
@pytest.mark.parametrize("second", ["about 6", None])
def test_a_new_paper_does_not_silently_replace_a_mark_given_by_hand(lecturer, first, second):
    lecturer.row_for(with_first(lecturer, first))
    edited = lecturer.edit(lambda rows: rows[0].update({"Total": "4", "Look at": ""}))
    for _ in range(2):
        row = lecturer.row_for(with_first(lecturer, second or lecturer.right()[0]))
        assert row["Total"] == 4
        assert f"the paper now gets {8 if second else 9}" in row["Look at"]
    assert lecturer.copies() == [edited]
    lecturer.edit(lambda rows: rows[0].update({"Look at": ""}))
    assert outcomes(lecturer.mark())[0] == 4


def test_a_lecturers_own_flag_outlasts_a_new_paper(lecturer):
    lecturer.row_for(with_first(lecturer, "99"))
    lecturer.edit(lambda rows: rows[0].update({"Look at": "Copied?"}))
    assert lecturer.row_for(with_first(lecturer, "98"))["Look at"] == "Copied?"


def test_the_wrong_folder_loses_no_mark(lecturer):
    lecturer.row_for(lecturer.filled_sheet())
    (lecturer.papers / "Anna Nowak.txt").unlink()
    row = lecturer.mark()[0]
    assert (row["Total"], row["Look at"]) == (9, "This total is from before: no paper is here now.")
    assert outcomes([lecturer.row_for(lecturer.filled_sheet())]) == [9]


def test_marks_with_no_record_beside_them_are_kept(lecturer):
    lecturer.hand_in("hw.txt", lecturer.filled_sheet(1))
    lecturer.row_for(lecturer.filled_sheet())
    edited = lecturer.edit(lambda rows: rows[0].update(Total="4"))
    lecturer.marks.with_name(".marks.csv.as-marked").unlink()
    lecturer.hand_in("late.txt", lecturer.filled_sheet(2))
    rows = lecturer.mark()
    assert (rows[0]["Total"], outcomes(rows)) == (4, [None, 9, 9, ""])
    assert lecturer.copies() == [edited]


def test_marks_saved_in_a_windows_code_page(lecturer):
    lecturer.mark()
    edited = lecturer.edit(lambda rows: rows[0].update(Comment="Świetnie"), encoding="cp1250")
    with pytest.raises(pz.PuzzleError, match=r"Line 2.*CSV UTF-8.*--encoding"):
        lecturer.mark()
    assert lecturer.marks.read_bytes() == edited
    for _ in range(2):
        rows = lecturer.mark(encoding="cp1250")
        assert (rows[0]["Comment"], rows[3]["Name"]) == ("Świetnie", "Łukasz Żółć")


@pytest.mark.parametrize("text", [CLASS, "Sheet,Total,Look at\nA3A-3AA,8,\n", "\0\1\2"])
def test_any_other_file_is_left_alone(lecturer, text):
    lecturer.marks.write_text(text, "utf-8")
    with pytest.raises(pz.PuzzleError, match=r"marks\.csv: "):
        lecturer.mark()
    assert lecturer.marks.read_text("utf-8") == text


def test_two_rows_for_one_sheet_are_refused(lecturer):
    lecturer.mark()
    edited = lecturer.edit(lambda rows: rows.append({"Sheet": f"{lecturer.codes[0].lower()} "}))
    with pytest.raises(pz.PuzzleError, match="Two rows"):
        lecturer.mark()
    assert lecturer.marks.read_bytes() == edited


def test_marks_that_release_7bba8ac_wrote_and_a_lecturer_edited(tmp_path):
    folder = shutil.copytree(STORED / "homework-marks-1", tmp_path / "week")
    edited = (folder / "marks.csv").read_bytes()
    for _ in range(2):
        rows = pz.homework.mark(folder, folder / "papers", folder / "marks.csv")
        # A is on that release's sheet. The flags of C, D and E were cleared, and F's was not.
        assert outcomes(rows) == [9, "7,5", 9, 6, 0, "", None, 5]
        assert [row["Comment"] for row in rows[:4]] == ["Neat", "Late", "", "On paper"]
        assert [row[2] for row in uploaded(folder)[1:]] == ["9", "7.5", "9", "6", "0"]
    assert [path.read_bytes() for path in folder.glob("marks.old-*")] == [edited]


def test_a_key_and_a_sheet_of_version_1(tmp_path):
    key = STORED / "homework-key-1.json"
    blank = (STORED / "homework-sheet-1.txt").read_text("utf-8")
    (tmp_path / "hw.txt").write_text(filled_in(blank, right_answers(*sheets_in(key))), "utf-8")
    assert outcomes(pz.homework.mark(key, tmp_path, tmp_path / "marks.csv")) == [8]
    assert uploaded(tmp_path)[1] == ["Student A", "1001", "8"]


def test_a_key_of_version_2(tmp_path):
    (tmp_path / "1001.txt").write_text("1. 3\n2. -1\n3. 2-1")
    pz.homework.mark(STORED / "homework-key-2.json", tmp_path, tmp_path / "marks.csv")
    assert uploaded(tmp_path)[1] == ["Student A", "31", "1001", "a", "A", "5"]
