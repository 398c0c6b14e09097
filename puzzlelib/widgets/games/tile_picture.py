"""A picture for the tiles: read from whatever the learner has, and kept as a data URL."""

import io
import os
import warnings
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from puzzlelib.drawing import svg
from puzzlelib.drawing.picture import data_url
from puzzlelib.model.board import Board, homes
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.tiles import BLANK

_LANDSCAPE = Path(__file__).with_name("landscape.svg")
_LONGEST_SIDE = 1200
_MOST_MEGAPIXELS = 80


def read_picture(picture: Any) -> str:
    """True for ours, or a path, bytes, an array or a PIL image. None and False give no picture."""
    if picture is None or isinstance(picture, bool):
        return data_url(_LANDSCAPE.read_text("utf-8")) if picture else ""
    if not find_spec("PIL"):
        raise PuzzleError(
            "Reading a picture needs Pillow, which this Python does not have: "
            'use picture=True, and press "Upload a picture".'
        )
    from PIL import Image

    is_path = isinstance(picture, str | os.PathLike)
    name = quoted(os.fspath(picture)) if is_path else "The picture"
    too_large = f"{name} is too large: the limit is {_MOST_MEGAPIXELS} million pixels."
    try:
        with warnings.catch_warnings(action="ignore"), _opened(picture) as image:
            if image.width * image.height > _MOST_MEGAPIXELS * 10**6:
                raise PuzzleError(too_large)
            return data_url(_as_jpeg(image), "jpeg")
    except PuzzleError:
        raise
    except Image.DecompressionBombError:
        raise PuzzleError(too_large) from None
    except FileNotFoundError:
        raise PuzzleError(f"There is no file {name}.") from None
    except (OSError, ValueError, SyntaxError):
        raise PuzzleError(
            f"{name} is not a picture that can be read. Try a JPEG or a PNG."
        ) from None


def _opened(picture: Any) -> Any:
    from PIL import Image

    if isinstance(picture, Image.Image):
        return picture.copy()
    if isinstance(picture, str | os.PathLike):
        return Image.open(Path(picture).expanduser())
    if isinstance(picture, bytes | bytearray | memoryview):
        return Image.open(io.BytesIO(picture))
    return _from_array(picture)


def _from_array(values: Any) -> Any:
    """Grey or colour. Values from 0 to 1 or to 255 are taken as they are, and others stretched."""
    import numpy as np
    from PIL import Image

    array = np.asarray(values)
    is_image = array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (3, 4))
    if not is_image or not array.size or array.dtype.kind not in "biuf":
        what = f"an array of shape {array.shape}" if array.ndim else quoted(values)
        raise PuzzleError(
            "A picture is True, a path, bytes, a PIL image, or an array of numbers with rows, "
            f"columns and perhaps 3 or 4 colours. This is {what}."
        )
    if array.dtype != np.uint8:
        array = np.nan_to_num(array.astype(np.float32), posinf=0, neginf=0)
        low, high = min(array.min(), 0), array.max()
        high = 1 if high <= 1 else max(high, 255) if low == 0 else high
        array = ((array - low) * (255 / (high - low))).round().astype(np.uint8)
    return Image.fromarray(array)


def _as_jpeg(image: Any) -> bytes:
    from PIL import Image, ImageOps

    image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))  # a large JPEG is then decoded small
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):  # more than 8 bits, which converting would clip
        image = _from_array(image)
    image = image.convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    ground, file = Image.new("RGB", image.size, "white"), io.BytesIO()
    ground.paste(image, mask=image)
    ground.save(file, "JPEG", quality=88)
    return file.getvalue()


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
