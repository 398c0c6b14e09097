"""What the browser needs to draw a board."""

from typing import Any

from puzzlelib.drawing import svg
from puzzlelib.klotski.layouts import Layout, corner, middle, outline, slabs
from puzzlelib.model.board import Board, labels, tile_colours


def scene(start: Board, goal: Board, puzzle: Any) -> dict[str, Any]:
    """All that the browser needs to draw a board. There, a tile is known by its starting cell."""
    shape = start.shape
    return {
        "puzzle": puzzle.name,
        "blank": puzzle.blank,
        "noun": puzzle.noun,
        "extent": svg.extent(shape),
        "tilePixels": svg.tile_pixels(shape, most=76, whole=480),
        "points": shape.points,
        "neighbours": shape.neighbours,
        "labels": labels(start, puzzle.blank),
        "wanted": labels(goal, puzzle.blank),
        "colours": tile_colours(start, goal),
        "places": shape.places,
        "cellNames": None if shape.places else [shape.describe(c) for c in range(shape.size)],
        "wires": svg.wires(shape),
    }


def piece_scene(layout: Layout) -> dict[str, Any]:
    """All that the browser needs to draw a layout. There, a place is [x, y]."""
    shape, colours = layout.shape, layout.colours()

    def drawn(name: str, places: list[tuple[int, int]]) -> dict[str, Any]:
        form = list(outline(places))
        width, height = (max(side) + 1 for side in zip(*(place[::-1] for place in form)))
        whole = len(form) == width * height
        return {
            "name": name,
            "at": corner(places)[::-1],
            "size": (width, height),
            "form": [place[::-1] for place in form],
            "slabs": [((0, 0), (width, height))] if whole else slabs(form),
            "middle": ((width - 1) / 2, (height - 1) / 2) if whole else middle(form),
            "colour": colours[name],
        }

    return {
        "extent": (shape.width, shape.height),
        "tilePixels": min(72, 600 // shape.width, 440 // shape.height),
        "points": shape.points,
        "pieces": [drawn(*piece) for piece in layout.pieces.items()],
        "target": list(layout.pieces).index(layout.target),
        "exit": layout.exit[::-1],
    }
