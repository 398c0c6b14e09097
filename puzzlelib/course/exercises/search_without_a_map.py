"""The exercises of "Search without a map"."""

# ruff: noqa: RUF005 (the lessons join lists with +)

from collections.abc import Callable
from functools import partial
from itertools import product
from operator import index
from typing import Any

from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, returned
from puzzlelib.course.plain_values import same_members
from puzzlelib.model.errors import Enough
from puzzlelib.model.tiles import Step

from .cases import Described
from .edge_plans import CountedSwaps, Grid, square_grid, swapped

_PLENTY = 10_000  # expansions: more than any search on 2×2 needs


def _allowance(puzzle: CountedSwaps, grid: Grid, left: int) -> int:
    """The most expansions that a right search can need, in whatever order it tries the swaps."""
    if left == 0 or grid == puzzle.goal:
        return 0
    return 1 + sum(_allowance(puzzle, swapped(grid, edge), left - 1) for edge in puzzle.edges)


def _why_none(search: Any, grid: Grid, path: list[Step], left: int) -> str:
    """Advice for a search that has missed a plan, from what it does when it is asked again."""
    puzzle = CountedSwaps(2, 2)

    def again(left: int) -> Any:
        return puzzle.run(search, [grid, puzzle.goal, path, left], _PLENTY, "")

    def passes_over_grids(left: int) -> bool:
        fails = again(left) is None
        tries_every_swap = puzzle.applied == puzzle.expanded * len(puzzle.edges)
        return fails and tries_every_swap and puzzle.expanded < _allowance(puzzle, grid, left)

    is_one_short = left <= 1 and again(left + 1) is not None and again(left + 1) is not None
    # The failing case comes last, since the feedback shows the latest call.
    skips = [passes_over_grids(left + 1), passes_over_grids(left)]
    if is_one_short:
        return "Is the goal tested first?"
    if any(skips):
        return (
            "It passes over some grids. Does it keep a set of those that it has visited? It must "
            "not: a grid that led nowhere with few swaps left may come up again with more."
        )
    return "Does it try every swap before it gives up, and hand back the plan that a call finds?"


def searches_depth_first(search: Any) -> None:
    puzzle = CountedSwaps(2, 2)
    goal = puzzle.goal
    grids = [*puzzle.layers(goal).items()][::-1]
    advice = (
        "Does it stop at the goal, and when no swaps are left, before it calls `puzzle.moves`? "
        "Does each call get one swap fewer?"
    )
    # The first case needs the loop, so that an untouched cell is known by its gap.
    for left, (grid, distance) in product((1, 0, 2, 3, 4), grids):
        path = [(0, 1)] * (distance % 2)
        start = swapped(grid, path[0]) if path else grid
        got = puzzle.run(search, [grid, goal, path, left], _allowance(puzzle, grid, left), advice)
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


def _deepens(deepen: Any) -> None:
    puzzle = CountedSwaps(2, 2)
    advice = "Do the limits go 0, 1, 2, and so on, until a plan `is not None`?"
    limits: list[int] = []

    def note_the_limit(*arguments: Any) -> list[Step] | None:
        limits.append(index(arguments[-1]))  # a `...` fails here, and so counts as not tried
        if limits != list(range(len(limits))) or len(limits) > distance + 1:
            raise Enough
        return my_dfs(*arguments)

    dfs = Described("our_dfs", note_the_limit, ("puzzle", "grid", "goal", "path", "left"))
    for start, distance in puzzle.layers(puzzle.goal).items():
        limits.clear()
        try:
            got = puzzle.run(partial(deepen, dfs), [start, puzzle.goal], _PLENTY, advice)
        except Wrong:
            got = None  # the limits say why
        if limits != (wanted := list(range(distance + 1))):
            message = f"It tries the limits {limits}, but the right limits are {wanted}."
            raise Wrong(f"{message} {advice}", square_grid(start))
        if len(puzzle.route(returned(got), start, puzzle.goal)) > distance:
            raise Wrong("The plan is not the shortest. Does each path start empty?", got=got)


def my_size(b: int, left: int) -> int:
    if left == 0:
        return 1
    return 1 + b * my_size(b, left - 1)


def my_words(moves: str, left: int) -> list[str]:
    if left == 0:
        return [""]
    words = []
    for move in moves:
        for rest in my_words(moves, left - 1):
            words.append(move + rest)
    return words


def my_dfs(puzzle: Any, grid: Grid, goal: Grid, path: list[Step], left: int) -> list[Step] | None:
    if grid == goal:
        return path
    if left == 0:
        return None
    for edge in puzzle.moves(grid):
        after = puzzle.apply(grid, edge)
        plan = my_dfs(puzzle, after, goal, path + [edge], left - 1)
        if plan is not None:
            return plan
    return None


def my_deepen(dfs: Callable[..., list[Step] | None], puzzle: Any, start: Grid, goal: Grid) -> Any:
    limit = 0
    while True:
        plan = dfs(puzzle, start, goal, [], limit)
        if plan is not None:
            return plan
        limit += 1


EXERCISES = [
    Exercise(
        "tree-size",
        behaves_like(
            my_size,
            [(b, left) for left in range(5) for b in (2, 1, 3, 12)],
            {
                pow: "That counts only the bottom layer. Each call must count itself as well.",
                lambda b, left: my_size(b, left) - b**left: "A call with no moves left is still "
                "a call, so the base case is 1.",
            },
        ),
        hints=(
            "With no moves left, the tree is just the one call at its top.",
            "Otherwise it is that one call, together with `b` trees that each have one move fewer.",
        ),
        solution=my_size,
        explanation="The smaller trees are all the same size, so one call can measure them all.",
        insight="Try `my_size(24, 4)`, which is the tree of four swaps on a 4×4 grid.",
    ),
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
        "depth-first",
        searches_depth_first,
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
        "deepening",
        _deepens,
        hints=(
            "Each search starts with the empty path, and with `limit` swaps left.",
            "`if plan:` would take `[]` for a failure. Write `if plan is not None:`.",
        ),
        solution=my_deepen,
        explanation="Every grid can be sorted, so some limit succeeds, and the loop ends.",
        insight="Its plans are as short as those of BFS, and it needs only the memory of DFS.",
    ),
]
