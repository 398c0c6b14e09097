"""The parts of the library that would do the work of several exercises."""

from puzzlelib import Puzzle, slide, swap
from puzzlelib.course.borrowing import OffLimits
from puzzlelib.search.census import Census

SOLVERS = (swap.solve, slide.solve, slide.search, Puzzle.solve)
CENSUSES = (swap.census, slide.census, Puzzle.census, Puzzle.state_graph, Census)
REFEREES = (swap.check, slide.check, Puzzle.check)

SOLVABILITY = OffLimits(
    "Decide it yourself, from numbers that you can count on the board.",
    slide.solvable,
    *SOLVERS,
    *CENSUSES,
)
