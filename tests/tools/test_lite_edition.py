"""Fetching matplotlib and Pillow for the browser, from a stand-in, and doing without them."""

import json
import sys

import pytest

import puzzlelib as pz
from tests.browser.lite import serving
from tools.lite_edition import fetching

from .stand_in import INFO, write_distribution

OURS = {"info": INFO, "packages": {"numpy": {}}}


@pytest.fixture
def fetch(tmp_path):
    """Returns the packages, and the files that were kept."""
    write_distribution(tmp_path / "full")
    (tmp_path / "kept").mkdir()

    def fetch():
        with serving(tmp_path) as host:
            packages = fetching.picture_libraries(f"{host.url}/full/", tmp_path / "kept", OURS)
        return packages, {path.name for path in (tmp_path / "kept").iterdir()}

    return fetch


def test_they_come_with_what_they_need_and_no_more(fetch):
    packages, files = fetch()
    assert set(packages) == {"matplotlib", "pillow", "python-dateutil", "six"}
    assert files == {package["file_name"] for package in packages.values()}


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("six-1.0-py3-none-any.whl", None, "404"),
        ("six-1.0-py3-none-any.whl", "something else", "does not match its checksum"),
        (fetching.LOCK, "<html>Sign in to the school's network</html>", "Expecting value"),
        (fetching.LOCK, json.dumps({"info": {"abi_version": "2024_0"}}), "not for Pyodide"),
    ],
)
def test_one_fault_leaves_them_all_out(fetch, tmp_path, capsys, file, content, reason):
    (tmp_path / "full" / file).unlink()
    if content:
        (tmp_path / "full" / file).write_text(content)
    assert fetch() == ({}, set())
    said = capsys.readouterr().err
    assert reason in said
    assert "built without them" in said


def test_without_npm_the_build_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(pz.PuzzleError, match="--no-python"):
        fetching.runtime()


def test_without_them_each_picture_is_one_sentence(monkeypatch, tmp_path):
    for name in ("matplotlib", "PIL"):
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(pz.PuzzleError, match="no matplotlib"):
        pz.plots.chart("The squares grow")
    with pytest.raises(pz.PuzzleError, match="A GIF needs Pillow"):
        pz.widgets.Player(pz.swap.solve("2 1", method="simple")).save_gif(tmp_path / "a.gif")
    with pytest.raises(pz.PuzzleError, match="needs Pillow"):
        pz.widgets.SlideGame("1 2 / _ 3", picture="cat.jpg")
