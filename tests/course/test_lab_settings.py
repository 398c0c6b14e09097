"""What JupyterLab's own loader makes of our defaults and a user's."""

import json

import pytest
from jupyterlab_server.settings_utils import _get_overrides

from puzzlelib.course.lab_settings import our_defaults

NEWS = "@jupyterlab/apputils-extension:notification"


@pytest.fixture
def loaded(tmp_path, monkeypatch):
    def load(place=None, text=""):
        monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "home"))
        monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path / "path"))
        monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "data"))
        monkeypatch.setenv("JUPYTERLAB_DIR", str(tmp_path / "app"))
        if place:
            (tmp_path / place).parent.mkdir(parents=True)
            (tmp_path / place).write_text(text)
        with our_defaults():
            return _get_overrides(str(tmp_path / "app/settings"))[0]

    return load


@pytest.mark.parametrize(
    "place",
    [
        "home/labconfig/default_setting_overrides.json",
        "path/labconfig/default_setting_overrides.json",
        "app/settings/overrides.json",
        "app/settings/overrides.json5",
        "app/settings/overrides.d/mine.json",
    ],
)
def test_the_users_overrides_come_first(loaded, place):
    found = loaded(place, json.dumps({NEWS: {"checkForUpdates": True}}))
    assert found[NEWS] == {"checkForUpdates": True, "fetchNews": "false"}


def test_a_broken_file_does_not_stop_the_launch(loaded):
    assert loaded("app/settings/overrides.json", "{")[NEWS]["fetchNews"] == "false"
