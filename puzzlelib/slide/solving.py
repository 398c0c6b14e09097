"""Moved to fast/."""

from puzzlelib.fast.slide.solving import METHODS

__all__ = ["METHODS"]
