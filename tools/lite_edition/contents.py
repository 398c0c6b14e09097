"""The files that a learner finds in the page, as a lecturer's selection has them."""

import json
from pathlib import Path

from puzzlelib.course import tailoring
from puzzlelib.course.copying import notebooks
from puzzlelib.course.selection import PAGE, Selection

# The lessons no longer show these, but copies that learners have stored do.
_RETIRED_FIGURES = Path(__file__).with_name("retired-figures")
_GLOSSARY = "glossary.md"


def copy(folder: Path, selection: Selection) -> None:
    (folder / "figures").mkdir(parents=True)
    for figure in [*_RETIRED_FIGURES.iterdir(), *notebooks().glob("figures/*.svg")]:
        # JupyterLite garbles any that is not ASCII.
        plain = figure.read_text("utf-8").encode("ascii", "xmlcharrefreplace")
        (folder / "figures" / figure.name).write_bytes(plain)
    for lesson in selection.lessons:
        notebook = json.loads((notebooks() / lesson.notebook).read_bytes())
        notebook["cells"] = tailoring.tailored_cells(notebook["cells"], lesson, selection)
        notebook["metadata"]["kernelspec"]["name"] = "python"
        (folder / lesson.notebook).write_text(json.dumps(notebook))
    glossary = tailoring.tailored(_GLOSSARY, (notebooks() / _GLOSSARY).read_bytes(), selection)
    assert glossary
    (folder / _GLOSSARY).write_bytes(glossary)
    # The glossary and the table of progress lead here in place of a lesson that is left out.
    (folder / PAGE).write_text(
        "# The lessons\n\nThis site has these lessons. An installed puzzlelib has them all.\n\n"
        f"{tailoring.contents(selection.lessons)}\n",
        "utf-8",
    )
    selection.write(folder)
