"""Homework sheets as Chromium prints them."""

import pypdfium2
import pytest

from ..teaching.homework.lecturer import Lecturer

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize(("questions", "pages_each"), [(None, 1), (["solvable count=7"], 2)])
def test_every_page_has_its_students_name_and_code(browser, tmp_path, questions, pages_each):
    lecturer = Lecturer(tmp_path, questions=questions)
    with browser.new_page() as page:
        page.goto((tmp_path / "set/print-all.html").as_uri())
        margin = dict.fromkeys(["top", "bottom", "left", "right"], "0.4in")  # as its dialog has
        page.pdf(path=tmp_path / "all.pdf", format="Letter", margin=margin)
    pages = pypdfium2.PdfDocument(tmp_path / "all.pdf")
    texts = [page.get_textpage().get_text_range() for page in pages]
    owners = [sheet for sheet in lecturer.sheets for _ in range(pages_each)]
    for sheet, printed in zip(owners, texts, strict=True):
        assert sheet["name"] in printed
        assert sheet["code"] in printed
