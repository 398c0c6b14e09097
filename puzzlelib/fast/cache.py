"""Large tables, kept in the user's cache folder. Losing one only costs the time to rebuild it.

On a server, a shared folder is read first. It is never written to.
"""

import os
import shutil
import stat
import tempfile
import time
import zlib
from contextlib import suppress
from pathlib import Path

import platformdirs
from numpy import uint8
from numpy.typing import NDArray

from puzzlelib.formats.files import replacing

_VERSION = 1


def folder() -> Path:
    chosen = os.environ.get("PUZZLELIB_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("puzzlelib", appauthor=False)


def shared_folder() -> Path | None:
    chosen = os.environ.get("PUZZLELIB_SHARED_CACHE")
    return Path(chosen) if chosen else None


def _header(recipe: str, table: NDArray[uint8]) -> bytes:
    return f"puzzlelib table {_VERSION} {recipe} {zlib.crc32(table.data):08x}\n".encode()


def read(name: str, recipe: str, table: NDArray[uint8]) -> bool:
    """Fill the table from its file, unless that is missing, damaged, or from another recipe."""
    places = filter(None, [shared_folder(), folder()])
    return any(_read(place / name, recipe, table) for place in places)


def _read(path: Path, recipe: str, table: NDArray[uint8]) -> bool:
    try:
        with path.open("rb") as file:
            header = file.readline(10_000)
            return file.readinto(table.data) == len(table) and header == _header(recipe, table)
    except OSError:
        return False


def write(name: str, recipe: str, table: NDArray[uint8]) -> None:
    """Two programs may write at once: each has its own draft, and the last to finish wins."""
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        with replacing(folder() / name) as file:
            file.write(_header(recipe, table))
            file.write(table.data)
        for draft in folder().glob(".*.table.*.tmp"):  # left by a program that was killed
            if draft.stat().st_mtime < time.time() - 3600:
                draft.unlink()


def copy_shared_kernels(own: Path) -> None:
    """Fill numba's empty folder from the shared one: numba reads only where it may write."""
    root = shared_folder()
    if root is None or any(own.iterdir()):
        return
    shared = root / "kernels" / own.name
    with suppress(OSError), tempfile.TemporaryDirectory(dir=own.parent) as draft:
        # A kernel is code: whoever could replace it could act as any student.
        paths = (root, shared.parent, shared, *shared.iterdir())
        if not any(path.stat().st_mode & (stat.S_IWGRP | stat.S_IWOTH) for path in paths):
            copied = Path(draft, own.name)
            copied.mkdir()
            for file in shared.iterdir():
                shutil.copyfile(file, copied / file.name)
            copied.replace(own)  # all at once, for a second notebook that starts meanwhile
