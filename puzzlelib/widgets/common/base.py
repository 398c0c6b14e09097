"""What every widget shares: its script and style, its errors, slow work, and a still picture."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from puzzlelib.drawing.picture import Picture
from puzzlelib.guard import Guard
from puzzlelib.model.errors import PuzzleError
from puzzlelib.runtime import runner
from puzzlelib.runtime.tripwire import Cancelled

T = TypeVar("T")

# In an output's metadata: course/saving.py saves this widget as its picture.
MARK = "puzzlelib.still"

_FAMILIES = Path(__file__).parents[1]
_STYLES = sorted(_FAMILIES.glob("*/*.css"), key=lambda path: path.name)
_IMPORT = re.compile(r'^import \{[^}]*\} from "\.[\w./]*/([\w-]+\.js)";\n', re.MULTILINE)


@cache
def script(name: str) -> str:
    """An ES module joined with those it imports, since anywidget loads a single text."""
    sources: dict[str, str] = {}

    def include(name: str) -> None:
        (path,) = _FAMILIES.glob(f"*/{name}")
        source = path.read_text("utf-8")
        for imported in _IMPORT.findall(source):
            include(imported)
        sources.setdefault(name, _IMPORT.sub("", source))

    include(name)
    return "\n".join(sources.values())


def kernel_request() -> dict[str, Any]:
    """The message that Python is answering, if it is a notebook's kernel."""
    kernel = getattr(get_ipython(), "kernel", None)
    return kernel.get_parent() if kernel else {}


class Widget(anywidget.AnyWidget):
    """The page's `ask(model, "hint", …)` calls `_on_hint(…)`, and any error shows on the page."""

    _css = "\n".join(path.read_text("utf-8") for path in _STYLES)
    # Under the still picture. A cell may need any of those above it.
    _footnote = (
        "This is a saved picture. To bring it to life, choose Run All Cells "
        "(in JupyterLab, from the Run menu)."
    )
    _ipython_display_ = None  # ipywidgets 7 has one, which would leave out our still picture

    _message = traitlets.Unicode().tag(sync=True)
    _busy: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    _can_cancel = traitlets.Bool(runner.HAS_THREADS).tag(sync=True)  # else no click is heard
    # The page sends a token, and knows that Python has caught up when it comes back: see link.js.
    _asked = traitlets.Unicode().tag(sync=True)
    _answered = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._turn = threading.RLock()  # the page and background work take turns to change state
        self._guard: Guard | None = None
        super().__init__(**traits)
        self.on_msg(self._answer)

    @traitlets.observe("_asked")
    def _acknowledge(self, _change: object) -> None:
        self._answered = self._asked

    def set_state(self, sync_data: dict[str, Any]) -> None:
        with self._turn, self._showing_errors():
            super().set_state(sync_data)

    def _answer(self, _widget: object, request: dict[str, Any], buffers: list[Any]) -> None:
        with self._turn, self._showing_errors():
            self._message = ""
            getattr(self, f"_on_{request['action']}")(*request["values"], *map(bytes, buffers))

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except PuzzleError as error:
            self._message = str(error)
        except Exception as error:
            self._message = f"{type(error).__name__}: {error}"
            self.log.exception("An error in %s", type(self).__name__)

    def _set_together(self, **traits: Any) -> None:
        """So that an observer of one trait finds that the others agree with it."""
        with self.hold_trait_notifications():
            for name, value in traits.items():
                self.set_trait(name, value)

    def _work(
        self, activity: str, work: Callable[[], T], done: Callable[[T], None], wait: bool = False
    ) -> None:
        """Do slow work in place of any before it, with progress and a Cancel button.

        `work` may end at any checkpoint, so it changes nothing: `done` does, with its result.
        With `wait`, the work is finished on return, as a cell that reads the result needs.
        """

        def show(text: str, fraction: float | None) -> None:
            with self._turn:
                if self._guard is guard:
                    self._busy = {"text": text, "fraction": fraction}

        def carry_out() -> None:
            try:
                with self._showing_errors(), suppress(Cancelled):
                    result = guard.run(work, None if wait else show)
                    with self._turn:
                        if self._guard is guard:
                            done(result)
            finally:
                with self._turn:
                    if self._guard is guard:
                        self._guard, self._busy = None, {}

        with self._turn:
            self._stop_work()
            self._guard = guard = Guard(activity)
            self._message = ""
            show(activity, None)
        if wait or not runner.HAS_THREADS:
            carry_out()
        else:
            threading.Thread(target=carry_out, name="puzzlelib widget", daemon=True).start()

    def _on_cancel(self) -> None:
        self._stop_work()

    def _stop_work(self) -> None:
        if self._guard:
            self._guard.stop()
        self._guard, self._busy = None, {}

    def _still(self) -> Picture:
        """For wherever the widget cannot run, such as a notebook that was just opened."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options)
        html = self._still()._repr_html_()
        html += f'<div class="pz-footnote"><i>{self._footnote}</i></div>'
        data = {**data, "text/plain": repr(self), "text/html": html}
        return data, {**metadata, MARK: True}
