"""Every notebook in JupyterLab, as a page and as slides."""

import nbformat
import pytest

import puzzlelib as pz
from puzzlelib.course.lessons import LESSONS

from . import deck
from .lab import NOTEBOOKS, press
from .playing import play


def saved_widgets(cells):
    outputs = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    names = tuple(f"<{name}:" for name in pz.widgets.__all__)
    return sum(data.get("text/plain", "").startswith(names) for data in outputs)


def check_veils(page, cells):
    """Each prediction hides the next cell of its section, until a choice is made."""
    on_page = page.locator(".jp-Notebook .jp-Cell")
    for index, cell in enumerate(cells):
        if "predict" in cell.metadata.get("tags", []):
            name = cell.source[:60]
            choices = on_page.nth(index).locator("summary")
            assert choices.count() >= 2, f"no choices: {name}"
            ends_section = cells[index + 1].source.startswith("## ")
            assert on_page.nth(index + 1).is_visible() == ends_section, f"wrongly veiled: {name}"
            choices.first.dispatch_event("click")
            assert on_page.nth(index + 1).is_visible(), f"the veil stays: {name}"


def faults_in_play(page, step, widget):
    def place():
        return widget.evaluate("(root) => JSON.stringify(root.getBoundingClientRect(), ['x', 'y'])")

    before = place()
    if not play(widget):
        yield f"{deck.name(step)}: no tile moves"
    yield from deck.faults(deck.measure(page))
    if place() != before:
        yield f"{deck.name(step)}: the board jumps from {before} to {place()}"


def faults_of_deck(notebook, cells):
    """A clicker shows every cell that is not skipped, and each press shows something new."""
    page = notebook.page
    seen, answered = set(), set()
    deck.present(notebook)
    for step in deck.steps(page):
        new = set(step["cells"]) - seen
        seen |= new
        if step["answers"] and not new and step["cells"][-1] not in answered:
            answered.add(step["cells"][-1])
        elif not new or step["answers"]:
            yield f"{deck.name(step)}: a press shows nothing, or too much"
            break
        yield from deck.faults(step)
        yield from deck.blemishes(step)
        for index in new.intersection(step["widgets"]):
            for widget in page.locator(f'[data-windowed-list-index="{index}"] .pz').all():
                yield from faults_in_play(page, step, widget)
    page.keyboard.press("Shift+Escape")
    assert page.locator(".pz-deck").count() == 0
    for index, cell in enumerate(cells):
        is_skipped = cell.metadata.get("slideshow", {}).get("slide_type") in ("skip", "notes")
        if is_skipped == (index in seen):
            yield f"wrongly shown or left out: {cell.source[:50]}"
        if not is_skipped and "predict" in cell.metadata.get("tags", []) and index not in answered:
            yield f"never answered: {cell.source[:50]}"


EVERY_LESSON = [
    pytest.param(lesson, id=lesson.notebook[:-6], marks=pytest.mark.exhaustive if index % 4 else ())
    for index, lesson in enumerate(LESSONS)
]
SCREENS = [
    pytest.param(deck.SMALL, id="small"),
    pytest.param(deck.HALL, id="hall", marks=pytest.mark.exhaustive),
]


@pytest.mark.thorough
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("lesson", EVERY_LESSON)
def test_it_runs_veils_its_answers_and_can_be_presented(notebook, lesson, screen):
    cells = nbformat.read(NOTEBOOKS / lesson.notebook, as_version=4).cells
    notebook.open(lesson.notebook, veiled=True).run_all()
    assert notebook.wait_for_widgets() >= saved_widgets(cells) > 0
    check_veils(notebook.page, cells)
    notebook.page.set_viewport_size(screen)
    faults = list(faults_of_deck(notebook, cells))
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_a_talk_starts_at_its_beginning_and_goes_on_after_a_move(notebook):
    page = notebook.page
    notebook.open(LESSONS[0].notebook, veiled=True).run_all()
    deck.present(notebook)
    first = deck.measure(page)
    assert first["counter"].startswith("1 / ")
    assert LESSONS[0].title in first["title"]
    press(page.locator(f"{deck.SHOWN} .pz"), 3, 6)
    notebook.expect("Out[min(Out)].board.rows[0]", (2, 6, 3))
    page.keyboard.press("ArrowRight")
    assert max(deck.measure(page)["cells"]) > max(first["cells"])
    page.keyboard.press("Shift+Escape")
    page.locator(".pz-deck").wait_for(state="detached")
