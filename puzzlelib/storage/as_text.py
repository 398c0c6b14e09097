"""Boards and plans as text or CSV. What is not a tile or a move goes into comments at the top."""

import json
import re
from typing import Any

from puzzlelib.formats import versions
from puzzlelib.formats.boards import read_cells
from puzzlelib.klotski.layouts import Layout
from puzzlelib.model.board import Board, written_rows
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.plan import Plan
from puzzlelib.model.replay import replay_of
from puzzlelib.model.text import size_line, write_line, write_text, write_tile
from puzzlelib.model.tiles import BLANK
from puzzlelib.puzzles.names import BY_NAME

from .fields import (
    VERSION,
    board_fields,
    board_from,
    field,
    name_of,
    puzzle_in,
    seal,
    with_claims,
)

HEADER = re.compile(r"\s*# puzzlelib (plan|layout|graph) version (\d{1,9})")
_STAGE = re.compile(r"^# stage: (\d{1,9}) to (\d{1,9}): (.*[^\s,;])", re.MULTILINE)
_FIELD = re.compile(r"^# ([a-z_ ]+): (.*[^\s,;])", re.MULTILINE)
_GRAPH_FIELDS = ("nodes", "edges", "positions", "by_name")


def to_text(thing: Board | Plan, as_csv: bool) -> str:
    if isinstance(thing, Plan):
        return _plan_to_text(thing, as_csv)
    rows = written_rows(thing)
    as_table = "\n".join(",".join(map(write_tile, row)) for row in rows)
    cells = size_line(rows) + (as_table if as_csv else write_text(rows))
    frame = _frame_of(thing)
    if not frame:
        return cells
    kind = "graph" if "nodes" in frame else "layout"
    return "\n".join([*_header(kind, frame, as_csv), cells])


def from_text(text: str, header: re.Match[str]) -> Board | Plan:
    versions.check_version(int(header[2]), VERSION)
    fields: dict[str, Any] = dict(_FIELD.findall(text))
    if header[1] == "plan":
        return _plan_from_text(text, fields)
    field(fields, "nodes" if header[1] == "graph" else "target", str)
    return _board_in(re.sub(r"(?m)^#.*", "", text), fields)


def _frame_of(board: Board) -> dict[str, str]:
    """What the rows alone do not say: a layout's target and exit, or a graph."""
    if isinstance(board, Layout):
        return {"target": board.target, "exit": "{} {}".format(*board.exit)}
    fields = board_fields(board)
    return {
        name: json.dumps(fields[name]) for name in _GRAPH_FIELDS if fields.get(name) is not None
    }


def _board_in(text: str, fields: dict[str, Any]) -> Board:
    if "target" in fields:
        exit = [int(number) for number in re.findall(r"\d{1,9}", field(fields, "exit", str))]
        return Layout(text, fields["target"], exit)
    if "nodes" not in fields:
        return Board(text)
    graph = {name: versions.parse_json(fields[name]) for name in _GRAPH_FIELDS if name in fields}
    return board_from({**graph, "tiles": [tile for row in read_cells(text) for tile in row]})


def _header(kind: str, fields: dict[str, Any], as_csv: bool) -> list[str]:
    lines = [f"# puzzlelib {kind} version {VERSION}"]
    lines += [f"# {name}: {value}" for name, value in fields.items()]
    if as_csv and any('"' in line for line in lines):
        # In the header such a name would not be a quoted cell, and could be taken for a formula.
        raise PuzzleError("CSV cannot hold quoted names in its header. Save it as .json or .txt.")
    return lines


def _plan_to_text(plan: Plan, as_csv: bool) -> str:
    puzzle = BY_NAME[name_of(plan.puzzle)]
    # A move may name its tile, but not which of several blanks the tile goes into.
    if not isinstance(plan.start, Layout) and plan.start.tiles.count(BLANK) > 1:
        replayed = puzzle.check(plan.start, plan.text(), plan.goal).played
        if replayed.steps != plan.steps:
            raise PuzzleError("Text cannot say which blank each tile goes into. Save it as .json.")
    fields = {
        "puzzle": name_of(plan.puzzle),
        **_frame_of(plan.start),
        "start": _on_one_line(plan.start),
        "goal": _on_one_line(plan.goal),
        "method": re.sub(r"\W", " ", plan.method),
        "lower bound": plan.lower_bound,
        "seal": seal(plan, plan.lower_bound),
    }
    lines = _header("plan", fields, as_csv)
    lines += [f"# stage: {start} to {stop}: {label}" for label, start, stop in plan.stages]
    replay = replay_of(plan.puzzle, plan.start)
    write = replay.write_cells if as_csv else replay.write
    return "\n".join([*lines, *map(write, replay.along(plan.steps))])


def _on_one_line(board: Board) -> str:
    rows = written_rows(board)
    if len(rows[0]) > 1:
        return write_line(rows)
    return "[" + " ".join(f"[{write_tile(row[0])}]" for row in rows) + "]"  # or words are spelled


def _plan_from_text(text: str, fields: dict[str, Any]) -> Plan:
    puzzle = puzzle_in(fields)
    start, goal = (_board_in(field(fields, name, str), fields) for name in ("start", "goal"))
    verdict = puzzle.check(start, text, goal)
    if verdict.plan is None:
        raise PuzzleError(f"The plan is wrong. {verdict}")
    if re.fullmatch(r"\d{1,9}", bound := fields.get("lower bound", "")):
        fields["lower_bound"] = int(bound)
    fields["stages"] = [[label, int(a), int(b)] for a, b, label in _STAGE.findall(text)]
    return with_claims(verdict.plan, fields)
