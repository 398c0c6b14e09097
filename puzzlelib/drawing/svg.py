"""A shape and its labels as a picture. Pure functions: the same input gives the same text."""

from collections.abc import Collection, Mapping, Sequence
from html import escape
from math import hypot
from typing import NamedTuple

from puzzlelib.model.shapes import Edge, Point, Shape

INK = "#1b2230"  # for words on a tile
# For words on the page itself. It has one contrast, 4.3, with white and with a dark theme's ground.
PAGE_INK = "#767a83"
# An image is told its page's theme, so such words can be stronger. If told wrong, the halo shows.
THEMED_INK = (
    f'<style>@media screen{{:root text[fill="{PAGE_INK}"]{{fill:#454b57;stroke:#fffc;'
    "stroke-width:3;paint-order:stroke}}@media screen and (prefers-color-scheme:dark){"
    f':root text[fill="{PAGE_INK}"]{{fill:#d5d8de;stroke:#111c}}'
    f':root [stroke="{PAGE_INK}"]{{stroke:#a9aeb8}}'
    f':root [fill="{PAGE_INK}"]{{fill:#a9aeb8}}}}</style>'
)
ALERT = "#d92d20"
GREY = "#8a8f98"  # for lines, on a light page or a dark one
LIGHT_SQUARE, DARK_SQUARE = "#f3e9d2", "#a9b8d4"

# The tile colours at the four corners of a solved board. Every other is a blend of these.
_TOP_LEFT, _TOP_RIGHT = (255, 226, 122), (255, 145, 143)
_BOTTOM_LEFT, _BOTTOM_RIGHT = (110, 222, 180), (135, 165, 255)
DASHED = f'stroke="{GREY}" stroke-dasharray="3"'
RING = f'fill="none" stroke="{ALERT}" stroke-width="3"'
# For charts: each reads on a light page and on a dark one.
SERIES = ("#4a7dff", "#e8604c", "#1fa876", "#d19a00", "#a06ee8", "#2aa7c9")
_UNIT = 40
_MARGIN = 3


class Overlay(NamedTuple):
    """An argument, drawn over a board."""

    notes: Mapping[int, object] = {}  # small print in a cell's corner
    dark: Collection[int] = ()  # the dark cells of a two-colouring
    arrows: Sequence[Edge] = ()
    heavy: Collection[Edge] = ()  # edges to stress, the lower cell first


NOTHING = Overlay()


def home_colours(shape: Shape) -> list[str]:
    """For each cell, the colour of the tile that belongs there."""
    width, height = extent(shape)
    colours = []
    for x, y in shape.points:
        across = x / (width - 1) if width > 1 else y / max(height - 1, 1)
        down = y / (height - 1) if height > 1 else across
        top = blend(_TOP_LEFT, _TOP_RIGHT, across)
        bottom = blend(_BOTTOM_LEFT, _BOTTOM_RIGHT, across)
        colours.append("#" + bytes(map(round, blend(top, bottom, down))).hex())
    return colours


def blend(first: Sequence[float], second: Sequence[float], share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(first, second)]


def extent(shape: Shape) -> tuple[float, float]:
    """The picture's width and height, in tiles."""
    return max(x for x, _ in shape.points) + 1, max(y for _, y in shape.points) + 1


def tile_pixels(shape: Shape, most: float = 56, whole: float = 440) -> float:
    """How large to draw a tile, so that small boards are bold and large ones fit."""
    width, height = extent(shape)
    most *= 1 if shape.places else 0.8
    return round(min(most, 1.6 * whole / width, whole / height), 2)


def draw(
    shape: Shape,
    labels: Sequence[str | None],
    colours: Sequence[str],
    marked: Collection[int] = (),
    most: float = 56,
    overlay: Overlay = NOTHING,
) -> str:
    """An SVG of one label and colour for each cell. None is a blank; marked cells get a ring."""
    font = min(19, 52 / max(1, *(len(label or "") for label in labels)))
    legible = font * tile_pixels(shape, most) / _UNIT >= 5  # else the colours must say it all
    rounding = 6 if shape.places else 18
    parts = _wires(shape, overlay.heavy)
    for cell, (point, label, colour) in enumerate(zip(shape.points, labels, colours)):
        if overlay.dark:
            colour = DARK_SQUARE if cell in overlay.dark else LIGHT_SQUARE
        if label is None:
            fill = colour if overlay.dark else "none"
            parts.append(square(point, f'fill="{fill}" {DASHED}', rounding))
            continue
        parts.append(square(point, f'fill="{colour}"', rounding))
        if legible:
            parts.append(text(point, label, font))
        if legible and cell in overlay.notes:
            corner = point[0] + 0.28, point[1] - 0.29
            style = ' font-size="9.5" fill="#8f140c"'
            parts.append(text(corner, str(overlay.notes[cell]), 9.5, style))
    parts += [_arrow(shape.points[a], shape.points[b]) for a, b in overlay.arrows]
    parts += [square(shape.points[cell], RING, rounding) for cell in sorted(marked)]
    return document(shape, parts, most, font)


def document(shape: Shape, parts: Sequence[str], most: float, font: float = 19) -> str:
    margin = _MARGIN if shape.places else 4 * _MARGIN  # a graph's edges may bow outwards
    width, height = (side * _UNIT + 2 * margin for side in extent(shape))
    scale = tile_pixels(shape, most) / _UNIT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-margin} {-margin} {width:g} '
        f'{height:g}" width="{width * scale:.0f}" height="{height * scale:.0f}" '
        f'font-family="system-ui,sans-serif" font-size="{font:.1f}" font-weight="600" '
        f'text-anchor="middle" fill="{INK}">{"".join(parts)}</svg>'
    )


def text(point: Point, words: str, font: float = 19, style: str = "") -> str:
    x, y = (point[0] + 0.5) * _UNIT, (point[1] + 0.5) * _UNIT + 0.35 * font
    return f'<text x="{x:g}" y="{y:.0f}"{style}>{escape(words)}</text>'


def square(point: Point, style: str, rounding: float = 6, span: Point = (1, 1)) -> str:
    x, y, width, height = (_UNIT * length for length in (*point, *span))
    size = f'width="{width - 4:g}" height="{height - 4:g}"'
    return f'<rect x="{x + 2:g}" y="{y + 2:g}" {size} rx="{rounding}" {style}/>'


def wires(shape: Shape) -> list[str]:
    """A path for each edge of a graph. On a grid, the tiles show what touches."""
    if shape.places or not shape.edges:
        return []
    from . import placement

    return placement.wires(shape.points, shape.edges)


def _wires(shape: Shape, heavy: Collection[Edge]) -> list[str]:
    paths = dict(zip(shape.edges, wires(shape)))
    frame = f'fill="none" transform="scale({_UNIT}) translate(.5 .5)"'
    plain, stressed = "".join(paths.values()), "".join(paths.get(edge, "") for edge in heavy)
    strokes = [(plain, GREY, 0.06), (stressed, ALERT, 0.13)]
    return [f'<path d="{d}" stroke="{c}" stroke-width="{w}" {frame}/>' for d, c, w in strokes if d]


def _arrow(start: Point, end: Point) -> str:
    """A bowed arrow, so that one there and one back do not lie on each other."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def at(along: float, aside: float) -> str:
        x, y = start[0] + along * dx + aside * dy, start[1] + along * dy - aside * dx
        return f"{(x + 0.5) * _UNIT:.1f} {(y + 0.5) * _UNIT:.1f}"

    tip = length - 0.22
    shaft = f"M{at(0.22, 0.28)}Q{at(length / 2, 0.4)} {at(tip, 0.28)}"
    head = f"M{at(tip - 0.16, 0.21)}L{at(tip, 0.28)}L{at(tip - 0.12, 0.42)}"
    return f'<path d="{shaft}{head}" fill="none" stroke="{ALERT}" stroke-width="1.6"/>'
