"""What the JSON and the text formats share: the version, boards as fields, and a plan's claims."""

import json
import zlib
from dataclasses import replace
from typing import Any

from puzzlelib.klotski.layouts import Layout
from puzzlelib.model.board import Board, written_rows
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.plan import Plan, Stage
from puzzlelib.model.puzzle import Puzzle
from puzzlelib.model.rules import Rules
from puzzlelib.model.shapes import Graph, plain_name
from puzzlelib.puzzles.names import BY_NAME

VERSION = 1


def field(fields: dict[str, Any], name: str, kind: type) -> Any:
    if type(fields.get(name)) is not kind:
        found = f"is {quoted(fields[name])}" if name in fields else "is missing"
        raise PuzzleError(f"The field {name!r} {found}.")
    return fields[name]


def name_of(puzzle: Rules) -> str:
    for name, known in BY_NAME.items():
        if known == puzzle:
            return name
    raise PuzzleError(
        "A file cannot hold the rules of this puzzle. Write plan.text() to a file, "
        "and the puzzle's `check` will make a plan of it again."
    )


def puzzle_in(fields: dict[str, Any]) -> Puzzle:
    if (name := field(fields, "puzzle", str)) not in BY_NAME:
        raise PuzzleError(f"The plan is for an unknown puzzle, {quoted(name)}.")
    return BY_NAME[name]


def board_fields(board: Board) -> dict[str, Any]:
    shape = board.shape
    if isinstance(shape, Graph):
        graph = {"nodes": shape.nodes, "edges": shape.edges, "positions": shape.positions}
        return {"tiles": board.tiles, **graph} | ({"by_name": True} if shape.by_name else {})
    aim = {"target": board.target, "exit": board.exit} if isinstance(board, Layout) else {}
    return {"rows": written_rows(board), **aim}


def board_from(fields: dict[str, Any]) -> Board:
    if "nodes" in fields:
        return Board([field(fields, "tiles", list)], _graph_from(fields))
    if "target" in fields:
        rows, target = field(fields, "rows", list), field(fields, "target", str)
        return Layout(rows, target, field(fields, "exit", list))
    return Board(field(fields, "rows", list))


def _graph_from(fields: dict[str, Any]) -> Graph:
    nodes = tuple(map(plain_name, field(fields, "nodes", list)))
    edges = sorted({(min(edge), max(edge)) for edge in pairs(fields, "edges")})
    if len(set(nodes)) < len(nodes) or not all(0 <= a < b < len(nodes) for a, b in edges):
        raise PuzzleError("The graph repeats a node, or has an edge that joins no two nodes.")
    positions = tuple(pairs(fields, "positions", (int, float))) if fields.get("positions") else ()
    placed = positions if len(positions) == len(nodes) else None
    return Graph(nodes, tuple(edges), placed, by_name=fields.get("by_name") is True)


def pairs(fields: dict[str, Any], name: str, kinds: tuple[type, ...] = (int,)) -> list[Any]:
    found = field(fields, name, list)
    for number, pair in enumerate(found, 1):
        if type(pair) is not list or len(pair) != 2 or not all(type(x) in kinds for x in pair):
            raise PuzzleError(
                f"Item {number} of {name!r} is {quoted(pair)}, not a pair of the right kind."
            )
    return list(map(tuple, found))


def seal(plan: Plan, lower_bound: float) -> str:
    """Ties a bound to the boards that it was proved for, so that an edit cannot carry it off."""
    claim = [name_of(plan.puzzle), board_fields(plan.start), board_fields(plan.goal), lower_bound]
    return f"{zlib.crc32(json.dumps(claim).encode()):08x}"


def with_claims(plan: Plan, fields: dict[str, Any]) -> Plan:
    bound = fields.get("lower_bound")
    if type(bound) is int and bound <= len(plan) and fields.get("seal") == seal(plan, bound):
        plan = replace(plan, lower_bound=max(bound, plan.lower_bound))
    stages = field({"stages": []} | fields, "stages", list)
    for stage in stages:
        if type(stage) is not list or list(map(type, stage)) != [str, int, int]:
            raise PuzzleError(f"The stage {quoted(stage)} is not a label, a start and a stop.")
    method = str(fields.get("method", plan.method))
    return replace(plan, method=method, stages=tuple(Stage(*stage) for stage in stages))
