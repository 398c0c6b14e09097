import pytest

from puzzlelib.cli import main
from puzzlelib.course import copying
from puzzlelib.course.lessons import LESSONS


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Copies a course of two notebooks, as they are in some version, and returns the result."""
    source, folder = tmp_path / "source", tmp_path / "mój kurs"
    (source / "figures").mkdir(parents=True)
    monkeypatch.setattr(copying, "notebooks", lambda: source)

    def copy(version):
        for name in ("a.ipynb", "figures/b.svg"):
            (source / name).write_text(version)
        copying.copy_course(folder)
        return {path.name: path.read_text() for path in folder.rglob("[ab]*.*")}

    copy.folder = folder
    return copy


def test_edits_outlive_upgrades(release):
    assert release("1") == {"a.ipynb": "1", "b.svg": "1"}
    (release.folder / "a.ipynb").write_text("mine")
    assert release("1") == {"a.ipynb": "mine", "b.svg": "1"}
    assert release("2") == release("2") == {"a.ipynb": "mine", "a-new.ipynb": "2", "b.svg": "2"}
    assert release("3") == {"a.ipynb": "mine", "a-new.ipynb": "3", "b.svg": "3"}
    (release.folder / "a-new.ipynb").write_text("mine too")
    assert release("4") == {
        "a.ipynb": "mine",
        "a-new.ipynb": "mine too",
        "a-new2.ipynb": "4",
        "b.svg": "4",
    }


@pytest.mark.parametrize("manifest", ["", "[]", '{"format": "puzzlelib.copy", "version": 9}'])
def test_with_a_damaged_manifest_nothing_is_overwritten(release, manifest):
    release("1")
    (release.folder / ".puzzlelib-copy.json").write_text(manifest)
    assert release("2") == {"a.ipynb": "1", "a-new.ipynb": "2", "b.svg": "1", "b-new.svg": "2"}


def test_the_command(tmp_path, capsys):
    assert main(["lab", str(tmp_path / "course"), "--copy-only"]) == 0
    assert len(list((tmp_path / "course").glob("*.ipynb"))) == len(LESSONS)
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file"), "--copy-only"]) == 2
    assert "cannot be copied" in capsys.readouterr().err
