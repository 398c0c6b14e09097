"""Charts in the course's colours. All but `chart` are pictures, and need no matplotlib.

Each takes a description for those who cannot see it, its data, and labels for `x` and `y`. A series
is a list of heights, a list of pairs (x, y), or a dict from x to y; a dict from names to series
gives several, with a legend. An x may be a name. None, NaN and infinity are left out.
"""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from importlib.util import find_spec
from itertools import pairwise
from math import isnan
from typing import TYPE_CHECKING, Any

from .drawing import marks, series, svg
from .drawing.axes import Chart
from .drawing.picture import Panel, Picture
from .model.errors import PuzzleError, one_of, quoted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["bars", "chart", "heatmap", "lines", "points"]

_WIDTH = 500
_MOST_CELLS = 10_000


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
    for number, name in enumerate([*solid, *guides]):
        marks.line(chart, name, drawn[number], colours[number], is_dashed=number >= len(solid))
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
    if log:
        foot, scale = min(heights) / 2, 0.0  # each height is rounded by its own size
        up = up._replace(low=foot)
    else:
        foot, scale = 0.0, max(map(abs, heights))
        up = series.axis([0, *heights], y, log=False)
    chart = Chart(across, up, 290, _WIDTH)
    room = chart.x(places[0] + gap) - chart.x(places[0])
    if room > 6:  # enough for a space between the bars
        room = min(0.88 * room, 120)
    marks.bars(chart, dict(zip(named, drawn)), room, foot, scale)
    return _Shown(chart, description)


def points(description: str, data: Any, x: str = "", y: str = "", *, log: str = "") -> Picture:
    """A dot for each pair, larger where the pair is repeated. `log` is x, y or xy.

    >>> points("Most are at (2, 3)", [(1, 1), (2, 3), (2, 3)])
    <Chart: Most are at (2, 3)>
    """
    named = series.read(data)
    drawn, across, up = series.placed(list(named.values()), x, y, log)
    chart = Chart(across, up, 370, _WIDTH)
    marks.dots(chart, dict(zip(named, drawn)))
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
    extremes = min(values), max(values)
    for level, row in enumerate(reversed(named.values())):
        for name, value in row:
            if not isnan(value):
                marks.cell(chart, columns[str(name)], level, value, extremes)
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


def __dir__() -> list[str]:
    return __all__
