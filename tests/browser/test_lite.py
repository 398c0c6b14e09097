"""The course with Python in the page: under a sub-path of a static host, and with no outside.

A kernel is slow to start there, so each test is one long visit. benchmarks/browser.py runs every
lesson.
"""

import os
import shutil
import subprocess
import sys

import pytest

import puzzlelib as pz
from puzzlelib.course import record
from puzzlelib.course.lessons import lesson_named
from puzzlelib.widgets.games import saved_games
from tests.tools.stand_in import write_distribution
from tools.lite_edition.building import build

from .conftest import unavailable
from .lab import PANEL, press, shows
from .lite import LiteNotebook, serving

pytestmark = pytest.mark.thorough

START = lesson_named("start-here").notebook
WIDGETS = {
    "Arena": "Arena(lambda board: pz.swap.solve(board, method='simple'))",
    "Editor": "Editor()",
    "Game": "Game(pz.puzzles.Pancakes(), (3, 1, 2))",
    "GraphLab": "GraphLab()",
    "HeuristicLab": "HeuristicLab(pz.slide.manhattan)",
    "InvariantBoard": "InvariantBoard(pz.example('14-15'))",
    "InversionExplorer": "InversionExplorer([3, 1, 2])",
    "KlotskiGame": "KlotskiGame()",
    "Player": "Player(pz.swap.solve('2 1 / 4 3', method='simple'))",
    "Sampler": "Sampler(size=3, method='simple', count=10)",
    "SearchViewer": "SearchViewer('1 2 3 / 4 _ 6 / 7 5 8')",
    "SlideGame": "SlideGame('1 2 3 / 4 _ 6 / 7 5 8', picture=True)",
    "SwapGame": "SwapGame('2 1 / 4 3')",
}
# numpy's plain integers have 32 bits there, and must not overflow.
SOLVES = """
import puzzlelib as pz
print(list(pz.swap.solve(pz.swap.shuffle(4, 1), method="anneal")))
print(list(pz.swap.solve(pz.swap.shuffle(3, 1), method="optimal")))
print(list(pz.slide.solve(pz.slide.shuffle(3, 1), method="optimal")))
print(list(pz.slide.solve(pz.slide.shuffle(3, 2), method="beam")))
"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    if not shutil.which("npm"):
        unavailable("npm is not on the PATH")
    folder = tmp_path_factory.mktemp("host")
    write_distribution(folder / "stand-in")
    with serving(folder) as host:
        build(folder / "course/lite", f"{host.url}/stand-in")
        yield host


@pytest.fixture
def notebook(browser, host):
    context = browser.new_context(proxy=host.proxy, viewport={"width": 1300, "height": 1000})
    notebook = LiteNotebook(context, f"{host.url}/course/lite")
    yield notebook
    context.close()
    assert notebook.faults == []
    assert host.outside == []


def verdict(notebook, body):
    code = f"def is_sorted(row):\n    {body}\nprint(pz.course.check('is-sorted', is_sorted))"
    return notebook.printed(code)


def last_game(notebook):
    return notebook.page.locator(".jp-CodeCell", has_text="game = ").locator(".pz")


def test_it_is_small_and_has_no_source_maps(host):
    files = [path for path in (host.folder / "course").rglob("*") if path.is_file()]
    assert [path for path in files if path.suffix == ".map"] == []
    assert 30e6 < sum(path.stat().st_size for path in files) < 60e6


def test_a_lesson_is_worked_and_outlasts_a_new_site(notebook, host, monkeypatch, tmp_path):
    notebook.open(START, veiled=True)
    shows(notebook.page, "Slides")
    cells = notebook.page.locator(".jp-Cell:visible")
    notebook.page.locator(".pz-veil-line").first.wait_for(state="attached")
    with_veils = cells.count()
    assert notebook.unveil().run_all().wait_for_widgets() > 1
    assert cells.count() > with_veils
    assert "look between them" in verdict(notebook, "return row[0] <= row[-1]")
    assert "endless loop" in verdict(notebook, "while True: pass")
    assert verdict(notebook, "return list(row) == sorted(row)").startswith("Right")
    press(last_game(notebook), 5, 4)
    notebook.expect("game.moves", [5, 4])
    press(last_game(notebook), "Undo", "Undo")  # which deletes the game's file
    notebook.expect("game.moves", [])
    press(last_game(notebook), 5)
    notebook.expect("game.moves", [5])
    notebook.append("import ipywidgets\nipywidgets.IntSlider()")
    notebook.page.locator(".widget-slider").wait_for()
    notebook.page.wait_for_function(f"!{PANEL}.model.dirty")  # it saves itself

    monkeypatch.setattr(pz, "__version__", "99")
    build(host.folder / "course/lite", f"{host.url}/stand-in")
    notebook.open(START)
    assert notebook.value("__import__('importlib.metadata').metadata.version('puzzlelib')") == "99"
    shows(notebook.page, "This is a saved picture")
    shows(notebook.page, "To bring this back")
    assert notebook.page.locator(".jp-OutputArea", has_text="model not found").count() == 0
    notebook.run_all()
    assert notebook.value("pz.course.progress()['is-sorted']")
    press(last_game(notebook), "Resume: 1 move")
    notebook.expect("game.moves", [5])

    notebook.append("pz.course.download_progress()")
    with notebook.page.expect_download() as download:
        notebook.page.get_by_role("link", name="Download my-progress.json").click()
    monkeypatch.setenv("PUZZLELIB_PROGRESS", str(tmp_path / "progress.json"))
    pz.course.merge_progress(download.value.path())
    assert list(record.solved()) == ["is-sorted"]
    assert [game.moves for game in saved_games.read_all().values()] == [1]
    assert notebook.value("game._place[0]") == START  # as a server would name it

    record.add("first-swaps")
    with notebook.page.expect_file_chooser() as chooser:
        notebook.page.locator('[data-command="filebrowser:upload"], [title="Upload Files"]').click()
    chooser.value.set_files(record.location())
    notebook.page.get_by_role("tab", name="progress.json").wait_for()  # an upload is opened
    notebook.page.get_by_role("tab", name=START).click()
    said = notebook.printed("pz.course.merge_progress('progress.json')")
    assert said == "Added 1 solved exercise and 0 games.\n"


def test_a_lesson_with_figures_runs(notebook):
    assert notebook.open(lesson_named("inversions").notebook).run_all().wait_for_widgets() > 1
    figures = notebook.page.locator(".jp-MarkdownCell img")
    widths = figures.evaluate_all("(images) => images.map((image) => image.naturalWidth)")
    assert widths
    assert all(widths)


def test_every_widget_and_solver_works(notebook):
    assert sorted(WIDGETS) == sorted(pz.widgets.__all__)
    notebook.write(
        *(f"{name.lower()} = pz.widgets.{made}\n{name.lower()}" for name, made in WIDGETS.items())
    )
    assert notebook.run_all().wait_for_widgets() == len(WIDGETS)
    assert set(notebook.page.locator(".pz-message").all_text_contents()) == {""}

    press(notebook.widget(list(WIDGETS).index("SlideGame")), "Solve")
    notebook.expect("slidegame.solved", True)
    player = notebook.widget(list(WIDGETS).index("Player"))
    player.get_by_role("button", name="GIF").click()
    shows(player, "A GIF needs Pillow")
    assert notebook.value("__import__('stand_in_six').NAME") == "six"

    without_numba = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    here = subprocess.check_output([sys.executable, "-c", SOLVES], env=without_numba, text=True)
    assert notebook.printed(SOLVES) == here

    notebook.append("while True: pass")
    notebook.page.wait_for_function(f"{PANEL}.sessionContext.session.kernel.status === 'busy'")
    notebook.command("notebook:interrupt-kernel", wait=False)
    shows(notebook.page, "Restart Kernel?")
