"""Run notebooks and save them with their outputs and still pictures: all, or the ones named.

python -m tools.refresh_notebooks [LESSON ...]
"""

import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient

from puzzlelib import PuzzleError
from puzzlelib.course.feedback import redrawn
from puzzlelib.course.saving import LIVE_WIDGET, MARK
from puzzlelib.course.selection import Selection, lessons_in
from tools import contents

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
# The output of one would give an answer away, and the other's is not the reader's own.
SAVED_WITHOUT_OUTPUT = {"solution", "progress"}


def executed(path: Path) -> Any:
    """The notebook with fresh outputs, and its widgets' state in the metadata."""
    notebook = nbformat.read(path, as_version=4)
    execute(notebook, path.parent)
    return notebook


def execute(notebook: Any, folder: Path) -> None:
    client = NotebookClient(
        notebook, resources={"metadata": {"path": str(folder)}}, record_timing=False
    )
    client.coalesce_streams = True
    client.config.KernelManager.transport_encryption = "auto"  # else each kernel prints a warning
    with TemporaryDirectory() as scratch:  # your own progress must not be published
        client.execute(env=os.environ | {"PUZZLELIB_PROGRESS": f"{scratch}/progress.json"})


def refresh(path: Path) -> None:
    before = path.read_bytes()
    notebook = executed(path)
    notebook.metadata = METADATA  # without the widgets' state
    for cell in notebook.cells:
        if cell.cell_type == "code":
            tag(cell)
            for passing in ("collapsed", "execution", "scrolled", "trusted"):  # JupyterLab's notes
                cell.metadata.pop(passing, None)
            cell.outputs = [output for output in cell.outputs if keep(output)]
            if SAVED_WITHOUT_OUTPUT.intersection(cell.metadata.get("tags", [])):
                cell.outputs = []
    if path.read_bytes() != before:
        sys.exit(f"{path.name} was edited while it ran, so nothing was saved. Refresh it again.")
    nbformat.write(notebook, path)


def tag(cell: Any) -> None:
    tags = set(cell.metadata.pop("tags", [])) - {"picture"}
    if is_only_a_picture(cell):
        tags.add("picture")
    if tags & SAVED_WITHOUT_OUTPUT:
        tags.add("nbval-ignore-output")
    if tags:
        cell.metadata.tags = sorted(tags)


def is_only_a_picture(cell: Any) -> bool:
    """Such a cell's code is folded away, on the page and on the slides."""
    if re.search("^def ", cell.source, re.MULTILINE):
        return False
    shown = [output.get("data", {}) for output in cell.outputs if output.get("data") != {}]
    return bool(shown) and all(is_drawn(data) for data in shown)


def is_drawn(data: dict[str, Any]) -> bool:
    return LIVE_WIDGET in data or data.get("text/plain", "").startswith(("<Picture", "<Chart"))


def keep(output: Any) -> bool:
    """Strip an output of what only a live kernel can show, and tell whether anything is left."""
    if "data" not in output:
        return True
    output.data.pop(LIVE_WIDGET, None)
    output.metadata.pop(MARK, None)
    redrawn(output, solution="promised")  # a code host may open every fold
    return bool(output.data)


def main(words: list[str]) -> None:
    names = lessons_in(" ".join(Path(word).name for word in words) or "all")
    contents.update()
    for lesson in Selection(names).lessons:
        path = contents.NOTEBOOKS / lesson.notebook
        refresh(path)
        print(f"{path.name}: {path.stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except PuzzleError as error:
        sys.exit(str(error))
