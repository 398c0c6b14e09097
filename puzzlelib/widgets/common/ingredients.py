"""All that a learner's function is made of, in a form that can be compared later.

That is its code, its defaults, and the helpers and globals that it names, and theirs in turn.
A library's object is the same while it is the same object. Files are not read.
"""

import dis
import sys
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import chain, islice, takewhile
from operator import is_
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any
from zlib import crc32

from traitlets import HasTraits

from puzzlelib.model.arrays import is_numpys
from puzzlelib.model.board import Board

Key = tuple[str | int, ...]  # the way to an ingredient: names, and places in lists
Parts = Iterable[tuple[str | int, Any]]

_PLAIN = (type(None), int, float, complex, str, bytes, range, Board)
_WRAPPERS: dict[type, list[str]] = {  # and where each keeps what it wraps
    partial: ["func", "args", "keywords"],
    MethodType: ["__func__", "__self__"],
    property: ["fget"],
    staticmethod: ["__func__"],
    classmethod: ["__func__"],
    type(cache(len)): ["__wrapped__"],
}
_OPENED = (256, 16)  # how many items are looked into: of a list, and of a list inside that
_MOST_BYTES = 10_000_000  # of an array whose contents are compared
_DEEPEST = 30


class Ingredients:
    """A mark for each ingredient as it is now, the nearest first. The function's own key is ()."""

    def __init__(self, function: Any) -> None:
        self.marks: dict[Key, Any] = {}
        self.objects: dict[int, Any] = {}  # all but the plain values, by their ids
        self.sliders: list[tuple[HasTraits, str]] = []  # the widgets' traits that it reads
        waiting: list[tuple[Key, Any]] = [((), function)]
        for key, value in waiting:  # the list grows as we go
            if isinstance(value, _PLAIN) or is_numpys(value, "generic"):
                self.marks[key] = type(value), value
                continue
            self.marks[key], parts = self._take_apart(value, _room_at(key))
            if id(value) not in self.objects and len(key) < _DEEPEST:
                self.objects[id(value)] = value
                waiting += [((*key, name), part) for name, part in parts]

    def _take_apart(self, value: Any, room: int) -> tuple[Any, Parts]:
        """What there is to compare in the value itself, and its parts."""
        if isinstance(value, dict | list | tuple | deque):
            items = iter(value.values() if isinstance(value, dict) else value)
            keys = list(islice(value, room)) if isinstance(value, dict) else []
            opened = list(islice(items, room))
            return (keys, len(value), _Same(items)), enumerate(opened)
        if isinstance(value, set | frozenset):
            return frozenset(value), ()
        if is_numpys(value, "ndarray") and value.nbytes <= _MOST_BYTES:
            return (value.shape, crc32(value.tobytes())), ()
        if isinstance(value, FunctionType) and is_learners(value):
            return value.__code__, chain(_attributes(value), self._names_used_by(value))
        if isinstance(value, FunctionType) and hasattr(value, "stands_in_for"):
            return value.__code__, ()  # each run of its cell makes it anew
        for kind, names in _WRAPPERS.items():
            if isinstance(value, kind):
                return kind, enumerate(getattr(value, name) for name in names)
        if is_learners(value) and hasattr(value, "__dict__") and not isinstance(value, ModuleType):
            classes = value.__bases__ if isinstance(value, type) else [type(value)]
            return None, chain(_attributes(value), enumerate(classes))
        return _Same([value]), ()

    def _names_used_by(self, function: FunctionType) -> Parts:
        code = function.__code__
        parameters = code.co_varnames[: code.co_argcount]
        yield from zip(reversed(parameters), reversed(function.__defaults__ or ()))
        yield from (function.__kwdefaults__ or {}).items()
        for name, cell in zip(code.co_freevars, function.__closure__ or ()):
            with suppress(ValueError):  # the cell is empty
                yield name, cell.cell_contents
        global_names, all_names = _names_in(code)
        for name in global_names:
            owner = function.__globals__.get(name)
            yield name, owner
            for attribute in all_names:  # as in `slider.value`, or `my_module.helper`
                is_trait = isinstance(owner, HasTraits) and owner.has_trait(attribute)
                if is_trait:
                    self.sliders.append((owner, attribute))  # type: ignore[arg-type]
                if is_trait or (isinstance(owner, ModuleType) and is_learners(owner)):
                    yield f"{name}.{attribute}", getattr(owner, attribute, None)


class _Same:
    """Equal only for the very same objects, whatever their own `==` does."""

    def __init__(self, objects: Iterable[Any]) -> None:
        self.objects = tuple(objects)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Same) or len(self.objects) != len(other.objects):
            return False
        return all(map(is_, self.objects, other.objects))


def _attributes(thing: Any) -> Parts:
    for name, value in list(vars(thing).items()):
        if callable(value) or not name.startswith(("__", "_abc_")):  # else Python's bookkeeping
            yield name, value


def _room_at(key: Key) -> int:
    depth = len(list(takewhile(lambda step: isinstance(step, int), reversed(key))))
    return _OPENED[depth] if depth < len(_OPENED) else 0


def is_learners(thing: Any) -> bool:
    """Whether a module, a function, a class or an object's class is from no installed package."""
    attribute = "__name__" if isinstance(thing, ModuleType) else "__module__"
    package = str(getattr(thing, attribute, "builtins")).partition(".")[0]
    if package == "puzzlelib" or package in sys.stdlib_module_names:
        return False
    return "-packages" not in str(getattr(sys.modules.get(package), "__file__", ""))


@lru_cache(maxsize=1000)
def _names_in(code: CodeType) -> tuple[list[str], list[str]]:
    """Its globals, and all its names. `co_names` alone cannot tell `rows` from `board.rows`."""
    steps = dis.get_instructions(code)
    global_names = {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    all_names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            global_names.update(_names_in(constant)[0])
            all_names.update(_names_in(constant)[1])
    return sorted(global_names), sorted(all_names)
