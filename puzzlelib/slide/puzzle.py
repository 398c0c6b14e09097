"""The sliding puzzle as a Puzzle, and the functions that solve and check it."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any, cast

from puzzlelib.model.board import Board, BoardLike, arranged
from puzzlelib.model.checker import Verdict, judge_moves, with_bound
from puzzlelib.model.errors import one_of
from puzzlelib.model.expert import EXPERTS
from puzzlelib.model.plan import Plan
from puzzlelib.model.puzzle import FixedPuzzle
from puzzlelib.model.rules import Move
from puzzlelib.model.targets import sliding_pair, with_blank
from puzzlelib.model.tiles import BLANK, Step
from puzzlelib.search.algorithms import Estimate
from puzzlelib.search.census import Census
from puzzlelib.search.solving import Method
from puzzlelib.slide.notation import read_slides
from puzzlelib.tiles.expert import TileExpert, TileSpace, picture_of, tile_expert
from puzzlelib.tiles.replay import PinnedMove, after_move, by_move

from . import positions
from .heuristics import HEURISTICS, linear_conflict
from .patterns import PatternDatabase, summed
from .rules import CONVENTIONS, BlankGoes, SlidePlan, SlideReplay, slides_from
from .solvability import require_solvable, solvable


class Slide(FixedPuzzle):
    """A tile next to the blank may move into it. A state is a Board, and a move is a tile."""

    reversible = True

    def moves(self, state: BoardLike) -> list[Move]:
        return list(_options(_board(state)))

    def apply(self, state: BoardLike, move: Move) -> Board:
        board = _board(state)
        return after_move(board, _options(board), move)

    def estimate(self, state: BoardLike, goal: BoardLike | None = None) -> int:
        return linear_conflict(state, goal)

    def picture(self, state: Board) -> Any:
        return picture_of(state, blank=True)

    def prepare(self, start: BoardLike, goal: BoardLike | None) -> tuple[Board, Board]:
        return sliding_pair(start, goal)


def _board(given: BoardLike) -> Board:
    return with_blank(Board(given))


@lru_cache(maxsize=1)  # a search asks for a board's moves, and then makes each
def _options(board: Board) -> dict[Move, Step]:
    steps = (step for step, _ in slides_from(board.tiles, board.shape))
    return by_move(board, steps, lambda tile, blank: tile)


class _SlideSpace(TileSpace):
    steps_from = staticmethod(slides_from)
    as_heuristic = staticmethod(summed)

    def named_heuristics(self) -> dict[str, Callable[..., float]]:
        return HEURISTICS

    def trusts(self, heuristic: Any) -> bool:
        return is_ours(heuristic)

    def quick_estimate(self, heuristic: Any) -> Estimate | None:
        from puzzlelib.fast.slide.estimates import on_tiles

        return on_tiles(heuristic, self.goal) if is_ours(heuristic) else None

    def proves_solvable(self) -> bool:
        require_solvable(self.start, self.goal)
        return True


class SlideExpert(TileExpert):
    name = "slide"
    blank = True
    replay_type = SlideReplay
    space_type = _SlideSpace
    plan_type = SlidePlan
    board = staticmethod(_board)
    solvable = staticmethod(solvable)
    read_moves = staticmethod(read_slides)

    def methods(self) -> Mapping[str, Method]:
        from puzzlelib.fast.slide.solving import METHODS

        return METHODS

    def proved_bound(self, start: Board, goal: Board) -> int:
        return linear_conflict(start, goal)

    def census(self, goal: Any, start: Any) -> Census:
        return positions.census(goal if start is None else self.goal_for(start, goal))

    def plan_for_a_hint(self, state: Board, goal: Board) -> Plan:
        """A plan that a person could have thought of."""
        return solve(state, goal, "human")

    def shuffled_from(self, goal: Board, random: Random) -> Board:
        if goal.tiles.count(BLANK) == 1:
            return positions.shuffle(goal, random.getrandbits(64))
        # Wandering works on any graph. Saved games hold only their seed, so the walk must stay.
        shape, tiles = goal.shape, list(goal.tiles)
        for a, b in random.choices(shape.edges, k=min(200 * shape.size**2, 2_000_000)):
            if BLANK in (tiles[a], tiles[b]):
                tiles[a], tiles[b] = tiles[b], tiles[a]
        return arranged(shape, tiles)


EXPERTS[Slide] = SlideExpert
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
    slides = tile_expert(SLIDE).read(moves, start)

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
    heuristic: Any = None,
    **options: Any,
) -> SlidePlan:
    """A plan that slides the board to `goal`, or `Unsolvable` with the reason why there is none.

    The methods are "human" (row by row, in stages), "beam", "optimal", which runs until it has the
    proof, and "auto", which is optimal where that is quick and otherwise short. The searches that
    any puzzle has, such as "bfs" and "astar", work too, with the options of `pz.Puzzle.solve`.

    With your own PatternDatabases as the `heuristic`, the exact search runs on those, and the plan
    says how many boards it `expanded`.

    To read a method's plain code, ask for it by name: pz.course.source("human"). The table of
    the methods that run, tuned ones included, is in fast/slide/solving.py.

    >>> list(solve("1 2 3 / 4 _ 6 / 7 5 8"))
    [5, 8]
    """
    options |= {"seconds": seconds, "seed": seed, "heuristic": heuristic}
    return cast(SlidePlan, SLIDE.solve(board, goal, method, **options))
