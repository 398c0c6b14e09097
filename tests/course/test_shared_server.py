"""The shared cache and the cap on cores. tests/browser/test_hub.py has them under JupyterHub."""

import os
import subprocess
import sys
import threading

import numpy as np
import pytest

import puzzlelib as pz
from puzzlelib.cli import main
from puzzlelib.fast import cache, job
from puzzlelib.fast.jit import COMPILED

KERNEL = """
from puzzlelib.fast.jit import kernel

@kernel
def double(number):
    return 2 * number

print(double(21), len(double.__wrapped__.stats.cache_hits))
"""


def test_a_shared_table_is_read_and_never_written(monkeypatch, tmp_path):
    table = np.arange(9, dtype=np.uint8)
    monkeypatch.setenv("PUZZLELIB_CACHE", str(tmp_path / "shared"))
    cache.write("a.table", "counting", table)
    monkeypatch.setenv("PUZZLELIB_CACHE", str(tmp_path / "own"))
    monkeypatch.setenv("PUZZLELIB_SHARED_CACHE", str(tmp_path / "shared"))

    def read():
        found = np.zeros(9, np.uint8)
        return cache.read("a.table", "counting", found) and found.tolist()

    assert read() == list(range(9))
    shared = tmp_path / "shared/a.table"
    damaged = shared.read_bytes()[:-1] + b"x"
    shared.write_bytes(damaged)
    assert not read()
    cache.write("a.table", "counting", table)
    assert read() == list(range(9))
    assert shared.read_bytes() == damaged


@pytest.mark.thorough
@pytest.mark.skipif(not COMPILED or os.name == "nt", reason="needs numba, and Unix's permissions")
def test_a_shared_kernel_is_used_unless_others_could_have_changed_it(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(KERNEL)

    def run(own):
        folders = {"NUMBA_CACHE_DIR": tmp_path / own, "PUZZLELIB_SHARED_CACHE": tmp_path / "shared"}
        command = [sys.executable, program]
        return subprocess.check_output(command, env=os.environ | folders, umask=0o022).split()

    assert run("shared/kernels") == [b"42", b"0"]
    assert run("ala") == [b"42", b"1"]
    next(tmp_path.glob("shared/kernels/*/*.nbc")).chmod(0o666)
    assert run("olek") == [b"42", b"0"]


def test_a_cache_that_cannot_be_written_is_reported(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["cache", str(tmp_path / "file/cache")]) == 2
    assert "The cache cannot be written" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="needs Unix's permissions")
def test_a_folder_that_students_could_write_to_is_refused(tmp_path, capsys):
    tmp_path.chmod(0o775)
    assert main(["cache", str(tmp_path)]) == 2
    assert "chmod go-w" in capsys.readouterr().err


def test_the_cores_can_be_capped_but_not_multiplied(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    for cap, cores in [("", 8), ("64", 8), (" 3 ", 3), ("1", 1)]:
        monkeypatch.setenv("PUZZLELIB_CORES", cap)
        assert job.cores() == cores
    with job.all_cores() as each:
        assert set(each(lambda _: threading.get_ident(), range(9))) == {threading.get_ident()}


@pytest.mark.parametrize("cap", ["0", "-1", "1.5", "two"])
def test_a_cap_that_is_no_count_is_named(monkeypatch, cap):
    monkeypatch.setenv("PUZZLELIB_CORES", cap)
    with pytest.raises(pz.PuzzleError, match="PUZZLELIB_CORES must be"):
        job.cores()
