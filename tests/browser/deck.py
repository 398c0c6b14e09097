"""Presenting as a lecturer does, with a clicker."""

from itertools import cycle

SMALL = {"width": 1024, "height": 768}
HALL = {"width": 1920, "height": 1080}
SHOWN = '[data-pz-slide="shown"]'
TITLE = ".pz-deck-title"
# What clickers send, forward and back.
CLICKERS = {
    "PageDown": "PageUp",
    "ArrowRight": "ArrowLeft",
    "Space": "Shift+Space",
    "ArrowDown": "ArrowUp",
}
# The least height of prose, in pixels of a screen of 1024×720. Code is 0.57 of it.
READABLE = 21

_MEASURE = """async (shown) => {
  const frame = () => new Promise(requestAnimationFrame);
  const slide = document.querySelector(".pz-deck .jp-WindowedPanel-viewport");
  const cells = [...slide.querySelectorAll(shown)];
  const inside = (selector) => cells.flatMap((cell) => [...cell.querySelectorAll(selector)]);
  await document.fonts.ready;
  await Promise.allSettled(inside("img").map((image) => image.decode()));
  const place = () => JSON.stringify(slide.getBoundingClientRect());
  let before;
  do {
    before = place();
    await frame();
    await frame(); // the deck answers a change of size in the frame after
  } while (before !== place());

  const seen = (part) => part.checkVisibility({ visibilityProperty: true }) && part.offsetHeight;
  const isUnfolded = (part) => seen(part) && part.closest(".jp-Cell > *").offsetHeight;
  const parts = inside(".jp-RenderedMarkdown, .jp-OutputArea-output, .cm-scroller");
  const unfolded = parts.filter(isUnfolded);
  const scrolls = (part) => ["auto", "scroll"].includes(getComputedStyle(part).overflowX);
  const tooWide = inside("div").filter((part) => part.scrollWidth > part.clientWidth + 1);
  const cut = tooWide.filter((part) => isUnfolded(part) && (parts.includes(part) || scrolls(part)));
  const title = document.querySelector(".pz-deck-title");
  const beyond = (part) => {
    const { top, left, bottom, right } = part.getBoundingClientRect();
    return [title.offsetHeight - 1 - top, -left, bottom - innerHeight, right - innerWidth];
  };
  const isSeen = (cell) => "pzTitled" in cell.dataset || unfolded.some((p) => cell.contains(p));
  const index = (cell) => Number(cell.dataset.windowedListIndex);
  const scale = slide.getBoundingClientRect().width / slide.offsetWidth;
  const unit = Math.min(innerWidth / 1024, innerHeight / 720);
  return {
    counter: document.querySelector(".pz-deck-bar output").value,
    title: title.innerText.trim(),
    borrowed: title.hasAttribute("data-pz-borrowed"),
    cells: cells.filter(isSeen).map(index),
    widgets: cells.filter((cell) => cell.querySelector(".pz")).map(index),
    words: unfolded.map((part) => part.innerText).join(" ").replace(/\\s+/g, " ").slice(0, 50),
    over: Math.max(0, ...unfolded.flatMap(beyond)),
    cut: Math.max(0, ...cut.map((part) => part.scrollWidth - part.clientWidth)),
    answers: inside("details[open]").map((fold) => fold.innerText),
    text: parseFloat(getComputedStyle(slide).fontSize) * scale / unit,
  };
}"""


def present(notebook):
    notebook.page.locator('.jp-Toolbar [data-command="puzzlelib:present"]').click()
    notebook.page.locator(TITLE).wait_for()


def words(page):
    """Those under the title."""
    measure(page)
    return page.locator(".pz-deck .jp-WindowedPanel-viewport").inner_text()


def measure(page):
    """What is on the screen, once it has come to rest."""
    return page.evaluate(_MEASURE, SHOWN)


def steps(page):
    """Go to the end of the deck, with each clicker in turn, and yield what each press shows."""
    for key in cycle(CLICKERS):
        if (step := measure(page))["counter"].startswith("The end"):
            return
        yield step
        page.keyboard.press(key)


def name(step):
    return f"slide {step['counter']} ({step['title']}: {step['words']})"


def faults(step):
    if step["over"] or step["cut"]:
        yield f"{name(step)} overflows by {max(step['over'], step['cut']):.0f} pixels"
    if step["text"] < READABLE:
        yield f"{name(step)} is too full: its text is {step['text']:.1f} px, under {READABLE}"


def blemishes(step):
    """What is no fault in a notebook that has no slide text."""
    if step["borrowed"]:
        yield f"{name(step)} has no title of its own"
    if "part" in step["counter"]:
        yield f"{name(step)} is cut into parts"
