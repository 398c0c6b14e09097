"""The puzzles that come with the library, through the interface that every puzzle has."""

import ast
from itertools import count, repeat
from math import factorial
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from sympy.combinatorics import Permutation, PermutationGroup

import puzzlelib as pz
from puzzlelib.model.expert import Expert, expert
from puzzlelib.puzzles import Klotski, Loopover, Maze, Pancakes, Slide, Swap, TopSpin

TUNED = [
    (Swap(), "3 1 2 / 6 5 4"),
    (Swap(), "B A A / B C A"),
    (Swap(), pz.Board([3, 5, 1, 2, 4], pz.graphs.ring(5))),
    (Slide(), "4 1 2 / 5 _ 3"),
    (Slide(), "B A _ / A _ C"),
    (Slide(), pz.Board([0, 2, 1, 3, 4, 5], pz.graphs.theta(1, 1, 2))),
    (Klotski("piece"), "a K K / _ C _ / b _ _"),
    (Klotski("slide"), "a K K / _ C _ / b _ _"),
    (Klotski("step"), "a K K / _ C _ / b _ _"),
]


@pytest.mark.thorough
@pytest.mark.parametrize(("puzzle", "start"), TUNED)
def test_the_tuned_code_agrees_with_the_plain(puzzle, start):
    """A subclass gets the plain replay, searches and census, which use only moves and apply."""
    plain = type("Plain", (type(puzzle),), {})(*vars(puzzle).get("metric", "").split())
    tuned_plan, plain_plan = puzzle.solve(start), plain.solve(start, method="bfs")
    assert type(expert(plain)) is Expert
    assert (len(tuned_plan), tuned_plan.optimal) == (len(plain_plan), True)
    assert puzzle.check(start, list(plain_plan))
    assert plain.check(start, plain_plan.text())
    for method in ("dijkstra", "astar", "ida"):
        plan = puzzle.solve(start, method=method)
        assert (len(plan), plan.optimal) == (len(plain_plan), True)
    tuned_census, plain_census = puzzle.census(start=start), plain.census(start=start)
    assert all(tuned_census[state] == away for state, away in plain_census.items())


@pytest.mark.parametrize(("puzzle", "start"), TUNED)
def test_a_walk_by_legal_moves_passes_the_checker(puzzle, start):
    random, (state, _) = Random(0), puzzle.prepare(start, None)
    moves = []
    for _ in range(30):
        moves.append(random.choice(puzzle.moves(state)))
        state = puzzle.apply(state, moves[-1])
    assert puzzle.check(start, moves, state).board == state


def test_a_subclass_keeps_no_proof_of_its_parents():
    class Heavy(Slide):
        def cost(self, state, move):
            return move / 10

    start = "4 1 2 / 5 _ 3"
    plan = Heavy().solve(start)
    assert plan.cost == pytest.approx(sum(plan) / 10)
    assert not Heavy().solve(start, method="astar").optimal
    assert not Heavy().check(start, list(plan)).plan.optimal


def test_a_boards_legal_moves():
    assert pz.slide.moves("1 2 3 / 4 _ 5 / 6 7 8") == [2, 4, 5, 7]
    assert len(pz.swap.moves(pz.example("challenge"))) == 180
    assert {piece for piece, _ in pz.klotski.moves(pz.klotski.layout())} == set("abcd")
    with pytest.raises(pz.PuzzleError, match="allows 2 or 3, and not 1"):
        Slide().apply("1 2 / 3 _", 1)


@pytest.mark.parametrize(
    "call", [pz.swap.solve, pz.slide.solve, pz.Board, pz.slide.solvable, pz.swap.moves]
)
def test_a_layout_is_not_taken_for_loose_tiles(call):
    with pytest.raises(pz.PuzzleError, match="Klotski layout"):
        call(pz.klotski.layout())


@pytest.mark.parametrize(
    ("puzzle", "goal", "flat"),
    [
        (TopSpin(), tuple(range(6)), list),
        (TopSpin(), tuple(range(7)), list),
        (TopSpin(3), tuple(range(6)), list),
        (Loopover(), ((0, 1, 2), (3, 4, 5)), lambda rows: sum(map(list, rows), [])),  # noqa: RUF017
    ],
)
def test_the_states_are_as_many_as_the_group_has_members(puzzle, goal, flat):
    moves = [Permutation(flat(puzzle.apply(goal, move))) for move in puzzle.moves(goal)]
    assert len(puzzle.census(goal)) == PermutationGroup(moves).order()


def test_an_odd_ring_of_topspin_reaches_half():
    assert len(TopSpin().census(range(7))) == factorial(7) // 2
    with pytest.raises(pz.Unsolvable):
        TopSpin().solve([2, 1, 3, 4, 5, 6, 7])


def test_the_gaps_never_overestimate():
    census = Pancakes().census(range(6))
    assert all(Pancakes().estimate(stack, census.goal) <= flips for stack, flips in census.items())


def test_the_maze_agrees_with_networkx():
    for seed in range(20):
        random = Random(seed)
        rows = ["".join(random.choices("..~#", k=6)) for _ in range(5)]
        rows[0] = "G" + rows[0][1:]
        graph = nx.grid_2d_graph(5, 6).to_directed()
        graph.remove_nodes_from([(r, c) for r, c in graph if rows[r][c] == "#"])
        for (_, (r, c)), edge in graph.edges.items():
            edge["weight"] = 5 if rows[r][c] == "~" else 1
        maze = Maze("\n".join(rows))
        for place, cost in nx.shortest_path_length(graph, target=(0, 0), weight="weight").items():
            assert maze.solve(place, method="astar").cost == cost


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Maze("S. / .x"), "'x' at row 2, column 2"),
        (lambda: Maze("S. / ."), "rows of one length"),
        (lambda: Maze("S# / .G").solve((0, 1)), "open ground"),
        (lambda: Pancakes().solve("3 1 2"), "a list such as"),
        (lambda: Pancakes().solve([1, 2], [1, 3]), "same things"),
        (lambda: Pancakes().solve(count()), "limit"),
        (lambda: Swap().check("2 1", repeat((1, 2))), "limit"),
        (lambda: Slide().check("1 _", repeat(1)), "limit"),
        (lambda: Klotski().check("K _", repeat(("K", "RL"))), "limit"),
        (lambda: TopSpin().solve([2, 1]), "needs 4 tiles"),
        (lambda: Loopover().solve("1 2 / 3 4", "1 2 3"), "same size"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(pz.PuzzleError, match=words):
        call()


@pytest.mark.parametrize("name", ["pancakes", "topspin", "loopover", "maze", "rows"])
def test_the_small_puzzles_use_only_public_names(name):
    source = (Path(pz.puzzles.__file__).parent / f"{name}.py").read_text("utf-8")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("puzzlelib"):
            assert node.module == "puzzlelib"
            assert {alias.name for alias in node.names} <= set(pz.__all__)


@pytest.mark.parametrize(
    "text",
    [
        "S #\n# G",
        "S #\r\n# G\r\n",
        "\n    S #\n    # G\n    ",
        "S # / # G",
        "S #  \n# G",
        "S.#/#.G",
    ],
)
def test_a_space_in_a_maze_is_ground(text):
    maze = Maze(text)
    assert list(maze.solve(maze.start)) == ["right", "down", "right"]


def test_a_mazes_last_column_may_be_spaces_but_not_missing():
    maze = Maze("S \n# \nG ")
    assert len(maze.solve(maze.start)) == 4
    with pytest.raises(pz.PuzzleError, match="row 2 is shorter"):
        Maze("S.\n#\nG.")


@pytest.mark.parametrize(
    "text",
    [
        "S#G\n # \n   ",
        "   \n # \nS#G\n",
        " S\n #\n #\n #\n G",
        "\n    S#G\n     # \n       \n    ",
    ],
)
def test_a_row_or_a_column_of_spaces_at_a_mazes_edge_is_ground(text):
    maze = Maze(text)
    assert len(maze.solve(maze.start)) == 6
