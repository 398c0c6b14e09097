"""Killed programs, full disks, odd folders and consoles, and too little memory."""

import json
import os
import signal
import subprocess
import sys

import pytest

import puzzlelib as pz

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they use Linux's resource limits")

# Past this size a write fails, as on a full disk, or kills the program in the middle of it.
LIMIT_FILES = """
import resource, signal
signal.signal(signal.SIGXFSZ, signal.{})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (60, 60))
"""
FULL, KILLED = LIMIT_FILES.format("SIG_IGN"), LIMIT_FILES.format("SIG_DFL")
PRELUDE = "import puzzlelib as pz; from puzzlelib.course import check, record\n"


@pytest.fixture
def run(tmp_path):
    def run(code, **variables):
        places = {"PUZZLELIB_PROGRESS": "progress.json", "PUZZLELIB_CACHE": "cache"}
        return subprocess.run(
            [sys.executable, "-B", "-c", PRELUDE + code],
            cwd=tmp_path,
            env=os.environ | places | variables,
            capture_output=True,
            text=True,
        )

    return run


@pytest.mark.parametrize("mishap", [FULL, KILLED], ids=["full", "killed"])
def test_a_plan_is_never_half_written(run, tmp_path, mishap):
    pz.save(old := pz.swap.solve("2 1 / 3 4"), tmp_path / "plan.json")
    done = run(mishap + "pz.save(pz.swap.solve('4 3 / 2 1', method='simple'), 'plan.json')")
    if mishap == FULL:
        assert "PuzzleError: plan.json" in done.stderr
    else:
        assert done.returncode == -signal.SIGXFSZ
    assert pz.load(tmp_path / "plan.json") == old


@pytest.mark.parametrize("mishap", [FULL, KILLED], ids=["full", "killed"])
def test_progress_is_never_half_written(run, tmp_path, mishap):
    run("record.add('before')")
    done = run(mishap + "assert check('0-first-swaps', 12)")
    assert done.returncode == (0 if mishap == FULL else -signal.SIGXFSZ)
    assert ("not remembered" in done.stderr) == (mishap == FULL)
    run("record.add('after')")
    solved = json.loads((tmp_path / "progress.json").read_text())["solved"]
    assert list(solved) == ["before", "after"]


@pytest.mark.parametrize("mishap", [FULL, KILLED], ids=["full", "killed"])
def test_a_table_is_never_half_written(run, mishap):
    table = "import numpy; from puzzlelib.runtime import cache; table = numpy.ones(9999, 'uint8')\n"
    done = run(table + mishap + "cache.write('a.table', 'ones', table)")
    assert done.returncode == (0 if mishap == FULL else -signal.SIGXFSZ)
    again = """
print(cache.read('a.table', 'ones', table.copy()))
cache.write('a.table', 'ones', table)
print(cache.read('a.table', 'ones', table.copy()))"""
    assert run(table + again).stdout.split() == ["False", "True"]


def test_a_home_that_cannot_be_written(run, tmp_path):
    (tmp_path / "home").touch()  # a file, since permissions would not stop root
    code = "print(pz.slide.solve(pz.slide.shuffle((3, 4), 0)), bool(check('0-first-swaps', 12)))"
    done = run(code, PUZZLELIB_PROGRESS="home/progress.json", PUZZLELIB_CACHE="home/cache")
    assert done.stdout.endswith("proved optimal True\n")
    assert "not remembered" in done.stderr


@pytest.mark.parametrize(
    "console",
    [
        {"PYTHONIOENCODING": "cp1252"},
        {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    ],
    ids=["Windows-1252", "ASCII"],
)
def test_polish_paths_on_a_console_that_is_not_utf_8(tmp_path, console):
    def puzzlelib(*arguments):
        command = [sys.executable, "-m", "puzzlelib", *arguments]
        return subprocess.run(command, env=os.environ | console, capture_output=True)

    (folder := tmp_path / "Zażółć gęślą jaźń").mkdir()
    pz.save("2 1 / 3 4", grid := folder / "moja łamigłówka.csv")
    moves = puzzlelib("sort", grid, "--method", "simple", "--lang", "pl").stdout
    assert moves.decode() == "Zamień 1 i 2\n"
    (folder / "ruchy ą.txt").write_bytes(moves)
    assert puzzlelib("check", grid, folder / "ruchy ą.txt").returncode == 0
    (folder / "klasa.csv").write_text("Imię,Nazwisko\nAla,Żak\n", "utf-8")
    assert puzzlelib("homework", folder / "klasa.csv", folder / "zadania").returncode == 0
    missing = puzzlelib("sort", folder / "żadna.txt")
    assert (missing.returncode, missing.stderr.count(b"\n")) == (2, 1)


PAST_THE_LIMITS = """
import networkx as nx, numpy as np, resource
resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
open("huge.txt", "wb").truncate(10 << 30)
for attempt in (
    "pz.load('huge.txt')",
    "pz.Board('1 ' * 20_000_000)",
    "pz.Board('[' * 100_000)",
    "pz.Board(range(10**12))",
    "pz.Board(np.broadcast_to(1, (10**5, 10**5)))",
    "pz.swap.shuffle(10**6)",
    "pz.slide.shuffle((10**9, 2))",
    "pz.slide.target('spiral', 10**6)",
    "pz.swap.shuffle(nx.path_graph(20_000))",
    "pz.swap.shuffle(nx.complete_graph(400))",
    "pz.graphs.torus(10**5, 10**5)",
    "pz.graphs.ring(10**10)",
    "pz.graphs.hexagon(10**5)",
    "pz.graphs.heavy_hex(10**5, 10**5)",
    "pz.graphs.theta(1, 1, 10**10)",
    "pz.swap.solve([list(range(10_000, 0, -1))])",
    "pz.slide.check('1 2 / 3 _', 'R999999999')",
    "pz.swap.census(4)",
    "pz.slide.census(4)",
    "pz.slide.PatternDatabase(4, range(1, 12))",
    "pz.slide.classes(nx.grid_2d_graph(6, 6), blanks=2)",
    "pz.klotski.Layout('K' + '_' * 999)",
):
    try:
        eval(attempt)
        print("Accepted:", attempt)
    except pz.PuzzleError:
        pass
"""


def test_input_past_each_limit_is_refused_within_2_gb(run):
    done = run(PAST_THE_LIMITS)
    assert (done.stdout, done.stderr) == ("", "")
