"""What the heuristic lab shows of a report: a chart of every state, and the states that matter."""

from math import inf
from typing import Any

import numpy as np

from puzzlelib.drawing.axes import BLUE, RED, Axis, Chart, short, tag, words
from puzzlelib.model.errors import counted

from .heuristic_report import Report, excess_of

_MOST_COLUMNS = 40

Exhibit = tuple[str, list[int]]  # a title, and states by their numbers


def scatter(report: Report) -> tuple[str, list[tuple[int, int]]]:
    """The chart, and for each of its marks, how many states it stands for and one of them."""
    every = report.every
    is_over = excess_of(report.estimates, every) > report.slack
    distances = every.distances[: len(is_over)]
    furthest = float(distances.max()) or 1
    is_whole = furthest <= _MOST_COLUMNS and not (distances % 1).any()
    unit = 1 if is_whole else furthest / _MOST_COLUMNS
    estimates = np.minimum(report.estimates[: len(is_over)], 2 * furthest)  # or drawn at the top
    # Rounding up keeps the slightest overestimate above the diagonal.
    columns = np.ceil((distances - report.slack) / unit).astype(int).clip(0)
    rows = np.ceil((estimates - report.slack) / unit).astype(int).clip(0)
    rows = np.where(is_over, np.maximum(rows, columns + 1), np.minimum(rows, columns))

    low, edge, top = -unit, furthest + unit, max(furthest, rows.max() * unit) + 1.5 * unit
    across = "true cost" if every.space.has_costs else "true distance, in moves"
    chart = Chart(Axis(low, edge, across), Axis(low, top, "estimate"), 380)
    chart.area([(low, low), (edge, edge), (edge, top), (low, top)], RED, 0.07)
    chart.line([(low, low), (edge, edge)], "currentColor", 1.5, stroke_dasharray="6 4")
    chart.parts.append(words(chart.left + 10, chart.top + 22, "too high ✗", "start"))

    spots, firsts, counts = np.unique(columns * 100 + rows, return_index=True, return_counts=True)
    for mark, (spot, count) in enumerate(zip(spots.tolist(), counts.tolist())):
        distance, row = (steps * unit for steps in divmod(spot, 100))
        if row > distance:
            cross = f"M{chart.x(distance) - 3.5:.1f} {chart.y(row) - 3.5:.1f}l7 7m0 -7l-7 7"
            chart.parts.append(tag("path", d=cross, stroke=RED, stroke_width=2.2, data_mark=mark))
        else:
            size = 1.7 + 3.7 * (count / counts.max()) ** 0.3
            chart.dot(distance, row, float(size), fill=BLUE, data_mark=mark)
    sums, sizes = np.bincount(columns, estimates), np.bincount(columns)
    chart.line([(n * unit, sums[n] / sizes[n]) for n in np.flatnonzero(sizes)], "currentColor", 2)
    description = f"{report.name}: estimate against true distance, for every {every.space.noun}"
    return chart.svg(description), list(zip(counts.tolist(), firsts.tolist()))


def verdicts(report: Report) -> list[dict[str, Any]]:
    """Each question, its answer, and the evidence."""
    every, noun = report.every, report.every.space.noun
    safe = "It never overestimates, so A* finds shortest plans."
    if report.overestimates:
        safe = f"It overestimates on {report.overestimates:,} of the {counted(len(every), noun)}."
    one_does, many_do, cost = every.jump
    steady = f"No move {one_does} it by more than {cost}."
    if report.jumps:
        moves = np.count_nonzero(every.neighbours >= 0) // every.directions
        cost = cost.replace("its", "their")
        steady = f"{report.jumps:,} of the {moves:,} moves {many_do} it by more than {cost}."
    elif not report.consistent:
        at_goal = _apart(float(report.estimates[every.is_goal].max()), 0, report.slack)
        steady = f"It gives {at_goal} for the goal itself, and not 0."
    share = report.expanded / every.blind_expansions if every.blind_expansions else 1
    saving = min(1 - share, 0.999)  # never rounded up to 100%
    work = f"{abs(saving):.1%} {'fewer' if saving >= 0 else 'more'} than {every.blind_name}."
    longer = sum((cost or 0) > every.trial_distance * (1 + 1e-9) for cost in report.plans)
    if longer:
        work += f" But {longer} of its {len(report.plans)} plans were longer than the shortest."
    unfinished = report.plans.count(None)
    if unfinished:
        work += f" It gave up on {counted(unfinished, noun)}."
    effort = f"A* expands {counted(round(report.expanded), noun)}"
    return [
        {"good": report.admissible, "quality": "admissible", "why": safe},
        {"good": report.consistent, "quality": "consistent", "why": steady},
        {"good": None, "quality": effort, "why": work},
    ]


def exhibits(report: Report) -> list[Exhibit]:
    every = report.every
    excess = excess_of(report.estimates, every)
    found: list[Exhibit] = []
    if report.overestimates:
        worst, simplest = excess.argmax(), (excess > report.slack).argmax()
        found.append(("The worst overestimate", [worst]))
        if simplest != worst:
            found.append(("The simplest overestimate", [simplest]))
    elif excess.min() < -report.slack:
        found.append(("Where it sees least", [excess.argmin()]))
    if report.jump:
        higher, lower = report.jump
        cost = every.costs[higher][every.neighbours[higher] == lower].min()
        drop = _apart(report.estimates[higher] - report.estimates[lower], cost, report.slack)
        move = f"A move that costs {short(cost)}" if every.space.has_costs else "One move"
        found.append((f"{move}, but a drop of {drop}", [higher, lower]))
    return found


def said(report: Report, number: int) -> str:
    estimate, distance = report.estimates[number], report.every.distances[number]
    if distance == inf:
        return f"says {short(estimate)}, has no plan"
    return f"says {_apart(estimate, distance, report.slack)}, needs {distance:,.10g}"


def _apart(number: float, other: float, slack: float) -> str:
    """The number, with enough digits to tell it from the other: never "says 14, needs 14"."""
    if slack < abs(number - other) < 0.01:
        return f"{number:.9f}".rstrip("0")
    return short(number)
