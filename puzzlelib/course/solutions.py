"""An exercise's solution: as the code that a learner would type, and as a stand-in for theirs."""

import ast
import inspect
import linecache
from collections.abc import Callable
from pathlib import Path
from textwrap import dedent
from types import FunctionType
from typing import Any, TypeAlias

# Code as text, a function or a class, or several of these to stand one below another.
Part: TypeAlias = str | Callable[..., Any]
Solution: TypeAlias = Part | tuple[Part, ...]

# The value, in an exercise's module, of a name that its solutions take from the lesson's notebook.
FROM_NOTEBOOK: Any = object()


def parts(solution: Solution) -> tuple[Part, ...]:
    return solution if isinstance(solution, tuple) else (solution,)


def as_typed(solution: Solution) -> str:
    """Its code in the course's plain Python, which has no type annotations."""
    texts = (
        dedent(part) if isinstance(part, str) else _unannotated(dedent(inspect.getsource(part)))
        for part in parts(solution)
    )
    return "\n\n".join(text.strip() for text in texts)


def _unannotated(code: str) -> str:
    """Only the annotated lines are written anew, so that comments and layout stay."""
    lines = code.splitlines()
    edits: list[tuple[ast.stmt, ast.expr, str]] = []
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.FunctionDef(name, arguments, returns=ast.expr() as last):
                for argument in ast.walk(arguments):
                    if isinstance(argument, ast.arg):
                        argument.annotation = None
                edits.append((node, last, f"def {name}({ast.unparse(arguments)})"))
            case ast.AnnAssign(target, annotation, value=ast.expr()):
                edits.append((node, annotation, ast.unparse(target)))
    for first, last, plain in sorted(edits, key=lambda edit: -edit[0].lineno):
        end = last.end_lineno or last.lineno
        before = lines[first.lineno - 1][: first.col_offset]
        after = lines[end - 1].encode()[last.end_col_offset :].decode()  # ast counts bytes
        lines[first.lineno - 1 : end] = [before + plain + after]
    return "\n".join(lines)


def stand_in(solution: Solution, function: FunctionType) -> FunctionType | None:
    """The solution's last function, under our name, to work beside the learner's helpers."""
    ours: Any = None
    names = dict(function.__globals__)
    for part in parts(solution):
        if isinstance(part, str):
            ours = _defined_by(dedent(part), names) or ours
        elif inspect.isroutine(part):
            home = inspect.unwrap(part).__globals__
            names |= {key: value for key, value in home.items() if value is not FROM_NOTEBOOK}
            ours = part
    if ours is None:
        return None
    ours = inspect.unwrap(ours)  # a cache has no code to rename
    name = "our_" + function.__name__.removeprefix("my_").strip("<>")  # as of a <lambda>
    code = ours.__code__.replace(co_name=name, co_qualname=name)
    renamed = FunctionType(code, names, name, ours.__defaults__, ours.__closure__)
    renamed.__kwdefaults__ = ours.__kwdefaults__
    renamed.__module__ = __name__
    renamed.__dict__["stands_in_for"] = function  # which an instrument measures too
    return renamed


def _defined_by(code: str, names: dict[str, Any]) -> Any:
    # A file in our package, so that an error here is put down to the learner's line that called.
    file = str(Path(__file__).with_name(f"our solution {hash(code):x}"))
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    tree = ast.parse(code)
    exec(compile(tree, file, "exec"), names)
    defined = [names[each.name] for each in tree.body if isinstance(each, ast.FunctionDef)]
    return defined[-1] if defined else None
