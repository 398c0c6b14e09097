"""`assignment`: lessons as graded notebooks."""

import argparse
import sys

from puzzlelib.formats import files

from .commands import Commands, add_command


def add_commands(commands: Commands) -> None:
    graded = add_command(
        commands, "assignment", "turn lessons into source notebooks for nbgrader", _assignment
    )
    graded.add_argument("folder", metavar="DIR", help="an nbgrader course's folder, new or not")
    graded.add_argument(
        "--lessons", metavar="NAME,NAME", required=True, help="lessons, tracks, or eight-puzzle"
    )
    graded.add_argument("--name", help="the assignment's name (default: the first NAME)")
    graded.add_argument(
        "--seed", type=int, metavar="N", help="for the hidden boards (default: a random one)"
    )


def _assignment(options: argparse.Namespace) -> int:
    from puzzlelib.teaching.assignments.making import make

    for note in make(files.as_path(options.folder), options.lessons, options.name, options.seed):
        print(note, file=sys.stderr)
    return 0
