"""Python in the page fetches each package when it is first needed, and is whole all the same."""

import shutil

import pytest

import puzzlelib as pz
from puzzlelib.course.lessons import LESSONS
from tools.lite_edition.building import build

from .conftest import unavailable
from .lab import PANEL, press
from .lite import LiteNotebook, serving

pytestmark = pytest.mark.thorough

BUTTON = """import ipywidgets
button = ipywidgets.Button(description="Shuffle")
button.on_click(lambda _: setattr(button, "description", str(pz.swap.shuffle(2, 1).tiles)))
button"""
COMPLETE = f"""async (code) => {{
  const {{ kernel }} = {PANEL}.sessionContext.session;
  return (await kernel.requestComplete({{ code, cursor_pos: code.length }})).content.matches;
}}"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    if not shutil.which("npm"):
        unavailable("npm is not on the PATH")
    folder = tmp_path_factory.mktemp("host")
    build(folder / "lite")
    with serving(folder) as host:
        yield host


def fetched(host):
    """The packages that were sent since the last call."""
    names = [path.rpartition("/")[2] for path, _ in host.sent if path.endswith(".zip")]
    host.sent.clear()
    return {name.partition("-")[0] for name in names if "-" in name}


def test_packages_come_when_they_are_needed(browser, host):
    with browser.new_context(proxy=host.proxy) as context:
        notebook = LiteNotebook(context, f"{host.url}/lite").open(LESSONS[0].notebook)
        notebook.wait_for_widgets()
        assert sum(len(data) for _, data in host.sent) < 28e6
        notebook.printed("import inspect, random, puzzlelib as pz")
        assert notebook.value("bool(pz.course.check('is-sorted', lambda row: row == sorted(row)))")
        assert "def inversions" in notebook.value("inspect.getsource(pz.inversions)")
        notebook.append("random.choice([])")
        notebook.page.get_by_text("raise IndexError").wait_for()
        assert fetched(host) == set()

        notebook.append(BUTTON)  # an import inside puzzlelib, inside a callback
        press(notebook.page, "Shuffle")
        notebook.expect("button.description", str(pz.swap.shuffle(2, 1).tiles))
        assert fetched(host) == {"numpy"}

        host.lost = "networkx"
        assert "ConnectionError" in notebook.printed("import networkx")
        host.lost = None
        assert notebook.value("len(pz.graphs.theta(1, 1, 2))") == 6
        assert fetched(host) == {"networkx"}

        assert notebook.page.evaluate(COMPLETE, "'a'.upper().spl") == ["split", "splitlines"]
        assert notebook.printed("%pip install networkx wcwidth\nimport wcwidth") == ""
        assert fetched(host) == {"jedi", "parso", "piplite", "wcwidth"}

        notebook.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")  # not started early
        assert notebook.value("'button' in dir(), __import__('numpy').eye(2).size") == (False, 4)
        assert host.outside == []


def test_a_failed_download_leaves_the_earlier_site_whole(host):
    before = {path: path.stat().st_mtime_ns for path in host.folder.rglob("*")}
    with pytest.raises(pz.PuzzleError, match="could not be fetched"):
        build(host.folder / "lite", charts_from=f"{host.url}/nowhere")
    assert {path: path.stat().st_mtime_ns for path in host.folder.rglob("*")} == before
