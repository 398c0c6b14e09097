"""The solver: a proof if the ball allows one, else beams and insertions, and at worst sifting."""

from functools import cached_property, lru_cache, partial
from itertools import count
from math import inf
from typing import Any

from puzzlelib.fast.job import Job, Task
from puzzlelib.model.expert import expert
from puzzlelib.model.plan import Plan
from puzzlelib.search.solving import Request
from puzzlelib.search.space import space_of
from puzzlelib.theory.groups import Group

from . import pairs
from .ball import Ball
from .beam import Beam
from .insertions import Macros
from .moves import Moves, Rows, Word
from .sifting import WordChain

_WORK = 150_000_000  # for all beams: width, times layers, times pairs
_OVERHEAD = 60  # a position's other costs, counted in pairs
_NARROW, _WIDEST = 300, 100_000
_TRIES = 16  # words to finish by insertions, from each beam


class Tables:
    """All that is worked out once for a set of moves, each part when it is first needed."""

    def __init__(self, sources: tuple[tuple[int, ...], ...], group: Group) -> None:
        self.moves, self._group = Moves(sources), group
        self.runs = self.moves.runs()
        self.ball = Ball(self.moves)

    @cached_property
    def evaluation(self) -> pairs.Evaluation:
        return pairs.Evaluation(self.runs, self.moves.size)

    @cached_property
    def macros(self) -> Macros:
        return Macros(self.moves, self.runs)

    @cached_property
    def chain(self) -> WordChain:
        return WordChain(self.moves, self._group.chain, self.macros.macros[:3])


_tables_for = lru_cache(maxsize=2)(Tables)


def solve(request: Request) -> Plan:
    """For a puzzle with the permutation puzzles' expert, and tiles that are all different."""
    knows: Any = expert(request.puzzle)
    moves = knows.permutations(request.goal)
    job = Task(request)

    def work() -> None:
        job.prove(knows.proved_bound(request.start, request.goal))
        job.report("Studying the moves")
        space_of(request.puzzle, request.start, request.goal).proves_solvable()
        tables = _tables_for(tuple(moves.values()), knows.group(request.goal))
        row = [home - 1 for home in knows.position(request.start, request.goal)]
        Solver(job, tables, tables.moves.position(row), list(moves)).run()

    job.solve(work)
    return job.plan(request)


class Solver:
    def __init__(self, job: Job, tables: Tables, start: Rows, names: list[Any]) -> None:
        self._job, self._tables, self._start, self._names = job, tables, start, names
        self._work_left = _WORK

    def run(self) -> None:
        self._meet_in_the_middle()
        if self._job.goes_on and self._tables.moves.size <= pairs.MOST_PLACES:
            chosen = self._narrow_beams()
            if self._job.seconds is not None:  # the wide beams would leave no time for this
                self._sift_if_need_be()
            self._wide_beams(chosen)
        self._sift_if_need_be()

    def _sift_if_need_be(self) -> None:
        if self._job.goes_on and not self._job.best:
            self._offer(self._tables.chain.solve(self._start), "sifting")

    def _offer(self, word: Word | None, method: str) -> None:
        if word is not None:
            shorter = self._tables.ball.shorten(word)
            self._job.offer([self._names[move] for move in shorter], method)

    def _meet_in_the_middle(self) -> None:
        job, ball = self._job, self._tables.ball
        for moves in count():
            # Against a clock, the ball stops growing while there is still time for a beam.
            is_late = job.seconds is not None and job.elapsed > job.seconds / 4
            if (is_late and moves > max(ball.radius, 1)) or not ball.reaches(moves):
                return
            word = ball.meet(self._start, moves)
            if word is not None:
                job.offer([self._names[move] for move in word], "bidirectional")
            job.prove(2 * moves + 1 if word is None else len(word))
            if not job.goes_on:
                return

    def _narrow_beams(self) -> int:
        """These find a first plan, and how many pairs suit the puzzle: few, or all that we have."""
        most = len(self._tables.evaluation.pairs)
        choices = sorted({min(most, 4 * self._tables.moves.size), most})
        return min(choices, key=lambda each: (self._beam(each, _NARROW), -each))

    def _wide_beams(self, chosen: int) -> None:
        width = _NARROW
        while self._job.goes_on and width < _WIDEST:
            layers = min(self._job.length, 10 * self._tables.moves.size)
            affordable = int(self._work_left / layers / (chosen + _OVERHEAD))
            if self._job.seconds is None and affordable < 1.3 * width:
                return
            # A step on the way finds a shorter plan, and so lets the last beam be wider.
            width = affordable // 5 if affordable > 20 * width else max(affordable, 2 * width)
            self._beam(chosen, min(width, _WIDEST))

    def _beam(self, pairs: int, width: int) -> float:
        tables, job = self._tables, self._job
        evaluate = partial(tables.evaluation.after_each_run, pairs=pairs)
        beam = Beam(self._start, tables.runs, evaluate, tables.ball, width)
        while job.goes_on and beam.cost + tables.ball.radius < job.length and beam.advance():
            job.report(f"A beam of width {width:,}")
        self._work_left -= width * beam.cost * (pairs + _OVERHEAD)
        self._offer(beam.plan, "beam")
        lengths = [len(beam.plan) if beam.plan else inf]
        for kind in sorted(beam.near_misses)[:_TRIES]:
            if job.goes_on and len(beam.near_misses[kind]) < job.length:
                lengths.append(self._finish(beam.near_misses[kind]))
        return min(lengths)

    def _finish(self, word: Word) -> float:
        finished = self._tables.macros.finish(self._start, word)
        self._offer(finished, "insertions")
        return len(finished) if finished else inf
