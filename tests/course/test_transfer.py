"""Progress and games, downloaded from one copy of the course and merged into another."""

import base64
import json
import re

import pytest

import puzzlelib as pz
from puzzlelib.course import record
from puzzlelib.widgets.games import saved_games

A, B, C, D = (letter * 24 for letter in "abcd")


def game(*steps):
    return saved_games.SavedGame([list(step) for step in steps], len(steps), False, None, "start")


@pytest.fixture
def move_to(monkeypatch, tmp_path):
    def move_to(copy):
        monkeypatch.setenv("PUZZLELIB_PROGRESS", str(tmp_path / copy / "progress.json"))

    move_to("school")
    return move_to


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my-progress.json"


def download(file):
    link = re.search(r'base64,([^"]*)"', pz.course.download_progress()._repr_html_())
    file.write_bytes(base64.b64decode(link[1]))


def test_a_merge_has_both_sides_exercises_with_the_earlier_dates(move_to, file, capsys):
    record.merge({"both": "2026-01-05", "school": "2026-03-01", "also-both": "2026-04-01"})
    download(file)
    move_to("home")
    record.merge({"home": "2026-02-01", "both": "2026-02-02", "also-both": "2026-02-03"})
    pz.course.merge_progress(file)
    pz.course.merge_progress(file)
    assert list(record.solved().items()) == [
        ("both", "2026-01-05"),
        ("home", "2026-02-01"),
        ("also-both", "2026-02-03"),
        ("school", "2026-03-01"),
    ]
    assert capsys.readouterr().out == (
        "Added 1 solved exercise and 0 games.\nAdded 0 solved exercises and 0 games.\n"
    )


def test_a_game_gives_way_only_to_its_own_continuation(move_to, file, capsys):
    short, long, other = game((1, 2)), game((1, 2), (2, 3)), game((4, 5))
    for name, played in {A: long, B: short, C: long, D: other}.items():
        saved_games.write(name, played)
    download(file)
    move_to("home")
    for name, played in {A: short, B: long, C: other}.items():
        saved_games.write(name, played)
    pz.course.merge_progress(file)
    assert saved_games.read_all() == {A: long, B: long, C: other, D: other}
    assert "and 2 games.\nLeft in the file: 1 game " in capsys.readouterr().out


def test_no_game_is_pushed_out_to_make_room(move_to, file, monkeypatch, capsys):
    saved_games.write(A, game((1, 2)))
    download(file)
    move_to("home")
    monkeypatch.setattr(saved_games, "MOST_GAMES", 1)
    saved_games.write(B, game((1, 2)))
    pz.course.merge_progress(file)
    assert list(saved_games.read_all()) == [B]
    assert "Left in the file: 1 game" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_progress_file_itself_can_be_merged(move_to, file, encoding):
    record.add("żółw")
    file.write_text(record.location().read_text(), encoding)
    move_to("home")
    pz.course.merge_progress(file)
    assert list(record.solved()) == ["żółw"]


def progress(**fields):
    good = {"format": record.FORMAT, "version": 1, "solved": {"new": "2026-01-01"}}
    return json.dumps(good | fields)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (None, "no such file"),
        ("", "JSON is broken"),
        (progress()[:-9], "JSON is broken"),
        ('{"cells": []}', "not a puzzlelib.progress file"),
        (progress(version=record.VERSION + 1), "later puzzlelib"),
        (progress(solved={"x": True}), "has no date"),
        (progress(games=[]), "games cannot be read"),
        (progress(games={A: {"version": 1}}), "cannot be read"),
        (progress(games={"../x": game((1, 2)).as_fields()}), "cannot be read"),
    ],
)
def test_a_wrong_file_is_refused_and_changes_nothing(move_to, file, text, reason):
    record.add("old")
    if text is not None:
        file.write_text(text)
    with pytest.raises(pz.PuzzleError, match=f"my-progress.json: .*{reason}"):
        pz.course.merge_progress(file)
    assert list(record.solved()) == ["old"]
    assert saved_games.read_all() == {}
