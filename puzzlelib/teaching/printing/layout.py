"""A picture as one SVG, with its captions and tables."""

import re
import textwrap
from html import escape
from typing import NamedTuple
from xml.etree import ElementTree

from puzzlelib.drawing.picture import Panel, Paragraph, Picture, Table
from puzzlelib.drawing.svg import INK
from puzzlelib.model.errors import PuzzleError

_PAGE = 640  # pixels: the width of a page's text
_TITLE, _COLUMN = 130, 300  # the least room for a short caption, and for a long one
_FONT, _LINE, _LETTER, _GAP = 13, 18, 7.4, 10


class Box(NamedTuple):
    width: float
    height: float
    markup: str


def as_svg(picture: Picture) -> str:
    rows: list[Box] = []
    for before, part in zip([None, *picture.parts], picture.parts):
        box = _box(part)
        is_neighbour = isinstance(part, Panel) and isinstance(before, Panel)
        if is_neighbour and rows[-1].width + box.width < _PAGE:
            box = _beside([rows.pop(), box])
        rows.append(box)
    box = _stacked(rows)
    width, height = box.width + 4, box.height + 4
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}">{box.markup}</svg>'
    )


def _box(part: Panel | Paragraph | Table) -> Box:
    if isinstance(part, Paragraph):
        return _words(part.text, _PAGE, part.tag)
    if isinstance(part, Table):
        columns = ("\n".join(map(str, column)) for column in zip(*part.rows))
        return _beside([_words(column, 10 * _PAGE) for column in columns])
    boxes = [_drawing(part.svg)] if part.svg else []
    if part.caption:
        room = max([_TITLE if part.is_centred else _COLUMN, *(box.width for box in boxes)])
        boxes.append(_words(part.caption, room, centred=part.is_centred))
    return _stacked(boxes, part.is_centred)


def _beside(boxes: list[Box]) -> Box:
    left, markup = 0.0, ""
    for box in boxes:
        markup += f'<g transform="translate({left:g} 0)">{box.markup}</g>'
        left += box.width + 2 * _GAP
    return Box(left - 2 * _GAP, max(box.height for box in boxes), markup)


def _stacked(boxes: list[Box], centred: bool = False) -> Box:
    width = max(box.width for box in boxes)
    top, markup = 0.0, ""
    for box in boxes:
        left = (width - box.width) / 2 if centred else 0
        markup += f'<g transform="translate({left:g} {top:g})">{box.markup}</g>'
        top += box.height + _GAP
    return Box(width, top - _GAP, markup)


def _drawing(svg: str) -> Box:
    """A learner's own may give its size in other units than pixels, or not at all."""
    try:
        root = ElementTree.fromstring(svg)
        sides = [root.get("width", "%"), root.get("height", "%")]
        if not re.fullmatch(r"([\d.]+(px)? ?){2}", " ".join(sides)):
            sides = root.get("viewBox", "0 0 300 150").replace(",", " ").split()[2:]
        width, height = (float(side.removesuffix("px")) for side in sides)
    except (ElementTree.ParseError, ValueError) as error:
        raise PuzzleError(f"The picture is not well-formed SVG: {error}.") from None
    root.attrib.update(width=f"{width:g}", height=f"{height:g}")
    for element in root.iter():
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return Box(width, height, ElementTree.tostring(root, "unicode"))


def _words(text: str, room: float, tag: str = "", centred: bool = False) -> Box:
    letter = _LETTER * (1.13 if tag else 1)
    text = re.sub(r"[\x00-\x09\x0b-\x1f]", " ", text)  # XML cannot hold these, even escaped
    wrapped = (textwrap.wrap(line, int(room / letter)) or [""] for line in text.split("\n"))
    lines = [line for part in wrapped for line in part]
    # No font is at hand to measure, and a caption must not be cut off: so err on the broad side.
    width = letter * max(
        len(line) + 1 + 0.8 * len(re.findall(r"[^ a-ln-vx-z.,]", line)) for line in lines
    )
    x = width / 2 if centred else 0
    texts = "".join(
        f'<text x="{x:g}" y="{_FONT + _LINE * number}" xml:space="preserve">{escape(line)}</text>'
        for number, line in enumerate(lines)
    )
    weight, anchor = 600 if tag == "b" else 400, "middle" if centred else "start"
    markup = (
        f'<g font-family="{"monospace" if tag == "code" else "sans-serif"}" font-size="{_FONT}" '
        f'font-weight="{weight}" text-anchor="{anchor}" fill="{INK}">{texts}</g>'
    )
    return Box(width, _LINE * len(lines), markup)
