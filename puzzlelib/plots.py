"""Charts in the course's colours. All but `chart` are pictures, and need no matplotlib.

Each takes a description for those who cannot see it, its data, and labels for `x` and `y`. A series
is a list of heights, a list of pairs (x, y), or a dict from x to y; a dict from names to series
gives several, with a legend. An x may be a name. None, NaN and infinity are left out.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import AbstractContextManager
from importlib.util import find_spec
from itertools import groupby, pairwise
from math import floor, isnan, log10
from typing import TYPE_CHECKING, Any

from .drawing import series, svg
from .drawing.axes import LETTER, Chart, in_full, tag, words
from .drawing.picture import Panel, Picture
from .drawing.series import Series
from .model.errors import PuzzleError, one_of, quoted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["bars", "chart", "heatmap", "lines", "points"]

_WIDTH = 500
_MOST_DOTS = 5000  # of one series; past that, neighbours are merged
_MOST_CELLS = 10_000
_LOW, _MIDDLE, _HIGH = (110, 155, 255), (232, 230, 228), (244, 115, 92)


def lines(
    description: str, data: Any, x: str = "", y: str = "", *, dashed: Any = None, log: str = ""
) -> Picture:
    """`dashed` names lines to compare with, each a series or one height. `log` is x, y or xy.

    >>> lines("Squares outgrow 5", [0, 1, 4, 9], "n", "n²", dashed={"five": 5})
    <Chart: Squares outgrow 5>
    """
    solid = series.read(data)
    places = [place for each in solid.values() for place, _ in each]
    if not isinstance(dashed, Mapping | None):
        raise PuzzleError(f'`dashed` names its lines, as in {{"bound": 5}}, not {quoted(dashed)}.')
    guides = {
        str(name): series.one(guide if series.is_many(guide) else dict.fromkeys(places, guide))
        for name, guide in (dashed or {}).items()
    }
    drawn, across, up = series.placed([*solid.values(), *guides.values()], x, y, log)
    chart = Chart(across, up, 290, _WIDTH)
    colours = [*svg.SERIES[: len(solid)], svg.GREY, *svg.SERIES[len(solid) :]]
    styles: list[Any] = len(solid) * [{}] + len(guides) * [{"stroke_dasharray": "6 4"}]
    for name, each, colour, style in zip([*solid, *guides], drawn, colours, styles):
        for is_gap, stretch in groupby(_thinned(each, chart), lambda point: isnan(point[1])):
            run = [] if is_gap else list(stretch)
            if len(run) > 1:
                chart.line(run, colour, **style)
            if len(run) == 1 or (len(each) <= 20 and not style):
                for point in run:
                    chart.dot(*point, 3.5, fill=colour)
        chart.legend(name, colour, 2.5, **style)
    return _Shown(chart, description)


def bars(description: str, data: Any, x: str = "", y: str = "", *, log: str = "") -> Picture:
    """Bars at one x stand side by side. A height is written if there is room. `log` may be y.

    >>> bars("A* does less work", {"breadth first": 1200, "A*": 85}, y="states")
    <Chart: A* does less work>
    """
    named = series.read(data)
    drawn, across, up = series.placed([*named.values()], x, y, one_of("log", log, ["", "y"]))
    places = sorted({place for each in drawn for place, _ in each})
    gap = min((b - a for a, b in pairwise(places)), default=max(1, 1e-6 * abs(places[0])))
    across = across._replace(low=places[0] - gap / 2, high=places[-1] + gap / 2, most=20)
    heights = series.heights(drawn)
    up = up._replace(low=min(heights) / 2) if log else series.axis([0, *heights], y, False)
    chart = Chart(across, up, 290, _WIDTH)
    slot, foot = chart.x(places[0] + gap) - chart.x(places[0]), chart.y(up.low if log else 0)
    slot = min(0.88 * slot, 120) if slot > 6 else slot
    drawn = [[bar for bar in _thinned(each, chart) if not isnan(bar[1])] for each in drawn]
    sharing, placed = Counter(place for each in drawn for place, _ in each), Counter[float]()
    largest = max(map(abs, heights))
    for name, each, colour in zip(named, drawn, svg.SERIES):
        outline = ""
        for place, height in each:
            width, top = slot / sharing[place], chart.y(height)
            left = chart.x(place) - slot / 2 + width * placed[place]
            placed[place] += 1
            broad = width if width > 1 else 2  # or a crowd of thin bars would be striped
            outline += f"M{left:.2f} {foot:.1f}V{top:.1f}h{broad:.2f}V{foot:.1f}z"
            text = _brief(height, abs(height) if log else largest)
            if 0.8 * LETTER * len(text) < width:
                chart.parts.append(words(left + width / 2, min(top, foot) - 4, text, font_size=12))
        chart.parts.append(tag("path", d=outline, fill=colour))
        chart.legend(name, colour, 11)
    return _Shown(chart, description)


def points(description: str, data: Any, x: str = "", y: str = "", *, log: str = "") -> Picture:
    """A dot for each pair, larger where the pair is repeated. `log` is x, y or xy.

    >>> points("Most are at (2, 3)", [(1, 1), (2, 3), (2, 3)])
    <Chart: Most are at (2, 3)>
    """
    named = series.read(data)
    drawn, across, up = series.placed(list(named.values()), x, y, log)
    chart = Chart(across, up, 370, _WIDTH)
    crowds = []
    for each in drawn:
        spots = [(chart.x(place), chart.y(height)) for place, height in each if not isnan(height)]
        grain = 0.1 if len(set(spots)) <= _MOST_DOTS else 4
        crowds.append(Counter(tuple(grain * round(v / grain) for v in spot) for spot in spots))
    most = max(count for crowd in crowds for count in crowd.values())
    for name, crowd, colour in zip(named, crowds, svg.SERIES):
        least = max(2, 9 / (1 + len(crowd) / 15) ** 0.5)  # the more dots, the smaller and paler
        dots = defaultdict[float, str](str)  # a path for each size is quicker than many circles
        for (a, b), count in sorted(crowd.items()):
            dots[round(least + 5 * ((count - 1) / most) ** 0.5, 1)] += f"M{a:.1f} {b:.1f}h.1"
        look = {"stroke": colour, "stroke_linecap": "round", "stroke_opacity": min(1, 0.3 * least)}
        chart.parts += [tag("path", "", d=d, stroke_width=size, **look) for size, d in dots.items()]
        chart.legend(name, colour, 7, stroke_dasharray="0.1 10.5", stroke_linecap="round")
    return _Shown(chart, description)


def heatmap(description: str, rows: Any, x: str = "", y: str = "") -> Picture:
    """A list or dict of series, one a row, from blue for the least to red for the greatest.

    >>> heatmap("Products grow", [[1, 2], [2, 4]])
    <Chart: Products grow>
    """
    is_list = series.is_many(rows) and not hasattr(rows, "items")
    named = series.read(dict(enumerate(rows)) if is_list else rows)
    values = series.heights(named.values())
    if len(values) > _MOST_CELLS:
        raise PuzzleError(f"A heat map has at most {_MOST_CELLS:,} cells, not {len(values):,}.")
    across = series.named_axis((column for row in named.values() for column, _ in row), x)
    up = series.named_axis(reversed(named), y)
    columns = {name: number for number, name in enumerate(across.names)}
    chart = Chart(across, up, 72 + min(34 * len(named), 320), _WIDTH)
    low, high = min(values), max(values)
    for level, row in enumerate(reversed(named.values())):
        for column, value in ((columns[str(name)], v) for name, v in row if not isnan(v)):
            heat = 2 * (value - low) / (high - low) - 1 if high > low else 0
            colour = bytes(map(round, svg.blend(_MIDDLE, _HIGH if heat > 0 else _LOW, abs(heat))))
            sides = (column - 0.48, column + 0.48), (level - 0.47, level + 0.47)
            chart.box(*sides, fill=f"#{colour.hex()}", rx=2)
            text = _brief(value, max(high, -low))
            if LETTER * len(text) < chart.x(1) - chart.x(0) and len(named) <= 18:
                chart.parts.append(words(chart.x(column), chart.y(level) + 5, text, fill=svg.INK))
    return _Shown(chart, description)


def chart(
    description: str, x: str = "", y: str = "", *, size: tuple[float, float] = (7, 3.4)
) -> AbstractContextManager["Axes"]:
    """Matplotlib axes for any other chart, shown when the `with` block ends.

    `size` is in inches. Whatever has a `label` is in the legend. "C0" to "C5" are our colours.

    >>> with chart("The squares grow ever faster", "n", "n²") as axes:
    ...     _ = axes.plot([0, 1, 4, 9])
    <Chart: The squares grow ever faster>
    """
    if not find_spec("matplotlib"):
        raise PuzzleError(
            "This Python has no matplotlib: pz.plots.lines, bars, points and heatmap need none."
        )
    from .drawing.charts import drawn

    return drawn(description, x, y, size)


class _Shown(Picture):
    def __init__(self, chart: Chart, description: str) -> None:
        if not isinstance(description, str):
            raise PuzzleError(f"A chart's description comes first, not {quoted(description)}.")
        super().__init__(Panel(chart.svg(description), description))

    def __repr__(self) -> str:
        return f"<Chart: {self.panels[0].description}>"


def _thinned(points: Series, chart: Chart) -> Series:
    """Of the points in one column of pixels, only the lowest and the highest can be seen."""
    kept = []
    for _, group in groupby(points, lambda point: round(chart.x(point[0]))):
        column = list(group)
        known = sorted((p for p in column if not isnan(p[1])), key=lambda point: point[1])
        kept += sorted({known[0], known[-1]}) if known else column[:1]
    return kept


def _brief(value: float, largest: float) -> str:
    """Rounded as far as leaves two figures of the largest, but never past the units."""
    return in_full(round(value, max(0, 1 - floor(log10(largest or 1)))))


def __dir__() -> list[str]:
    return __all__
