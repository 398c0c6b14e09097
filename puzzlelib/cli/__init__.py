"""The command line. Exit status: 0 done, 1 unsolvable or a wrong answer, 2 bad input."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from puzzlelib import __version__
from puzzlelib.model.errors import PuzzleError, Unsolvable

from . import course, puzzles, teaching
from .commands import STOPPED


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        _make_safe(stream)
    options = _parser().parse_args(arguments)
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except PuzzleError as error:
        print(f"puzzlelib: {error}", file=sys.stderr)
        return 1 if isinstance(error, Unsolvable) else 2
    except KeyboardInterrupt:
        status = STOPPED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # drop what is buffered
        if isinstance(error, BrokenPipeError):  # as in `puzzlelib sort grid.txt | head`
            return 0
        print(f"puzzlelib: The output cannot be written: {error.strerror}.", file=sys.stderr)
        return 2
    if status == STOPPED:
        sys.stderr.flush()
        os._exit(status)  # a normal exit would wait for a kernel that is still compiling
    return status


def _make_safe(stream: Any) -> None:
    """Files and pipes get UTF-8. A console that lacks a letter gets a stand-in, not a crash."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="puzzlelib", description="Swap and sliding puzzles.")
    parser.add_argument("--version", action="version", version=f"puzzlelib {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    for group in (puzzles, course, teaching):
        group.add_commands(commands)
    return parser
