"""Source notebooks as they are written. test_nbgrader.py has them graded."""

import json
import re
import sys
from pathlib import Path

import nbformat
import pytest

from puzzlelib.cli import main
from puzzlelib.course.assignments import grade
from puzzlelib.course.lessons import LESSONS, find
from puzzlelib.teaching.assignments import making

SOLUTION = re.compile(r"### BEGIN SOLUTION\n(.*)\n### END SOLUTION", re.DOTALL)


def assign(folder, lessons, *more):
    return main(["assignment", str(folder), "--lessons", lessons, *more])


def role(cell):
    return cell.metadata.get("nbgrader", {})


def assert_no_dead_links(folder):
    texts = [path.read_text("utf-8") for path in folder.glob("*.md")]
    for path in folder.glob("*.ipynb"):
        texts += [cell.source for cell in nbformat.read(path, 4).cells]
    links = re.findall(r'(?:\]\(|src=")([\w./-]+\.\w+)[)#"]', "\n".join(texts))
    assert any(link.endswith(".svg") for link in links)
    assert [link for link in links if not (folder / link).exists()] == []


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    assert assign(folder, "all,eight-puzzle") == 0
    return folder / "source/all"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_exercise_is_graded_or_says_that_it_is_not(everything, lesson):
    notebook = nbformat.read(everything / lesson.notebook, 4)
    nbformat.validate(notebook)
    cells = {role(cell)["grade_id"]: cell for cell in notebook.cells if role(cell)}
    assert len(cells) == sum(bool(role(cell)) for cell in notebook.cells)
    released = "\n".join(SOLUTION.sub("", cell.source) for cell in notebook.cells)
    for name, exercise in lesson.exercises.items():
        model = exercise.solution_text.strip()
        if all(line.startswith("#") for line in model.splitlines()):
            assert f'carries no points.\ncheck("{name}"' in released
            continue
        answer = cells[f"{name}-answer"].source
        assert SOLUTION.search(answer)[1] == model
        assert "..." in SOLUTION.sub("", answer)
        assert model not in released
        assert role(cells[name])["points"] > 0
        assert role(cells[name])["locked"]
        compile(answer, name, "exec")
    assert "Model answer" not in released
    assert not re.search(r"\d", notebook.cells[0].source)  # a total would go out of date
    assert not re.search(r"^def our_", released, re.MULTILINE)
    assert not any(cell.get("outputs") for cell in notebook.cells)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_no_cell_of_ours_gives_an_answers_name_a_value(everything, lesson):
    """Else moving a test, or deleting an answer's cell, might earn its points."""
    notebook = nbformat.read(everything / lesson.notebook, 4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    ours = "\n".join(cell.source for cell in cells if not role(cell).get("solution"))
    asked = re.findall(r"grade\(.*lambda: (\w+)\)", ours)
    bound = re.findall(r"^(?:def )?(\w+)(?: = |\(.*:$)", ours, re.MULTILINE)
    assert [name for name in asked if name in bound or asked.count(name) > 1] == []


def test_no_link_is_dead(everything, tmp_path):
    assert_no_dead_links(everything)
    assert assign(tmp_path, "inversions,searching-well") == 0
    assert_no_dead_links(tmp_path / "source/inversions")


def test_what_the_lecturer_has_is_kept(tmp_path, capsys):
    config = tmp_path / "nbgrader_config.py"
    config.write_text("# mine")
    assert assign(tmp_path, "eight-puzzle") == 0
    assert "code_stub" in capsys.readouterr().err
    source = tmp_path / "source/eight-puzzle/eight-puzzle.ipynb"
    source.write_text("edited")
    assert assign(tmp_path, "eight-puzzle") == 2
    assert "--name" in capsys.readouterr().err
    assert (config.read_text(), source.read_text()) == ("# mine", "edited")


def test_settings_that_release_7bba8ac_wrote_get_our_steps_once(tmp_path):
    stored = Path(__file__).parents[2] / "stored/nbgrader-course-7bba8ac.json"
    before = json.loads(stored.read_text("utf-8"))["nbgrader_config.py"] + "c.Mine.x = 'ż'"
    config = tmp_path / "nbgrader_config.py"
    config.write_text(before, "utf-8")
    for name in ("week1", "week2"):
        assert assign(tmp_path, "eight-puzzle", "--name", name) == 0
    after = config.read_text("utf-8")
    assert after.startswith(before + "\n")
    assert after.count("autograding.configure(c)") == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["8-puzzle"], "also a project, eight-puzzle"),
        ([","], "at least one"),
        (["eight-puzzle", "--name", "../week 1"], "letters, digits"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, capsys, arguments, words):
    assert assign(tmp_path, *arguments) == 2
    assert words in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_leaves_no_half_of_an_assignment(tmp_path, monkeypatch, capsys):
    def full(*_):
        raise OSError(28, "No space left")

    monkeypatch.setattr(making.nbformat, "write", full)
    assert assign(tmp_path, "eight-puzzle") == 2
    assert "No space left" in capsys.readouterr().err
    assert list((tmp_path / "source").iterdir()) == []


def test_a_student_sees_hints_and_keeps_a_wrong_answer(monkeypatch):
    shown = []
    monkeypatch.setattr(f"{grade.__module__}.display", lambda data, raw: shown.append(data))
    names = {"most": 90}
    with pytest.raises(AssertionError, match="each pair twice"):
        grade("worst-row", eval("lambda: most", names))
    assert names["most"] == 90
    assert "Hint 1" in shown[0]["text/html"]
    assert find("worst-row").solution_text not in shown[0]["text/html"]


def test_a_warning_does_not_reach_stderr(capsys):
    grade("worst-row", lambda: print("Beware", file=sys.stderr) or 45)
    assert capsys.readouterr().err == ""
