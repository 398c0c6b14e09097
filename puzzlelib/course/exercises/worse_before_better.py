"""The exercises of "Worse before better"."""

from collections.abc import Callable, Iterator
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

from .edge_plans import Grid, edges_in
from .off_limits import SOLVERS

Plan: TypeAlias = list[Step]
Revise: TypeAlias = Callable[[Plan, Random], Plan]
Apart: TypeAlias = list[list[int]]

_TARGET = 95  # swaps, on average, on the arena's five 6×6 grids
# The simple method's plan for each is not the shortest, and no level steps lead to a shorter one.
TRAPS = (
    *("713/486/259", "812/456/739", "753/426/819", "723/456/918", "723/416/598", "713/456/298"),
    *("183/452/769", "732/456/819", "723/465/819", "723/456/819", "723/419/586", "482/156/739"),
)
_DRAFT = [(0, 1)] * 10
_GRID = Board("1 2 3 / 4 5 6 / 7 8 9")
_APART = [[_GRID.shape.distance(a, b) for b in range(9)] for a in range(9)]


class _Lent(Plan):
    """A plan that a learner's function gets uncopied, so that the judge sees any change to it."""

    def __deepcopy__(self, memo: Any) -> "_Lent":
        return self


def _moments() -> Iterator[tuple[Plan, int]]:
    """Lists of edges on a 3×3 grid, the shortest first, each with every time in it."""
    random = Random(0)
    plans = [[(0, 1), (1, 2), (0, 1)]]
    plans += [random.choices(sorted(_GRID.shape.edges), k=length) for length in range(1, 15)]
    return ((plan, time) for plan in plans for time in range(len(plan)))


def _meetings(plan: Plan, time: int, edge: Step) -> Iterator[tuple[int, Step]]:
    """What the lesson's `meetings` gives, found by a replay."""
    board, tiles = _GRID, [_GRID.tiles[cell] for cell in edge]
    for when in range(time, len(plan) + 1):
        a, b = sorted(map(board.tiles.index, tiles))
        if _APART[a][b] == 1 and (when == len(plan) or {a, b} & set(plan[when])):
            yield when, (a, b)
        board = exchanged(board, plan[when : when + 1])


def _revises(
    revise: Any, plan: Plan, where: tuple[Any, ...], allowed: list[Plan], task: str
) -> set[Any]:
    """The plans that it gives with different random numbers, if they are all allowed."""
    given = set()
    for seed in range(1 if len(allowed) == 1 else 40):
        lent = _Lent(plan)
        got = returned(revise(lent, *where, _APART, Random(seed)))
        if lent != plan:
            message = "It changes the list that it was given, which the search may want to keep."
            raise Wrong(f"{message} Work on a copy, `list(plan)`.", plan)
        revised = edges_in(got, _GRID)
        if revised not in allowed:
            if exchanged(_GRID, revised) != exchanged(_GRID, plan):
                task = f"These swaps leave the tiles in other places than the plan does. {task}"
            raise Wrong(task, lent, expected=allowed[0], got=got)
        given.add(tuple(revised))
    return given


def _require_choice(given: set[Any], allowed: list[Plan], plan: Plan, time: int) -> None:
    if given != set(map(tuple, allowed)):
        message = f"From time {time} there are several later meetings, and it never takes some."
        raise Wrong(f"{message} Pick one with `random.choice`.", plan)


def _with_second_swap(plan: Plan, time: int, edge: Step) -> list[Plan]:
    found = list(_meetings(plan, time, edge))
    return [[*plan[:when], other, *plan[when:]] for when, other in found[1:] or found]


_WHICH = "at a later meeting if there is one, and otherwise at the end of the present one."


def _shifts(shift: Any) -> None:
    for plan, time in _moments():
        rest = plan[:time] + plan[time + 1 :]
        again = [at for at, edge in _meetings(rest, time, plan[time]) if edge in rest[at : at + 1]]
        if again:
            task = f"The tiles of `plan[{time}]` swap again later, so both swaps should go."
            _revises(shift, plan, (time,), [rest[:at] + rest[at + 1 :] for at in again], task)
        else:
            allowed = _with_second_swap(rest, time, plan[time])
            task = f"The swap `plan[{time}]` should go back in {_WHICH}"
            _require_choice(_revises(shift, plan, (time,), allowed, task), allowed, plan, time)


def _detours(detour: Any) -> None:
    random = Random(0)
    for plan, time in _moments():
        edge = random.choice(sorted(_GRID.shape.edges))
        allowed = [
            [*each[:time], edge, *each[time:]] for each in _with_second_swap(plan, time, edge)
        ]
        task = f"It should add `{edge}` at time {time}, and a second swap of those tiles {_WHICH}"
        _require_choice(_revises(detour, plan, (time, edge), allowed, task), allowed, plan, time)


def _escapes(escape: Any) -> None:
    for number, trap in enumerate(map(Board, TRAPS), 1):
        draft = edges_in(swap.solve(trap, method="simple").steps, trap)
        plan = edges_in(returned(escape(trap.tiles, draft)), trap)
        if exchanged(trap, plan) != _GRID:
            raise Wrong("These swaps do not sort the grid.", trap, got=plan)
        if len(plan) >= len(draft):
            raise Wrong(
                f"On grid {number} of {len(TRAPS)} it does not improve on the draft's {len(draft)} "
                "swaps. A shorter plan exists, but only beyond longer ones, so it needs more heat, "
                "or more steps while it is hot.",
                trap,
            )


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
        raise Wrong(f"The checker refuses the plan. {verdict} {advice}")
    return len(verdict.plan or ())


def _meets_the_target(solver: Any) -> None:
    lengths = [_length(solver, swap.shuffle(6, seed)) for seed in range(5)]
    mean = fmean(lengths)
    if mean > _TARGET:
        message = f"Every plan is right, but they average {mean:g} swaps. Aim for {_TARGET}."
        advice = "Try more steps first, and then less heat."
        raise Wrong(f"{message} {advice} Your plan for this grid, the last, has {lengths[-1]}.")
    if all(
        _length(solver, trap) >= len(swap.solve(trap, method="simple"))
        for trap in map(Board, TRAPS)
    ):
        raise Wrong(
            f"Its plans average {mean:g} swaps, which will do. But on {len(TRAPS)} small grids "
            "like this one it never improves on its draft, though a shorter plan exists. The only "
            "way there is through a longer plan, so it needs more heat."
        )


meetings: Callable[[Plan, int, Step, Apart], list[tuple[int, Step]]] = FROM_NOTEBOOK
chance: Callable[[float, float], float] = FROM_NOTEBOOK
cooling: Callable[[float, int], list[float]] = FROM_NOTEBOOK
anneal: Callable[[Plan, Revise, list[float], Random], Plan] = FROM_NOTEBOOK
finished: Callable[[Any, Plan], Plan] = FROM_NOTEBOOK
reviser: Callable[[Any], Revise] = FROM_NOTEBOOK
as_tiles: Callable[[Any, Plan], list[tuple[int, int]]] = FROM_NOTEBOOK


def my_shift(plan: Plan, time: int, apart: Apart, random: Random) -> Plan:
    rest = list(plan)
    removed = rest.pop(time)
    found = meetings(rest, time, removed, apart)
    for when, edge in found:
        if when < len(rest) and rest[when] == edge:
            rest.pop(when)
            return rest
    when, edge = random.choice(found[1:] or found)
    rest.insert(when, edge)
    return rest


def my_detour(plan: Plan, time: int, edge: Step, apart: Apart, random: Random) -> Plan:
    found = meetings(plan, time, edge, apart)
    when, second = random.choice(found[1:] or found)
    longer = list(plan)
    longer.insert(when, second)
    longer.insert(time, edge)
    return longer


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


def my_escape(grid: Grid, plan: Plan) -> Plan:
    return anneal(plan, reviser(grid), cooling(3, 10_000), Random(0))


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
        "revise-shift",
        _shifts,
        hints=(
            "Go through `found` first. The two tiles swap again at a meeting `(when, edge)` if "
            "`rest[when] == edge`, but take care, because `when` may be `len(rest)`.",
            "To cancel, remove that swap too with `rest.pop(when)`, and return at once.",
            "The later meetings are `found[1:]`. Pick one with `random.choice`, or take `found[0]` "
            "if there are none, and then call `rest.insert(when, edge)`.",
        ),
        solution=my_shift,
        explanation="An empty list counts as false, so `found[1:] or found` is the later meetings "
        "if there are any, and otherwise the present one.",
        insight="Your function never looks at a tile or at the goal, and yet by the claim it "
        "cannot break a plan.",
    ),
    Exercise(
        "revise-detour",
        _detours,
        hints=(
            "`found` says where the second swap can go. Choose from it just as your shift does.",
            "An insertion moves everything behind it along by one place, which would make `when` "
            "out of date. Insert the later swap first.",
        ),
        solution=my_detour,
        explanation="The first swap only makes the two tiles trade places, so they still stand on "
        "the cells of `second` when its turn comes.",
        insight="A cancel undoes a detour. The hope is that a few shifts will come between them, "
        "and leave some other pair of swaps to cancel as well.",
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
        "escape",
        _escapes,
        hints=(
            "Call `anneal` with the plan, `reviser(grid)`, a list from `cooling`, and `Random(0)`.",
            "The walk must take a detour, and make the right shifts before the detour is cancelled "
            "again. That is rare, so be generous with heat, and allow some thousands of steps.",
        ),
        solution=my_escape,
        explanation="On so small a grid there is little harm in too much heat, since a few "
        "cancels clear up any number of detours, and the annealer remembers its best plan.",
        insight="At temperature 0, no number of steps would have shortened even one of the twelve.",
        off_limits=OffLimits("Get there by revising the plan.", *SOLVERS),
    ),
]
RETIRED = [
    Exercise(
        "arena",
        _meets_the_target,
        hints=("Try a heat a little below 1, and ten thousand steps.",),
        solution=my_solver,
        off_limits=OffLimits(
            'Only its `method="simple"` may help, as in `finished`.', *SOLVERS, unless="simple"
        ),
        seconds=SOLVER_SECONDS,
    ),
]
