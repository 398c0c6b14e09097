"""A paper belongs to the student whose code it carries, or whom its file's name names exactly."""

import pytest

from .lecturer import Lecturer, labelled, outcomes


@pytest.mark.parametrize(
    "name",
    [
        *["Anna Nowak.txt", "nowak_anna.TXT", "AnnaNowak", "400101.txt", "Anna Nowak/hw.txt"],
        *["hw_{code}_final.txt", "nowakanna_LATE_2026_77_hw.txt"],
        "Anna Nowak_2026_assignsubmission_file/hw.txt",
    ],
)
def test_a_file_that_is_named_after_its_writer(lecturer, name):
    lecturer.hand_in(name.format(code=lecturer.codes[0].lower()), labelled(lecturer.right()))
    assert outcomes(lecturer.mark()) == [9, "", "", ""]


@pytest.mark.parametrize(
    "name", ["hw.txt", "Anna Nowak-Lis.txt", "Nowak.txt", "hw 400101", "12.txt"]
)
def test_any_other_name_needs_the_code(lecturer, name):
    text = labelled(lecturer.right())
    lecturer.hand_in(name, f"Anna Nowak\n{text}")
    rows = lecturer.mark()
    assert [row["Files"] for row in rows] == ["", "", "", "", name]
    assert "code in its name" in rows[4]["Look at"]
    lecturer.hand_in(name, f"{lecturer.codes[0]}\n{text}")
    assert outcomes(lecturer.mark()) == [9, "", "", ""]


def test_a_name_within_a_name_and_accents_as_macos_spells_them(lecturer):
    names = ["Lis, Jan Maria", "Maria Lis", "Łukasz Z\u0307o\u0301łc\u0301"]
    for student, name in enumerate(names, 1):
        lecturer.hand_in(f"{name}.txt", labelled(lecturer.right(student)))
    assert outcomes(lecturer.mark()) == ["", 9, 9, 9]


def test_a_classmates_sheet_under_ones_own_name_is_flagged(lecturer):
    lecturer.hand_in("Anna Nowak.txt", lecturer.filled_sheet(1))
    rows = lecturer.mark()
    assert outcomes(rows) == [None, "", "", ""]
    assert f"Jan Maria Lis ({lecturer.codes[1]})" in rows[0]["Look at"]


def test_a_code_of_another_homework_is_flagged(lecturer):
    lecturer.hand_in("Anna Nowak/A3A-3AA.txt", labelled(lecturer.right()))
    assert "A3A-3AA, which is not in this key" in lecturer.mark()[0]["Look at"]


def test_a_paper_with_two_codes_goes_to_neither(lecturer):
    lecturer.hand_in("both.txt", f"{lecturer.codes[1]}\n{lecturer.filled_sheet()}")
    rows = lecturer.mark()
    assert outcomes(rows) == ["", "", "", "", None]
    assert all(code in rows[4]["Look at"] for code in lecturer.codes[:2])


def test_namesakes_are_told_apart_by_their_codes(tmp_path):
    lecturer = Lecturer(tmp_path, "Name,ID\nAnna Nowak,1\nAnna Nowak,2\n")
    lecturer.hand_in("Anna Nowak.txt", labelled(lecturer.right(1)))
    assert outcomes(lecturer.mark()) == ["", "", None]
    lecturer.hand_in("Anna Nowak.txt", lecturer.filled_sheet(1))
    assert outcomes(lecturer.mark()) == ["", 9]


def test_what_is_written_of_doubtful_papers_grows_with_their_number(tmp_path):
    sizes = []
    for count in (20, 200):
        names = "".join(f"Anna Nowak,{n}\n" for n in range(count))
        lecturer = Lecturer(tmp_path / str(count), f"Name,ID\n{names}", ["sign"])
        for number in range(count):
            lecturer.hand_in(f"Anna Nowak/hw{number}.txt", "1. -1")
        assert outcomes(lecturer.mark()) == [""] * count + [None] * count
        sizes.append(lecturer.marks.stat().st_size)
    assert sizes[1] < 11 * sizes[0]


def test_no_file_stops_the_marking_or_the_next(lecturer):
    lecturer.hand_in("Anna Nowak.docx", "PK\3\4")
    lecturer.hand_in("Maria Lis.txt", "1. " + "1" * 300_000)
    lecturer.hand_in("=odd\x01name\ufffd.txt", "")
    lecturer.hand_in(".DS_Store", "\0")
    (lecturer.papers / "000102.txt").symlink_to(lecturer.folder / "set/key.json")
    for _ in range(2):
        flags = [row["Look at"] for row in lecturer.mark()]
        causes = ["not plain text", "a link", "larger than 200 kB", "", "empty"]
        assert [cause in flag for cause, flag in zip(causes, flags, strict=True)] == [True] * 5
    assert not lecturer.copies()
