"""The kernel's parent stands for a JupyterLab in an environment of its own."""

import os
import subprocess
import sys

import pytest

import puzzlelib as pz
from puzzlelib.widgets.common.server import warn_if_it_lacks_anywidget


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is named by its command line")
@pytest.mark.parametrize(
    ("folders", "warnings"),
    [(["lab"], 1), (["lab", "labextensions/anywidget"], 0), ([], 0)],
)
def test_the_first_widget_says_what_to_install(folders, warnings, tmp_path, monkeypatch, capsys):
    for folder in folders:
        (tmp_path / "share/jupyter" / folder).mkdir(parents=True)
    python = tmp_path / "bin/python"
    monkeypatch.setenv("JUPYTER_DATA_DIR", os.fspath(tmp_path / "user"))
    monkeypatch.setattr("jupyter_core.paths.SYSTEM_JUPYTER_PATH", [])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([python, "-c", "echo; read line"], executable="sh", **pipes) as server:
        server.stdout.readline()
        monkeypatch.setenv("JPY_PARENT_PID", str(server.pid))
        warn_if_it_lacks_anywidget.cache_clear()
        for _ in range(2):
            pz.widgets.SwapGame("2 1")._repr_mimebundle_()
    assert capsys.readouterr().err.count(f'"{python}" -m pip install anywidget') == warnings
