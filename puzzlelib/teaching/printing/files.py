"""Whatever has a picture, as the bytes of a file."""

import io
from typing import Any

from puzzlelib.drawing.picture import Panel, Picture
from puzzlelib.model.errors import PuzzleError, quoted

from . import layout

# Fonts that publishers accept, and nothing that would differ between two runs.
_CHART_SETTINGS: Any = {"pdf.fonttype": 42, "svg.hashsalt": "puzzlelib", "svg.fonttype": "path"}
_UNDATED = {"pdf": {"CreationDate": None}, "svg": {"Date": None}}


def printed(thing: Any, kind: str) -> bytes:
    """`kind` is "svg", "png", "pdf" or "tex"."""
    is_chart = hasattr(thing, "get_figure")
    svg = _chart(thing.figure, "svg").decode() if is_chart else layout.as_svg(_picture(thing))
    if kind == "svg":
        return svg.encode()
    try:
        from . import converting, tikz
    except ImportError as error:  # as in a browser
        raise PuzzleError(f"Without {error.name}, a picture can be saved only as .svg.") from None
    if kind == "tex":
        return tikz.write(converting.read(svg)).encode()
    pdf = _chart(thing.figure, "pdf") if is_chart else converting.as_pdf(svg)
    return pdf if kind == "pdf" else converting.as_png(pdf)


def _chart(figure: Any, kind: str) -> bytes:
    import matplotlib

    file = io.BytesIO()
    with matplotlib.rc_context(_CHART_SETTINGS):
        figure.savefig(file, format=kind, dpi=288, metadata=_UNDATED[kind])
    return file.getvalue()


def _picture(thing: Any) -> Picture:
    if hasattr(thing, "edges"):
        from . import networks

        return Picture(Panel(networks.draw(thing), str(thing)))
    picture: Picture = thing._still()
    if not picture.parts:
        raise PuzzleError(f"{quoted(thing)} has no picture to save.")
    return picture
