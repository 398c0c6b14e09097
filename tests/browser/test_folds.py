"""Drawing code and plumbing are folded behind a bar, and still get run."""

import pytest
from nbformat.v4 import new_code_cell

from .lab import PANEL, press, shows
from .pointer import keys

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.thorough

LONG = "  # " + "and so on " * 9
CELLS = [
    new_code_cell(source, metadata={"tags": tags.split()}, execution_count=1)
    for source, tags in [
        (f"import puzzlelib as pz{LONG}\npz.draw('2 1')", "picture"),
        ("tool = 7", "folded"),
        ("pz.draw('1 2')", "picture"),
        (f"pz.draw('1 2'){LONG}", "picture shown"),
        ("1 / 0", "folded"),
        ("tool * 6", ""),
    ]
]


def open_cells(page):
    editors = page.locator(".jp-CodeCell .jp-InputArea-editor")
    return editors.evaluate_all("(all) => all.flatMap((one, n) => (one.offsetHeight ? [n] : []))")


def test_folded_cells_are_run_opened_and_never_lost_sight_of(notebook):
    page = notebook.page
    notebook.open(notebook.save(CELLS))
    cells, notes = page.locator(".jp-CodeCell"), page.locator(".pz-fold span")
    first, waiting = (
        "Run this cell first: it sets up the lesson.",
        "This cell has not been run yet.",
    )
    expect(notes).to_have_text([first, waiting, waiting])
    assert open_cells(page) == [2, 3, 5]

    press(cells.nth(1), "Show the code")
    assert open_cells(page) == [1, 2, 3, 5]
    cells.nth(1).get_by_role("button", name="Hide the code").press("Enter")
    assert open_cells(page) == [2, 3, 5]

    cells.nth(5).locator(".cm-content").press("Control+Enter")
    shows(page, "“tool” comes from a folded cell above")
    press(page, "Run that cell, and then this one")
    shows(cells.nth(5), "42")

    notes.first.click()
    keys(page, "Shift+Enter", "Shift+Enter")
    expect(notes).to_have_text(["", "", waiting])
    assert page.evaluate(f"{PANEL}.content.activeCellIndex") == 2
    press(cells.nth(4), "Run")
    shows(cells.nth(4), "ZeroDivisionError")
    assert open_cells(page) == [2, 3, 4, 5]
    page.evaluate(f"{PANEL}.content.activeCellIndex = 0; {PANEL}.content.activeCell.node.focus()")
    keys(page, "Enter")
    expect(cells.first.get_by_role("button", name="Hide the code")).to_be_visible()

    page.evaluate(f"{PANEL}.context.save()")
    page.reload()
    expect(notes).to_have_text(["", "", ""])
    notebook.value("0")  # the kernel is connected
    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(notes).to_have_text([first, waiting, waiting])
    # JupyterLab's own complaint about a restart.
    notebook.faults[:] = [fault for fault in notebook.faults if "debugger state" not in fault]
