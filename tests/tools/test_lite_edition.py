"""What the build keeps, and fetching matplotlib and Pillow for the browser from a stand-in."""

import json
import os
import sys

import pytest

import puzzlelib as pz
from tests.browser.lite import serving
from tools.lite_edition import fetching
from tools.lite_edition.cache import kept

from .stand_in import write_distribution


@pytest.fixture
def fetch(tmp_path):
    write_distribution(tmp_path / "full")

    def fetch():
        with serving(tmp_path) as host:
            return fetching.picture_libraries(f"{host.url}/full/", ["numpy"], tmp_path)

    return fetch


def test_they_come_with_what_they_need_and_no_more(fetch):
    names = sorted(wheel.name.partition("-")[0] for wheel in fetch() if wheel.exists())
    assert names == ["matplotlib", "pillow", "python_dateutil", "six"]


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("six-1.0-py3-none-any.whl", None, "404"),
        ("six-1.0-py3-none-any.whl", "something else", "does not match its checksum"),
        (fetching.LOCK, "<html>Sign in to the school's network</html>", "Expecting value"),
        (fetching.LOCK, json.dumps({"info": {"abi_version": "2024_0"}}), "not for Pyodide"),
    ],
)
def test_one_fault_fails_the_build(fetch, tmp_path, file, content, reason):
    (tmp_path / "full" / file).unlink()
    if content:
        (tmp_path / "full" / file).write_text(content)
    with pytest.raises(pz.PuzzleError, match=f"could not be fetched from .*{reason}"):
        fetch()


def test_a_step_is_done_once_and_an_interrupted_one_is_not_kept(monkeypatch, tmp_path):
    monkeypatch.setattr("tools.lite_edition.cache.user_cache_path", lambda _: tmp_path)

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        kept("step", 1, interrupted)
    first = kept("step", 1, lambda folder: (folder / "whole").touch())
    assert [path.name for path in first.iterdir()] == ["whole"]
    assert kept("step", 1, interrupted) == first
    os.utime(first, (0, 0))
    assert list(kept("step", 2, lambda folder: None).iterdir()) == []
    assert not first.exists()


def test_without_npm_the_build_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("tools.lite_edition.cache.user_cache_path", lambda _: tmp_path)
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
