"""Builds the site: pages for reading, and in lite/ the edition that runs Python in the page."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from puzzlelib import PuzzleError
from puzzlelib.course.selection import Selection, lessons_in

from .building import build
from .pages import ROOT


def main() -> None:
    parser = ArgumentParser("python3 start.py site", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "site")
    parser.add_argument(
        "--lessons", metavar="NAME,NAME", default="all", help="only these lessons or tracks"
    )
    parser.add_argument(
        "--no-solutions", action="store_true", help="leave out solutions and the lecturer's notes"
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--no-python", action="store_true", help="build only the pages for reading")
    choice.add_argument(
        "--charts-from",
        metavar="URL",
        help="add matplotlib and Pillow, from this copy of Pyodide's distribution",
    )
    asked = parser.parse_args()
    try:
        selection = Selection(lessons_in(asked.lessons), solutions=not asked.no_solutions)
        build(asked.folder, selection, not asked.no_python, asked.charts_from)
    except (PuzzleError, OSError) as error:
        sys.exit(f"The site was not built: {error}")
    print(f"Open {asked.folder.resolve() / 'index.html'}")
    if not asked.no_python:
        print(f'Python runs there only from a server: python3 -m http.server -d "{asked.folder}"')


if __name__ == "__main__":
    main()
