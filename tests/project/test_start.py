import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

import start

PROJECT = (start.ROOT / "pyproject.toml").read_text("utf-8")


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """A project folder in which set-up only records what it would run."""
    (tmp_path / "pyproject.toml").write_text(PROJECT, "utf-8")
    for name, path in {"ROOT": "", "ENVIRONMENT": "env", "PYTHON": "py", "STAMP": "stamp"}.items():
        monkeypatch.setattr(start, name, tmp_path / path)
    monkeypatch.setattr(start.venv, "create", lambda *_, **__: start.PYTHON.touch())
    calls = []
    monkeypatch.setattr(start, "run", lambda *arguments: calls.append(arguments))
    return lambda: sum("--editable" in call for call in calls)


def test_set_up_runs_once_and_again_when_the_requirements_change(installs):
    start.set_up()
    start.set_up()
    assert installs() == 1
    (start.ROOT / "pyproject.toml").write_text(PROJECT + "# changed", "utf-8")
    start.set_up()
    assert installs() == 2


def test_an_upgrade_that_failed_once_keeps_the_environment(installs, monkeypatch):
    start.set_up()
    (start.ROOT / "pyproject.toml").write_text(PROJECT + "# changed", "utf-8")
    monkeypatch.setattr(start.venv, "create", lambda *_, **__: pytest.fail("it was emptied"))
    with monkeypatch.context() as patch:
        patch.setattr(start, "run", lambda *_: (start.ROOT / "absent").read_text())
        with pytest.raises(FileNotFoundError):
            start.set_up()
    start.set_up()
    assert installs() == 2


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), subprocess.CalledProcessError(1, "pip")])
def test_a_broken_set_up_is_done_again(installs, monkeypatch, failure):
    def fail(*_):
        raise failure

    with monkeypatch.context() as patch:
        patch.setattr(start, "run", fail)
        with pytest.raises(SystemExit, match="same command"):
            start.main([])
    start.set_up()
    assert installs() == 1


def test_with_no_wheel_of_numba_the_set_up_goes_on(installs, monkeypatch, capsys):
    done = []

    def pip_without_numba(*arguments):
        if any(word.startswith("numba") for word in arguments):
            assert "--only-binary=:all:" in arguments
            raise subprocess.CalledProcessError(1, "pip")
        done.extend(arguments)

    monkeypatch.setattr(start, "run", pip_without_numba)
    start.set_up()
    assert {"jupyterlab", "nbval", "sphinx"} <= {word.partition(">")[0] for word in done}
    assert start.STAMP.exists()
    assert "goes on without it" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("system", "machine", "python", "allowed"),
    [
        ("linux", "x86_64", "3.11", ["0.62.1", "0.68.1"]),
        ("linux", "aarch64", "3.14", ["0.62.1", "0.68.1"]),
        ("win32", "AMD64", "3.13", ["0.62.1", "0.68.1"]),
        ("win32", "ARM64", "3.13", ["0.62.1", "0.68.1"]),
        ("darwin", "arm64", "3.14", ["0.62.1", "0.68.1"]),
        ("darwin", "x86_64", "3.13", ["0.62.1"]),
        ("darwin", "x86_64", "3.14", []),
        ("linux", "armv7l", "3.11", []),
        ("win32", "x86", "3.11", []),
    ],
)
def test_pip_asks_for_numba_only_where_it_has_a_wheel(system, machine, python, allowed):
    place = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    needs = map(Requirement, tomllib.loads(PROJECT)["project"]["dependencies"])
    asked = [need for need in needs if need.name == "numba" and need.marker.evaluate(place)]
    assert [v for need in asked for v in need.specifier.filter(["0.62.1", "0.68.1"])] == allowed


def test_a_choice_of_lessons_is_copied_and_opened_from_then_on(tmp_path, monkeypatch):
    copy = tmp_path / "my-lessons"
    monkeypatch.setattr(start, "COPY", copy)
    monkeypatch.setattr(start, "PYTHON", sys.executable)
    with pytest.raises(SystemExit, match="2"):
        start.folder_and_options(["--lessons", "kore"])
    assert start.folder_and_options(["--port=9"]) == [str(start.ROOT / "notebooks"), "--port=9"]
    assert start.folder_and_options(["--lessons", "core", "--port=9"]) == [str(copy), "--port=9"]
    assert start.folder_and_options([]) == [str(copy)]
    assert len(list(copy.glob("*.ipynb"))) == 5


def test_a_kernel_finds_the_package_with_no_pth_file(tmp_path):
    """Python's -S skips every .pth file, as it does one that iCloud has hidden."""
    root = tmp_path / "Łódź"
    (root / "puzzlelib").mkdir(parents=True)
    (root / "puzzlelib/__init__.py").write_text("print('found')")
    shutil.copy(start.__file__, root)
    kernel = [sys.executable, "-S", "-c", "import os; os.chdir('..'); import puzzlelib"]
    launch = [sys.executable, "-c", f"import start; start.hand_over({kernel!r}, start.ROOT)"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    assert subprocess.check_output(launch, cwd=root, env=environment).strip() == b"found"


def test_the_link_reads_alike_in_any_locale(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start, "ROOT", tmp_path / "Łódź")
    monkeypatch.setattr(sys, "path", [])
    link = tmp_path / "_puzzlelib.pth"
    link.touch()
    start.spell_the_link_in_ascii()
    exec(link.read_text("ascii"))
    assert sys.path == [str(tmp_path / "Łódź")]
