"""What a student typed into a platform's editor, which comes as HTML."""

import re
from html.parser import HTMLParser

from puzzlelib.model.errors import PuzzleError

_BLOCKS = re.compile(r"p|div|br|hr|li|ol|ul|tr|pre|blockquote|h\d|d[dt]|section|body")
_NOT_TEXT = re.compile(r"s|del|strike|img|svg|math|su[bp]|video|audio|iframe|object|embed|input")
_CHANGES_TEXT = re.compile(r"(?i)line-through|display: *none|\bhidden\b|\breversed\b")


def text_in(html: str) -> tuple[str, bool]:
    """The lines as a browser shows them, and whether it shows more than they can tell."""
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
    return "\n".join(lines), page.shows_more


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.title = ""
        self.shows_more = False
        self._inside = ""  # a tag whose text is treated apart
        self._lists: list[int | None] = []  # each open list's next number, or None for bullets

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if _NOT_TEXT.fullmatch(tag) or _CHANGES_TEXT.search(str(attrs)):
            self.shows_more = True
        self._part(tag)
        given = dict(attrs).get("start" if tag == "ol" else "value") or ""
        number = int(given) if re.fullmatch(r"\d{1,9}", given) else None
        if tag in ("title", "style", "script", "pre"):
            self._inside = tag
        elif tag == "ul":
            self._lists.append(None)
        elif tag == "ol":
            self._lists.append(number or 1)
        elif tag == "li" and self._lists and self._lists[-1]:
            # An editor turns a typed "1." into a list, whose numbers are not in the text.
            number = number or self._lists[-1]
            self.pieces.append(f"{number}. ")
            self._lists[-1] = number + 1

    def handle_endtag(self, tag: str) -> None:
        self._part(tag)
        if tag == self._inside:
            self._inside = ""
        elif tag in ("ol", "ul"):
            del self._lists[-1:]

    def handle_data(self, data: str) -> None:
        if self._inside == "title":
            self.title += data
        elif self._inside == "pre":
            self.pieces.append(data)
        elif not self._inside:
            self.pieces.append(data.replace("\n", " "))

    def _part(self, tag: str) -> None:
        if _BLOCKS.fullmatch(tag):
            self.pieces.append("\n")
        elif tag in ("td", "th"):
            self.pieces.append(" ")
