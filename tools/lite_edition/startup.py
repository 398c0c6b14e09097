"""Each Python in the page imports this, to become a kernel. It runs only there."""

import io
import json
import sys
import sysconfig
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any
from zipfile import ZipFile

_PACKAGES = sysconfig.get_path("purelib")
_TERMINAL = "IPython.terminal.embed"
_javascript = import_module("pyodide.code").run_js

# An import cannot await, so this request blocks, as only a worker's may.
_DOWNLOAD = """(url) => {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try { request.send(); } catch { return; }
  if (request.status === 200) return request.response;
}"""

# The kernel remembers each file that it has seen, and hangs for good if it asks about one that has
# since been replaced or deleted. So it must look afresh every time.
_FORGET_FILES = """(FS) => {
  const remember = FS.hashAddNode;
  FS.hashAddNode = (node) => {
    if (node.mount?.mountpoint !== "/drive" || !FS.isFile(node.mode)) remember(node);
  };
}"""


class _Fetcher:
    """Fetches a package when a module of it is missing, and leaves the import to Python."""

    def __init__(self, address: str, archives: dict[str, str]) -> None:
        self.address, self.archives = address, archives

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> None:
        package = name.partition(".")[0]
        if package not in self.archives or PathFinder.find_spec(name, path or [_PACKAGES]):
            return
        content = _javascript(_DOWNLOAD)(self.address + self.archives[package])
        if content is None:
            raise ConnectionError(
                f"{package} could not be fetched from this site. "
                "Check your connection, and try again."
            )
        ZipFile(io.BytesIO(content.to_bytes())).extractall(_PACKAGES)
        PathFinder.invalidate_caches()
        del self.archives[package]


class _Jedi:
    """In jedi's place, until the first Tab."""

    def __getattr__(self, name: str) -> Any:
        jedi = import_module("jedi")
        jedi.settings.case_insensitive_completion = False  # as IPython would have set it
        return getattr(jedi, name)


def _embed(**options: Any) -> None:
    import_module(_TERMINAL).embed(**options)


def _import_kernel() -> None:
    """Without IPython's terminal and jedi, which are half of what it would import."""
    terminal = sys.modules[_TERMINAL] = ModuleType(_TERMINAL)
    vars(terminal)["embed"] = _embed
    sys.modules["jedi"] = None  # type: ignore[assignment]
    import_module("pyodide_kernel")
    del sys.modules[_TERMINAL], sys.modules["jedi"]
    vars(sys.modules["IPython.core.completer"])["jedi"] = _Jedi()


def start(address: str) -> None:
    """`address` is that of the folder with the packages' archives."""
    archives = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    sys.meta_path.insert(0, _Fetcher(address, archives))
    _javascript(_FORGET_FILES)(import_module("pyodide_js").FS)
    _import_kernel()
    # A look at the drive is slow, and every import would begin with one.
    sys.path.sort(key=lambda folder: folder == "")
    # Every lesson begins with these, and the page is still busy with itself.
    for name in ("piplite", "puzzlelib.course", "puzzlelib.widgets.games.game"):
        import_module(name)
