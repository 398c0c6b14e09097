"""A verdict on the screen is about what is on the screen, or else it is withdrawn."""

import pytest

from .lab import PANEL, press, shows
from .pointer import drag_to, named

pytestmark = pytest.mark.thorough

expect = pytest.importorskip("playwright.sync_api").expect

KERNEL = f"{PANEL}.sessionContext.session.kernel"
SOLVER = """def mine(board):
    return [board.tiles[:2]] * %d + list(pz.swap.solve(board, method="simple"))"""
HEURISTIC = "def h(board, extra=%d): return true[board.tiles] + extra"


def run(notebook, code, wait=True):
    future = f"{KERNEL}.requestExecute({{code, store_history: true}})"
    notebook.page.evaluate(f"async (code) => {{ {'await ' * wait}{future}.done }}", code)


def parts(editor):
    panes = [editor.get_by_role("group", name=name) for name in ("Start", "Goal")]
    return *panes, editor.locator(".pz-ruling [role=status]")


def test_the_editor_gives_no_verdict_that_python_has_not(notebook, tmp_path):
    notebook.write("editor = pz.widgets.Editor(); editor").run_all()
    editor = notebook.widget()
    start, _, ruling = parts(editor)
    expect(ruling).to_contain_text("✓ Solvable")

    release = tmp_path / "release"
    busy = f"import os, time\nwhile not os.path.exists({str(release)!r}): time.sleep(0.05)"
    run(notebook, busy, wait=False)
    drag_to(named(start, 14), named(start, 15))
    assert "Solvable" not in ruling.inner_text()
    shows(editor, "Python has not answered")
    press(start, 1, 2, 1, 2)
    release.touch()
    expect(ruling).to_contain_text("✗ Unsolvable")
    expect(editor.get_by_text("Python has not answered")).to_have_count(0)
    notebook.expect("editor.board.tiles", (*range(1, 14), 15, 14, 0))

    notebook.page.evaluate(f"{KERNEL}.restart()")
    notebook.value("0")
    press(start, 14, 15)
    shows(editor, "If the kernel was restarted")
    expect(ruling).to_contain_text("No verdict")
    expect(named(editor, "Exchange them")).to_have_count(0)


def test_the_editor_keeps_what_was_typed(notebook):
    notebook.write("editor = pz.widgets.Editor(); editor").run_all()
    editor = notebook.widget()
    start, target, ruling = parts(editor)
    start_text, target_text = (pane.get_by_role("textbox") for pane in (start, target))

    def holds(board, goal):
        wanted = f"(pz.Board({board!r}), pz.Board({goal!r}))"
        notebook.expect(f"(editor.board, editor.goal) == {wanted}", True)

    target_text.fill("2 1 3 / 4 5 6 / 7 8 _")
    shows(editor, "The board is 4×4, but the goal is 3×3")
    expect(ruling).to_contain_text("No verdict. The text under Goal has not been read")
    start_text.fill("1 2 3 / 4 5 6 / 7 8 _")
    holds("123/456/78_", "213/456/78_")
    expect(ruling).to_contain_text("✗ Unsolvable")
    assert target_text.input_value() == "2 1 3 / 4 5 6 / 7 8 _"

    start_text.fill("A B / C _")
    expect(ruling).to_contain_text("do not fit. The board is 2×2, but the goal is 3×3")
    target_text.fill("B A / C _")
    expect(ruling).to_contain_text("✗ Unsolvable")
    start_text.fill("a b / c _")
    expect(ruling).to_contain_text("do not fit. The goal has other tiles")
    holds("a b / c _", "B A / C _")
    assert notebook.value("editor.verdict") is None
    editor.get_by_label("Named goal").select_option("rows")
    expect(ruling).to_contain_text("✓ Solvable")

    start_text.fill("b a / c")
    expect(ruling).to_contain_text("No verdict. The text under Start has not been read")
    press(target, "a", "b")
    holds("a b / c _", "b a / c _")
    assert start_text.input_value() == "b a / c"
    start_text.press("Escape")
    expect(ruling).to_contain_text("✗ Unsolvable")

    editor.get_by_label("Rows").select_option("3")
    shows(editor, "Your own goal does not fit this start, so the goal is in rows")
    press(editor, "Cut cells")
    named(start, 3).dblclick(delay=150)
    notebook.expect("editor.board.shape.size, len(editor._future)", (5, 0))
    press(editor, "Undo", "Undo")
    holds("a b / c _", "b a / c _")
    expect(editor.get_by_text("does not fit this start")).to_have_count(0)

    press(editor, "Move tiles")
    expect(ruling).to_contain_text("✗ Unsolvable")
    notebook.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
    press(start, "a", "b")
    shows(editor, "Python has not answered")
    expect(ruling).to_contain_text("No verdict")
    # ipywidgets logs each message that it cannot send.
    notebook.faults[:] = [fault for fault in notebook.faults if "Could not send" not in fault]


def test_an_edited_function_loses_its_verdicts_until_it_is_judged_again(notebook):
    notebook.write(
        "true = {board.tiles: moves for board, moves in pz.slide.census(3).items()}",
        HEURISTIC % 0,
        SOLVER % 0,
        "lab = pz.widgets.HeuristicLab(h); lab",
        "arena = pz.widgets.Arena(mine, size=3, count=2); arena",
        "sampler = pz.widgets.Sampler(3, mine, 5); sampler",
    ).run_all()
    lab, arena, sampler = map(notebook.widget, range(3))
    shows(lab, "It is admissible")
    mean = notebook.value("sum(sampler.lengths) / 5")
    shows(sampler, f"{mean:.1f} ±")

    run(notebook, HEURISTIC % 1)
    shows(lab, "Out of date: extra, which h uses, has changed. Press Measure again")
    assert "✓" not in lab.inner_text()
    assert notebook.value("lab.report, lab.reports") == (None, [None])
    named(lab, "Measure again").dblclick()
    shows(lab, "It is not admissible")
    expect(lab.get_by_text("Out of date")).to_have_count(0)
    named(lab, "Add misplaced").dblclick(delay=150)
    notebook.expect("[report.name for report in lab.reports]", ["h", "misplaced"])

    run(notebook, SOLVER % 2)
    for widget in (arena, sampler):
        shows(widget, "Out of date: mine has changed.")
    expect(arena.locator(".pz-status")).to_be_empty()
    expect(sampler.locator(".pz-chart")).to_have_count(0)
    assert notebook.value("'mine' in arena.scores, sampler.lengths") == (False, [])
    named(arena, "New grids").dblclick(delay=150)
    shows(arena, "mine is number 5, 2 swaps behind")
    shows(arena, "seed 1")
    named(sampler, "Sample again").dblclick(delay=150)
    shows(sampler, f"{mean + 2:.1f} ±")
    notebook.expect("sampler._view['complete']", True)

    # Go on appears where Cancel was.
    run(notebook, "def mine(board):\n    while True: pass")
    press(sampler, "Sample again")
    named(sampler, "Cancel").dblclick(delay=150)
    named(sampler, "Sample again").wait_for()
    assert notebook.value("sampler._busy") == {}

    # Nothing watches the functions of a new kernel.
    notebook.page.evaluate(f"{KERNEL}.restart()")
    for widget in (lab, arena, sampler):
        shows(widget, "If the kernel was restarted")
    press(lab, "Measure again")
