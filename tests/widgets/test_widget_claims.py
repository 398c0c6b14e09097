"""What a widget says is true of what it shows."""

import networkx as nx

import puzzlelib as pz

from .instrument_page import press


def test_a_change_to_the_labs_graph_counts_only_when_it_is_assigned():
    lab = pz.widgets.GraphLab(nx.cycle_graph(4))
    graph = lab.graph
    nx.add_path(graph, [3, 4, 0])
    press(lab, ["shuffle"])
    assert lab.board.shape.size == 4
    assert lab._scene["detail"].startswith("Each holds 12 boards")
    assert repr(lab) == "<GraphLab: 4 vertices, 4 edges; 2 classes>"
    lab.graph = graph
    assert repr(lab) == "<GraphLab: 5 vertices, 6 edges; 1 class>"


def test_the_player_lets_a_piece_out_only_at_the_exit():
    plan = pz.klotski.solve(pz.klotski.layout("first-steps"))
    plans = [plan, plan.cut(1, 3), plan.cut(0, 2), plan.reversed()]
    frees = [pz.widgets.Player(each)._scenes[0]["frees"] for each in plans]
    assert frees == [True, True, False, False]


def test_expansions_are_not_given_as_the_number_of_boards_within_reach():
    viewer = pz.widgets.SearchViewer("2 1 / 3 _", ["ida", "bidirectional"])
    for panel in viewer._race["panels"]:
        assert panel["expanded"] > len(pz.slide.census(2))
        assert panel["ending"].startswith(f"✗ Unsolvable: after {panel['expanded']} boards,")


def test_the_player_and_the_game_give_the_challenges_bound_as_the_readme_does():
    challenge = pz.example("challenge")
    player = pz.widgets.Player(pz.swap.solve(challenge, method="simple"))
    assert player._scenes[0]["summary"] == "558 swaps; no plan has fewer than 330"
    assert "fewer than 330" in player._still()._repr_html_()
    assert pz.widgets.SwapGame(challenge)._bound["moves"] == 330
