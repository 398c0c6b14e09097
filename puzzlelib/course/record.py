"""The learner's progress: one small file that names the exercises solved, and when."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from puzzlelib.formats import files, versions
from puzzlelib.model.errors import PuzzleError
from puzzlelib.runtime import pulse
from puzzlelib.runtime.progress_file import DRIVE, location

from .labels import current_label

FORMAT = "puzzlelib.progress"
VERSION = 1
# nbgrader sets this as it runs a notebook. The work is then a student's, and the file the grader's.
IS_GRADING = "NBGRADER_EXECUTION" in os.environ


def solved() -> dict[str, str]:
    """The date on which each exercise was first solved, in the order of solving."""
    if IS_GRADING:
        return {}
    path = location()
    with _forgiven(f"Your progress in {path} cannot be read"):
        fields = _read(path) or _set_aside(path)
        return dict(fields["solved"])
    return {}


def add(name: str) -> None:
    if IS_GRADING:
        return
    path = location()
    with _forgiven(f"This was not remembered in {path}"), _locked(path):
        fields = _read(path) or _set_aside(path)
        if name not in fields["solved"]:
            fields["solved"][name] = date.today().isoformat()
            _write(path, fields)


def merge(others: dict[str, str]) -> int:
    """Add another copy's exercises, each with its earlier date. Returns how many are new."""
    path = location()
    with _locked(path):
        fields = _read(path) or _set_aside(path)
        days = fields["solved"]
        joined = _earliest([*days.items(), *others.items()])
        fields["solved"] = dict(sorted(joined.items(), key=lambda item: item[1]))
        _write(path, fields)
    return len(joined) - len(days)


def _earliest(entries: Iterable[tuple[str, Any]]) -> dict[str, str]:
    """Each exercise once, under today's label, with the first of its dates."""
    days: dict[str, str] = {}
    for stored, day in entries:
        label = current_label(stored)
        days[label] = min(str(day), days.get(label, str(day)))
    return days


def _write(path: Path, fields: dict[str, Any]) -> None:
    with files.replacing(path) as file:
        file.write(json.dumps(fields, indent=1).encode() + b"\n")


def _fresh() -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "solved": {}}


def _read(path: Path) -> dict[str, Any] | None:
    """The file's fields, or None if it is damaged."""
    try:
        fields = versions.read_fields(files.decode(path.read_bytes()), FORMAT, VERSION)
    except FileNotFoundError:
        return _fresh()
    except versions.TooNew:
        raise OSError(0, "a later puzzlelib wrote it, so upgrade this one") from None
    except PuzzleError:
        return None
    if not isinstance(fields.get("solved"), dict):
        return None
    return fields | {"solved": _earliest(fields["solved"].items())}


def _set_aside(path: Path) -> dict[str, Any]:
    with _locked(path):
        if fields := _read(path):  # another notebook got here first
            return fields
        names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
    print(f"Your progress file was damaged. It is kept as {kept}.", file=sys.stderr)
    return _fresh()


def _locked(path: Path) -> Any:
    """Two notebooks take turns, or the second to write would drop what the first had added."""
    if pulse.IN_BROWSER:  # which has no locks
        if not DRIVE.exists():
            raise OSError(0, "this window keeps no files, as a private one may not")
        path.parent.mkdir(exist_ok=True)
        return nullcontext()
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(f"{path}.lock", timeout=10, is_singleton=True)


@contextmanager
def _forgiven(consequence: str) -> Iterator[None]:
    """A full disk should not come between a learner and a right answer."""
    try:
        yield
    except OSError as error:
        print(f"{consequence}: {error.strerror or error}.", file=sys.stderr)
