"""What a notebook gets from each widget. .ci/lowest runs this with Colab's versions."""

import subprocess
import sys

import pytest
from IPython.core.formatters import DisplayFormatter

import puzzlelib as pz
from puzzlelib.course.saving import LIVE_WIDGET, MARK
from tests.browser.every_widget import CELLS


@pytest.mark.parametrize("name", CELLS)
def test_a_widget_shows_live_and_as_a_still_picture(name):
    widget = eval(CELLS[name], {"pz": pz})
    data, metadata = DisplayFormatter().format(widget)
    assert data[LIVE_WIDGET]["model_id"] == widget.model_id
    assert data["text/html"].startswith("<")
    assert metadata[MARK]
    assert "Run All" in data["text/html"]
    widget.close()


def test_a_board_can_be_assigned():
    game = pz.widgets.SwapGame("2 1 / 3 4")
    game.board = "1 2 / 4 3"
    assert game.board == pz.Board("1 2 / 4 3")


def test_a_new_kernel_prints_no_warning_and_loads_only_the_widget_that_is_asked_for():
    program = """
import sys, requests, puzzlelib as pz
pz.widgets.SwapGame("2 1")
assert "puzzlelib.widgets.arena.arena" not in sys.modules and "networkx" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
