"""Gone: annotate with Puzzle."""

from .puzzle import Puzzle

TilePuzzle = Puzzle
