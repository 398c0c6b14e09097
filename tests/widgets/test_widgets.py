import re
from collections import Counter
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.widgets.common import base

SMALL = pz.example("small")
ENTRIES = [
    path.name
    for path in sorted(Path(base.__file__).parents[1].glob("*/*.js"))
    if "export default" in path.read_text("utf-8")
]


@pytest.mark.parametrize("entry", ENTRIES)
def test_joined_modules_share_no_name_and_fetch_nothing(entry):
    source = base.script(entry)
    names = re.findall(r"^(?:export )?(?:async )?(?:function|class|const|let) (\w+)", source, re.M)
    assert [name for name, count in Counter(names).items() if count > 1] == []
    assert source.count("export default") == 1
    assert not re.search(r"^import |\bfetch\(|innerHTML", source, re.M)


def test_the_players_board_follows_its_step():
    player = pz.widgets.Player(plan := pz.swap.solve(SMALL))
    player.step = 99
    assert (player.step, player.board) == (4, plan.goal)


def test_the_player_needs_a_plan():
    with pytest.raises(pz.PuzzleError, match="needs a plan"):
        pz.widgets.Player([(4, 1)])
