"""The package in a new environment outside the checkout, as a user installs it."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

import puzzlelib as pz

pytestmark = pytest.mark.thorough
ROOT = Path(__file__).parents[2]


def wheel(source):
    subprocess.check_call(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "."], cwd=source
    )
    return next(source.glob("*.whl"))


def git_url(source):
    author = ["-c", "user.name=puzzlelib", "-c", "user.email=puzzlelib@example.invalid"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]):
        subprocess.check_call(["git", *command], cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize(("package", "numba"), [(wheel, True), (git_url, False)])
def test_it_sorts_the_challenge_and_runs_a_notebook(tmp_path, package, numba):
    source, programs = tmp_path / "source", tmp_path / "new env" / Path(sys.executable).parent.name
    for folder in ("puzzlelib", "notebooks"):
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["PATH"] = f"{programs}{os.pathsep}{environment['PATH']}"

    def run(program, *arguments):
        command = [programs / program, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    venv.create(programs.parent, with_pip=True)
    run("pip", "install", "-q", "--no-compile", package(source))
    shutil.rmtree(source)
    if not numba:
        run("pip", "uninstall", "-qy", "numba")

    pz.save(pz.example("challenge"), tmp_path / "grid.txt")
    plan = pz.swap.check(pz.example("challenge"), run("puzzlelib", "sort", "grid.txt")).plan
    assert len(plan) <= (364 if numba else 500)
    run("puzzlelib", "lab", "my course", "--copy-only")
    run("jupyter", "execute", "my course/02-sorting-a-grid.ipynb")
    assert (programs.parent / "share/jupyter/labextensions/puzzlelib/remoteEntry.js").exists()
    settings = (programs.parent / "etc").rglob("*.json")
    ours = [path.name for path in settings if "puzzlelib" in path.read_text("utf-8")]
    assert ours == ["puzzlelib.json"]  # a name that no administrator's own file has
