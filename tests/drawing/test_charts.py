"""Charts are read back as a person would: by the marks, against the numbers on the axes."""

import re
import subprocess
import sys
from fractions import Fraction
from math import factorial, inf, log10, nan
from random import Random
from urllib.request import urlopen
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import puzzlelib as pz
from puzzlelib.drawing import charts
from puzzlelib.plots import bars, heatmap, lines, points

KINDS = [lines, bars, points]


def found(picture, tag):
    return ElementTree.fromstring(picture.svg()).findall(f"{{*}}{tag}")


def texts(picture):
    return [each.text for each in found(picture, "text") if each.text]


def up_the_side(picture):
    labels = [each for each in found(picture, "text") if each.get("text-anchor") == "end"]
    return {each.text: float(each.get("y")) - 5 for each in labels if not each.get("transform")}


def read_off(picture, pixels, scale=float):
    labels = up_the_side(picture)
    values = [scale(float(text.replace(",", "").replace("−", "-"))) for text in labels]
    return np.polyval(np.polyfit(list(labels.values()), values, 1), pixels).tolist()


def outlines(picture):
    return "".join(each.get("d") for each in found(picture, "path"))


def strokes(picture):
    coloured = [each for each in found(picture, "polyline") if each.get("stroke")[0] == "#"]
    return [[float(y) for y in re.findall(r",(\S+)", each.get("points"))] for each in coloured]


@pytest.mark.parametrize("heights", [[3, 10, 7], [-0.02, 0.035, 0.01], [1001, 1004, 1002]])
def test_each_mark_is_at_its_height(heights):
    wanted = pytest.approx(heights, abs=(max(heights) - min(heights)) / 500)
    picture = lines("", heights)
    assert read_off(picture, strokes(picture)[0]) == wanted
    picture = points("", heights)
    pixels = re.findall(r" (\S+?)h", outlines(picture))
    assert read_off(picture, list(map(float, pixels))) == wanted
    picture = bars("", heights)
    ends = np.array(re.findall(r" (\S+?)V(\S+?)h", outlines(picture)), float)
    assert read_off(picture, ends[:, 0]) == pytest.approx([0] * 3, abs=max(heights) / 500)
    assert read_off(picture, ends[:, 1]) == pytest.approx(heights, abs=max(heights) / 500)


def test_a_logarithmic_axis_and_a_dashed_level():
    picture = lines("", [2, 300, 40_000], dashed={"bound": 50}, log="y")
    curve, level = (read_off(picture, each, log10) for each in strokes(picture))
    assert [10**power for power in curve + level] == pytest.approx([2, 300, 4e4, 50, 50, 50], 0.01)


@pytest.mark.parametrize(
    ("heights", "log", "labels"),
    [
        ([0, 1], "", "0 1"),
        ([0.1, 0.7], "", "0 0.2 0.4 0.6"),
        ([-0.002, 0.002], "", "−0.002 −0.001 0 0.001 0.002"),
        ([1, factorial(16)], "", "0 5×10¹² 10¹³ 1.5×10¹³ 2×10¹³"),
        ([0, 2.1e-9], "", "0 5×10⁻¹⁰ 10⁻⁹ 1.5×10⁻⁹ 2×10⁻⁹"),
        ([5, 5], "", "3 4 5 6 7"),
        ([100, 5000], "y", "100 200 500 1,000 2,000 5,000"),
        ([1, 1e30], "y", "1 10¹⁰ 10²⁰ 10³⁰"),
    ],
)
def test_ticks_are_round(heights, log, labels):
    assert list(up_the_side(lines("", heights, log=log))) == labels.split()


@pytest.mark.parametrize("kind", KINDS)
def test_every_form_of_a_series_gives_one_chart(kind):
    forms = [
        {2: 9, 0: 1, 1: 4},
        zip(range(3), [1, 4, 9]),
        np.array([1, 4, 9]),
        (Fraction(1), 4, 9.0),
    ]
    assert [kind("", form) for form in forms] == 4 * [kind("", [1, 4, 9])]


@pytest.mark.parametrize("kind", [*KINDS, heatmap])
def test_any_numbers_stay_within_the_picture(kind):
    random = Random(0)
    for _ in range(60):
        size = 10.0 ** random.choice([-150, -5, 0, 3, 20, 150])
        pool = [0, size, -size, size * (1 + 1e-15), size * random.random(), nan, None, inf]
        pool = random.sample(pool, 2)
        data = {name: random.choices(pool, k=random.randrange(4)) for name in "ab"}
        picture = kind("", data | {"c": {random.choice([0, size]): size}})
        root = ElementTree.fromstring(picture.svg())
        assert not re.search(r"\b(nan|inf)\b", picture.svg())
        for mark in root:
            assert 0 <= float(mark.get("x", mark.get("cx", 0))) <= float(root.get("width"))
            assert 0 <= float(mark.get("y", mark.get("cy", 0))) <= float(root.get("height"))


def test_a_missing_value_breaks_the_line():
    assert list(map(len, strokes(lines("", [1, 2, nan, 3, 4, 5, None])))) == [2, 3]


def test_bars_at_one_place_stand_side_by_side_and_say_their_heights():
    picture = bars("", {"ours": {"A*": 1234}, "yours": {"A*": 77}})
    (left, width), (right, _) = re.findall(r"M(\S+) \S+?V\S+?h(\S+?)V", outlines(picture))
    assert float(left) + float(width) == pytest.approx(float(right), abs=0.02)
    assert {"A*", "ours", "yours", "1,234", "77"} <= set(texts(picture))


def test_a_repeated_pair_is_a_larger_dot():
    once, twice = found(points("", [(0, 0), (1, 1), (1, 1)]), "path")
    assert float(once.get("stroke-width")) < float(twice.get("stroke-width"))


def test_a_heat_map_reads_like_its_rows_and_runs_from_blue_to_red():
    picture = heatmap("", {"top": {"a": -0.61, "b": None}, "bottom": {"a": 1, "b": 3.94}})
    at = {each.text: (each.get("x"), float(each.get("y"))) for each in found(picture, "text")}
    assert at["−0.6"] == (at["a"][0], at["top"][1])
    assert at["3.9"] == (at["b"][0], at["bottom"][1])
    assert at["top"][1] < at["bottom"][1]
    _, most, least = (bytes.fromhex(each.get("fill")[1:]) for each in found(picture, "rect"))
    assert least[2] > least[0]
    assert most[0] > most[2]


@pytest.mark.parametrize("kind", KINDS)
def test_a_great_many_points_make_a_small_picture_that_keeps_a_spike(kind):
    random = Random(0)
    heights = [random.random() for _ in range(100_000)]
    heights[54_321] = 2
    picture = kind("", heights)
    assert len(picture.svg()) < 150_000
    pixels = (
        strokes(picture)[0] if kind is lines else re.findall(r"[ V]([\d.]+)h", outlines(picture))
    )
    assert max(read_off(picture, list(map(float, pixels)))) == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("kind", [*KINDS, heatmap])
def test_words_stay_words(kind):
    picture = kind('A <b> "c"\0', {"<i>&": {"</svg>": 1}}, "<x>\x1b", "$y$")
    assert {"<i>&", "</svg>", "<x> ", "$y$"} <= set(texts(picture))
    assert 'alt="A &lt;b&gt; &quot;c&quot;' in picture._repr_html_()


@pytest.mark.parametrize("kind", [*KINDS, heatmap])
def test_nbval_sees_other_data(kind):
    one, other = (kind("A chart", {"a": [1, middle, 50]}) for middle in (20, 21))
    assert one._repr_html_() != other._repr_html_()
    assert repr(one) == "<Chart: A chart>"


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: lines("", []), "no numbers"),
        (lambda: bars("", {"a": [nan], "b": []}), "no numbers"),
        (lambda: heatmap("", []), "no numbers"),
        (lambda: points("", 5), "a list or a dict, not 5"),
        (lambda: lines("", [1, "2"]), "Item 2 of a series is '2'"),
        (lambda: lines("", [[1, 2, 3]]), r"Item 1 of a series is \[1, 2, 3\]"),
        (lambda: lines("", [1, 2], [3, 4]), r"zip\(xs, ys\)"),
        (lambda: lines([1, 2], [3, 4]), "description comes first"),
        (lambda: lines("", [1, 2], dashed=5), "names its lines"),
        (lambda: lines("", [0, 1], log="y"), "above 0, not 0"),
        (lambda: lines("", [1, 2], log=True), "Unknown log"),
        (lambda: bars("", [10**400]), "not a huge number"),
        (lambda: lines("", {n: [n] for n in range(7)}), "6 series, not 7"),
        (lambda: heatmap("", np.ones((101, 100))), "at most 10,000 cells"),
    ],
)
def test_bad_data_gets_one_clear_error(draw, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        draw()


def test_only_chart_needs_matplotlib():
    program = """import sys; sys.modules["matplotlib"] = sys.modules["PIL"] = None
from puzzlelib.plots import *
print([kind("Drawn", {"a": [1, 2]}) for kind in (lines, bars, points, heatmap)])
chart("Refused")"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.count("<Chart: Drawn>") == 4
    assert "lines, bars, points and heatmap need none" in done.stderr


def test_matplotlibs_chart_has_a_description_a_legend_and_no_ground(monkeypatch):
    shown = []
    monkeypatch.setattr(charts, "display", lambda chart: shown.append(chart._repr_html_()))
    with pz.plots.chart('Swaps <grow> "fast"', size=(2, 1.5)) as axes:
        axes.plot([1, 2], [3, 4], label="ours")
    assert [text.get_text() for text in axes.get_legend().get_texts()] == ["ours"]
    image = ElementTree.fromstring(f"{shown[0]}</img>")
    assert image.get("alt") == 'Swaps <grow> "fast"'
    assert Image.open(urlopen(image.get("src"))).getpixel((0, 0))[3] == 0
