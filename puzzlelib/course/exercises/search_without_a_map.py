"""The exercises of "Search without a map"."""

# ruff: noqa: RUF005 (the lessons join lists with +)

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import isqrt
from random import Random
from typing import Any, TypeAlias

from puzzlelib import Board, swap
from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, equals, returned, yes_or_no
from puzzlelib.course.plain_values import same_members
from puzzlelib.course.solutions import FROM_NOTEBOOK
from puzzlelib.model.board import exchanged
from puzzlelib.model.shapes import rectangle
from puzzlelib.model.tiles import Step

from .cases import Described
from .edge_plans import CountedSwaps, Grid, Overrun, square_grid, swapped

_PLENTY = 10_000  # expansions: more than any search on 2×2 needs
_IDLE = "<a rule that cuts nothing>"
_RULE_TAKES = ("grid", "path", "left")
_EDGES = rectangle(2, 2).edges
_SORTED = Board("1 2 3 / 4 5 6 / 7 8 9")

Rule: TypeAlias = Callable[[Grid, list[Step], int], bool]


def steps_home(cell: int, tile: int, side: int) -> int:
    return abs(cell // side - (tile - 1) // side) + abs(cell % side - (tile - 1) % side)


def _allowance(grid: Grid, left: int, rules: Sequence[Rule]) -> int:
    """The most expansions that a right search can need, in whatever order it tries the swaps."""
    if left == 0 or grid == (1, 2, 3, 4) or any(rule(grid, [], left) for rule in rules):
        return 0
    return 1 + sum(_allowance(swapped(grid, edge), left - 1, rules) for edge in _EDGES)


def _why_none(search: Any, grid: Grid, path: list[Step], left: int) -> str:
    """Advice for a search that has missed a plan, from what it does when it is asked again."""
    puzzle = CountedSwaps(2, 2)
    lefts: list[int] = []  # of each call, but those at the goal

    def note_the_call(grid: Grid, path: list[Step], left: int) -> bool:
        lefts.append(0 if grid == puzzle.goal else left)
        return False

    def again(left: int) -> Any:
        lefts.clear()
        rules = [Described(_IDLE, note_the_call, _RULE_TAKES)]
        return puzzle.run(search, [grid, puzzle.goal, path, left, rules], _PLENTY, "")

    is_one_short = left <= 1 and again(left + 1) is not None and again(left + 1) is not None
    again(left)  # last: the feedback shows the latest call
    if is_one_short:
        return "Is the goal tested first?"
    if len(lefts) <= puzzle.applied or puzzle.expanded < sum(map(bool, lefts)):
        return (
            "It passes over some grids. Does it keep a set of those that it has visited? It must "
            "not: a grid that led nowhere with few swaps left may come up again with more."
        )
    return "Does it try every swap before it gives up, and hand back the plan that a call finds?"


def _searches_depth_first(search: Any) -> None:
    puzzle = CountedSwaps(2, 2)
    goal = puzzle.goal
    grids = [*puzzle.layers(goal).items()][::-1]
    advice = (
        "Does it stop at the goal, and when no swaps are left, before it calls `puzzle.moves`? "
        "Does each call get one swap fewer, and the same rules?"
    )
    # The first case needs the loop, so that an untouched cell is known by its gap.
    for rules, left, (grid, distance) in product(([], [_TOO_FAR]), (1, 0, 2, 3, 4), grids):
        path = [(0, 1)] * (distance % 2)
        start = swapped(grid, path[0]) if path else grid
        most = _allowance(grid, left, rules)
        got = puzzle.run(search, [grid, goal, path, left, rules], most, advice)
        if distance > left:
            if got is not None:
                raise Wrong("No plan is within the limit, so it should give None.", got=got)
            continue
        if got is None:
            why = _why_none(search, grid, path, left)
            raise Wrong(f"It gives None, but a plan is within the limit. {why}")
        if isinstance(got, list) and got[: len(path)] != path:
            raise Wrong("The plan should begin with the swaps of `path`.", got=got)
        if len(puzzle.route(got, start, goal)) > len(path) + left:
            raise Wrong("The plan makes more swaps than were left.", got=got)
        if distance:
            puzzle.require_use()


def _noting(limits: list[int], most: int) -> Callable[..., bool]:
    """A rule that cuts nothing, and notes each limit. It ends a search that starts too often."""

    def note_the_limit(grid: Grid, path: list[Step], left: int) -> bool:
        if not path:
            limits.append(left)
        if len(limits) > most:
            raise Overrun
        return False

    return Described(_IDLE, note_the_limit, _RULE_TAKES)


def _deepens(search: Any) -> None:
    puzzle = CountedSwaps(2, 2)
    advice = "Do the limits go 0, 1, 2, with the rules handed on, until a plan `is not None`?"
    for start, distance in puzzle.layers(puzzle.goal).items():
        wanted = list(range(distance + 1))
        limits: list[int] = []
        rules = [_noting(limits, len(wanted)), _TOO_FAR]
        most = sum(_allowance(start, limit, [_TOO_FAR]) for limit in wanted)
        try:
            got = puzzle.run(search, [start, puzzle.goal, rules], most, advice)
        except Wrong:
            if not limits or limits == wanted[: len(limits)]:
                raise
        if limits != wanted:
            message = f"It tries the limits {limits}, but the right limits are {wanted}."
            raise Wrong(f"{message} {advice}", square_grid(start))
        if len(puzzle.route(returned(got), start, puzzle.goal)) > distance:
            raise Wrong(f"The plan is not the shortest. {advice}", got=got)


def _turns_back(rule: Any) -> None:
    grids = [board.tiles for board in swap.census(2)]
    grids += [swap.shuffle(side, seed).tiles for side in (3, 4, 5) for seed in range(8)]
    for grid, path in product(grids, ([], [(0, 1)], [(0, 1)] * 4)):
        h = swap.manhattan(square_grid(grid)) // 2
        for left in range(max(h - 2, 0), h + 3):
            got = yes_or_no(returned(rule(grid, path, left)))
            if got != (h > left):
                advice = "There is still hope" if got else "There is no hope"
                message = f"Half the Manhattan sum is {h}, and `left` is {left}. {advice}."
                if path:
                    message += f" Here `len(path)` is {len(path)}. The limit is `len(path) + left`."
                raise Wrong(message, square_grid(grid), expected=h > left, got=got)


def _paths(board: Board) -> Iterator[list[Step]]:
    """Paths that a search with this rule would ask it about: all short ones, and some long."""
    random = Random(0)
    paths: list[list[Step]] = [[]]
    yield []
    for length in range(1, 9):
        longer = [[*path, edge] for path, edge in product(paths, sorted(board.shape.edges))]
        yield from longer
        paths = [path for path in longer if not my_order((), path, 0)]
        if length >= 3:
            paths = random.sample(paths, 30)


def _questions() -> Iterator[tuple[Board, list[Step]]]:
    for path in _paths(_SORTED):
        yield _SORTED, path
    # Only a larger grid has room for many independent swaps, to be looked back over.
    large = swap.shuffle(4, seed=0)
    for count in range(1, 7):
        between = [(0, 1), (2, 3), (4, 5), (6, 7), (8, 9), (0, 1)][:count]
        for first in ((12, 13), (14, 15), (11, 15)):
            yield large, [first, *between, (10, 11)]


def _looks_back(rule: Any) -> None:
    for board, path in _questions():
        got = yes_or_no(rule(exchanged(board, path).tiles, path, 10))
        late = my_order((), path, 0)
        if got and not late:
            advice = "A swap cannot move back past one that shares a cell with it."
            if all(earlier <= path[-1] for earlier in path):
                advice = "No earlier swap is larger than the last."
            raise Wrong(
                f"It cuts a path that must be kept. {advice}", path, expected=False, got=got
            )
        if late and not got:
            advice = "The last swap could have been made before a larger one."
            raise Wrong(f"It keeps a path that can be cut. {advice}", path, expected=True, got=got)


dfs: Callable[..., list[Step] | None] = FROM_NOTEBOOK


def my_words(moves: str, left: int) -> list[str]:
    if left == 0:
        return [""]
    words = []
    for move in moves:
        for rest in my_words(moves, left - 1):
            words.append(move + rest)
    return words


def my_dfs(
    puzzle: Any, grid: Grid, goal: Grid, path: list[Step], left: int, rules: list[Rule]
) -> list[Step] | None:
    for rule in rules:
        if rule(grid, path, left):
            return None
    if grid == goal:
        return path
    if left == 0:
        return None
    for edge in puzzle.moves(grid):
        after = puzzle.apply(grid, edge)
        plan = my_dfs(puzzle, after, goal, path + [edge], left - 1, rules)
        if plan is not None:
            return plan
    return None


def my_deepen(puzzle: Any, start: Grid, goal: Grid, rules: list[Rule]) -> list[Step]:
    limit = 0
    while True:
        plan = dfs(puzzle, start, goal, [], limit, rules)
        if plan is not None:
            return plan
        limit += 1


def my_too_far(grid: Grid, path: list[Step], left: int) -> bool:
    n = isqrt(len(grid))
    h = sum(steps_home(cell, tile, n) for cell, tile in enumerate(grid)) / 2
    return h > left


_TOO_FAR = Described("too_far", my_too_far, _RULE_TAKES)


def my_order(grid: Grid, path: list[Step], left: int) -> bool:
    for earlier in reversed(path[:-1]):
        if not set(earlier).isdisjoint(path[-1]):
            return False
        if earlier > path[-1]:
            return True
    return False


EXERCISES = [
    Exercise(
        "deep-words",
        behaves_like(
            my_words,
            [(moves, left) for left in range(5) for moves in ("AB", "U", "UDLR")],
            {lambda moves, left: []: 'One word has no letters: `""`. All the others grow from it.'},
            same=same_members,
        ),
        hints=(
            'There is exactly one word with no letters, so the base case gives `[""]`.',
            "Trust `my_words(moves, left - 1)` to give all the shorter words. Put `move` in front "
            "of each.",
        ),
        solution=my_words,
        explanation="Every word is a first letter, followed by a word that is one letter shorter.",
        insight="That is as many loops, one inside another, as `left` asks for.",
    ),
    Exercise(
        "deep-dfs",
        _searches_depth_first,
        hints=(
            "If `grid == goal`, then `path` is the plan. Test that first: the very last swap may "
            "be the one that arrives.",
            "Three arguments change in the call: the grid, the path, and the swaps left.",
            "They become `puzzle.apply(grid, edge)`, `path + [edge]` and `left - 1`.",
        ),
        solution=my_dfs,
        explanation="`path + [edge]` is a new list, so backing up needs no work: the waiting call "
        "still has its own grid and its own path.",
        insight="With a limit of 20, at most 21 calls are alive at once, however long it runs.",
    ),
    Exercise(
        "deep-deepen",
        _deepens,
        hints=(
            "Each search starts with the empty path, and with `limit` swaps left.",
            "`if plan:` would take `[]` for a failure. Write `if plan is not None:`.",
        ),
        solution=my_deepen,
        explanation="Every grid can be sorted, so some limit succeeds, and the loop ends.",
        insight="You now have the plans of BFS, in the memory of DFS. The price is time.",
    ),
    Exercise(
        "deep-too-far",
        _turns_back,
        hints=(
            "`enumerate(grid)` gives each cell with its tile. Halve the sum of `steps_home`.",
            "g + h is more than g + left just when h is more than left. If they are equal, go on.",
        ),
        solution=my_too_far,
        explanation="The swaps made so far are on both sides of g + h > limit, so they drop out.",
        insight="Without the halving, h would not be admissible, and optimal plans would be cut.",
    ),
    Exercise(
        "deep-limits",
        equals(
            [19, 21, 23],
            "List them in order. Which is the first that both rules allow, and which the last?",
            {
                (18, 19, 20, 21, 22, 23): "That is rule 1 alone. What do 51 inversions tell you?",
                (18, 20, 22): "The number of inversions is odd, so every plan's length is too.",
                (19, 21): "The search must also run at the limit at which it succeeds.",
            },
        ),
        hints=("Rule 1 refuses every limit below half of 36.", "Rule 2 refuses the even ones."),
        solution="limits = [19, 21, 23]",
        explanation="18 is the first limit that rule 1 allows, but it is even. The searches at 19 "
        "and 21 fail, and the one at 23 finds a plan.",
        insight="Each search that fails raises the lower bound by 2. Even if you stop early, you "
        "have proved something.",
    ),
    Exercise(
        "look-back",
        _looks_back,
        hints=(
            "Going backwards, stop at the first swap that shares a cell with `path[-1]`: the "
            "latest swap cannot be moved past it.",
            "If you meet a larger edge before that happens, return True.",
        ),
        solution=my_order,
        explanation="Moving the latest swap to just before the larger one gives the same grid, by "
        "a path that is earlier in dictionary order. So the first optimal plan is never cut.",
        insight='See what it saves: `trial("+ look back", rules + [my_order])`.',
    ),
]
