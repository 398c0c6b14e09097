"""An SVG as a PDF or a PNG. svglib reads it, ReportLab writes it, and PDFium paints it."""

import base64
import io
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
import pypdfium2
from lxml import etree
from reportlab.graphics import renderPDF
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas
from svglib.fonts import FontMap
from svglib.svglib import svg2rlg

from puzzlelib.model.errors import PuzzleError

FONTS = Path(matplotlib.get_data_path(), "fonts/ttf")
_DPI = 288
_MOST_PIXELS = 6000  # along a side of a PNG
_LEFT_OUT = ("marker", "mask", "filter", "pattern", "foreignObject")  # by svglib, without a word


class _DejaVu(FontMap):
    """The fonts that come with matplotlib, for any family, so that all machines print alike."""

    def find_font(
        self, font_name: str, weight: str = "normal", style: str = "normal"
    ) -> tuple[str, bool]:
        family = "DejaVuSansMono" if "mono" in font_name else "DejaVuSans"
        face = "Bold" * (weight == "bold") + "Oblique" * (style != "normal")
        return _registered(f"{family}-{face}".rstrip("-")), "mono" in font_name


@cache
def _registered(name: str) -> str:
    pdfmetrics.registerFont(ttfonts.TTFont(name, FONTS / f"{name}.ttf"))
    return name


def read(svg: str) -> Any:
    """A ReportLab drawing. To leave a part out would print another picture than the screen's."""
    root = _parsed(svg.encode())
    for name in _LEFT_OUT:
        if root.find(f".//{{*}}{name}") is not None:
            raise PuzzleError(f"The picture holds a {name}, so it can be saved only as .svg.")
    root.set("font-family", root.get("font-family", "sans-serif"))
    return svg2rlg(io.BytesIO(etree.tostring(root)), font_map=_DejaVu())


def _parsed(svg: bytes) -> Any:
    """With each SVG that it embeds as an image, which svglib would skip, put in its place."""
    try:
        root = etree.fromstring(svg)
    except etree.XMLSyntaxError as error:
        raise PuzzleError(f"The picture is not well-formed SVG: {error}.") from None
    for image in root.findall(".//{*}image[@href]"):
        kind, _, data = image.get("href").partition(";base64,")
        if kind == "data:image/svg+xml":
            inner = _parsed(base64.b64decode(data))
            inner.attrib.update({name: value for name, value in image.items() if name != "href"})
            image.getparent().replace(image, inner)
    return root


def as_pdf(svg: str) -> bytes:
    drawing, file = read(svg), io.BytesIO()
    size = drawing.width, drawing.height
    canvas = Canvas(file, size, invariant=True, initialFontName=_registered("DejaVuSans"))
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.save()
    return file.getvalue()


def as_png(pdf: bytes) -> bytes:
    file = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        dpi = min(_DPI, 72 * _MOST_PIXELS // max(document[0].get_size()))
        document[0].render(dpi / 72).to_pil().save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()
