"""Noticing that an answer has the library do the very work that its exercise asks for.

We look at the names that it uses, and at those of its helpers. This keeps "Right!" honest for a
learner who tries the obvious thing. It is no defence against a cheat.
"""

import inspect
from types import ModuleType
from typing import Any

from .answer_code import pieces


class OffLimits:
    """Functions, methods, classes and modules of the library that an answer may not use.

    `advice` tells the learner what to do instead. A function that has the text `unless` in it,
    such as the name of a method that is allowed, may use them after all.
    """

    def __init__(self, advice: str, *things: Any, unless: str | None = None) -> None:
        self._advice = advice
        self._things = things
        self._unless = unless

    def objection(self, answer: Any, arguments: tuple[Any, ...]) -> str | None:
        """What to tell the learner, if a call on these arguments would borrow the work."""
        for piece in pieces(answer, arguments):
            if self._unless in [used for used in piece.uses if isinstance(used, str)]:
                continue
            for used in piece.uses:
                if name := self._forbidden_name(used):
                    return f"It leaves the work to the library's `{name}`. {self._advice}"
        return None

    def _forbidden_name(self, used: Any) -> str | None:
        if inspect.ismethod(used):
            used = used.__func__
        if isinstance(used, property):
            return used.fget.__name__ if used.fget and used in self._things else None
        named = used if isinstance(used, type) or inspect.isroutine(used) else type(used)
        for thing in self._things:
            is_inside = isinstance(thing, ModuleType) and inspect.getmodule(named) is thing
            is_kind = isinstance(thing, type) and thing in getattr(named, "__mro__", ())
            if is_inside or is_kind or named is thing:
                return str(named.__name__)
        return None
