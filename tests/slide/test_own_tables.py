"""A learner's PatternDatabases: building them, searching with them, and keeping them."""

import copy
import pickle
import subprocess
import sys
from itertools import permutations
from math import inf
from pathlib import Path

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib import slide
from puzzlelib.fast import job
from puzzlelib.fast.slide import table_kernel
from puzzlelib.model.board import arranged
from puzzlelib.search.driver import Search
from puzzlelib.search.space import space_of
from puzzlelib.slide import PatternDatabase, patterns
from puzzlelib.slide.puzzle import SLIDE
from tests.oracles import distances

HARDEST = "8 6 7 / 2 5 4 / 3 _ 1"
LOW, HIGH = PatternDatabase(3, [1, 2, 3, 4]), PatternDatabase(3, [5, 6, 7, 8])
GOALS = [
    (pz.Board("1 2 3 / 4 5 _"), [[5, 1, 3], [2, 4]]),
    (pz.Board("3 1 / _ 5 / 2 4"), [[1, 2, 3, 4, 5]]),
    (pz.Board("1 _ 2 / 3 4 5"), [[4]]),
    (pz.Board("7 6 / 5 4 / 3 _ / 2 1"), [[1, 7], [6, 2, 4]]),
    (pz.Board("1 2 3 / 8 _ 4 / 7 6 5"), [[1, 2, 3], [7, 4, 5]]),
    (pz.Board("1 2 3 / 4 5 6 / 7 8 _"), [[8, 1, 5, 3, 2], [4, 6, 7]]),
    (pz.Board("A X X / B X Y / Y C _"), [["A", "C"], ["B"]]),
    (pz.Board("1 2 3 / 4 5 6 / ~ 7 _"), [[1, 2, 3], [7, 5]]),
    (pz.Board([1, 2, 3, 0, 4, 5], graph=nx.wheel_graph(6)), [[1, 2], [5, 3]]),
    (pz.Board("1 2 _ 3"), [[1, 3]]),
]


def some_boards(goal, count):
    every = list(distances(goal.tiles, tuple(goal.shape.edges), sliding=True).items())
    chosen = every[:: len(every) // count + 1] + every[-1:]
    return [(arranged(goal.shape, tiles), distance) for tiles, distance in chosen]


def solve(board, tables, goal=None, **options):
    return slide.solve(board, goal, "optimal", heuristic=tables, **options)


@pytest.mark.parametrize(("goal", "cut"), GOALS)
def test_against_brute_force(goal, cut):
    tables = sum(PatternDatabase(goal, pattern) for pattern in cut)
    for board, distance in some_boards(goal, 40):
        plan = solve(board, tables, goal)
        assert (len(plan), plan.optimal) == (distance, True)


@pytest.mark.parametrize(("goal", "cut"), GOALS)
def test_the_kernel_builds_what_the_plain_version_does(goal, cut):
    shape, blank = goal.shape, goal.cell_of(0)
    homes = [goal.cell_of(tile) for tile in cut[0]]
    plain = patterns.pattern_costs(shape, homes, blank)
    built = table_kernel.build(shape, homes, blank, lambda fraction: None)
    for placing in permutations(range(shape.size), len(homes)):
        assert built.get(placing, inf) == plain.get(placing, inf)
    assert built.reached == len(plain)


@pytest.mark.parametrize(("goal", "cut"), [*GOALS, (pz.Board("A _ B / C _ C"), [])])
def test_the_quick_estimates_are_the_plain_ones(goal, cut):
    heuristics = [slide.misplaced, slide.manhattan, slide.linear_conflict]
    heuristics += [sum(PatternDatabase(goal, pattern) for pattern in cut)] if cut else []
    for heuristic in heuristics:
        quick = Search(space_of(SLIDE, goal, goal), "astar", heuristic).estimate
        for board, _ in some_boards(goal, 200):
            assert quick(board.tiles) == heuristic(board, goal)


def test_expanded_is_what_a_textbook_ida_star_counts():
    goal = slide.target("rows", (2, 4))  # no mirror image
    tables = PatternDatabase(goal, [1, 2, 5, 6]) + PatternDatabase(goal, [3, 4, 7])
    expanded = 0

    def reaches(board, before, left):
        nonlocal expanded
        if tables(board) > left or board == goal:
            return board == goal
        expanded += 1
        onward = [tile for tile in slide.moves(board) if tile != before]
        return any(reaches(board.swap(tile, 0), tile, left - 1) for tile in onward)

    for board, distance in some_boards(goal, 8):
        expanded = 0
        for limit in range(slide.linear_conflict(board), distance + 1, 2):
            reaches(board, None, limit)
        assert solve(board, tables).expanded == expanded


def test_partitions_on_published_boards(table, monkeypatch):
    goal, rows = slide.target("blank-first"), table("korf100.tsv")
    compact = [[1, 2, 3, 6, 7], [4, 5, 8, 9, 12], [10, 11, 13, 14, 15]]
    scattered = [range(first, 16, 3) for first in (1, 2, 3)]
    work = []
    for cut, cores in ((compact, 1), (compact, 4), (scattered, 4)):
        monkeypatch.setattr(job, "cores", lambda cores=cores: cores)
        tables = [PatternDatabase(goal, pattern) for pattern in cut]
        plans = [solve(row["tiles"], tables, goal) for row in rows[3:6]]
        assert [len(plan) for plan in plans] == [int(row["optimal"]) for row in rows[3:6]]
        work.append(sum(plan.expanded for plan in plans))
    assert work[0] == work[1] < work[2]


def test_every_spelling_is_the_same_search():
    spellings = LOW + HIGH, sum([LOW, HIGH]), [LOW, HIGH], (HIGH, LOW), copy.deepcopy(LOW + HIGH)
    spellings += (pickle.loads(pickle.dumps(LOW + HIGH)),)
    (both,) = {solve(HARDEST, tables).expanded for tables in spellings}
    assert slide.solve(HARDEST, heuristic=LOW + HIGH).expanded == both
    assert both < solve(HARDEST, LOW).expanded
    assert len({slide.search(HARDEST, heuristic=tables).expanded for tables in spellings}) == 1


def test_a_large_board_and_a_time_limit():
    tables = PatternDatabase(7, [48]) + PatternDatabase(7, [41])
    assert solve(slide.shuffle(7, 0, distance=20), tables).lower_bound == 20
    plan = solve(slide.shuffle(7, 0), tables, seconds=0.1)
    assert not plan.optimal


class Doubled(PatternDatabase):
    def __call__(self, board, goal=None):
        return 2 * super().__call__(board, goal)


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: solve(HARDEST, [LOW, LOW]), "Both count"),
        (lambda: solve(HARDEST, PatternDatabase("_12/345/678", [1])), "built for the goal"),
        (lambda: solve(HARDEST, PatternDatabase((2, 3), [1])), "built for the goal"),
        (lambda: slide.search(HARDEST, heuristic=PatternDatabase(4, [1])), "built for the goal"),
        (lambda: solve(HARDEST, [LOW, PatternDatabase(4, [9])]), "different goals"),
        (lambda: solve(HARDEST, Doubled(3, [1])), "must be a PatternDatabase"),
        (lambda: solve(HARDEST, slide.manhattan), "'astar'"),
        (lambda: solve(HARDEST, "mine.tables"), "pz.load"),
        (lambda: pz.save("mine.tables", LOW), "tables first"),
        (lambda: pz.save({(0, 1): 0}, "mine.tables"), "not a dictionary"),
        (lambda: solve(HARDEST, []), "must be a PatternDatabase"),
        (lambda: solve("2 1 3 / 4 5 6 / 7 8 _", LOW), "(?i)solvable"),
        (lambda: slide.solve(HARDEST, method="beam", heuristic=LOW), "takes no heuristic"),
        (lambda: PatternDatabase(4, range(1, 9)), "270 MB"),
    ],
)
def test_refusals(misuse, words):
    with pytest.raises(pz.PuzzleError, match=words):
        misuse()


def test_the_limit_on_a_sum(monkeypatch):
    monkeypatch.setattr(patterns, "MAX_SUM_BYTES", 2 * 9**4 - 1)
    assert solve(HARDEST, LOW).optimal
    with pytest.raises(pz.PuzzleError, match="Together"):
        solve(HARDEST, LOW + HIGH)


def test_tables_cannot_be_changed():
    for name in ("goal", "tiles", "parts"):
        with pytest.raises(AttributeError):
            setattr(LOW, name, getattr(HIGH, name))
    with pytest.raises(TypeError):
        LOW.parts[0].costs.data[0] = 99


class TestFiles:
    @pytest.mark.parametrize(("goal", "cut"), GOALS)
    def test_there_and_back(self, goal, cut, tmp_path):
        tables = sum(PatternDatabase(goal, pattern) for pattern in cut)
        pz.save(tables, tmp_path / "mine.tables")
        loaded = pz.load(tmp_path / "mine.tables")
        assert (loaded.goal, loaded.parts) == (goal, tables.parts)
        assert solve(some_boards(goal, 1)[-1][0], loaded, goal).optimal

    def test_version_1_stays_readable(self):
        loaded = pz.load(Path(__file__).parents[1] / "stored/tables-1.tables")
        built = PatternDatabase((2, 3), [4, 1, 2]) + PatternDatabase((2, 3), [3, 5])
        assert (loaded.goal, loaded.parts) == (built.goal, built.parts)

    def test_any_damage_is_noticed(self, tmp_path):
        path = tmp_path / "mine.tables"
        pz.save(PatternDatabase(2, [1, 2]) + PatternDatabase(2, [3]), path)
        good = path.read_bytes()
        damaged = [good + b"\0", good.replace(b"[[1, 2], [3]]", b"[[2, 1], [3]]")]
        for at in range(25, len(good)):
            damaged += [good[:at], good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :]]
        for data in damaged:
            path.write_bytes(data)
            with pytest.raises(pz.PuzzleError, match=r"mine.tables: .*(damaged|version)"):
                pz.load(path)
        path.write_bytes(good.replace(b"version 1", b"version 2"))
        with pytest.raises(pz.PuzzleError, match="upgrade"):
            pz.load(path)

    def test_a_list_is_saved_as_its_sum(self, tmp_path):
        pz.save([LOW, HIGH], tmp_path / "both.tables")
        assert pz.load(tmp_path / "both.tables").parts == (LOW + HIGH).parts

    @pytest.mark.parametrize("name", ["a.json", "a.png", "a.ipynb"])
    def test_a_name_that_promises_something_else(self, name, tmp_path):
        with pytest.raises(pz.PuzzleError, match=r"\.tables"):
            pz.save(LOW, tmp_path / name)


def test_without_numba_the_work_is_the_same():
    code = f"""
import sys; sys.modules["numba"] = None
from puzzlelib.slide import PatternDatabase, solve
tables = [PatternDatabase(3, [1, 2, 3, 4]), PatternDatabase(3, [5, 6, 7, 8])]
print(solve("{HARDEST}", method="optimal", heuristic=tables).expanded)
"""
    output = subprocess.check_output([sys.executable, "-W", "error", "-c", code], text=True)
    assert int(output) == solve(HARDEST, LOW + HIGH).expanded


def test_a_pattern_of_endless_tiles_is_refused():
    with pytest.raises(pz.PuzzleError):
        pz.slide.PatternDatabase(3, range(1, 10**12))
