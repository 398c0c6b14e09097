"""A different sheet for each student, and the marking of what they hand in."""

from .teaching.homework.making import make
from .teaching.homework.marking import mark
from .teaching.homework.recipes import Ask

__all__ = ["Ask", "make", "mark"]
