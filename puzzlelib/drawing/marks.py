"""What a chart draws between its axes: lines, bars, dots and coloured cells."""

from collections import Counter, defaultdict
from itertools import groupby
from math import floor, isnan, log10

from . import svg
from .axes import LETTER, Chart, Span, in_full, tag, words
from .series import Series

_FEW_POINTS = 20  # a line with no more has a dot on each
_MOST_DOTS = 5000  # of one series; past that, neighbours are merged
_COLD, _MILD, _HOT = (110, 155, 255), (232, 230, 228), (244, 115, 92)


def line(chart: Chart, name: str, series: Series, colour: str, is_dashed: bool = False) -> None:
    style = {"stroke_dasharray": "6 4"} if is_dashed else {}
    has_dots = len(series) <= _FEW_POINTS and not is_dashed
    for is_missing, stretch in groupby(_thinned(series, chart), lambda point: isnan(point[1])):
        if is_missing:
            continue
        points = list(stretch)
        if len(points) > 1:
            chart.line(points, colour, **style)
        if has_dots or len(points) == 1:
            for point in points:
                chart.dot(*point, 3.5, fill=colour)
    chart.legend(name, colour, 2.5, **style)


def bars(chart: Chart, data: dict[str, Series], room: float, foot: float, scale: float) -> None:
    """The bars at one x share `room` pixels. Their heights are rounded as `_brief` says."""
    data = {name: _known(_thinned(series, chart)) for name, series in data.items()}
    sharing = Counter(place for series in data.values() for place, _ in series)
    drawn = Counter[float]()
    bottom = chart.y(foot)
    for (name, series), colour in zip(data.items(), svg.SERIES):
        outline = ""
        for place, height in series:
            width, top = room / sharing[place], chart.y(height)
            left = chart.x(place) - room / 2 + width * drawn[place]
            drawn[place] += 1
            inked = width if width > 1 else 2  # or a crowd of thin bars would be striped
            outline += f"M{left:.2f} {bottom:.1f}V{top:.1f}h{inked:.2f}V{bottom:.1f}z"
            text = _brief(height, scale or height)
            if 0.8 * LETTER * len(text) < width:
                label = words(left + width / 2, min(top, bottom) - 4, text, font_size=12)
                chart.parts.append(label)
        chart.parts.append(tag("path", d=outline, fill=colour))
        chart.legend(name, colour, 11)


def dots(chart: Chart, data: dict[str, Series]) -> None:
    crowds = {name: _spots(series, chart) for name, series in data.items()}
    most = max(count for crowd in crowds.values() for count in crowd.values())
    for (name, crowd), colour in zip(crowds.items(), svg.SERIES):
        smallest = max(2, 9 / (1 + len(crowd) / 15) ** 0.5)  # the more dots, the smaller and paler
        opacity = min(1, 0.3 * smallest)
        paths = defaultdict[float, str](str)  # a path for each size is quicker than many circles
        for (x, y), count in sorted(crowd.items()):
            size = round(smallest + 5 * ((count - 1) / most) ** 0.5, 1)
            paths[size] += f"M{x:.1f} {y:.1f}h.1"
        look = {"stroke": colour, "stroke_linecap": "round", "stroke_opacity": opacity}
        for size, path in paths.items():
            chart.parts.append(tag("path", "", d=path, stroke_width=size, **look))
        chart.legend(name, colour, 7, stroke_dasharray="0.1 10.5", stroke_linecap="round")


def cell(chart: Chart, column: int, row: int, value: float, extremes: Span) -> None:
    low, high = extremes
    heat = 2 * (value - low) / (high - low) - 1 if high > low else 0
    colour = bytes(map(round, svg.blend(_MILD, _HOT if heat > 0 else _COLD, abs(heat))))
    across, up = (column - 0.48, column + 0.48), (row - 0.47, row + 0.47)
    chart.box(across, up, fill=f"#{colour.hex()}", rx=2)
    text = _brief(value, max(high, -low))
    width, height = chart.x(1) - chart.x(0), chart.y(0) - chart.y(1)
    if LETTER * len(text) < width and height > 17:
        chart.parts.append(words(chart.x(column), chart.y(row) + 5, text, fill=svg.INK))


def _known(series: Series) -> Series:
    return [(x, y) for x, y in series if not isnan(y)]


def _spots(series: Series, chart: Chart) -> Counter[Span]:
    """How many points fall on each spot of the picture."""
    pixels = [(chart.x(x), chart.y(y)) for x, y in _known(series)]
    grain = 0.1 if len(set(pixels)) <= _MOST_DOTS else 4
    return Counter((grain * round(x / grain), grain * round(y / grain)) for x, y in pixels)


def _thinned(series: Series, chart: Chart) -> Series:
    """Of the points in one column of pixels, only the lowest and the highest can be seen."""
    kept = []
    for _, group in groupby(series, lambda point: round(chart.x(point[0]))):
        column = list(group)
        known = sorted(_known(column), key=lambda point: point[1])
        kept += sorted({known[0], known[-1]}) if known else column[:1]
    return kept


def _brief(value: float, scale: float) -> str:
    """Rounded as far as leaves two figures of the scale, but never past the units."""
    return in_full(round(value, max(0, 1 - floor(log10(scale or 1)))))
