"""`assignment`, `homework` and `mark`: the lecturer's commands."""

import argparse

from .commands import Commands, add_command


def add_commands(commands: Commands) -> None:
    purpose = "turn lessons into source notebooks for nbgrader"
    graded = add_command(commands, "assignment", purpose, _assignment)
    graded.add_argument("folder", metavar="DIR", help="an nbgrader course's folder, new or not")
    graded.add_argument(
        "--lessons", metavar="NAME,NAME", required=True, help="lessons, tracks, or eight-puzzle"
    )
    graded.add_argument("--name", help="the assignment's name (default: the first NAME)")
    graded.add_argument("--seed", type=int, metavar="N", help="for hidden boards (default: random)")

    purpose = "make a different sheet for each student, and a key"
    make = add_command(commands, "homework", purpose, _homework)
    make.add_argument("class_list", metavar="CLASS", help="the class list, a CSV file")
    make.add_argument("folder", metavar="DIR", help="a new folder for the sheets and the key")
    make.add_argument("--seed", type=int, metavar="N", help="default: a random one")
    make.add_argument("--encoding", metavar="NAME", help="the list's, such as cp1252, if not UTF-8")
    make.add_argument(
        "--name-column",
        action="append",
        metavar="HEADING",
        help="the column of names, if it is not found; repeat for a first name and a last",
    )
    make.add_argument("--id-column", metavar="HEADING", help="the column of IDs")
    make.add_argument(
        "--ask",
        action="append",
        nargs="+",
        metavar=("KIND", "NAME=VALUE"),
        help="sort, solvable, shortest, inversions or sign, then any of count=2 size=3x4 "
        "difficulty=10, or board=FILE; repeat for more (default: four questions on 4x4 boards)",
    )

    mark = add_command(commands, "mark", "mark the answers to the homework", _mark)
    mark.add_argument("key", metavar="KEY", help="the homework's folder, or its key.json")
    mark.add_argument(
        "answers", metavar="ANSWERS", help="a folder, or a ZIP file from Moodle or Canvas"
    )
    mark.add_argument("output", metavar="MARKS", help="the CSV file to write")
    mark.add_argument("--encoding", metavar="NAME", help="of MARKS, if you saved it in another")
    mark.add_argument("--out-of", type=int, metavar="N", help="scale the upload to this maximum")


def _assignment(options: argparse.Namespace) -> int:
    from puzzlelib.teaching.assignments.making import make

    make(options.folder, options.lessons, options.name, options.seed)
    return 0


def _homework(options: argparse.Namespace) -> int:
    from puzzlelib.teaching.homework.making import make

    questions = options.ask and [" ".join(words) for words in options.ask]
    reading = {name: getattr(options, name) for name in ("encoding", "name_column", "id_column")}
    make(options.class_list, options.folder, options.seed, questions, **reading)
    return 0


def _mark(options: argparse.Namespace) -> int:
    from puzzlelib.teaching.homework.marking import mark

    paths = options.key, options.answers, options.output
    mark(*paths, encoding=options.encoding, out_of=options.out_of)
    return 0
