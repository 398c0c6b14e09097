"""Reading an answer's code: its syntax tree, and the things that its names stand for."""

import ast
import inspect
import linecache
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from sys import modules
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

Node = ast.stmt | ast.expr | ast.arg


class Piece(NamedTuple):
    """One function of an answer, or a wrapper round one."""

    function: Any
    nodes: list[Node]  # of its body, if Python has kept the source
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
    nodes = _body(function.__code__)
    scope = _scope(function, nodes)
    scope |= zip(function.__code__.co_varnames[: function.__code__.co_argcount], arguments)
    uses = list(function.__defaults__ or ())
    for node in nodes:
        match node:
            case ast.ImportFrom(str(module), names):
                for each in names:
                    scope[each.asname or each.name] = getattr(modules.get(module), each.name, None)
            case ast.Assign(targets=[ast.Name(id=name)]):
                scope[name] = _meaning(node.value, scope)
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) | ast.Constant():
                uses.append(_meaning(node, scope))
    return Piece(function, nodes, uses)


def _body(code: CodeType) -> list[Node]:
    """Its statements and expressions, in the order of reading. None, if the source is lost."""
    with suppress(SyntaxError):  # the file has changed since
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
            if not isinstance(node, ast.FunctionDef | ast.Lambda):
                continue
            line = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
            if line == code.co_firstlineno and getattr(node, "name", "<lambda>") == code.co_name:
                body = node.body if isinstance(node.body, list) else [node.body]
                nodes = [each for part in body for each in ast.walk(part) if isinstance(each, Node)]
                return sorted(nodes, key=lambda each: (each.lineno, each.col_offset))
    return []


def _scope(function: FunctionType, nodes: list[Node]) -> dict[str, Any]:
    """The names from outside. One that the function sets for itself hides its namesake."""
    scope = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        with suppress(ValueError):  # it has no value yet
            scope[name] = cell.cell_contents
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.FunctionDef(name):
                scope.pop(name, None)
    return scope | dict.fromkeys(inspect.signature(function).parameters)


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
