"""What users stored with a release opens, whole. Each sample was written by that release."""

import json
import shutil
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib import cli

STORED = Path(__file__).parents[1] / "stored"
SUFFIXES = ["txt", "csv", "json"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_board(suffix):
    assert pz.load(STORED / f"board-1.{suffix}").rows == ((4, 2, 3), (1, 8, 5), (7, 9, 6))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_board_of_words(suffix):
    rows = pz.load(STORED / f"words-board-1.{suffix}").rows
    assert rows == (("cat", "żółw"), ("A", "=B1"), (0, 0))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_board_on_a_graph(suffix):
    board = pz.Board([3, 1, 2, 5, 4], pz.graphs.ring(5))
    assert pz.load(STORED / f"graph-board-1.{suffix}") == board


def test_a_graph_whose_tiles_sort_by_the_vertices_names():
    board = pz.load(STORED / "named-graph-board-1.txt")
    assert (board.tiles, bool(pz.swap.check(board, []))) == ((2, 0, 1), True)


def test_a_plan_opens_with_a_bound_that_has_since_been_raised():
    plan = pz.load(STORED / "challenge-with-bound-328.txt")
    assert (plan.start, plan.lower_bound) == (pz.example("challenge"), 330)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_layout(suffix):
    layout = pz.load(STORED / f"layout-1.{suffix}")
    assert layout.rows == (("a", "K", "K", 0), ("b", "~", "c", 0), ("b", 0, 0, 0))
    assert (layout.target, layout.exit) == ("b", (0, 3))


@pytest.mark.parametrize("path", sorted(STORED.glob("*-plan-1.*")), ids=lambda path: path.name)
def test_a_plan(path):
    plan = pz.load(path)
    stored = json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert json.loads(json.dumps(list(plan))) == stored["moves"]
    assert [list(stage) for stage in plan.stages] == stored.get("stages", [])
    for claim in ("lower_bound", "optimal", "method"):
        assert getattr(plan, claim) == stored[claim]


def test_a_copy_manifest_tells_an_outdated_file_from_an_edited_one(tmp_path):
    shutil.copy(STORED / "copy-manifest-1.json", tmp_path / ".puzzlelib-copy.json")
    (tmp_path / "glossary.md").write_bytes(b"An old glossary.\n")
    (tmp_path / "slides.css").write_bytes(b"/* My own style. */\n")
    assert cli.main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert "inversion" in (tmp_path / "glossary.md").read_text("utf-8").lower()
    assert (tmp_path / "slides.css").read_bytes() == b"/* My own style. */\n"
