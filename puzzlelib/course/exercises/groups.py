"""The exercises of "Groups"."""

from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib import Board, Permutation
from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, equals, won
from puzzlelib.puzzles.loopover import Loopover, Shift

_THREE_ASTRAY = Board("2 7 3 4 / 5 6 1 8 / 9 10 11 12")
_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}

_GENERATORS = (
    ["(1 2)"],
    ["(1 2 3)"],
    ["(1 2)", "(3 4)"],
    ["(1 2)", "(2 3)"],
    ["(1 2 3)", "(2 3 4)"],
    ["(1 2)", "(3 4)", "(5 6)", "(7 8 9)"],
    ["(1 2 3)(4 5 6 7 8 9 10)"],
    ["(1 2)", "(1 2 3 4 5)"],
)


def _generates(function: Any) -> None:
    for texts in _GENERATORS:
        generators = [pz.Permutation(text) for text in texts]
        given = function(generators)
        # Not `members`, which would turn each permutation into its row.
        is_collection = isinstance(given, set | frozenset | list | tuple | dict)
        if not is_collection or {*map(type, given)} - {pz.Permutation}:
            raise Wrong("It should return a set of `pz.Permutation`s.", got=given)
        group = my_generate(generators)
        if pz.Permutation() not in given:
            raise Wrong("The identity is missing.", got=given)
        if missing := group - set(given):
            advice = "Each new member must wait its turn to be multiplied by every generator."
            raise Wrong(f"{min(map(str, missing))} is missing. {advice}", got=given)
        if extra := set(given) - group:
            raise Wrong(f"{min(map(str, extra))} is no product of these generators.", got=given)
        if len(given) > len(group):
            raise Wrong("Some members are there twice. Return a set.", got=given)


def undo(moves: list[Shift]) -> list[Shift]:
    return [(kind, number, _OPPOSITE[way]) for kind, number, way in reversed(moves)]


def _pairs_of_move_lists() -> Iterator[tuple[list[Shift], list[Shift]]]:
    yield [("row", 1, "left")], [("column", 1, "up")]
    random = Random(0)
    moves = Loopover().moves(_THREE_ASTRAY.rows)
    for first, second in ((1, 1), (2, 1), (1, 2), (3, 3), (2, 4), (4, 3)):
        yield random.sample(moves, first), random.sample(moves, second)


def _solves_loopover(game: Any) -> None:
    won(_THREE_ASTRAY.rows, referee=Loopover().check)(game)
    if len(game.moves) > 10:
        advice = "one set-up and one commutator will do. Press Reset."
        raise Wrong(f"Solved in {len(game.moves)} moves, but {advice}")


def my_generate(generators: list[Permutation]) -> set[Permutation]:
    identity = pz.Permutation()
    group = {identity}
    waiting = [identity]
    while waiting:
        member = waiting.pop()
        for generator in generators:
            product = member * generator
            if product not in group:
                group.add(product)
                waiting.append(product)
    return group


def my_commutator(a: list[Shift], b: list[Shift]) -> list[Shift]:
    return a + b + undo(a) + undo(b)


EXERCISES = [
    Exercise(
        "groups-generate",
        _generates,
        hints=(
            "Use `while waiting:`, and take out one member each time round.",
            "For each generator, work out `member * generator`. Is it in `group` already?",
            "If it is new, add it to `group`, and append it to `waiting` too.",
        ),
        solution=my_generate,
        explanation="Each member waits once, so the loop ends. By then no generator leads out of "
        "the set, so it holds every product of them.",
        insight="You have listed every board that a puzzle with these moves can reach.",
    ),
    Exercise(
        "groups-classes",
        equals(
            12,
            "Find the order of the group that the shift and the spin generate. Then use Lagrange.",
            {
                1: "Can you solve the row above? Watch which tiles are neighbours on the ring.",
                2: "Both moves are even, so there are two at least. But do they generate all the "
                "even permutations?",
                10: "That is the size of one class. How many such classes make up all the rows?",
                24: "That is so with the shift alone. Add the spin.",
            },
        ),
        hints=(
            "A shift to the left makes 2, 3, 4, 5, 1, and a spin makes 4, 3, 2, 1, 5.",
            "Give `generate` a list of those two, each as `pz.Permutation([...])`, and take `len`.",
            "There are 5! rows, and each class has as many as the group.",
        ),
        solution="""
            shift = pz.Permutation([2, 3, 4, 5, 1])
            spin = pz.Permutation([4, 3, 2, 1, 5])
            classes = factorial(5) // len(generate([shift, spin]))
        """,
        explanation="The group has order 10, and 120 ÷ 10 = 12.",
        insight="Reversing four tiles of five just turns the ring over, so each tile keeps its "
        "two neighbours. The group is the ten symmetries of a pentagon, a dihedral group.",
    ),
    Exercise(
        "groups-commutator",
        behaves_like(
            my_commutator,
            _pairs_of_move_lists,
            {
                lambda a, b: a + b + undo(a + b): "That undoes `b` first, so everything "
                "cancels. Undo `a` first.",
                lambda a, b: a + b + undo(a): "That is a conjugate. Undo `b` as well.",
                lambda a, b: undo(b) + undo(a) + b + a: "Moves are played in the order of "
                "the product, from the left: `a` comes first.",
                lambda a, b: [a, b, undo(a), undo(b)]: "That is a list of four lists. Join "
                "them with `+`.",
            },
        ),
        hints=(
            "Play `a`, play `b`, undo `a`, undo `b`.",
            "`+` joins lists, and `undo(a)` is a list of moves too.",
        ),
        solution=my_commutator,
        explanation="A board after a move is the board times the move, so moves are played in "
        "the order in which the product is written.",
        insight="Since `a` and `b` are lists, either may be a whole trick of its own.",
    ),
    Exercise(
        "groups-loopover",
        _solves_loopover,
        hints=(
            "One shift of row 2 puts the 1 beneath the 7. Then the three make an L.",
            "The corner of that L is cell 2, which must get the 2 from its left. So `a` is the "
            "move that brings the 2 there, and `b` the one that would bring the 1 there.",
            "After the commutator of row 1 right and column 2 up, undo your set-up.",
        ),
        solution="# Row 2 left. Row 1 right, column 2 up, row 1 left, column 2 down. Row 2 right.",
        explanation="The first move sets up, the next four are a commutator, and the last undoes "
        "the set-up.",
        insight="A conjugate of a commutator: people who solve Rubik's cube blindfold use this "
        "very shape, since it leaves so little to keep track of.",
    ),
]
