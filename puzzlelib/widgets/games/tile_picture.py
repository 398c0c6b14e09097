"""A picture for the tiles: ours or a photograph, kept as a data URL."""

import io
import os
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any

from puzzlelib.drawing import svg
from puzzlelib.formats import files
from puzzlelib.model.board import Board, homes
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.tiles import BLANK
from puzzlelib.widgets.common.looks import data_url

_LANDSCAPE = Path(__file__).with_name("landscape.svg")
_LONGEST_SIDE = 1200


def read_picture(picture: Any) -> str:
    """True for ours, or a file's path. None and False give no picture."""
    if picture is None or isinstance(picture, bool):
        return data_url(_LANDSCAPE.read_text("utf-8")) if picture else ""
    if not isinstance(picture, str | os.PathLike):
        raise PuzzleError(f"A picture is True, or the name of a file, not {quoted(picture)}.")
    if not find_spec("PIL"):
        raise PuzzleError(
            "A picture of your own needs Pillow, which this Python does not have: "
            "picture=True gives ours."
        )
    with files.naming(path := files.as_path(picture)), files.reading(path) as file:
        return data_url(_as_jpeg(file), "jpeg")


def _as_jpeg(file: IO[bytes]) -> bytes:
    """Upright, small enough to send, and white wherever it was transparent."""
    from PIL import Image, ImageOps

    try:
        photo = Image.open(file)
        photo.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image = ImageOps.exif_transpose(photo).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise PuzzleError("This picture cannot be read. Try a JPEG or a PNG.") from None
    ground = Image.new("RGB", image.size, "white")
    ground.paste(image, mask=image)
    jpeg = io.BytesIO()
    ground.save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()


def draw_pictured(board: Board, goal: Board, blank: bool, url: str) -> str:
    """An SVG of the board, where each tile shows the part of the picture that lies on its home."""
    shape = board.shape
    width, height = svg.extent(shape)
    size = f'width="{width:g}" height="{height:g}" preserveAspectRatio="xMidYMid slice"'
    parts = [f'<defs><image id="whole" href="{escape(url)}" {size}/></defs>']
    parts += [
        f'<path d="{wire}" transform="translate(.5 .5)" fill="none" stroke="{svg.GREY}" '
        'stroke-width=".06"/>'
        for wire in svg.wires(shape)
    ]
    for tile, (x, y), home in zip(board.tiles, shape.points, homes(board, goal)):
        if not (blank and tile == BLANK):
            view = "{:g} {:g} .96 .96".format(*(along + 0.02 for along in shape.points[home]))
            place = f'x="{x + 0.02:g}" y="{y + 0.02:g}" width=".96" height=".96"'
            parts.append(f'<svg {place} viewBox="{view}"><use href="#whole"/></svg>')
    pixels = svg.tile_pixels(shape)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width * pixels:.0f}" height="{height * pixels:.0f}">{"".join(parts)}</svg>'
    )
