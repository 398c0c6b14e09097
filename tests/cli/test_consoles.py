import os
import subprocess
import sys

import pytest

import puzzlelib as pz
from tests.programs import on_linux

pytestmark = on_linux


@pytest.mark.parametrize(
    "console",
    [
        {"PYTHONIOENCODING": "cp1252"},
        {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    ],
    ids=["Windows-1252", "ASCII"],
)
def test_polish_paths_on_a_console_that_is_not_utf_8(tmp_path, console):
    def puzzlelib(*arguments):
        command = [sys.executable, "-m", "puzzlelib", *arguments]
        return subprocess.run(command, env=os.environ | console, capture_output=True)

    (folder := tmp_path / "Zażółć gęślą jaźń").mkdir()
    pz.save("2 1 / 3 4", grid := folder / "moja łamigłówka.csv")
    moves = puzzlelib("sort", grid, "--method", "simple", "--lang", "pl").stdout
    assert moves.decode() == "Zamień 1 i 2\n"
    (folder / "ruchy ą.txt").write_bytes(moves)
    assert puzzlelib("check", grid, folder / "ruchy ą.txt").returncode == 0
    (folder / "klasa.csv").write_text("Imię,Nazwisko\nAla,Żak\n", "utf-8")
    assert puzzlelib("homework", folder / "klasa.csv", folder / "zadania").returncode == 0
    missing = puzzlelib("sort", folder / "żadna.txt")
    assert (missing.returncode, missing.stderr.count(b"\n")) == (2, 1)
