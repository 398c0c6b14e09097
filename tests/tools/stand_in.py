"""Files in the form of Pyodide's distribution. Each wheel holds one module, `stand_in_<name>`."""

import hashlib
import json
from zipfile import ZipFile

from tools.lite_edition.fetching import LOCK

INFO = {"abi_version": "2026_0"}
NEEDS = {
    "matplotlib": ["numpy", "pillow", "python_dateutil"],
    "numpy": [],
    "pandas": ["numpy"],
    "pillow": [],
    "python-dateutil": ["six"],
    "six": [],
}


def write_distribution(folder):
    folder.mkdir()
    packages = {}
    for name, needs in NEEDS.items():
        word = name.replace("-", "_")
        wheel = folder / f"{word}-1.0-py3-none-any.whl"
        with ZipFile(wheel, "w") as archive:
            archive.writestr(f"stand_in_{word}.py", f"NAME = {name!r}")
            archive.writestr(f"{word}-1.0.dist-info/METADATA", f"Name: {name}\nVersion: 1.0\n")
        packages[name] = {
            "name": name,
            "version": "1.0",
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "depends": needs,
        }
    (folder / LOCK).write_text(json.dumps({"info": INFO, "packages": packages}))
