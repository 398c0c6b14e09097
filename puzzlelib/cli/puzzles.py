"""`sort`, `slide` and `check`: boards in files, solved and checked."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from puzzlelib import klotski, puzzles, slide, swap
from puzzlelib.formats import files, storage
from puzzlelib.formats.boards import read_cells
from puzzlelib.formats.lines import passed_over
from puzzlelib.formats.moves import LANGUAGES
from puzzlelib.formats.storage.as_json import to_json
from puzzlelib.formats.storage.fields import name_of
from puzzlelib.model.board import Board
from puzzlelib.model.checker import Verdict
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.plan import Plan
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.solving import METHODS as SLIDE_METHODS
from puzzlelib.swap.solving import METHODS as SWAP_METHODS

from .commands import STOPPED, Commands, add_command

_VERBS = {"swap": r"(?i)swap|zamie", "slide": r"(?i)slide|przesu"}


def add_commands(commands: Commands) -> None:
    def command(name: str, purpose: str, run: Any, **defaults: Any) -> argparse.ArgumentParser:
        sub = add_command(commands, name, purpose, run)
        sub.add_argument("file", metavar="FILE", help="a board; - is standard input")
        sub.add_argument("--goal", metavar="G", help="a target's name, a file or a board as text")
        sub.set_defaults(**defaults)
        return sub

    sort = command("sort", "sort a grid by swapping neighbours", _solve, solve=swap.solve)
    slides = command("slide", "solve a sliding puzzle", _solve, solve=slide.solve)
    for sub, methods in [(sort, list(SWAP_METHODS)), (slides, list(SLIDE_METHODS))]:
        sub.add_argument("--method", default="auto", choices=methods, help="default: auto")
        sub.add_argument("--seconds", type=float, metavar="S", help="work for this long")
        sub.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
        sub.add_argument("--lang", choices=LANGUAGES, default="en", help="the moves' language")
        sub.add_argument("--json", action="store_true", help="print the whole plan as JSON")

    check = command("check", "replay moves, and say whether they solve a board", _check)
    check.add_argument("moves", metavar="MOVES", help="a file of moves, - or the moves themselves")
    check.add_argument(
        "--puzzle", choices=("swap", "slide", "klotski"), help="default: as the moves suggest"
    )
    check.add_argument(
        "--directions",
        choices=("tile", "blank"),
        default="tile",
        help="whose way a direction names (default: tile)",
    )


def _solve(options: argparse.Namespace) -> int:
    board = _read_board(options.file)
    goal = _read_goal(options.goal)
    plan = options.solve(board, goal, options.method, options.seconds, options.seed)
    output = to_json(plan) if options.json else plan.text(options.lang)
    if output:
        print(output, flush=True)
    print(f"{plan}.", file=sys.stderr)
    return STOPPED if plan.interrupted else 0


def _check(options: argparse.Namespace) -> int:
    if [options.file, options.moves, options.goal].count("-") > 1:
        raise PuzzleError("Only one input can come from standard input.")
    pieces = options.puzzle == "klotski"
    board = _read_board(options.file, pieces)
    goal = _read_goal(options.goal, pieces)
    moves = _read_moves(options.moves)
    checks: dict[str, Callable[[], Verdict]] = {
        "swap": partial(swap.check, board, moves, goal),
        "slide": partial(slide.check, board, moves, goal, options.directions),
        "klotski": partial(puzzles.Klotski().check, board, moves, goal),
    }
    names = [options.puzzle] if options.puzzle else _likely_puzzles(board, moves)
    verdict = _judge({name: checks[name] for name in names})
    print(verdict)
    if not verdict and board.shape.size <= 400:
        print(verdict.board)
    return 0 if verdict else 1


def _likely_puzzles(board: Board, moves: str | Plan) -> list[str]:
    """The puzzles that the moves may be for, the likeliest first."""
    if isinstance(moves, Plan):
        return [name_of(moves.puzzle).partition("-")[0]]
    if board.aim():
        return ["klotski"]
    names = ["slide", "swap"] if BLANK in board.tiles else ["swap", "slide"]
    named = [name for name in names if re.search(_VERBS[name], moves)]
    if len(named) == 1:
        return named
    return names if moves.strip() else names[:1]


def _judge(checks: dict[str, Callable[[], Verdict]]) -> Verdict:
    """`4 1` is one swap or two slides. Take the reading that fares best, and name the other."""
    verdicts = {}
    errors = []
    for name, check in checks.items():
        try:
            verdicts[name] = check()
        except PuzzleError as error:
            errors.append(error)
    if not verdicts:
        raise errors[0]
    if len(verdicts) == 1:
        return next(iter(verdicts.values()))

    fares = {name: (bool(v), v.illegal_move is None) for name, v in verdicts.items()}
    best, other = sorted(verdicts, key=fares.__getitem__, reverse=True)
    second_reading = f"As {other}s: {verdicts[other]} Choose with --puzzle."
    if fares[best] == fares[other] and verdicts[best].illegal_move is None:
        raise PuzzleError(
            f"The moves have two readings. As {best}s: {verdicts[best]} {second_reading}"
        )
    print(f"The moves were read as {best}s. {second_reading}", file=sys.stderr)
    return verdicts[best]


def _read_moves(source: str) -> str | Plan:
    from_file = _names_a_file(source)
    with files.naming(_name(source) if from_file else "The moves"):
        text = _read(source) if from_file else source
        stored = storage.parse_stored(text)
    if isinstance(stored, Board):
        raise PuzzleError("MOVES holds a board, not moves.")
    return text if stored is None else stored


def _read_board(source: str, pieces: bool = False) -> Board:
    with files.naming(_name(source)):
        text = _read(source)
        files.check_not_empty(text)
        stored = storage.parse_stored(text)
        if stored is not None:
            return stored.start if isinstance(stored, Plan) else stored
        board = klotski.Layout(text) if pieces else Board(text)
    if note := passed_over(read_cells(text, pieces).set_aside):
        print(f"{_name(source)}: {note}", file=sys.stderr)
    return board


def _read_goal(goal: str | None, pieces: bool = False) -> Board | str | None:
    return _read_board(goal, pieces) if goal is not None and _names_a_file(goal) else goal


def _names_a_file(argument: str) -> bool:
    looks_like_one = Path(argument).suffix[1:].isalpha() and Path(argument).suffix.isascii()
    exists = os.path.exists(argument) and not os.path.isdir(argument)
    return argument == "-" or exists or looks_like_one


def _name(source: str) -> str:
    return "Standard input" if source == "-" else source


def _read(source: str) -> str:
    return files.read_stream(sys.stdin.buffer) if source == "-" else files.read_file(source)
