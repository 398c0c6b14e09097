"""What every lesson's slides must have. tests/browser/test_course.py presents them."""

import re

from puzzlelib.course.lessons import LESSONS

from .test_lessons import NOTEBOOKS, cells, each

MOST_WORDS = 100
FIGURE = re.compile(r"!\[([^\]]*)\]\(([^)]*)\)")


def text_of(cell):
    return cell.metadata.get("slideshow", {}).get("text", "")


def slides(lesson):
    """The Markdown of each slide, without its predictions."""
    found, is_over = [], True
    for cell in cells(lesson):
        kind = cell.metadata.get("slideshow", {}).get("slide_type")
        if kind in ("skip", "notes"):
            assert not text_of(cell), "it would never be shown"
            continue
        if is_over or kind in ("slide", "subslide"):
            found.append("")
        is_over = "predict" in cell.metadata.get("tags", [])
        is_prose = cell.cell_type == "markdown" and not is_over
        found[-1] += (text_of(cell) or cell.source * is_prose) + "\n"
    return found


def numbers(text):
    """In TeX too, 1,024 is one number. So is 0.5."""
    found = re.findall(r"\d+(?:,\d{3}\b)*(?:\.\d+)?", text.replace("{,}", ","))
    return {number.replace(",", "") for number in found}


def printed(cell):
    """What its outputs say in words, and not in the co-ordinates of their pictures."""
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        yield from (output.get("text", ""), data.get("text/plain", ""))
        yield from re.findall(r'alt="([^"]*)"', data.get("text/html", ""))
        yield re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", data.get("text/html", ""))


@each(LESSONS)
def test_each_slide_has_its_own_title_and_few_words(lesson):
    talk = slides(lesson)
    assert talk[0].startswith("# ")
    assert [slide for slide in talk[1:] if not slide.startswith("## ")] == []
    titles = [slide.splitlines()[0].lstrip("# ") for slide in talk]
    assert sorted(titles) == sorted(set(titles))
    for title, slide in zip(titles, talk, strict=True):
        words = re.findall(r"(?<!\S)\S*[^\W\d]\S*", FIGURE.sub("", slide))
        assert len(words) <= MOST_WORDS, title


@each(LESSONS)
def test_slide_text_has_only_the_lessons_numbers_and_figures(lesson):
    said = "\n".join(words for cell in cells(lesson) for words in (cell.source, *printed(cell)))
    known = numbers(said)
    for text in map(text_of, cells(lesson)):
        unnumbered = re.sub(r"(?m)^[> ]*\d\. ", "", FIGURE.sub("", text))
        assert numbers(unnumbered) <= known, text
        for description, path in FIGURE.findall(text):
            assert description
            assert (NOTEBOOKS / path).is_file()
