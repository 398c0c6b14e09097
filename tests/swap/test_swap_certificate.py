import json
import random
import subprocess
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import puzzlelib as pz
from puzzlelib.fast.job import Job
from puzzlelib.fast.swap.proof import deepen
from puzzlelib.model.board import arranged
from tests.oracles import as_rows, distances, grid_edges
from tools import check_bound
from tools.find_bound import certificate

STORED = Path(pz.__file__).parent / "data/challenge-bound.json"
CERTIFICATE = json.loads(STORED.read_text("utf-8"))


def checked(path):
    command = [sys.executable, "-I", "-S", check_bound.__file__, path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_challenge_needs_330_swaps():
    board = pz.example("challenge")
    assert certificate(board) == CERTIFICATE
    assert checked(STORED).stdout == "No plan has fewer than 330 swaps.\n"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"bound": 331}, "prove only 330"),
        ({"groups": [[3, 43]]}, "prove only 328"),
        ({"groups": [[3, 43], [69, 75], [72, 65]]}, "prove only 328"),
        ({"groups": [[3, 43], [43, 3]]}, "43 is named twice"),
        ({"groups": [[3, 101]]}, "not on the grid"),
        ({"groups": [[1, 2, 3, 4]]}, "too many positions"),
        ({"rows": as_rows(range(1, 101), 10)}, "prove only 0"),
        ({"rows": [[1, 2], [2, 3]]}, "each number once"),
        ({"rows": [[1, 2], [3], [4, 5, 6]]}, "rectangle"),
        ({"version": 2}, "not version 1"),
        ({"groups": None}, "It needs"),
    ],
)
def test_a_tampered_certificate_is_refused(tmp_path, change, complaint):
    path = tmp_path / "bound.json"
    path.write_text(json.dumps(CERTIFICATE | change))
    outcome = checked(path)
    assert (outcome.returncode, outcome.stdout) == (1, "")
    assert complaint in outcome.stderr


@pytest.mark.parametrize(("height", "width"), [(2, 3), (4, 2), (1, 5)])
def test_the_bound_against_brute_force(height, width):
    goal = tuple(range(1, height * width + 1))
    optima = list(distances(goal, grid_edges(height, width)).items())
    raised = 0
    for tiles, optimum in optima[:: len(optima) // 200 + 1]:
        rows = as_rows(tiles, width)
        bound = check_bound.proved_bound(rows, certificate(pz.Board(rows))["groups"])
        assert bound <= optimum
        raised += bound > check_bound.proved_bound(rows, [])
    assert raised
    for tiles, optimum in optima[::60] if len(goal) <= 6 else []:
        assert check_bound.proved_bound(as_rows(tiles, width), [list(goal)]) == optimum


@pytest.mark.parametrize(("height", "width"), [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)])
def test_no_board_goes_under_the_librarys_bound(height, width):
    goal = tuple(random.Random(width).sample(range(1, height * width + 1), height * width))
    wanted = pz.Board(as_rows(goal, width))
    for tiles, optimum in distances(goal, grid_edges(height, width)).items():
        bound = pz.swap.lower_bound(arranged(wanted.shape, tiles), wanted)
        assert bound <= optimum
        assert bound % 2 == optimum % 2


@pytest.mark.thorough
def test_no_3x3_board_goes_under_the_librarys_bound():
    assert all(pz.swap.lower_bound(board) <= least for board, least in pz.swap.census(3).items())


def test_every_plan_for_the_challenge_has_the_one_bound():
    board = pz.example("challenge")
    plan, record = pz.swap.solve(board, method="simple"), STORED.with_name("challenge-record.json")
    plans = [plan, plan.reversed(), pz.swap.check(board, plan.text()).plan, pz.load(record)]
    assert [each.lower_bound for each in plans] == [pz.swap.lower_bound(board)] * 4 == [330] * 4
    assert json.loads(record.read_text("utf-8"))["lower_bound"] == 330


def test_a_plan_that_was_stored_with_a_weaker_bound_opens_with_todays():
    path = Path(__file__).parents[1] / "stored/bound-328/challenge-record.json"
    assert json.loads(path.read_text("utf-8"))["lower_bound"] == 328
    assert str(pz.load(path)) == "340 swaps; no plan has fewer than 330"


def test_the_bound_is_the_same_for_the_challenge_turned_or_mirrored():
    rows, goal = np.array(pz.example("challenge")), np.arange(1, 101).reshape(10, 10)
    for turn in (np.transpose, np.fliplr, np.flipud, np.rot90):
        assert pz.swap.lower_bound(turn(rows), turn(goal)) == 330


def test_the_exact_search_sees_the_overtaking_at_once():
    board, job = pz.example("challenge"), Job()
    job.prove(328)
    deepen(board, pz.Board(as_rows(range(1, 101), 10)), job, work=1)
    assert job.lower_bound == 330


@pytest.mark.parametrize("goal", [(1, 2, 3, 4, 5, 6), tuple("AABCCD")])
@pytest.mark.parametrize("extra", [(0, 2), (0, 3), (0, 4), (0, 5)])  # rings of 3 to 6, with tails
def test_the_exact_search_on_graphs_against_brute_force(goal, extra):
    edges = [(cell, cell + 1) for cell in range(5)] + [extra]
    for tiles, optimum in list(distances(goal, tuple(edges)).items())[1::7]:
        start, end = (pz.Board(list(each), graph=nx.Graph(edges)) for each in (tiles, goal))
        job = Job()
        job.prove(pz.swap.lower_bound(start, end))
        deepen(start, end, job, work=10**12)
        assert job.length == optimum
