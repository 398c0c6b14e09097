import csv
import json
import os
from pathlib import Path

import pytest

import puzzlelib as pz

SMALL = pz.example("small")
STORED = Path(__file__).parents[1] / "stored"
BOARDS = [
    SMALL,
    pz.Board([[2, 3, 1, 0]]),
    pz.Board([[3], [1], [2], [4]]),
    pz.Board([[1]]),
    pz.Board("3 2/1 4/5 6"),
    pz.Board("RATE/YOUR/MIND/PLA_"),
    pz.Board("ŻÓ/ŁW"),
    pz.Board([["cat", "dog"], ["bee", "ant"]]),
]


@pytest.mark.parametrize("suffix", ["txt", "csv", "json"])
@pytest.mark.parametrize("board", BOARDS)
def test_what_is_saved_loads_back_equal(tmp_path, board, suffix):
    path = tmp_path / f"zażółć gęślą.{suffix}"
    for thing in (board, pz.swap.solve(board, "reversed", method="greedy")):
        pz.save(thing, path)
        assert pz.load(path) == thing
    assert os.listdir(tmp_path) == [path.name]


@pytest.mark.parametrize("suffix", ["txt", "csv", "json"])
def test_files_of_version_1_still_open(suffix):
    assert pz.load(STORED / f"board-1.{suffix}") == SMALL
    plan = pz.load(STORED / f"swap-plan-1.{suffix}")
    assert (plan.start, len(plan), plan.optimal) == (pz.Board("987654321"), 16, True)


@pytest.mark.parametrize("suffix", ["txt", "csv", "json"])
def test_slide_plans_keep_their_stages(tmp_path, suffix):
    for board, goal in [("867254301", None), ("RATE/YOUR/MIND/PLA_", "RATE/YOUR/MIND/PAL_")]:
        plan = pz.slide.solve(board, goal, "human")
        pz.save(plan, path := tmp_path / f"plan.{suffix}")
        assert pz.load(path) == plan
    stored = pz.load(STORED / f"slide-plan-1.{suffix}")
    assert stored.start == pz.Board("867254301")
    assert stored.stages[0] == ("Row 1: Carry 1 home", 0, stored.stages[1].start)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
def test_encodings(tmp_path, encoding):
    (path := tmp_path / "grid.txt").write_bytes("Łamigłówka\r\n2\xa01\r\n3 4\r\n".encode(encoding))
    assert pz.load(path, encoding).rows == ((2, 1), (3, 4))


def test_labels_stay_text_in_csv(tmp_path):
    board = pz.Board([["=A1", "+x"], ["@b", 'say "a,b"']])
    pz.save(board, path := tmp_path / "labels.csv")
    with path.open() as file:
        assert list(csv.reader(file)) == [["'=A1", "'+x"], ["'@b", 'say "a,b"']]
    assert pz.load(path) == board


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04", "CSV UTF-8"),
        pytest.param(b"1 " * 600_000, "1 MB", id="long"),
        (b'{"format": "puzzlelib.board", "version": 2, "rows": [[1]]}', "upgrade"),
        (b'{"format": "puzzlelib.board", "version": 1}', "'rows' is missing"),
        (b'{"rows": [[1, 2],\n [3, 4]', "line 2"),
        pytest.param(b'{"rows": ' + b"[" * 100_000, "deep", id="deep"),
    ],
)
def test_bad_files(tmp_path, content, message):
    (path := tmp_path / "bad.txt").write_bytes(content)
    with pytest.raises(pz.PuzzleError, match=f"bad.txt: .*{message}"):
        pz.load(path)


def test_missing_places(tmp_path):
    with pytest.raises(pz.PuzzleError, match="no such file"):
        pz.load(tmp_path / "none.txt")
    with pytest.raises(pz.PuzzleError, match="is a folder"):
        pz.load(tmp_path)
    with pytest.raises(pz.PuzzleError, match="folder does not exist"):
        pz.save(SMALL, tmp_path / "none" / "grid.txt")


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    pz.save(SMALL, path := tmp_path / "grid.txt")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(pz.PuzzleError, match="No space"):
        pz.save("1 2/3 4", path)
    assert (pz.load(path), os.listdir(tmp_path)) == (SMALL, ["grid.txt"])


def test_an_edited_plan_is_replayed_and_loses_its_claim(tmp_path):
    pz.save(pz.swap.solve("987654321", method="simple"), path := tmp_path / "plan.json")
    fields = json.loads(path.read_text())
    path.write_text(json.dumps(fields | {"lower_bound": fields["length"], "optimal": True}))
    assert not pz.load(path).optimal
    for edit in ({"steps": fields["steps"][1:]}, {"steps": [[0, 99]]}, {"moves": []}):
        path.write_text(json.dumps(fields | edit))
        with pytest.raises(pz.PuzzleError, match="plan"):
            pz.load(path)


def test_outside_files(shared, table):
    for row in table("school42.tsv"):
        if row["well_formed"] == "yes":
            assert pz.load(shared / "school42" / row["file"]).shape.size in (9, 16)
        else:
            with pytest.raises(pz.PuzzleError):
                pz.load(shared / "school42" / row["file"])
    for path in (shared / "princeton").iterdir():
        assert pz.load(path).tiles == tuple(map(int, path.read_text().split()[1:]))
    assert pz.load(shared / "challenge-10x10.txt") == pz.example("challenge")
