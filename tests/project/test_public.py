"""What we promise to keep: the reference lists exactly the public names."""

import re
import tomllib
from pathlib import Path
from types import ModuleType

import puzzlelib as pz

ROOT = Path(__file__).parents[2]


def public(module, prefix):
    for name in dir(pz) if module is pz else module.__all__:
        if isinstance(thing := getattr(module, name), ModuleType):
            yield from public(thing, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}"


def test_the_reference_lists_every_public_name_and_no_other():
    listed = re.findall(r"`(pz\.[\w.]+)", (ROOT / "docs/reference.md").read_text("utf-8"))
    assert set(listed) == set(public(pz, "pz"))


def test_conda_and_pip_ask_for_the_same():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    conda = (ROOT / "environment.yml").read_text("utf-8").replace("-base", "")
    floors = [re.split("[,;]", need)[0] for need in project["dependencies"]]
    assert [floor for floor in floors if f"- {floor}\n" not in conda] == []
