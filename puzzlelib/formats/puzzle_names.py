"""Moved to puzzlelib.puzzles.names."""

from puzzlelib.puzzles.names import TILE_PUZZLES, puzzle_for

__all__ = ["TILE_PUZZLES", "puzzle_for"]
