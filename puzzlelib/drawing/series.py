"""A chart's data: read from ordinary lists and dicts, and given axes that hold it."""

from collections.abc import Iterable
from math import inf, isfinite, isnan, nan
from typing import Any

from puzzlelib.model.errors import PuzzleError, one_of, quoted

from .axes import Axis
from .svg import SERIES

Series = list[tuple[Any, float]]  # x is a number or a name, and y is NaN where it is missing

_LARGEST = 1e200  # so that a margin round it is a float too


def is_many(thing: object) -> bool:
    return isinstance(thing, Iterable) and not isinstance(thing, str)


def read(data: Any) -> dict[str, Series]:
    """Each series by its name. One that is alone needs none."""
    is_named = hasattr(data, "items") and any(is_many(value) for _, value in data.items())
    return {str(name): one(each) for name, each in (data.items() if is_named else [("", data)])}


def one(values: Any) -> Series:
    if not is_many(values):
        raise PuzzleError(f"A chart's series is a list or a dict, not {quoted(values)}.")
    series = []
    for place, item in enumerate(values.items() if hasattr(values, "items") else values):
        pair = tuple(item) if is_many(item) else (place, item)
        if len(pair) != 2 or _is_name(pair[1]):
            raise PuzzleError(
                f"Item {place + 1} of a series is {quoted(item)}, not a number or (x, number)."
            )
        if _is_name(pair[0]) or not isnan(_number(pair[0])):
            series.append((pair[0], _number(pair[1])))
    return series


def _is_name(value: object) -> bool:
    return isinstance(value, Iterable) or not (value is None or hasattr(value, "__float__"))


def _number(value: Any) -> float:
    if value is not None and _LARGEST < abs(value) < inf:
        raise PuzzleError(f"A chart holds numbers up to {_LARGEST}, not {quoted(value)}.")
    return float(value) if value is not None and isfinite(value) else nan


def heights(data: Iterable[Series]) -> list[float]:
    known = [y for series in data for _, y in series if not isnan(y)]
    if not known:
        raise PuzzleError("The chart's data has no numbers to draw.")
    return known


def placed(data: list[Series], x: str, y: str, log: str) -> tuple[list[Series], Axis, Axis]:
    """The series from left to right, with a number for each x, and their two axes."""
    one_of("log", log, ["", "x", "y", "xy"])
    if len(data) > len(SERIES):
        raise PuzzleError(f"A chart has colours for {len(SERIES)} series, not {len(data)}.")
    up = axis(heights(data), y, "y" in log)
    places = [place for series in data for place, _ in series]
    across = named_axis(places, x) if any(map(_is_name, places)) else axis(places, x, "x" in log)
    numbers = {name: number for number, name in enumerate(across.names)}
    data = [[(numbers[str(a)] if numbers else float(a), b) for a, b in series] for series in data]
    return [sorted(series, key=lambda point: point[0]) for series in data], across, up


def named_axis(names: Iterable[object], label: str) -> Axis:
    each = list(dict.fromkeys(map(str, names)))
    return Axis(-0.5, len(each) - 0.5, label, names=each, most=20)


def axis(values: list[float], label: str, log: bool) -> Axis:
    """With a margin, and from 0 if that is near."""
    low, high = float(min(values)), float(max(values))
    whole = all(value % 1 == 0 for value in values)
    is_level = high - low <= 1e-9 * abs(high) + 1 / _LARGEST
    if log and low < 1 / _LARGEST:
        raise PuzzleError(f"A logarithmic axis holds only numbers above 0, not {low:g}.")
    if log:
        factor = 2 if is_level else high**0.04 / low**0.04
        return Axis(low / factor, high * factor, label, log, whole)
    margin = max(abs(high) / 2, whole, 1 / _LARGEST) if is_level else 0.04 * (high - low)
    return Axis(0 if 0 <= low <= high / 4 else low - margin, high + margin, label, log, whole)
