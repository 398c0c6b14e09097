import ast
import re

import pytest

import puzzlelib as pz
from puzzlelib.course import source
from puzzlelib.search.solving import methods_of

EARLIER = """breadth_first best_first ida_star simple greedy beam fewest_swaps merge_sort
linear_conflict pattern_costs"""


def test_it_lists_what_it_has():
    names = re.findall('"(.*?)"', source())
    assert set(names) > set(EARLIER.split())
    for name in names:
        assert isinstance(ast.parse(source(name)).body[0], ast.FunctionDef)


def test_a_name_that_two_puzzles_share_is_told_apart():
    assert source("beam") == source("swap.beam") != source("slide.beam")
    with pytest.raises(pz.PuzzleError, match="bfs"):
        source("bsf")


@pytest.mark.parametrize("puzzle", [pz.puzzles.Swap(), pz.puzzles.Slide(), pz.puzzles.Pancakes()])
def test_it_takes_the_names_that_solve_takes(puzzle):
    for name in methods_of(puzzle).keys() - {"auto"}:  # which only chooses among the others
        assert source(name).startswith(("def ", "@"))
