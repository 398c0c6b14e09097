"""Boards and plans as JSON, which holds everything exactly."""

import json
from typing import Any

from puzzlelib.formats import files, versions
from puzzlelib.model.board import Board, check_same_puzzle
from puzzlelib.model.checker import judge_steps, with_bound
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.plan import Plan
from puzzlelib.model.replay import replay_of

from .fields import (
    VERSION,
    board_fields,
    board_from,
    field,
    name_of,
    pairs,
    puzzle_in,
    seal,
    with_claims,
)


def to_json(thing: Board | Plan) -> str:
    if isinstance(thing, Board):
        fields = {"format": "puzzlelib.board", "version": VERSION, **board_fields(thing)}
    else:
        fields = {
            "format": "puzzlelib.plan",
            "version": VERSION,
            "puzzle": name_of(thing.puzzle),
            "method": thing.method,
            "length": len(thing),
            "lower_bound": thing.lower_bound,
            "optimal": thing.optimal,
            "seal": seal(thing, thing.lower_bound),
            "start": board_fields(thing.start),
            "goal": board_fields(thing.goal),
            "stages": thing.stages,
            "moves": list(thing),
            "steps": thing.steps,
        }
    lines = (f' "{key}": {json.dumps(value)}' for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def from_json(text: str) -> Board | Plan:
    fields = versions.parse_json(text)
    kind = fields.get("format")
    if kind != "puzzlelib.plan" and "nodes" not in fields:
        files.check_length(len(text), files.MAX_BOARD_BYTES)
    if kind in ("puzzlelib.board", "puzzlelib.plan"):
        versions.check_version(fields.get("version"), VERSION)
        return board_from(fields) if kind == "puzzlelib.board" else _plan_from_json(fields)
    lists = [value for value in fields.values() if isinstance(value, list)]
    if len(lists) != 1:
        raise PuzzleError(f"The JSON should hold one list of rows, but holds {len(lists)} lists.")
    return Board(lists[0])


def _plan_from_json(fields: dict[str, Any]) -> Plan:
    start, goal = (board_from(field(fields, name, dict)) for name in ("start", "goal"))
    puzzle = puzzle_in(fields)
    check_same_puzzle(start, goal)
    start, goal = puzzle.prepare(start, goal)
    steps = pairs(fields, "steps", (replay_of(puzzle, start).step_part,))
    verdict = with_bound(judge_steps(puzzle, start, goal, steps))
    if verdict.plan is None:
        raise PuzzleError(f"The plan is wrong. {verdict}")
    if json.dumps(list(verdict.plan)) != json.dumps(fields.get("moves")):
        raise PuzzleError("The plan's 'moves' and 'steps' disagree. Was one of them edited?")
    return with_claims(verdict.plan, fields)
