"""The files that a learner finds in the page."""

import json
import shutil
from pathlib import Path

from puzzlelib.course.selection import Selection

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def copy(folder: Path, selection: Selection) -> None:
    shutil.copytree(NOTEBOOKS / "figures", folder / "figures")
    for figure in folder.glob("figures/*.svg"):  # JupyterLite garbles any that is not ASCII
        figure.write_bytes(figure.read_text("utf-8").encode("ascii", "xmlcharrefreplace"))
    shutil.copy(NOTEBOOKS / "glossary.md", folder)
    selection.write(folder)
    for lesson in selection.lessons:
        notebook = json.loads((NOTEBOOKS / lesson.notebook).read_bytes())
        notebook["metadata"]["kernelspec"]["name"] = "python"
        (folder / lesson.notebook).write_text(json.dumps(notebook))
