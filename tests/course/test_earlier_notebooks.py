"""What the lessons of earlier releases ask of the library. Learners have edited copies of them."""

import json
from operator import attrgetter
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.course import check, yours_or_ours
from puzzlelib.course.exercises.pattern_databases import build, build_own

STORED = sorted(Path(__file__).parents[1].glob("stored/lesson-calls-*.json"))


def called(kind):
    found = sorted({name for path in STORED for name in json.loads(path.read_text())[kind]})
    assert found
    return found


def my_answer(*arguments):
    return ...


def test_every_label_is_still_checked():
    assert [name for name in called("check") if check(name, ...).tried] == []


@pytest.mark.parametrize("label", called("yours_or_ours"))
def test_our_version_still_stands_in(label):
    assert yours_or_ours(label, my_answer).__name__ == "our_answer"


def replays(rows, swaps, reach=1):
    where = {tile: (r, c) for r, row in enumerate(rows) for c, tile in enumerate(row)}
    for a, b in swaps:
        if not 0 < abs(where[a][0] - where[b][0]) + abs(where[a][1] - where[b][1]) <= reach:
            return 0
        where[a], where[b] = where[b], where[a]
    return sorted(where, key=where.get) == sorted(where)


@pytest.mark.parametrize(
    ("label", "right", "wrong"),
    [
        ("table-build", build, build_own),
        ("table-own", build_own, build),
        ("possible", [7, 5, 3], [1, 3, 5, 7]),
        ("referee", replays, lambda rows, swaps: replays(rows, swaps, reach=2)),
    ],
)
def test_a_retired_judge_tells_right_from_wrong(label, right, wrong):
    assert check(label, right)
    assert check(label, wrong).message.startswith("Not yet")


def test_every_name_is_still_there():
    assert None not in attrgetter(*called("names"))(pz)
