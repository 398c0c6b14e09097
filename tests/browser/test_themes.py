"""Images in JupyterLab's two themes."""

import io

import numpy as np
from PIL import Image

CHART = 'pz.plots.lines("A chart", [1, 4, 9], "n", "the square of n")'
MAZE = 'maze = pz.puzzles.Maze("S.. / ... / ..G")\npz.widgets.Game(maze, maze.start, maze.goal)'


def greys(image):
    return np.array(Image.open(io.BytesIO(image.screenshot())).convert("L"))


def test_a_chart_and_a_maze_take_the_pages_ink_and_ground(notebook):
    page = notebook.write(CHART, MAZE).run_all().page
    chart, maze = page.get_by_alt_text("A chart"), notebook.widget().locator("img:visible").first
    assert greys(chart)[:20].min() < 60  # the label at the top
    assert np.median(greys(maze)) > 200
    page.emulate_media(color_scheme="dark")
    page.wait_for_selector('body[data-jp-theme-light="false"]', state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")
    assert greys(chart)[:20].max() > 215
    assert np.median(greys(maze)) < 80
