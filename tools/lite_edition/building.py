"""JupyterLite with our notebooks, our extensions, and a Python that has puzzlelib."""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlelib.course.selection import Selection

from . import contents, fetching, packing, pages, settings

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYODIDES_OWN = "pyodide"  # in place of an address: wherever JupyterLite says that Pyodide lives

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_KERNELS_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
# Unless it is told that Pyodide has loaded these, the kernel installs them.
_LOADED = ("comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel")
_EXTENSIONS = (ROOT / "puzzlelib/data/jupyter/labextensions/puzzlelib", HERE / "extension")
_WHOLE_COURSE = Selection()


def build(
    folder: Path, selection: Selection = _WHOLE_COURSE, charts_from: str | None = None
) -> None:
    """`charts_from` is the address of a Pyodide distribution, for matplotlib and Pillow."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        fetching.runtime()  # first, since npm is the likeliest thing to be missing
        site = _jupyterlite(scratch, selection)
        # A page asks for each figure beside itself first, and only then beside the notebook.
        shutil.copytree(site / "files/figures", site / "lab/figures")
        pages.write(site, selection)
        python = packing.python(_wheels(site, scratch, charts_from))
        # With today's date, since a browser asks only whether a file is newer than its own copy.
        shutil.copytree(python, site / "python", copy_function=shutil.copy)
        _start_early(site)
        _configure(site)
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


def _wheels(site: Path, scratch: Path, charts_from: str | None) -> list[Path]:
    kernel = site / "extensions" / _KERNEL / "static"
    wheels = sorted(fetching.wheels().iterdir())
    wheels += [next(kernel.glob(f"pypi/{name}-*.whl")) for name in _KERNELS_WHEELS]
    if charts_from == PYODIDES_OWN:
        charts_from = pyodides_address(site)
    if charts_from:
        names = [wheel.name.partition("-")[0] for wheel in wheels]
        wheels += fetching.picture_libraries(charts_from, names, scratch)
    return wheels


def pyodides_address(site: Path) -> str:
    schema = site / "extensions" / _KERNEL / "static/schema/kernel.v0.schema.json"
    script: str = json.loads(schema.read_bytes())["properties"]["pyodideUrl"]["default"]
    return script.rpartition("/")[0]


def _start_early(site: Path) -> None:
    shutil.copytree(HERE / "page", site / "python", dirs_exist_ok=True)
    (worker,) = site.glob(f"extensions/{_KERNEL}/static/comlink.worker.*.js")
    # If Python cannot be had, the worker must live to say so.
    (site / "python/early-worker.mjs").write_text(
        f'import "../{worker.relative_to(site).as_posix()}";\n'
        'import("./python.mjs").catch(() => {});\n'
    )
    script = f'<script async src="../python/early.js" data-version="{fetching.JUPYTERLITE}">'
    for page in site.glob("lab*/index.html"):
        page.write_bytes(
            page.read_bytes().replace(b"</head>", f"{script}</script></head>".encode())
        )


def _configure(site: Path) -> None:
    path = site / "jupyter-lite.json"
    fields = json.loads(path.read_bytes())
    kernel = {"pyodideUrl": "./python/python.mjs", "loadPyodideOptions": {"packages": _LOADED}}
    fields["jupyter-config-data"] |= settings.PAGE
    fields["jupyter-config-data"]["litePluginSettings"] = {f"{_KERNEL}:kernel": kernel}
    path.write_text(json.dumps(fields, indent=1))
