"""Moved to fast/."""

from puzzlelib.fast.swap.solving import METHODS

__all__ = ["METHODS"]
