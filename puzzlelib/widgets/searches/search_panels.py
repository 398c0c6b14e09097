"""One search as the viewer shows it: its data for the page, its ending, and a still picture."""

from math import cos, inf, sin
from typing import Any

from puzzlelib.drawing import svg
from puzzlelib.model.errors import counted
from puzzlelib.search.driver import WEIGHT
from puzzlelib.widgets.common.charts import BLUE, GOLD, document, tag

from .search_ground import Ground
from .search_record import NEVER, Run
from .tree_geometry import Geometry

# Each algorithm's title, its rule, its contour, and the weights of g and h in what it goes by.
_WORDS = {
    "bfs": ("Breadth first", "takes the lowest g", "g", (1, 0)),
    "dijkstra": ("Uniform cost", "takes the lowest g", "g", (1, 0)),
    "greedy": ("Greedy best-first", "takes the lowest h", "h", (0, 1)),
    "astar": ("A*", "takes the lowest f = g + h", "f", (1, 1)),
    "weighted": ("Weighted A*", f"takes the lowest f = g + {WEIGHT}h", "f", (1, WEIGHT)),
    "ida": ("IDA*", "dives until f = g + h passes a limit", "limit", (1, 1)),
    "bidirectional": ("Bidirectional", "takes the lowest g, from either end", "", (1, 0)),
    "beam": ("Beam", "keeps the lowest f = g + h of each layer", "", (1, 1)),
}
_MOST_STILL_LINES = 2500


def _words(run: Run) -> tuple[str, str, str, tuple[float, float]]:
    if run.is_function:
        return run.algorithm, "as its code says", "", (1, 0)
    return _WORDS[run.algorithm]


def title(run: Run) -> str:
    return _words(run)[0]


def ending(run: Run, solvable: bool | None) -> str:
    """`solvable` is what a theorem says, if one does."""
    states = counted(run.expanded, run.noun)
    if run.plan:
        return f"✓ Found after {states}: {run.plan}."
    if run.fault:
        return f"✗ After {states}: {run.fault}"
    if not run.gave_up and run.is_function:
        return f"✓ After {states} it returned None, and that is right: no plan exists."
    if not run.gave_up:
        # Some searches expand a state many times, so this is no count of those within reach.
        return f"✗ Unsolvable: after {states}, it has tried every {run.noun} within reach."
    why = ", with more in memory than can be drawn" if run.record.is_full else ""
    truth = {
        True: "a plan exists",
        False: "only the theory can say that no plan exists",
        None: "a plan may exist",
    }[solvable]
    return f"Gave up after {states}{why}. That proves nothing: {truth}."


def panel(run: Run, geometry: Geometry, solvable: bool | None, has_costs: bool) -> dict[str, Any]:
    """The visits go as columns, which are much smaller than a list of records."""
    visits = run.record.visits
    name, rule, contour, weights = _words(run)
    counts_cost = has_costs and (run.is_function or run.algorithm != "bfs")
    unexpanded = "waiting or cut off" if run.algorithm == "ida" else "in the frontier"
    return {
        # A function may be a depth-first search, which keeps no frontier.
        "unexpanded": "found, not expanded" if run.is_function else unexpanded,
        "algorithm": "" if run.is_function else run.algorithm,
        "title": name,
        "rule": rule,
        "contour": contour,
        "weights": weights,
        "axis": "g, the cost so far" if counts_cost else "g, the moves made",
        "ending": ending(run, solvable),
        "solved": bool(run),
        "expanded": run.expanded,
        "turns": run.record.turns,
        "parent": [visit.parent for visit in visits],
        "g": [visit.g if type(visit.g) is int else float(visit.g) for visit in visits],
        "h": [float(visit.h) if visit.h < inf else None for visit in visits],
        "found": [visit.found for visit in visits],
        "taken": [visit.taken for visit in visits],
        "dropped": [visit.dropped for visit in visits],
        **geometry._asdict(),
    }


def tree_picture(run: Run, geometry: Geometry, ground: Ground | None) -> str:
    visits, last, radius = run.record.visits, run.record.turns[-1], 130

    def spot(number: int) -> tuple[int, int]:
        if ground:
            return ground.spot(visits[number].state)
        out = radius * visits[number].g / geometry.depth
        angle = geometry.angles[number]
        return round(out * sin(angle)), round(-out * cos(angle))

    def lines(numbers: list[int]) -> str:
        ends = ((*spot(visits[n].parent), *spot(n)) for n in numbers if visits[n].parent >= 0)
        return "".join(dict.fromkeys("M{} {} {} {}".format(*end) for end in ends))

    path = run.record.path_to(last)[::-1] if run else []
    kept = [n for n, visit in enumerate(visits) if visit.dropped == NEVER]
    waiting = [n for n in kept if visits[n].taken == NEVER]
    waiting = waiting[:: 1 + len(waiting) // _MOST_STILL_LINES]
    taken = [n for n in kept if visits[n].taken != NEVER]
    x, y = spot(last)
    parts = [
        tag("path", d=lines(waiting), stroke=GOLD, stroke_width="0.7"),
        tag("path", d=lines(taken), stroke=BLUE),
        tag("path", d=lines(path), stroke=svg.ALERT, stroke_width=3, stroke_linecap="round"),
        tag("circle", cx=x, cy=y, r=5, fill=svg.ALERT) if run else "",
    ]
    description = f"The search tree of {title(run)}"
    if ground:
        on_map = document([ground.picture(), *parts], ground.width, ground.height, description)
        return svg.image(on_map, description)
    side = 2 * radius + 12
    rim = tag("circle", r=radius, fill="none", stroke=svg.GREY, opacity="0.4")
    centred = tag("g", rim + "".join(parts), transform=f"translate({side / 2:g} {side / 2:g})")
    return svg.image(document([centred], side, side, description), description)
