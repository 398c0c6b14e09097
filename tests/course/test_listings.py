import ast
import re

import pytest

import puzzlelib as pz
from puzzlelib.course import source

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
