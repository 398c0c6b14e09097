"""A learner's function, followed by its name while they edit it and run its cell again."""

import sys
from collections.abc import Callable
from inspect import unwrap
from itertools import product
from types import FunctionType
from typing import Any

from IPython.core.getipython import get_ipython

from puzzlelib.model.errors import PuzzleError

from .ingredients import Ingredients, Key, is_learners
from .learners import learners_own


class Followed:
    """A function, or a puzzle, as it was when some work began.

    Work with `function`, and call `settle` when that is done. From then on `change` says whether
    the result still holds, and `renewed` gives the function to work with next time.
    """

    def __init__(self, function: Any) -> None:
        self.function = function
        self.ingredients = Ingredients(function)
        self.is_unwritten = False  # it ran into a `...`
        self._namespace, self._name = _home_of(function)
        self._scratch: set[Key] = set()  # what the function itself writes to
        self._cell = _cell_number()  # when it was last seen to be unchanged
        self._sources = _sources_of(self.ingredients)

    def settle(self) -> None:
        """What the function wrote while it ran, such as a memo or a counter, is no edit."""
        if self._cell != _cell_number():
            return  # a cell may have done the writing
        now = Ingredients(self.function)
        # A name with a dot, such as `slider.value`, is the learner's to change at any time.
        written = [key for key in self._differences(now) if key and "." not in str(key[-1])]
        for key in written:
            if key in self.ingredients.marks or isinstance(key[-1], str):  # not a memo's new item
                self._scratch.add(key)
        self.ingredients.marks = now.marks | {
            key: mark for key, mark in self.ingredients.marks.items() if key not in self._scratch
        }

    def change(self, label: str) -> str:
        """Why a result no longer holds, as a sentence, or "" if it still does."""
        now = Ingredients(self.latest())
        if obstacle := self._obstacle(label, now):
            return obstacle
        edits = [key for key in self._differences(now) if not self._is_own_writing(key)]
        if not edits:
            self._cell = _cell_number()
            return ""
        names = [step for step in edits[0] if isinstance(step, str)]
        if not names:
            return f"{self._name or label} has changed."
        return f"{names[-1]}, which {self._name or label} uses, has changed."

    def renewed(self, label: str) -> "Followed":
        """The function as it is now. Raises PuzzleError if that is out of reach."""
        if not self.change(label) and self.latest() is self.function:
            return self
        fresh = Followed(self.latest())
        if obstacle := self._obstacle(label, fresh.ingredients):
            raise PuzzleError(obstacle)
        fresh._namespace, fresh._name = self._namespace, self._name
        for part in fresh.ingredients.objects.values():
            if hasattr(type(part), "cache_clear") and is_learners(part):
                part.cache_clear()  # it holds the old helpers' answers
        return fresh

    def latest(self) -> Any:
        """What the function's name stands for now."""
        return learners_own(self._namespace.get(self._name)) if self._name else self.function

    def _differences(self, now: Ingredients) -> list[Key]:
        before = self.ingredients.marks
        return [
            key for key in before | now.marks if before.get(key, ...) != now.marks.get(key, ...)
        ]

    def _is_own_writing(self, key: Key) -> bool:
        """Calling the function in a cell moves its counters on, and adds to its memos."""
        is_new = key not in self.ingredients.marks
        is_added = is_new and any(key[:end] in self._scratch for end in range(len(key)))
        return is_added or key in self._scratch

    def _obstacle(self, label: str, now: Ingredients) -> str:
        """Why the widget cannot reach the new function by itself, or "" if it can."""
        if self._name and not callable(self.latest()):
            return f"{self._name} is no longer a function. Run the cell that defines it."
        for number, (namespace, name, old) in self._sources.items():
            new = namespace.get(name)
            is_replaced = number in now.objects and callable(new) and new is not old
            if is_replaced and Ingredients(learners_own(new)).marks != Ingredients(old).marks:
                cell = f"the cell that makes {self._name}" if self._name else "this cell"
                made = f"{self._name or label} was made from the old one"
                return f"{name} has changed, but {made}. Run {cell} again."
        return ""


def after_each_cell(widget: Any, callback: Callable[[], None]) -> None:
    """Call back whenever a cell has run, until the widget is closed."""
    shell: Any = get_ipython()

    def hook(_result: object) -> None:
        if widget.comm:
            callback()
        else:
            shell.events.unregister("post_run_cell", hook)

    if shell:
        shell.events.register("post_run_cell", hook)


def _sources_of(ingredients: Ingredients) -> dict[int, tuple[dict[str, Any], str, Any]]:
    """For each of the learner's functions and classes, the top-level `def` or `class` that made it.

    An object keeps its old class, and a closure its old code, when that is defined again.
    """
    sources = {}
    for number, part in ingredients.objects.items():
        if isinstance(part, FunctionType | type) and is_learners(part):
            namespace = _module_of(part)
            name, is_inner, _ = part.__qualname__.partition(".")
            source = namespace.get(name)
            if source is part or (is_inner and source):  # else it is an old one, kept on purpose
                sources[number] = namespace, name, source
    return sources


def _home_of(function: Any) -> tuple[dict[str, Any], str]:
    """A namespace that holds a learner's function, and its name there: for choice, its own."""
    if callable(function) and is_learners(function) and learners_own(function) is function:
        shell = get_ipython()
        namespaces = [shell.user_ns if shell else {}, _module_of(unwrap(function))]
        names = [name for space in namespaces for name in space if not name.startswith("_")]
        for name, namespace in product([getattr(function, "__name__", ""), *names], namespaces):
            if learners_own(namespace.get(name)) is function:
                return namespace, name
    return {}, ""


def _module_of(definition: Any) -> dict[str, Any]:
    module = sys.modules.get(definition.__module__)
    return getattr(definition, "__globals__", getattr(module, "__dict__", {}))


def _cell_number() -> int:
    shell = get_ipython()
    return shell.execution_count if shell else 0
