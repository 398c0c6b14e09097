"""The sliding puzzle as a Puzzle, and the functions that solve and check it."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

from puzzlelib.fast.slide.estimates import on_tiles
from puzzlelib.formats.slides import read_slides
from puzzlelib.model.board import Board, BoardLike, arranged
from puzzlelib.model.checker import Verdict, certified, judge_moves, with_bound
from puzzlelib.model.errors import PuzzleError, one_of
from puzzlelib.model.plan import Plan
from puzzlelib.model.rules import Move
from puzzlelib.model.targets import with_blank
from puzzlelib.model.tile_puzzle import PinnedMove, TilePuzzle, TileSpace
from puzzlelib.model.tiles import BLANK, Tile
from puzzlelib.search.algorithms import Estimate
from puzzlelib.search.census import Census

from . import positions
from .heuristics import HEURISTICS, linear_conflict
from .patterns import PatternDatabase, added_up
from .rules import CONVENTIONS, BlankGoes, SlideReplay, slides_from
from .solvability import require_solvable, solvable
from .solving import best_draft
from .verdict import Solvability


class Slide(TilePuzzle):
    """A tile next to the blank may move into it. A state is a Board, and a move is a tile."""

    name = "slide"
    blank = True
    tuned_replay = SlideReplay
    steps_from = staticmethod(slides_from)
    read_moves = staticmethod(read_slides)

    def board(self, given: BoardLike) -> Board:
        return with_blank(Board(given))

    def solvable(self, start: Board, goal: Board) -> Solvability:
        return solvable(start, goal)

    def move_of(self, first: Tile, second: Tile) -> Move:
        return first

    def estimate(self, state: BoardLike, goal: BoardLike | None = None) -> int:
        return linear_conflict(state, goal)

    def proved_bound(self, start: Board, goal: Board) -> int:
        return linear_conflict(start, goal)

    def search_space(self, start: Board, goal: Board) -> TileSpace:
        return _SlideSpace(self, start, goal)

    def tuned_plan(self, start: Board, goal: Board, seconds: float | None) -> Plan:
        return solve(start, goal, seconds=seconds)

    def census(self, goal: Any = None, *, start: Any = None) -> Census:
        return positions.census(goal if start is None else self.prepare(start, goal)[1])

    def plan_for_a_hint(self, state: Board, goal: Board) -> Plan:
        """A plan that a person could have thought of."""
        return solve(state, goal, "human")

    def shuffled_from(self, goal: Board, random: Random) -> Board:
        if goal.tiles.count(BLANK) == 1:
            return positions.shuffle(goal, random.getrandbits(64))
        # No theorem says which boards several blanks can reach, so let them wander.
        shape, tiles = goal.shape, list(goal.tiles)
        for a, b in random.choices(shape.edges, k=min(200 * shape.size**2, 2_000_000)):
            if BLANK in (tiles[a], tiles[b]):
                tiles[a], tiles[b] = tiles[b], tiles[a]
        return arranged(shape, tiles)


class _SlideSpace(TileSpace):
    def named_heuristics(self) -> dict[str, Callable[..., float]]:
        return HEURISTICS

    def trusts(self, heuristic: Any) -> bool:
        return is_ours(heuristic)

    def quick_estimate(self, heuristic: Any) -> Estimate | None:
        return on_tiles(heuristic, self.goal) if is_ours(heuristic) else None

    def proves_solvable(self) -> bool:
        require_solvable(self.start, self.goal)
        return True


SLIDE = Slide()


def is_ours(heuristic: Any) -> bool:
    """Whether it is one of those that are proved never to overestimate."""
    return type(heuristic) is PatternDatabase or heuristic in (*HEURISTICS, *HEURISTICS.values())


def moves(board: BoardLike) -> list[Move]:
    """The tiles that can slide.

    >>> moves("1 2 3 / 4 5 6 / 7 8 _")
    [6, 8]
    """
    return SLIDE.moves(board)


def check(
    board: BoardLike, moves: Any, goal: BoardLike | None = None, directions: str = "tile"
) -> Verdict:
    """Replay slides, given as the tiles that move, as directions, or as a plan.

    A direction is the way that the tile goes, unless `directions="blank"`.

    >>> check("1 2 3 / 4 5 6 / _ 7 8", [7, 8])
    Solved in 2 moves.
    >>> check("1 2 3 / 4 5 6 / _ 7 8", "L2")
    Solved in 2 moves.
    """
    one_of("convention", directions, CONVENTIONS)
    if isinstance(moves, Plan):
        return SLIDE.check(board, moves, goal)
    start, wanted = SLIDE.prepare(board, goal)
    slides = SLIDE.read(moves, start)

    def judged(convention: str) -> Verdict:
        meant = copy(slides)
        if convention == "blank":
            meant[:] = [BlankGoes(s.direction) if _is_a_direction(s) else s for s in slides]
        return with_bound(judge_moves(SLIDE, start, wanted, meant))

    verdict = judged(directions)
    if verdict or not any(map(_is_a_direction, slides)):
        return verdict
    other = "blank" if directions == "tile" else "tile"
    second = judged(other)
    if second or (verdict.illegal_move and not second.illegal_move):
        outcome = "solve the board" if second else "are legal"
        note = (
            f"Directions were read as the {directions}'s. As the {other}'s, they {outcome}: "
            f"set directions to {other!r}."
        )
        return replace(verdict, message=f"{verdict.message} {note}")
    return verdict


def _is_a_direction(slide: Any) -> bool:
    return not isinstance(slide, PinnedMove) and slide.tile is None


def solve(
    board: BoardLike,
    goal: BoardLike | None = None,
    method: str = "auto",
    seconds: float | None = None,
    seed: int = 0,
    heuristic: PatternDatabase | Sequence[PatternDatabase] | None = None,
) -> Plan:
    """A plan that slides the board to `goal`, or `Unsolvable` with the reason why there is none.

    The methods are "human" (row by row, in stages), "beam", "optimal", which runs until it has the
    proof, and "auto", which is optimal where that is quick and otherwise short.

    With your own PatternDatabases as the `heuristic`, the exact search runs on those, and the plan
    says how many boards it `expanded`.

    >>> list(solve("1 2 3 / 4 _ 6 / 7 5 8"))
    [5, 8]
    """
    start, goal = SLIDE.prepare(board, goal)
    tables = None if heuristic is None else added_up(heuristic, goal)
    if tables is not None and method in ("human", "beam"):
        raise PuzzleError(f"The method {method!r} takes no heuristic. Use 'optimal'.")
    return certified(SLIDE, start, goal, best_draft(start, goal, method, seconds, seed, tables))
