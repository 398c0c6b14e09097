import signal

import pytest

from puzzlelib.fast.jit import COMPILED
from tests.programs import FULL, each_mishap, on_linux, run

pytestmark = on_linux


@each_mishap
def test_a_table_is_never_half_written(tmp_path, mishap):
    table = "import numpy; from puzzlelib.fast import cache; table = numpy.ones(9999, 'uint8')\n"
    done = run(tmp_path, table + mishap + "cache.write('a.table', 'ones', table)")
    assert done.returncode == (0 if mishap == FULL else -signal.SIGXFSZ)
    again = """
print(cache.read('a.table', 'ones', table.copy()))
cache.write('a.table', 'ones', table)
print(cache.read('a.table', 'ones', table.copy()))"""
    assert run(tmp_path, table + again).stdout.split() == ["False", "True"]


SUMS = """
from puzzlelib.fast.jit import inlined, kernel

@inlined
def twice(number):
    return 2 * number

@kernel
def answer(number):
    return twice(number) + 2
"""
ASK = "import sums; print(sums.answer(20), sums.answer(0))"
compiled = pytest.mark.skipif(not COMPILED, reason="needs numba")


def answers(folder, code=ASK):
    return run(folder, code, NUMBA_CACHE_DIR="kernels").stdout.split()


@compiled
@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[: len(data) // 2], lambda data: data.replace(b"numba.core", b"moved.away")],
    ids=["cut short", "names a module that has moved"],
)
def test_a_damaged_cache_of_kernels_costs_only_time_and_is_replaced(tmp_path, spoil):
    (tmp_path / "sums.py").write_text(SUMS)
    assert answers(tmp_path) == ["42", "2"]
    (index,) = tmp_path.rglob("*.nbi")
    sound = index.read_bytes()
    assert spoil(sound) != sound
    index.write_bytes(spoil(sound))
    assert answers(tmp_path) == answers(tmp_path) == ["42", "2"]
    assert index.read_bytes() == sound


@compiled
def test_a_kernel_runs_though_the_disk_is_full(tmp_path):
    (tmp_path / "sums.py").write_text(SUMS)
    assert answers(tmp_path, FULL + ASK) == ["42", "2"]
    assert not list(tmp_path.rglob("*.nbi"))
