"""Which pages the site has, and how they link to each other. All lie at the top of its folder."""

import re
import shutil
from pathlib import Path

from myst_parser.mdit_to_docutils.base import default_slugify

from puzzlelib.course.lessons import EITHER, HEADINGS, Lesson
from puzzlelib.course.selection import Selection

from ..contents import ROOT as ROOT
from ..contents import Term, terms

_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(([\w./-]+)(#[^)]*)?\)")
_NOTES = "lecture-notes"  # they answer exercises and predictions
_FOR_LECTURERS = [
    "teaching",
    _NOTES,
    "slides",
    "exercises",
    "grading",
    "homework",
    "printing",
    "site",
    "browser",
    "server",
]
_UNSEARCHED = "---\nnosearch: true\n---\n"


def page_of(lesson: Lesson) -> str:
    return Path(lesson.notebook).stem


def python_address(lesson: Lesson) -> str:
    return f"lite/lab/index.html?path={lesson.notebook}"


class Pages:
    """Writes the sources that Sphinx reads."""

    def __init__(self, folder: Path, selection: Selection) -> None:
        self.selection = selection
        self._folder = folder
        self._copied = {ROOT / "notebooks/glossary.md": "glossary", ROOT / "README.md": "install"}
        for path in [*sorted(ROOT.glob("docs/*.md")), ROOT / "CHANGELOG.md"]:
            if selection.solutions or path.stem != _NOTES:
                self._copied[path] = path.stem.lower()
        lessons = {ROOT / "notebooks" / each.notebook: page_of(each) for each in selection.lessons}
        self._names = self._copied | lessons

    def relinked(self, markdown: str, origin: str | Path) -> str:
        """Links are written for the repository. One to a page that is left out becomes text."""

        def link(found: re.Match[str]) -> str:
            mark, words, address, anchor = found.groups("")
            target = (ROOT / origin / address).resolve()
            if target in self._names:
                return f"[{words}]({self._names[target]}.md{anchor.lower()})"
            if not target.is_file():
                return found[0]  # it is code, or else a broken link that Sphinx will report
            if target.suffix in (".md", ".ipynb"):
                return words
            shutil.copy(target, self._folder / "figures")
            return f"{mark}[{words}](figures/{target.name})"

        return _LINK.sub(link, markdown)

    def write_lesson(self, lesson: Lesson, markdown: str) -> None:
        self._write(page_of(lesson), markdown)

    def write_the_rest(self) -> None:
        for path, name in self._copied.items():
            markdown = self.relinked(path.read_text("utf-8"), path.parent)
            if name == "install":  # the README's title is the site's
                markdown = markdown.replace("# puzzlelib", "# Installing, and the library", 1)
            self._write(name, _UNSEARCHED * (name in ("glossary", _NOTES)) + markdown)
        for term in terms():
            for word in term.word.split("**, **"):
                self._write_term(word, term)
        self._write("index", f"{_UNSEARCHED}# puzzlelib\n\n{self._contents()}")

    def _write_term(self, word: str, term: Term) -> None:
        """Each term has a page, which a search puts first: see ranking.js."""
        anchor = term.section and f"#{default_slugify(term.section)}"
        lesson = f"[{term.lesson.heading}]({term.lesson.notebook}{anchor})"
        text = f"# {word}\n\n**{term.word}**: {term.meaning}\n\n"
        text += f":::{{container}} no-search\nIt is explained in {lesson}. "
        text += "[The glossary](glossary.md) has every term.\n:::"
        name = re.sub(r"\W+", "-", word.lower().replace("\\*", " star"))
        self._write(f"term-{name}", f"---\norphan: true\n---\n{self.relinked(text, 'notebooks')}")

    def _contents(self) -> str:
        parts = {
            heading: [page_of(lesson) for lesson in self.selection.lessons if lesson.part == part]
            for part, heading in HEADINGS.items()
        }
        glossary, *others = self._copied.values()
        parts[HEADINGS[EITHER]].append(glossary)
        parts["For lecturers"] = [name for name in _FOR_LECTURERS if name in others]
        parts["For programmers"] = [name for name in others if name not in _FOR_LECTURERS]
        return "".join(
            "\n".join(["```{toctree}", f":caption: {heading}", *names, "```\n"])
            for heading, names in parts.items()
            if names
        )

    def _write(self, name: str, markdown: str) -> None:
        with (self._folder / f"{name}.md").open("x", encoding="utf-8") as file:
            file.write(markdown)
