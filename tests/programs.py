"""Running a program of its own, on a full disk or killed in the middle of a write."""

import os
import subprocess
import sys

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")

# Past this size a write fails, as on a full disk, or kills the program in the middle of it.
_LIMIT_FILES = """
import resource, signal
signal.signal(signal.SIGXFSZ, signal.{})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (60, 60))
"""
FULL, KILLED = _LIMIT_FILES.format("SIG_IGN"), _LIMIT_FILES.format("SIG_DFL")
each_mishap = pytest.mark.parametrize("mishap", [FULL, KILLED], ids=["full", "killed"])


def run(folder, code, **variables):
    places = {"PUZZLELIB_PROGRESS": "progress.json", "PUZZLELIB_CACHE": "cache"}
    return subprocess.run(
        [sys.executable, "-B", "-c", "import puzzlelib as pz\n" + code],
        cwd=folder,
        env=os.environ | places | variables,
        capture_output=True,
        text=True,
    )
