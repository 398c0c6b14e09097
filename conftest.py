"""Settings for every test, the notebooks and the examples in docstrings among them."""

import os
import signal
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import pytest

PROGRESS_FOLDER = pytest.StashKey[str]()

# It has no examples, and needs nbgrader, which only a grader installs.
collect_ignore = ["puzzlelib/teaching/assignments/autograding.py"]


def pytest_configure(config):
    # A shell starts a background job with Ctrl-C ignored, and the tests of Stop would never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests/nbval.cfg")
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    config.stash[PROGRESS_FOLDER] = folder.name


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Each test starts with no progress, and never meets a learner's own file or games.

    This is a hook because nbval's cells take no fixtures. A notebook's kernel starts just after
    it, and so keeps the file of its first cell.
    """
    folder = item.config.stash[PROGRESS_FOLDER]
    os.environ["PUZZLELIB_PROGRESS"] = os.path.join(folder, f"{uuid4()}.json")


@pytest.fixture(autouse=True)
def examples_write_elsewhere(request, monkeypatch):
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.chdir(request.getfixturevalue("tmp_path"))
