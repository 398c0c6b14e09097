"""The sampler's two charts, and what they say in words."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any

from puzzlelib.model.errors import counted
from puzzlelib.widgets.common.charts import BLUE, GOLD, Chart, words

from .sampling import Growth, Measurement, Measurements, Survey, exponent

_MOST_BARS = 48
_DASHED = {"stroke_dasharray": "6 4"}


def view_of(survey: Survey, known: Measurements) -> dict[str, Any]:
    sample = survey.sample(known)
    lengths = [measurement.length for measurement in sample]
    bound = fmean(measurement.bound for measurement in sample)
    grids = counted(survey.count_of_grids, f"random {survey.size}×{survey.size} grid")
    so_far = f"{len(sample):,} of " if len(sample) < survey.count_of_grids else ""
    ratio = f", {fmean(lengths) / bound:.2f} times the lower bound" if bound else ""
    return {
        "result": summary(lengths),
        "about": f" by {survey.name} on {so_far}{grids}{ratio}",
        "complete": not survey.missing(known),
        "charts": [histogram(sample), growth(survey.growth(known), survey.size, survey.sizes[-1])],
    }


def summary(lengths: Sequence[int]) -> str:
    spread = f" ± {stdev(lengths):,.1f}" if len(lengths) > 1 else ""
    return f"{fmean(lengths):,.1f}{spread} swaps"


def histogram(sample: Sequence[Measurement]) -> dict[str, str]:
    lengths = [m.length for m in sample]
    bounds = [m.bound for m in sample]
    # A bin holds as many odd lengths as even ones, or parity would comb the bars.
    span = max(lengths) - min(bounds) + 1
    width = 1 if span <= _MOST_BARS else 2 * -(-span // (2 * _MOST_BARS))
    bars, floors = (Counter(value // width for value in values) for values in (lengths, bounds))
    bins = range(min(floors), max(bars) + 1)
    peak = max(*bars.values(), *floors.values())

    def edge(number: int) -> float:
        return number * width - 0.5

    low, high = edge(bins.start) - width / 2, edge(bins.stop) + width / 2
    chart = Chart((low, high), (0, 1.3 * peak), "swaps", "grids")
    mean = fmean(lengths)
    spread = stdev(lengths) if len(lengths) > 1 else 0
    band = max(low, mean - spread), min(high, mean + spread)
    chart.box(band, (0, 1.14 * peak), fill=BLUE, opacity="0.14")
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
    chart.line([(mean, 0), (mean, 1.14 * peak)], "currentColor", 2)
    chart.line([(x, 1.14 * peak) for x in band], "currentColor", 2)
    middle = min(max(chart.x(mean), chart.left + 80), chart.right - 70)
    label = summary(lengths).removesuffix(" swaps")
    chart.parts.append(words(middle, chart.y(1.14 * peak) - 7, f"mean {label}", font_weight=650))
    centre = max(chart.x(fmean(bounds)), chart.left + 52)
    if centre + 52 < chart.x(min(lengths)):  # else the words would run into the bars
        chart.parts.append(words(centre, chart.y(max(floors.values())) - 7, "lower bounds"))
    caption = (
        f"The shortest plan has {counted(min(lengths), 'swap')} and the longest {max(lengths):,}. "
        "The shaded band reaches one standard deviation each way. "
        f"The dashed outline is the same grids' lower bounds, {fmean(bounds):,.1f} on average."
    )
    return {"svg": chart.svg(f"A histogram of plan lengths: {summary(lengths)}"), "text": caption}


def growth(curve: Sequence[Growth], size: int, last_size: int) -> dict[str, str]:
    top = 1.08 * max(1, *(point.length for point in curve))
    chart = Chart((1.6, last_size + 0.4), (0, top), "n, the side of the grid", "mean swaps")
    lengths = [(p.size, p.length) for p in curve]
    bounds = [(p.size, p.bound) for p in curve]
    chart.area(lengths + bounds[::-1], BLUE, 0.14)
    chart.line(bounds, GOLD, **_DASHED)
    chart.line(lengths, BLUE)
    for n, length, bound in curve:
        tip = f"{n}×{n}: {length:,.1f} swaps, against a bound of {bound:,.1f}"
        if n == size:
            chart.dot(n, length, 8, fill="none", stroke="currentColor", stroke_width=2)
        chart.dot(n, length, 4, tip, fill=BLUE)
    for row, (name, colour, style) in enumerate([("plans", BLUE, {}), ("bound", GOLD, _DASHED)]):
        span = last_size - 1.2
        height = top * (0.9 - 0.11 * row)
        chart.line([(1.6 + 0.03 * span, height), (1.6 + 0.11 * span, height)], colour, **style)
        chart.parts.append(words(chart.x(1.6 + 0.13 * span), chart.y(height) + 5, name, "start"))
    caption = "The ring marks the histogram's size."
    found = exponent(curve)
    if found:
        half, last, power = found
        caption += (
            f" From {half.size}×{half.size} to {last.size}×{last.size}, plans get "
            f"{last.length / half.length:.1f} times as long: like n to the power {power:.1f}."
        )
    return {"svg": chart.svg("Mean swaps and their lower bound, against size"), "text": caption}
