"""The eight-puzzle project's tests, on right answers of other kinds and on typical wrong ones."""

import ast
import inspect
import linecache
import re
from itertools import permutations
from random import Random

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib.course import check
from puzzlelib.course.assignments import project_answers, project_test
from puzzlelib.teaching.assignments import project

MODEL = inspect.getsource(project_answers)


def boards_of(part, seed):
    """Those on show, and the hidden ones."""
    cells = project.source_notebook(Random(seed)).cells
    [cell] = [cell for cell in cells if f'project_test("{part}"' in cell.source]
    lists = re.findall(r"\[.*?\]", cell.source, re.DOTALL)
    assert cell.source.index("BEGIN HIDDEN") < cell.source.rindex("[")
    return [ast.literal_eval(each) for each in lists]


def verdict(part, *changes, seed=0):
    """On the model answer with some of its text replaced."""
    code = MODEL
    for old, new in changes:
        assert old in code
        code = code.replace(old, new)
    names = {"pz": pz}
    file = f"<answer {hash(code)}>"  # a notebook, too, keeps a cell's source
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    exec(compile(code, file, "exec"), names)
    shown, hidden = boards_of(part, seed)
    return check(project_test(part, shown + hidden), names.get(part, names["solve"]))


@pytest.mark.parametrize("part", ["neighbours", "manhattan", "is_solvable", "shortest", "thrifty"])
def test_hidden_boards_depend_on_the_seed_and_those_on_show_do_not(part):
    shown, hidden = boards_of(part, 1)
    shown_again, others = boards_of(part, 2)
    assert shown == shown_again
    assert not set(shown) & set(hidden)
    assert len(set(hidden) - set(others)) > 15


def test_the_model_answers_agree_with_a_graph_and_with_the_library():
    graph = nx.Graph()
    for board in permutations(range(4)):
        graph.add_edges_from((board, after) for after in project_answers.neighbours(board))
    reached = nx.node_connected_component(graph, (1, 2, 3, 0))
    assert reached == set(filter(project_answers.is_solvable, graph))
    for tiles in boards_of("thrifty", 0)[0]:
        side = round(len(tiles) ** 0.5)
        board = pz.Board([tiles[first : first + side] for first in range(0, side * side, side)])
        assert project_answers.manhattan(tiles) == pz.slide.manhattan(board)
        path = project_answers.solve(tiles, project_answers.neighbours)
        assert (path is not None) == bool(pz.slide.solvable(board))
        if path and side == 3:
            assert len(path) - 1 == len(pz.slide.search(board).plan)


PRIORITY = "len(path) + manhattan(after)"


@pytest.mark.parametrize(
    ("part", "change", "words"),
    [
        ("neighbours", ("0 <= c < side", "0 <= r * side + c < side * side"), "smallest case"),
        ("manhattan", ("if tile != 0:", "if True:"), "smallest case"),
        ("is_solvable", ("rows_up * (side - 1)", "0"), "smallest case"),
        ("shortest", (PRIORITY, "manhattan(after)"), "will do"),
        ("shortest", ("return path", "return path[1:]"), "start first"),
        ("shortest", ("return path", "return path[::2]"), "no slide"),
        ("shortest", ("return path", "return path[:-1] or path"), "end with the goal"),
        ("shortest", ("return path", "return None"), "has a solution"),
        ("shortest", ("return path", "return pz.slide.solve('1 2 / _ 3')"), "Write it yourself"),
        ("thrifty", (PRIORITY, "len(path)"), "lowest g + h"),
        ("thrifty", ("in expand(board)", "in neighbours(board)"), "by `expand`"),
        ("thrifty", ("in expand(board)", "in expand(board) + expand(board)"), "twice"),
    ],
)
def test_a_typical_mistake_is_named(part, change, words):
    assert words in verdict(part, change).message


def test_an_unsolvable_board_must_be_seen_with_no_search():
    def solve(start, expand):
        expand(start)

    assert "no search" in check(project_test("thrifty", [(2, 1, 3, 0)]), solve).message
    assert "give None" in check(project_test("thrifty", [(2, 1, 3, 0)]), lambda s, e: [s]).message


@pytest.mark.thorough
def test_a_star_passes_with_the_worst_ties():
    assert verdict("thrifty", (PRIORITY, f"{PRIORITY} + len(path) / 1000"))
