"""Every line of a board is read, set aside because it cannot be a row, or refused."""

import warnings
from pathlib import Path
from random import Random

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib import Board
from puzzlelib.formats.boards import read_cells
from puzzlelib.klotski import Layout

SMALL = "4 2 3 / 1 8 5 / 7 9 6"


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("O O O\nX X X\nO X O", "O O O / X X X / O X O"),
        ("A B C\nD E F\n~ _ ~", "A B C / D E F / ~ _ ~"),
        ("+ - +\n- + -", [["+", "-", "+"], ["-", "+", "-"]]),
        ("0,1,2\n4,2,3\n1,8,5\n7,9,6", SMALL),
        (",A,B,C\n1,4,2,3\n2,1,8,5\n3,7,9,6", SMALL),
        ("   0  1  2\n0  4  2  3\n1  1  8  5\n2  7  9  6", SMALL),
        ('"","V1","V2","V3"\n"1",4,2,3\n"2",1,8,5\n"3",7,9,6', SMALL),
        ("0,4,2,3\n1,1,8,5\n2,7,9,6", SMALL),
        ("A B C\n4 2 3\n1 8 5\n7 9 6", SMALL),
        ("0,1\nB,A\nC,D", "B A / C D"),
        ("0,1,2\n3,4,5", [[0, 1, 2], [3, 4, 5]]),
        (r"\begin{pmatrix} 4 & 2 & 3 \\ 1 & 8 & 5 \\ 7 & 9 & 6 \end{pmatrix}", SMALL),
        ("$$A = \\begin{array}{|c|c|}\n\\hline 1 & 2 \\\\\n3 & \\\\ \\end{array}$$", "1 2 / 3 0"),
        ("Input: board = [[1,2,3],[0,4,5]]", "1 2 3 / 0 4 5"),
        ("Example 1:\nInput: board = [[1,2,3],[0,4,5]]\nOutput: 2", "1 2 3 / 0 4 5"),
        ("Start: 423185796", SMALL),
        ("Row 1: 4 2 3\nRow 2: 1 8 5\nRow 3: 7 9 6", SMALL),
        ("3x2:1,2,3,0,4,5", "1 2 3 / 0 4 5"),
        ("1\n\n1 2 3 4 5 6 x 7 8", "1 2 3 / 4 5 6 / 0 7 8"),
        ("123\n4 5\n786", "1 2 3 / 4 0 5 / 7 8 6"),
        ("   12\n  345\n  678", "0 1 2 / 3 4 5 / 6 7 8"),
        ("4\nRATE\nYOUR\nMIND\nPAL_", "RATE/YOUR/MIND/PAL_"),
        ("Start\nA B C\nD E _", "A B C / D E _"),
        ("2x2\ncat dog\nA B", [["cat", "dog"], ["A", "B"]]),
        ("(1, 2), (3, 4)", "1 2 / 3 4"),
        ("(1 2 3 0)", "1 2 / 3 0"),
    ],
)
def test_forms(text, same):
    assert Board(text) == Board(same)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4 5 6\nA B C", "'A' at row 3, column 1 is not a number"),
        ("A B C\n1 2 3\n4 5 6", "'A' at row 1, column 1 is not a number"),
        ("1 2 3\n4 5 6\n7 eight nine", "'eight' at row 3"),
        ("1 2 3\n4 5 6\nseven eight nine", "Line 3 is a row of the board, or else a remark"),
        ("1 2 3\n4 5 6\n7a 8b 9c", "'7a' at row 3"),
        ("0 1 2\n1 3 4", "1 is repeated"),
        ("1 2 3\n4 5 6\n# 7 8", "line 3 is a wall, or else it begins a comment.*~"),
        ("1 2 3/4 5 6/# 7 8", "is a wall"),
        ("1 2 #\n3 4 #", "is a wall"),
        ("1,2,3\n4,5,6\n#,,7", "is a wall"),
        ("XO-\n---\nOX-", "Line 2 is a row of the board, or else a rule"),
        ("cat dog\nA B\nC D", "Line 1 is a row of the board, or else a remark"),
        ("RATE\nY O U R\nM I N D", "Line 1 is a row of the board, or else a remark"),
        ("ABC\nDEF\nG", "Row 3 has 1 tile"),
        ("grid.txt", "use pz.load"),
        ("C:\\boards\\Grid 2.CSV", "use pz.load"),
        (Path("grid"), "use pz.load"),
        ("(1 2)(3 4)", "pz.Permutation"),
        ("(1,2) (3,4)", "pz.Permutation"),
        ("(1 2 3 4)", "pz.Permutation"),
        ("3x2: 1 2 3 0 4 5", "rows by columns, or else"),
        ("2\n\n1 2 3 4 5 6 x 7 8\n\n1 2 3 4 5 x 7 8 6", "holds 2 boards, on lines 3 and 5"),
        ("1 2\n3 0\n\n1 2\n0 3", "holds 2 boards, on lines 1 and 4"),
        ("Start: A B C D\nGoal: D C B A", "holds 2 boards"),
        ("[['A', 'B'], ['C', 'D']]\n[['B', 'A'], ['C', 'D']]", "holds 2 boards"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        Board(text)


def test_a_file_is_not_sorted_by_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("grid.in").write_text("2 1")
    for name in ("grid.in", "grid.txt"):
        with pytest.raises(pz.PuzzleError, match=r"use pz\.load"):
            pz.swap.solve(name)


def test_what_is_set_aside_is_known():
    found = read_cells("My grid\n0,1,2\n4,2,3\n1,8,5\n7,9,6\nThanks!")
    assert sorted(found.set_aside) == [(1, "My grid"), (2, "0,1,2"), (6, "Thanks!")]


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("a b c\nK _ d\n~ _ ~", "a b c / K _ d / ~ _ ~"),
        ("aKKb\naKKb\ncdde\ncfge\nh  i", "aKKb/aKKb/cdde/cfge/h__i"),
        (" KK \naKKb\ncde ", "_KK_/aKKb/cde_"),
        ("Level 1\nKKab\ncd f", "KKab/cd_f"),
        ("1KK2\n1KK2\naA34\n5__6\n7__8", "1 K K 2 / 1 K K 2 / a A 3 4 / 5 _ _ 6 / 7 _ _ 8"),
        ("K K a\n1 2 3\n0 0 4", "K K a / 1 2 3 / _ _ 4"),
        ("K,K,a,\n_,_,b,\n,,,", "K K a / _ _ b"),
    ],
)
def test_layouts(text, same):
    assert Layout(text) == Layout(same)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("aKKb\naKKb\n##.#\nc..d\ne..f", "Write a wall as ~"),
        ("aKKb/aKKb/##.#/c..d/e..f", "Write a wall as ~"),
        ("####\n#Ka#\n#..#\n####", "Write a wall as ~"),
        ("K a #\n_ _ #", "Write a wall as ~"),
        ("aKKb\naKKb\n----", "or else a rule"),
        ("a,K,K,b\n,,,\nc,,,d", "nothing in it"),
        ("Kab\nc d\ne f", "a row of the board, or else a remark"),
        ("K,,a\n_,,b", "nothing in it"),
        ("aKKb\n    \nc  d", "nothing in it"),
    ],
)
def test_layouts_that_are_refused(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        Layout(text)


def test_a_small_k_is_the_target_with_a_warning():
    with pytest.warns(UserWarning, match="K, although A is larger.*target='A'"):
        assert Layout("AABC/AADE/FGHI/JKLM/N..O").target == "K"
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert len(pz.klotski.solve(Layout("AABC/AADE/FGHI/JKLM/N..O", target="A"))) == 19
        assert len(pz.klotski.solve(Layout("AABC/AADE/FGHI/JKLM/N..O", target="K"))) == 1


def test_a_dictionary_sorts_by_the_vertices_names():
    assert len(pz.swap.solve(Board({0: 0, 1: 1, 2: 2}, nx.Graph([(2, 0), (0, 1)])))) == 0
    names = nx.Graph([("v10", "v1"), ("v1", "v2")])
    assert len(pz.swap.solve(Board({"v1": 1, "v2": 2, "v10": 3}, names))) == 0
    assert len(pz.swap.solve(Board([1, 2, 3], names))) == 0


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_edges_changes_no_answer(seed):
    random = Random(seed)
    edges = list(nx.random_labeled_tree(5, seed=seed).edges)
    tiles = dict(enumerate(random.sample(range(5), 5)))
    lengths = set()
    for _ in range(3):
        random.shuffle(edges)
        plan = pz.swap.solve(Board(tiles, nx.Graph(edges)), method="simple")
        assert [plan.goal.position(tile) for tile in range(5)] == list(range(5))
        lengths.add(plan.lower_bound)
    assert len(lengths) == 1


@pytest.mark.parametrize("method", ["simple", "greedy", "beam", "anneal", "optimal", "auto"])
def test_swaps_beside_an_isolated_vertex(method):
    graph = nx.compose(nx.empty_graph(5), nx.cycle_graph([0, 1, 3, 4]))
    assert len(pz.swap.solve(Board([4, 2, 3, 1, 5], graph), method=method)) >= 3
    assert len(pz.swap.solve(Board([1, 2], nx.empty_graph(2)), method=method)) == 0
    with pytest.raises(pz.Unsolvable, match="another component"):
        pz.swap.solve(Board([3, 2, 1, 4, 5], graph), method=method)


@pytest.mark.parametrize("method", ["human", "beam", "optimal", "auto"])
def test_slides_beside_an_isolated_cell(method):
    assert len(pz.slide.solve("1 ~ 2 3 / ~ ~ _ 4", method=method)) == 1
    assert len(pz.slide.solve("1 2 ~ _", method=method)) == 0
    assert not pz.slide.solvable("2 1 ~ _")


def test_a_graph_with_no_edges_is_drawn():
    assert Board([1, 2], nx.empty_graph(2)).svg().count("<text") == 2


def test_tiles_that_skip_numbers():
    path = nx.path_graph([2, 4, 7])
    assert len(pz.swap.solve(Board([7, 2, 4], path))) == 2
    assert len(pz.swap.solve(Board([7, 2, 4], path), [2, 4, 7])) == 2
    for start in (Board([2, None, None], path), [2, None, None], "2 _ _"):
        assert len(pz.swap.solve(start, [None, None, 2])) == 2
        assert len(pz.slide.solve(start, [None, None, 2])) == 2
        with pytest.raises(pz.PuzzleError, match=r"skip 1.*give a goal"):
            pz.swap.solve(start)
    with pytest.raises(pz.PuzzleError, match="no blank"):
        pz.slide.solve(Board([7, 2, 3], path), [2, 3, 7])


def test_weights_are_ignored_aloud():
    graph = nx.path_graph(3)
    graph.edges[0, 1]["weight"] = 5
    with pytest.warns(UserWarning, match="weights are ignored"):
        Board([1, 2, 3], graph)


def random_rows(random):
    """Numbers, or letters that are easily taken for something else, with blanks and holes."""
    height, width = random.randint(2, 4), random.randint(2, 4)
    others = ["_"] * random.choice([0, 1, 1, 3]) + ["~"] * random.choice([0, 0, 2])
    count = max(1, height * width - len(others))
    tiles = random.choice([range(1, count + 1), random.choices("XOxIAaBC", k=count)])
    cells = [*map(str, tiles), *others][: height * width]
    random.shuffle(cells)
    return [cells[top : top + width] for top in range(0, len(cells), width)]


def forms_of(rows):
    def joined(between, line_end="\n", before="", after=""):
        return line_end.join(before + between.join(row) + after for row in rows)

    tables = [joined(" "), joined(","), joined(";", after=";"), joined("\t", "\r\n")]
    tables += [joined(" | ", before="| ", after=" |"), joined('","', before='"', after='"')]
    yield from tables
    yield from (f"My board, number 7\n\n{table}\n\nSource: my notes" for table in tables)
    yield from (f"# a comment\n{len(rows)}x{len(rows[0])}\n{table}" for table in tables)
    yield from (joined(" ", " / "), f"[{joined(' ', '; ')}]", str(rows), f"board = {rows}")
    yield "\\begin{bmatrix}" + joined(" & ", " \\\\\n") + "\\end{bmatrix}"
    header = "," + ",".join(map(str, range(len(rows[0]))))
    yield "\n".join([header, *(f"{n},{','.join(row)}" for n, row in enumerate(rows))])
    if all(len(cell) == 1 for row in rows for cell in row):
        yield from (joined(""), joined("", "/"))


@pytest.mark.parametrize("seed", range(10))
def test_a_board_reads_the_same_in_every_form(seed):
    random = Random(seed)
    for _ in range(15):
        rows = random_rows(random)
        for text in forms_of(rows):
            assert Board(text) == Board(rows), text


@pytest.mark.parametrize("seed", range(10))
def test_a_layout_reads_the_same_in_every_form(seed):
    random = Random(seed)
    for _ in range(15):
        height, width = random.randint(2, 5), random.randint(2, 4)
        names = random.sample([*"abdxXOAB123456789", *"___~~~"], height * width - 2)
        names.insert(random.randrange(len(names)), "_")
        names.insert((height - 1) * width + (width - 1) // 2, "K")
        rows = [names[top : top + width] for top in range(0, len(names), width)]
        for text in forms_of(rows):
            assert Layout(text) == Layout(rows), text
