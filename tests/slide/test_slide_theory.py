import pickle
import random
from collections import Counter
from itertools import permutations

import pytest

import puzzlelib as pz
from puzzlelib import slide
from tests.oracles import as_rows, distances, grid_edges


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (2, 4), (1, 1), (1, 2), (1, 5), (5, 1)])
def test_verdicts_agree_with_brute_force(size):
    cells, width = size[0] * size[1], size[1]
    boards = [pz.Board(as_rows(tiles, width)) for tiles in permutations(range(cells))]
    for goal in [boards[0], slide.target("rows", size), random.Random(0).choice(boards)]:
        reachable = distances(goal.tiles, grid_edges(*size), sliding=True)
        for board in boards:
            verdict = slide.solvable(board, goal)
            assert bool(verdict) == (board.tiles in reachable)
            if min(size) > 1:  # each argument, by itself, comes to the same answer
                assert ("an even number" in verdict.reason) == bool(verdict)
                assert ("as it will" in verdict.reason) == bool(verdict)
                assert bool(verdict) == (verdict.fix is None)
            if verdict.fix:
                assert verdict.fixed.tiles in reachable


@pytest.mark.parametrize(("goal", "width"), [("AAB_", 2), ("ABCA_D", 3), ("AB_A", 4)])
def test_equal_tiles_agree_with_brute_force(goal, width):
    goal = pz.Board(as_rows(goal, width))
    reachable = distances(goal.tiles, grid_edges(len(goal.rows), width), sliding=True)
    for tiles in set(permutations(goal.tiles)):
        board = pz.Board(as_rows(tiles, width))
        assert bool(slide.solvable(board, goal)) == (tiles in reachable)
        if tiles in reachable:
            plan = slide.solve(board, goal)
            assert (len(plan), plan.optimal) == (reachable[tiles], True)
            assert slide.check(board, list(plan), goal)


def test_loyd_and_the_words():
    verdict = slide.solvable(pz.example("14-15"))
    assert (bool(verdict), verdict.fix, verdict.fixed) == (False, (15, 14), slide.target("rows"))
    assert verdict._repr_html_().count("<img") == 2
    assert slide.solvable(pz.example("words"), "RATE/YOUR/MIND/PAL_")


@pytest.mark.parametrize(
    ("name", "board", "reachable"),
    [
        ("columns", "1 5 9 13 / 2 6 10 14 / 3 7 11 15 / 4 8 12 _", True),
        ("spiral", "1 2 3 4 / 12 13 14 5 / 11 _ 15 6 / 10 9 8 7", True),
        ("Odd, then even", "1 3 5 7 / 9 11 13 15 / 2 4 6 8 / 10 12 14 _", True),
        ("reversed", "_ 15 14 13 / 12 11 10 9 / 8 7 6 5 / 4 3 2 1", True),
        ("magic", "1 _ 14 15 / 13 12 2 3 / 10 7 9 4 / 6 11 5 8", True),
        ("blank first", "_ 1 2 3 / 4 5 6 7 / 8 9 10 11 / 12 13 14 15", False),
        ("snake", "1 2 3 4 / 8 7 6 5 / 9 10 11 12 / _ 15 14 13", False),
    ],
)
def test_targets(name, board, reachable):
    assert slide.target(name) == pz.Board(board)
    assert bool(slide.solvable(slide.target("rows"), name)) == reachable


def test_a_spiral_of_any_size_is_one_path():
    for size in [(height, width) for height in range(1, 7) for width in range(1, 7)]:
        board = slide.target("spiral", size)
        for tile in range(1, board.shape.size):
            assert board.swap(tile, (tile + 1) % board.shape.size) != board


@pytest.mark.parametrize(
    ("size", "tiles", "pushes"),
    [((2, 2), 6, 6), ((2, 3), 21, 20), ((2, 4), 36, 25), ((2, 5), 55, 36), ((3, 3), 31, 24)],
)
def test_the_longest_solutions(size, tiles, pushes):
    assert len(slide.census(size).histogram) - 1 == tiles
    assert len(slide.census(size, metric="push").histogram) - 1 == pushes


def test_the_census():
    every = slide.census(3)
    assert (len(every), round(every.mean, 2)) == (181_440, 21.97)
    assert set(every.hardest) == {pz.Board("867254301"), pz.Board("647850321")}
    assert "123456870" not in every
    small = slide.census((2, 3), goal="blank-first")
    oracle = distances((0, 1, 2, 3, 4, 5), grid_edges(2, 3), sliding=True)
    assert {board.tiles: small[board] for board in small} == oracle
    assert pz.swap.census(3).histogram[-5:] == [18975, 4024, 382, 24, 1]
    with pytest.raises(pz.PuzzleError, match="limit"):
        slide.census(4)


@pytest.mark.thorough
def test_every_heuristic_is_admissible_on_every_3x3_board():
    goal = slide.target("rows", 3)
    database = slide.PatternDatabase(goal, [1, 2, 3, 4]) + slide.PatternDatabase(3, [5, 6, 7, 8])
    for board, distance in slide.census(3).items():
        manhattan = slide.manhattan(board, goal)
        assert slide.misplaced(board, goal) <= manhattan <= database(board) <= distance
        assert manhattan <= slide.linear_conflict(board, goal) <= distance


def test_databases_refuse_what_would_overestimate():
    database = slide.PatternDatabase(3, [1, 2])
    for misuse in (
        lambda: database + slide.PatternDatabase(3, [2, 3]),
        lambda: database("123456780", "spiral"),
        lambda: slide.PatternDatabase(3, [0, 1]),
        lambda: slide.PatternDatabase(4, range(1, 9)),
    ):
        with pytest.raises(pz.PuzzleError):
            misuse()


@pytest.mark.parametrize("solvable", [True, False])
def test_shuffles_are_uniform(solvable):
    counts = Counter(slide.shuffle(2, seed, "snake", solvable) for seed in range(1200))
    reachable = distances((1, 2, 0, 3), grid_edges(2, 2), sliding=True)
    assert len(counts) == 12
    assert all((board.tiles in reachable) == solvable for board in counts)
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 31.3  # χ², p = 0.001


@pytest.mark.parametrize(("size", "distance"), [(3, 31), (4, 0), (4, 9), (4, 44), (7, 30)])
def test_shuffles_at_a_distance(size, distance):
    plan = slide.solve(slide.shuffle(size, seed=0, distance=distance), method="optimal")
    assert len(plan) == distance


@pytest.mark.parametrize(("size", "distance"), [(3, 32), (4, 81), ((1, 12), 12)])
def test_impossible_distances(size, distance):
    with pytest.raises(pz.PuzzleError, match=str(distance)):
        slide.shuffle(size, seed=0, distance=distance)


def test_any_three_tiles_can_be_cycled():
    rng = random.Random(0)
    for seed in range(150):
        board = slide.shuffle((rng.randint(2, 7), rng.randint(2, 7)), seed)
        a, b, c = rng.sample(range(1, board.shape.size), 3)
        moved = tuple({b: a, c: b, a: c}.get(tile, tile) for tile in board.tiles)
        assert slide.check(
            board, list(slide.three_cycle(board, a, b, c)), as_rows(moved, board.shape.width)
        )


@pytest.mark.parametrize("size", [8, 12, 100, (2, 500), (300, 2), (3, 40)])
def test_three_tiles_far_apart_are_cycled(size):
    for seed in range(3):
        board = pz.slide.shuffle(size, seed)
        verdict = pz.slide.check(board, list(pz.slide.three_cycle(board, 1, 2, 3)))
        assert verdict.board.tiles == tuple({2: 1, 3: 2, 1: 3}.get(t, t) for t in board.tiles)


@pytest.mark.parametrize(
    ("result", "names"),
    [
        (pz.slide.solvable(pz.example("14-15")), "advice board fix fixed goal reason"),
        (pz.slide.solvable(pz.slide.shuffle(pz.graphs.torus(3, 4), 1)), None),
        (pz.slide.wilson(pz.graphs.heavy_hex(1, 2)), "case classes order reason"),
        (pz.slide.PatternDatabase(3, [1, 2]), "goal tiles"),
    ],
)
def test_results_can_be_pickled_and_offer_public_names(result, names):
    again = pickle.loads(pickle.dumps(result))
    assert repr(again) == repr(result)
    assert getattr(again, "_repr_html_", str)() == getattr(result, "_repr_html_", str)()
    assert names is None or dir(result) == names.split()
