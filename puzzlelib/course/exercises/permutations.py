"""The exercises of "Permutations"."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from puzzlelib import Permutation, cycles, inversions
from puzzlelib.course.borrowing import OffLimits
from puzzlelib.course.exercise import Exercise, NotTried, Wrong, behaves_like, equals, in_any_order
from puzzlelib.course.plain_values import plain, whole_numbers
from puzzlelib.model.errors import counted

from .cases import rows
from .drills import disjoint_cycles, drill, has_cycles

TANGLED = (5, 7, 1, 2, 3, 4, 8, 6)
_FETCHES = "That says where each tile goes, but our numbers say where each place fetches from."
_OTHER_ORDER = "That is the other product. Look each place up in the right-hand factor first."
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
        disjoint_cycles(answer)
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
            f"Sorted in {counted(len(explorer.moves), 'transposition')}, but {fewest} will do. "
            "Press Reset, and make the number of cycles rise every time."
        )


def my_product(p: list[int], q: list[int]) -> list[int]:
    return [p[place - 1] for place in q]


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
        "perm-three-ways",
        drill(
            a=equals(3, "q(2) is the tile on place 2.", {4: "That is where tile 2 stands."}),
            b=equals(4, "Find the 2 in the row.", {3: "That is the tile on place 2."}),
            c=equals("MATE", "Place 1 fetches the fourth letter.", {"amet": _FETCHES}),
            d=equals(
                [4, 5, 2, 3, 1],
                "Place 1 needs the S. From which place must it fetch it?",
                {(5, 3, 4, 1, 2): _FETCHES},
            ),
        ),
        hints=(
            "Write the places 1, 2, 3, 4 above the row, and above the letters.",
            "For a move, fill the places of the result from left to right, and ask of each one "
            "where its tile comes from.",
        ),
        solution='readings = {"a": 3, "b": 4, "c": "MATE", "d": [4, 5, 2, 3, 1]}',
        explanation="The letters of MATE come from places 4, 3, 1 and 2 of TEAM, and those of "
        "STEAL from places 4, 5, 2, 3 and 1 of LEAST.",
        insight="The first two questions are opposites, and we shall soon have a name for that.",
    ),
    Exercise(
        "perm-products",
        drill(
            a=equals([1, 4, 3, 2], "Play the move q on the board p.", {(2, 1, 3, 4): _OTHER_ORDER}),
            b=equals([2, 1, 3, 4], "Play the move p on the board q.", {(1, 4, 3, 2): _OTHER_ORDER}),
            c=equals(
                [4, 3, 2, 1],
                "Play the move p on the board p, so that place 1 fetches its second tile.",
                {(1, 2, 3, 4): "Playing a move twice does not usually undo it."},
            ),
        ),
        hints=(
            "Write down the left factor as a board, and use the right one as instructions.",
            "For pq, the instructions 3 2 4 1 ask for the third, second, fourth and first of p.",
        ),
        solution='products = {"a": [1, 4, 3, 2], "b": [2, 1, 3, 4], "c": [4, 3, 2, 1]}',
        explanation="For instance, pq(1) = p(3) = 1, whereas qp(1) = q(2) = 2.",
        insight="Although pq and qp differ, each is a single transposition. They always have the "
        "same shape, for a reason that the next lesson will give you.",
    ),
    Exercise(
        "perm-product",
        behaves_like(
            my_product,
            _pairs_of_rows,
            {
                lambda p, q: my_product(q, p): "That is `qp`. Look the place up in `q` first, and "
                "the result in `p`.",
                lambda p, q: [a * b for a, b in zip(p, q)]: "No numbers are multiplied: one "
                "function is applied after the other.",
            },
        ),
        hints=(
            "Place `i` of the product holds p(q(i)). Make a list of those, for `i` from 1 to n.",
            "The values q(1), q(2), and so on are just the items of `q`. Look each one up in `p`.",
        ),
        solution=my_product,
        explanation="`q` lists the places to fetch from, and `p` says what stands on them.",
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
                lambda p: [place - 1 for place in my_inverse(p)]: "Places count from 1.",
                sorted: "That is the sorted row. We want the move that sorts it.",
            },
        ),
        hints=(
            "The first number of the inverse is the place on which tile 1 stands.",
            "`p.index(tile)` is that tile's place, counted from 0.",
        ),
        solution=my_inverse,
        explanation="To sort the row, place 1 must fetch from wherever tile 1 is, and so on.",
        insight="This works because each tile is there exactly once. Books call such a function a "
        "bijection.",
        off_limits=_BY_HAND,
    ),
    Exercise(
        "perm-notations",
        drill(
            a=has_cycles(
                "(1 5 3)(2 6)",
                "Start with 1, and after each number write the tile that stands on that place.",
                {"(1 3 5)(2 6)": "That is the inverse. After 1 comes p(1), the tile on place 1."},
            ),
            b=equals(
                [4, 1, 5, 2, 3],
                "Place 1 holds the number that follows 1 in its cycle, and so on.",
                {(2, 4, 5, 1, 3): _FETCHES},
            ),
            c=has_cycles(
                "(4 2 5 1)",
                "The inverse takes each number to the one before it.",
                {"(1 5 2 4)": "That is the same cycle. Its inverse runs backwards."},
            ),
            d=equals("TOPS", "Place 1 fetches from place 2.", {"psto": _FETCHES}),
        ),
        hints=(
            "In a cycle, the number after i is p(i), which is the i-th number of the row.",
            "For the last question, write the cycle as a row first, and then play that.",
        ),
        solution="""
            translations = {
                "a": "(1 5 3)(2 6)", "b": [4, 1, 5, 2, 3], "c": "(4 2 5 1)", "d": "TOPS"
            }
        """,
        explanation="The cycle (1 2 3 4) is the row 2 3 4 1, which shifts the letters to the left.",
        insight="Rows are handier for playing a move, and cycles for understanding it.",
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
        "cycle. Of the rest, 2 goes to 3, and 3 goes to 4 and on to 2.",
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
        "perm-powers",
        drill(
            a=equals(12, "When are both cycles back?", {24: "Both are back sooner than that."}),
            b=equals(1, "Count the transpositions.", {-1: "Each cycle is odd, and there are two."}),
            c=equals(
                6,
                "How many double steps bring both cycles back?",
                {12: "Each step of p * p is two steps of p."},
            ),
            d=equals(
                9,
                "Whole circuits of the 6-cycle change nothing. How many steps are left over?",
                {7: "The function goes forwards through the bracket, from 5 to 6."},
            ),
        ),
        hints=(
            "The cycles have lengths 4 and 6, and a k-cycle is k − 1 transpositions.",
            "100 steps are 16 circuits of the 6-cycle, and 4 steps more.",
        ),
        solution='powers = {"a": 12, "b": 1, "c": 6, "d": 9}',
        explanation="The least common multiple of 4 and 6 is 12, which is six double steps. There "
        "are 3 + 5 transpositions, and four steps from 5 lead to 9.",
        insight="With cycles, the millionth power is no more work than the hundredth.",
    ),
    Exercise(
        "fewest-exchanges",
        _fewest_exchanges,
        hints=(
            "A sorted row of eight tiles has eight cycles. How many has this one?",
            "Exchange any tile with the one that stands on its home. Repeat.",
        ),
        solution="# Exchange 1 and 5, 3 and 5, 2 and 7, 4 and 7, 6 and 7, 7 and 8.",
        explanation="Each transposition sends a tile home, and the last in each of the two cycles "
        "sends two, so eight tiles take six.",
        insight="You need not even send a tile home: any transposition within a cycle will do.",
    ),
]

RETIRED = [
    Exercise(
        "possible",
        in_any_order(equals([3, 5, 7], "Which numbers up to 8 have the parity of the fewest?")),
        hints="The cycles tell you the fewest, and you can waste two at a time.",
        solution="possible = [3, 5, 7]",
    ),
]
