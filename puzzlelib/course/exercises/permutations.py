"""The exercises of "Permutations"."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from puzzlelib import Permutation, cycles, inversions
from puzzlelib.course.borrowing import OffLimits
from puzzlelib.course.exercise import Exercise, NotTried, Wrong, behaves_like
from puzzlelib.course.plain_values import plain, whole_numbers
from puzzlelib.model.errors import counted
from puzzlelib.theory.notation import read_cycles

from .cases import rows

TANGLED = (5, 7, 1, 2, 3, 4, 8, 6)
_BY_HAND = OffLimits("Work on the lists yourself.", Permutation)


def _pairs_of_rows() -> Iterator[tuple[list[int], list[int]]]:
    return ((p, q) for p, q in product(rows(complete=4), repeat=2) if len(p) == len(q))


def _permutation(answer: Any) -> Permutation:
    given = plain(answer)
    if not isinstance(given, str) and whole_numbers(given) is None:
        raise Wrong('Write the cycles as text, such as `"(1 2 3)(4 5)"`.', got=answer)
    return Permutation(given)


def _multiplied_by_hand(answer: Any) -> None:
    given = _permutation(answer)
    left, right = Permutation("(1 4 2)"), Permutation("(2 3 4 5)")
    if isinstance(answer, str) and "(" in answer:
        numbers = [number for cycle in read_cycles(answer) for number in cycle]
        if len(set(numbers)) < len(numbers):
            raise Wrong("Those cycles are not disjoint: a number occurs twice.", got=answer)
    if given == right * left:
        raise Wrong("That takes the left cycle first. Start from the right.", got=answer)
    for number in range(1, max(len(given.row), 5) + 1):
        if given(number) != left(right(number)):
            raise Wrong(
                f"Yours takes {number} to {given(number)}. Pass {number} through (2 3 4 5) again, "
                "and the result through (1 4 2).",
                got=answer,
            )


def _slowest_of_ten(answer: Any) -> None:
    given = _permutation(answer)
    if len(given.row) > 10:
        raise Wrong("The machine has only the tiles 1 to 10.", got=answer)
    if given.order < 30:
        raise Wrong(
            f"That has order {given.order}, and a slower one exists. Try other lengths of cycle.",
            got=answer,
        )


def _fewest_exchanges(explorer: Any) -> None:
    if not all(hasattr(explorer, trait) for trait in ("start", "row", "moves")):
        raise Wrong("The answer should be the explorer itself.", got=explorer)
    if tuple(explorer.start) != TANGLED:
        raise Wrong("This exercise is played on another row: run its cell again.", list(TANGLED))
    if not explorer.moves:
        raise NotTried("Exchange some tiles above, then run this cell again.")
    if inversions(explorer.row):
        raise Wrong("The row is not sorted yet. It stands like this:", list(explorer.row))
    fewest = len(TANGLED) - len(cycles(TANGLED))
    if len(explorer.moves) > fewest:
        raise Wrong(
            f"Sorted in {counted(len(explorer.moves), 'exchange')}, but {fewest} will do. Press "
            "Reset, and make the number of cycles rise every time."
        )


def _possible_lengths(answer: Any) -> None:
    given = whole_numbers(answer)
    if given is None or not all(1 <= count <= 8 for count in given):
        raise Wrong("The answer should be a list of numbers from 1 to 8.", got=answer)
    row = [2, 3, 1, 5, 4]
    fewest = len(row) - len(cycles(row))
    for count in given:
        if (count - fewest) % 2:
            raise Wrong(f"{count} has the wrong parity. Count the inversions.", row, got=answer)
        if count < fewest:
            raise Wrong(f"{count} has the right parity, but is too few.", row, got=answer)
    if set(given) != set(range(fewest, 9, 2)):
        raise Wrong("Some are missing. You may waste exchanges: how many at a time?", got=answer)


def my_product(p: list[int], q: list[int]) -> list[int]:
    return [p[cell - 1] for cell in q]


def my_inverse(p: list[int]) -> list[int]:
    return [p.index(tile) + 1 for tile in range(1, len(p) + 1)]


def my_cycle_count(row: list[int]) -> int:
    seen = set()
    count = 0
    for tile in row:
        if tile not in seen:
            count += 1
        while tile not in seen:
            seen.add(tile)
            tile = row[tile - 1]
    return count


EXERCISES = [
    Exercise(
        "perm-product",
        behaves_like(
            my_product,
            _pairs_of_rows,
            {
                lambda p, q: my_product(q, p): "That is `qp`. Look the cell up in `q` first, and "
                "the result in `p`.",
                lambda p, q: [a * b for a, b in zip(p, q)]: "No numbers are multiplied: one "
                "function is applied after the other.",
            },
        ),
        hints=(
            "Cell `i` of the product holds p(q(i)). Make a list of those, for `i` from 1 to n.",
            "The values q(1), q(2), and so on are just the items of `q`. Look each one up in `p`.",
        ),
        solution=my_product,
        explanation="`q` lists the cells to fetch from, and `p` says what stands on them.",
        insight="With the machine's row as `q`, this is all that the machine does.",
        off_limits=_BY_HAND,
    ),
    Exercise(
        "perm-inverse",
        behaves_like(
            my_inverse,
            lambda: rows(complete=6),
            {
                lambda p: p[::-1]: "That turns the wires left to right. Turn them upside down.",
                lambda p: [cell - 1 for cell in my_inverse(p)]: "Our cells count from 1.",
                sorted: "That is the sorted row. We want the move that sorts it.",
            },
        ),
        hints=(
            "The first number of the inverse is the cell on which tile 1 stands.",
            "`p.index(tile)` is that tile's place, counted from 0.",
        ),
        solution=my_inverse,
        explanation="To sort the row, cell 1 must fetch from wherever tile 1 is, and so on.",
        insight="Only a bijection has an inverse: each tile must be there, and only once.",
        off_limits=_BY_HAND,
    ),
    Exercise(
        "cycles",
        behaves_like(
            my_cycle_count,
            lambda: rows(complete=6),
            {
                lambda row: sum(len(cycle) > 1 for cycle in cycles(row)): "A tile at home is a "
                "cycle too.",
                len: "Mark every tile of a cycle as seen, so that the cycle counts only once.",
                lambda row: 1: "After one cycle closes, look for a tile that you have not seen.",
            },
        ),
        hints=(
            "A tile that is not in `seen` begins a new cycle: add 1 to `count`.",
            "Then, while `tile` is not in `seen`, add it and move on with `tile = row[tile - 1]`.",
        ),
        solution=my_cycle_count,
        explanation="The inner loop goes once round a cycle and marks all of it, so no other tile "
        "of that cycle is counted as new.",
        insight="Despite its two loops, this marks each tile only once. `pz.cycles` works in the "
        "same way.",
        off_limits=OffLimits("Go round the cycles yourself.", cycles, Permutation.cycles),
    ),
    Exercise(
        "perm-by-hand",
        _multiplied_by_hand,
        hints=(
            "Start with 1. The right cycle leaves it alone, and the left one takes it to 4.",
            "Go on with 4: the right cycle gives 5, which the left one leaves alone. Now try 5.",
        ),
        solution='by_hand = "(1 4 5)(2 3)"',
        explanation="1 goes to 4, and 4 to 5. Then 5 goes to 2 and on to 1, which closes the "
        "ring. Of the rest, 2 goes to 3, and 3 goes to 4 and on to 2.",
        insight='`pz.Permutation("(1 4 2)(2 3 4 5)")` checks such work for you.',
    ),
    Exercise(
        "perm-slowest",
        _slowest_of_ten,
        hints=(
            "Choose the lengths of the cycles first. They add up to 10 at most.",
            "Lengths with a common factor are wasteful. Try three cycles.",
        ),
        solution='slowest = "(1 2)(3 4 5)(6 7 8 9 10)"',
        explanation="The lengths 2, 3 and 5 give 30. The next best are 3 and 7, which give 21.",
        insight="Ten tiles have 3,628,800 rows, and no machine shows more than 30 of them. "
        "Repeating one shuffle is a poor way to mix.",
    ),
    Exercise(
        "fewest-exchanges",
        _fewest_exchanges,
        hints=(
            "A sorted row of eight tiles has eight cycles. How many has this one?",
            "Exchange any tile with the one that stands on its home. Repeat.",
        ),
        solution="# Exchange 1 and 5, 3 and 5, 2 and 7, 4 and 7, 6 and 7, 7 and 8.",
        explanation="Each exchange sends a tile home. The last exchange in each of the two cycles "
        "sends two, so eight tiles take six exchanges.",
        insight="You need not even send a tile home: any exchange within a cycle is as good.",
    ),
    Exercise(
        "possible",
        _possible_lengths,
        hints=(
            "Find the cycles. They tell you the fewest exchanges.",
            "An exchange that is made and at once undone wastes two. Can you ever waste just one?",
        ),
        solution="possible = [3, 5, 7]",
        explanation="A 3-cycle and a 2-cycle take 2 + 1 = 3 exchanges. Exchanging a pair twice "
        "adds 2, and the parity theorem rules out every even number.",
        insight="That is the whole story for any row of two or more tiles: the fewest, and every "
        "second number after it.",
    ),
]
