"""Matplotlib charts in the course's colours, with no ground, for a light page or a dark one."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

import matplotlib
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.text import Text

from .picture import data_url
from .svg import GREY, INK, PAGE_INK, SERIES

_PIXELS_PER_INCH = 96
_STYLE: Any = {
    "axes.prop_cycle": cycler(color=SERIES),
    "font.size": 13,
    "lines.linewidth": 2.4,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "grid.alpha": 0.22,
    "legend.frameon": False,
    **dict.fromkeys(["figure.facecolor", "axes.facecolor"], "none"),
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], PAGE_INK),
    **dict.fromkeys(["axes.edgecolor", "grid.color", "patch.edgecolor"], GREY),
}


@contextmanager
def drawn(description: str, x: str, y: str, size: tuple[float, float]) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=size, layout="constrained")
        axes = figure.add_subplot(xlabel=x, ylabel=y)
        yield axes
        if axes.get_legend() is None and axes.get_legend_handles_labels()[1]:
            axes.legend()
        display(_Chart(figure, description))
    for text in figure.findobj(Text):  # the page has its picture, and paper wants a darker ink
        if text.get_color() == PAGE_INK:
            text.set_color(INK)


class _Chart:
    """Shown as HTML, because JupyterLab gives a plain image no alternative text."""

    def __init__(self, figure: Figure, description: str) -> None:
        self._figure = figure
        self._description = description

    def __repr__(self) -> str:
        return f"<Chart: {self._description}>"

    def _repr_html_(self) -> str:
        png = io.BytesIO()
        self._figure.savefig(png, format="png", dpi=1.5 * _PIXELS_PER_INCH)
        source = data_url(png.getvalue(), "png")
        width = round(self._figure.get_figwidth() * _PIXELS_PER_INCH)
        return f'<img src="{source}" width="{width}" alt="{escape(self._description)}">'
