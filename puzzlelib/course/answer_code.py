"""Reading an answer's code: its syntax tree, and the things that its names stand for."""

import ast
import inspect
import linecache
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

Definition = ast.FunctionDef | ast.Lambda


class Piece(NamedTuple):
    """One function of an answer, or a wrapper round one."""

    function: Any
    nodes: list[ast.AST]  # of its body, if Python has kept the source
    uses: list[Any]  # what its names and constants stand for


def pieces(answer: Any, arguments: tuple[Any, ...] = ()) -> Iterator[Piece]:
    """The answer as it is called on these arguments, then every helper that it leads to."""
    found = [answer]
    for function in found:  # the list grows as we go
        piece = _piece(function, arguments if function is answer else ())
        yield piece
        for used in piece.uses:
            is_helper = isinstance(used, partial) or _is_learners(used)
            if is_helper and used not in found:
                found.append(used)


def _is_learners(value: Any) -> bool:
    """A function that was typed beside the answer, and did not come with a package."""
    if not inspect.isroutine(value) or not inspect.isfunction(_inner(value)):
        return False
    return not str(value.__module__).startswith(("puzzlelib.", "networkx.", "numpy."))


def _inner(function: Any) -> Any:
    """The plain function inside a method or a cache."""
    return inspect.unwrap(getattr(function, "__func__", function))


def _piece(function: Any, arguments: tuple[Any, ...]) -> Piece:
    if isinstance(function, partial):
        return Piece(function, [], [function.func, *function.args, *function.keywords.values()])
    if not _is_learners(function):
        return Piece(function, [], [function, inspect.unwrap(function)])
    function = _inner(function)
    definition = _definition(function)
    if definition is None:
        return Piece(function, [], [])
    nodes = list(_walk(definition.body))
    scope = _scope(function, definition)
    scope |= zip(function.__code__.co_varnames[: function.__code__.co_argcount], arguments)
    uses = []
    for node in nodes:
        match node:
            case ast.Import() | ast.ImportFrom():
                scope |= _imported(node)
            case ast.Assign(targets=[ast.Name(id=name)]):
                scope[name] = _meaning(node.value, scope)
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) | ast.Constant():
                uses.append(_meaning(node, scope))
    return Piece(function, nodes, uses)


def _definition(function: FunctionType) -> Definition | None:
    code = function.__code__
    try:
        cell = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:  # the file has changed since
        return None
    ends = {(line, column) for _, line, _, column in code.co_positions()}
    for node in ast.walk(cell):
        match node:
            case ast.FunctionDef(code.co_name, decorator_list=decorators):
                if (decorators[0] if decorators else node).lineno == code.co_firstlineno:
                    return node
            case ast.Lambda(body=body) if code.co_name == "<lambda>":  # a line may have several
                if (body.end_lineno, body.end_col_offset) in ends:
                    return node
    return None


def _walk(code: Any) -> Iterator[ast.AST]:
    """Every node, in the order of reading, but for annotations, which do no work."""
    if isinstance(code, list):
        for part in code:
            yield from _walk(part)
    elif isinstance(code, ast.AST):
        yield code
        for field, part in ast.iter_fields(code):
            if field not in ("annotation", "returns"):
                yield from _walk(part)


def _scope(function: FunctionType, definition: Definition) -> dict[str, Any]:
    """The names from outside. One that the function sets for itself hides its namesake."""
    scope = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        with suppress(ValueError):  # it has no value yet
            scope[name] = cell.cell_contents
    for node in _walk([definition.args, definition.body]):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.FunctionDef(name):
                scope.pop(name, None)
    return scope


def _imported(node: ast.Import | ast.ImportFrom) -> dict[str, Any]:
    if isinstance(node, ast.Import):
        return {each.asname or each.name: sys.modules.get(each.name) for each in node.names}
    module = sys.modules.get(node.module or "")
    return {each.asname or each.name: getattr(module, each.name, None) for each in node.names}


def _meaning(node: ast.AST, scope: dict[str, Any]) -> Any:
    """What an expression stands for, or None if that cannot be told without running it."""
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return scope.get(name)
        case ast.Call(called):  # a class stands for the objects that it makes
            maker = _meaning(called, scope)
            return maker if isinstance(maker, type) else None
        case ast.Attribute(left, name):
            owner = _meaning(left, scope)
            if not isinstance(owner, ModuleType | type):
                owner = type(owner)  # so that no property runs
            return getattr(owner, name, None)
    return None
