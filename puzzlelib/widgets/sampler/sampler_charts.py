"""The sampler's two charts, and what they say in words."""

from collections import Counter
from collections.abc import Sequence
from math import log
from statistics import fmean, stdev
from typing import Any

from puzzlelib.drawing.axes import BLUE, GOLD, Axis, Chart
from puzzlelib.model.errors import counted

from .sampling import Measurement, Survey

_MOST_BARS = 48


def view_of(survey: Survey) -> dict[str, Any]:
    sample = survey.sample(survey.size)
    lengths, bounds = zip(*sample)
    bound = fmean(bounds)
    grids = counted(survey.count_of_grids, f"random {survey.size}×{survey.size} grid")
    so_far = f"{len(sample):,} of " if len(sample) < survey.count_of_grids else ""
    ratio = f", {fmean(lengths) / bound:.2f} times the lower bound" if bound else ""
    return {
        "result": summary(lengths),
        "about": f" by {survey.name} on {so_far}{grids}{ratio}",
        "complete": not survey.missing(),
        "charts": [histogram(sample), growth(survey)],
    }


def summary(lengths: Sequence[float]) -> str:
    spread = f" ± {stdev(lengths):,.1f}" if len(lengths) > 1 else ""
    return f"{fmean(lengths):,.1f}{spread} swaps"


def histogram(sample: Sequence[Measurement]) -> dict[str, str]:
    lengths, bounds = zip(*sample)
    # A bin holds as many odd lengths as even ones, or parity would comb the bars.
    span = max(lengths) - min(bounds) + 1
    width = 1 if span <= _MOST_BARS else 2 * -(-span // (2 * _MOST_BARS))
    bars, floors = (Counter(value // width for value in values) for values in (lengths, bounds))
    bins = range(min(floors), max(bars) + 1)
    peak = max(*bars.values(), *floors.values())

    def edge(number: int) -> float:
        return number * width - 0.5

    low, high = edge(bins.start) - width / 2, edge(bins.stop) + width / 2
    chart = Chart(Axis(low, high, "swaps"), Axis(0, 1.1 * peak, "grids"))
    mean = fmean(lengths)
    spread = stdev(lengths) if len(lengths) > 1 else 0
    band = max(low, mean - spread), min(high, mean + spread)
    chart.box(band, (0, 1.1 * peak), fill=BLUE, opacity="0.14")
    outline = [
        (edge(n + side), floors[n]) for n in range(bins.start, max(floors) + 1) for side in (0, 1)
    ]
    outline = [(outline[0][0], 0), *outline, (outline[-1][0], 0)]
    chart.area(outline, GOLD, 0.16)
    for number, count in sorted(bars.items()):
        first = number * width
        gap = 0.06 * width
        swaps = f"{first:,}" + (f" to {first + width - 1:,}" if width > 1 else "")
        tip = f"{counted(count, 'grid')} took {swaps} swaps"
        chart.box((edge(number) + gap, edge(number + 1) - gap), (0, count), tip, fill=BLUE)
    chart.line(outline, GOLD, 2, stroke_dasharray="4 2")
    chart.line([(mean, 0), (mean, 1.1 * peak)], "currentColor", 2)
    caption = (
        f"The shortest plan has {counted(min(lengths), 'swap')} and the longest {max(lengths):,}. "
        "The line is the mean, and the band reaches one standard deviation each way. "
        f"The dashed outline is the same grids' lower bounds, {fmean(bounds):,.1f} on average."
    )
    return {"svg": chart.svg(f"A histogram of plan lengths: {summary(lengths)}"), "text": caption}


def growth(survey: Survey) -> dict[str, str]:
    curve = survey.growth()
    top = 1.08 * max(1, *(point.length for point in curve.values()))
    sides = Axis(1.6, survey.sizes[-1] + 0.4, "n, the side of the grid")
    chart = Chart(sides, Axis(0, top, "mean swaps"))
    lengths = [(n, point.length) for n, point in curve.items()]
    bounds = [(n, point.bound) for n, point in curve.items()]
    chart.area(lengths + bounds[::-1], BLUE, 0.14)
    chart.line(bounds, GOLD, stroke_dasharray="6 4")
    chart.line(lengths, BLUE)
    for n, (length, bound) in curve.items():
        tip = f"{n}×{n}: {length:,.1f} swaps, against a bound of {bound:,.1f}"
        if n == survey.size:
            chart.dot(n, length, 8, fill="none", stroke="currentColor", stroke_width=2)
        chart.dot(n, length, 4, tip, fill=BLUE)
    caption = "The dashed line is the lower bound, and the ring marks the histogram's size."
    last = max(curve)
    if (half := last // 2) in curve and half >= 3:
        ratio = curve[last].length / curve[half].length
        caption += (
            f" From {half}×{half} to {last}×{last}, plans get {ratio:.1f} times as long: "
            f"like n to the power {log(ratio, last / half):.1f}."
        )
    return {"svg": chart.svg("Mean swaps and their lower bound, against size"), "text": caption}
