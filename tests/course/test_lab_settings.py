"""What JupyterLab's own loader makes of our defaults and a user's."""

import json

import pytest
from jupyterlab_server.settings_utils import _get_overrides

from puzzlelib.course.lab import add_our_defaults

NEWS = "@jupyterlab/apputils-extension:notification"


@pytest.mark.parametrize("place", ["home", "path", "system"])
def test_the_users_and_the_administrators_settings_come_first(tmp_path, monkeypatch, place):
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "home"))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path / "path"))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "data"))
    monkeypatch.setattr("jupyter_core.paths.SYSTEM_CONFIG_PATH", [str(tmp_path / "system")])
    theirs = tmp_path / place / "labconfig/default_setting_overrides.json"
    theirs.parent.mkdir(parents=True)
    theirs.write_text(json.dumps({NEWS: {"checkForUpdates": True}}))
    add_our_defaults()
    found, _ = _get_overrides(str(tmp_path / "settings"))
    assert found[NEWS] == {"checkForUpdates": True, "fetchNews": "false"}
