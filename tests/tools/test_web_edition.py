"""A lecturer's own site, by the command. tests/browser/ looks at the whole one."""

import os
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest

from puzzlelib.course.lessons import lesson_named

ROOT = Path(__file__).parents[2]
OWN = {"CNAME": "puzzles.example", "01-welcome.html": "Our page", "lite/files/our talk.md": "Ours"}
BRIEF = ["--lessons", "start-here", "--no-python"]


def site_command(*arguments, cwd):
    """What `python3 start.py site` hands over to."""
    pytest.importorskip("sphinx")
    command = [sys.executable, "-P", "-m", "tools.web_edition", *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def text_of(folder):
    files = [path for path in folder.rglob("*") if path.suffix in (".html", ".js")]
    return unescape(" ".join(path.read_text("utf-8") for path in files))


@pytest.fixture
def folder(tmp_path):
    """An earlier site, to which its owner has added files."""
    folder = tmp_path / "our site"
    built = ["lecture-notes.html", "08-groups.html", "lite/files/a b.md", "lite/lab/index.html"]
    for name, text in (OWN | dict.fromkeys(built, "Earlier")).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    (folder / ".puzzlelib-site").write_text("\n".join(built))
    return folder


def test_a_site_has_only_the_chosen_lessons_and_no_solutions(folder):
    options = ["--lessons", "start-here,inversions", "--no-solutions", "--no-python"]
    done = site_command(folder.name, *options, cwd=folder.parent)
    assert (done.returncode, done.stderr) == (0, "")

    pages = sorted(path.name for path in folder.glob("[0-9]*"))
    assert pages == ["00-start-here.html", "01-welcome.html", "03-inversions.html"]
    assert not (folder / "lecture-notes.html").exists()
    assert {name: (folder / name).read_text() for name in OWN} == OWN
    assert sorted(path.name for path in folder.glob("lite/**/*")) == ["files", "our talk.md"]
    listed = (folder / ".puzzlelib-site").read_text("utf-8").splitlines()
    files = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    assert set(files) - set(listed) == {*OWN, ".puzzlelib-site"}
    text = text_of(folder)
    for address in ("02-sorting-a-grid.", "lecture-notes.html", 'href="lite/'):
        assert address not in text
    assert "three hours" not in (folder / "index.html").read_text("utf-8")

    lesson = unescape((folder / "03-inversions.html").read_text("utf-8"))
    assert "Hint 1" in lesson
    assert "Model answer" not in lesson
    assert "pz-solution" not in lesson
    assert lesson_named("inversions").exercises["count-inversions"].solution_text not in text


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--lessons", "kore"], "Unknown lesson"), ([], "npm, which is not installed")],
)
def test_a_build_that_fails_says_why_and_changes_nothing(folder, monkeypatch, options, cause):
    monkeypatch.setenv("PATH", "")
    for variable in ("HOME", "XDG_CACHE_HOME"):  # where earlier downloads are kept
        monkeypatch.setenv(variable, str(folder.parent))
    before = sorted(folder.iterdir())
    done = site_command(folder, *options, cwd=ROOT)
    assert done.returncode == 1
    assert done.stderr.startswith("The site was not built")
    assert cause in done.stderr
    assert sorted(folder.iterdir()) == before


@pytest.mark.parametrize("unlist", [Path.unlink, lambda mark: mark.write_text("")])
def test_a_folder_with_no_list_of_what_was_built_is_refused(folder, unlist):
    unlist(folder / ".puzzlelib-site")
    assert "holds other files" in site_command(folder, *BRIEF, cwd=ROOT).stderr
    assert (folder / "08-groups.html").exists()


@pytest.mark.thorough
def test_an_own_page_is_not_overwritten(folder):
    (folder / "glossary.html").write_text("Our words")
    assert "glossary.html. Rename it." in site_command(folder, *BRIEF, cwd=ROOT).stderr
    assert (folder / "glossary.html").read_text() == "Our words"
    assert (folder / "08-groups.html").exists()
