"""The player's scenes as an animated GIF."""

import io
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from puzzlelib.drawing import svg
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.shapes import Point
from puzzlelib.runtime import runner

from .staging import Figure, Staged

_MOST_FRAMES = 330
_FINE = 3  # shapes are drawn this many times too large and then shrunk, to smooth their edges
_MARGIN, _LINE = 20, 22  # pixels
_TRAY = "#e9ebef"


def animation(plans: Sequence[Staged]) -> bytes:
    """The plans side by side. Short ones glide, and long ones make several moves in a frame."""
    films = [_Film(each) for each in plans]
    times = _times(max(film.moves for film in films))
    size = sum(film.size[0] for film in films), max(film.size[1] for film in films)
    frames: list[Image.Image] = []
    for time in times:
        runner.report("Drawing the GIF", len(frames) / len(times))
        page = Image.new("RGB", size, "white")
        left = 0
        for film in films:
            page.paste(film.frame(time), (left, 0))
            left += film.size[0]
        # Every tile is in the first frame, so its palette serves them all, and nothing flickers.
        palette = frames[0] if frames else page.quantize()
        frames.append(page.quantize(palette=palette, dither=Image.Dither.NONE))
    durations = [60] * len(frames)
    durations[0], durations[-1] = 1000, 2500
    data = io.BytesIO()
    frames[0].save(data, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return data.getvalue()


def _times(moves: int) -> list[float]:
    """When each frame is taken. A time counts moves."""
    if moves > _MOST_FRAMES:
        return [moves * frame // _MOST_FRAMES for frame in range(_MOST_FRAMES + 1)]
    frames_a_move = min(6, _MOST_FRAMES // max(moves, 1))
    return [frame / frames_a_move for frame in range(moves * frames_a_move + 1)]


class _Film:
    """One plan, drawn at times that only go forwards."""

    def __init__(self, staged: Staged) -> None:
        motion = staged.motion
        if motion is None:
            raise PuzzleError("A GIF can show only a plan that rearranges tiles or pieces.")
        self.moves = len(staged.plan)
        self._title = staged.title
        self._stages = [stage for stage in staged.plan.stages if stage.stop > stage.start]
        self._motion = motion
        self._to_come = motion.moves()
        self._made = 0
        self._routes = next(self._to_come, {})  # of the move that comes next
        self._places = [figure.place for figure in motion.figures]
        self._unit = max(2, int(min(60, 760 / motion.extent[0], 480 / motion.extent[1])))
        width, height = (ceil(side * self._unit) for side in motion.extent)
        captions = [self._title, *(stage.label for stage in self._stages)]
        longest_caption = max(ceil(_font(14).getlength(text)) for text in captions)
        wide = max(width, min(520, longest_caption), 170)
        lines = 3 if self._stages else 2
        self.size = wide + 2 * _MARGIN, height + 3 * _MARGIN + lines * _LINE
        self._origin = (self.size[0] - width) // 2, 2 * _MARGIN + _LINE - 6
        self._longest = max(len(figure.label or "") for figure in motion.figures) or 1
        self._sprites = {
            number: self._sprite(figure)
            for number, figure in enumerate(motion.figures)
            if figure.label is not None
        }
        self._backdrop = self._draw_backdrop()

    def frame(self, time: float) -> Image.Image:
        while self._made < min(int(time), self.moves):
            for tile, route in self._routes.items():
                self._places[tile] = route[-1]
            self._routes = next(self._to_come, {})
            self._made += 1
        routes = self._routes
        page = self._backdrop.copy()
        for tile, sprite in self._sprites.items():
            place = _along(routes[tile], time % 1) if tile in routes else self._places[tile]
            x, y = self._pixel(place)
            page.paste(sprite, (round(x), round(y)), sprite)
        stages = [label for label, start, stop in self._stages if start <= time < stop]
        top = self._pixel(self._motion.extent)[1] + _MARGIN + 8
        for line, text in enumerate([f"Move {self._made:,} of {self.moves:,}", *stages]):
            _write(page, (self.size[0] / 2, top + line * _LINE), text, 14)
        return page

    def _pixel(self, point: Point, shift: float = 0, scale: int = 1) -> Point:
        x, y = (scale * (o + (p + shift) * self._unit) for o, p in zip(self._origin, point))
        return x, y

    def _sprite(self, figure: Figure) -> Image.Image:
        label, colour, _, slabs, middle = figure
        unit = self._unit * _FINE
        width, height = (max(at[axis] + span[axis] for at, span in slabs) for axis in (0, 1))
        sprite = Image.new("RGBA", (int(width) * unit, int(height) * unit), colour + "00")
        radius = unit * (0.45 if self._motion.wires else 0.15)
        for (x, y), (across, down) in slabs:
            corners = x + 0.05, y + 0.05, x + across - 0.05, y + down - 0.05
            ImageDraw.Draw(sprite).rounded_rectangle([c * unit for c in corners], radius, colour)
        font = self._unit * min(0.44, 1.2 / self._longest)
        if label and font >= 5:  # else the colours say it all
            centre = (middle[0] + 0.5) * unit, (middle[1] + 0.5) * unit
            _write(sprite, centre, label, round(font * _FINE))
        return sprite.reduce(_FINE)

    def _draw_backdrop(self) -> Image.Image:
        motion = self._motion
        unit = self._unit * _FINE
        page = Image.new("RGB", (self.size[0] * _FINE, self.size[1] * _FINE), "white")
        pen = ImageDraw.Draw(page)

        def outline(at: Point, span: Point, inset: float) -> list[Point]:
            end = at[0] + span[0], at[1] + span[1]
            return [self._pixel(at, inset, _FINE), self._pixel(end, -inset, _FINE)]

        for wire in motion.wires:
            pen.line([self._pixel(p, 0.5, _FINE) for p in _curve(wire)], svg.GREY, unit // 16)
        for point in motion.floor:
            inset, radius = (0.05, 0.45) if motion.wires else (-0.06, 0.06)
            pen.rounded_rectangle(outline(point, (1, 1), inset), unit * radius, _TRAY)
        if motion.exit:
            box = outline(*motion.exit, -0.03)
            pen.rounded_rectangle(box, unit * 0.15, outline=svg.ALERT, width=3 * _FINE)
        page = page.reduce(_FINE)
        _write(page, (self.size[0] / 2, _MARGIN + 4), self._title, 14)
        return page


def _along(route: Sequence[Point], share: float) -> Point:
    """A point on a route, starting and stopping gently."""
    leg, part = divmod(share**2 * (3 - 2 * share) * (len(route) - 1), 1)
    (x, y), (next_x, next_y) = route[int(leg) : int(leg) + 2]
    return x + (next_x - x) * part, y + (next_y - y) * part


def _curve(wire: str) -> list[Point]:
    """Points on an SVG path of one line or one Bézier curve, by de Casteljau's method."""
    numbers = [float(word) for word in re.findall(r"-?[\d.]+", wire)]
    curve = []
    for share in range(17):
        points = list(map(complex, numbers[::2], numbers[1::2]))
        while len(points) > 1:
            points = [a + (b - a) * share / 16 for a, b in pairwise(points)]
        curve.append((points[0].real, points[0].imag))
    return curve


def _write(page: Image.Image, centre: Point, text: str, size: int) -> None:
    ImageDraw.Draw(page).text(centre, text, svg.INK, _font(size), anchor="mm")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Matplotlib's, since Pillow's own has no accented letters."""
    import matplotlib

    return ImageFont.truetype(
        Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans-Bold.ttf"), size
    )
