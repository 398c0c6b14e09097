"""What templates/front.html shows: a board to play, the challenge, and a map of the lessons."""

import re
from typing import Any

import puzzlelib as pz
from puzzlelib.course.lessons import CORE, HEADINGS, TRACKS, Lesson

from .boards import Boards
from .pages import page_of, python_address

_FIRST_BOARD = "4 1 2 / 5 9 3 / 7 6 8"


def front_page(notebooks: dict[Lesson, Any], boards: Boards, with_python: bool) -> dict[str, Any]:
    def live(widget: Any) -> str:
        shown, _ = widget._repr_mimebundle_()
        return boards.html(shown, widget.get_state())

    challenge = pz.example("challenge")
    obvious, clever = pz.swap.solve(challenge, method="simple"), pz.swap.solve(challenge)
    core = [lesson for lesson in notebooks if lesson.part == CORE]
    first = (core or list(notebooks))[0]
    parts: dict[str, list[dict[str, Any]]] = {part: [] for part in HEADINGS}
    for lesson, notebook in notebooks.items():
        card = {"lesson": lesson, "page": page_of(lesson), "picture": _first_picture(notebook)}
        parts[lesson.part].append(card)
    return {
        "game": live(pz.widgets.SwapGame(_FIRST_BOARD, help=False)),
        "fewest": len(pz.swap.solve(_FIRST_BOARD, method="optimal")),
        "race": live(pz.widgets.Player(obvious, clever, bound=False)),
        "obvious": len(obvious),
        "clever": len(clever),
        "scripts": boards.scripts(),
        "first_page": page_of(first),
        "with_python": with_python and python_address(first),
        "has_core": len(core) == len(TRACKS[CORE]),
        "parts": parts,
        "headings": HEADINGS,
    }


def _first_picture(notebook: Any) -> str:
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    html = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    return str(re.findall('<img src="([^"]*)"', html)[0])
