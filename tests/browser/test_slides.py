"""What a lecturer does to a deck: a clicker, stray clicks and keys, an edit, a closed tab."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from puzzlelib.course.lessons import lesson_named

from . import deck
from .lab import PANEL, prediction, press
from .look import screenshot
from .pointer import drag_to, keys, named

pytestmark = pytest.mark.thorough


def as_a(slide_type, cell, *tags, **slideshow):
    cell.metadata = {"slideshow": {"slide_type": slide_type, **slideshow}, "tags": list(tags)}
    return cell


BOARD = "import puzzlelib as pz\ngame = pz.widgets.SwapGame('3 2 1 / 6 5 4 / 9 8 7')\ngame"
CELLS = [
    new_markdown_cell("# A talk"),
    as_a("-", new_code_cell(BOARD), "picture"),
    as_a("skip", new_markdown_cell("## Numbers\n\nlong prose" + "\n\nand more" * 200)),
    prediction("Which is larger?", Seven="**No.** Too small.", Nine="**Yes.** Just so."),
    as_a("-", new_markdown_cell("for the reader"), text="## Nine\n\nfor the hall"),
    as_a("fragment", new_markdown_cell("")),
    as_a("fragment", new_code_cell("6 * 7"), text="A product:"),
    as_a("slide", new_markdown_cell("far too much" + "<br>and more" * 40)),
]
STEPS = [[0, 1], [3], [3], [4], [4, 6], [7]]


def shown(page):
    return deck.measure(page)["cells"]


def is_black(page):
    return screenshot(page).convert("L").getextrema() == (0, 0)


def test_nothing_in_a_hall_derails_the_talk(notebook):
    page = notebook.page
    notebook.open(notebook.save(CELLS), veiled=True).run_all()
    cells = f"{PANEL}.model.toJSON().cells.map((c) => [c.cell_type, c.source, c.metadata])"
    before = page.evaluate(cells)
    page.set_viewport_size(deck.HALL)
    page.get_by_role("button", name="Slides").dblclick()
    page.locator(deck.TITLE).wait_for()
    game = notebook.widget()
    assert shown(page) == [0, 1]
    assert game.locator(".pz-field").bounding_box()["height"] > 500
    drag_to(named(game, 3), named(game, 2))
    notebook.expect("len(game.moves), game.board.rows[0]", (1, (2, 3, 1)))

    for x in (5, 50, 60, 1900):
        page.mouse.dblclick(x, 500)
    page.get_by_role("heading", name="A talk").dblclick()
    keys(page, *"ddaxm", "F5", "Escape")
    assert game.is_visible()
    assert page.get_by_role("heading", name="A talk").is_visible()

    for forward, back in deck.CLICKERS.items():
        press(game, 5)
        keys(page, forward)
        assert shown(page) == [3], forward
        keys(page, back)
        assert shown(page) == [0, 1], back
    keys(page, "Tab", "Space", "ArrowDown")
    notebook.expect("len(game.moves)", 2)
    keys(page, "Escape", "b")
    assert is_black(page)
    keys(page, "ArrowRight")
    assert not is_black(page)
    assert shown(page) == [0, 1]

    keys(page, *["Space"] * 4)
    assert page.evaluate(cells) == before
    keys(page, "Enter", "ControlOrMeta+End", "Space", "+", "1", "Shift+Enter")
    page.locator(f"{deck.SHOWN} .jp-OutputArea", has_text="43").wait_for()
    assert shown(page) == [4, 6]
    keys(page, "ArrowLeft")
    assert shown(page) == [4]

    keys(page, "End")
    (fault,) = deck.faults(deck.measure(page))
    assert fault.startswith("slide 4 / 4 (Numbers: far too much")
    keys(page, "Shift+Escape")
    assert page.locator(".pz-deck, .pz-deck-bar, .pz-words, [data-pz-slide]").count() == 0
    deck.present(notebook)
    page.evaluate(f"{PANEL}.dispose()")
    assert page.locator(".pz-deck-holder, .pz-deck-bar").count() == 0


def test_a_clicker_answers_a_prediction_and_the_talk_is_resumed(notebook):
    page = notebook.page
    unasked = prediction("Which is odd?", "skip", One="**Yes.**", Two="**No.**")
    notebook.open(notebook.save([*CELLS[:4], unasked, *CELLS[4:]]), veiled=True)
    page.locator("summary", has_text="Seven").click()  # the rehearsal
    page.set_viewport_size(deck.SMALL)
    deck.present(notebook)

    def answers_after(*names):
        keys(page, *names)
        step = deck.measure(page)
        assert list(deck.faults(step)) == []
        return [answer.split()[0] for answer in step["answers"]]

    assert answers_after("PageDown") == []
    question = page.locator("p", has_text="Which is larger?").bounding_box()
    assert answers_after("PageDown") == ["Nine"]
    assert "Just so" in deck.words(page)
    assert page.locator("p", has_text="Which is larger?").bounding_box() == question
    assert answers_after("PageUp") == []
    page.locator("summary", has_text="Seven").click()  # the hall's vote
    assert answers_after("Space") == ["Seven", "Nine"]
    assert page.locator(".pz-guess").count() == 0
    assert answers_after("Space") == []

    keys(page, "Shift+Escape")
    page.locator("p", has_text="for the reader").wait_for()
    assert page.locator(".pz-guess").inner_text().startswith("Seven")
    keys(page, "Shift+Escape")
    page.locator(deck.TITLE).wait_for()
    assert deck.words(page).strip() == "for the hall"


def test_a_windowed_notebook_is_presented(notebook):
    """It is untrusted too, and has not been run."""
    page = notebook.page
    notebook.open(notebook.save(CELLS), veiled=True)
    config = f"{PANEL}.content.notebookConfig"
    page.evaluate(f"{config} = {{...{config}, windowingMode: 'full'}}")
    page.evaluate(f"{PANEL}.content.update()")
    page.locator("p", has_text="far too much").wait_for(state="detached")

    deck.present(notebook)
    steps = list(deck.steps(page))
    assert [step["cells"] for step in steps] == STEPS
    titles = [step["title"] for step in steps]
    assert titles == ["A talk", "Numbers", "Numbers", "Nine", "Nine", "Numbers"]
    assert steps[4]["words"] == "for the hall A product: 6 * 7"
    keys(page, "Shift+Escape")
    assert page.evaluate(f"{config}.windowingMode") == "full"
    page.locator("p", has_text="far too much").wait_for()


def test_slide_text_is_written_in_the_property_inspector(notebook):
    page = notebook.page
    name = notebook.save([new_code_cell("print(6 * 7)")])
    notebook.open(name).run_all()
    page.get_by_role("tab", name="Property Inspector").click()
    page.get_by_text("Common Tools").click()
    figure = min((notebook.lab.folder / "figures").glob("*.svg")).name
    text = f"## Half of $x$\n\n![A figure](figures/{figure}) <img src='' onerror='alert(1)'>"
    form = page.locator(".jp-MetadataForm")
    form.locator("textarea").fill(text[:-3])
    page.keyboard.type(text[-3:])
    form.get_by_label("Show the code on slides").uncheck()
    for slide_type in ("-", "Slide"):
        form.locator("select[id$='slide_type']").select_option(label=slide_type)
    notebook.command("docmanager:save")
    saved = nbformat.read(notebook.lab.folder / name, as_version=4)
    nbformat.validate(saved)
    assert saved.cells[0].metadata.slideshow == {"slide_type": "slide", "text": text, "code": False}

    deck.present(notebook)
    page.locator(f"{deck.TITLE} mjx-container").wait_for()
    assert deck.measure(page)["words"].strip() == "42"
    assert page.get_by_alt_text("A figure").evaluate("(image) => image.naturalWidth") > 0
    assert page.locator("[onerror]").count() == 0


def test_a_lift_cuts_nothing_off_and_moves_no_board(notebook):
    page = notebook.page
    page.set_viewport_size(deck.SMALL)
    notebook.open(lesson_named("why-14-15-is-impossible").notebook, veiled=True).run_all()
    notebook.wait_for_widgets()
    deck.present(notebook)
    lifts = 0
    for step in deck.steps(page):
        for board in page.locator(f"{deck.SHOWN} .pz", has_text="Lift two tiles").all():
            place = board.locator(".pz-field").bounding_box()
            for name in ("Lift two tiles", 10, 15, 12):
                press(board, name)
                assert list(deck.faults(deck.measure(page))) == []
                assert board.locator(".pz-field").bounding_box() == place, deck.name(step)
            lifts += board.get_by_role("rowheader", name="lift").count()
    assert lifts > 1


def test_a_long_proof_is_shown_in_parts_under_its_claim(notebook):
    page = notebook.page
    steps = [f"Step {n} is this. " + "And so on, at some length. " * 14 for n in range(6)]
    items = "\n> ".join(f"{n}. Case {n}. " + "It is much the same. " * 20 for n in range(1, 5))
    proof = "\n>\n> ".join(["> **Claim.** It holds.", *steps, items, "That is all. ∎"])
    cells = [
        as_a("skip", new_code_cell("import puzzlelib")),
        as_a("slide", new_markdown_cell(f"## A theorem\n\nFirst a word.\n\n{proof}")),
        as_a("fragment", new_markdown_cell("A remark.")),
        as_a("slide", new_markdown_cell("Afterwards")),
    ]
    notebook.open(notebook.save(cells))
    page.set_viewport_size(deck.SMALL)
    deck.present(notebook)

    seen = []
    for step in deck.steps(page):
        assert list(deck.faults(step)) == []
        seen.append(deck.words(page))
        assert step["title"] == "A theorem"
    *parts, remark, after = seen
    assert len(parts) > 2
    assert all("Claim. It holds." in part for part in parts)
    for once in ("First a word", *(f"Step {n}" for n in range(6)), "Case 1", "Case 4", "∎"):
        assert sum(once in part for part in parts) == 1
    assert "A remark" in remark
    assert after.strip() == "Afterwards"
    for earlier in reversed(seen[:-1]):
        keys(page, "PageUp")
        assert deck.words(page) == earlier
    keys(page, "Shift+Escape")
    assert page.get_by_text("Step 5").first.is_visible()
