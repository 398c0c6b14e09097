"""Tile: one part of a puzzle's picture. Lengths are in tiles, and y counts downwards."""

import re
from collections.abc import Sequence
from math import isfinite
from numbers import Real
from typing import Any, NamedTuple

from puzzlelib.model.errors import PuzzleError, listed, quoted
from puzzlelib.model.rules import Move
from puzzlelib.model.shapes import Point

from . import svg

# Each can be told from the others, and from a light page or a dark one.
COLOURS = {
    "red": "#f2635c",
    "orange": "#ffa552",
    "yellow": "#ffe066",
    "green": "#4fcf8f",
    "blue": "#6ea3ff",
    "purple": "#b592f0",
    "pink": "#ffadd2",
    "brown": "#b98a5a",
    "white": "#ffffff",
    "grey": "#a3a9b5",
    "black": "#12161f",
}
ARROWS = ("left", "right", "up", "down", "clockwise", "anticlockwise")
SHAPES = ("square", "round", "track", "text", *ARROWS)


class Tile:
    """A part of what a puzzle's `picture` returns: put them in rows, or say where each is.

    A click on it makes its `move`, if that is legal. `at` is its centre (x, y), and `size` is a
    length or (width, height). With no colour, a tile has that of its home, or is a hollow if it has
    no label either. A shape is "square", "round", "track", "text", or an arrow: "left", "right",
    "up", "down", "clockwise" or "anticlockwise". Later tiles lie on top of earlier ones.

    >>> Tile("A", "red", move="push", at=(2, 0.5), size=(1, 2))
    <Tile: square 'A' at (2.0, 0.5)>
    """

    __slots__ = ("at", "colour", "label", "move", "shape", "size")

    def __init__(
        self,
        label: object = "",
        colour: str = "",
        *,
        move: Move = None,
        at: Point | None = None,
        size: float | Point = 1,
        shape: str = "square",
    ) -> None:
        if shape not in SHAPES:
            raise PuzzleError(f"{quoted(shape)} is no shape: choose {listed(SHAPES, 20, 'or')}.")
        self.label = "" if label is None else str(label)
        self.colour = _colour(colour) if colour else ""
        self.move = move
        self.at = None if at is None else _pair("at", at)
        self.size = _pair("size", (size, size) if isinstance(size, Real) else size)
        self.shape = shape
        if min(self.size) < 0:
            raise PuzzleError(f"A tile's size cannot be negative, as {quoted(size)} is.")

    def __repr__(self) -> str:
        return f"<Tile: {self.shape} {self.label!r}{f' at {self.at}' if self.at else ''}>"


def _colour(given: Any) -> str:
    colour = COLOURS.get(str(given), str(given))
    if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise PuzzleError(
            f'{quoted(given)} is no colour: choose {", ".join(COLOURS)} or "#rrggbb".'
        )
    return colour


def _pair(name: str, given: Any) -> Point:
    try:
        x, y = given
        if isfinite(x) and isfinite(y):
            return round(float(x), 3), round(float(y), 3)
    except (TypeError, ValueError, OverflowError):
        pass
    raise PuzzleError(f"A tile's `{name}` is two numbers, such as (2, 1), not {quoted(given)}.")


class Placed(NamedTuple):
    """A tile with nothing left open, as state-stage.js takes it."""

    label: str
    colour: str
    x: float
    y: float
    width: float = 1
    height: float = 1
    shape: str = "square"

    @property
    def corner(self) -> Point:
        return self.x - self.width / 2, self.y - self.height / 2


def bounds(tiles: Sequence[Placed]) -> tuple[float, float, float, float]:
    """The left, the top, the width and the height of a picture."""
    left, top = map(min, zip(*(tile.corner for tile in tiles)))
    right = max(tile.x + tile.width / 2 for tile in tiles)
    bottom = max(tile.y + tile.height / 2 for tile in tiles)
    return left, top, max(right - left, 1), max(bottom - top, 1)


def draw(tiles: Sequence[Placed], most: float) -> str:
    """An SVG, in which a tile measures `most` pixels at most."""
    left, top, width, height = bounds(tiles)
    pixels = min(most, 13 * most / width, 8 * most / height)
    parts = "".join(_drawn(tile, pixels) for tile in tiles)
    frame = [40 * length for length in (left + 0.5, top + 0.5, width, height)]
    return svg_of(parts, frame, pixels / 40)


def svg_of(parts: str, frame: Sequence[float], scale: float = 1) -> str:
    """`frame` is the left, the top, the width and the height."""
    style = svg.THEMED_INK if svg.PAGE_INK in parts else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(f"{n:.0f}" for n in frame)}" '
        f'width="{frame[2] * scale:.0f}" height="{frame[3] * scale:.0f}" '
        f'font-family="system-ui,sans-serif" font-weight="600" text-anchor="middle" '
        f'fill="{svg.INK}" stroke-linejoin="round">{style}{parts}</svg>'
    )


def _drawn(tile: Placed, pixels: float) -> str:
    label, colour, x, y, width, height, shape = tile
    paint = colour or svg.GREY
    faint = "" if colour else ' fill-opacity=".25" stroke-opacity=".25"'
    style = f'fill="{paint}" stroke="{svg.GREY}" stroke-width=".6"{faint}'
    if shape == "track":  # the line along its middle, drawn thick
        width, height = width - 0.9, height - 0.9
        style = f'fill="none" stroke="{paint}" stroke-width="36"{faint}'
    body = ""
    if shape != "text" and min(width, height) > 0.1:
        rounding = 6 if shape == "square" else 20 * min(width, height) - 2
        corner = x + (1 - width) / 2, y + (1 - height) / 2
        body = svg.square(corner, style, round(rounding, 1), (width, height))
    font = 40 * min(0.46, 0.55 * height, 1.4 * width / max(len(label), 1))
    if not label or font * pixels / 40 < 5:
        return body
    ink = (colour or svg.PAGE_INK) if shape == "text" else _ink_on(paint)
    return body + svg.text((x, y), label, font, f' font-size="{font:.1f}" fill="{ink}"')


def _ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return svg.INK if 0.3 * red + 0.6 * green + 0.1 * blue > 115 else "#ffffff"
