"""What every notebook must have. nbval, which runs them as saved, sees to their outputs."""

import json
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from puzzlelib.course.lessons import LESSONS
from puzzlelib.drawing.svg import PAGE_INK, THEMED_INK

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = ROOT / "notebooks"


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: lesson.notebook[:-6])


def cells(lesson):
    return nbformat.read(NOTEBOOKS / lesson.notebook, as_version=4).cells


def prose(lesson):
    return "\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "markdown")


@pytest.mark.thorough
@each(LESSONS[:-1])
def test_solutions_pass_and_typical_mistakes_get_help(lesson):
    path = NOTEBOOKS / lesson.notebook
    command = [sys.executable, "-m", f"{__package__}.learner", str(lesson.number), path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-4000:]
    said = json.loads(done.stdout)
    assert list(said) == list(lesson.exercises)
    assert 3 <= len(said) <= 10
    for name, tries in said.items():
        assert tries["fresh"]["text"].startswith("Not tried yet"), name
        assert "Hint 1" in tries["fresh"]["html"], name
        assert tries["solution"]["right"], (name, tries["solution"]["text"])
        assert len(tries["wrong"]) >= 2, name
        for wrong in tries["wrong"]:
            assert wrong["text"].startswith("Not yet"), (name, wrong["text"])
            assert wrong["words"] in wrong["text"], name


@each(LESSONS)
def test_it_is_saved_to_be_read(lesson):
    saved = (NOTEBOOKS / lesson.notebook).read_text("utf-8")
    assert len(saved.encode()) < 1_500_000
    assert "widget-view+json" not in saved
    assert str(ROOT) not in saved
    assert prose(lesson).startswith(f"# {lesson.number}. {lesson.title}\n")
    for cell in cells(lesson):
        assert cell.get("execution_count", True), cell.source
        for output in cell.get("outputs", []):
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
            assert "image/png" not in output.get("data", {}), "chart() gives alternative text"
            for image in re.findall("<img [^>]*>", output.get("data", {}).get("text/html", "")):
                assert re.search(' alt="[^"]', image), cell.source


@each(LESSONS)
def test_its_links_lead_somewhere(lesson):
    links = re.findall(r"(!?)\[([^\]]*)\]\(([\w./-]+\.\w+)(?:#[^)]*)?\)", prose(lesson))
    for is_image, words, target in links:
        assert (NOTEBOOKS / target).exists()
        assert NOTEBOOKS in (NOTEBOOKS / target).resolve().parents, "it must work in a copy too"
        assert len(words) > (20 if is_image else 0), target


@each(LESSONS)
def test_it_uses_only_public_names(lesson):
    """A learner's copy must still run after an upgrade."""
    code = "\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "code")
    imports = set(re.findall(r"(?:from|import) (puzzlelib[\w.]*)", code))
    assert imports <= {"puzzlelib", "puzzlelib.course"}
    assert not re.findall(r"\._[a-z]\w*", code)


def test_a_figure_that_writes_on_the_page_follows_its_theme():
    figures = {path.name: path.read_text("utf-8") for path in NOTEBOOKS.glob("figures/*.svg")}
    writing = [name for name, figure in figures.items() if PAGE_INK in figure]
    assert writing
    assert [name for name in writing if THEMED_INK not in figures[name]] == []
