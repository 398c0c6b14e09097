"""Directions as people write them: `left 2`, `w lewo`, an arrow, or a run such as `R2D`."""

import re
from functools import lru_cache

from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.limits import check_move_count
from puzzlelib.model.moves import DOWN, LEFT, RIGHT, UP, Direction, Move

from .moves import QUOTED, Notation

_LETTERS = {"u": UP, "d": DOWN, "l": LEFT, "r": RIGHT}
# A Polish letter may have lost its accent, or have been left undecoded.
_WORDS = {
    UP: r"up|g[oó\ufffd]r[aeę\ufffd]",
    DOWN: r"down|d[oó][lł]|d\ufffd+",
    LEFT: "left|lewo",
    RIGHT: "right|prawo",
}
_ARROWS = {"↑": " up ", "↓": " down ", "←": " left ", "→": " right "}
# An arrow between numbers only means "then". The Polish "w" is part of the next word.
_TO_SPELL = re.compile(
    rf"(?i)({QUOTED}|\d *→ *(?=\d))|[↑↓←→]|\bw +(?=g\Sr|d[oó\ufffd](?!w)|lewo|prawo)"
)
_VERB = re.compile(r"(?i)slide|move|przesu\S")
_FILLER = re.compile(rf"{_VERB.pattern}|tile|piece|and|then|potem")
_RUN = re.compile(r"(?ia)([udlr]([1-9]\d{0,4})?)+")


@lru_cache
def way_of(word: str) -> Direction | None:
    """The direction that a whole word names."""
    return next((way for way, name in _WORDS.items() if re.fullmatch(name, word.lower())), None)


def _spelled(found: re.Match[str]) -> str:
    return found[1] or _ARROWS.get(found[0], "")


def is_direction(word: str) -> bool:
    return bool(way_of(word) or _RUN.fullmatch(word))


def read_directions(words: list[str]) -> list[Direction]:
    ways: list[Direction] = []
    may_repeat = False  # "right 2" is two steps, but in "RD 2" the number may count them all
    for word in words:
        if way := way_of(word):
            runs = [(way, 1)]
        elif _RUN.fullmatch(word):
            letters = re.findall(r"(\D)(\d*)", word.lower())
            runs = [(_LETTERS[letter], int(times or 1)) for letter, times in letters]
        elif may_repeat and re.fullmatch(r"[1-9]\d{0,4}", word):
            runs = [(ways[-1], int(word) - 1)]
        else:
            raise PuzzleError(f"{quoted(word)} is not a direction, like 'left', 'left 2' or 'R2D'.")
        may_repeat = bool(way) or word.lower() in _LETTERS
        check_move_count(len(ways) + sum(times for _, times in runs))
        for way, times in runs:
            ways += [way] * times
    return ways


class DirectedNotation(Notation[Move]):
    """For moves that may name a direction."""

    telltales = (*Notation.telltales, "down", "left", "right")

    def words_in(self, text: str) -> list[str]:
        return super().words_in(_TO_SPELL.sub(_spelled, text))

    def without_verbs(self, text: str) -> list[str]:
        """The words of moves, without "Slide" and the like. A tile may be called so too."""
        words = self.words_in(text)
        if len(words) > 1 and _VERB.fullmatch(words[0]):
            del words[0]
        return [word for word in words if word in self.tiles or not _FILLER.fullmatch(word)]

    def names_a_move(self, text: str) -> bool:
        words = self.words_in(text)
        # "Dr" is a name, but "LUX" is most likely a run with a slip in it.
        unnamed = [word for word in words if way_of(word) or not re.fullmatch("[A-Z][a-z]+", word)]
        is_slip = len(words) == 1 and 3 * sum(map(text.count, "UDLR")) >= 2 * len(words[0])
        return any(map(is_direction, unnamed)) or is_slip or super().names_a_move(text)
