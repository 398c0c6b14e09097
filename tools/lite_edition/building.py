"""JupyterLite with our notebooks, our extensions, and a Python that has puzzlelib."""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from puzzlelib.course.selection import Selection

from . import contents, fetching, settings, wheels

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYODIDES_OWN = "pyodide"  # in place of an address: wherever JupyterLite says that Pyodide lives

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_KERNELS_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
_EXTENSIONS = (ROOT / "puzzlelib/data/jupyter/labextensions/puzzlelib", HERE / "extension")
_WHOLE_COURSE = Selection()


def build(
    folder: Path, selection: Selection = _WHOLE_COURSE, charts_from: str | None = None
) -> None:
    """`charts_from` is the address of a Pyodide distribution, for matplotlib and Pillow."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        python = scratch / "python"
        shutil.copytree(fetching.runtime(), python)
        site = _jupyterlite(scratch, selection)
        # A page asks for each figure beside itself first, and only then beside the notebook.
        shutil.copytree(site / "files/figures", site / "lab/figures")
        packages = _stock(python, fetching.wheels(), site, charts_from)
        shutil.move(python, site / "python")
        _configure(site, packages)
        if folder.exists():
            shutil.rmtree(folder)
        shutil.move(site, folder)


def _jupyterlite(scratch: Path, selection: Selection) -> Path:
    source = scratch / "source"
    contents.copy(source / "files", selection)
    (source / "overrides.json").write_text(json.dumps(settings.OVERRIDES))
    extensions = [
        *_EXTENSIONS,
        *fetching.extensions().iterdir(),
        *fetching.wheels().glob("anywidget-*"),
    ]
    options = {
        "apps": ["lab"],
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(scratch / "site"),
    }
    (source / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    environment = os.environ | {"PYTHONPATH": str(fetching.builder())}
    fetching.run(sys.executable, "-m", "jupyterlite_core", "build", cwd=source, env=environment)
    return scratch / "site"


def _stock(python: Path, downloads: Path, site: Path, charts_from: str | None) -> list[str]:
    """Put the wheels beside the runtime, in place of those its lock file names but lacks."""
    kernel = site / "extensions" / _KERNEL / "static"
    lock = json.loads((python / fetching.LOCK).read_bytes())
    packages = lock["packages"] = wheels.ours(python)
    kernels_wheels = [next(kernel.glob(f"pypi/{name}-*.whl")) for name in _KERNELS_WHEELS]
    for wheel in [*sorted(downloads.iterdir()), *kernels_wheels]:
        packages |= wheels.slimmed(wheel, python)
    if charts_from == PYODIDES_OWN:
        charts_from = pyodides_address(site)
    if charts_from:
        packages |= fetching.picture_libraries(charts_from, python, lock)
    (python / fetching.LOCK).write_text(json.dumps(lock))
    return list(packages)


def pyodides_address(site: Path) -> str:
    schema = site / "extensions" / _KERNEL / "static/schema/kernel.v0.schema.json"
    script: str = json.loads(schema.read_bytes())["properties"]["pyodideUrl"]["default"]
    return script.rpartition("/")[0]


def _configure(site: Path, packages: list[str]) -> None:
    path = site / "jupyter-lite.json"
    fields = json.loads(path.read_bytes())
    kernel: dict[str, Any] = {
        "pyodideUrl": "./python/pyodide.mjs",
        "loadPyodideOptions": {
            "packages": packages,
            "env": {"PYTHONSTARTUP": wheels.STARTUP_IN_PAGE},
        },
    }
    fields["jupyter-config-data"] |= settings.PAGE
    fields["jupyter-config-data"]["litePluginSettings"] = {f"{_KERNEL}:kernel": kernel}
    path.write_text(json.dumps(fields, indent=1))
