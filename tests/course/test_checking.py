"""The checker, on whatever a learner may hand it, and the file that remembers their progress."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib import guard
from puzzlelib.course import check, progress, record


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLELIB_PROGRESS", str(tmp_path / "progress.json"))
    return tmp_path / "progress.json"


def is_sorted(row):
    return list(row) == sorted(row)


def never_returns(row):
    while True:
        pass


def yields_for_ever(row):
    while True:
        yield 1


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda row: ..., "Not tried yet"),
        (lambda row: None, "Is a `return` missing?"),
        (lambda row: 1 / 0, "ZeroDivisionError"),
        (lambda row: sys.exit(), "SystemExit"),
        (lambda: True, "TypeError"),
        (yields_for_ever, "endless loop"),
        (True, "should be a function"),
    ],
)
def test_a_faulty_answer_is_reported_and_not_remembered(stored, answer, words):
    feedback = check("is-sorted", answer)
    assert not feedback
    assert words in repr(feedback)
    assert not stored.exists()


def test_an_endless_loop_is_given_up(monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE", 0.2)
    assert "never_returns did not return" in repr(check("is-sorted", never_returns))


def test_changing_the_argument_does_not_change_the_question():
    assert not check("is-sorted", lambda row: row.sort() or True)


def test_what_a_learner_prints_or_returns_stays_text(capsys):
    html = check("is-sorted", lambda row: print("<i>so") or "<b>no")._repr_html_()
    assert "&lt;i&gt;so" in html
    assert "&lt;b&gt;no" in html
    assert capsys.readouterr().out == ""


def test_an_unknown_exercise():
    with pytest.raises(pz.PuzzleError, match="0-is-sotred"):
        check("0-is-sotred", 1)


def test_a_right_answer_is_remembered_through_later_wrong_ones(stored):
    before = repr(progress())
    assert check("is-sorted", is_sorted)
    assert not check("is-sorted", lambda row: True)
    assert list(json.loads(stored.read_text())["solved"]) == ["is-sorted"]
    assert repr(progress()) != before


def test_progress_of_version_1_still_opens(stored):
    shutil.copy(Path(__file__).parents[1] / "stored/progress-1.json", stored)
    record.add("is-sorted")
    assert record.solved().items() >= {"first-swaps": "2026-12-25"}.items()
    assert list(record.solved()) == ["first-swaps", "distance", "is-sorted"]


@pytest.mark.parametrize("damage", [b"", b'{"format": "puzzlelib.pro', b"[1]", b"\x00\xff\xfe"])
def test_a_damaged_file_is_set_aside(stored, capsys, damage):
    for number in (1, 2):
        stored.write_bytes(damage)
        assert check("is-sorted", is_sorted)
        assert f"progress-damaged-{number}.json" in capsys.readouterr().err
    assert [path.read_bytes() for path in stored.parent.glob("*damaged*")] == [damage] * 2
    assert list(record.solved()) == ["is-sorted"]


def test_a_file_from_a_later_release_is_left_alone(stored, capsys):
    stored.write_text(later := '{"format": "puzzlelib.progress", "version": 2}')
    assert check("is-sorted", is_sorted)
    assert "upgrade" in capsys.readouterr().err
    assert stored.read_text() == later


def test_two_notebooks_lose_nothing(stored):
    code = "from puzzlelib.course import record\nfor n in range(40): record.add(f'{}-{{n}}')"
    writers = [subprocess.Popen([sys.executable, "-c", code.format(name)]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(record.solved()) == 80


def first_two(row):
    return [row[place] for place in (0, 1)]


def test_an_error_in_a_helper_names_the_helper():
    def leans_on_it(row):
        return first_two(row)

    assert "inside first_two, which it calls" in check("is-sorted", leans_on_it).message
    alone = check("is-sorted", first_two).message
    assert "IndexError" in alone
    assert "inside" not in alone


@pytest.mark.parametrize("answer", [lambda row: ... / row[0], lambda row: sum(row, start=...)])
def test_a_gap_is_seen_before_an_operator_and_as_a_keyword(answer):
    assert not check("is-sorted", answer).tried
