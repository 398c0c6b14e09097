import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.fast import job
from puzzlelib.fast.jit import padded
from puzzlelib.fast.swap import solving, tolls
from puzzlelib.fast.swap.proof import deepen
from puzzlelib.model.board import exchanged
from puzzlelib.model.expert import expert
from puzzlelib.swap import solve
from puzzlelib.swap.exact import fewest_swaps
from tests.oracles import after_swaps, as_rows, distances, grid_edges

CHALLENGE = pz.example("challenge")


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr(solving, "_ANNEAL_VISITS", 300_000)


def optima(height, width):
    return distances(tuple(range(1, height * width + 1)), grid_edges(height, width))


def test_the_oracle_matches_the_known_counts():
    assert list(Counter(optima(2, 3).values()).values()) == [1, 7, 31, 89, 178, 210, 143, 53, 7, 1]


def test_the_challenges_own_answer():
    plan = solve(CHALLENGE, method="simple")
    assert (len(plan), plan.lower_bound, plan.optimal) == (558, 330, False)
    assert plan[:8] == [(1, 76), (1, 34), (1, 35), (1, 88), (1, 41), (11, 16), (11, 69), (11, 46)]
    assert pz.swap.manhattan(CHALLENGE) == 654


def test_the_challenge_by_each_method():
    plans = [solve(CHALLENGE, method=method) for method in ("auto", "beam", "greedy")]
    assert len(plans[0]) <= 364 < len(plans[1]) < len(plans[2]) < 558
    for plan in plans:
        assert after_swaps(CHALLENGE.rows, plan) == tuple(range(1, 101))


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("method", solving.METHODS)
def test_every_plan_replays_on_any_shape_to_any_goal(method):
    rng = random.Random(method)
    for seed in range(25):
        size = rng.randint(1, 4), rng.randint(1, 4 if method in ("optimal", "auto") else 7)
        board, goal = pz.swap.shuffle(size, seed), pz.swap.shuffle(size, 100 + seed)
        plan = solve(board, goal, method, seed=seed)
        assert after_swaps(board.rows, plan) == goal.tiles
        assert list(plan.boards())[-1] == goal
        assert pz.swap.check(board, plan.text("pl"), goal)


def searched(board, goal):
    """The fewest swaps by the kernel alone, with no annealed plan to lean on."""
    alone = job.Job()
    alone.prove(pz.swap.lower_bound(board, goal))
    deepen(board, goal, alone, work=10**12)
    assert exchanged(board, alone.best[0]) == goal
    return alone.length


def toll_bound(board, goal):
    neighbours = padded(board.shape.neighbours)
    away = tolls.cheapest_ways(board, goal, neighbours, tolls.step_costs(board.shape, neighbours))
    return away.trace().max() / 2


def test_tolls_see_a_rotation_that_distance_does_not():
    goal = pz.Board("1 2 / 3 4")
    for board in map(pz.Board, ("3 1 / 4 2", "2 4 / 1 3")):
        assert (pz.swap.manhattan(board) / 2, toll_bound(board, goal)) == (2, 3)


def test_the_kernel_and_the_tolls_against_a_census():
    for goal in map(pz.Board, ("1 2 3 / 4 5 6 / 7 8 9", "1 2 3 / 4 ~ 5 / 6 7 8", "ABA/CAD/BEF")):
        census = pz.swap.census(goal)
        for board in [pz.swap.shuffle(goal, seed) for seed in range(150)] + census.hardest[:5]:
            assert toll_bound(board, goal) <= census[board] == searched(board, goal)


def test_the_record_replays():
    path = Path(pz.__file__).parent / "data/challenge-record.json"
    moves = json.loads(path.read_text("utf-8"))["moves"]
    assert list(after_swaps(CHALLENGE.rows, moves)) == list(range(1, 101))
    assert len(moves) == len(pz.load(path)) <= 340


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (1, 5), (5, 1), (2, 4)])
def test_bounds_and_exact_solvers_against_brute_force(size):
    boards = list(optima(*size).items())
    for tiles, optimum in boards[:: len(boards) // 200 + 1] + boards[-3:]:
        board = pz.Board(as_rows(tiles, size[1]))
        bound = pz.swap.lower_bound(board)
        assert bound <= optimum
        assert (optimum - bound) % 2 == 0
        plan = solve(board)
        assert (len(plan), plan.optimal) == (optimum, True)
        assert len(fewest_swaps([tile - 1 for tile in tiles], board.shape)) == optimum
        assert searched(board, plan.goal) == optimum


def test_equal_tiles_against_brute_force():
    for tiles, optimum in distances(tuple("AABBBC"), grid_edges(2, 3)).items():
        plan = solve(as_rows(tiles, 3))
        assert (len(plan), plan.optimal) == (optimum, True)
        assert pz.swap.check(plan.start, list(plan))
        assert pz.swap.check(plan.start, plan.text()).plan.steps == plan.steps


def test_known_optima(table):
    for row in table("exact-swaps.tsv"):
        plan = solve(as_rows(row["grid"].split(), int(row["cols"])))
        assert (len(plan), plan.optimal) == (int(row["min_swaps"]), True)


def test_the_ten_4x4_grids():
    plans = [solve(pz.swap.shuffle(4, seed)) for seed in range(10)]
    assert [len(plan) for plan in plans] == [17, 21, 25, 23, 21, 20, 20, 18, 23, 20]
    assert all(plan.optimal for plan in plans)
    assert [searched(plan.start, plan.goal) for plan in plans] == list(map(len, plans))


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("side", [8, 32])  # annealed side by side, and in pieces
def test_the_plan_does_not_depend_on_the_cores(monkeypatch, side):
    board, plans = pz.swap.shuffle(side, 0), []
    for cores in (1, 5):
        monkeypatch.setattr(job, "cores", lambda cores=cores: cores)
        plans.append(solve(board))
    assert plans[0] == plans[1] != solve(board, seed=1)
    assert len(plans[0]) < 0.9 * len(solve(board, method="simple"))


@pytest.mark.parametrize("method", solving.METHODS)
@pytest.mark.parametrize("seconds", [0, 0.2])
def test_out_of_time_there_is_still_a_plan(method, seconds):
    plan = solve(CHALLENGE, method=method, seconds=seconds)
    assert pz.swap.check(CHALLENGE, list(plan))
    assert not plan.optimal


def test_a_wrong_plan_never_leaves_the_solver(monkeypatch):
    monkeypatch.setattr(solving, "completed", lambda *_: [(0, 3)])
    with pytest.raises(pz.PuzzleError, match="does not replay"):
        solve("4 2/3 1", method="simple")


@pytest.mark.parametrize(
    "options",
    [
        {"method": "best"},
        {"seconds": -1},
        {"seconds": "3"},
        {"seconds": float("nan")},
        {"seed": 0.5},
    ],
)
def test_bad_options(options):
    with pytest.raises(pz.PuzzleError, match=next(iter(options))):
        solve(CHALLENGE, **options)


def test_a_plan_too_long_to_hold_is_refused():
    with pytest.raises(pz.PuzzleError, match="limit"):
        solve([range(9_999, 0, -1)])


def test_without_numba():
    code = """
import sys; sys.modules["numba"] = None
import puzzlelib as pz
from puzzlelib.model.board import exchanged
from puzzlelib.model.expert import expert
print(pz.swap.solve(pz.swap.shuffle(4, 0)), len(pz.swap.solve(pz.example("challenge"))) < 500)
"""
    output = subprocess.check_output([sys.executable, "-W", "error", "-c", code], text=True)
    assert output.strip() == "17 swaps, proved optimal True"


@pytest.mark.parametrize("method", ["greedy", "beam"])
def test_the_simple_method_finishes_what_a_spent_budget_leaves(monkeypatch, method):
    board = pz.swap.shuffle(6, 1)
    whole = pz.swap.solve(board, method=method)
    monkeypatch.setattr(solving, "_PLAIN_LOOKS", 1)
    plan = pz.swap.solve(board, method=method)
    rest = pz.swap.solve(exchanged(board, plan.steps[:1]), method="simple")
    assert plan.steps[1:] == rest.steps
    assert pz.swap.solve(board, method=method, seconds=600) == whole


def test_a_hint_that_runs_out_of_time_is_the_simple_plan(monkeypatch):
    def too_slow(request):
        raise pz.GaveUp("No plan was found in 1 s.")

    monkeypatch.setitem(solving.METHODS, "auto", too_slow)
    puzzle = pz.puzzles.Swap()
    board, goal = puzzle.prepare(pz.swap.shuffle(4, 1), None)
    assert expert(puzzle).plan_for_a_hint(board, goal) == solve(board, method="simple")
