"""What outlasts a kernel: pictures in a saved notebook, a game's moves, and solved exercises."""

import json
import os
import shutil
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import ipywidgets
import nbformat
import pytest
from jupyter_server.services.contents.filemanager import FileContentsManager
from traitlets.config import Config

import puzzlelib as pz
from puzzlelib.course import check, kept, progress, record, saving
from puzzlelib.course.lessons import LESSONS, lesson_named
from puzzlelib.widgets import Game, SlideGame, SwapGame
from puzzlelib.widgets.games import resumable
from tests.widgets.test_games import NEARLY, ask, play

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Calls a function as JupyterLab runs a cell."""
    monkeypatch.setenv("PUZZLELIB_PROGRESS", str(tmp_path / "progress.json"))

    def run(make=lambda: SlideGame(NEARLY), cell="cell-1", notebook="mine.ipynb"):
        request = {"header": {"msg_id": str(uuid4())}, "metadata": {"cellId": cell}}
        with monkeypatch.context() as patch:
            patch.setenv("JPY_SESSION_NAME", str(tmp_path / notebook))
            kernel = SimpleNamespace(get_parent=lambda: request)
            patch.setattr(resumable, "get_ipython", lambda: SimpleNamespace(kernel=kernel))
            return make()

    return run


def resume(game):
    ask(game, "resume")
    if "steps" in game._offer:
        play(game, *game._offer["steps"])
    return game


def files(tmp_path):
    return list(tmp_path.glob("progress-games/*"))


def test_moves_are_offered_and_not_imposed(run):
    play(run(), (7, 6))
    game = run()
    assert (game.moves, game._offer) == ([], {"label": "Resume: 1 move"})
    assert game._still() == SlideGame(NEARLY)._still()
    assert resume(game).moves == [7]


def test_a_game_that_no_cell_made_neither_reads_nor_writes(run, tmp_path):
    play(SlideGame(NEARLY), (7, 6))
    assert list(tmp_path.iterdir()) == []
    play(run(), (7, 6))
    assert SlideGame(NEARLY)._offer == {}


def test_only_the_same_game_is_offered_the_moves(run):
    play(run(), (7, 6))
    others = [
        run(cell="cell-2"),
        run(notebook="yours.ipynb"),
        run(lambda: [SlideGame(NEARLY), SlideGame(NEARLY)][1]),
        run(lambda: SlideGame(NEARLY, goal="_ 1 2 / 3 4 5 / 6 7 8")),
        run(lambda: SlideGame("1 2 3 / 4 5 6 / 7 _ 8")),
        run(lambda: pz.widgets.InvariantBoard(NEARLY)),
    ]
    assert [game._offer for game in others] == [{}] * 6
    game = run()
    assert game._offer
    game.board = "1 2 3 / 4 5 6 / 7 _ 8"
    assert game._offer == {}


def test_the_work_of_solve_does_not_become_the_learners(run):
    def make():
        return SlideGame("4 1 2 / 5 _ 3")

    steps = pz.slide.solve("4 1 2 / 5 _ 3").steps
    play(run(make), *[(*step, "solve") for step in steps])
    assert "Solve button" in repr(check("0-first-slide", resume(run(make))))
    play(run(make), *steps)
    assert check("0-first-slide", resume(run(make)))


def test_a_move_undone_leaves_the_offer_but_a_reset_after_resuming_forgets(run, tmp_path):
    play(run(), (7, 6), (8, 7))
    game = run()
    play(game, (3, 6))
    play(game)
    game = resume(run())
    assert game.moves == [7, 8]
    play(game)
    assert files(tmp_path) == []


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
    was_offered = bool(game._offer)
    assert resume(game).moves == []
    assert not game._offer.get("steps")
    assert ("resumed" in game._message) == was_offered
    play(run(), (3, 6))
    assert resume(run()).moves == [4]


def test_a_game_of_a_later_version_is_left_alone(run, tmp_path):
    play(run(), (7, 6))
    (path,) = files(tmp_path)
    later = path.read_text().replace('"version":1', '"version":2')
    path.write_text(later)
    game = run()
    assert game._offer == {}
    play(game, (3, 6))
    assert "later puzzlelib" in game._message
    assert path.read_text() == later


def test_with_nowhere_to_write_the_game_goes_on_and_says_so_once(run, tmp_path):
    (tmp_path / "progress-games").touch()
    game = run()
    play(game, (7, 6))
    assert "not resume later" in game._message
    game._message = ""
    play(game, (7, 6), (8, 7))
    assert (game.solved, game._message) == (True, "")


def test_the_store_is_bounded(run, tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "MOST_GAMES", 3)
    for cell in "abcd":
        play(run(cell=cell), (7, 6))
        for path in files(tmp_path):
            os.utime(path, (0, path.stat().st_mtime - 100))
    assert [bool(run(cell=cell)._offer) for cell in "abcd"] == [False, True, True, True]

    game = run(cell="d")
    play(game, *[(7, 6), (6, 7)] * (kept.MOST_BYTES // 12))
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


def notebook_of(*widgets):
    outputs = []
    for widget in widgets:
        bundle = widget._repr_mimebundle_()
        data, metadata = bundle if isinstance(bundle, tuple) else (bundle, {})
        data.setdefault("text/html", "<p>A picture of its own</p>")
        outputs.append(nbformat.v4.new_output("display_data", data, metadata=metadata))
    outputs.append(nbformat.v4.new_output("stream", text="Hello"))
    cells = [nbformat.v4.new_code_cell(outputs=outputs), nbformat.v4.new_markdown_cell()]
    return nbformat.v4.new_notebook(cells=cells)


def test_saving_changes_only_our_outputs_and_keeps_the_users_hook(tmp_path):
    seen = []
    manager = FileContentsManager(root_dir=str(tmp_path))
    manager.pre_save_hook = lambda path, **_: seen.append(path)
    saving._load_jupyter_server_extension(
        SimpleNamespace(contents_manager=manager, config=Config())
    )
    game = SlideGame(NEARLY)
    notebook = notebook_of(game, ipywidgets.IntSlider())
    manager.save({"type": "notebook", "content": deepcopy(notebook)}, "a.ipynb")
    manager.save({"type": "file", "format": "text", "content": "Hello"}, "a.txt")

    ours, *others = nbformat.read(tmp_path / "a.ipynb", 4).cells[0].outputs
    assert set(ours.data) == {"text/plain", "text/html"}
    assert ours.data["text/html"].startswith(game._still())
    assert "from when the cell was run" in ours.data["text/html"]
    assert others == notebook.cells[0].outputs[1:]
    assert seen == ["a.ipynb", "a.txt"]


def test_a_notebook_that_holds_the_widgets_state_keeps_the_widget():
    game = SlideGame(NEARLY)
    notebook = notebook_of(game)
    state = ipywidgets.Widget.get_manager_state(widgets=[game])
    notebook.metadata.widgets = {"application/vnd.jupyter.widget-state+json": state}
    saving.keep_pictures({"type": "notebook", "content": notebook})
    assert saving.LIVE_WIDGET in notebook.cells[0].outputs[0].data


def test_an_exercise_solved_earlier_says_when_and_is_still_false():
    shutil.copy(STORED / "progress-1.json", record.location())
    feedback = check("0-first-swaps", ...)
    assert not feedback
    assert repr(feedback).startswith("Solved earlier. You got this right on 2026-12-25")
    assert "Our solution" not in feedback._repr_html_()
    assert repr(check("0-first-swaps", 11)).startswith("Not yet.")
    assert repr(check("0-is-sorted", ...)).startswith("Not tried yet.")


def test_progress_says_where_to_go_on():
    def after(*names):
        for name in names:
            record.add(name)
        return progress()._repr_html_().partition("</p>")[0]

    assert "Go on" not in after("99-of-a-later-release")
    second = list(lesson_named("inversions").exercises)
    assert f'exercise 3 of <a href="{lesson_named("inversions").notebook}">' in after(second[1])
    assert f'exercise 1 of <a href="{LESSONS[4].notebook}">' in after(*second)
    everything = list(progress())
    assert f'exercise 1 of <a href="{LESSONS[0].notebook}">' in after(*everything[1:])
    assert "the whole course" in after(*everything)
