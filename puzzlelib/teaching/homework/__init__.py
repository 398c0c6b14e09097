"""Homework: a different, equally hard set for each student, and the marking of their answers."""

from .making import make
from .marking import mark
from .recipes import Ask

__all__ = ["Ask", "make", "mark"]
