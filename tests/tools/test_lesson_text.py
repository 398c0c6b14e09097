"""Each notebook and its text twin: they agree, and refreshing loses no edit to either."""

import nbformat
import pytest

from tools import refresh_notebooks
from tools.lesson_text import TwinError, as_cells, twin_file, twin_of
from tools.refresh_notebooks import NOTEBOOKS, refresh

LESSONS = sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))


def cells(path):
    return nbformat.read(path, as_version=4).cells


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_notebook_agrees_with_its_twin(path):
    text = twin_of(path).read_text("utf-8")
    assert text == twin_file(cells(path)), "run tools/refresh_notebooks.py"
    for saved, read in zip(cells(path), as_cells(text.partition("\n")[2]), strict=True):
        assert (saved.cell_type, saved.source.strip("\n")) == (read.cell_type, read.source)


def test_no_twin_is_left_over():
    assert sorted(twin_of(LESSONS[0]).parent.glob("*.txt")) == list(map(twin_of, LESSONS))


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    """A notebook and its twin, in agreement. No kernel is started."""
    path = tmp_path / "notebooks/01-a.ipynb"
    path.parent.mkdir()
    prose = nbformat.v4.new_markdown_cell("Prose ∎", metadata={"slideshow": {"slide_type": "skip"}})
    code = nbformat.v4.new_code_cell("6 * 7")
    nbformat.write(nbformat.v4.new_notebook(cells=[prose, code]), path)
    monkeypatch.setattr(refresh_notebooks, "execute", lambda notebook, folder: None)
    refresh(path)
    return {"notebook": path, "twin": twin_of(path)}


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize("order", [("notebook", "twin"), ("twin", "notebook")])
def test_either_may_be_edited(lesson, order, capsys):
    for side, (old, new) in zip(order, [("Prose", "Verse"), ("skip", "slide")]):
        edit(lesson[side], old, new)
        refresh(lesson["notebook"])
    prose, code = cells(lesson["notebook"])
    assert (prose.source, prose.metadata.slideshow.slide_type) == ("Verse ∎", "slide")
    assert lesson["twin"].read_text("utf-8") == twin_file([prose, code])
    assert "-Prose ∎\n+Verse ∎" in capsys.readouterr().out


def test_an_edited_twin_is_run(lesson, monkeypatch):
    monkeypatch.undo()
    edit(lesson["twin"], "6 * 7", "6 * 8\n=== markdown\nMore")
    refresh(lesson["notebook"])
    _, code, more = cells(lesson["notebook"])
    assert (code.outputs[0].data["text/plain"], more.source) == ("48", "More")


@pytest.mark.parametrize("deleted", ["notebook", "twin"])
def test_when_both_were_edited_the_author_chooses(lesson, deleted):
    for side, path in lesson.items():
        edit(path, "Prose", side)
    before = [path.read_bytes() for path in lesson.values()]
    with pytest.raises(TwinError, match="both been edited"):
        refresh(lesson["notebook"])
    assert [path.read_bytes() for path in lesson.values()] == before
    lesson[deleted].unlink()
    refresh(lesson["notebook"])
    (kept,) = lesson.keys() - {deleted}
    assert all(f"{kept} ∎" in path.read_text("utf-8") for path in lesson.values())


@pytest.mark.parametrize("side", ["notebook", "twin"])
def test_an_edit_made_during_the_run_is_kept(lesson, monkeypatch, side):
    monkeypatch.setattr(
        refresh_notebooks, "execute", lambda *_: edit(lesson[side], "Prose", "Late")
    )
    with pytest.raises(TwinError, match="while it ran"):
        refresh(lesson["notebook"])
    assert "Late" in lesson[side].read_text("utf-8")


@pytest.mark.parametrize(
    ("side", "old", "new", "cause"),
    [
        ("twin", "=== markdown", "== markdown", "before the twin's first cell"),
        ("twin", '"skip"', "skip", "not JSON"),
        ("notebook", "Prose", "=== code", "would start a new cell"),
        ("notebook", '"markdown",', '"markdown", "attachments": {"a": {}},', "attachment"),
    ],
)
def test_what_cannot_be_carried_over_is_refused(lesson, side, old, new, cause):
    edit(lesson[side], old, new)
    with pytest.raises(TwinError, match=cause):
        refresh(lesson["notebook"])
