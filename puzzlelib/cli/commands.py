"""What the commands share."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

STOPPED = 130  # what a shell reports after Ctrl-C

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(
    commands: Commands, name: str, purpose: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
    parser.set_defaults(command=run)
    return parser
