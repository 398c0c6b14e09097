"""The project's tests. Each takes its boards from the notebook, so that some can be hidden."""

import inspect
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import inf
from operator import eq
from typing import Any

from puzzlelib.course.borrowing import OffLimits
from puzzlelib.course.exercise import Exercise, Wrong, a_function, behaves_like
from puzzlelib.course.exercises.off_limits import CENSUSES, SOLVERS
from puzzlelib.course.plain_values import plain, same_members
from puzzlelib.model.board import Board
from puzzlelib.model.errors import Enough, one_of
from puzzlelib.search import algorithms, driver
from puzzlelib.slide import heuristics, solvability

from . import project_answers as ours
from .project_answers import Tiles

_SECONDS = 30  # for one board, so that a search which is right but wasteful is told so
_LIBRARY = (*SOLVERS, *CENSUSES, algorithms, driver, heuristics, solvability)
_HINTS = {
    "neighbours": "`divmod(cell, side)` gives a row and a column. Mind the ends of the rows.",
    "manhattan": "Tile t belongs in cell t - 1. The blank is no tile.",
    "is_solvable": "Leave the blank out of the inversions. Try the goal, and one slide from it.",
    "shortest": "Take the lowest g + h, and stop when the goal is taken out of the frontier.",
    "thrifty": "A board may be in the frontier twice. Keep a set of those that you have expanded.",
}


def project_test(part: str, boards: list[Tiles]) -> Exercise:
    """One of the project's five tests, on these boards."""
    hint = _HINTS[one_of("test", part, _HINTS)]
    solution = ""  # a failed `solve` is not replaced by ours, for it has a second test to face
    if part in ("shortest", "thrifty"):
        judge: Any = partial(_judge_search, boards=boards, is_counted=part == "thrifty")
    else:
        model = getattr(ours, part)
        same = same_members if part == "neighbours" else eq
        judge = behaves_like(model, [(board,) for board in boards], same=same)
        solution = inspect.getsource(model)
    off_limits = OffLimits("Write it yourself.", *_LIBRARY, ours.solve)
    name = f"eight-puzzle-{part}"
    return Exercise(name, judge, [hint], solution, off_limits=off_limits, seconds=_SECONDS)


def _judge_search(answer: Any, boards: list[Tiles], is_counted: bool) -> None:
    for start in boards:
        _judge_board(a_function(answer), start, is_counted)


def _judge_board(solve: Callable[..., Any], start: Tiles, is_counted: bool) -> None:
    fewest, most = _what_a_star_needs(start)
    expanded = Counter[Tiles]()
    calls = 0

    def expand(board: Tiles) -> list[Tiles]:
        nonlocal calls
        calls += 1
        if is_counted and calls > most:
            raise Enough
        expanded[tuple(board)] += 1
        return ours.neighbours(tuple(board))

    try:
        path = solve(start, expand)
    except Enough:
        path = None
    if is_counted and calls > most:
        raise Wrong(_waste(fewest, most, expanded), Board(start))
    if fewest == inf:
        if path is not None:
            raise Wrong("This board has no solution, so it should give None.", Board(start))
        return
    path = _legal_path(path, start)
    if len(path) - 1 > fewest:
        raise Wrong(f"Its path has {len(path) - 1} moves, and {fewest} will do.", Board(start))
    if is_counted and not all(expanded[a] or expanded[b] for a, b in pairwise(path)):
        raise Wrong("It must find its boards by `expand`, which counts them.", Board(start))


def _what_a_star_needs(start: Tiles) -> tuple[float, int]:
    """The fewest moves, and the boards that A* expands if it breaks every tie unluckily."""
    if not ours.is_solvable(start):
        return inf, 0
    fewest = inf
    most = 0
    nodes = algorithms.best_first(start, lambda b: enumerate(ours.neighbours(b)), ours.manhattan)
    for node in nodes:
        if node.g + node.h > fewest:
            break
        if node.h == 0:
            fewest = node.g
        most += 1
    return fewest, most


def _waste(fewest: float, most: int, expanded: Counter[Tiles]) -> str:
    if fewest == inf:
        return "This board has no solution, and `is_solvable` can tell that with no search."
    advice = "Does it always take the board with the lowest g + h?"
    if max(expanded.values()) > 1:
        advice = "It expands some boards twice."
    return f"It expanded more than {most} boards, which is the most that A* can need. {advice}"


def _legal_path(got: Any, start: Tiles) -> Any:
    path = plain(got)
    if got is None:
        raise Wrong("It gave None, but this board has a solution.", Board(start))
    if not isinstance(path, tuple) or path[:1] != (start,):
        raise Wrong("It should give a list of boards, with the start first.", Board(start), got=got)
    for number, (before, after) in enumerate(pairwise(path), 1):
        if after not in ours.neighbours(before):
            raise Wrong(f"Move {number} of its path is no slide.", Board(start), got=got)
    if ours.manhattan(path[-1]):
        raise Wrong("Its path should end with the goal.", Board(start), got=got)
    return path
