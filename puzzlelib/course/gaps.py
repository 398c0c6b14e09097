"""The `...` that an exercise's cell begins with: whether an answer still has one, and where."""

import ast
import linecache
from collections.abc import Iterator
from typing import Any

from .answer_code import Piece, pieces

UNTOUCHED = "Put your answer in place of each `...`, and run the cell again."


def has_gap(value: Any) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple | set | frozenset):
        return any(map(has_gap, value))
    return value is ...


def in_value(value: Any) -> str:
    """What to tell the learner of a value that has a gap."""
    if isinstance(value, list | tuple) and any(item is not ... for item in value):
        number = 1 + list(map(has_gap, value)).index(True)
        return f"Item {number} of the answer still has a `...`. Write out what it stands for."
    return UNTOUCHED


def in_function(answer: Any, has_failed: bool = False) -> str | None:
    """What to tell the learner of the first gap in a function or its helpers, if there is one.

    Its own `return ...` cannot be why a function has failed, unless it calls itself.
    """
    for number, piece in enumerate(pieces(answer)):
        is_answer = number == 0
        returns = {node.value: node for node in piece.nodes if isinstance(node, ast.Return)}
        is_recursive = any(used is answer for used in piece.uses)
        for gap in _gaps(piece):
            if has_failed and is_answer and gap in returns and not is_recursive:
                continue
            statements = [node for node in piece.nodes if isinstance(node, ast.stmt)]
            if is_answer and len(statements) <= 1:
                return UNTOUCHED
            line = linecache.getline(piece.function.__code__.co_filename, gap.lineno).strip()
            place = f"`{piece.function.__name__}` still has `{line}`, at line {gap.lineno}."
            if gap in returns and _is_followed(returns[gap], statements):
                return f"{place} The code below that line never runs, so delete the line."
            return f"{place} {UNTOUCHED}"
    return None


def _gaps(piece: Piece) -> Iterator[ast.Constant]:
    """Each `...` that stands for a value: not one in an index, nor one on a line of its own."""
    harmless: set[ast.AST] = set()
    for node in piece.nodes:
        match node:
            case ast.Expr(dots):
                harmless.add(dots)
            case ast.Subscript(slice=index):
                harmless.update([index, *getattr(index, "elts", [])])
            case ast.Constant(value) if value is ... and node not in harmless:
                yield node


def _is_followed(statement: ast.stmt, statements: list[ast.stmt]) -> bool:
    """Whether more code follows on the next line, in the same block."""
    place = (statement.lineno + 1, statement.col_offset)
    return any((each.lineno, each.col_offset) == place for each in statements)
