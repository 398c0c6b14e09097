"""Pictures as files, and lessons as PDF. What needs TeX skips without it."""

import base64
import io
import logging
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import nbformat
import networkx as nx
import numpy as np
import pypdfium2
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

import puzzlelib as pz
from puzzlelib.course.lessons import lesson_named
from puzzlelib.course.saving import keep_pictures
from puzzlelib.drawing.paper.notebooks import KeepPictures
from puzzlelib.teaching.printing import converting, tikz
from tests.browser.every_widget import CELLS

NOTEBOOKS = Path(__file__).parents[3] / "notebooks"
ODD = r"a_b $x$ 5% #1 & \y {z} ~^ -- <i> żółć"
BOARD = pz.Board("2 1 3 / 4 _ 5")


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {', '.join(missing)}")


def chart():
    with pz.plots.chart("Bars", size=(2, 1.5)) as axes:
        axes.bar([0, 1], [4, 9], log=True)
    return axes


THINGS = {
    "board": lambda: BOARD,
    "layout": lambda: pz.klotski.Layout("A B B / A . . / c d d", target="B", exit=(1, 1)),
    "drawings": lambda: pz.draw(BOARD, "✓ θ", arrows=[(1, 2)]) + pz.draw(BOARD, ODD, marked=3),
    "verdict": lambda: pz.slide.solvable("2 1 / 3 _"),
    "wires": lambda: pz.Permutation([3, 1, 2]),
    "state graph": lambda: pz.puzzles.Pancakes().state_graph((1, 2, 3)),
    "chart": chart,
    "lines": lambda: pz.plots.lines("Lines", {ODD: [1, 4e9]}, dashed={"bound": 2}, log="y"),
    "bars": lambda: pz.plots.bars("Bars", {ODD + str(n): n for n in range(-2, 4)}),
    "points": lambda: pz.plots.points("Points", {"a": [(1, 2), (3, 4), (3, 4)]}),
    "heat map": lambda: pz.plots.heatmap("Heat", [[1, 2], [3, None]]),
    "widget": lambda: pz.widgets.SlideGame(BOARD),
}


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def painted(markup):
    """The colour at each pixel of a picture of 40 by 40."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{markup}</svg>'
    image = Image.open(io.BytesIO(converting.as_png(converting.as_pdf(svg)))).convert("RGB")
    return np.array(image)[1::3, 1::3].astype(int)


@pytest.mark.parametrize("make", THINGS.values(), ids=THINGS)
def test_every_picture_is_saved_in_every_format(make, tmp_path):
    thing = make()
    for suffix in (".svg", ".png", ".pdf", ".tex"):
        pz.save(thing, tmp_path / f"a{suffix}")
    assert ElementTree.parse(tmp_path / "a.svg").getroot().tag.endswith("}svg")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert re.search(r"\\path\[(fill|draw)=", (tmp_path / "a.tex").read_text("utf-8"))
    assert np.array(Image.open(tmp_path / "a.png").convert("L")).min() < 60


@pytest.mark.parametrize("name", pz.widgets.__all__)
def test_every_widget_can_be_saved(name, tmp_path):
    pz.save(eval(CELLS[name]), tmp_path / "a.pdf")
    assert signs(words_of(tmp_path / "a.pdf"))


def test_each_tile_has_its_colour_in_its_place_whatever_matplotlibs_style(tmp_path):
    with matplotlib.rc_context({"figure.facecolor": "black", "savefig.bbox": "tight"}):
        pz.save(BOARD, tmp_path / "a.png")
    image = Image.open(tmp_path / "a.png").convert("RGB")
    fills = re.findall(r'<rect [^>]*fill="([^"]*)"', BOARD.svg())
    for cell, fill in enumerate(fills):
        row, column = divmod(cell, 3)
        point = image.width * (column + 0.26) / 3, image.height * (row + 0.5) / 2
        assert "#" + bytes(image.getpixel(point)).hex() == fill.replace("none", "#ffffff")


@pytest.mark.parametrize(
    "markup",
    [
        '<rect x="20" width="20" height="10" fill="red"/>',
        '<path d="M0 0h10v5h-10z" transform="translate(20) scale(2)" style="fill: #f00"/>',
        '<g color="red" transform="rotate(90 20 20)"><rect width="10" height="20" fill="currentColor"/></g>',  # noqa: E501
        '<g transform="matrix(2 0 0 1 20 0)"><polygon points="0,0 10,0 10,10 0,10" fill="red"/></g>',  # noqa: E501
        '<svg x="20" width="20" height="10" viewBox="0 0 2 1"><circle r="9" fill="red"/></svg>',
        '<defs><path id="a" d="M0 5H20"/></defs><use href="#a" x="20" stroke="red" stroke-width="10"/>',  # noqa: E501
        '<style>rect {fill: red}</style><rect x="20" width="20" height="10"/>',
    ],
)
def test_seven_ways_to_say_one_red_box(markup):
    wanted = np.full((40, 40, 3), 255)
    wanted[:10, 20:] = 255, 0, 0
    assert (painted(markup) == wanted).all()


def test_a_photograph_is_cut_into_the_right_tiles(tmp_path):
    photograph = np.kron([[[1, 0, 0], [0, 1, 0]], [[0, 0, 1], [0, 0, 0]]], np.ones((40, 40, 1)))
    game = pz.widgets.SwapGame("3 1 / 2 4", picture=photograph)
    pz.save(game, tmp_path / "a.png")
    image = np.array(Image.open(tmp_path / "a.png").convert("RGB"))
    quarter = len(image) // 4
    middles = image[quarter :: 2 * quarter, quarter :: 2 * quarter] // 128
    assert middles.tolist() == [[[0, 0, 1], [1, 0, 0]], [[0, 1, 0], [0, 0, 0]]]
    with pytest.raises(pz.PuzzleError, match="TikZ cannot hold a photograph"):
        pz.save(game, tmp_path / "a.tex")


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ('<defs><pattern id="a"/></defs><rect width="9" height="9" fill="url(#a)"/>', "pattern"),
        ('<marker id="a"/><path d="M0 0H9" marker-end="url(#a)"/>', "marker"),
        ("<foreignObject/>", "foreignObject"),
        ("<rect>", "not well-formed"),
    ],
)
def test_what_cannot_be_drawn_is_refused_and_not_left_out(markup, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        painted(markup)


def test_a_sum_keeps_every_board_and_caption(tmp_path):
    pz.save(pz.draw("1 2", "<b> & $") + pz.draw("a b", "żółć"), tmp_path / "a.SVG")
    assert texts((tmp_path / "a.SVG").read_bytes()) == ["1", "2", "<b> & $", "a", "b", "żółć"]


@pytest.mark.parametrize("caption", ["W" * 40, "1234567890 " * 5, "ŻÓŁĆ @ 100%", r"$\no$ " * 6])
def test_no_caption_is_cut_off(caption, tmp_path):
    pz.save(pz.draw("1 2", caption), tmp_path / "a.png")
    image = np.array(Image.open(tmp_path / "a.png").convert("L"))
    assert (image[:, [0, -1]] == 255).all()


def test_a_state_graph_has_every_state_and_move(tmp_path):
    pz.save(nx.DiGraph([("a", "b"), ("b", "c")]), tmp_path / "a.svg")
    svg = (tmp_path / "a.svg").read_text()
    assert texts(svg) == ["a", "b", "c"]
    assert len(re.findall(r"M[\d.]+ [\d.]+L", svg)) == 2 * 3  # a shaft and two barbs


def test_a_refusal_keeps_the_old_file(tmp_path):
    path = tmp_path / "a.png"
    path.write_text("old")
    with pytest.raises(pz.PuzzleError, match="at most 200 vertices"):
        pz.save(nx.path_graph(201), path)
    with pytest.raises(pz.PuzzleError, match="has no picture"):
        pz.save(pz.Permutation("(1 99)"), path)
    with pytest.raises(pz.PuzzleError, match=r"A picture is saved as \.svg"):
        pz.save(pz.draw(BOARD), tmp_path / "a.json")
    with pytest.raises(pz.PuzzleError, match="first, and then the file's name"):
        pz.save(path, pz.draw(BOARD))
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_svg_needs_no_matplotlib(tmp_path):
    program = """import sys; sys.modules["matplotlib"] = sys.modules["PIL"] = None
import puzzlelib as pz
pz.save("1 2", sys.argv[1] + "/a.svg")
pz.save("1 2", sys.argv[1] + "/a.png")"""
    done = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True)
    assert "Without matplotlib" in done.stderr
    assert texts((tmp_path / "a.svg").read_text()) == ["1", "2"]


def exported(*cells):
    notebook = new_notebook(cells=[new_code_cell("import puzzlelib"), *cells])
    return KeepPictures().preprocess(notebook, {"outputs": {}, "metadata": {"path": NOTEBOOKS}})


@needs("pandoc")
def test_a_widget_that_a_learner_saved_is_printed():
    data, metadata = pz.widgets.SlideGame(BOARD)._repr_mimebundle_()
    cell = new_code_cell(outputs=[new_output("display_data", data, metadata=metadata)])
    keep_pictures({"type": "notebook", "content": new_notebook(cells=[cell])})
    _, resources = exported(cell)
    latex = cell.outputs[0].data["text/latex"]
    (name,) = set(re.findall(r"picture-\d+\.pdf", latex))
    assert words_of(resources["outputs"][name]).split() == list("21345")
    assert "Run All" not in latex


def test_two_settings_that_name_the_step_run_it_once():
    notebook, resources = exported(new_markdown_cell("<details><summary>a</summary>b</details>"))
    before = nbformat.writes(notebook)
    assert nbformat.writes(KeepPictures().preprocess(notebook, resources)[0]) == before


def test_an_answer_is_not_printed_under_its_question():
    inner = "<details><summary>Why</summary>\n\nRings.\n\n</details>"
    question = new_markdown_cell(
        f"Which?\n\n<details><summary>BFS</summary>\n\nNo.{inner}</details>"
    )
    notebook, _ = exported(question)
    assert question.source.split() == ["Which?", "▸", "BFS", "*(note", "2)*"]
    notes = " ".join(notebook.cells[-1].source.split())
    assert notes.endswith("**Note 1.** Why Rings. **Note 2.** BFS No. ▸ Why *(note 1)*")


def test_our_solution_is_not_printed_under_its_exercise():
    notebook, _ = exported(new_code_cell("def ours():\n    pass", metadata={"tags": ["solution"]}))
    *pages, notes = (cell.source for cell in notebook.cells)
    assert "def ours" not in "".join(pages)
    assert notes.endswith("Our version\n\n```python\ndef ours():\n    pass\n```")


def test_a_missing_figure_is_described_with_a_warning(caplog):
    cell = new_markdown_cell("![Two rings](figures/none.svg)")
    exported(cell)
    assert cell.source == "*Two rings*"
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


def test_other_peoples_notebooks_are_left_alone():
    notebook = new_notebook(cells=[new_markdown_cell("<details><summary>a</summary>b</details>")])
    before = nbformat.writes(notebook)
    assert nbformat.writes(KeepPictures().preprocess(notebook, {})[0]) == before


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("figures/*.svg")), ids=lambda p: p.name)
def test_every_figure_of_the_course_can_be_printed(path):
    svg = path.read_text("utf-8")
    assert signs(words_of(converting.as_pdf(svg))) == signs_in(svg)
    assert tikz.write(converting.read(svg)).count(r"\node") >= svg.count("<text")


@pytest.mark.thorough
@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_every_saved_picture_of_the_course_can_be_printed(path):
    outputs = [each for cell in nbformat.read(path, 4).cells for each in cell.get("outputs", [])]
    for html in (output.get("data", {}).get("text/html", "") for output in outputs):
        for encoded in re.findall(r'svg\+xml;base64,([^"]+)', html):
            svg = base64.b64decode(encoded).decode()
            assert signs(words_of(converting.as_pdf(svg))) == signs_in(svg)


def words_of(pdf):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))


def signs(text):
    return set("".join(text.split()))


def signs_in(svg):
    labels = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return signs("".join(piece for label in labels for piece in label.itertext()))


def test_text_stays_text_in_a_pdf(tmp_path):
    pz.save(pz.draw("1 2 3 4 5 6 7 8 9", ODD), tmp_path / "a.pdf")
    assert ODD in " ".join(words_of(tmp_path / "a.pdf").split())


@pytest.mark.thorough
@needs("pdflatex", "xelatex")
@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_tikz_compiles_alone_and_in_a_document(engine, tmp_path):
    pz.save(pz.draw("1 2 3 4 5 6 7 8 9", ODD), tmp_path / "alone.tex")
    for number, make in enumerate(THINGS.values()):
        pz.save(make(), tmp_path / f"{number}.tex")
    inputs = "".join(rf"\input{{{number}}}\par " for number in range(len(THINGS)))
    document = rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{inputs} Fin"
    (tmp_path / "all.tex").write_text(document + r"\end{document}")
    for name in ("alone", "all"):
        subprocess.run([engine, "-interaction=nonstopmode", name], cwd=tmp_path, check=True)
        assert b"Missing character" not in (tmp_path / f"{name}.log").read_bytes()
    assert "".join(ODD.split()) in "".join(words_of(tmp_path / "alone.pdf").split())
    assert "Fin" in words_of(tmp_path / "all.pdf")


@pytest.mark.thorough
@needs("pandoc", "xelatex")
def test_a_lesson_becomes_a_pdf_with_every_picture_and_sign(tmp_path):
    lesson = NOTEBOOKS / lesson_named("inversions").notebook
    command = [sys.executable, "-m", "nbconvert", "--to=latex", lesson, "--output-dir", tmp_path]
    command.append("--NbConvertApp.output_files_dir=5% & more")
    subprocess.run(command, cwd=NOTEBOOKS, check=True)
    subprocess.run(["xelatex", "-interaction=nonstopmode", lesson.stem], cwd=tmp_path, check=True)

    cells = nbformat.read(lesson, 4).cells
    outputs = [str(output) for cell in cells for output in cell.get("outputs", [])]
    pictures = sum(output.count("<img") for output in outputs)
    pictures += sum(cell.source.count("](figures/") for cell in cells)
    log = (tmp_path / f"{lesson.stem}.log").read_text("utf-8").replace("\n", "")
    assert len(set(re.findall(r"picture-\d+\.p..", log))) == pictures > 3
    assert "Missing character" not in log
