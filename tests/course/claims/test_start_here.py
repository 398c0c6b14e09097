import puzzlelib as pz


def test_one_board_is_out_of_reach_and_the_one_that_looks_worse_is_not():
    census = pz.slide.census(3)
    assert pz.Board("1 2 3 / 4 5 6 / 8 7 _") not in census
    assert pz.Board("2 1 3 / 4 5 6 / 8 7 _") in census
    assert len(census.histogram) - 1 == 31
