"""Python's packages as the page loads them.

start.zip.xz has puzzlelib, and the modules of other packages that a first visit imports. Each of
those packages also has an archive of its own, which is fetched if ever more of it is wanted.
"""

import io
import json
import lzma
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import puzzlelib

from . import fetching
from .cache import kept

HERE = Path(__file__).parent
_VERSION = fetching.PYTHON.replace(".", "")
_STANDARD = f"python{_VERSION}.zip"  # these two are in Pyodide's /lib
_PACKAGES = f"python{fetching.PYTHON}/site-packages"
_BYTECODE = rf"__pycache__/\1.cpython-{_VERSION}.pyc"

# Tests, C sources, front ends, and jedi's hints for libraries that are not there: 7 MB in all.
_UNUSED = re.compile(
    r"/tests/|\.data/|\.(map|h|c|a|pxd)$|/$|^anywidget/(lab|nb)extension/"
    r"|^jedi/third_party/(django-stubs|typeshed/stubs)/"
)
# Without its __init__.py, a folder of data would pass for an empty package.
_CAN_WAIT = re.compile(r"(?<!__init__)\.py$|\.pyi$|\.dist-info/")

Files = dict[str, bytes]


def python(wheels: Iterable[Path]) -> Path:
    """A folder with Pyodide's runtime, and the archives."""
    packages = {"-".join(wheel.name.split("-")[:2]) + ".zip": _slimmed(wheel) for wheel in wheels}
    ours = _ours(packages)
    recipe = [path.read_bytes() for path in (Path(__file__), *sorted(HERE.glob("rehearsal.*")))]
    inputs = fetching.PYODIDE, packages, ours, recipe
    return kept("python", inputs, lambda folder: _pack(packages, ours, folder))


def _pack(packages: dict[str, Files], ours: Files, folder: Path) -> None:
    shutil.copytree(fetching.runtime(), folder, dirs_exist_ok=True)
    lock = json.loads((folder / fetching.LOCK).read_bytes())
    (folder / fetching.LOCK).write_text(json.dumps(lock | {"packages": {}}))  # we have none of them
    with TemporaryDirectory() as name:
        stage = Path(name)
        shutil.unpack_archive(folder / fetching.STANDARD_LIBRARY, stage / _STANDARD)
        for files in (ours, *packages.values()):
            _write(files, stage / _PACKAGES)
        fetching.run("node", HERE / "rehearsal.mjs", folder, stage)
        imported = set(json.loads((stage / "at-start.json").read_bytes()))
        (folder / fetching.STANDARD_LIBRARY).write_bytes(_zipped(_read(stage / _STANDARD)))
        staged = _read(stage / _PACKAGES)
    start = list(ours)
    for archive, files in packages.items():
        (folder / archive).write_bytes(_zipped(_with_bytecode(files, staged)))
        start += _for_the_start(files, imported)
    # Compressed as a whole, bytecode shares its names and docstrings with its source.
    whole = _zipped(_with_bytecode(start, staged), ZIP_STORED)
    (folder / "start.zip.xz").write_bytes(lzma.compress(whole))


def _for_the_start(files: Files, imported: set[str]) -> list[str]:
    """Imported modules and any data of theirs, and what tells %pip that the package is there."""
    paths = [path for path in files if f"{_PACKAGES}/{path}" in imported]
    if paths:
        paths += [path for path in files if not _CAN_WAIT.search(path)]
    return paths + [path for path in files if path.endswith(".dist-info/METADATA")]


def _with_bytecode(paths: Iterable[str], staged: Files) -> Files:
    bytecode = (re.sub(r"([^/]+)\.py$", _BYTECODE, path) for path in paths)
    return {path: staged[path] for path in (*paths, *bytecode) if path in staged}


def _slimmed(wheel: Path) -> Files:
    with ZipFile(wheel) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not _UNUSED.search(path)}


def _ours(packages: dict[str, Files]) -> Files:
    library = _read(Path(puzzlelib.__file__).parent)
    files = {f"puzzlelib/{path}": library[path] for path in library if "__pycache__" not in path}
    version = puzzlelib.__version__
    about = f"Metadata-Version: 2.1\nName: puzzlelib\nVersion: {version}\n"
    files[f"puzzlelib-{version}.dist-info/METADATA"] = about.encode()
    archives = {
        re.split(r"[/.]", path)[0]: archive
        for archive, paths in packages.items()
        for path in paths
        if path.endswith((".py", ".so"))
    }
    files["puzzlelib_startup.json"] = json.dumps(archives).encode()
    files["puzzlelib_startup.py"] = (HERE / "startup.py").read_bytes()
    return files


def _read(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _write(files: Files, folder: Path) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def _zipped(files: Files, compression: int = ZIP_DEFLATED) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w", compression) as archive:
        for path in sorted(files):
            archive.writestr(path, files[path])
    return content.getvalue()
