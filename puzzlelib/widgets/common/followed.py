"""A learner's function, followed by its name while they edit it and run its cell again."""

from collections.abc import Callable
from functools import partial
from inspect import unwrap
from sys import modules
from types import CodeType
from typing import Any

from IPython.core.getipython import get_ipython

from puzzlelib.model.errors import PuzzleError

from .ingredients import Ingredients, Items, Key, is_learners

_LONGEST_SHELF = 100


class Followed:
    """A function as it was when some work began. Anything else, such as a name, never changes.

    Work with `function`, and call `settle` when that is done. From then on `change` says whether
    the result still holds, and `renewed` gives the function to work with next time.
    """

    def __init__(self, function: Any) -> None:
        self.function = function
        self.ingredients = Ingredients(function)
        self._namespace, self._name = _home_of(function)
        self._shelf = "" if self._name else _shelf_of(function)
        self._scratch: set[Key] = set()  # what the function itself writes to
        self._leftovers: list[Key] = []  # dictionaries that an older version filled
        self._cell = _cell_number()
        self._inner = Followed(function.func) if isinstance(function, partial) else None
        # An old version that was kept on purpose is no news.
        self._sources = {
            source.name: source
            for source in map(_Source, self.ingredients.definitions)
            if source.is_current()
        }

    def settle(self) -> None:
        """What the function wrote while it ran, such as a memo or a counter, is no edit."""
        if self._cell != _cell_number():
            return  # a cell may have done the writing
        now = Ingredients(self.function)
        for key in now.data:
            if self.ingredients.marks.get(key) != now.marks[key]:
                self.ingredients.marks[key] = now.marks[key]
                self._scratch.add(key)

    def caveat(self, label: str) -> str:
        """A warning about a memo of the learner's own, which we must not empty for them."""
        if not self._leftovers:
            return ""
        return (
            f"{self._leftovers[0][-1]} still holds what {self._name or label} put there before "
            "the edit. If those are remembered answers, they are old: empty it, and try again."
        )

    def latest(self) -> Any:
        """What the function's name stands for now."""
        named = self._namespace.get(self._name) if self._name else self.function
        if named is self.function and self._inner:
            inner = self._inner.latest()
            if callable(inner) and inner is not named.func:
                return partial(inner, *named.args, **named.keywords)
        return named

    def change(self, label: str) -> str:
        """Why a result no longer holds, as a sentence, or "" if it still does."""
        obstacle = self._obstacle(label)
        if obstacle:
            return obstacle
        changed = self._differences(Ingredients(self.latest()))
        if not changed:
            return ""
        if () in changed:
            return f"{self._name or label} has changed."
        return f"{changed[0][-1]}, which {self._name or label} uses, has changed."

    def _obstacle(self, label: str) -> str:
        """Why the widget cannot reach the new function by itself, or "" if it can."""
        latest = self.latest()
        if self._name and not callable(latest):
            return f"{self._name} is no longer a function. Run the cell that defines it."
        if self._shelf and not _holds_same(_notebook().get(self._shelf), latest):
            return f"{self._shelf} no longer holds {label} as it was. Run this cell again."
        for definition in Ingredients(latest).definitions:
            source = self._sources.get(_Source(definition).name)
            if source and source.is_left_behind(definition):
                cells = f"the cell that makes {self._name}" if self._name else "this cell"
                return (
                    f"{source.name} has changed, but {self._name or label} was made from the old "
                    f"one. Run {cells} again."
                )
        return ""

    def renewed(self, label: str) -> "Followed":
        """The function as it is now. Raises PuzzleError if that is out of reach."""
        obstacle = self._obstacle(label)
        if obstacle:
            raise PuzzleError(obstacle)
        fresh = Followed(self.latest())
        if fresh.function is self.function:
            fresh._scratch = set(self._scratch)
        if self._name and self._namespace[self._name] is fresh.function:
            fresh._namespace, fresh._name = self._namespace, self._name
        suspects = self._leftovers
        if self.change(label):
            suspects = sorted(self._scratch)
            for cached in fresh.ingredients.caches:  # they hold the old helpers' answers
                cached.cache_clear()
        fresh._leftovers = [key for key in suspects if self._is_memo_kept(key, fresh.ingredients)]
        return fresh

    def _is_memo_kept(self, key: Key, now: Ingredients) -> bool:
        memo = self.ingredients.marks.get(key)
        if not (isinstance(memo, Items) and memo.is_dictionary and memo.values):
            return False
        return memo.has_only_grown(now.marks.get(key))

    def _differences(self, now: Ingredients) -> list[Key]:
        keys = self.ingredients.marks | now.marks
        return [key for key in keys if self._is_edited(key, now.marks.get(key))]

    def _is_edited(self, key: Key, mark: Any) -> bool:
        before = self.ingredients.marks.get(key)
        if key not in self._scratch:
            return bool(before != mark)
        # Calling the function elsewhere adds to its memos, and moves its counters on.
        return isinstance(before, Items) and not before.has_only_grown(mark)


def after_each_cell(widget: Any, callback: Callable[[], None]) -> None:
    """Call back whenever a cell has run, until the widget is closed."""
    shell = get_ipython()
    if shell:
        shell.events.register("post_run_cell", lambda _: widget.comm and callback())


class _Source:
    """The `def` or `class`, at the top of a cell or a file, that a definition comes from."""

    def __init__(self, definition: Any) -> None:
        self._definition = definition
        code = getattr(definition, "__code__", None)
        self.name = (code.co_qualname if code else definition.__qualname__).partition(".")[0]
        module = modules.get(definition.__module__)
        self._namespace = getattr(definition, "__globals__", getattr(module, "__dict__", {}))

    def is_current(self) -> bool:
        return self._gives(self._definition)

    def is_left_behind(self, definition: Any) -> bool:
        return callable(self._namespace.get(self.name)) and not self._gives(definition)

    def _gives(self, definition: Any) -> bool:
        """Whether the source, as it is now, has the same code in it as the definition."""
        source = self._namespace.get(self.name)
        if source is definition:
            return True
        codes = [code for each in Ingredients(source).definitions for code in _codes_in(each)]
        return all(code in codes for code in _codes_in(definition))


def _codes_in(definition: Any) -> list[CodeType]:
    """A function's code, with that of the functions inside it. A class's methods come apart."""
    code = getattr(definition, "__code__", definition)
    if not isinstance(code, CodeType):
        return []
    return [code, *(inner for constant in code.co_consts for inner in _codes_in(constant))]


def _home_of(function: Any) -> tuple[dict[str, Any], str]:
    """A namespace that holds the function, and its name there: for choice, its own name."""
    if not callable(function):
        return {}, ""
    notebook = _notebook()
    module = getattr(unwrap(function), "__globals__", {}) if is_learners(function) else {}
    own = getattr(function, "__name__", "")
    if notebook.get(own) is function:
        return notebook, own
    if module.get(own) is function:
        return module, own
    if own and not is_learners(function):
        return {}, ""  # `h = pz.slide.manhattan` is labelled manhattan, whatever h becomes
    for namespace in (notebook, module):
        for name, value in list(namespace.items()):
            if value is function and not name.startswith("_"):
                return namespace, name
    return {}, ""


def _shelf_of(function: Any) -> str:
    """The name of a list or a dictionary that holds a function which has no name of its own."""
    if not (callable(function) and is_learners(function)):
        return ""
    for name, value in list(_notebook().items()):
        is_history = name.startswith("_") or name == "Out"
        if not is_history and any(item is function for item in _items_in(value)):
            return name
    return ""


def _holds_same(shelf: Any, function: Any) -> bool:
    marks = Ingredients(function).marks
    return any(Ingredients(item).marks == marks for item in _items_in(shelf) if callable(item))


def _items_in(shelf: Any) -> list[Any]:
    if not isinstance(shelf, dict | list | tuple) or len(shelf) > _LONGEST_SHELF:
        return []
    return list(shelf.values() if isinstance(shelf, dict) else shelf)


def _notebook() -> dict[str, Any]:
    shell = get_ipython()
    return shell.user_ns if shell else {}


def _cell_number() -> int:
    shell = get_ipython()
    return shell.execution_count if shell else 0
