"""The exercises of "Why 14-15 is impossible"."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from math import factorial
from typing import Any

from puzzlelib import Board, example, inversions, slide
from puzzlelib.course.exercise import (
    Exercise,
    Wrong,
    behaves_like,
    equals,
    in_any_order,
    refereed,
    returned,
)
from puzzlelib.course.plain_values import plain
from puzzlelib.course.solutions import FROM_NOTEBOOK
from puzzlelib.guard import brief
from puzzlelib.model.board import exchanged

from .cases import sliding_boards
from .off_limits import SOLVABILITY

_SOLVED, _LOYD = slide.target("rows"), example("14-15")


def rows_below(board: Board) -> int:
    return int(board.shape.height - 1 - board.position(0)[0])


def boards_of_both_kinds(each: int = 8) -> Iterator[Board]:
    """Each solvable board, and then the same with two tiles exchanged."""
    for board in sliding_boards(each):
        first, second, *_ = (cell for cell, tile in enumerate(board.tiles) if tile)
        yield from (board, exchanged(board, [(first, second)]))


def require_invariant(function: Any, move: str, steps: Iterable[tuple[Any, Any]]) -> None:
    """The function must have one value before and after each of these moves."""
    for step in steps:
        old, new = (plain(returned(function(state))) for state in step)
        if new != old:
            raise Wrong(f"This {move} changes its value from {brief(old)} to {brief(new)}.", *step)


def require_apart(function: Any, move: str, kind: str, states: list[Any]) -> None:
    """The function must have another value for each of these states."""
    values = [plain(function(state)) for state in states]
    for (first, value), (second, other) in combinations(zip(states, values), 2):
        if value == other:
            message = f"No {move} changes it, but it cannot tell these two {kind} apart."
            raise Wrong(message, first, second, got=value)


def _boards_near_and_far() -> Iterator[Board]:
    """A value may depend on a few tiles that random boards seldom have in place. So walk too."""
    yield from (_SOLVED, _LOYD)
    yield from (slide.shuffle(4, seed, solvable=seed % 2 == 0) for seed in range(100))
    for start in (_SOLVED, _LOYD):
        far = slide.shuffle(4, seed=0, goal=start)
        yield from slide.solve(far, start, method="human").reversed().boards()


def _is_an_invariant(function: Any) -> None:
    slides = ((b, b.swap(tile, 0)) for b in _boards_near_and_far() for tile in slide.moves(b))
    require_invariant(function, "slide", slides)
    require_apart(function, "slide", "boards", [_SOLVED, _LOYD])


def _breaks_the_rule(game: Any) -> None:
    if hasattr(game, "solved") and getattr(game, "start", _SOLVED) != _SOLVED:
        raise Wrong("Start from the solved board, and lift nothing: run the board's cell again.")
    refereed(game, _SOLVED, slide.check)
    count = inversions(game.board)
    if count % 2 == 0:
        message = f"This board has {count} inversions, so the rule is right to call it solvable."
        raise Wrong(message, game.board)


_lists_the_changes = in_any_order(
    equals(
        [-4, -2, 0, 2, 4],
        "How many tiles are jumped? Each of them adds an inversion or takes one away.",
        {
            (-3, -1, 1, 3): "That is for a width of 4. Here the tile jumps over one more.",
            (-5, -3, -1, 1, 3, 5): "The tile moves 5 cells along, but how many lie in between?",
            (-4, -2, 2, 4): "Could the gains and the losses cancel?",
            (0, 2, 4): "The count can fall too.",
            (-4, 4): "The jumped tiles may be some larger and some smaller.",
            tuple(range(-4, 5)): "Every jumped tile counts, as +1 or −1. Can four such make 3?",
        },
    )
)


exchanges: Callable[[Board], int] = FROM_NOTEBOOK
steps: Callable[[Board], int] = FROM_NOTEBOOK


def my_invariant(board: Board) -> int:
    return (exchanges(board) + steps(board)) % 2


def my_rule(board: Board) -> bool:
    if len(board.rows[0]) % 2 == 1:
        return inversions(board) % 2 == 0
    return (inversions(board) + rows_below(board)) % 2 == 0


EXERCISES = [
    Exercise(
        "where",
        equals(
            8,
            "Which colour is the blank on after 1 slide? After 2? After 25?",
            {
                16: "Could it be back in its corner after an odd number of slides?",
                15: "Its own corner is not the only cell that is ruled out. Look at the colours.",
            },
        ),
        hints=("It starts on a light cell, and changes colour 25 times.", "Count the dark cells."),
        solution="cells = 8",
        explanation="After an odd number of slides it is on a dark cell. It can be on any of the "
        "8: go there in at most 5 slides, and use up the rest in pairs, to and fro.",
        insight="So a walk that brings the blank back to its cell always has an even length.",
    ),
    Exercise(
        "invariant",
        _is_an_invariant,
        hints=(
            "Compare each number with the one beneath it. What is true in every column of the "
            "first walk, and in no column of the second?",
            "Each number goes up or down by 1 at each slide. What can happen to their sum?",
            "Look only at what is even and what is odd. `n % 2` is 0 for even, and 1 for odd.",
        ),
        solution=my_invariant,
        explanation="The sum changes by −2, 0 or 2, so it stays even or stays odd. It is 0 for the "
        "solved board and 1 for Loyd's.",
        insight="It held for every slide from hundreds of boards. That is an experiment: now for "
        "a proof.",
        off_limits=SOLVABILITY,
    ),
    Exercise(
        "break-it",
        _breaks_the_rule,
        hints=("Do sideways slides change the inversions at all?", "One slide is enough."),
        solution="# Click the 12.",
        explanation="The 12 is now read after 13, 14 and 15. That makes 3 inversions, on a board "
        "that is one slide from solved.",
        insight="Two thousand successes did not prove the rule, and one failure is the end of it.",
    ),
    Exercise(
        "jump",
        _lists_the_changes,
        hints=(
            "The tile jumps the rest of its own row and the start of the next: 4 tiles in all.",
            "Suppose that none of the 4 is smaller than the tile. Then one, then two…",
        ),
        solution="changes = [-4, -2, 0, 2, 4]",
        explanation="If k of the 4 pairs were inversions, those go and the other 4 − k come. The "
        "change is 4 − 2k, for k from 0 to 4.",
        insight="On an odd width the change is always even. That is why the rule held on 3×3.",
    ),
    Exercise(
        "mend-it",
        behaves_like(
            lambda board: bool(slide.solvable(board)),
            boards_of_both_kinds,
            {
                lambda b: inversions(b) % 2 == 0: "That is the leaflet's rule. On an even "
                "width, the blank's row matters too.",
                lambda b: (inversions(b) + rows_below(b)) % 2 == 0: "That is right for even "
                "widths. On an odd width, does a slide up or down flip the inversions' parity?",
                lambda b: not slide.solvable(b): "It may be the wrong way round: even means True.",
            },
        ),
        hints=(
            "On an odd width, the leaflet's rule needs no mending.",
            "On an even width, the inversions change parity just when the blank changes row.",
        ),
        solution=my_rule,
        explanation="On an even width, a slide up or down flips both parities, so that of the sum "
        "stays. On an odd width it flips only the row's, so we leave the row out.",
        insight="Only the width decides how far a tile jumps: the height plays no part. We are "
        "about to prove each False of your rule. Each True is another matter, as we shall see.",
        off_limits=SOLVABILITY,
    ),
    Exercise(
        "count-layouts",
        equals(
            factorial(11) // 2,
            "How many ways are there to lay the tiles round a blank that stays put?",
            {
                factorial(11): "That is all the layouts with the blank in the corner.",
                factorial(12) // 2: "That lets the blank be anywhere.",
                factorial(12): "The blank's cell is fixed, and only some layouts have invariant 0.",
            },
        ),
        hints=("There are 11 tiles for 11 cells.", "Does the pairing in the proof move the blank?"),
        solution="layouts = factorial(11) // 2",
        explanation="Exchanging 1 and 2 leaves the blank alone, so it pairs off these 11! layouts "
        "too. Half of them is 19,958,400.",
        insight="The same holds for each cell of the blank. Knowing where the blank is tells you "
        "nothing about whether a random board is solvable.",
    ),
]
