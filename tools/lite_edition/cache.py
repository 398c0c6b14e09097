"""Costly steps whose results never change are kept from one build to the next."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

_DAY = 24 * 60 * 60


def kept(name: str, inputs: object, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` filled for these inputs. It gets its name only once it is whole."""
    home = user_cache_path("puzzlelib") / "site"
    folder = home / f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]}"
    if not folder.exists():
        home.mkdir(parents=True, exist_ok=True)
        for outdated in home.glob(f"{name}-*"):
            if outdated.stat().st_mtime < time.time() - _DAY:  # a younger one may be in use
                with TemporaryDirectory(dir=home) as scratch:
                    outdated.rename(Path(scratch, name))
        with TemporaryDirectory(dir=home) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fill(draft)
            if not folder.exists():  # another build may have been quicker
                draft.rename(folder)
    return folder
