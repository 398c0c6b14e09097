"""Moved to puzzlelib.storage."""

from puzzlelib.storage import load, parse, save

__all__ = ["load", "parse", "save"]
