"""Pattern databases as a file: two lines of text, the tables' bytes, and a checksum of it all."""

import json
import re
from hashlib import sha256
from math import perm
from typing import IO

from puzzlelib.formats import files, versions
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.patterns import PatternDatabase, check_sum_size, homes_of

from .fields import board_fields, board_from, field

OPENING = b"puzzlelib tables version "
_VERSION = 1
_DAMAGED = "The tables are damaged, or were edited. Build them again."


def to_bytes(database: PatternDatabase) -> bytes:
    patterns = [part.tiles for part in database.parts]
    check_sum_size(patterns, database.goal)
    fields = json.dumps({"goal": board_fields(database.goal), "patterns": patterns})
    pieces = [OPENING + f"{_VERSION}\n{fields}\n".encode()]
    pieces += [part.costs.data for part in database.parts]
    return b"".join([*pieces, _checksum(pieces)])


def read_tables(file: IO[bytes]) -> PatternDatabase:
    pieces = [file.readline(100), file.readline(10 * files.MAX_BOARD_BYTES)]
    version = re.fullmatch(OPENING + rb"(\d+)\n", pieces[0])
    if not version:
        raise PuzzleError(_DAMAGED)
    versions.check_version(int(version[1]), _VERSION)
    try:
        fields = json.loads(pieces[1])
        goal = board_from(field(fields, "goal", dict))
        goal.cell_of(BLANK)
        patterns = [tuple(pattern) for pattern in field(fields, "patterns", list)]
        for pattern in patterns:
            homes_of(pattern, goal)
        check_sum_size(patterns, goal)
    except (PuzzleError, ValueError, TypeError, AttributeError, RecursionError):
        raise PuzzleError(_DAMAGED) from None

    size = goal.shape.size
    tables = [file.read(perm(size, len(pattern))) for pattern in patterns]
    # One byte more than a checksum has, so that the file must end there.
    if not patterns or file.read(33) != _checksum(pieces + tables):
        raise PuzzleError(_DAMAGED)
    first, *others = (
        PatternDatabase.stored(goal, pattern, data) for pattern, data in zip(patterns, tables)
    )
    return sum(others, first)


def _checksum(pieces: list[bytes]) -> bytes:
    digest = sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.digest()
