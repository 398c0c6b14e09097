"""A line of a board or of moves, which knows where it came from."""

import re
from typing import NamedTuple

from puzzlelib.model.errors import PuzzleError, quoted

from .files import check_decoded, numbered_lines

HOW_TO_REMARK = "If it is a title or a note, put # before it."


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
    return [Line(number, line.strip(), line) for number, line in numbered_lines(text)]
