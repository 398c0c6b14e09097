"""JupyterLite's one page becomes two: that of a lesson, and the whole of JupyterLab as it was."""

import json
import shutil
from pathlib import Path
from string import Template

from puzzlelib.course.selection import Selection

from . import settings

_HERE = Path(__file__).parent
_WHOLE = "lab-whole"


def write(site: Path, selection: Selection) -> None:
    """Both pages have the site's address as their base, and so the same storage."""
    shutil.copytree(site / "lab", site / _WHOLE)
    _configure(site / _WHOLE, {"appUrl": f"/{_WHOLE}"})
    _configure(site / "lab", settings.LESSON_PAGE)

    page = site / "lab/index.html"
    head = page.read_text("utf-8").partition("<style>")[0]  # which loads JupyterLite
    rest = Template((_HERE / "page.html").read_text("utf-8")).substitute(
        style=(_HERE / "page.css").read_text("utf-8"),
        lessons=json.dumps({lesson.notebook: lesson.heading for lesson in selection.lessons}),
    )
    # Or else each module would be asked for only when the one that imports it had come.
    modules = "".join(
        f'<link rel="modulepreload" href="../extensions/puzzlelib-lite/{script.name}">\n'
        for script in sorted(_HERE.glob("extension/*.js"))
        if script.name != "remoteEntry.js"
    )
    page.write_text(head.replace("<html>", '<html lang="en">') + modules + rest, "utf-8")


def _configure(folder: Path, options: dict[str, object]) -> None:
    path = folder / "jupyter-lite.json"
    fields = json.loads(path.read_bytes())
    fields["jupyter-config-data"] |= options
    path.write_text(json.dumps(fields, indent=1))
