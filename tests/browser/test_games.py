"""The games as a learner meets them. Each test is one story in one notebook."""

import io
from itertools import combinations
from random import Random

import numpy as np
import pytest
from PIL import Image

import puzzlelib as pz

from .lab import PANEL, Notebook, press, shows
from .static_page import alone

expect = pytest.importorskip("playwright.sync_api").expect

CLICK_ALL = """(root, names) => names.forEach((name) =>
  [...root.querySelectorAll("button")].find((b) => b.textContent === `${name}`).click())"""
IN_READING_ORDER = """(tiles) => tiles
  .map((tile) => [`${tile.style.translate} 0`.split(" ").map(parseFloat), tile.textContent])
  .map(([[x, y], label]) => [x, y, label])
  .sort((a, b) => a[1] - b[1] || a[0] - b[0]).map((tile) => tile[2] || "_").join(" ")"""


def tiles(game):
    return game.locator(".pz-tile").evaluate_all(IN_READING_ORDER)


def settle(game):
    game.evaluate(
        "(e) => Promise.allSettled(e.getAnimations({subtree: true}).map((a) => a.finished))"
    )


def path_from(game, label, across, down):
    """Points from the middle of a tile to so many tile widths away."""
    tile = game.get_by_role("button", name=str(label), exact=True)
    tile.scroll_into_view_if_needed()
    settle(game)
    area = tile.bounding_box()
    return [
        (
            area["x"] + area["width"] * (0.5 + across * k / 8),
            area["y"] + area["height"] * (0.5 + down * k / 8),
        )
        for k in range(9)
    ]


def drag(game, *pull):
    first, *rest = path_from(game, *pull)
    mouse = game.page.mouse
    mouse.move(*first)
    mouse.down()
    for point in rest:
        mouse.move(*point)
    mouse.up()


def swipe(game, *pull):
    points = [[{"x": x, "y": y}] for x, y in path_from(game, *pull)]
    screen = game.page.context.new_cdp_session(game.page)
    for kind, at in zip(["Start", *["Move"] * 8, "End"], [*points, []]):
        if kind == "End":  # or it is a fling, and Chromium takes the next tap for a brake
            game.page.wait_for_timeout(200)
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})


def keys(game, *names):
    for name in names:
        game.page.keyboard.press(name)


def readings(game):
    """The read-outs' rows, the latest first, as one who scrolls to the end finds them."""
    game.get_by_label("Read-outs").evaluate("(log) => log.scrollTo(0, log.scrollHeight)")
    expect(game.locator("tbody th").last).to_have_text("start")
    return game.locator("tbody tr").evaluate_all(
        """(rows) => rows.map((row) => Object.fromEntries(
          [...row.querySelectorAll("td")].map((td) => [td.dataset.reading, td.textContent])))"""
    )


def test_playing_by_click_drag_and_keys(notebook):
    notebook.write(
        "(swap := pz.widgets.SwapGame(pz.example('small')))",
        "(slide := pz.widgets.SlideGame('1 2 3 / 4 5 6 / _ 7 8', help=False))",
        "(two := pz.widgets.SlideGame('1 _ 2 / 3 4 _'))",
        "(ring := pz.widgets.SlideGame(pz.Board([1, 2, 0], pz.graphs.ring(3))))",
    ).run_all()
    swap, slide, two, ring = map(notebook.widget, range(4))

    press(swap, 4, 6, 4, 1)  # 6 is no neighbour, so it is only picked instead
    drag(swap, 8, 1, 0)
    drag(swap, 2, 0, 0.1)  # a shaky click, which picks 2
    keys(swap, "Escape", "ArrowDown", "ArrowRight", "Space", "ArrowDown", "ArrowLeft")
    shows(swap, "Solved in 4 swaps and no plan is shorter!")
    notebook.expect("swap.moves, swap.solved", ([(4, 1), (8, 5), (8, 6), (8, 9)], True))
    press(swap, "Reset")
    assert tiles(swap) == "4 2 3 1 8 5 7 9 6"
    press(swap, "Redo", "Undo")
    notebook.expect("len(swap.moves), swap.solved", (3, False))

    cells = f"{PANEL}.content.widgets.map((cell) => cell.model.type + cell.model.executionCount)"
    before = notebook.page.evaluate(cells)
    keys(swap, *"abddmx00", "Shift+Enter")
    notebook.page.wait_for_function(f"{PANEL}.content.activeCellIndex === 2")
    assert notebook.page.evaluate(cells) == before

    expect(slide.get_by_role("button", name="Hint")).to_have_count(0)
    press(slide, 2, 1)  # 2 is in line with no blank, and 1 pushes 4 ahead of it
    assert tiles(slide) == "_ 2 3 1 5 6 4 7 8"
    keys(slide, "z", "y", "ArrowDown", "ArrowUp", "ArrowUp")
    drag(slide, 8, -0.4, 0)
    shows(slide, "Solved in 6 moves (a plan takes at least 2)")
    notebook.expect("slide.moves, slide.solved", ([4, 1, 1, 4, 7, 8], True))

    press(two, 2)
    expect(two.get_by_role("button", name="Slide here")).to_have_count(2)
    keys(two, "ArrowDown")
    press(two, 4)
    notebook.expect("two.moves, two.board.tiles", ([2, 4], (1, 4, 0, 3, 0, 2)))

    drag(ring, 1, -0.75, 1.3)
    press(ring, 2)
    keys(ring, "ArrowLeft", "Space")
    notebook.expect("ring.moves", [1, 2, 1])


def test_a_phone_fits_the_largest_board_and_plays_by_touch(browser, lab):
    phone = Notebook(browser, lab, viewport={"width": 390, "height": 800}, has_touch=True)
    phone.write(
        "(big := pz.widgets.SwapGame(pz.swap.shuffle(10, seed=0)))",
        "(slide := pz.widgets.InvariantBoard(pz.example('14-15'), show='invariant'))",
    ).run_all()
    phone.page.evaluate("window.jupyterapp.shell.collapseLeft()")
    big, slide = phone.widget(0), phone.widget(1)
    for game in (big, slide):
        assert game.evaluate("(e) => e.scrollWidth <= e.clientWidth && e.clientWidth < 390")
    first, second, third = phone.value("big.board.tiles[:3]")
    swipe(big, first, 2, 0)
    phone.expect("big.moves", [(first, second), (first, third)])
    swipe(slide, 8, 0, 1)
    phone.expect("slide.moves", [12, 8])
    slide.get_by_role("button", name="5", exact=True).tap()
    phone.expect("slide.moves", [12, 8, 7, 6, 5])
    phone.close()
    assert phone.faults == []


def slid_by_click(board, tile):
    """The tiles that a click moves on a grid with one blank, worked out from rows and columns."""
    (row, column), (to_row, to_column) = board.position(0), board.position(tile)
    if row != to_row and column != to_column:
        return []
    down, across = np.sign([to_row - row, to_column - column])
    steps = range(1, abs(to_row - row + to_column - column) + 1)
    run = [board.rows[row + k * down][column + k * across] for k in steps]
    return [] if "~" in run else run


def test_the_browsers_rules_and_readings_agree_with_pythons(notebook):
    boards = [pz.slide.shuffle(size, seed=1) for size in (4, (2, 5))]
    boards.append(pz.Board("1 2 3 4 / 5 ~ 6 7 / 8 9 10 _"))
    notebook.write(
        f"from puzzlelib import Board\nfor board in {boards}:\n"
        "    display(game := pz.widgets.InvariantBoard(board, show='invariant'))\n"
        "    games = [*globals().get('games', []), game]",
        "petersen = pz.graphs.gallery()['petersen']",
        "(slide := pz.widgets.SlideGame(pz.slide.shuffle(petersen, seed=1)))",
        "(swap := pz.widgets.SwapGame(pz.swap.shuffle(petersen, seed=1)))",
    ).run_all()
    random = Random(0)
    for index, board in enumerate(boards):
        game, moves, history = notebook.widget(index), [], [board]
        clicks = random.choices([tile for tile in board.tiles if tile], k=90)
        for click in clicks:
            for tile in slid_by_click(history[-1], click):
                moves.append(tile)
                history.append(history[-1].swap(tile, 0))
        game.evaluate(CLICK_ALL, clicks)
        notebook.expect(f"games[{index}].moves", moves)
        assert tiles(game) == " ".join(str(tile or "_") for tile in history[-1].tiles)
        rows = readings(game)
        assert len(rows) == len(history) > 30
        for row, board in zip(rows, reversed(history)):
            order = [tile or len(board.tiles) for tile in board.tiles]
            assert int(row["exchanges"].split()[0]) == len(order) - len(pz.cycles(order))
            assert int(row["inversions"].split()[0]) == pz.inversions(filter(None, board.tiles))
            assert int(row["rows"].split()[0]) == len(board.rows) - 1 - board.position(0)[0]
            assert row["colour"] == ("light", "dark")[sum(board.position(0)) % 2]
            assert all(row[name].endswith("even") for name in row if name.startswith("by"))

    game = notebook.widget(0)
    press(game, "Lift two tiles", 1, 15)
    assert [row["byRows"].split()[1] for row in readings(game)[:2]] == ["odd", "even"]
    notebook.expect("games[0].moves, bool(pz.slide.solvable(games[0].start))", ([], False))

    graph = pz.graphs.gallery()["petersen"]
    board, moves, clicks = pz.slide.shuffle(graph, seed=1), [], random.choices(range(1, 10), k=90)
    for tile in clicks:
        if graph.has_edge(board.position(tile), board.position(0)):
            board, moves = board.swap(tile, 0), [*moves, tile]
    notebook.widget(3).evaluate(CLICK_ALL, clicks)
    notebook.expect("slide.moves", moves)

    board, picked, moves = pz.swap.shuffle(graph, seed=1), None, []
    for tile in clicks:
        if picked and graph.has_edge(board.position(picked), board.position(tile)):
            board, moves, picked = board.swap(picked, tile), [*moves, (picked, tile)], None
        else:
            picked = None if tile == picked else tile
    notebook.widget(4).evaluate(CLICK_ALL, clicks)
    notebook.expect("swap.moves", moves)


def test_games_keep_to_themselves_and_combine_with_other_widgets(notebook):
    notebook.write(
        "import ipywidgets as w\nmake = lambda: pz.widgets.SlideGame('1 2 / _ 3')",
        "(a := make())",
        "b, c, lamp = make(), make(), w.Valid()\nw.link((b, 'board'), (c, 'board'))\n"
        "w.dlink((b, 'solved'), (lamp, 'value'))\nw.VBox([w.HBox([b, c]), lamp])",
        "(words := pz.widgets.SwapGame([['<i>', '<b>']]))",
        "w.interact(lambda n: pz.widgets.SlideGame(pz.slide.shuffle(n, 1)), n=[2, 3]);",
    )
    for _ in range(2):
        notebook.run_all()
        a, b, c, words, chosen = map(notebook.widget, range(5))
        expect(notebook.page.locator(".pz")).to_have_count(5)
        press(a, 1)
        press(b, 3)
        expect(c).to_contain_text("every tile is at home")
        notebook.expect("a.moves, b.moves, c.moves, lamp.value", ([1], [3], [], True))
        assert [tiles(game) for game in (a, b, c)] == ["_ 2 1 3", "1 2 3 _", "1 2 3 _"]

    notebook.value("(old := a) and 0")
    notebook.page.evaluate(f"{PANEL}.content.activeCellIndex = 2")
    notebook.command("notebook:run-cell")
    press(a, 3)
    notebook.expect("old.moves, a.moves", ([1], [3]))

    press(words, "Hint")
    shows(words, "Swap <")
    assert (tiles(words), words.locator("b, i").count()) == ("<i> <b>", 0)
    notebook.page.locator(".widget-dropdown select").select_option("3")
    expect(chosen.locator(".pz-tile")).to_have_count(9)


def test_help_comes_from_python_and_never_costs_a_move(notebook):
    notebook.write(
        "import time, threading",
        "(small := pz.widgets.SlideGame(pz.slide.shuffle((2, 3), seed=1, distance=15)))",
        "(loyd := pz.widgets.SlideGame(pz.example('14-15')))",
        "(big := pz.widgets.SlideGame(pz.slide.shuffle(10, seed=1)))",
    ).run_all()
    small, loyd, big = map(notebook.widget, range(3))

    while "Solved" not in small.inner_text():
        if not small.locator(".pz-hinted").count():
            press(small, "Hint")
            expect(small.locator(".pz-advice")).to_contain_text(". Slide ")
        small.locator(".pz-hinted").dispatch_event("click")
    notebook.expect("small.solved, small.solved_for_you", (True, False))
    notebook.expect("small.moves == list(pz.slide.solve(small.start, method='human'))", True)
    press(small, "Reset", "Solve")
    shows(small, "Solved for you in 15 moves and no plan is shorter!")
    notebook.expect("small.solved, small.solved_for_you", (True, True))
    press(small, "Undo", "Shuffle")
    notebook.expect("small._scene['round'], small.moves, small.solved_for_you", (1, [], False))
    assert tiles(small) == notebook.value("' '.join(str(t or '_') for t in small.board.tiles)")

    press(loyd, "Solve")
    shows(loyd, "cannot reach its goal")

    # A solver that has no end, which Cancel and any move must both stop.
    endless = "lambda board, _: pz.slide.solve(board, method='optimal')"
    notebook.value(f"setattr(big, '_plan_from', {endless})")
    press(big, "Solve")
    big.get_by_role("progressbar").wait_for()
    press(loyd, 12)
    notebook.expect("loyd.moves", [12])
    press(big, "Cancel")
    big.get_by_role("progressbar").wait_for(state="hidden")
    notebook.expect(
        "big.moves, [t for t in threading.enumerate() if 'puzzlelib' in t.name] == []", ([], True)
    )
    notebook.value("delattr(big, '_plan_from')")

    # Python hears of nothing until the page has asked for a hint, and then played on.
    notebook.value("(gate := threading.Event()) and 0")
    hold = "lambda: (big._turn.acquire(), gate.wait(6), big._turn.release())"
    notebook.value(f"threading.Thread(target={hold}).start()")
    board, moves, random = pz.slide.shuffle(10, seed=1), [], Random(0)
    for _ in range(300):
        blank = board.tiles.index(0)
        moves.append(board.tiles[random.choice(board.shape.neighbours[blank])])
        board = board.swap(moves[-1], 0)
    press(big, "Hint")
    shows(big, "Waiting for Python")
    big.evaluate(CLICK_ALL, moves[:200])
    notebook.value("gate.set()")
    busy = f"{PANEL}.sessionContext.session.kernel.requestExecute({{code: 'time.sleep(2)'}})"
    notebook.page.evaluate(f"() => {{ {busy} }}")
    for first in range(200, 300, 5):
        big.evaluate(CLICK_ALL, moves[first : first + 5])
    notebook.expect("big.moves", moves)
    shows(big, "300 moves")
    expect(big.locator(".pz-hinted")).to_have_count(0)


def encoded(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def parts_on_show(game, side):
    """Each tile as the screen has it, reduced to 6×6 pixels."""
    settle(game)
    screen = Image.open(io.BytesIO(game.locator(".pz-field").screenshot())).convert("RGB")
    pixels = np.array(screen.resize((8 * side, 8 * side), Image.Resampling.BOX), float)
    cells = pixels.reshape(side, 8, side, 8, 3).swapaxes(1, 2)
    return cells[:, :, 1:-1, 1:-1].reshape(side * side, 36, 3)


def test_pictures(notebook, tmp_path):
    notebook.write(
        "(ours := pz.widgets.SwapGame(pz.swap.shuffle(10, seed=1), picture=True))",
        "(game := pz.widgets.SwapGame('1 2 / 3 4', picture=True))",
    ).run_all()
    ours, game = notebook.widget(0), notebook.widget(1)
    notebook.page.wait_for_function("document.querySelectorAll('.pz[style*=blob]').length === 2")
    assert min(abs(a - b).mean() for a, b in combinations(parts_on_show(ours, 10), 2)) > 5

    def upload(name, content):
        (path := tmp_path / name).write_bytes(content)
        with notebook.page.expect_file_chooser() as chooser:
            press(game, "Upload a picture")
        chooser.value.set_files(path)

    press(game, 1, 2)
    photo = Image.new("RGB", (4000, 4000), "blue")
    photo.paste("red", (0, 0, 2000, 2000))
    (exif := Image.Exif())[0x0112] = 6  # to be turned clockwise, which puts red on tile 2
    style = game.get_attribute("style")
    upload("photo.jpg", encoded(photo, "JPEG", exif=exif))
    expect(game).not_to_have_attribute("style", style)
    notebook.expect("game._picture[:15], len(game._picture) < 200_000", ("data:image/jpeg", True))

    for name, content, words in [
        ("<b>.png", b"words", "<b>.png is not a picture"),
        ("wide.png", encoded(Image.new("1", (20_000, 20_000)), "PNG"), "20000×20000 pixels"),
        ("heavy.jpg", bytes(51_000_000), "the limit is 50 MB"),
    ]:
        upload(name, content)
        shows(game, words)
    assert list(parts_on_show(game, 2).mean(axis=1).argmax(axis=1)) == [0, 2, 2, 2]
    notebook.expect("game.moves", [(1, 2)])


def test_a_page_with_no_python_still_plays(browser):
    widget = pz.widgets.InvariantBoard(pz.example("14-15"), show="invariant")
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    game = alone(page, widget)
    press(game, 12, "Hint")
    shows(game, "That needs Python")
    press(game, "Lift two tiles", 14, 15, 12)
    shows(game, "2 moves and 1 lift (every tile is at home, but only by cheating)")
    assert [row["byColour"] for row in readings(game)] == ["0 even", "2 even", "3 odd", "1 odd"]
    assert faults == []
    page.close()
