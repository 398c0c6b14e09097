import signal

import puzzlelib as pz
from tests.programs import FULL, each_mishap, on_linux, run

pytestmark = on_linux


@each_mishap
def test_a_plan_is_never_half_written(tmp_path, mishap):
    pz.save(old := pz.swap.solve("2 1 / 3 4"), tmp_path / "plan.json")
    done = run(
        tmp_path, mishap + "pz.save(pz.swap.solve('4 3 / 2 1', method='simple'), 'plan.json')"
    )
    if mishap == FULL:
        assert "PuzzleError: plan.json" in done.stderr
    else:
        assert done.returncode == -signal.SIGXFSZ
    assert pz.load(tmp_path / "plan.json") == old
