"""Where a learner's progress is stored. Their games are saved beside it."""

import os
from pathlib import Path

import platformdirs

from .pulse import IN_BROWSER

DRIVE = Path("/drive")  # JupyterLite's list of files. No other folder outlasts the page.


def location() -> Path:
    if chosen := os.environ.get("PUZZLELIB_PROGRESS"):
        return Path(chosen).expanduser()
    if IN_BROWSER:
        return DRIVE / ".puzzlelib/progress.json"
    return platformdirs.user_data_path("puzzlelib", appauthor=False) / "progress.json"
