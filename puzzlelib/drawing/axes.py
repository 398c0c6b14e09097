"""Small SVG charts. One drawing serves the live widget, in any theme, and its still picture."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from math import ceil, floor, log10
from typing import NamedTuple

from puzzlelib.model.errors import PuzzleError, quoted

from . import svg

BLUE, RED, _, GOLD = svg.SERIES[:4]
LETTER = 8.5  # pixels: about the width of a letter
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# An image inherits no ink, but is told its page's theme. Where it is told wrong, the halo shows.
_THEMES = (
    "<style>@media screen{:root>text:not([fill]){stroke:#fffc;stroke-width:3;paint-order:stroke}}"
    "@media screen and (prefers-color-scheme:dark){svg:root{color:#e4e6eb}"
    ":root>text:not([fill]){stroke:#111c}}</style>"
)

Span = tuple[float, float]


def tag(name: str, inside: str = "", **attributes: object) -> str:
    """An element. `inside` is markup, so text must be escaped first."""
    values = (f"{v:.1f}" if isinstance(v, float) else escape(str(v)) for v in attributes.values())
    written = (f' {key.replace("_", "-")}="{value}"' for key, value in zip(attributes, values))
    return f"<{name}{''.join(written)}>{inside}</{name}>"


def words(x: float, y: float, text: str, anchor: str = "middle", **style: object) -> str:
    return tag("text", escape(text), x=x, y=y, text_anchor=anchor, **style)


def document(parts: Iterable[str], width: float, height: float, description: str) -> str:
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" role="img" aria-label="{escape(description)}" '
        f'font-family="system-ui,sans-serif" font-size="15" color="{svg.INK}" '
        f'fill="currentColor">{_THEMES}{"".join(parts)}</svg>'
    )
    return re.sub(r"[\x00-\x1f]", " ", markup)  # XML cannot hold these, even escaped


def short(number: float) -> str:
    """'4', '4.25', '1,200', '∞'."""
    if number >= 1e7:
        return f"{number:.2g}".replace("inf", "∞")
    return f"{number:,.2f}".rstrip("0").rstrip(".")


def in_full(number: float) -> str:
    """'1,200', '−0.005', '2.5×10¹³'."""
    if not number or 1e-4 <= abs(number) < 1e7:
        return f"{number:z,.12g}".replace("-", "−")
    digits, power = f"{number:.11e}".split("e")
    return f"{in_full(float(digits))}×10{str(int(power)).translate(_RAISED)}".removeprefix("1×")


def cut(text: str, letters: int) -> str:
    if not isinstance(text, str):
        raise PuzzleError(f"A label is text, not {quoted(text)}. Give two lists as zip(xs, ys).")
    return text if len(text) <= letters else text[: letters - 1] + "…"


def ticks(low: float, high: float, most: int, whole: bool = True) -> list[float]:
    """Round numbers between the two."""
    scale = 10.0 ** floor(log10(max((high - low) / most, whole)))
    step = next(n * scale for n in (1, 2, 5, 10, 20) if (high - low) / (n * scale) <= most)
    return [n * step for n in range(ceil(low / step), floor(high / step) + 1)]


class Axis(NamedTuple):
    low: float
    high: float
    label: str
    log: bool = False
    whole: bool = True  # no tick is a fraction
    names: Sequence[str] = ()  # written in place of 0, 1, 2...
    most: int = 7  # steps between ticks

    def share(self, value: float) -> float:
        """How far along the value lies, from 0 to 1."""
        scale = log10 if self.log else float
        return (scale(value) - scale(self.low)) / (scale(self.high) - scale(self.low))

    def labels(self, most: int) -> dict[float, str]:
        values = ticks(self.low, self.high, most, self.whole)
        if self.log and self.high > 10 * self.low:
            low, high = log10(self.low), log10(self.high)
            finer = (n * 10.0**k for k in range(floor(low), ceil(high)) for n in (1, 2, 5))
            values = [value for value in finer if self.low <= value <= self.high]
            if len(values) > most + 1:
                values = [10**power for power in ticks(low, high, most)]
        return {v: cut(self.names[int(v)], 16) if self.names else in_full(v) for v in values}


class Chart:
    """Axes, and marks placed by their values."""

    def __init__(self, x: Axis, y: Axis, height: float = 260, width: int = 400) -> None:
        self._x, self._y = x, y
        up = y.labels(y.most if y.names else 6)
        self.top, self.bottom = 28.0, height - 44.0
        self.left, self.right = 16 + _widest(up.values()), width - 12.0
        across, slant = _labels_across(x, room=self.right - self.left)
        self.left = max(self.left, slant)
        self.width, self.height = width, height + slant
        self._legend_end = float(width)
        self.parts = [
            words(0, 15, cut(y.label, 52), "start"),
            words((self.left + self.right) / 2, self.height - 5, cut(x.label, 46)),
        ]
        for tick, text in up.items():
            if not y.names:
                self.line([(x.low, tick), (x.high, tick)], "currentColor", 1, opacity="0.16")
            self.parts.append(words(self.left - 7, self.y(tick) + 5, text, "end"))
        self.parts += [self._under(tick, text, bool(slant)) for tick, text in across.items()]
        self.line([(x.low, y.low), (x.high, y.low)], "currentColor", 1)

    def _under(self, tick: float, text: str, is_slanted: bool) -> str:
        if is_slanted:
            turn = f"translate({self.x(tick) + 5:.1f} {self.bottom + 14:.1f}) rotate(-45)"
            return words(0, 0, text, "end", transform=turn)
        return words(min(self.x(tick), self.width - 0.55 * _widest([text])), self.bottom + 19, text)

    def x(self, value: float) -> float:
        return self.left + self._x.share(value) * (self.right - self.left)

    def y(self, value: float) -> float:
        return self.bottom - self._y.share(value) * (self.bottom - self.top)

    def _points(self, points: Iterable[Span]) -> str:
        return " ".join(f"{self.x(x):.1f},{self.y(y):.1f}" for x, y in points)

    def line(
        self, points: Iterable[Span], colour: str, width: float = 2.5, /, **style: str
    ) -> None:
        look = {"fill": "none", "stroke": colour, "stroke_width": width, "stroke_linejoin": "round"}
        self.parts.append(tag("polyline", "", points=self._points(points), **look, **style))

    def area(self, points: Iterable[Span], colour: str, opacity: float) -> None:
        look = {"fill": colour, "opacity": str(opacity)}
        self.parts.append(tag("polygon", "", points=self._points(points), **look))

    def box(self, x: Span, y: Span, tip: str = "", **style: object) -> None:
        left, top = self.x(x[0]), self.y(y[1])
        size = {"width": self.x(x[1]) - left, "height": self.y(y[0]) - top}
        self.parts.append(tag("rect", _tip(tip), x=left, y=top, **size, **style))

    def dot(self, x: float, y: float, radius: float, tip: str = "", **style: object) -> None:
        self.parts.append(tag("circle", _tip(tip), cx=self.x(x), cy=self.y(y), r=radius, **style))

    def legend(self, name: str, colour: str, width: float, **style: str) -> None:
        """Add an entry to the rows beneath the chart, where it can cover nothing."""
        if not name:
            return
        name = cut(name, 46)
        room = 50 + _widest([name])
        if self._legend_end + room > self.width:
            self._legend_end, self.height = 0, self.height + 24
        x, y = self._legend_end, self.height - 5
        sample = tag(
            "path", "", d=f"M{x + 4:g} {y - 5:g}h22", stroke=colour, stroke_width=width, **style
        )
        self.parts += [sample, words(x + 34, y, name, "start")]
        self._legend_end += room

    def svg(self, description: str) -> str:
        return document(self.parts, self.width, self.height, description)


def _labels_across(axis: Axis, room: float) -> tuple[dict[float, str], float]:
    """Crowded numbers are thinned, and crowded names slanted: also the height that this takes."""
    labels = axis.labels(axis.most)
    widest = _widest(labels.values())
    if axis.names:
        return labels, 0.7 * widest if widest * len(labels) > room else 0
    fitting = max(2, int(room / (1.4 * widest)))
    return axis.labels(min(axis.most, fitting)), 0


def _widest(texts: Iterable[str]) -> float:
    """No font is at hand to measure. Capitals and Chinese signs are broad."""
    lengths = (sum(1.7 if c.isupper() or c > "\u2e80" else 1 for c in text) for text in texts)
    return LETTER * max([1, *lengths])


def _tip(text: str) -> str:
    return tag("title", escape(text)) if text else ""
