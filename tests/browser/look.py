"""Look at lessons as JupyterLab shows them on a laptop.

    python -m tests.browser.look LESSON... FOLDER [--theme light|dark] [--slides [WIDTHxHEIGHT]]

A LESSON is part of a notebook's name. It is run and unveiled, and saved in FOLDER as sheets, to be
read column by column. Widgets that do not fit the screen are printed. With --slides, the sheets are
of its slides instead, to be read row by row, and what is wrong with any slide is printed.
"""

import argparse
import io
import os
import shutil
from contextlib import ExitStack
from itertools import chain
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from . import deck
from .lab import LAPTOP, NOTEBOOKS, Notebook, running_lab

WIDTH = 660  # of a column, in pixels


def screenshot(page, **options):
    return Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=92, **options)))


def whole_page(page):
    """One tall picture, taken a screen at a time so that all is as large as a laptop shows it."""
    scroller = page.locator(".jp-Notebook .jp-WindowedPanel-outer")
    height = scroller.locator(".jp-WindowedPanel-viewport").evaluate("e => e.offsetHeight") + 20
    box = {side: int(length) for side, length in scroller.bounding_box().items()}
    box |= {"y": box["y"] + 3, "height": box["height"] - 3}  # without the toolbar's shadow
    whole = Image.new("RGB", (box["width"], height))
    for top in range(0, height, box["height"]):
        reached = scroller.evaluate("(e, top) => (e.scrollTo(0, top), e.scrollTop)", top)
        whole.paste(screenshot(page, clip=box), (0, round(reached)))
    return whole


def columns(picture, height=3000):
    for top in range(0, picture.height, height):
        yield picture.crop((0, top, picture.width, top + height))


def slides(notebook):
    """Each slide as its last press leaves it."""
    deck.present(notebook)
    pictures, faults = {}, {}
    for step in deck.steps(notebook.page):
        faults[step["counter"]] = [*deck.faults(step), *deck.blemishes(step)]
        pictures[step["counter"]] = screenshot(notebook.page)
    for fault in chain(*faults.values()):
        print(fault)
    return list(pictures.values())


def save_sheets(pictures, rows, stem):
    """Three across."""
    height = WIDTH * pictures[0].height // pictures[0].width
    for sheet, first in enumerate(range(0, len(pictures), 3 * rows), 1):
        some = pictures[first : first + 3 * rows]
        whole = Image.new("RGB", (3 * (WIDTH + 6), ceil(len(some) / 3) * (height + 6)), "grey")
        for number, picture in enumerate(some):
            row, column = divmod(number, 3)
            small = picture.resize((WIDTH, height), Image.Resampling.LANCZOS)
            whole.paste(small, (column * (WIDTH + 6), row * (height + 6)))
        whole.save(path := f"{stem}-{sheet}.png", compress_level=1)
        print(path)


def look(notebook, path, stem, at_slides):
    notebook.open(path.name, veiled=at_slides).run_all().wait_for_widgets()
    if at_slides:
        save_sheets(slides(notebook), 4, f"{stem}-slides")
    else:
        for fault in notebook.too_tall():
            print(fault)
        save_sheets(list(columns(whole_page(notebook.page))), 1, stem)
    for fault in notebook.faults:
        print(f"In the browser: {fault}")


def notebook_named(lesson):
    paths = list(NOTEBOOKS.glob(f"*{Path(lesson).stem}*.ipynb"))
    if len(paths) != 1:
        raise argparse.ArgumentTypeError(f"{lesson} must match one notebook, not {len(paths)}")
    return paths[0]


def screen(size):
    width, height = map(int, size.split("x"))
    return {"width": width, "height": height}


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("lessons", nargs="+", type=notebook_named)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--slides", nargs="?", type=screen, const=deck.SMALL)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        os.environ["PUZZLELIB_PROGRESS"] = str(scratch / "progress.json")
        lab = stack.enter_context(running_lab(scratch))
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for path in given.lessons:
            viewport = given.slides or LAPTOP
            notebook = Notebook(browser, lab, viewport=viewport, color_scheme=given.theme)
            look(notebook, path, given.folder / f"{path.stem}-{given.theme}", bool(given.slides))
            notebook.close()


if __name__ == "__main__":
    main()
