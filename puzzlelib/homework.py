"""A different sheet for each student, and the marking of what they hand in."""

from .teaching.homework import Ask, make, mark

__all__ = ["Ask", "make", "mark"]
