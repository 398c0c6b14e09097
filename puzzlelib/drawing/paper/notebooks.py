"""docs/printing.md has users type this name into their settings."""

from puzzlelib.teaching.printing.notebooks import KeepPictures

__all__ = ["KeepPictures"]
