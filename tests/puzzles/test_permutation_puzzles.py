"""Puzzles given by their moves: verdicts, plans and maps, by plain searches and known counts."""

import csv
from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib import GaveUp, Permutation, PermutationPuzzle, PuzzleError, Unsolvable
from puzzlelib.fast.permutations import census as tuned_census
from puzzlelib.puzzles import Cube, HungarianRings, Loopover, Pancakes, TopSpin

GENERATORS = Path(__file__).resolve().parents[3] / "shared" / "data" / "generators.tsv"
FIVE = {"a": "(1 2 3 4 5)", "b": "(1 2 3)"}


def grid(height, width):
    return tuple(tuple(range(width * row + 1, width * (row + 1) + 1)) for row in range(height))


def distances(puzzle, goal):
    found, waiting = {goal: 0}, [goal]
    for state in waiting:
        for move in puzzle.moves(state):
            ahead = puzzle.apply(state, move)
            if ahead not in found:
                found[ahead] = found[state] + 1
                waiting.append(ahead)
    return found


def played(puzzle, state, moves):
    for move in moves:
        state = puzzle.apply(state, move)
    return state


def seeded_puzzle(seed, size):
    dice = Random(seed)
    moves = {
        name: Permutation(dice.sample(range(1, size + 1), size)) ** dice.choice([1, 2, 2, 3, 4])
        for name in "abc"[: dice.randint(1, 3)]
    }
    return PermutationPuzzle(moves)


def test_a_row_after_a_move_is_their_product():
    puzzle, row = PermutationPuzzle(FIVE), (3, 1, 2, 5, 4)
    assert puzzle.moves(row) == ["a", "a'", "b", "b'"]
    assert puzzle.apply(row, "a") == (Permutation(row) * Permutation(FIVE["a"])).row
    assert puzzle.permutation("a b' a2").row == played(puzzle, puzzle.solved, ["a", "b'", "a", "a"])
    assert list(puzzle.solve((3, 1, 2, 4, 5))) == ["b"]
    assert puzzle.check("(1 2 3)", "b’")
    assert puzzle.check("ABCDE", "a, a", "CDEAB")


def test_a_move_that_undoes_itself_or_another_is_offered_once():
    puzzle = PermutationPuzzle({"spin": "(1 2)", "go left": "(1 2 3)", "back": "(1 3 2)"})
    assert puzzle.moves(puzzle.solved) == ["spin", "go left", "back"]
    assert puzzle.apply((1, 2, 3), "spin'") == (2, 1, 3)
    assert puzzle.check((1, 2, 3), "go left\ngo left'")


@pytest.mark.parametrize("seed", range(25))
def test_every_verdict_and_distance_agrees_with_a_plain_search(seed):
    puzzle = seeded_puzzle(seed, 4 + seed % 3)
    truth = distances(puzzle, puzzle.solved)
    assert dict(puzzle.census().items()) == truth
    census, rows = puzzle.census(), list(permutations(puzzle.solved))
    for row in Random(seed).sample(rows, 12) + Random(seed).choices(list(truth), k=6):
        assert census.get(row) == truth.get(row)
        if row in truth:
            plan = puzzle.solve(row)
            assert (len(plan), plan.optimal) == (truth[row], True)
        else:
            with pytest.raises(Unsolvable, match=r"No plan exists: \w"):
                puzzle.solve(row)


@pytest.mark.parametrize(
    ("puzzle", "goal"),
    [(TopSpin(), tuple("topsin")), (Loopover(), grid(2, 3)), (Pancakes(), (3, 1, 5, 2, 4, 6))],
)
def test_the_small_puzzles_keep_their_states_and_moves(puzzle, goal):
    truth = distances(puzzle, goal)
    assert dict(puzzle.census(goal).items()) == truth
    for start in Random(1).sample(sorted(truth), 10):
        plan = puzzle.solve(start, goal)
        assert played(puzzle, start, plan) == goal
        assert (len(plan), plan.optimal) == (truth[start], True)


def test_the_orders_of_the_six_puzzles():
    if not GENERATORS.exists():
        pytest.skip("needs ../shared/data")
    orders = {}
    for row in csv.DictReader(GENERATORS.read_text().splitlines(), delimiter="\t"):
        orders[row["puzzle"]] = int(row["order"])
        assert pz.Group(row["generators"].split(";")).order == int(row["order"])
    ours = {"rings": HungarianRings(), "cube2": Cube(2), "cube3": Cube()}
    assert all(puzzle.group.order == orders[name] for name, puzzle in ours.items())


def test_the_published_censuses():
    assert Pancakes().census(range(1, 11)).histogram == [
        *(1, 9, 72, 575, 3963, 22825, 106461, 377863, 919365, 1309756, 814678, 73232)
    ]
    assert Pancakes().census(range(1, 10)).histogram == [
        *(1, 8, 56, 391, 2278, 10666, 38015, 93585, 132697, 79379, 5804)
    ]
    census = Cube(2).census()
    assert census.histogram == [
        *(1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536),
        *(90280, 276),
    ]
    for start in [census.hardest[0], *(Cube(2).shuffle(seed=seed) for seed in range(5))]:
        plan = Cube(2).solve(start)
        assert (len(plan), plan.optimal) == (census[start], True)


def test_the_cube_turns_as_a_real_one_does():
    cube = Cube()
    assert cube.apply(cube.solved, "U")[8:11] == (17, 18, 19)  # the front's top row goes left
    orders = {"R U": 105, "R U'": 63, "R U R' U'": 6, "R U2 D' B D'": 1260}
    assert {word: cube.permutation(word).order for word in orders} == orders


@pytest.mark.parametrize(
    ("puzzle", "start", "reason"),
    [
        (Cube(), "(1 9 35)", "1, 9 and 35 travel as one piece, which can face 3 ways"),
        (Cube(2), "(1 5 18)", "the 7 such pieces are twisted"),
        (Cube(), "(2 34)", "2 and 34 travel as one piece, which can face 2 ways"),
        (Cube(), "(2 4)(34 10)", "even permutation of the 20 pieces"),
        (Cube(), "(1 3)", "tiles 1 and 9 from places 3 and 9"),
        (Cube(), "(1 2)", "tile 1 can only ever be on place 2, 4"),
        (TopSpin(), [2, 1, *range(3, 20)], "every move is an even permutation of the tiles"),
        (Loopover(), "B A C / D E F / G H I", "every move is an even permutation"),
        (PermutationPuzzle({"a": "(1 2 3)", "b": "(2 3 4)(5 6)"}), "(1 2)", "places 1, 2, 3 and 4"),
        (
            PermutationPuzzle({"a": "(1 2 3 4 5)", "b": "(1 6)(2 5)", "c": "(2 3 5 4)"}),
            "(1 2)",
            "once tiles 3, 4, 5 and 6 are home, tile 1",
        ),
    ],
)
@pytest.mark.parametrize("method", ["auto", "bfs"])
def test_a_refusal_gives_its_reason(puzzle, start, reason, method):
    with pytest.raises(Unsolvable, match=reason):
        puzzle.solve(start, method=method)


def test_shuffles_are_uniform():
    puzzle = PermutationPuzzle({"a": "(1 2 3 4)", "b": "(1 2)"})
    counts = Counter(puzzle.shuffle(seed=seed) for seed in range(2300))
    assert len(counts) in (23, 24)
    mixed = [count for row, count in counts.items() if row != puzzle.solved]
    mean = sum(mixed) / 23
    assert sum((count - mean) ** 2 / mean for count in mixed) < 48.3  # χ², at 0.1%


def test_a_position_of_full_size_is_solved_the_same_way_twice():
    start = Loopover().shuffle(grid(4, 4), 1)
    plan = Loopover().solve(start)
    assert played(Loopover(), start, plan) == grid(4, 4)
    assert plan.lower_bound <= len(plan) <= 17
    assert list(Loopover().solve(start)) == list(plan)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("puzzle", "goal", "most"),
    [
        (TopSpin(), tuple(range(20)), 150),
        (Loopover(), grid(5, 5), 34),
        (HungarianRings(), HungarianRings().solved, 400),
        (Cube(), Cube().solved, 50),
        (Pancakes(), tuple(range(40)), 50),
        (Pancakes(), tuple(range(90)), 180),
        (Loopover(), grid(5, 13), 2000),  # too large for a beam, so it is sifted
    ],
)
def test_large_puzzles_get_short_plans(puzzle, goal, most):
    start = puzzle.shuffle(goal, 1)
    plan = puzzle.solve(start, goal)
    assert played(puzzle, start, plan) == goal
    assert plan.lower_bound <= len(plan) <= most


def test_the_gaps_are_a_bound():
    stack = [2, 4, 6, 8, 10, 12, 1, 3, 5, 7, 9, 11]
    with pytest.raises(GaveUp) as limit:
        Pancakes().solve(stack, method="bfs", budget=100)
    assert limit.value.lower_bound == 12
    assert Pancakes().solve(stack).optimal


def test_no_time_gives_up_with_a_bound():
    with pytest.raises(GaveUp, match="in 0 s") as limit:
        Cube().solve(Cube().shuffle(seed=0), seconds=0)
    assert limit.value.lower_bound >= 1


@pytest.mark.parametrize(
    ("puzzle", "goal"),
    [(Pancakes(), range(120)), (TopSpin(), range(120)), (Loopover(), grid(10, 12))],
)
def test_too_large_a_census_is_refused_at_once(monkeypatch, puzzle, goal):
    products, multiply = [], Permutation.__mul__
    monkeypatch.setattr(Permutation, "__mul__", lambda p, q: products.append(p) or multiply(p, q))
    with pytest.raises(GaveUp, match="too many states to map"):
        puzzle.census(goal)
    assert len(products) < 10_000


def test_the_limit_of_a_census_is_exact(monkeypatch):
    monkeypatch.setattr(tuned_census, "_MOST_POSITIONS", 720)
    assert len(Pancakes().census(range(6))) == 720
    monkeypatch.setattr(tuned_census, "_MOST_POSITIONS", 719)
    with pytest.raises(GaveUp, match="The limit is 719"):
        Pancakes().census(range(6))


def test_equal_tiles_get_a_plain_search():
    puzzle = PermutationPuzzle(FIVE)
    assert played(puzzle, (2, 1, 3, 4, 4), puzzle.solve((2, 1, 3, 4, 4))) == (1, 2, 3, 4, 4)
    assert len(puzzle.census((1, 1, 2, 2, 2))) == 10


def test_a_subclass_keeps_the_solver_only_if_it_keeps_the_rules():
    class Named(TopSpin):
        noun = "step"

    class Freer(TopSpin):
        def apply(self, state, move):
            return (
                (state[1], state[0], *state[2:]) if move == "spin" else super().apply(state, move)
            )

    odd = (2, 1, *range(3, 10))
    with pytest.raises(Unsolvable, match="even permutation"):
        Named().solve(odd)
    assert list(Freer().solve(odd)) == ["spin"]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: PermutationPuzzle({"a": [1, 1, 2]}), "The move a is no permutation"),
        (lambda: PermutationPuzzle([("a", "(1 2)"), ("a", "(2 3)")]), "Two moves are called a"),
        (lambda: PermutationPuzzle({"a": "(1 2 3)", "a'": "(1 2)"}), "would be called a'"),
        (lambda: PermutationPuzzle(["(1 2 3)"]), "Give each move a name"),
        (lambda: PermutationPuzzle({}), "at least one move"),
        (lambda: PermutationPuzzle({"a": "(1 121)"}), "120 places at most"),
        (lambda: PermutationPuzzle(FIVE).solve((2, 1, 3)), "has 5 places.*fills 3"),
        (lambda: PermutationPuzzle(FIVE).solve("(1 6)"), "has 5 places"),
        (lambda: PermutationPuzzle(FIVE).solve("ABCDE", "ABCDF"), "the same things"),
        (lambda: PermutationPuzzle(FIVE).permutation("a c"), "Unknown move 'c'"),
        (lambda: Cube().census(), "too many states to map. The limit is 50,000,000"),
        (lambda: Cube(4), "2 or 3"),
    ],
)
def test_bad_input(make, words):
    with pytest.raises(PuzzleError, match=words):
        make()
