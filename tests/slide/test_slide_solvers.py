import random
import re
import subprocess
import sys

import numpy as np
import pytest

import puzzlelib as pz
from puzzlelib import slide
from puzzlelib.fast import cache, job
from puzzlelib.fast.slide import solving, tables
from puzzlelib.fast.slide.beam import beam_search
from puzzlelib.model.board import homes
from puzzlelib.slide import solve
from tests.oracles import after_slides, as_rows, distances, grid_edges

HARDEST = "8 6 7 / 2 5 4 / 3 _ 1"


def any_pair(size, seed):
    goal = slide.shuffle(size, seed, solvable=seed % 2 or min(size) == 1)
    return slide.shuffle(goal, seed + 1000), goal


def test_human_on_any_rectangle_to_any_goal():
    rng = random.Random(0)
    for seed in range(600):
        board, goal = any_pair((rng.randint(1, 7), rng.randint(1, 7)), seed)
        plan = solve(board, goal, "human")
        assert after_slides(board.rows, plan) == goal.tiles
        assert [move for _, start, stop in plan.stages for move in plan[start:stop]] == list(plan)


@pytest.mark.parametrize("size", [(2, 6), (4, 4), (3, 9), (9, 2), (7, 6), (12, 12)])
@pytest.mark.parametrize("effort", [1, 300_000])  # the narrowest beam stalls, and must recover
def test_beam_on_any_rectangle_to_any_goal(size, effort):
    edges = set(grid_edges(*size))
    for seed in range(4):
        board, goal = any_pair(size, seed)
        tiles = list(board.tiles)
        for a, b in beam_search(board, homes(board, goal), job.Job(), effort, seed):
            assert tiles[b] == 0
            assert (min(a, b), max(a, b)) in edges
            tiles[a], tiles[b] = tiles[b], tiles[a]
        assert tuple(tiles) == goal.tiles


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (4, 2), (1, 4), (3, 3)])
def test_optimal_against_brute_force_wherever_the_blank_belongs(size):
    cells = size[0] * size[1]
    for blank in range(cells) if cells < 9 else (1, 4, 6):
        goal = (*range(1, blank + 1), 0, *range(blank + 1, cells))
        boards = list(distances(goal, grid_edges(*size), sliding=True).items())
        for tiles, optimum in boards[:: len(boards) // 40 + 1] + boards[-2:]:
            plan = solve(as_rows(tiles, size[1]), as_rows(goal, size[1]), "optimal")
            assert (len(plan), plan.optimal) == (optimum, True)


def test_many_equal_tiles_against_brute_force():
    goal = (*"AAAABBBB", 0)
    for tiles, optimum in list(distances(goal, grid_edges(3, 3), sliding=True).items())[::7]:
        assert len(solve(as_rows(tiles, 3), method="optimal")) == optimum


def test_published_optima(shared, table):
    for row in table("korf100.tsv"):
        assert len(solve(row["tiles"], "blank-first", "optimal")) == int(row["optimal"])
    for row in table("hard-slides.tsv")[:3]:
        assert len(solve(row["board"])) == int(row["optimal"])
    for path in (shared / "princeton").iterdir():
        if "unsolvable" in path.name:
            with pytest.raises(pz.Unsolvable):
                solve(pz.load(path))
        else:
            plan = solve(pz.load(path))
            assert (len(plan), plan.optimal) == (int(re.findall(r"\d+", path.name)[-1]), True)


def test_traps(table):
    for row in table("slide-traps.tsv"):
        answer, *detail = row["right_answer"].split()
        if answer == "optimal":
            assert len(solve(row["board"], row["goal"])) == int(detail[0])
        elif answer == "solvable":
            assert slide.check(row["board"], list(solve(row["board"], row["goal"])), row["goal"])
        else:
            with pytest.raises(pz.PuzzleError) as error:
                solve(row["board"], row["goal"])
            assert isinstance(error.value, pz.Unsolvable) == (answer == "unsolvable")


def test_school_42(shared, table):
    goals = {"spiral": "spiral", "blank_last": None, "blank_first": "blank-first"}
    for row in table("school42.tsv"):
        for column, goal in goals.items() if row["well_formed"] == "yes" else ():
            verdict = slide.solvable(pz.load(shared / "school42" / row["file"]), goal)
            assert str(bool(verdict)) == row[f"solvable_{column}"]


def test_auto_on_large_boards():
    board = slide.shuffle(10, seed=0)
    plan = solve(board)
    assert after_slides(board.rows, plan) == slide.target("rows", 10).tiles
    assert plan.lower_bound < len(plan) < 2.2 * slide.manhattan(board)


def test_the_plan_does_not_depend_on_the_cores(monkeypatch):
    plans = []
    for cores in (1, 4):
        monkeypatch.setattr(job, "cores", lambda cores=cores: cores)
        plans.append([solve(slide.shuffle(4, seed)) for seed in range(10)])
    assert plans[0] == plans[1]


@pytest.mark.parametrize("method", solving.METHODS)
@pytest.mark.parametrize("seconds", [0, 0.2])
def test_out_of_time_there_is_still_a_plan(method, seconds):
    plan = solve(board := slide.shuffle(6, 0), method=method, seconds=seconds)
    assert slide.check(board, list(plan))
    assert not plan.optimal


class TestCache:
    @pytest.fixture
    def load(self, tmp_path, monkeypatch):
        """Get the 3×4 tables as a new program would, and count how often they are built."""
        monkeypatch.setenv("PUZZLELIB_CACHE", str(tmp_path))
        build, self.builds = tables._build, []
        monkeypatch.setattr(tables, "_build", lambda *a: self.builds.append(build(*a)))

        def load():
            tables._costs.cache_clear()
            tables.grouped.cache_clear()
            return tables.grouped(slide.target("rows", (3, 4)).shape, 0, 300_000).costs

        return load

    @pytest.mark.parametrize(
        "damage",
        [
            lambda data: b"",
            lambda data: data[: len(data) // 2],
            lambda data: data[:-1] + b"\1",
            lambda data: data.replace(b"table 1", b"table 0"),
        ],
    )
    def test_a_bad_file_is_rebuilt(self, load, damage):
        good = load()
        assert np.array_equal(load(), good)
        (path,) = cache.folder().iterdir()
        path.write_bytes(damage(path.read_bytes()))
        assert np.array_equal(load(), good)
        assert np.array_equal(load(), good)
        assert len(self.builds) == 2

    def test_an_unwritable_folder_is_no_failure(self, load, tmp_path, monkeypatch):
        (tmp_path / "file").touch()
        monkeypatch.setenv("PUZZLELIB_CACHE", str(tmp_path / "file" / "cache"))
        assert load().min() == 0

    def test_two_programs_build_at_once(self, load, tmp_path):
        code = (
            "from puzzlelib.model import shapes;"
            "from puzzlelib.fast.slide import tables;"
            "tables.grouped(shapes.rectangle(3, 4), 0, 300_000)"
        )
        programs = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]
        assert [program.wait() for program in programs] == [0, 0]
        load()
        assert (self.builds, len(list(tmp_path.iterdir()))) == ([], 1)


def test_without_numba():
    code = f"""
import sys; sys.modules["numba"] = None
import puzzlelib as pz
print(pz.slide.solve("{HARDEST}", method="optimal"), pz.slide.solve(pz.slide.shuffle(6, 0)).method)
"""
    output = subprocess.check_output([sys.executable, "-W", "error", "-c", code], text=True)
    assert output.strip() == "31 moves, proved optimal beam"


class TestPlainSearch:
    def test_who_is_optimal_and_who_works_least(self):
        board = slide.shuffle(3, seed=0, distance=20)
        found = {
            name: slide.search(board, name)
            for name in ("bfs", "astar", "ida", "weighted", "greedy")
        }
        for name, result in found.items():
            assert after_slides(board.rows, result.plan) == (1, 2, 3, 4, 5, 6, 7, 8, 0)
            if name in ("bfs", "astar", "ida"):
                assert (len(result.plan), result.plan.optimal) == (20, True)
        assert len(found["weighted"].plan) <= 40
        assert found["astar"].expanded < found["bfs"].expanded / 10

    def test_an_inconsistent_heuristic_still_gives_the_optimum(self):
        every = slide.census((2, 3))
        for board, distance in every.items()[::5]:
            result = slide.search(board, heuristic=lambda b: every[b] * (b.tiles[0] % 2))
            assert len(result.plan) == distance

    def test_a_learners_heuristic_proves_nothing(self):
        assert not slide.search(
            HARDEST, heuristic=lambda b, goal: 3 * slide.manhattan(b, goal)
        ).plan.optimal

    @pytest.mark.parametrize("answer", [None, -1, "3", float("nan")])
    def test_nonsense_from_a_heuristic(self, answer):
        with pytest.raises(pz.PuzzleError, match="heuristic gave"):
            slide.search(HARDEST, heuristic=lambda board: answer)

    def test_giving_up_is_not_unsolvable(self):
        result = slide.search(HARDEST, budget=50, trace=True)
        assert (bool(result), result.gave_up, result.expanded, len(result.trace)) == (
            False,
            True,
            50,
            50,
        )
        assert result.generated == sum(len(turn.children) for turn in result.trace)
        assert result.trace[1].board in result.trace[0].children
        with pytest.raises(pz.Unsolvable):
            slide.search("123456870")


@pytest.mark.parametrize("method", ["auto", "human", "beam", "optimal"])
def test_equal_tiles_on_a_line(method):
    plan = pz.slide.solve("R R A A L R _", "R R _ A A L R", method=method, seconds=1)
    assert (len(plan), plan.optimal) == (4, True)
