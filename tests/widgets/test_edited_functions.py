"""A verdict on a learner's function is withdrawn when they edit it, and renewed on request."""

import sys
from statistics import fmean

import pytest

import puzzlelib as pz
from puzzlelib.widgets.common.followed import Followed

from .instrument_page import press


def measured(function):
    followed = Followed(function)
    assert followed.function(0) == 1
    followed.settle()
    assert followed.change("it") == ""
    return followed


HELPED = "def helper(x): return 1\ndef h(x): return helper(x)"
CLASS = "class H:\n    def __call__(self, x): return self.part()\n    def part(self): return %d\n"
WEIGHTED = "class H:\n    w = %d\n    def __call__(self, x): return self.w\n"
MAKER = "def make(n):\n    def inner(x): return n * %d\n    return inner\n"
DEFAULTS = "import collections\nW = collections.defaultdict(lambda: 1)\n"
WRAPPER = "def logged(f):\n    return lambda x: f(x)\n"


@pytest.mark.parametrize(
    ("before", "given", "edit", "culprit"),
    [
        ("def h(x): return 1", "h", "def h(x): return 2", "h"),
        ("h = lambda x: 1", "h", "h = lambda x: 2", "h"),
        ("def h(x, w=1): return w", "h", "def h(x, w=2): return w", "w"),
        ("def h(x, *, w=1): return w", "h", "def h(x, *, w=2): return w", "w"),
        (HELPED, "h", "def helper(x): return 2", "helper"),
        (HELPED, "lambda x: h(x)", "def helper(x): return 2", "helper"),
        ("W = 1\ndef h(x): return sum(W for _ in 'a')", "h", "W = 2", "W"),
        ("W = {'a': [1]}\ndef h(x): return W['a'][0]", "h", "W['a'][0] = 2", "W"),
        ("W = dict.fromkeys(range(9999), 1)\ndef h(x): return W[5000]", "h", "W[5000] = 2", "W"),
        (DEFAULTS + "def h(x): return W[x]", "h", "W[0] = 2", "W"),
        ("W = np.ones(3)\ndef h(x): return W[1]", "h", "W[1] = 2", "W"),
        ("fs = [lambda x: 1]\nh = lambda x: fs[0](x)", "h", "fs[0] = lambda x: 2", "fs"),
        ("s = ipywidgets.IntSlider(1)\ndef h(x): return s.value", "h", "s.value = 2", "s.value"),
        (HELPED + "\nh = functools.cache(h)", "h", "def helper(x): return 2", "helper"),
        ("@functools.cache\ndef h(x): return 1", "h", "@functools.cache\ndef h(x): return 2", "h"),
        (WRAPPER + "@logged\ndef h(x): return 1", "h", "@logged\ndef h(x): return 2", "f"),
        ("W = [[1] * 20] * 20\ndef h(x): return W[19][19]", "h", "W[19][19] = 2", "W"),
        ("W = {0}\ndef h(x): return len(W)", "h", "W.add(1)", "W"),
        (MAKER % 1 + "h = make(1)", "h", "h = make(2)", "n"),
        (MAKER % 1 + "h = make(1)", "h", MAKER % 2 + "h = make(1)", "h"),
        (CLASS % 1 + "h = H()", "h", CLASS % 2 + "h = H()", "part"),
        ("def h(x): return h.w\nh.w = 1", "h", "h.w = 2", "w"),
    ],
)  # fmt: skip
def test_an_edit_is_noticed_named_and_taken_up(cells, before, given, edit, culprit):
    cells.run(before)
    followed = measured(cells[given])
    cells.run("unrelated = x = 5")
    assert followed.change("it") == ""
    cells.run(edit)
    assert followed.change("it").replace(",", "").split()[0] == culprit
    renewed = followed.renewed("it")
    assert renewed.change("it") == ""
    assert renewed.function(0) == 2


@pytest.mark.parametrize(
    ("before", "given", "edit", "words"),
    [
        ("def h(x): return 1", "h", "h = h(0)", "h is no longer a function"),
        ("def h(x): return 1", "h", "del h", "h is no longer a function"),
        (MAKER % 1, "make(1)", MAKER % 2, "make has changed.*Run this cell again"),
        (MAKER % 1 + "h = make(1)", "h", MAKER % 2, "Run the cell that makes h again"),
        (CLASS % 1, "H().__call__", CLASS % 2, "H has changed"),
        (WRAPPER + "def h(x): return 1", "logged(h)", "def h(x): return 2", "h has changed"),
        ("def h(x, w): return w", "functools.partial(h, w=1)", "def h(x, w): return 2", "h has"),
        (WEIGHTED % 1 + "h = H()", "h", WEIGHTED % 2, "H has changed"),
    ],
)
def test_an_edit_that_is_out_of_reach_is_owned_up_to(cells, before, given, edit, words):
    cells.run(before)
    followed = measured(cells[given])
    cells.run(edit)
    with pytest.raises(pz.PuzzleError, match=words) as refusal:
        followed.renewed("it")
    assert followed.change("it") == str(refusal.value)


@pytest.mark.parametrize(
    ("before", "later"),
    [
        (HELPED, HELPED),
        (MAKER % 1 + "h = make(1)", MAKER % 1),
        (CLASS % 1 + "h = H()", CLASS % 1 + "h = H()"),
        ("memo = {}\ndef h(x): return memo.setdefault(x, 1)", "h(7)"),
        ("def h(x, memo={}): return memo.setdefault(x, 1)", "h(7)"),
        ("n = 0\ndef h(x):\n    global n\n    n += 1\n    return 1", "h(7)"),
        ("def h(x):\n    global db\n    db = pz.slide.PatternDatabase(2, [1])\n    return 1", "0"),
        ("memo = {}\ndef h(x): return memo.setdefault(x, 1)", "for n in range(5000): h(n)"),
        ("def h(x): return 1 if x == 0 else h(x - 1)", "h(7)"),
        ("real = 3\ndef h(x): return x.real + 1", "real = 4"),
        ("loop = [float('nan')]\nloop.append(loop)\ndef h(x): return len(loop) - 1", "0"),
        ("def f(x): return 1\nh = f\ndef f(x): return 2", "def f(x): return 3"),
    ],
)
def test_what_is_no_edit_withdraws_nothing(cells, before, later):
    cells.run(before)
    followed = measured(cells["h"])
    cells.run(later)
    assert followed.change("it") == ""
    assert followed.renewed("it").function(0) == 1


def test_an_edit_during_the_work_is_not_taken_for_the_functions_own_writing(cells):
    cells.run("W = 1\ndef h(x): return W")
    followed = Followed(cells["h"])
    cells.run("W = 2")
    followed.settle()
    assert followed.change("it") == "W, which h uses, has changed."


def test_a_slider_that_moves_during_the_work_is_an_edit(cells):
    cells.run("s = ipywidgets.IntSlider(1)\ndef h(x): return s.value")
    followed = Followed(cells["h"])
    cells["s"].value = 2
    followed.settle()
    assert followed.change("it") == "s.value, which h uses, has changed."


def test_emptying_a_memo_is_an_edit(cells):
    cells.run("memo = {}\ndef h(x): return memo.setdefault(x, 1)")
    followed = measured(cells["h"])
    cells.run("memo.clear()")
    assert followed.change("it") == "memo, which h uses, has changed."


def test_a_module_of_the_learners_is_followed_through_a_reload(cells, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "my_helpers", None)
    del sys.modules["my_helpers"]
    (tmp_path / "my_helpers.py").write_text("def h(x): return 1")
    cells.run("import importlib, my_helpers")
    direct = measured(cells["my_helpers.h"])
    wrapped = measured(cells["lambda x: my_helpers.h(x)"])
    (tmp_path / "my_helpers.py").write_text("def h(x): return 1 + 1")
    cells.run("importlib.reload(my_helpers)")
    for followed in (direct, wrapped):
        assert followed.change("it")
        assert followed.renewed("it").function(0) == 2


@pytest.mark.thorough
def test_the_lab_never_passes_an_old_verdict_off_as_the_new_functions(cells):
    cells.run("true = {board.tiles: moves for board, moves in pz.slide.census(3).items()}")
    cells.run(
        "def h(board): return true[board.tiles]", "lab = pz.widgets.HeuristicLab(h, 'manhattan')"
    )
    lab = cells["lab"]
    assert lab.report.admissible
    cells.run("def h(board): return true[board.tiles] + 1")
    assert lab._stale == {"h": "h has changed."}
    assert (lab.report, lab.reports[0], lab.reports[1].name) == (None, None, "manhattan")
    assert ["verdicts" in entry for entry in lab._view["entries"]] == [False, True]
    assert repr(lab).startswith("<HeuristicLab: h is out of date; manhattan: admissible")
    assert "Out of date: h has changed." in lab._still()._repr_html_()
    press(lab, ["again"], ["add", "misplaced"])  # the second must not drop the first
    assert [report.overestimates for report in lab.reports] == [181_440, 0, 0]
    assert lab._stale == {}


SOLVER = """def mine(board):
    return [board.tiles[:2]] * %d + list(pz.swap.solve(board, method="simple"))"""


def test_the_arena_ranks_the_new_solver(cells):
    cells.run(SOLVER % 0, "arena = pz.widgets.Arena(mine, size=3, count=2)")
    arena = cells["arena"]
    cells.run(SOLVER % 2)
    assert "mine" not in [entry["name"] for entry in arena._table["entries"]]
    assert arena._watched["name"] != "mine"
    assert repr(arena).endswith("mine is out of date>")
    cells.run(SOLVER % 0)
    assert (arena._stale, arena._watched["name"]) == ({}, "mine")
    cells.run(SOLVER % 2)
    press(arena, ["again", False])
    assert arena.scores["mine"] == arena.scores["simple"] + 2
    assert arena._stale == {}


def test_the_sampler_never_mixes_two_versions_of_a_function(cells):
    cells.run(SOLVER % 0, "sampler = pz.widgets.Sampler(3, mine, 4)")
    sampler = cells["sampler"]
    simple = [len(pz.swap.solve(pz.swap.shuffle(3, seed=n), method="simple")) for n in range(8)]
    cells.run(SOLVER % 2)
    assert (sampler._view, repr(sampler)) == ({}, "<Sampler: out of date>")
    cells.run("sampler.count = 8")
    assert sampler.lengths == [length + 2 for length in simple]
    assert sampler.method is cells["mine"]

    cells.run("sampler.method = 'simple'", SOLVER % 4)
    assert sampler._stale == {}
    press(sampler, ["method", 4])
    assert fmean(sampler.lengths) == fmean(simple) + 4
    cells.run(SOLVER % 6 + "\nsampler.method = mine")
    assert fmean(sampler.lengths) == fmean(simple) + 6
    assert sampler._choices["names"] == ["simple", "greedy", "beam", "anneal", "mine"]


def test_python_withdraws_a_result_even_in_the_cell_that_makes_the_edit(cells):
    cells.run(SOLVER % 0, "def h(board): return 0")
    cells.run(
        "arena = pz.widgets.Arena(mine, size=2, count=1)",
        "sampler = pz.widgets.Sampler(2, mine, 3)",
        "viewer = pz.widgets.SearchViewer('1 2 / _ 3', 'astar', h)",
        "read = lambda: ('mine' in arena.scores, len(sampler.lengths), list(viewer.results))",
    )
    assert cells["read()"] == (True, 3, ["astar"])
    cells.run(SOLVER % 2 + "\ndef h(board): return 1\nseen = read()")
    assert cells["seen"] == (False, 0, [])
    cells.run(SOLVER % 0 + "\nseen = read()")
    assert cells["seen"] == (True, 3, [])


def test_a_failure_is_withdrawn_with_the_version_that_failed(cells):
    cells.run("def mine(board): return 1 / 0", "sampler = pz.widgets.Sampler(2, mine, 1)")
    assert "ZeroDivisionError" in cells["sampler"]._still()._repr_html_()
    cells.run(SOLVER % 0)
    assert "ZeroDivisionError" not in cells["sampler"]._still()._repr_html_()


def test_a_loop_over_versions_keeps_each_result_and_says_so(cells):
    body = "    def mine(board): return [board.tiles[:2]] * n + list(pz.swap.solve(board))"
    cells.run(
        f"arenas = []\nfor n in (0, 2):\n{body}\n    arenas += [pz.widgets.Arena(mine, size=2)]"
    )
    first, last = cells["arenas"]
    assert (first._stale, last._stale, last._caveats) == ({}, {}, [])
    assert "The same cell changed it later" in first._still()._repr_html_()
    press(first, ["again", False])
    assert (first.scores, first._caveats) == (last.scores, [])
    cells.run("n = 4")
    assert first._stale == last._stale == {"mine": "n, which mine uses, has changed."}


STAIRS = """class Stairs(pz.Puzzle):
    longest = 2
    def moves(self, state): return range(1, self.longest + 1)
    def apply(self, state, move):
        self.calls = getattr(self, "calls", 0) + 1
        return state + move
    def cost(self, state, move): return %d * price[move]"""
VIEWER = "stairs = Stairs(); viewer = pz.widgets.SearchViewer(0, 'dijkstra', goal=6, puzzle=stairs)"


@pytest.mark.parametrize(("edit", "cost"), [("price[2] = 1", 3), ("stairs.longest = 3", 2)])
def test_searches_are_withdrawn_when_their_puzzle_changes(cells, edit, cost):
    cells.run("price = {1: 1, 2: 5, 3: 1}", STAIRS % 1, VIEWER, "stairs.solve(0, 9)", STAIRS % 1)
    viewer = cells["viewer"]
    assert viewer.results["dijkstra"].plan.cost == 6
    cells.run(edit)
    assert viewer.results == {}
    press(viewer, ["again"])
    assert viewer.results["dijkstra"].plan.cost == cost


def test_a_viewer_does_not_search_again_by_rules_that_were_rewritten(cells):
    cells.run("price = {1: 1, 2: 5}", STAIRS % 1, VIEWER, STAIRS % 2)
    viewer = cells["viewer"]
    press(viewer, ["again"])
    assert viewer.results == {}
    assert viewer._message.startswith("Stairs has changed, but the puzzle was made from the old")
