"""How any puzzle's state looks: as tiles, as the puzzle's own picture, or as words."""

import re
import zlib
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from puzzlelib.model.board import Board
from puzzlelib.model.checked_rules import ask
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.rules import Rules, State
from puzzlelib.model.shapes import rectangle
from puzzlelib.model.tiles import BLANK

from . import svg, wires
from .picture import Panel, Paragraph

_MOST_TILES = 400
_LONGEST_LABEL = 8
_MOST_WORDS = 2000  # characters
_GAPS = (None, "", " ", "_")

Rows: TypeAlias = tuple[tuple[str | None, ...], ...]


class Tiles(NamedTuple):
    rows: Rows  # None is a gap
    colours: dict[str, str]


class Drawing(NamedTuple):
    svg: str


class Words(NamedTuple):
    text: str


def look(puzzle: Rules, state: State, goal: State) -> Tiles | Drawing | Words:
    shown = ask(puzzle, "picture", state)
    wanted = None
    if goal is not None:
        with suppress(PuzzleError):  # with a test of its own, a puzzle's goal need not be a state
            wanted = ask(puzzle, "picture", goal)
    if isinstance(shown, str) and isinstance(wanted, str) and sorted(shown) == sorted(wanted):
        # Text that is only ever rearranged is a row of letters, and not a name.
        shown, wanted = _letters(shown), _letters(wanted)
    if rows := _rows(shown):
        return Tiles(rows, _colours(rows, _rows(wanted) or ()))
    if drawn := _svg(shown):
        return Drawing(drawn)
    text = shown if isinstance(shown, str) else _written(shown)
    return Words(text if len(text) <= _MOST_WORDS else text[:_MOST_WORDS] + "…")


def illustrate(puzzle: Rules, state: State, goal: State, most: float = 44) -> Panel | Paragraph:
    """`most` is the most that a tile may measure, in pixels."""
    match look(puzzle, state, goal):
        case Tiles(rows, colours):
            labels = [label for row in rows for label in row]
            fills = [colours.get(label or "", "") for label in labels]
            drawn = svg.draw(rectangle(len(rows), len(rows[0])), labels, fills, most=most)
            words = " / ".join(" ".join(label or "_" for label in row) for row in rows)
            return Panel(drawn, f"Tiles: {words}")
        case Drawing(drawn):
            return Panel(drawn, f"A picture of {quoted(state)}")
        case Words(text):
            return Paragraph(text, "code")


def _letters(text: str) -> Any:
    return text if "<svg" in text else [list(line) for line in text.splitlines()]


def _rows(shown: Any) -> Rows | None:
    """A row or a grid of short labels, with short rows padded by gaps."""
    if type(shown) is Board and shown.shape.is_rectangle:
        shown = [[None if tile == BLANK else tile for tile in row] for row in shown.rows]
    if hasattr(shown, "tolist"):
        shown = shown.tolist()
    if not _is_row(shown):
        return None
    rows = shown if all(map(_is_row, shown)) else [shown]
    width = max(map(len, rows), default=0)
    if not 0 < width * len(rows) <= _MOST_TILES:
        return None
    if not all(_is_label(item) for row in rows for item in row):
        return None
    padded = ([*row, *[None] * (width - len(row))] for row in rows)
    return tuple(tuple(None if item in _GAPS else str(item) for item in row) for row in padded)


def _is_row(thing: Any) -> bool:
    return type(thing) in (tuple, list)  # a named tuple says more as words


def _is_label(item: Any) -> bool:
    is_plain = item is None or isinstance(item, str) or hasattr(item, "__float__")
    return is_plain and len(quoted(item)) < 50 and len(str(item)) <= _LONGEST_LABEL


def _colours(rows: Rows, goal: Rows) -> dict[str, str]:
    """A tile has the colour of its home, as on a board. One with no home has a colour by chance."""
    homes: dict[str | None, str] = {}
    if len(goal) == 1:
        homes = dict(zip(goal[0], wires.colours(len(goal[0]))))
    elif goal:
        labels = [label for row in goal for label in row]
        homes = dict(zip(labels, svg.home_colours(rectangle(len(goal), len(goal[0])))))
    spare = svg.home_colours(rectangle(4, 4))
    return {
        label: homes.get(label) or spare[zlib.crc32(label.encode()) % len(spare)]
        for row in rows
        for label in row
        if label is not None
    }


def _svg(shown: Any) -> str | None:
    for method in ("svg", "_repr_svg_"):
        if callable(getattr(shown, method, None)):
            shown = getattr(shown, method)()
    if not (isinstance(shown, str) and re.match(r"\s*(<\?xml|<!DOCTYPE svg|<svg)", shown)):
        return None
    # As an image, SVG shows nothing without its namespace, and people leave that out.
    if "xmlns=" not in shown:
        shown = shown.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return str(shown).strip()


def _written(state: Any) -> str:
    if isinstance(state, frozenset):  # in one order, on every run
        return "{" + ", ".join(sorted(map(_written, state))) + "}"
    return str(state)
