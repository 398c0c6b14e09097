"""A ReportLab drawing as TikZ, in a file that compiles alone and can be `\\input` as well."""

import re
import unicodedata
from collections.abc import Iterator
from math import atan2, degrees, hypot
from typing import Any

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D
from reportlab.graphics import shapes
from reportlab.pdfbase.pdfmetrics import stringWidth

from puzzlelib.model.errors import PuzzleError

from .converting import FONTS

_OPENING = r"""% Compile this file alone, or \input it into a document that has \usepackage{tikz}.
\ifdefined\tikzpicture\def\pzend{}\else
  \documentclass[tikz]{standalone}\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
  \def\pzend{\end{document}}\begin{document}
\fi
\begin{tikzpicture}[x=1bp, y=1bp, inner sep=0, outer sep=0]
\ifdefined\Umathchar\else\fontencoding{T1}\selectfont\fi"""
_CLOSING = "\\end{tikzpicture}%\n\\pzend%\n"
_FARTHEST = 7500  # points
_ESCAPES = {
    **{sign: f"\\{sign}" for sign in "_$%#&{}"},
    **{sign: f"{sign}{{}}" for sign in "-,<>!? "},  # or two signs would join into one
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    '"': r"\textquotedbl{}",
}
# What pdfLaTeX can set with no package. Any other sign is drawn as an outline.
_SETTABLE = re.compile(r"[ -~À-ÿĄąĆćČčĎďĘęĚěŁłŃńŇňŐőŘřŚśŠšŤťŮůŰűŹ-ž]")
_CODES = {0: [Path.MOVETO], 1: [Path.LINETO], 2: 3 * [Path.CURVE4], 3: [Path.CLOSEPOLY]}


def write(drawing: Any) -> str:
    if max(drawing.width, drawing.height) > _FARTHEST:
        raise PuzzleError(f"TeX cannot draw past {_FARTHEST:,} points. Save this as .pdf.")
    page = rf"\useasboundingbox (0,0) rectangle {_point(drawing.width, drawing.height)};"
    return "\n".join([_OPENING, page, *_commands(drawing, Affine2D()), _CLOSING])


def _commands(shape: Any, frame: Any) -> Iterator[str]:
    if isinstance(shape, shapes.Group):
        frame = (Affine2D.from_values(*shape.transform) + frame).frozen()
        inner = [command for part in shape.contents for command in _commands(part, frame)]
        clips = any(getattr(part, "isClipPath", False) for part in shape.contents)
        yield from [r"\begin{scope}", *inner, r"\end{scope}"] if clips else inner
    elif isinstance(shape, shapes.String):
        yield _label(shape, frame)
    elif getattr(shape, "isClipPath", False):
        yield rf"\clip {_steps(_path(shape).transformed(frame))};"
    else:
        steps = _steps(_path(shape).transformed(frame))
        yield rf"\path[{', '.join(_options(shape.getProperties(), _scale(frame)))}] {steps};"


def _path(shape: Any) -> Path:
    match shape:
        case shapes.Path():
            points = iter(np.reshape(shape.points, (-1, 2)))
            codes = [code for operator in shape.operators for code in _CODES[operator]]
            corners = [(0, 0) if code == Path.CLOSEPOLY else next(points) for code in codes]
            return Path(np.reshape(corners, (-1, 2)), codes or None)
        case shapes.Rect():
            return _rectangle(shape.x, shape.y, shape.width, shape.height, shape.rx)
        case shapes.Circle():
            return Path.circle((shape.cx, shape.cy), shape.r)
        case shapes.Ellipse():
            frame = Affine2D().scale(shape.rx, shape.ry).translate(shape.cx, shape.cy)
            return Path.circle().transformed(frame)
        case shapes.Line():
            return Path([(shape.x1, shape.y1), (shape.x2, shape.y2)])
        case shapes.PolyLine():
            return Path(np.reshape(shape.points, (-1, 2)))
        case shapes.Polygon():
            return Path(np.reshape([*shape.points, 0, 0], (-1, 2)), closed=True)
    raise PuzzleError("TikZ cannot hold a photograph, a bitmap or a gradient. Save this as .pdf.")


def _rectangle(x: float, y: float, width: float, height: float, radius: float) -> Path:
    centres = [(width - radius, height - radius), (radius, height - radius)]
    centres += [(radius, radius), (width - radius, radius)]
    arcs: Any = (Path.arc(90 * turn, 90 * turn + 90, n=1).vertices for turn in range(4))
    points = [radius * arc + centre + (x, y) for arc, centre in zip(arcs, centres)]
    codes = [Path.MOVETO, *_CODES[2], *3 * [Path.LINETO, *_CODES[2]], Path.CLOSEPOLY]
    return Path(np.vstack([*points, (0, 0)]), codes)


def _scale(frame: Any) -> float:
    return hypot(*frame.get_matrix()[:2, 0])


def _number(value: float) -> str:
    return f"{round(value, 2):zg}"


def _point(x: float, y: float) -> str:
    """Within TeX's reach: on a logarithmic axis, a bar starts far below the page."""
    x, y = (min(max(along, -_FARTHEST), _FARTHEST) for along in (x, y))
    return f"({_number(x)},{_number(y)})"


def _colour(colour: Any) -> str:
    return "{{rgb,255:red,{};green,{};blue,{}}}".format(*(round(255 * c) for c in colour.rgb()))


def _steps(path: Any) -> str:
    steps = []
    for curve, code in path.iter_bezier(simplify=False):
        points = curve.control_points
        if code == Path.MOVETO:
            steps.append(_point(*points[0]))
        elif code == Path.CLOSEPOLY:
            steps.append("-- cycle")
        elif code == Path.LINETO:
            steps.append(f"-- {_point(*points[1])}")
        else:
            first, second = points[1], points[-2]
            if code == Path.CURVE3:
                first = (points[0] + 2 * first) / 3
                second = (points[2] + 2 * second) / 3
            steps.append(f".. controls {_point(*first)} and {_point(*second)} ..")
            steps.append(_point(*points[-1]))
    # TeX reads only so long a line.
    return "\n  ".join(" ".join(steps[start : start + 16]) for start in range(0, len(steps), 16))


def _options(look: dict[str, Any], scale: float) -> Iterator[str]:
    for verb, part in [("fill", "fill"), ("draw", "stroke")]:
        if colour := look.get(f"{part}Color"):
            opacity = look.get(f"{part}Opacity")
            yield f"{verb}={_colour(colour)}"
            yield f"{verb} opacity={_number(colour.alpha if opacity is None else opacity)}"
    if look.get("strokeColor"):
        yield f"line width={_number(scale * look['strokeWidth'])}bp"
        yield f"line cap={('butt', 'round', 'rect')[look['strokeLineCap']]}"
        yield f"line join={('miter', 'round', 'bevel')[look['strokeLineJoin']]}"
        dashes = 2 * [_number(scale * length) for length in look["strokeDashArray"] or []]
        if dashes:
            pairs = zip(dashes[::2], dashes[1::2])
            yield f"dash pattern={' '.join(f'on {on}bp off {off}bp' for on, off in pairs)}"


def _label(label: Any, frame: Any) -> str:
    size = label.fontSize * _scale(frame)
    face = r"\ttfamily" if "Mono" in label.fontName else r"\sffamily"
    face += r"\bfseries" * ("Bold" in label.fontName) + r"\itshape" * ("Oblique" in label.fontName)
    text = unicodedata.normalize("NFC", label.text)
    signs = "".join(_sign(sign, label.fontName, size) for sign in text)
    across, up = frame.get_matrix()[:2, 0]
    anchor = {"start": "base west", "middle": "base", "end": "base east"}[label.textAnchor]
    options = f"anchor={anchor}, rotate={_number(degrees(atan2(up, across)))}"
    options += f", text={_colour(label.fillColor)}" if label.fillColor else ", opacity=0"
    place = _point(*frame.transform((label.x, label.y)))
    font = rf"{face}\fontsize{{{_number(size)}bp}}{{0}}\selectfont"
    return rf"\node[{options}] at {place} {{{font}{{}}{signs}}};"


def _sign(sign: str, font: str, size: float) -> str:
    if _SETTABLE.match(sign):
        return _ESCAPES.get(sign, sign)
    outline = TextPath((0, 0), sign, size, FontProperties(fname=FONTS / f"{font}.ttf"))
    width = _number(stringWidth(sign, font, size))
    return rf"\makebox[{width}bp][l]{{\tikz[overlay, x=1bp, y=1bp]\fill {_steps(outline)};}}"
