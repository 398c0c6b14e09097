"""Moves as people write them. The rules are in docs/formats.md.

What is common to all the puzzles is here. Each has a Notation, which reads the words of one move.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, Generic, NamedTuple

from puzzlelib.model.errors import PuzzleError, counted, quoted
from puzzlelib.model.limits import TooManyMoves, check_move_count
from puzzlelib.model.moves import Move, Moves, Name, Pinned
from puzzlelib.model.tiles import BLANK, Tile

from .files import MAX_PLAN_BYTES, UNDECODED, check_length
from .lines import HOW_TO_REMARK, Line, lines_of
from .tiles import is_blank, number_in

# The verbs that we write. \S stands for a Polish letter, which may have lost its accent.
VERB = re.compile(r"(?i)swap|exchange|slide|move|zamie\S|przesu\S")
QUOTED = r'"(?:[^"]|"")+"'

_DATE = r"\d{4}-\d\d-\d\d"
_WORD = re.compile(
    rf"""({QUOTED})(@\d+)?|({_DATE}|[\d.]+[eE]\+\d+|\d+/\d+"""
    r"""|[^-–—<=>→↔⇄&+\s,;|/\[\](){}"'`•·*‣◦▪●\uf0b7]+)"""
)
_CODE = re.compile(rf"(?:{QUOTED}|(?<=\w )#(?=\d+:)|[^#])*+")  # `Move #1:` begins no comment
_NUMBERED = re.compile(  # `Step 1:`, `1.`, `1)`, `1:`, `(1)` or `[1]`
    r"[\s•*-]*(?:[^\W\d]+ #?\d+[:)]|[(\[]?(\d{1,7})(?:\)|[.:](?!\d)|\](?= [^\[]+$)))(?=.*[^\s,;])"
)
_NUMBERED_AGAIN = re.compile(r"\d[.):]\s+\S|^\.\s*\d+\.$")
_LABELLED = re.compile(r'(\W*[^\W\d][^:="]*)(?::|=(?!>))(.*)')
_FIGURE = re.compile(r'(?:[^:=]*[^\W\d][ )]*[:=])?[\s"]*(\d{1,9})[\s",;]*')
_BRACKET = re.compile(rf"{QUOTED}|[][(){{}}]")
_NEGATIVE = re.compile(r"(?:^|[\s,;:=(\[])([-–]\d+)")


class Entry(NamedTuple):
    """What a line holds: moves after its number or its label, or else the reason why not."""

    line: Line
    moves: list[Any]
    label: str = ""
    number: int = 0
    error: str = ""


class Notation(Generic[Move]):
    # A line that begins with one of these, or nearly, is a move with a slip in it.
    telltales: tuple[str, ...] = ("swap", "slide", "move", "zamień", "przesuń")

    def __init__(self, tiles: Collection[Tile]) -> None:
        self.tiles = tiles
        self.has_letters = any(isinstance(tile, str) for tile in tiles)
        self._seen: dict[str, Entry] = {}  # a long plan has the same lines again and again
        self._count = 0

    def moves_in(self, text: str) -> list[Move]:
        """The moves, if the text is nothing else. Otherwise a PuzzleError says why it is not."""
        raise NotImplementedError

    def is_count(self, entries: list[Entry]) -> bool:
        """Whether the first line, though it reads as a move, only counts the others."""
        return False

    def joined(self, entries: list[Entry]) -> list[Move]:
        """The moves of all the lines."""
        return [move for entry in entries for move in entry.moves]

    def words_in(self, text: str) -> list[str]:
        """The words, without punctuation. A tile's label in quotes is one word."""
        words = []
        for in_quotes, pin, word in _WORD.findall(text):
            if not in_quotes:
                words += [word if word in self.tiles or word == "..." else word.rstrip(".:!")]
            elif (label := in_quotes[1:-1].replace('""', '"').removeprefix("'")) in self.tiles:
                words.append(label + pin)
            else:
                words += self.words_in(label.replace('"', " "))
        return [word for word in words if word]

    def name_in(self, word: str) -> Name | None:
        """The tile that a word names. Whether the board has it is for the checker to say."""
        for spelling in (word, word.upper(), word.lower()):
            if spelling in self.tiles:
                return spelling
        if (number := BLANK if is_blank(word) else number_in(word)) is not None:
            return number
        label, at, cell = word.rpartition("@")
        if label and at and cell.isdecimal() and len(cell) < 6 and label.count("@") < 40:
            tile = self.name_in(label)
            if not isinstance(tile, Pinned | None) and tile in self.tiles:
                return Pinned(tile, int(cell) - 1)
        return word if len(word) == 1 and self.has_letters and word != UNDECODED else None

    def name_of(self, value: Any, number: int) -> Name:
        """The tile that a value in a list names."""
        if type(value) is int and abs(value) < 1e20:
            return value
        if isinstance(value, str | Pinned):
            name = self.name_in(str(value))
            return str(value) if name is None else name
        with suppress(TypeError, ValueError, OverflowError):
            if value == int(value) and abs(value) < 1e20:
                return int(value)
        raise PuzzleError(f"Move {number} names {quoted(value)}, which is not a tile.")

    def may_hold_a_move(self, text: str) -> bool:
        """Whether a line of prose names tiles as a move would, or begins like one."""
        first = "".join(self.words_in(text)[:1]).lower()
        is_heading = text.endswith(":") or (
            first.endswith("s") and ":" not in text
        )  # as "Swaps" is
        is_a_slip = not is_heading and get_close_matches(first, self.telltales, cutoff=0.75)
        return bool(is_a_slip) or self.names_a_move(text)

    def names_a_move(self, text: str) -> bool:
        """Whether prose has two tiles, begins with one, or has one after a verb."""
        words = self.words_in(text)
        places = []
        for place, (word, ahead) in enumerate(zip(words, [*words[1:], ""])):
            name = self.name_in(word)  # but "a" is not the tile A, nor is the 4 of "4 swaps" one
            is_tile = (word if isinstance(name, str) else name) in self.tiles
            if (is_tile or isinstance(name, Pinned)) and not VERB.match(ahead):
                places.append(place)
        if any(VERB.fullmatch(word) for at in places for word in words[max(at - 3, 0) : at]):
            return True
        if text.endswith(":"):
            return False  # a heading, which speaks of what follows
        return len(places) > 1 or places == [0] or (bool(places) and not re.search("[ :=]", text))

    def read_item(self, number: int, text: str) -> Entry:
        """An item of a list, which must be moves."""
        entry = self.read_line(Line(number, text, text, "Move"))
        if entry.error:
            raise entry.line.fault(entry.error)
        return entry

    def read_line(self, line: Line) -> Entry:
        if line.text not in self._seen:
            try:
                self._seen[line.text] = self._entry_on(line)
            except TooManyMoves:
                raise
            except PuzzleError as error:
                self._seen[line.text] = Entry(line, [], error=str(error))
        entry = Entry(line, *self._seen[line.text][1:])
        self._count += len(entry.moves)
        check_move_count(self._count)  # at once, since lines of R99999 would fill the memory
        return entry

    def _entry_on(self, line: Line) -> Entry:
        text, label, number = line.text.strip(), "", 0
        if text.startswith(UNDECODED) and text[1:2].isspace() and str(self.tiles).isascii():
            text = text[1:]  # it can only have been a bullet
        if numbered := _NUMBERED.match(text):
            number, text = int(numbered[1] or 0), text[numbered.end() :]
            if _NUMBERED_AGAIN.search(re.sub(r"\([^()]*,[^()]*\)", "", numbered[0][-1] + text)):
                raise PuzzleError("put each numbered move on a line of its own, with no dot after.")
        labelled = _LABELLED.fullmatch(text)
        if labelled and not self.names_a_move(labelled[1] + " "):
            label, text = labelled[1].strip(), labelled[2]
        if "-" in text and (negative := _NEGATIVE.search(re.sub(QUOTED, "", text))):
            raise PuzzleError(f"{negative[1]} is not a tile. (It may mean: no solution.)")
        return Entry(line, self.moves_in(text), label, number)

    def read(self, text: str) -> Moves[Move]:
        """Account for every line: it is moves, or it is passed over, or it is an error."""
        check_length(len(text), MAX_PLAN_BYTES)
        lines = lines_of(text)
        found = [self.read_line(line) for line in _unwrapped(lines)]
        found = [entry for entry in found if entry.moves or entry.label or entry.error]
        entries = [entry for entry in found if entry.moves]
        # `Time: 5` and `Goal: 1 2 3 0` read as moves, but beside other moves they are notes.
        entries = [e for e in entries if not (e.label and self._is_note(e.line.text))] or entries
        entries = entries[1:] if self.is_count(entries) else entries
        played = {entry.line.number for entry in entries}
        others = [entry for entry in found if entry.line.number not in played]
        for entry in others:
            self._check_remark(entry, entries)
        _check_numbers_and_labels(entries)
        moves = Moves(self.joined(entries))
        moves.set_aside = sorted([*(e.line[:2] for e in others), *self._moves_in_comments(lines)])
        return moves

    def _is_note(self, text: str) -> bool:
        """Whether the line is a figure, or a board with its name and no sign of a move."""
        label, _, rest = text.replace("=", ":").rpartition(":")
        names = sorted(str(self.name_in(word)) for word in self.words_in(rest))
        is_board = label and len(names) > 3 and names == sorted(map(str, self.tiles))
        is_move = VERB.search(label) or re.search("[-–>→↔]", rest)
        return bool(_FIGURE.fullmatch(text) or (is_board and not is_move))

    def _check_remark(self, remark: Entry, entries: list[Entry]) -> None:
        """A line that is no move stands above the moves or below them. A count must be right."""
        line, text = remark.line, remark.line.text.strip()
        if remark.label and not remark.moves:
            return  # a heading
        is_above = bool(entries) and line.number < entries[0].line.number
        is_below = bool(entries) and line.number > entries[-1].line.number
        has_words = re.search(rf"[^\W\d]|{_DATE}", text)
        is_garbled = is_below and text.isalpha() and not text.istitle()  # such as "five"
        is_prose = has_words and not is_garbled and not self.may_hold_a_move(text)
        if (is_above or is_below) and (figure := _FIGURE.fullmatch(text)):
            count = sum(len(entry.moves) for entry in entries)
            is_named = re.search("[:=]", text) and not VERB.match(text)
            if not is_named and not (is_above and int(figure[1]) == count):
                raise line.fault(f"it is a tile, or no count above the {counted(count, 'move')}.")
        elif not (is_above or is_below) or not (is_prose or self._is_note(text)):
            reason = remark.error or "it is a move, or else a remark."
            raise line.fault(reason + f" {HOW_TO_REMARK}" * bool(re.search(r"[^\W\d]{2}", text)))

    def _moves_in_comments(self, lines: list[Line]) -> Iterator[tuple[int, str]]:
        for line in lines:
            comment = line.written[len(_before_comment(line.written)) :]
            is_field = comment and re.match(r"# [a-z_ ]+: ", comment)  # as in a saved plan
            if comment and not is_field and self.may_hold_a_move(comment.lstrip("# ")):
                yield line.number, comment


def _before_comment(text: str) -> str:
    return found[0] if "#" in text and (found := _CODE.match(text)) else text


def _unwrapped(lines: list[Line]) -> Iterator[Line]:
    """The lines without their comments. Inside brackets, a line runs on into the next."""
    parts: list[Line] = []
    depth = 0
    for line in lines:
        parts.append(line.saying(_before_comment(line.text)) if "#" in line.text else line)
        for mark in _BRACKET.findall(parts[-1].text):
            depth = max(0, depth + (mark in "([{") - (mark in ")]}"))
        if not depth:
            yield parts[0].saying(" ".join(part.text for part in parts)) if parts[1:] else parts[0]
            parts = []
    if parts:
        raise parts[0].fault("it is never finished. Is a bracket left open?")


def _check_numbers_and_labels(entries: list[Entry]) -> None:
    before = 0
    for line, _, label, number, _ in entries:
        if number > 1 and number != before + 1:
            raise line.fault(f"{number} is a tile, or else the number of a move out of turn.")
        before = number or before + 1
        if label and len(entries) > 1 and not VERB.match(label):
            raise line.fault(
                "these are moves, or else a remark. Put the label on a line of its own, "
                "or # before a remark."
            )
