"""A real JupyterLab on loopback, started as a learner starts it, and Chromium to drive it."""

import os
import shutil

import pytest

from .lab import PATIENCE, Notebook, running_lab


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    if not (executable := next(filter(None, found), None)):
        unavailable("Chromium is not on the PATH")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        unavailable("Playwright is not installed")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def notebook(browser, lab):
    """A page of JupyterLab. A console error or a request to the outside fails the test."""
    notebook = Notebook(browser, lab)
    yield notebook
    notebook.close()
    assert notebook.faults == []
