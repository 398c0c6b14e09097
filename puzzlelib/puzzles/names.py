"""Which of the course's puzzles a name stands for, or a board."""

from puzzlelib.klotski.layouts import Layout
from puzzlelib.klotski.puzzle import Klotski
from puzzlelib.klotski.rules import METRICS
from puzzlelib.model.board import Board, BoardLike
from puzzlelib.model.expert import expert
from puzzlelib.model.puzzle import Puzzle
from puzzlelib.model.tiles import BLANK
from puzzlelib.slide.puzzle import SLIDE
from puzzlelib.swap.puzzle import SWAP

TILE_PUZZLES = {expert(puzzle).name: puzzle for puzzle in (SLIDE, SWAP)}
BY_NAME: dict[str, Puzzle] = {expert(p).name: p for p in (SLIDE, SWAP, *map(Klotski, METRICS))}


def puzzle_for(board: BoardLike) -> Puzzle:
    if isinstance(board, Layout):
        return Klotski()
    return SLIDE if BLANK in Board(board).tiles else SWAP
