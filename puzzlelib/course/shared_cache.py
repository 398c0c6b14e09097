"""Builds, once for a whole server, what each student would otherwise wait for."""

import os
import stat
import tempfile
from pathlib import Path

from puzzlelib import slide, swap
from puzzlelib.model.errors import PuzzleError

_NEEDS_LARGE_TABLES = "14 5 13 7 / 15 _ 2 9 / 11 12 3 6 / 4 8 1 10"


def build(folder: Path) -> None:
    """It needs a process of its own, since numba chooses its folder as it is imported."""
    os.umask(0o022)  # for all to read, and for us alone to write
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise PuzzleError(f"{folder}: The cache cannot be written: {error.strerror}.") from None
    if os.name == "posix" and folder.stat().st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        raise PuzzleError(f"{folder}: Others may write to this folder. Use chmod go-w on it.")
    os.environ["PUZZLELIB_CACHE"] = str(folder)
    os.environ["NUMBA_CACHE_DIR"] = str(folder / "kernels")
    os.environ.pop("PUZZLELIB_SHARED_CACHE", None)

    from puzzlelib.fast.jit import COMPILED

    if not COMPILED:
        raise PuzzleError("Without numba there are no tables or kernels to share.")
    swap.solve(swap.shuffle(4, seed=0), method="anneal")
    swap.solve(swap.shuffle(4, seed=0), method="optimal")
    slide.solve(_NEEDS_LARGE_TABLES, method="optimal")
    slide.solve(slide.shuffle(5, seed=0))
    slide.solve(slide.shuffle((3, 21), seed=0), method="beam")  # so long that it is peeled
    if not any(folder.glob("*.table")):
        raise PuzzleError(f"{folder}: The tables could not be written. Is the disk full?")
