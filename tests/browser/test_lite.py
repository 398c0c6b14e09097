"""The course with Python in the page: under a sub-path of a static host, and with no outside.

A kernel is slow to start there, so each test is one long visit. benchmarks/browser.py runs every
lesson.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile

import nbformat
import pytest

import puzzlelib as pz
from puzzlelib.course import record
from puzzlelib.course.lessons import lesson_named
from puzzlelib.course.selection import Selection
from puzzlelib.widgets.games import saved_games
from tests.tools.stand_in import write_distribution
from tools.lite_edition.building import build

from .axe import serious_faults
from .conftest import unavailable
from .lab import LAPTOP, PANEL, ROOT, eventually, press, shows
from .lite import LiteNotebook, serving

pytestmark = pytest.mark.thorough

START = lesson_named("start-here").notebook
INVERSIONS = lesson_named("inversions").notebook
SOURCES = f"{PANEL}.model.toJSON().cells.map((cell) => cell.source)"
STORE = """async (files) => {
  const { contents } = jupyterapp.serviceManager;
  for (const [path, content] of Object.entries(files)) {
    await contents.save(path, {type: "notebook", format: "json", content});
  }
}"""
FIGURES_ARE_DRAWN = """() => {
  const figures = [...document.querySelectorAll(".jp-MarkdownCell img")];
  return figures.length > 1 && figures.every((figure) => figure.naturalWidth);
}"""
# JupyterLab hides itself for a frame when its theme arrives. Here that lasts till a lesson opens.
LONG_FRAME = """{
  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (act) => {
    const mustWait = document.querySelector("#main.lm-mod-hidden:not(:has(.jp-Notebook .jp-Cell))");
    return nextFrame(mustWait ? () => requestAnimationFrame(act) : act);
  };
}"""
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
        build(folder / "course/lite", charts_from=f"{host.url}/stand-in")
        yield host


@pytest.fixture
def notebook(browser, host):
    context = browser.new_context(proxy=host.proxy, viewport=LAPTOP)
    notebook = LiteNotebook(context, f"{host.url}/course/lite")
    yield notebook
    context.close()
    host.lost = None
    host.python_may_come = True
    host.worker_may_come.set()
    assert notebook.faults == []
    assert host.outside == []


@pytest.fixture
def reader(notebook, host):
    """Python never comes, which saves its start."""
    host.python_may_come = False
    return notebook


def verdict(notebook, body):
    code = f"def is_sorted(row):\n    {body}\nprint(pz.course.check('is-sorted', is_sorted))"
    return notebook.printed(code)


def shows_a_solution(notebook):
    return "olution" in notebook.value("pz.course.check('is-sorted', bool)._repr_html_()")


def cell_with(page, text):
    return page.locator(".jp-CodeCell", has_text=text)


def answer(page, text):
    """Type over exercise 1 of the first lesson."""
    cell = cell_with(page, '"first-swaps"')
    cell.locator(".cm-line").first.click()
    page.keyboard.press("Shift+Home")
    page.keyboard.type(text)
    return cell


def skip_predictions(notebook):
    notebook.choose("Skip All Predictions")


def says(page, words):
    shows(page.locator("#pz-status"), words)


def offers(page, words):
    shows(page.locator("#pz-notice"), words)


def address(page):
    return page.url.partition("/lite/")[2]


def test_it_is_small_and_has_no_source_maps(host):
    files = [path for path in (host.folder / "course").rglob("*") if path.is_file()]
    assert [path for path in files if path.suffix == ".map"] == []
    assert 30e6 < sum(path.stat().st_size for path in files) < 60e6


def test_a_lesson_is_worked_and_outlasts_a_new_site(notebook, host, monkeypatch, tmp_path):
    shutil.copytree(host.folder / "course", host.folder / "changing")
    notebook.url = f"{host.url}/changing/lite"
    page = notebook.page
    game = cell_with(page, "game = ").locator(".pz")

    host.python_may_come = False
    skip_predictions(notebook.visit(INVERSIONS))  # which is now stored, and untouched
    page.get_by_role("link", name="lesson 2").first.wait_for()
    notebook.visit(START)
    says(page, "Starting Python")
    shows(page, "This is a saved picture")
    second_board = page.locator(".jp-CodeCell").nth(1)  # which needs the first cell's import
    second_board.locator(".jp-InputPrompt").click()
    page.keyboard.press("Shift+Enter")
    host.python_may_come = True
    says(page, "Python is ready")
    second_board.locator(".pz").wait_for()
    assert page.locator(".pz").count() == 2
    assert serious_faults(page) == []

    skip_predictions(notebook)
    press(page, "Run All Cells")
    press(game, 5, 4)
    notebook.expect("game.moves", [5, 4])
    press(game, "Undo", "Undo")  # which deletes the game's file
    notebook.expect("game.moves", [])
    press(game, 5)
    notebook.expect("game.moves", [5])
    assert "look between them" in verdict(notebook, "return row[0] <= row[-1]")
    assert "endless loop" in verdict(notebook, "while True: pass")
    assert shows_a_solution(notebook)
    notebook.append("import ipywidgets\nipywidgets.IntSlider()")
    page.locator(".widget-slider").wait_for()

    host.python_may_come = False
    exercise = answer(page, "swaps = 12")
    press(page.locator("#pz-bar"), "Run")
    shows(exercise, "Right")
    page.reload()
    shows(exercise, "swaps = 12")
    shows(exercise, "Right")
    shows(page, "To bring this back")
    assert page.get_by_text("To bring this back").count() == 1  # the slider, and none of ours
    assert page.locator(".jp-OutputArea", has_text="model not found").count() == 0

    monkeypatch.setattr(pz, "__version__", "99")
    build(host.folder / "changing/lite", Selection(("start-here", "inversions"), solutions=False))
    notebook.visit(INVERSIONS)
    page.locator(".jp-MarkdownOutput", has_text="lesson 2").first.wait_for()
    assert page.get_by_role("link", name="lesson 2").count() == 0  # which is not chosen

    notebook.visit(START)
    offers(page, "has a new version")
    host.python_may_come = True
    assert serious_faults(page) == []
    press(page, "Keep mine")
    press(notebook.widget(), 2, 1)  # live, with no key pressed
    assert page.locator(".pz").count() == 1
    assert notebook.value("__import__('importlib.metadata').metadata.version('puzzlelib')") == "99"
    assert notebook.value("pz.course.progress()['first-swaps']")
    table = notebook.value("pz.course.progress()._repr_html_()")
    assert "Inversions" in table
    assert "Sorting a grid" not in table
    assert not shows_a_solution(notebook)
    notebook.run_all()
    press(game, "Resume: 1 move")
    notebook.expect("game.moves", [5])

    notebook.choose("Add a Cell")
    page.locator(".jp-Cell.jp-mod-active .cm-content").fill("pz.course.download_progress()")
    press(page.locator("#pz-bar"), "Run")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my-progress.json").click()
    monkeypatch.setenv("PUZZLELIB_PROGRESS", str(tmp_path / "progress.json"))
    pz.course.merge_progress(download.value.path())
    assert list(record.solved()) == ["first-swaps"]
    assert [game.moves for game in saved_games.read_all().values()] == [1, 1]
    assert notebook.value("game._place[0]") == START  # as a server would name it

    record.add("is-sorted")
    notebook.choose("Lessons and Files")
    notebook.upload("my-progress.json", record.location().read_bytes())
    shows(page, "my-progress.json is here now.")
    said = notebook.printed("pz.course.merge_progress()")
    assert said == "Added 1 solved exercise and 0 games.\n"


def test_links_are_addresses_and_one_tab_has_the_work(reader):
    page = reader.visit(START).page
    skip_predictions(reader)
    assert page.title() == "0. Start here"
    shows(page, "362,880 boards. The sorted board")  # two lines of a saved output
    ide = ".jp-FileBrowser, .lm-TabBar, .lm-MenuBar, .jp-Toolbar, #jp-main-statusbar"
    assert page.locator(ide).filter(visible=True).count() == 0

    exercise = answer(page, "?")
    page.keyboard.press("Control+z")
    shows(exercise, "swaps = ...")
    answer(page, "swaps = 'typed, and never run'")
    page.get_by_role("link", name="lesson 2").first.click()
    page.get_by_role("heading", name="2. Sorting a grid").wait_for()
    assert address(page) == "lab/index.html?path=02-sorting-a-grid.ipynb"
    page.go_back()
    shows(page, "typed, and never run")

    with page.expect_popup() as glossary:
        page.get_by_role("link", name="Glossary").click()
    glossary.value.wait_for_url("**/course/glossary.html")
    glossary.value.close()

    press(page, "Slides")
    shows(page.get_by_role("navigation", name="Slides"), "1 / ")

    other = LiteNotebook(reader.context, reader.url).visit(START)
    shows(page, "now open in another tab")
    shows(other.page, "typed, and never run")
    answer(other.page, "swaps = 'in the second tab'")
    press(page, "Use it here")
    shows(page, "in the second tab")
    shows(other.page, "now open in another tab")
    assert other.faults == []
    with page.expect_download() as download:
        reader.choose("Download This Notebook")
    assert "in the second tab" in download.value.path().read_text("utf-8")

    reader.visit("glossary.md")
    page.get_by_role("heading", name="Glossary").wait_for()


def test_a_lesson_reopens_at_the_line_where_it_was_left(reader):
    page = reader.visit(START).page
    skip_predictions(reader)
    page.get_by_role("link", name="Glossary").wait_for()  # in the last cell
    link = page.get_by_role("link", name="22. Klotski")  # near the foot of a tall table
    link.evaluate("(link) => link.scrollIntoView({block: 'center'})")
    link.hover()
    top = link.bounding_box()["y"]

    def is_back():
        says(page, "Starting Python")
        eventually(lambda: abs(link.bounding_box()["y"] - top) < 2, "the link at its old height")

    link.click()
    page.get_by_role("heading", name="22. Klotski").wait_for()
    page.go_back()
    is_back()
    page.goto("about:blank")  # and come back tomorrow, by a link
    reader.visit(START)
    is_back()


def test_stored_copies_give_way_only_if_untouched(reader, host):
    untouched = json.loads((ROOT / "tests/stored/start-here-7bba8ac.json").read_bytes())
    untouched["cells"].append(nbformat.v4.new_code_cell())  # as Shift+Enter on the last leaves
    with tarfile.open(ROOT / "tests/stored/course-folder-7bba8ac.tar.xz") as archive:
        edited = json.load(archive.extractfile(INVERSIONS))
    edited["cells"][0]["source"] = "My own note. ![A map](figures/roads.svg)"
    page = reader.page
    prose = page.locator(".jp-MarkdownOutput")
    page.goto(f"{reader.url}/lab-whole/index.html")  # which stores them as that release did
    page.locator(".jp-Launcher").wait_for()
    page.evaluate(STORE, {START: untouched, "10-inversions.ipynb": edited})

    def is_current(name):
        says(page, "Starting Python")
        assert address(page) == f"lab/index.html?path={name}"
        shipped = json.loads((host.folder / "course/lite/files" / name).read_bytes())
        return page.evaluate(SOURCES) == ["".join(cell["source"]) for cell in shipped["cells"]]

    reader.visit("07-start-here.ipynb")  # an old number, and no copy
    assert is_current(START)
    skip_predictions(reader)
    assert not page.locator("#pz-notice").is_visible()

    reader.visit(INVERSIONS)
    assert is_current(INVERSIONS)
    offers(page, "Your earlier work on this lesson is kept as 10-inversions.ipynb")
    press(page, "Open it")
    offers(page, "This is your earlier copy")
    assert page.evaluate(SOURCES) == ["".join(cell["source"]) for cell in edited["cells"]]
    page.wait_for_function(FIGURES_ARE_DRAWN)

    page.evaluate(STORE, {INVERSIONS: edited})
    press(page, "Open the current lesson")
    offers(page, "has a new version")
    shows(prose, "My own note")
    press(page, "Take the new version")
    offers(page, "kept as 03-inversions-earlier.ipynb")
    assert is_current(INVERSIONS)
    reader.choose("Lessons and Files")
    page.get_by_role("link", name="03-inversions-earlier.ipynb").click()
    shows(prose, "My own note")


def test_a_slow_start_ends_with_the_keyboard_one_python_and_the_files(notebook, host):
    page = notebook.page
    page.add_init_script(LONG_FRAME)
    host.worker_may_come.clear()
    notebook.visit(START)
    page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
    page.wait_for_timeout(2000)  # time enough to start a kernel too soon
    host.worker_may_come.set()

    notebook.started(START)
    assert page.evaluate("document.activeElement.closest('.jp-NotebookPanel') !== null")
    assert page.evaluate("[...jupyterapp.serviceManager.sessions.running()].length") == 1
    assert START in notebook.value("__import__('os').listdir()")


def test_what_cannot_be_had_is_said(notebook, host):
    page = notebook.page
    for host.lost, words in [("bundle.js", "This page"), ("pyodide.mjs", "Python")]:
        notebook.visit(START)
        says(page, f"{words} could not be loaded")
        assert page.title() == "0. Start here"
        reading = page.get_by_role("link", name="Read it without Python")
        assert reading.get_attribute("href") == "../../00-start-here.html"

    notebook.visit("nothing.ipynb")
    shows(page.get_by_role("dialog"), "There is no “nothing.ipynb”")
    page.get_by_role("link", name="0. Start here").wait_for()
    notebook.upload("notes.ipynb", b"[1, 2")
    shows(page, "notes.ipynb: This is not a notebook")
    assert serious_faults(page) == []
    notebook.faults.clear()  # the downloads that failed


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
    press(notebook.page.locator("#pz-bar"), "Stop")
    press(notebook.page.locator(".jp-Dialog"), "Confirm Kernel Restart")
    says(notebook.page, "Starting Python afresh")
    says(notebook.page, "Python is ready")
