"""The sliding puzzle's own methods: which solvers each runs, and with how much effort."""

from dataclasses import replace
from functools import cached_property, partial
from importlib import import_module
from itertools import count
from math import inf

from puzzlelib.fast.equal_tiles import pair_up
from puzzlelib.fast.job import Task, measure_distances, unless_steered
from puzzlelib.model.board import Board, cells_of, homes
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.limits import check_move_count
from puzzlelib.model.plan import Plan
from puzzlelib.model.tiles import BLANK
from puzzlelib.search.solving import Request
from puzzlelib.slide.heuristics import linear_conflict
from puzzlelib.slide.human import row_by_row
from puzzlelib.slide.patterns import PatternDatabase, check_sum_size, summed
from puzzlelib.slide.solvability import parity_allows, require_solvable

from .several_blanks import widening_beams, with_spare_blanks

# Effort is counted in work, not in seconds, so that a seed gives one plan on every machine.
_BEAM_BOARDS = 24_000_000
_BEAM_CELLS = 1600  # beyond this, a beam narrow enough to be quick does no better than a person
_SMALL_CELLS = 16
_PROOF_NODES = 150_000_000
_GLANCE_NODES = 3_000_000  # enough for a large board that is only a little scrambled


def _solve(request: Request) -> Plan:
    """Of heuristics, only a learner's own tables are of use here, and only to the exact search."""
    tables = summed(request.heuristic)
    is_exact = request.method in ("auto", "optimal") and request.budget is request.width is None
    if is_exact and type(tables) is PatternDatabase:  # a subclass may mean something else by them
        tables.check_goal(request.goal)
        check_sum_size([part.tiles for part in tables.parts], request.goal)
        return _tuned(request, tables)
    if is_exact and tables is not None and request.method == "optimal":
        raise PuzzleError(
            f"The heuristic must be a PatternDatabase, or a sum or a list of them, not "
            f"{quoted(tables)}. For a heuristic's name or a function, use the method 'astar'. "
            "For a saved file, use pz.load first."
        )
    return unless_steered(_tuned, request)


def _tuned(request: Request, tables: PatternDatabase | None = None) -> Plan:
    start, goal = request.start, request.goal
    task = _Task(request)
    task.tables = tables
    has_a_method = task.has_one_blank or start.shape.is_rectangle  # other than searching

    def work() -> None:
        if not start.shape.is_rectangle:
            with task.preparing("Loading networkx"):
                import_module("networkx")
        if not _parity_suffices(start, goal):
            require_solvable(start, goal)
        measure_distances(start.shape)
        task.prove(linear_conflict(start, goal))
        check_move_count(task.lower_bound)
        if task.has_one_blank:
            task.prove(start.shape.distance(start.tiles.index(BLANK), goal.tiles.index(BLANK)))
        elif request.method == "beam" or not has_a_method:
            _exact(task, inf if request.method == "optimal" else _PROOF_NODES)
        if has_a_method:
            _SOLVERS[request.method](task)

    task.solve(work)
    if task.best is None and has_a_method and start.shape.size <= _SMALL_CELLS:
        require_solvable(start, goal)
        _human(task)
    plan = task.plan(request)
    return plan if tables is None else replace(plan, expanded=task.expanded)


def _parity_suffices(start: Board, goal: Board) -> bool:
    """A quick yes, without the wording of a verdict."""
    shape = start.shape
    return shape.is_rectangle and not shape.is_line and parity_allows(start, homes(start, goal))


class _Task(Task):
    start: Board
    tables: PatternDatabase | None = None  # a learner's, in place of ours
    expanded: int = 0  # with those

    @property
    def has_one_blank(self) -> bool:
        return self.start.tiles.count(BLANK) == 1

    @cached_property
    def homes(self) -> list[int]:
        homes = pair_up(self.start, self.goal)
        shape = self.start.shape
        parity_counts = self.has_one_blank and shape.is_rectangle and not shape.is_line
        if parity_counts and not parity_allows(self.start, homes):
            a, b, *_ = next(cells for cells in cells_of(self.start).values() if len(cells) > 1)
            homes[a], homes[b] = homes[b], homes[a]
        return homes


def _human(task: _Task) -> None:
    task.report("Solving piece by piece")
    shape = task.start.shape
    if shape.is_rectangle and shape.is_line:
        steps, stages = row_by_row(task.start, task.homes)
        task.prove(len(steps))  # no tile can pass another, and each goes straight home
    elif shape.is_rectangle:
        steps, stages = with_spare_blanks(row_by_row, task.start, task.homes)
    elif task.has_one_blank:
        from .ears import ear_by_ear

        steps, stages = ear_by_ear(task.start, task.goal)
    else:
        return
    task.offer(steps, "human", stages)


def _suits_a_beam(task: _Task) -> bool:
    shape = task.start.shape
    return shape.size <= (_BEAM_CELLS if shape.is_rectangle else 100)


def _beam(task: _Task, effort: int = _BEAM_BOARDS, attempt: int = 0) -> None:
    if task.best is None:
        _human(task)
    if task.goes_on and _suits_a_beam(task):
        with task.preparing("Loading the beam search"):
            from puzzlelib.fast.slide.beam import beam_search
        if task.start.shape.is_rectangle:
            beam = partial(beam_search, job=task, effort=effort, seed=task.seed + attempt)
            steps, _ = with_spare_blanks(lambda *given: (beam(*given), []), task.start, task.homes)
        else:
            from puzzlelib.fast.slide.corridors import graph_plan

            steps = graph_plan(task.start, task.goal, task, effort, task.seed + attempt)
        task.offer(steps, "beam")


def _beams(task: _Task) -> None:
    """One beam or, against a clock, wider and wider ones."""
    if task.seconds is None or not _suits_a_beam(task):
        _beam(task)
        return
    for attempt in count():
        _beam(task, min(_BEAM_BOARDS // 27 * 3**attempt, 3 * _BEAM_BOARDS), attempt)
        if not task.goes_on:
            break


def _exact(task: _Task, nodes: float, large_tables: bool = True) -> None:
    if task.best is None and task.start.shape.size > _SMALL_CELLS:
        _human(task)  # the answer if we are stopped; for a small board it can wait until then
    if task.goes_on and not task.has_one_blank:
        for steps, bound in widening_beams(task.start, task.goal, task.length, nodes):
            task.prove(int(bound))
            if steps is not None:
                task.offer(steps, "optimal" if len(steps) == bound else "beam")
    elif task.goes_on:
        with task.preparing("Loading the exact search"):
            from puzzlelib.fast.slide.proof import deepen, deepen_with
        if task.tables is None:
            deepen(task.start, task.goal, task, nodes, large_tables)
        else:
            task.expanded += deepen_with(task.tables, task.start, task, nodes)


def _optimal(task: _Task) -> None:
    if task.tables is not None:  # a beam's plan would spare them some work, and spoil the count
        _exact(task, inf)
        return
    _exact(task, _PROOF_NODES)
    if not task.proved:  # this will be long, so first find a good plan to fall back on
        _beam(task, _BEAM_BOARDS // 4)
        _exact(task, inf)


def _auto(task: _Task) -> None:
    is_small = task.start.shape.size <= _SMALL_CELLS
    if task.seconds is None:
        _exact(task, _PROOF_NODES if is_small else _GLANCE_NODES, large_tables=is_small)
    else:
        _exact(task, _GLANCE_NODES, large_tables=False)
        _beam(task, _BEAM_BOARDS // 10)
        if is_small:
            _exact(task, inf)
            return
    _beams(task)


_SOLVERS = {"auto": _auto, "human": _human, "beam": _beams, "optimal": _optimal}
METHODS = dict.fromkeys(_SOLVERS, _solve)
