from itertools import pairwise

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib import klotski
from puzzlelib.klotski import Layout, gallery
from puzzlelib.klotski.space import PieceSpace

STANDARD = klotski.layout()


@pytest.mark.parametrize(("metric", "length"), [("piece", 81), ("slide", 90), ("step", 116)])
def test_the_published_optima(metric, length):
    plan = klotski.solve(STANDARD, metric)
    assert (len(plan), plan.optimal) == (length, True)
    for moves in (list(plan), plan.text(), plan.text("pl")):
        assert len(klotski.check(STANDARD, moves, metric).plan) == length
    for before, after in pairwise(plan.boards()):
        assert sum(before.pieces[p] != after.pieces[p] for p in before.pieces) == 1
    assert after.rows[4][1:3] == ("K", "K")


def test_the_graph_of_states():
    graph = klotski.state_graph(STANDARD)
    assert len(graph) == 25_955
    away = nx.single_source_shortest_path_length(graph, next(iter(graph)))
    assert min(away[layout] for layout, solved in graph.nodes(data="solved") if solved) == 116


def test_the_gallery_gets_harder():
    lengths = [len(klotski.solve(klotski.layout(name))) for name in gallery.LAYOUTS]
    assert lengths == sorted(set(lengths))


@pytest.mark.parametrize(
    "text",
    [
        "AKKB\nAKKB\nCHHD\nCabD\nc__d",
        "AKKB/AKKB/CHHD/CabD/c..d",
        "Klotski layout:\r\nA,K,K,B\r\nA,K,K,B\r\nC,H,H,D\r\nC,a,b,D\r\nc,,,d\r\n",
        "\n    A K K B\n    A K K B\n    C H H D\n    C a b D\n    c 0 0 d\n",
        STANDARD.rows,
    ],
)
def test_forms(text):
    assert Layout(text) == STANDARD


def test_walls_odd_pieces_and_other_exits():
    layout = Layout("L L _ _ / L ~ _ _ / _ _ _ _", target="L", exit=(0, 2))
    with pytest.raises(pz.Unsolvable, match="every state within reach"):
        klotski.solve(layout)
    assert list(klotski.solve(Layout("L L _ _ / L _ _ _", exit=(0, 2)))) == [("L", "RR")]


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("a down\nK down", "Move 2 is illegal: K, at row 1, column 2, cannot move down, because H"),
        ([("c", "L")], "because of the wall"),
        ("z up", "no piece z"),
        ("c R2; c left", "after 1 move, K is not at the exit"),
    ],
)
def test_wrong_answers(moves, message):
    assert not (verdict := klotski.check(STANDARD, moves))
    assert message in str(verdict)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("K a K / _ _ _", "K is broken.*row 1, column 3"),
        ("K Ka a / _ _ _", "K and a overlap at row 1, column 2"),
        ("K K / _", "Row 2"),
        ("a b / _ _", "Which piece"),
        ("_ _ / _ _", "no pieces"),
    ],
)
def test_bad_layouts(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        Layout(text)


def test_too_many_states(monkeypatch):
    monkeypatch.setattr(PieceSpace, "budget", 1000)
    with pytest.raises(pz.GaveUp, match="larger `budget`"):
        klotski.solve(STANDARD)


def test_saving(tmp_path):
    layout = Layout("a K _ / b _ _", target="b", exit=(0, 2))
    for thing, name in [
        (layout, "a.txt"),
        (layout, "a.csv"),
        (layout, "a.json"),
        (klotski.solve(layout), "b.json"),
    ]:
        pz.save(thing, tmp_path / name)
        assert pz.load(tmp_path / name) == thing
