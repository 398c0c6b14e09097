"""What the edition is made of, fetched by pip and npm, and from Pyodide's own distribution."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Collection
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from packaging.utils import canonicalize_name

from puzzlelib import PuzzleError

from .cache import kept

# These belong together: each JupyterLite wants one Pyodide, which takes one kind of wheel.
JUPYTERLITE = "0.8.8"
PYODIDE = "314.0.8"
PYTHON = "3.14"
_ABI = "2026_0"
_FOR_PYODIDE = (f"--platform=pyemscripten_{_ABI}_wasm32", f"--python-version={PYTHON}")
_WIDGETS_EXTENSION = "jupyterlab_widgets==3.0.17"

LOCK = "pyodide-lock.json"
STANDARD_LIBRARY = "python_stdlib.zip"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", STANDARD_LIBRARY, LOCK)
_FOR_PICTURES = ("matplotlib", "pillow")
_PATIENCE = 30  # seconds of silence from a server


def run(*command: object, **options: Any) -> None:
    words = list(map(str, command))
    done = subprocess.run(words, capture_output=True, text=True, **options)
    if done.returncode:
        said = (done.stdout + done.stderr).strip()[-2000:]
        raise PuzzleError(f"This failed: {' '.join(words)}\n{said}")


def _pip(name: str, *arguments: str) -> Path:
    """The last argument is the option that takes the folder."""
    pip = (sys.executable, "-m", "pip", *arguments)
    return kept(name, arguments, lambda to: run(*pip, to, "--no-deps", "--only-binary=:all:"))


def runtime() -> Path:
    return kept("pyodide", (PYODIDE, _RUNTIME), _unpack_runtime)


def _unpack_runtime(folder: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise PuzzleError(
            "Python for the browser is fetched with npm, which is not installed. Install Node.js, "
            "or add --no-python to build only the pages for reading."
        )
    run(npm, "pack", f"pyodide@{PYODIDE}", cwd=folder)
    packed = folder / f"pyodide-{PYODIDE}.tgz"
    with tarfile.open(packed) as archive:
        for name in _RUNTIME:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    packed.unlink()


def builder() -> Path:
    """Kept out of the user's environment, since only this build needs it."""
    pins = (f"jupyterlite-core=={JUPYTERLITE}", "doit==0.37.0")
    return _pip("builder", "install", *pins, "--target")


def extensions() -> Path:
    pins = (f"jupyterlite-pyodide-kernel=={JUPYTERLITE}", _WIDGETS_EXTENSION)
    return _pip("extensions", "download", *pins, "--dest")


def wheels() -> Path:
    lines = Path(__file__).with_name("in-page.txt").read_text().splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    return _pip("wheels", "download", *_FOR_PYODIDE, *pins, "--dest")


def picture_libraries(address: str, ours: Collection[str], folder: Path) -> list[Path]:
    """The wheels of matplotlib and Pillow, and of what they need beyond the packages `ours`."""
    try:
        return _from_distribution(address.rstrip("/"), ours, folder)
    except (OSError, HTTPException, ValueError, KeyError, TypeError) as error:
        raise PuzzleError(
            f"matplotlib and Pillow could not be fetched from {address}: {error}"
        ) from None


def _from_distribution(address: str, ours: Collection[str], folder: Path) -> list[Path]:
    lock = json.loads(_download(f"{address}/{LOCK}"))
    if lock["info"]["abi_version"] != _ABI:
        raise ValueError(f"its wheels are not for Pyodide {PYODIDE}")
    seen = set(map(canonicalize_name, ours))
    wheels = []
    wanted = list(_FOR_PICTURES)
    while wanted:
        name = canonicalize_name(wanted.pop())
        if name in seen:
            continue
        seen.add(name)
        package = lock["packages"][name]
        wheel = folder / Path(package["file_name"]).name
        content = _download(f"{address}/{wheel.name}")
        if hashlib.sha256(content).hexdigest() != package["sha256"]:
            raise ValueError(f"{wheel.name} does not match its checksum")
        wheel.write_bytes(content)
        wheels.append(wheel)
        wanted += package["depends"]
    return wheels


def _download(url: str) -> bytes:
    with urlopen(url, timeout=_PATIENCE) as response:
        return bytes(response.read())
