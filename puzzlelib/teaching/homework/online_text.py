"""What a student typed into a platform's editor, which comes as HTML."""

import re
from html.parser import HTMLParser

from puzzlelib.model.errors import PuzzleError

_BLOCKS = re.compile(r"p|div|br|li|ol|ul|tr|pre|blockquote|h\d|body")
_SILENT = re.compile(r"html|head|meta|title|style|span|font|a|b|strong|i|em|u|code|table|tbody|td")
_CHANGES_TEXT = re.compile(r"(?i)line-through|display: *none|\bhidden\b|\breversed\b")


def text_in(html: str) -> str:
    """The lines as a browser shows them.

    What text cannot show, such as a picture or a crossing-out, leaves its tag, as "<img>", so that
    no answer which holds it is plain.
    """
    page = _Page()
    try:
        page.feed(html)
        page.close()
    except AssertionError:  # which is how the parser refuses a broken declaration
        raise PuzzleError("Its HTML is damaged.") from None
    lines = [" ".join(line.split()) for line in "".join(page.pieces).split("\n")]
    lines = list(filter(None, lines))
    if lines[:1] == [" ".join(page.title.split())]:  # Canvas repeats its title as a heading
        del lines[0]
    return "\n".join(lines)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.title = ""
        self._inside = ""  # a tag whose text is treated apart
        self._lists: list[int] = []  # each open list's next number, or 0 for bullets

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if _BLOCKS.fullmatch(tag):
            self.pieces.append("\n")
        if _CHANGES_TEXT.search(str(attrs)) or not (
            _BLOCKS.fullmatch(tag) or _SILENT.fullmatch(tag)
        ):
            self.pieces.append(f"<{tag}>")
        given = dict(attrs).get("start" if tag == "ol" else "value") or ""
        number = int(given) if re.fullmatch(r"\d{1,9}", given) else None
        if tag in ("title", "style", "pre"):
            self._inside = tag
        elif tag in ("ol", "ul"):
            self._lists.append(0 if tag == "ul" else number or 1)
        elif tag == "li" and self._lists and self._lists[-1]:
            # An editor turns a typed "1." into a list, whose numbers are not in the text.
            number = number or self._lists[-1]
            self.pieces.append(f"{number}. ")
            self._lists[-1] = number + 1

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append("\n" if _BLOCKS.fullmatch(tag) else " " * (tag == "td"))
        if tag == self._inside:
            self._inside = ""
        elif tag in ("ol", "ul"):
            del self._lists[-1:]

    def handle_data(self, data: str) -> None:
        if self._inside == "title":
            self.title += data
        elif self._inside != "style":
            self.pieces.append(data if self._inside == "pre" else data.replace("\n", " "))
