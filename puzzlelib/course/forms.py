"""The earlier name of plain_values."""

from .plain_values import plain, same_members

__all__ = ["plain", "same_members"]
