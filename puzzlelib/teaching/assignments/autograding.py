"""Two steps of `nbgrader autograde`, so that marks depend on a student's answers alone.

nbgrader trusts a notebook's metadata, and gives up on one that ends its kernel. These steps go by
the released notebook instead, and run the student's more than once if they must. Assignments that
do not use puzzlelib are graded as nbgrader alone would grade them.
"""

import ast
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeAlias

import nbformat
from IPython.core.inputtransformer2 import TransformerManager
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell
from nbgrader import preprocessors
from nbgrader.converters import Autograde
from nbgrader.utils import determine_grade, is_grade, is_solution, is_task
from traitlets.config.loader import LazyConfigValue

from . import kernel

Cell: TypeAlias = Any

_ORIGIN = "puzzlelib.origin"  # in a cell's metadata: which released cell it is, or is a copy of
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_STUCK = "raise RuntimeError('This cell ended the kernel, or could not be stopped.')"


def configure(config: Any) -> None:
    """For nbgrader_config.py, which calls it with its `c`."""

    def steps(name: str) -> Any:
        """nbgrader's own, with any change that the file has made so far."""
        chosen = config.Autograde[name]
        is_whole = not isinstance(chosen, LazyConfigValue)
        return chosen if is_whole else chosen.get_value(getattr(Autograde, name).default())

    config.Autograde.sanitize_preprocessors = [Restore, *steps("sanitize_preprocessors")]
    config.Autograde.autograde_preprocessors = [
        Execute if step is preprocessors.Execute else step
        for step in steps("autograde_preprocessors")
    ]


class Restore(preprocessors.NbGraderPreprocessor):  # type: ignore[misc]
    """Gives each released cell its own metadata again, once, and puts back the tests."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        released = _released(self, resources)
        if not released:
            return nb, resources
        places = {name: place for place, cell in enumerate(released) for name in _names(cell)}
        for cell in nb.cells:
            origin = next((places[name] for name in _names(cell) if name in places), None)
            cell.metadata.pop("nbgrader", None)
            cell.metadata[_ORIGIN] = origin
        for place, original in enumerate(released):
            copies = _copies(nb.cells, place)
            if not copies and (is_grade(original) or is_task(original)):
                copies = [deepcopy(original)]
                nb.cells += copies
            if copies:
                chosen = _heir(original, copies)
                chosen.metadata = nbformat.from_dict(original.metadata | {_ORIGIN: place})
        return nb, resources


class Execute(preprocessors.Execute):  # type: ignore[misc]
    """Runs the cells as they were handed in, and then in the lesson's order if that may help."""

    _running: str | None = None  # the code of the cell that has not yet ended

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        released = _released(self, resources)
        self._is_ours = bool(released)
        if not self._is_ours:
            return super().preprocess(nb, resources)  # type: ignore[no-any-return]
        self._cut_short: dict[str, str] = {}  # a cell's code, and what is run in its place
        first = deepcopy(nb)
        self._run(first.cells, first, resources)
        if _points(first) == sum(_worth(cell) for cell in nb.cells if _is_test(cell)):
            return first, resources
        if not _is_rearranged(nb.cells, released):
            return first, resources
        self._run(_in_released_order(nb.cells, released), nb, resources)
        return max(first, nb, key=_points), resources

    def _run(self, cells: list[Cell], nb: Any, resources: Any) -> None:
        """If a cell takes the kernel with it, all begins again with less of that cell."""
        while True:
            try:
                super().preprocess(nbformat.NotebookNode(nb, cells=cells), resources)
                return
            except (CellTimeoutError, DeadKernelError):
                if self._running is None or self._cut_short.get(self._running) == "":
                    raise  # it was not the student's code
                code = self._cut_short.get(self._running, self._running)
                self._cut_short[self._running] = _less_of(code)

    def preprocess_cell(self, cell: Cell, resources: Any, index: int) -> tuple[Cell, Any]:
        if not self._is_ours or cell.cell_type != "code":
            return super().preprocess_cell(cell, resources, index)  # type: ignore[no-any-return]
        self.kc.execute(kernel.preparation(_is_test(cell)), silent=True)
        self._running = code = cell.source
        if code in self._cut_short:
            cell.source = f"{self._cut_short[code]}\n{_STUCK}"
        try:
            super().preprocess_cell(cell, resources, index)
        finally:
            cell.source = code
        self._running = None
        return cell, resources


def _released(step: Any, resources: Any) -> list[Cell]:
    """The cells that students were given, or none if the notebook does not use puzzlelib."""
    course = step.parent.parent.coursedir  # a step belongs to an exporter, and that to Autograde
    about = resources["nbgrader"]
    source, release = (
        Path(course.format_path(stage, ".", about["assignment"]), f"{about['notebook']}.ipynb")
        for stage in (course.source_directory, course.release_directory)
    )
    if not source.exists() or b"puzzlelib" not in source.read_bytes():
        return []
    if not release.exists():
        raise FileNotFoundError(f"Grading needs {release}: run `nbgrader generate_assignment`.")
    return list(nbformat.read(release, as_version=4).cells)


def _names(cell: Cell) -> list[tuple[str, str]]:
    """A copy of a cell keeps its grade_id. One that has lost its metadata may keep its id."""
    names = {"grade_id": cell.metadata.get("nbgrader", {}).get("grade_id"), "id": cell.get("id")}
    return [(kind, name) for kind, name in names.items() if name]


def _copies(cells: list[Cell], place: int) -> list[Cell]:
    return [cell for cell in cells if cell.metadata[_ORIGIN] == place]


def _heir(original: Cell, copies: list[Cell]) -> Cell:
    """The last copy that is still of its type, and is written in if it is an answer."""

    def fitness(cell: Cell) -> tuple[bool, bool]:
        is_edited = cell.source != original.source
        return cell.cell_type == original.cell_type, is_edited == is_solution(original)

    return max(reversed(copies), key=fitness)


def _is_test(cell: Cell) -> bool:
    return bool(is_grade(cell) and not is_solution(cell))


def _worth(test: Cell) -> float:
    return float(test.metadata.nbgrader.points)


def _points(nb: Any) -> float:
    return sum(determine_grade(cell)[0] for cell in nb.cells if _is_test(cell))


def _is_rearranged(cells: list[Cell], released: list[Cell]) -> bool:
    """Whether any cell of code was added, moved or deleted."""
    origins = [cell.metadata[_ORIGIN] for cell in _with_code(cells)]
    return origins != [place for place, cell in enumerate(released) if _with_code([cell])]


def _with_code(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.cell_type == "code" and cell.source.strip()]


def _in_released_order(cells: list[Cell], released: list[Cell]) -> list[Cell]:
    """The student's versions of each released cell, or else that cell itself.

    A cell that they added follows the one that it followed, but comes before a test. What it
    defines is also defined at the start, since they may have run it before the cells above it.
    """
    versions: list[list[Cell]] = [[] for _ in released]
    added = []
    place = 0
    for cell in _with_code(cells):
        if cell.metadata[_ORIGIN] is None:
            added.append(new_code_cell(_only(_DEFINITIONS + _ASSIGNMENTS, cell.source)))
        else:
            place = cell.metadata[_ORIGIN]
        versions[place].append(cell)

    ordered = added
    for place, (original, own) in enumerate(zip(released, versions)):
        if is_solution(original):  # starting code would undo an answer that is written elsewhere
            own = [cell for cell in own if cell.source != original.source]
        elif not _copies(own, place):
            own = [deepcopy(original), *own]
        ordered += sorted(own, key=_is_test)
    return ordered


def _less_of(code: str) -> str:
    """First what gives no name a value goes, then the assignments, and at last all of it."""
    kinds = (_DEFINITIONS + _ASSIGNMENTS, _DEFINITIONS, ())
    whole = _only((ast.stmt,), code)
    return next((less for each in kinds if (less := _only(each, code)) != whole), "")


def _only(kinds: tuple[type[ast.stmt], ...], code: str) -> str:
    try:
        statements = ast.parse(TransformerManager().transform_cell(code)).body
    except (SyntaxError, ValueError):
        return ""
    return "\n".join(ast.unparse(each) for each in statements if isinstance(each, kinds))
