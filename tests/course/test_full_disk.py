import json
import signal

from tests.programs import FULL, each_mishap, on_linux, run

pytestmark = on_linux
PRELUDE = "from puzzlelib.course import check, record\n"


@each_mishap
def test_progress_is_never_half_written(tmp_path, mishap):
    run(tmp_path, PRELUDE + "record.add('before')")
    done = run(tmp_path, PRELUDE + mishap + "assert check('first-swaps', 12)")
    assert done.returncode == (0 if mishap == FULL else -signal.SIGXFSZ)
    assert ("not remembered" in done.stderr) == (mishap == FULL)
    run(tmp_path, PRELUDE + "record.add('after')")
    solved = json.loads((tmp_path / "progress.json").read_text())["solved"]
    assert list(solved) == ["before", "after"]


def test_a_home_that_cannot_be_written(tmp_path):
    (tmp_path / "home").touch()  # a file, since permissions would not stop root
    code = "print(pz.slide.solve(pz.slide.shuffle((3, 4), 0)), bool(check('first-swaps', 12)))"
    done = run(
        tmp_path,
        PRELUDE + code,
        PUZZLELIB_PROGRESS="home/progress.json",
        PUZZLELIB_CACHE="home/cache",
    )
    assert done.stdout.endswith("proved optimal True\n")
    assert "not remembered" in done.stderr
