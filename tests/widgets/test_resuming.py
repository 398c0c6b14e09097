"""A game's moves outlast its kernel."""

import base64
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.course import check
from puzzlelib.widgets import Game, InvariantBoard, InversionExplorer, SlideGame, SwapGame
from puzzlelib.widgets.games import resumable, saved_games

from . import playing
from .playing import ask, offers, play, resume
from .test_games import NEARLY

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.setenv("PUZZLELIB_PROGRESS", str(tmp_path / "progress.json"))
    return lambda make=lambda: SlideGame(NEARLY), **place: playing.run(make, **place)


def files(tmp_path):
    return list(tmp_path.glob("progress-games/*"))


def test_moves_are_offered_and_not_imposed(run):
    play(run(), (7, 6))
    game = run()
    assert (game.moves, offers(game)) == ([], ["Resume: 1 move"])
    assert game._still()._repr_html_() == SlideGame(NEARLY)._still()._repr_html_()
    assert resume(game).moves == [7]


def test_a_game_that_no_cell_made_neither_reads_nor_writes(run, tmp_path):
    play(SlideGame(NEARLY), (7, 6))
    assert list(tmp_path.iterdir()) == []
    play(run(), (7, 6))
    assert offers(SlideGame(NEARLY)) == []


def test_only_the_same_game_is_offered_the_moves(run):
    play(run(), (7, 6))
    others = [
        run(cell="cell-2"),
        run(lambda: [SlideGame(NEARLY), SlideGame(NEARLY)][1]),
        run(lambda: SlideGame(NEARLY, goal="_ 1 2 / 3 4 5 / 6 7 8")),
        run(lambda: SlideGame("1 2 3 / 4 5 6 / 7 _ 8")),
        run(lambda: pz.widgets.InvariantBoard(NEARLY)),
    ]
    assert [offers(game) for game in others] == [[]] * 5
    game = run()
    assert offers(game)
    game.board = "1 2 3 / 4 5 6 / 7 _ 8"
    assert offers(game) == []


def test_the_work_of_solve_does_not_become_the_learners(run):
    def make():
        return SlideGame("4 1 2 / 5 _ 3")

    steps = pz.slide.solve("4 1 2 / 5 _ 3").steps
    play(run(make), *[(*step, "solve") for step in steps])
    assert "Solve button" in repr(check("first-slide", resume(run(make))))
    assert offers(run(make)) == [f"Resume: solved for you in {len(steps)} moves"]
    play(run(make), *steps)
    assert check("first-slide", resume(run(make), 1))


def test_a_move_undone_leaves_the_offer_but_a_reset_after_resuming_forgets(run, tmp_path):
    play(run(), (7, 6), (8, 7))
    game = run()
    play(game, (3, 6))
    play(game)
    game = resume(run())
    assert game.moves == [7, 8]
    play(game)
    assert files(tmp_path) == []


def test_a_renamed_notebook_has_its_games(run, tmp_path):
    shutil.copytree(STORED / "games-1", tmp_path / "progress-games")
    run()  # an earlier release's game is found by the old name once, and need not be resumed
    play(run(cell="other"), (3, 6))
    assert resume(run(notebook="renamed.ipynb")).moves == [7, 8]
    assert resume(run(cell="other", notebook="renamed.ipynb")).moves == [4]


def test_an_earlier_releases_game_resumes_where_nothing_can_be_written(run, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    shutil.copytree(STORED / "games-1", tmp_path / "progress-games")
    monkeypatch.setattr(saved_games, "write", refuse)
    assert resume(run()).moves == [7, 8]


def test_an_earlier_releases_game_pushes_no_other_out(run, tmp_path):
    for steps in ([(3, 6)], [(7, 6), (4, 7), (5, 4)], [(7, 6), (4, 7), (3, 4), (0, 3)]):
        play(run(), *steps)
    shutil.copytree(STORED / "games-1", tmp_path / "progress-games", dirs_exist_ok=True)
    assert len(offers(run())) == 4


def test_a_new_game_does_not_take_the_place_of_the_one_on_offer(run):
    play(run(), (7, 6), (4, 7), (5, 4))
    play(game := run(), (3, 6))
    assert offers(game) == ["Resume: 3 moves"]
    assert offers(run()) == ["Resume: 3 moves", "Resume: 1 move"]
    assert (resume(game).moves, offers(game)) == ([7, 5, 6], ["Resume: 1 move"])
    assert resume(game).moves == [4]


def test_a_fourth_game_takes_the_shortests_place_and_says_so(run):
    for steps in ([(7, 6), (4, 7), (5, 4)], [(3, 6), (4, 3)], [(3, 6), (0, 3), (1, 0), (2, 1)]):
        play(game := run(), *steps)
        assert game._message == ""
    play(game := run(), (7, 6), (8, 7))
    assert game._message.endswith("has made room for this one: 2 moves.")
    assert offers(game) == ["Resume: 4 moves", "Resume: 3 moves"]


def test_two_copies_of_a_notebook_play_on_from_one_game(run):
    play(run(), (7, 6))
    first, second = resume(run()), resume(run(notebook="copy.ipynb"))
    play(first, (7, 6), (8, 7))
    play(second, (7, 6), (4, 7), (5, 4))
    assert offers(run()) == ["Resume: 3 moves", "Resume: solved in 2 moves"]


def test_moves_that_only_the_browser_has_are_rescued_once(run, tmp_path):
    play(game := run(), (7, 6))
    pocket = game._offer["pocket"] | {"steps": [[7, 6], [4, 7]], "token": "0.5"}
    game = run()
    for _ in range(2):
        ask(game, "rescue", pocket)
    ask(game, "rescue", pocket | {"steps": "damaged"})
    assert (offers(game), game.moves, len(files(tmp_path))) == (["Resume: 2 moves"], [], 1)
    assert resume(game).moves == [7, 5]


def test_two_users_of_one_browser_have_a_pocket_each(run, monkeypatch):
    keys = set()
    for user in ("ada", "bob"):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        keys.add(run()._offer["pocket"]["key"])
    assert len(keys) == 2


def test_an_uploaded_picture_is_offered_and_comes_back_with_a_game(run):
    def make():
        return SlideGame(NEARLY, picture=True)

    photo = f"data:image/jpeg;base64,{base64.b64encode(b'photo').decode()}"
    (game := run(make)).set_state({"_picture": photo})
    assert offers(game) == []
    game = run(make)
    assert (offers(game), game._still()._repr_html_()) == (
        ["Resume: your picture"],
        make()._still()._repr_html_(),
    )
    assert (resume(game)._picture, offers(game)) == (photo, [])
    play(game, (7, 6))
    game = resume(run(make))
    assert (game._picture, game.moves, offers(game)) == (photo, [7], [])


def test_a_row_of_exchanges_resumes(run):
    def make():
        return InversionExplorer([3, 1, 2])

    play(run(make), (0, 1), (1, 2))
    assert offers(explorer := run(make)) == ["Resume: solved in 2 moves"]
    assert (resume(explorer).row, explorer.moves) == ([1, 2, 3], [(3, 1), (3, 2)])


def test_what_the_page_does_not_call_solved_the_offer_does_not(run):
    def loyd():
        return InvariantBoard(pz.example("14-15"))

    play(game := run(loyd), (13, 14, "lift"))
    assert (game.board, game.solved) == (game.goal, False)
    assert offers(game := run(loyd)) == ["Resume: 0 moves and 1 lift"]
    assert not resume(game).solved
    play(run(lambda: SwapGame("1 2")), (0, 1), (0, 1))
    assert offers(run(lambda: SwapGame("1 2"))) == ["Resume: 2 moves"]


STAIRS = """
class Stairs(pz.Puzzle):
    def moves(self, state):
        return ["up"]
    def apply(self, state, move):
        return state + %s
"""


def test_no_move_is_made_by_a_class_that_has_been_rewritten(run, cells):
    cells.run(STAIRS % 1)
    play(game := run(lambda: Game(cells["Stairs()"], 0, 9)), ("up", 0))
    cells.run(STAIRS % 2)
    play(game, ("up", 0), ("up", 0))
    cells.run("pass")
    assert game.board == 1
    assert "Stairs has changed" in game._stale["the puzzle"]
    assert "If another cell makes the puzzle" in game._stale["the puzzle"]
    assert resume(run(lambda: Game(cells["Stairs()"], 0, 9))).board == 2


def test_a_game_follows_a_value_that_its_rules_read(run, cells):
    cells.run("stride = 1" + STAIRS % "stride")
    play(game := run(lambda: Game(cells["Stairs()"], 0, 9)), ("up", 0))
    cells.run("stride = 3")
    assert (game.board, game._stale) == (3, {})
    play(game, ("up", 0), ("up", 0))
    assert game.board == 6
    assert offers(run(lambda: Game(cells["Stairs()"], 0, 9))) == ["Resume: 2 moves"]


class Endless(pz.Puzzle):
    stride = 1

    def moves(self, state):
        return [self.stride, -self.stride, 10, -10]

    def apply(self, state, move):
        return state + move

    def is_goal(self, state, goal=None):
        return state == 1001


@pytest.mark.parametrize(
    ("make", "step"), [(lambda: SwapGame(NEARLY), (0, 1)), (lambda: Game(Endless(), 0), ("10", 0))]
)
def test_a_shuffled_board_comes_back_too(run, make, step):
    first = run(make)
    ask(first, "shuffle")
    ask(first, "shuffle")
    play(first, step)
    second = resume(run(make))
    assert len(second.moves) == 1
    assert (second.start, second.board) == (first.start, first.board)


def test_a_shuffle_before_resuming_is_put_back(run):
    play(run(), (7, 6))
    game = run()
    ask(game, "shuffle")
    assert (resume(game).start, game.moves) == (pz.Board(NEARLY), [7])


def test_under_new_rules_a_game_is_resumed_as_far_as_it_is_legal(run, monkeypatch):
    play(run(lambda: Game(Endless(), 0)), ("10", 0), ("1", 0), ("10", 0))
    monkeypatch.setattr(Endless, "stride", 2)
    game = resume(run(lambda: Game(Endless(), 0)))
    assert game.moves == [10]
    assert "as far as it is legal" in game._message
    play(game, ("10", 0), ("2", 0))
    assert offers(run(lambda: Game(Endless(), 0))) == ["Resume: 3 moves", "Resume: 2 moves"]


class Place:
    """A state with no `repr` of its own."""

    def __init__(self, number):
        self.number = number

    def __eq__(self, other):
        return self.number == other.number

    def __hash__(self):
        return self.number


class Walk(pz.Puzzle):
    def moves(self, state):
        return ["on"]

    def apply(self, state, move):
        return Place(state.number + 1)


def test_a_game_resumes_though_its_states_print_only_their_addresses(run):
    play(first := run(lambda: Game(Walk(), Place(0), Place(3))), ("on", 0))
    assert resume(run(lambda: Game(Walk(), Place(0), Place(3)))).board == first.board == Place(1)


def test_a_state_with_a_set_has_one_name_in_every_kernel():
    code = f"from {resumable.__name__} import digest; print(digest((1, frozenset('abcdef'))))"
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == resumable.digest((1, frozenset("fedcba")))


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"[1]",
        b"\x00\xff\xfe",
        b'{"format": "puzzlelib.ga',
        {"steps": [[7]]},
        {"steps": [[0, 8]]},
        {"steps": [[70, 6]]},
        {"steps": [[-2, 6]]},
        {"steps": [["a", "D"]]},
        {"steps": "76"},
        {"moves": None},
        {"seed": 5},
        {"start": ""},
    ],
)
def test_a_damaged_game_makes_no_move_and_the_next_is_kept(run, tmp_path, damage):
    play(run(), (7, 6))
    (path,) = files(tmp_path)
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(path.read_bytes()) | damage).encode()
    path.write_bytes(damage)
    game = run()
    if offers(game):
        assert resume(game).moves == []
        assert "resumed" in game._message
    play(run(), (3, 6), (4, 3))
    assert resume(run()).moves == [4, 5]


def test_a_game_of_a_later_version_is_left_alone(run, tmp_path):
    play(run(), (7, 6))
    (path,) = files(tmp_path)
    later = path.read_text().replace('"version":1', '"version":2')
    path.write_text(later)
    game = run()
    assert offers(game) == []
    play(game, (3, 6))
    assert "later puzzlelib" in game._message
    assert path.read_text() == later


def test_with_nowhere_to_write_the_game_goes_on_and_says_so(run, tmp_path):
    (tmp_path / "progress-games").touch()
    game = run()
    play(game, (7, 6))
    assert "not resume later" in game._message
    play(game, (7, 6), (8, 7))
    assert game.solved


def test_the_store_is_bounded(run, tmp_path, monkeypatch):
    monkeypatch.setattr(saved_games, "MOST_GAMES", 3)
    for cell in "abcd":
        play(run(cell=cell), (7, 6))
        for path in files(tmp_path):
            os.utime(path, (0, path.stat().st_mtime - 100))
    assert [bool(offers(run(cell=cell))) for cell in "abcd"] == [False, True, True, True]

    game = run(cell="d")
    play(game, *[(7, 6), (6, 7)] * (saved_games.MOST_BYTES // 12))
    assert "too long" in game._message
    assert resume(run(cell="d")).moves == [7]


def test_games_of_version_1_still_open(run, tmp_path):
    shutil.copytree(STORED / "games-1", tmp_path / "progress-games")
    game = resume(run())
    assert (game.moves, game.solved_for_you) == ([7, 8], True)
    game = resume(run(lambda: SwapGame("2 1 / 4 3")))
    assert (game.start, game.moves) == (pz.Board("4 1 / 2 3"), [(4, 1)])
    assert resume(run(lambda: pz.widgets.KlotskiGame("K K a / _ _ _"))).moves == [("a", "D")]
    assert resume(run(lambda: Game(Endless(), 0))).moves == [10, -1]
