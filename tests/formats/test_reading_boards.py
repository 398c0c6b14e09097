"""Every line of a board is read, set aside because it cannot be a row, or refused."""

import warnings
from pathlib import Path
from random import Random

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib import Board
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
        ("ab cd\n A  B", [["ab", "cd"], ["A", "B"]]),
        ("ab,cd\nA,B", [["ab", "cd"], ["A", "B"]]),
        ("Out[1]= {{2,1},{3,4}}", "2 1 / 3 4"),
        ("1-2-3\n4-_-6\n7-5-8", "1 2 3 / 4 0 6 / 7 5 8"),
        (",0,1\n0,cat,dog\n1,bee,ant", [["cat", "dog"], ["bee", "ant"]]),
        ("RATE/YOUR/\nMIND/PAL_", "RATE/YOUR/MIND/PAL_"),
        ("1 2\n---\n3 0", "1 2 / 3 0"),
        ("A =\n\n1 2\n3 0", "1 2 / 3 0"),
        ("2 3\n123\n450", "1 2 3 / 4 5 0"),
        ("Board('A B / C _')", "A B / C _"),
        ("A B\n\nC D\n\nB A\n\nD C", "A B / C D / B A / D C"),
        ("3x2:1,2,3,0,4,5", "1 2 3 / 0 4 5"),
        ("123\n4 5\n786", "1 2 3 / 4 0 5 / 7 8 6"),
        ("   12\n  345\n  678", "0 1 2 / 3 4 5 / 6 7 8"),
        ("4\nRATE\nYOUR\nMIND\nPAL_", "RATE/YOUR/MIND/PAL_"),
        ("Start:\nA B C\nD E _", "A B C / D E _"),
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
        ("1 2 3\n4 5 6\n7 eight nine", "'eight' at row 3"),
        ("1 2 3\n4 5 6\n7a 8b 9c", "'7a' at row 3"),
        ("0 1 2\n1 3 4", "1 is repeated"),
        ("1 2 3\n4 5 6\n# 7 8", "Line 3.*a cell, or else it begins a comment.*~"),
        ("1 2 3/4 5 6/# 7 8", "Write a wall as ~"),
        ("1 2 #\n3 4 #", "Write a wall as ~"),
        ("1,2,3\n4,5,6\n#,,7", "Write a wall as ~"),
        ("XO-\n---\nOX-", "Line 2.*not a row"),
        ("cat dog\nA B\nC D", "Line 1.*unlike the other rows"),
        ("RATE\nY O U R\nM I N D", "Line 1, 'RATE'"),
        ("My go\nA B\nC D", "Line 1.*unlike the other rows"),
        ("Hi\nAB\nCD", "Line 1.*unlike the other rows"),
        ("Word\nrate\nyour\nmind", "Line 1.*unlike the other rows"),
        ("1 2 3\n4 5 6\nseven eight blank", "Line 3.*unlike the other rows"),
        ("ABC\nDEF\nG", "Row 3.*has 1 tile"),
        ("grid.txt", "use pz.load"),
        ("C:\\boards\\Grid 2.CSV", "use pz.load"),
        (Path("grid"), "use pz.load"),
        ("(1 2)(3 4)", "pz.Permutation"),
        ("(1,2) (3,4)", "pz.Permutation"),
        ("(1 2 3 4)", "pz.Permutation"),
        ("3x2: 1 2 3 0 4 5", "3x2"),
        ("1 2\n3 0\n\n1 2\n0 3", "Line 4.*a second board"),
        ("A B\nC D\n\nB A\nD C", "Line 4.*a second board"),
        ("Start: 1 2 3 0\nGoal: 1 2 0 3", "Line 1.*not a row"),
        ("Start: A B C D\nGoal: D C B A", "Line 1.*not a row"),
        ("[['A', 'B'], ['C', 'D']]\n[['B', 'A'], ['C', 'D']]", "the rows of one board"),
        ("1 2 3\n4 0 5\nGoal:\n1 2 3\n4 5 0", "Line 3, 'Goal:': it stands between the rows"),
        ("- [1, 2]\n- [3, 0]", "Line 1.*not a row"),
        ("[1][2]\n[3][ ]", "the rows of one board"),
        ("#DIV/0!,2,3\n1,8,5\n7,9,6", "Line 1.*the # is a cell"),
        ("inf,2,3\n1,8,5\n7,9,6", "'inf' at row 1"),
        ("Values,\nA,B\nC,D", "Line 1.*unlike the other rows"),
        ("#N/A,8,9\n1,2,3\n4,5,6", "Line 1.*the # is a cell"),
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


@pytest.mark.parametrize("rows", ["1 2 3\n4 0 5", "4;2\n1;3", "123\n456\n708", "[[1,2],[0,3]]"])
@pytest.mark.parametrize(
    "remark",
    [
        "2026-11-02",
        "02.11.2026",
        "12:30",
        "0 = blank",
        "n = 3",
        "This is my task, number 3",
        "Wait...",
    ],
)
def test_words_around_numbers_are_passed_over_and_reported(rows, remark, capsys):
    assert Board(f"{remark}\n{rows}") == Board(f"{rows}\n{remark}") == Board(rows)
    lines = (1, rows.count("\n") + 2)
    assert capsys.readouterr().err.splitlines() == [
        f"Passed over: {remark!r} (line {line})." for line in lines
    ]


def test_a_header_is_reported(capsys):
    assert Board("My grid\n0,1,2\n4,2,3\n1,8,5\n7,9,6") == Board(SMALL)
    assert capsys.readouterr().err == "Passed over: 'My grid' (line 1) and '0,1,2' (line 2).\n"
    assert Board("0,4,2,3\n1,1,8,5\n2,7,9,6") == Board(SMALL)
    assert capsys.readouterr().err == "Passed over: 'the first column' (line 1).\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_the_challenge_among_polish_prose(tmp_path, encoding):
    challenge = pz.example("challenge")
    above = "Posortuj siatkę 10×10, zamieniając sąsiadów.\nOto ona (liczby od 1 do 100):"
    below = "Sądzę, że trzeba od 1000 do 2000 zamian, ale 558 też wystarczy."
    (path := tmp_path / "zadanie.txt").write_text(f"{above}\n\n{challenge}\n\n{below}", encoding)
    assert pz.load(path) == challenge


@pytest.mark.parametrize("rows", ["RATE\nYOUR\nMIND\nPAL_", "A B C\nD _ E", "A,B\nC,_"])
@pytest.mark.parametrize("title", ["My grid", "data", "Word", "the 3rd", "Ann, Lee", "Start: RATE"])
def test_beside_letters_a_title_must_be_marked(rows, title):
    assert Board(f"# {title}\n{rows}") == Board(f"{title}:\n{rows}") == Board(rows)
    for text in (f"{title}\n{rows}", f"{rows}\n{title}"):
        with pytest.raises(pz.PuzzleError, match=f"{title}.*put # before"):
            Board(text)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3\n4 5 0\n7 8 6 <- last row",
        "1 2 3\n4 5 6\nand the last is 7 8 _",
        "1 2 3\n4 5 6\n7a",
        "about 7,8,9\n1,2,3\n4,5,6",
        "123\n450\n786 (last)",
        "Start: 786\n123\n450",
        "1234\n5678\n9abc\ndef0 (last row)",
        "data\n\nrate\nyour\nmind\npal_",
        "data\nRATE\nYOUR\nMIND\nPAL_\ndone",
    ],
)
def test_no_row_is_lost_among_words(text):
    with pytest.raises(pz.PuzzleError, match="put # before"):
        Board(text)


@pytest.mark.parametrize("width", [3, 4, 5])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_rows_in_digits_beyond_nine_are_all_read(width, case):
    digits = "0123456789abcdefghijklmno"
    count = width * max(width, 4)
    tiles = [*range(1, count), 0]
    random = Random(width)
    for _ in range(100):
        rows = [tiles[top : top + width] for top in range(0, count, width)]
        text = "\n".join("".join(digits[tile] for tile in row) for row in rows)
        assert Board(case(text)) == Board(rows), text
        random.shuffle(tiles)


@pytest.mark.parametrize("text", ["Ł B\nŃ W", "ŻÓ\nŁW", "A B\nC Żółw"])
def test_a_tile_that_could_not_be_decoded_is_refused(tmp_path, text):
    (path := tmp_path / "grid.txt").write_text(text, "cp1250")
    with pytest.raises(pz.PuzzleError, match=r"CSV UTF-8.*--encoding"):
        pz.load(path)
    assert pz.load(path, encoding="cp1250") == Board(text)
    with pytest.raises(pz.PuzzleError, match="Unknown encoding 'polish'"):
        pz.load(path, encoding="polish")


def test_a_layout_may_name_its_target(tmp_path):
    assert Layout("# Target = a\naKK\n_KK").target == "a"
    assert Layout("# target: a\naKK\n_KK", target="K").target == "K"
    layout = Layout("aKK/_KK", target="a", exit=(1, 0))
    for name in ("layout.txt", "layout.csv"):
        pz.save(layout, tmp_path / name)
        assert Layout((tmp_path / name).read_text()) == layout


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("a b c\nK _ d\n~ _ ~", "a b c / K _ d / ~ _ ~"),
        ("aKKb\naKKb\ncdde\ncfge\nh  i", "aKKb/aKKb/cdde/cfge/h__i"),
        (" KK \naKKb\ncde ", "_KK_/aKKb/cde_"),
        ("Level 1:\nKKab\ncd f", "KKab/cd_f"),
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
        ("aKKb\naKKb\n----", "Line 3.*not a row"),
        ("a,K,K,b\n,,,\nc,,,d", "nothing in it"),
        ("Level 1\naKKb\naKKb\nc..d", "Level 1"),
        ("Start: aKKb\naKKb\nc..d", "Line 1.*not a row"),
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


def test_weights_are_refused_with_the_way_to_drop_them():
    graph = nx.path_graph(3)
    graph.edges[0, 1]["weight"] = 100
    for use in (lambda: Board([2, 1, 3], graph), lambda: pz.swap.shuffle(graph)):
        with pytest.raises(pz.PuzzleError, match=r'set_edge_attributes\(graph, 1, "weight"\)'):
            use()
    nx.set_edge_attributes(graph, 1, "weight")
    assert pz.swap.solve(Board([2, 1, 3], graph)).cost == 1


def random_rows(random):
    """Numbers, or letters that are easily taken for something else, with blanks and holes."""
    height, width = random.randint(2, 4), random.randint(2, 4)
    others = ["_"] * random.choice([0, 1, 1, 3]) + ["~"] * random.choice([0, 0, 2])
    count = max(1, height * width - len(others))
    tiles = random.choice([range(1, count + 1), random.choices("XOIABC", k=count)])
    cells = [*map(str, tiles), *others][: height * width]
    random.shuffle(cells)
    return [cells[top : top + width] for top in range(0, len(cells), width)]


def forms_of(rows):
    def joined(between, line_end="\n", before="", after=""):
        return line_end.join(before + between.join(row) + after for row in rows)

    tables = [joined(" "), joined(","), joined(";", after=";"), joined("\t", "\r\n")]
    tables += [joined(" | ", before="| ", after=" |"), joined('","', before='"', after='"')]
    yield from tables
    yield from (f"My board, number 7:\n\n{table}\n\n# my notes" for table in tables)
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
