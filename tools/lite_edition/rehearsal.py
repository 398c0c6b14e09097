"""Run by Pyodide as the site is built: it plays a first visit, and compiles what that imports.

Only Pyodide's own Python can write its bytecode. /rehearsal is the build's folder.
"""

import json
import py_compile
import sys
import traceback
from importlib import import_module
from pathlib import Path

_FOLDER = Path("/rehearsal")
_FIRST_VISIT = (
    "import puzzlelib as pz\npz.widgets.SwapGame('2 1 / 3 4')",
    "pz.widgets.SlideGame('1 2 / _ 3')",
    "pz.widgets.Game(pz.puzzles.Pancakes(), (3, 1, 2))",
    "pz.course.check('is-sorted', lambda row: True)",
    "pz.course.source('breadth_first')",
    "pz.Board?",
)
_A_SLIP = "def slip(): return [][0]\nslip()"
_LATER = ("jedi", "networkx", "numpy", "numpy.random")


def _sources() -> list[str]:
    """Modules that are frozen into Python have a file too, but not as their origin."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {str(spec.origin) for spec in specs if spec}
    return sorted(origin.removeprefix("/lib/") for origin in origins if origin.endswith(".py"))


def _compile(sources: list[str]) -> None:
    for source in sources:
        path = _FOLDER / source
        if path.exists():
            is_zipped = ".zip/" in source  # in an archive, bytecode lies beside its source
            py_compile.compile(
                str(path),
                f"{path}c" if is_zipped else None,
                f"/lib/{source}",
                doraise=True,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )


async def _rehearse() -> None:
    import_module("puzzlelib_startup").start("")
    del sys.meta_path[0]  # all is here, so nothing is to be fetched
    kernel = import_module("pyodide_kernel").kernel_instance
    kernel._parent_header = {"header": {}, "metadata": {}}
    kernel.interpreter.send_comm = lambda *_: None
    for cell in _FIRST_VISIT:
        reply = await kernel.run(cell)
        assert reply["status"] == "ok", reply
    await kernel.run(_A_SLIP)
    at_start = _sources()
    (_FOLDER / "at-start.json").write_text(json.dumps(at_start))
    for name in _LATER:
        import_module(name)
    _compile([source for source in _sources() if source in at_start or ".zip/" not in source])


async def failure() -> str:
    """The traceback, if the rehearsal fails. The kernel's hooks would swallow an error."""
    try:
        await _rehearse()
    except Exception:
        return traceback.format_exc()
    return ""
