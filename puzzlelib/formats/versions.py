"""Every stored file names its format and its version. This is the one check of both."""

import json
from typing import Any

from puzzlelib.model.errors import PuzzleError


class TooNew(PuzzleError):
    """A later release wrote the file. It is not damaged, so it must be left alone."""


def read_fields(text: str, format_name: str, latest: int) -> dict[str, Any]:
    """The fields of a JSON file in one of our formats, of any version up to `latest`."""
    fields = parse_json(text)
    if not isinstance(fields, dict) or fields.get("format") != format_name:
        raise PuzzleError(f"This is not a {format_name} file, or it is damaged.")
    check_version(fields.get("version"), latest)
    return fields


def check_version(version: object, latest: int) -> None:
    if type(version) is not int or version < 1:
        raise PuzzleError("The field 'version' is missing, or is not a whole number from 1.")
    if version > latest:
        raise TooNew(
            f"A later puzzlelib wrote this file: it has format version {version}, and this one "
            f"reads up to version {latest}. Please upgrade."
        )


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise PuzzleError(f"The JSON is broken at {place}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise PuzzleError("The JSON nests too deep, or holds too long a number.") from None
