from puzzlelib.course.lessons import lesson_named

from .lab import PANEL, shows

SLIP = "        if distance(a, b) != 1:\n            return False\n"
VERDICT = "all(where[tile] == divmod(tile - 1, width) for tile in where)"


def test_a_slip_that_fails_inside_our_stand_in_is_shown_at_the_learners_line(notebook):
    notebook.open(lesson_named("sorting-a-grid").notebook)
    notebook.page.evaluate(
        f"""([slip, verdict]) => {{
          const cell = [...{PANEL}.model.cells].map((cell) => cell.sharedModel)
            .find((cell) => cell.source.includes("def my_referee"));
          cell.source = cell.source.replace(/ +\\.\\.\\. .*\\n/, slip).replace("...", verdict);
        }}""",
        [SLIP, VERDICT],
    )
    notebook.run_all()
    shows(notebook.page, "our_distance, stands in for my_distance")
    feedback = notebook.page.locator(".jp-OutputArea-output", has_text="my_referee raised")
    assert "at line 5: if distance(a, b) != 1:" in feedback.inner_text()
    assert "inside" not in feedback.inner_text()
