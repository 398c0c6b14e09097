"""The course with Python in the page: how long a visit waits for a board, and each lesson's time.

python benchmarks/browser.py                    the visits, and then every lesson
python benchmarks/browser.py --beside DIR       the same, with visits to the lite/ of another site
python benchmarks/browser.py --visits           only the visits
python benchmarks/browser.py LESSON ...         only these lessons, such as inversions

It builds the edition, and serves it from this machine under a sub-path. A lesson fails on an error,
a widget or a figure that is not drawn, or a request to the outside. CPU seconds are those of all
Chromium's processes.
"""

import json
import os
import shutil
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psutil
from common import machine, row, table
from playwright.sync_api import Error, sync_playwright

sys.path.append(str(Path(__file__).parents[1]))

from puzzlelib.course.lessons import LESSONS, Lesson, lesson_named
from tests.browser.lab import PANEL, press
from tests.browser.lite import Host, LiteNotebook, serving
from tools.lite_edition.building import build

PATH = "course/lite"
THIS, OTHER = "This", "Other"
PATIENCE = 900  # seconds
DAY = 24 * 60 * 60
BROKEN_FIGURES = "(all) => all.filter((image) => !image.naturalWidth).map((image) => image.alt)"
HAS_KERNEL = f"""window.jupyterapp
  && {PANEL}?.sessionContext?.session?.kernel?.connectionStatus === 'connected'"""
COUNT_MOVES = """from ipywidgets.widgets.widget import _instances
print(sum(len(getattr(widget, "moves", ())) for widget in _instances.values()))"""
NOTE_REPLIES = f"""() => {{
  {PANEL}.sessionContext.session.kernel.anyMessage.connect((_, {{ msg }}) => {{
    if (msg.header.msg_type === "execute_reply") window.replies?.push(performance.now());
  }});
}}"""


class Visit(NamedTuple):
    megabytes: float
    with_gzip: float
    seconds: float
    cpu: float


def cpu_seconds() -> dict[int, float]:
    spent = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "chrom" in process.name():
                spent[process.pid] = sum(process.cpu_times()[:2])
    return spent


def measured(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    before = cpu_seconds()
    began = time.perf_counter()
    work()
    seconds = time.perf_counter() - began
    cpu = sum(spent - before.get(pid, 0) for pid, spent in cpu_seconds().items())
    return seconds, cpu


def make_a_move(notebook: LiteNotebook) -> None:
    """Follow the link, run the first cell, and swap two tiles. Python must know of the swap."""
    page = notebook.page
    notebook.visit(LESSONS[0].notebook)
    page.wait_for_function(HAS_KERNEL)
    page.locator(".jp-CodeCell .jp-InputPrompt").first.click()
    page.keyboard.press("Shift+Enter")
    notebook.printed("pass")  # its turn comes after the cell's
    press(notebook.widget(), 2, 3)
    deadline = time.monotonic() + 30
    while notebook.printed(COUNT_MOVES) != "1\n":
        assert time.monotonic() < deadline, "Python has not heard of the move."


def visit(chromium: Any, host: Host, path: str, profile: str) -> Visit:
    """In a browser that has just been started, so only what it keeps on disk can help."""
    with chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), proxy=host.proxy
    ) as context:
        notebook = LiteNotebook(context, f"{host.url}/{path}", PATIENCE)
        host.megabytes()
        seconds = measured(lambda: make_a_move(notebook))
        return Visit(*host.megabytes(), *seconds)


def visits(chromium: Any, host: Host, sites: dict[str, str], rounds: int) -> None:
    """The sites take turns, so that the machine's other work slows them alike."""
    made: dict[tuple[str, str], list[Visit]] = {
        (which, site): [] for which in ("First", "Second") for site in sites
    }
    for _ in range(rounds):
        for site, path in sites.items():
            with tempfile.TemporaryDirectory() as profile:
                for which in ("First", "Second"):
                    made[which, site].append(visit(chromium, host, path, profile))
    usual = {key: Visit(*map(median, zip(*each))) for key, each in made.items()}
    title = f"From the link to a move that Python has confirmed: medians of {rounds}"
    table(title, "Visit", "Site", "MB", "MB with gzip", "Seconds", "CPU")
    for key, figures in usual.items():
        row(*key, *(f"{figure:.1f}" for figure in figures))
    if OTHER in sites:
        table("This site, as a share of the other", "Visit", "Seconds", "CPU")
        for which in ("First", "Second"):
            ours, theirs = usual[which, THIS], usual[which, OTHER]
            row(which, ours.seconds / theirs.seconds, ours.cpu / theirs.cpu)


def run(notebook: LiteNotebook, host: Host, lesson: Lesson) -> bool:
    """In the notebook that is open, since a new kernel costs more than most lessons do."""
    notebook.printed("import ipywidgets; ipywidgets.Widget.close_all()\n%reset -f")
    content = json.loads((host.folder / PATH / "files" / lesson.notebook).read_bytes())
    notebook.page.evaluate(f"(content) => {PANEL}.model.fromJSON(content)", content)
    notebook.unveil()
    notebook.faults.clear()
    host.outside.clear()
    notebook.page.evaluate("window.replies = [performance.now()]")
    try:
        seconds = measured(lambda: notebook.run_all().wait_for_widgets())
        # A status, such as that our function stands in for the learner's, is no fault.
        messages = notebook.page.locator(".pz-message:not([role=status])").all_text_contents()
        faults = [*notebook.faults, *host.outside, *filter(None, messages)]
        faults += notebook.page.locator(".jp-MarkdownCell img").evaluate_all(BROKEN_FIGURES)
        assert not faults, faults
    except (AssertionError, Error) as error:
        row(lesson.title, "failed", "", "", "")
        print(error, file=sys.stderr)
        return False
    replies = notebook.page.evaluate("window.replies")
    slowest = max(after - before for before, after in pairwise(replies)) / 1000
    row(
        lesson.title,
        *(f"{figure:.1f}" for figure in (*seconds, slowest)),
        notebook.wait_for_widgets(),
    )
    return True


def lessons(chromium: Any, host: Host, chosen: Sequence[Lesson]) -> bool:
    browser = chromium.launch(executable_path=shutil.which("chromium"))
    notebook = LiteNotebook(browser.new_context(proxy=host.proxy), f"{host.url}/{PATH}", PATIENCE)
    notebook.open(LESSONS[0].notebook)
    notebook.page.evaluate(NOTE_REPLIES)
    table("Run All", "Lesson", "Seconds", "CPU", "Slowest cell", "Live widgets")
    passed = [run(notebook, host, lesson) for lesson in chosen]
    return all(passed)


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("lessons", nargs="*")
    parser.add_argument("--beside", type=Path, metavar="DIR")
    parser.add_argument("--visits", action="store_true")
    parser.add_argument("--rounds", type=int, default=5, help="of visits")
    asked = parser.parse_args()
    if asked.beside and not (asked.beside / "lab/index.html").exists():
        parser.error(f"{asked.beside} has no lab/index.html.")
    named = [lesson_named(name) for name in asked.lessons]
    machine()
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, PATH))
        sites = {THIS: PATH}
        if asked.beside:
            sites[OTHER] = "other/lite"
            shutil.copytree(asked.beside, Path(scratch, sites[OTHER]))
        # A browser trusts its cache for a tenth of a file's age, so both sites are made as old.
        for path in Path(scratch).rglob("*"):
            os.utime(path, (time.time() - DAY,) * 2)
        with serving(scratch) as host, sync_playwright() as playwright:
            if asked.beside or asked.visits or not named:
                visits(playwright.chromium, host, sites, asked.rounds)
            if not asked.visits and not lessons(playwright.chromium, host, named or LESSONS):
                sys.exit(1)


if __name__ == "__main__":
    main()
