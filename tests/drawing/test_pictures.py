import re
from xml.etree import ElementTree

import pytest

import puzzlelib as pz


def test_labels_captions_and_notes_stay_text():
    board = pz.Board([["<b>", "a&b"], ['"x"', "_"]])
    html = pz.draw(board, "<script>", notes={"<b>": "<i>"})._repr_html_()
    assert not re.search("<(b|i|script)>", html)
    assert {"<b>", "a&b", '"x"'} <= set(ElementTree.fromstring(board.svg()).itertext())


@pytest.mark.parametrize("option", ["marked", "nameless"])
def test_a_tile_that_is_not_there(option):
    with pytest.raises(pz.PuzzleError, match="17"):
        pz.draw("1 2 / 3 4", **{option: [17]})


def test_one_tile_may_stand_for_a_list_of_one():
    one, listed = (pz.draw("1 2 / 3 _", marked=tile, nameless=tile) for tile in (3, [3]))
    assert one == listed != pz.draw("1 2 / 3 _")


@pytest.mark.parametrize(
    "option",
    [{"marked": [[1]]}, {"arrows": (1, 2)}, {"arrows": 3}, {"notes": [1]}, {"size": "big"}],
    ids=str,
)
def test_a_bad_option_gets_a_clear_error(option):
    with pytest.raises(pz.PuzzleError):
        pz.draw("1 2 / 3 _", **option)
