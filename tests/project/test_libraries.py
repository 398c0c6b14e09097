"""A touch of each library that no other quick test reaches, for .ci/lowest."""

from PIL import Image

import puzzlelib as pz
from puzzlelib.course import record
from puzzlelib.fast import cache


def test_pillow_writes_a_gif(tmp_path):
    pz.widgets.Player(pz.swap.solve("2 1 / 3 4")).save_gif(tmp_path / "plan.gif")
    with Image.open(tmp_path / "plan.gif") as gif:
        assert gif.n_frames > 1


def test_platformdirs_names_our_folders(monkeypatch):
    monkeypatch.delenv("PUZZLELIB_PROGRESS")
    monkeypatch.delenv("PUZZLELIB_CACHE")
    assert record.location().parts[-2:] == ("puzzlelib", "progress.json")
    assert "puzzlelib" in cache.folder().parts[-2:]
