"""`puzzlelib lab` with a lecturer's choice of lessons, and on a copy from before a renumbering."""

import re
import shutil
import tarfile
from pathlib import Path

import nbformat
import pytest

from puzzlelib.cli import main
from puzzlelib.course import check, checking, progress, record, selection
from puzzlelib.course.lessons import LESSONS, TRACKS, lesson_named

TESTS = Path(__file__).parents[1]
CHOSEN = ["start-here", "inversions", "write-your-own-search"]


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLELIB_PROGRESS", str(tmp_path / "progress.json"))
    checking.LATEST.clear()
    folder = tmp_path / "course"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return lambda *options: main(["lab", str(folder), "--copy-only", *options])


def notebooks():
    return sorted(path.name for path in Path().glob("*.ipynb"))


def files_of(names):
    return sorted(lesson_named(name).notebook for name in names)


def test_the_choice_lasts_and_can_be_changed(lab):
    assert lab() == 0
    assert lab("--lessons", ",".join(CHOSEN), "--no-solutions") == 0
    assert lab() == 0
    assert notebooks() == files_of(CHOSEN)
    assert list(progress()) == [name for each in CHOSEN for name in lesson_named(each).exercises]
    assert lab("--lessons", "Mathematics, 00-start-here.ipynb") == 0
    assert notebooks() == files_of(TRACKS["mathematics"])
    assert "solution" not in check("is-sorted", ...)._repr_html_()
    assert lab("--lessons", "all", "--solutions") == 0
    assert notebooks() == [lesson.notebook for lesson in LESSONS]
    assert "The solution" in check("is-sorted", ...)._repr_html_()


@pytest.mark.parametrize("names", [",".join(CHOSEN), "core", "algorithms"])
def test_no_link_is_dead(lab, names):
    lab("--lessons", names)
    for name in [*notebooks(), "glossary.md", selection.PAGE]:
        text = Path(name).read_text("utf-8")
        targets = re.findall(r'(?:\]\(|href=\\")([\w/-]+\.(?:ipynb|md|svg))', text)
        assert targets
        assert [target for target in targets if not Path(target).exists()] == []


def test_a_selection_speaks_of_its_own_lessons(lab):
    lab("--lessons", ",".join(CHOSEN))
    start = Path(LESSONS[0].notebook).read_text("utf-8")
    assert "exercises of the core solved" not in start  # a saved count would not be the reader's
    assert f"0 of {len(progress()) - len(lesson_named(CHOSEN[2]).exercises)} " in repr(progress())
    assert [words for words in ("Klotski", "either track") if words in start] == []
    inversions = nbformat.read(lesson_named("inversions").notebook, as_version=4)
    nbformat.validate(inversions)
    assert inversions.cells[-1].source.endswith(f"({lesson_named(CHOSEN[2]).notebook}) →")


def test_the_core_is_a_course_that_says_how_to_get_the_rest(lab, capsys):
    assert lab("--lessons", "core") == 0
    assert capsys.readouterr().err.startswith("The course is in"), "it builds on nothing else"
    assert notebooks() == files_of(TRACKS["core"])
    first, *_, last = (nbformat.read(name, as_version=4).cells for name in notebooks())
    assert any("three hours" in cell.source for cell in first)
    assert any(f"[Lesson 7]({selection.PAGE}" in cell.source for cell in last)
    assert last[-1].source.endswith(f"({selection.PAGE})")
    assert "--lessons all" in Path(selection.PAGE).read_text("utf-8")
    for name in progress():
        record.add(name)
    assert f'href="{selection.PAGE}"' in progress()._repr_html_()


def test_going_on_from_the_core_loses_nothing(lab):
    lab("--lessons", "core")
    edited = work_in(*notebooks())
    record.add("invariant")
    assert lab("--lessons", "all") == 0
    assert {name: Path(name).read_bytes() for name in edited} == edited
    assert progress()["invariant"]
    ours = {lesson.notebook for lesson in LESSONS}
    doubled = {"00-start-here-new.ipynb", "05-why-14-15-is-impossible-new.ipynb"}  # for their links
    assert set(notebooks()) == ours | doubled
    page = Path(selection.PAGE).read_text("utf-8")
    assert set(re.findall(r"\(([\w-]+\.ipynb)\)", page)) == ours


def test_no_solution_shows(lab):
    marks = (
        "Model answer",
        "pz-solution",
        '"solution"',
        "holds the solution",
        '"text": "## ',  # a slide's
    )

    def found():
        text = "".join(Path(name).read_text("utf-8") for name in notebooks())
        return [mark for mark in marks if mark in text]

    lab()
    assert found() == list(marks)
    lab("--no-solutions")
    assert found() == []
    for feedback in check("first-swaps", 12), check("first-swaps", 11):
        assert "swaps = 12" not in feedback._repr_html_()
    assert "Hint 1" in feedback._repr_html_()


def test_an_edited_lesson_outlives_a_choice_without_it(lab, capsys):
    lab()
    Path(lesson_named("groups").notebook).write_text("mine")
    lab("--lessons", "permutations")
    assert notebooks() == files_of(["groups", "permutations"])
    said = capsys.readouterr().err
    assert "groups.ipynb is kept" in said
    assert re.search("permutations builds on what is not chosen: .*inversions", said)


@pytest.mark.parametrize("names", ["inversion", "", "3"])
def test_an_unknown_lesson_changes_nothing(lab, capsys, names):
    assert lab("--lessons", names) == 2
    assert "inversions" in capsys.readouterr().err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("text", ["", "[]", '{"format": "puzzlelib.course", "version": 3}'])
def test_a_damaged_choice_does_not_bring_the_solutions_back(lab, capsys, text):
    Path(selection.FILE).write_text(text)
    assert lab() == 2
    assert selection.FILE in capsys.readouterr().err


def test_a_choice_of_version_1_keeps_both_halves_of_a_lesson_that_was_split(lab):
    stored = (TESTS / "stored/course-1.json").read_text()
    for whole, half in ("groups", "rubiks-cube"), ("search-without-a-map", "pruning-the-search"):
        Path(selection.FILE).write_text(stored.replace("groups", whole))
        for _ in range(2):
            assert selection.in_force() == (("inversions", whole, half), False)
            assert lab() == 0
            assert notebooks() == files_of(["inversions", whole, half])


def test_a_choice_of_version_2_may_have_just_one_half(lab):
    shutil.copy(TESTS / "stored/course-2.json", selection.FILE)
    assert selection.in_force() == (("inversions", "groups"), False)


def folder_made_by(release):
    """As its `puzzlelib lab` wrote it. That of f7dc035 has lost all but three of its lessons."""
    with tarfile.open(TESTS / f"stored/course-folder-{release}.tar.xz") as archive:
        archive.extractall(filter="data")


def work_in(*names):
    for name in names:
        with open(name, "ab") as file:
            file.write(f"my work in {name}".encode())
    return {name: Path(name).read_bytes() for name in names}


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_renumbering_loses_no_edit_and_doubles_no_lesson(lab, has_manifest):
    folder_made_by("f7dc035")
    edited = work_in("00-start-here.ipynb", "02-inversions.ipynb")
    own = work_in("notes.ipynb", "figures/mine.svg", "slides.css")
    if not has_manifest:
        Path(".puzzlelib-copy.json").unlink()
    for _ in range(2):
        assert lab() == 0
        assert notebooks() == [*(lesson.notebook for lesson in LESSONS), "notes.ipynb"]
        assert {name: Path("earlier", name).read_bytes() for name in edited} == edited
        assert {name: Path(name).read_bytes() for name in own} == own
        assert len(list(Path("earlier").glob("*.ipynb"))) == (2 if has_manifest else 3)
        assert Path("earlier/figures/02-wires.svg").exists()
        assert not Path("earlier2").exists()


def test_an_untouched_copy_is_simply_replaced(lab):
    folder_made_by("f7dc035")
    assert lab() == 0
    assert notebooks() == [lesson.notebook for lesson in LESSONS]
    assert not any(map(Path.exists, map(Path, ["earlier", "slides.css", "figures/02-wires.svg"])))


def test_an_upgrade_keeps_the_edits_and_the_lecturers_choice(lab):
    folder_made_by("7bba8ac")
    edited = work_in("03-inversions.ipynb")
    for _ in range(2):
        assert lab() == 0
        assert notebooks() == ["00-start-here.ipynb", "03-inversions-new.ipynb", *edited]
        assert {name: Path(name).read_bytes() for name in edited} == edited
        assert "0-first-swaps" not in Path("00-start-here.ipynb").read_text("utf-8")
        assert "Model answer" not in Path("03-inversions-new.ipynb").read_text("utf-8")
