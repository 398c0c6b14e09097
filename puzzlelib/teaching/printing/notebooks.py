"""A step of nbconvert's LaTeX and PDF exports, which would otherwise drop our pictures.

They are drawn at export, from the HTML that is saved anyway, so no notebook holds one twice.
"""

import base64
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from nbconvert.preprocessors import Preprocessor
from nbconvert.utils.pandoc import pandoc
from nbformat.v4 import new_markdown_cell, new_raw_cell

from puzzlelib.model.errors import PuzzleError

from .converting import FONTS, as_pdf

_LAYOUT = ["--lua-filter", str(Path(__file__).with_name("pictures.lua"))]
_EMBEDDED = re.compile(r'(?<=src=")data:image/(png|svg)[^,]*,([^"]*)')
_FIGURE = re.compile(r"!\[(?:[^\[\]]|\[[^\]]*\])*\]\(([^():\s]+\.svg)\)")
_INNERMOST_FOLD = re.compile(
    r"<details[^>]*>\s*<summary>((?:(?!<details).)*?)</summary>((?:(?!<details).)*?)</details>",
    re.DOTALL,
)
_PRINTED_AS_THEY_ARE = {"text/latex", "application/pdf", "image/png", "image/jpeg", "image/svg+xml"}
_UNNUMBERED = r"\setcounter{secnumdepth}{-1}"  # a lesson's title has a number of its own
_SYMBOL = re.compile(r"[\u0370-\u1dff\u2030-\u2bff]")
# XeLaTeX leaves out, without a word, a sign that its font lacks. This takes it from a fuller font.
_FALLBACK = r"""\ifdefined\newfontface
\newfontface\pzsymbols{DejaVuSans.ttf}[Path=./FOLDER/, Scale=MatchLowercase]
\protected\def\pzsign#1{\ifmmode#1\else\iffontchar\font`#1 #1\else{\pzsymbols#1}\fi\fi}
\def\pzrescue#1{\begingroup\lccode`\~=`#1 \lowercase{\endgroup\def~}{\pzsign#1}\catcode`#1=13 }
\pdfstringdefDisableCommands{\def\pzsign{}}
SIGNS
\fi"""


class KeepPictures(Preprocessor):
    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        sources = "".join(cell.source for cell in nb.cells)
        # A setting holds for other people's notebooks too, and two settings may name this step.
        if "puzzlelib" not in sources or _UNNUMBERED in sources:
            return nb, resources
        self._resources = resources
        self._answers: list[str] = []
        nb.cells = list(map(_with_solution_folded, nb.cells))
        for cell in nb.cells:
            if cell.cell_type == "markdown":
                cell.source = self._without_folds(_FIGURE.sub(self._figure, cell.source))
            for output in cell.get("outputs", []):
                self._print(output.get("data", {}))
        if self._answers:
            nb.cells.append(
                new_markdown_cell("\n\n".join(["\\newpage", "## Notes", *self._answers]))
            )
        nb.cells.insert(0, new_raw_cell(_UNNUMBERED + self._rescue_of_signs(nb)))
        return nb, resources

    def _attach(self, name: str, content: bytes) -> Path:
        folder = self._resources.get("output_files_dir") or "."
        path = Path(re.sub(r"[%#&$~^{}\[\],= ]", "_", folder), name)  # signs that TeX would obey
        self._resources["outputs"][str(path)] = content
        return path

    def _picture_file(self, kind: str, content: bytes) -> str:
        if kind == "svg":
            kind, content = "pdf", as_pdf(content.decode())
        return self._attach(f"picture-{len(self._resources['outputs'])}.{kind}", content).as_posix()

    def _print(self, data: dict[str, str]) -> None:
        html = data.get("text/html", "")
        if data.keys() & _PRINTED_AS_THEY_ARE or not ("<img" in html or "<table" in html):
            return
        while _INNERMOST_FOLD.search(html):  # hints and solutions stay folded
            html = _INNERMOST_FOLD.sub("", html)
        try:
            html = _EMBEDDED.sub(
                lambda image: self._picture_file(image[1], base64.b64decode(image[2])), html
            )
        except PuzzleError as error:
            self.log.warning(
                "%s is printed as text. %s", data.get("text/plain", "An output"), error
            )
        else:
            data["text/latex"] = rf"{{\raggedright {pandoc(html, 'html', 'latex', _LAYOUT)}\par}}"

    def _figure(self, link: re.Match[str]) -> str:
        path = Path(self._resources["metadata"].get("path") or ".", unquote(link[1]))
        try:
            file = self._picture_file("svg", path.read_bytes())
        except (OSError, PuzzleError) as error:
            self.log.warning("%s is printed as its description. %s", path, error)
            return f"*{link[0][2:].rpartition('](')[0]}*"
        picture = rf"\adjustimage{{max size={{\linewidth}}{{0.85\textheight}}}}{{{file}}}"
        return rf"`\begin{{center}}{picture}\end{{center}}`{{=latex}}"

    def _without_folds(self, text: str) -> str:
        """Paper cannot hide an answer, so what a fold holds goes to the last pages."""
        while _INNERMOST_FOLD.search(text):
            text = _INNERMOST_FOLD.sub(self._moved_to_the_end, text)
        return text

    def _moved_to_the_end(self, fold: re.Match[str]) -> str:
        summary = fold[1].strip()
        number = len(self._answers) + 1
        self._answers.append(f"**Note {number}.** {summary}\n\n{fold[2].strip()}")
        return f"\n\n▸ {summary} *(note {number})*\n\n"

    def _rescue_of_signs(self, nb: Any) -> str:
        signs = sorted(set(_SYMBOL.findall(str(nb.cells))))
        font = FONTS / "DejaVuSans.ttf"
        folder = self._attach(font.name, font.read_bytes()).parent.as_posix()
        rescues = "".join(rf"\pzrescue {sign}" for sign in signs)
        return _FALLBACK.replace("SIGNS", rescues).replace("FOLDER", folder)


def _with_solution_folded(cell: Any) -> Any:
    """JupyterLab hides such a cell, which stands right below its exercise."""
    if cell.cell_type != "code" or "solution" not in cell.metadata.get("tags", []):
        return cell
    code = f"```python\n{cell.source}\n```"
    return new_markdown_cell(f"<details><summary>Our version</summary>{code}</details>")
