"""The tests' own set-up: a learner may run them, and must find their progress as it was."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat

ROOT = Path(__file__).parents[2]
CODE = "from puzzlelib.course import record; assert record.solved() == {}; record.add('0-mine')"


def test_notebooks_examples_and_tests_each_start_with_no_progress(tmp_path):
    (tmp_path / "tests").mkdir()
    for name in ("conftest.py", "tests/nbval.cfg"):
        shutil.copy(ROOT / name, tmp_path / name)
    for name in ("first", "second"):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CODE)])
        nbformat.write(notebook, tmp_path / f"{name}.ipynb")
        (tmp_path / f"test_{name}.txt").write_text(f">>> {CODE}")
        (tmp_path / f"test_{name}.py").write_text(f"def test(): {CODE}")
    stored = ROOT / "tests/stored/progress-1.json"
    learners = shutil.copy(stored, tmp_path)

    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env"]
    environment = os.environ | {"PUZZLELIB_PROGRESS": learners}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "6 passed" in done.stdout, done.stdout
    assert done.returncode == 0
    assert Path(learners).read_bytes() == stored.read_bytes()
