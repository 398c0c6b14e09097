import signal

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
