"""Game and Player on any puzzle. `play` stands in for the browser, which writes the steps."""

import io
from random import Random

import numpy as np
import pytest
from PIL import Image

import puzzlelib as pz
from puzzlelib.widgets import Game, Player
from puzzlelib.widgets.games import coached, positions

from .test_games import ask

PANCAKES = pz.puzzles.Pancakes()
MAZE = pz.puzzles.Maze("S~G / ...")


class Counting(pz.Puzzle):
    """From a number to the next, or else whatever `fault` does, from 1."""

    def __init__(self, rule=None, fault=None):
        self.rule, self.fault = rule, fault

    def moves(self, state):
        return self.fault() if (self.rule, state) == ("moves", 1) else ["more"]

    def apply(self, state, move):
        return self.fault() if (self.rule, state) == ("apply", 1) else state + 1

    def cost(self, state, move):
        return self.fault() if (self.rule, state) == ("cost", 1) else 1


def play(game, *names):
    steps = [[name, 0] if isinstance(name, str) else list(name) for name in names]
    game.set_state({"_steps": steps, "_round": game._scene["round"]})


def offered(game):
    return [move["name"] for move in game._position["moves"]]


def endless():
    while True:
        pass


def test_the_traits_follow_the_play_and_its_undoing():
    game = Game(PANCAKES, [3, 1, 2])
    assert (offered(game), game.goal) == (["2", "3"], (1, 2, 3))
    play(game, "3", "2")
    assert (game.moves, game.board, game.solved, game.cost) == ([3, 2], (1, 2, 3), True, 2)
    assert repr(game) == "<Game: Pancakes, 2 flips made>"
    play(game, "2")
    assert (game.moves, game.board, game.solved) == ([2], (1, 3, 2), False)
    game.board = [2, 1]
    assert (game.start, game.goal, game.moves, offered(game)) == ((2, 1), (1, 2), [], ["2"])


def test_a_move_that_is_not_on_offer_is_refused():
    play(game := Game(MAZE, MAZE.start), "down", "down", "right")
    assert (game.moves, game.board) == (["down"], (1, 0))
    assert "down is not a legal move" in game._message


def test_costs_are_shown_and_added_up():
    game = Game(MAZE, MAZE.start)
    assert {m["name"]: m["cost"] for m in game._position["moves"]} == {"down": "1", "right": "5"}
    play(game, "right", "right")
    assert (game.solved, game.cost) == (True, 6)
    ask(game, "prove", 0, 6)
    assert (game._bound["moves"], game._bound["reached"]) == (4, True)


def test_a_learners_estimate_proves_nothing():
    class Boastful(pz.puzzles.Pancakes):
        def estimate(self, state, goal):
            return 50 * (state != goal)

    game = Game(Boastful(), [3, 1, 2])
    ask(game, "plan", "solve", "ticket", 0, [])
    assert game._bound["moves"] <= 2


def test_moves_with_one_name_are_told_apart():
    class Mumbling(pz.puzzles.Pancakes):
        def write_move(self, move):
            return "flip"

    play(game := Game(Mumbling(), [3, 1, 2]), ("flip", 1), ("flip", 0))
    assert (game.moves, game.solved) == ([3, 2], True)


@pytest.mark.parametrize(
    ("puzzle", "start", "goal"),
    [
        (PANCAKES, [3, 1, 4, 2], None),
        (pz.puzzles.TopSpin(), [6, 4, 3, 2, 1, 5], None),
        (pz.puzzles.Loopover(), "2 3 1 / 4 5 6", None),
        (MAZE, MAZE.start, None),
        (pz.puzzles.Slide(), "1 2 3 / _ 4 5", None),
        (pz.puzzles.Slide(), "A B / _ A", "A A / B _"),
        (pz.puzzles.Swap(), "B A A / C B A", None),
        (pz.puzzles.Klotski(), "K K a / b _ _ / _ _ _", None),
    ],
)
def test_shuffle_hint_and_solve_serve_every_puzzle(puzzle, start, goal):
    game = Game(puzzle, start, goal)
    game._random = Random(0)
    for purpose in ("hint", "solve"):
        (answer,) = ask(game, "plan", purpose, "ticket", game._scene["round"], [])
        play(game, *answer["steps"])
        assert game.solved
        assert puzzle.check(game.start, game.moves, game.goal)
        assert "<img" in game._still()._repr_html_()
        ask(game, "shuffle")
        assert (game.solved, game.moves, game._message) == (False, [], "")


@pytest.mark.parametrize(
    ("rule", "fault", "words"),
    [
        ("moves", lambda: 1 / 0, "ZeroDivisionError"),
        ("moves", endless, "Is a loop endless?"),
        ("apply", lambda: [2], "cannot be hashed"),
        ("apply", lambda: None, "`return` missing"),
        ("apply", endless, "Is a loop endless?"),
        ("cost", lambda: -1, "cannot be negative"),
    ],
)
def test_a_fault_in_the_rules_is_told_and_loses_no_move(rule, fault, words, monkeypatch):
    monkeypatch.setattr(positions, "RULE_SECONDS", 1)
    game = Game(Counting(rule, fault), 0, 5)
    play(game, "more")
    if offered(game):
        play(game, "more", "more")
    assert words in game._message + game._position["fault"]
    assert (game.moves, game.board) == (["more"], 1)
    play(game)
    assert (offered(game), game._position["fault"]) == (["more"], "")


def test_a_shuffle_ends_though_a_rule_does_not(monkeypatch):
    monkeypatch.setattr(coached, "SHUFFLE_SECONDS", 0.5)
    ask(game := Game(Counting("apply", endless), 3, 1), "shuffle")
    assert (game.start, game._message) == (3, "Gave up after 0.5 s.")


def test_a_puzzle_that_only_goes_forwards_is_never_shuffled_past_its_goal():
    ask(game := Game(Counting(), 0, 5), "shuffle")
    assert game.start == 0
    assert "no other start" in game._message


def test_bad_arguments_are_named():
    for call, words in [
        (lambda: Game(pz.puzzles.Pancakes, [2, 1]), "with brackets"),
        (lambda: Game([2, 1], [1, 2]), "Expected a puzzle"),
        (lambda: Game(Counting(), [0], 5), "cannot be hashed"),
        (lambda: Game(Counting(), 0), "Give a goal"),
        (lambda: Player(Counting().solve(0, 5001)), r"plan.cut\(0, 5000\)"),
    ]:
        with pytest.raises(pz.PuzzleError, match=words):
            call()


def test_the_player_follows_any_plan_and_adds_up_its_cost():
    player = Player(MAZE.check(MAZE.start, ["right", "right"]).plan, MAZE.solve(MAZE.start))
    player.step = 3
    assert player.board == MAZE.goal
    assert [scene["costs"] for scene in player._scenes] == [list("056"), list("01234")]
    assert len(player._still().panels) == 6


def test_a_gif_ends_as_a_gif_of_its_goal_begins(tmp_path):
    def tiles_in(plan, frame):
        Player(plan).save_gif(path := tmp_path / "plan.gif")
        with Image.open(io.BytesIO(path.read_bytes())) as gif:
            gif.seek(frame % gif.n_frames)
            return np.array(gif.convert("RGB"), float)[56:-80]

    row, goal = [3, 1, 2, 5, 4, 1], [1, 1, 2, 3, 4, 5]
    plan = PANCAKES.solve(row)
    solved = tiles_in(PANCAKES.solve(goal), 0)
    assert abs(tiles_in(plan, -1) - solved).mean() < 1 < abs(tiles_in(plan, 0) - solved).mean()


def test_no_gif_is_offered_of_what_is_not_tiles(tmp_path):
    player = Player(MAZE.solve(MAZE.start))
    assert not player._filmable
    with pytest.raises(pz.PuzzleError, match="rearranges tiles"):
        player.save_gif(tmp_path / "plan.gif")
    assert list(tmp_path.iterdir()) == []


def test_only_legal_moves_are_on_the_picture_and_the_others_keep_their_buttons():
    class Pictured(Counting):
        def moves(self, state):
            return [0, "more", "hidden"]

        def picture(self, state):
            return [pz.Tile(move=move) for move in ("more", "illegal", None, 0, "more")]

    spots = {move["name"]: move["spots"] for move in Game(Pictured(), 0, 5)._position["moves"]}
    assert spots == {"0": [3], "more": [0, 4], "hidden": []}


def test_wires_are_refused_where_they_cannot_be_drawn():
    for puzzle, start in [(MAZE, MAZE.start), (PANCAKES, range(17))]:
        with pytest.raises(pz.PuzzleError, match="wires=True needs a permutation puzzle"):
            Game(puzzle, start, wires=True)
