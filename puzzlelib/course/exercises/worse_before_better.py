"""The exercises of "Worse before better"."""

from collections.abc import Callable
from itertools import product
from math import exp, isclose, sqrt
from random import Random
from statistics import fmean
from typing import Any, TypeAlias

from puzzlelib import Board, swap
from puzzlelib.course.borrowing import OffLimits
from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, returned
from puzzlelib.course.plain_values import plain
from puzzlelib.course.solutions import FROM_NOTEBOOK
from puzzlelib.guard import SOLVER_SECONDS
from puzzlelib.model.board import exchanged
from puzzlelib.model.tiles import Step

from .edge_plans import edges_in, square_grid
from .off_limits import SOLVERS

Plan: TypeAlias = list[Step]
Revise: TypeAlias = Callable[[Plan, Random], Plan]

_TARGET = 95  # swaps, on average, on the arena's five 6×6 grids
# The simple method's plan for each is not the shortest, and no level steps lead to a shorter one.
TRAPS = (
    *("713/486/259", "812/456/739", "753/426/819", "723/456/918", "723/416/598", "713/456/298"),
    *("183/452/769", "732/456/819", "723/465/819", "723/456/819", "723/419/586", "482/156/739"),
)
_DRAFT = [(0, 1)] * 10


class _Offers:
    """A `revise` that offers plans of set lengths, and notes which plans it is asked about.

    Each offer repeats an edge of its own, so that equally long plans can be told apart.
    """

    def __init__(self, lengths: list[int]) -> None:
        self.offers = [[(step, step + 1)] * length for step, length in enumerate(lengths, 1)]
        self.asked: list[Any] = []

    def __call__(self, plan: Any, random: Random) -> Any:
        if not isinstance(random, Random):
            raise TypeError("the call is revise(plan, random)")
        self.asked.append(list(plan))
        return list(self.offers[(len(self.asked) - 1) % len(self.offers)])

    def walk(self, search: Any, effort: Any) -> Any:
        """What the search gives. It must ask for one revision a step."""
        got = returned(search(_DRAFT, self, effort, Random(0)))
        if len(self.asked) != len(self.offers):
            message = f"It calls `revise` {len(self.asked)} times in {len(self.offers)} steps."
            raise Wrong(f"{message} Call it once a step, and keep what it gives.", self)
        return plain(got)

    def __deepcopy__(self, memo: Any) -> "_Offers":
        return self  # a learner's function gets copies, but the notes must be the judge's

    def __repr__(self) -> str:
        lengths = ", ".join(str(len(offer)) for offer in self.offers[:8])
        more = ", …" if len(self.offers) > 8 else ""
        return f"<from a draft of {len(_DRAFT)}, offers plans of length {lengths}{more}>"


def _follows_the_offers(search: Any, lengths: list[int], effort: Any, is_hot: bool) -> None:
    """With no heat, or a vast one, nothing is left to chance."""
    revise = _Offers(lengths)
    got = revise.walk(search, effort)
    walk = [_DRAFT]
    for offer in revise.offers:
        walk.append(offer if is_hot or len(offer) <= len(walk[-1]) else walk[-1])
    for step, (stood_on, offer) in enumerate(zip(revise.asked[1:], revise.offers), 1):
        if plain(stood_on) == plain(walk[step]):
            continue
        if len(walk[step]) > len(walk[step - 1]):
            raise Wrong("Even at a vast temperature, it does not move to a longer plan.", revise)
        if is_hot and stood_on == min(walk[: step + 1], key=len):
            message = f"After step {step} it revises its best plan, but should have moved on."
            advice = "Revise `plan`, not `best`, and always take a level step."
            raise Wrong(f"{message} {advice}", revise)
        fault = "should stay where it was"
        if walk[step] is offer:
            fault = "does not move to it. A step that is level or down is always taken"
        message = f"In step {step} it is offered a plan of {len(offer)} swaps, and {fault}."
        raise Wrong(message, revise)
    shortest = min(map(len, walk))
    if got not in plain(walk) or len(got) != shortest:
        message = f"It should return the shortest plan that it has stood on, of {shortest} swaps."
        raise Wrong(message, revise, got=got)


def _climbs(climb: Any) -> None:
    for lengths in ([12, 8], [10, 8], [8, 10, 8, 6, 7, 6], [11, 9, 9, 14, 2, 4, 0]):
        _follows_the_offers(climb, lengths, len(lengths), is_hot=False)


def _anneals(anneal: Any) -> None:
    walks = ([8, 8, 10, 6], [12, 14], [10, 12, 4, 6, 8, 6], [9, 11, 7, 8, 9])
    for temperature, lengths in product((1e12, 0), walks):
        _follows_the_offers(anneal, lengths, [temperature] * len(lengths), temperature > 0)
    tries = 500
    temperatures = (6, 2, 1)
    revise = _Offers([12, 10] * tries * len(temperatures))
    revise.walk(anneal, [each for each in temperatures for _ in range(2 * tries)])
    rose = [len(plan) == 12 for plan in revise.asked[1::2]]
    for part, temperature in enumerate(temperatures):
        share = fmean(rose[part * tries : (part + 1) * tries])
        wanted = my_chance(2, temperature)
        if abs(share - wanted) > 4.5 * sqrt(wanted * (1 - wanted) / tries):  # beyond bad luck
            message = f"At temperature {temperature}, it takes {share:.0%} of the rises of 2."
            raise Wrong(f"{message} It should take about {wanted:.0%}.", revise)


def _is_shifted(answer: Any) -> None:
    board = Board("4 2 / 3 1")
    plan = edges_in(answer, board)
    end = exchanged(board, plan)
    if len(plan) != 3 or plan[:2] != [(1, 3), (0, 1)]:
        raise Wrong("A shift moves one swap, and keeps the other two edges in order.", got=answer)
    if end != Board("1 2 / 3 4"):
        raise Wrong("The grid ends like this. Where are the 4 and the 2 after two swaps?", end)


def _length(solver: Any, board: Board) -> int:
    # As bare pairs: a Plan would bring a start and a goal of its own.
    verdict = swap.check(board, plain(returned(solver(board))))
    if not verdict:
        advice = "It wants a whole plan, as pairs of tiles: see `finished` and `as_tiles`."
        raise Wrong(f"The referee refuses the plan. {verdict} {advice}")
    return len(verdict.plan or ())


def _meets_the_target(solver: Any) -> None:
    lengths = [_length(solver, swap.shuffle(6, seed)) for seed in range(5)]
    mean = fmean(lengths)
    if mean > _TARGET:
        message = f"Every plan is right, but they average {mean:g} swaps. Aim for {_TARGET}."
        advice = "Try more steps first, and then less heat."
        raise Wrong(f"{message} {advice} Your plan for this grid, the last, has {lengths[-1]}.")
    traps = (square_grid([int(tile) for tile in trap.replace("/", "")]) for trap in TRAPS)
    if all(_length(solver, trap) >= len(swap.solve(trap, method="simple")) for trap in traps):
        raise Wrong(
            f"Its plans average {mean:g} swaps, which will do. But on {len(TRAPS)} small grids "
            "like this one it never improves on its draft, though a shorter plan exists. The only "
            "way there is through a longer plan, so it needs more heat."
        )


chance: Callable[[float, float], float] = FROM_NOTEBOOK
cooling: Callable[[float, int], list[float]] = FROM_NOTEBOOK
anneal: Callable[[Plan, Revise, list[float], Random], Plan] = FROM_NOTEBOOK
finished: Callable[[Any, Plan], Plan] = FROM_NOTEBOOK
reviser: Callable[[Any], Revise] = FROM_NOTEBOOK
as_tiles: Callable[[Any, Plan], list[tuple[int, int]]] = FROM_NOTEBOOK


def my_climb(plan: Plan, revise: Revise, steps: int, random: Random) -> Plan:
    for _ in range(steps):
        other = revise(plan, random)
        if len(other) <= len(plan):
            plan = other
    return plan


def my_chance(rise: float, temperature: float) -> float:
    if rise <= 0:
        return 1
    if temperature == 0:
        return 0
    return exp(-rise / temperature)


def my_anneal(plan: Plan, revise: Revise, temperatures: list[float], random: Random) -> Plan:
    best = plan
    for temperature in temperatures:
        other = revise(plan, random)
        likelihood = chance(len(other) - len(plan), temperature)
        if random.random() < likelihood:
            plan = other
        if len(plan) < len(best):
            best = plan
    return best


def my_solver(board: Board) -> list[tuple[int, int]]:
    grid = board.tiles
    temperatures = cooling(0.7, 8000)
    plan = anneal(finished(grid, []), reviser(grid), temperatures, Random(0))
    return as_tiles(grid, plan)


EXERCISES = [
    Exercise(
        "shift",
        _is_shifted,
        hints=(
            "Leave out the first swap, and make the other two. Draw the grid.",
            "The 4 and the 2 are neighbours again, but on another edge.",
        ),
        solution="shifted = [(1, 3), (0, 1), (1, 3)]",
        explanation="Without the first swap the grid ends as `1 4 / 3 2`. The 4 and the 2 now meet "
        "on cells 1 and 3, so that is where their swap goes.",
        insight="A shifted swap keeps its tiles, and may change its edge. The other swaps keep "
        "their edges, and may change their tiles.",
    ),
    Exercise(
        "anneal-climb",
        _climbs,
        hints=(
            "`revise(plan, random)` gives a new plan, and leaves `plan` as it was.",
            "Compare the two lengths. To move is to say `plan = other`.",
        ),
        solution=my_climb,
        explanation="With `<` in place of `<=`, it would never leave the simple method's plan.",
        insight="It knows nothing of tiles. With another `revise`, it shortens other things.",
    ),
    Exercise(
        "anneal-chance",
        behaves_like(
            my_chance,
            product((2, 4, 1, 0, -1, -2), (1, 2, 10, 0.5, 0.1, 0)),
            same=lambda got, expected: isclose(got, expected, rel_tol=1e-6),
        ),
        hints=(
            "There are three cases. If the rise is 0 or less, the chance is 1, however cold it is.",
            "The formula would divide by 0 when the temperature is 0. The chance is then 0.",
        ),
        solution=("from math import exp", my_chance),
        explanation="The order of the tests matters: a level step is taken even at temperature 0.",
        insight="Books call this the Metropolis rule.",
    ),
    Exercise(
        "anneal-loop",
        _anneals,
        hints=(
            "It is `my_climb` with another test: move if `random.random() < likelihood`.",
            "Revise `plan`, and never `best`, which only remembers.",
            "After the move, `plan` becomes `best` if it is shorter.",
        ),
        solution=my_anneal,
        explanation="`random.random()` is always below 1 and never below 0, so the one test serves "
        "for certain steps and for impossible ones too.",
        insight="Since it remembers the best, it can never hand back worse than its draft.",
    ),
    Exercise(
        "arena",
        _meets_the_target,
        hints=(
            "`cooling(hot, steps)` makes the list. Change one of the two at a time.",
            "These plans are longer than the small grid's, and shorter than the challenge's. Try "
            "a heat a little below 1, and ten thousand steps.",
        ),
        solution=my_solver,
        explanation="This is not the best that can be done. On the 6×6 grids it is the steps that "
        "help: three times as many, with no heat at all, beat it. Heat is for the small grids, "
        "where no number of cold steps would do.",
        insight="Five grids are few, and it is easy to tune a solver to their quirks. Give the "
        "arena another `seed`, and see whether your lead holds.",
        off_limits=OffLimits(
            'Only its `method="simple"` may help, as in `finished`.', *SOLVERS, unless="simple"
        ),
        seconds=SOLVER_SECONDS,
    ),
]
