"""A line of a board or of moves, which knows where it came from."""

import re
from typing import NamedTuple

from puzzlelib.model.errors import PuzzleError, quoted

from .files import check_decoded, tidy

HOW_TO_REMARK = "If it is a title or a note, put # before it."
# A Markdown fence, or Excel's `sep=;`
WRAPPING = re.compile(r"(?m)^[ \t]*(```(?![udlr]+ *$)[a-z]*|sep=.)[ \t,;]*$")


class Line(NamedTuple):
    number: int
    written: str
    text: str  # what is left to read
    noun: str = "Line"

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\s,;|/\[\](){}]+", self.text)

    def saying(self, text: str) -> "Line":
        return Line(self.number, self.written, text, self.noun)

    def fault(self, reason: object) -> PuzzleError:
        check_decoded(self.written, f"{self.noun} {self.number}")
        return PuzzleError(f"{self.noun} {self.number}, {quoted(self.written)}: {reason}")


def lines_of(text: str) -> list[Line]:
    """The lines that hold anything."""
    if "\0" in text:
        raise PuzzleError("This is binary data, not text.")
    lines = enumerate(WRAPPING.sub("", tidy(text)).split("\n"), 1)
    return [Line(number, written, line) for number, line in lines if (written := line.strip())]
