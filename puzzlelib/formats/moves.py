"""Moves as people write them. The rules are in docs/formats.md.

What is common to all the puzzles is here. Each has a Notation, which reads the words of one move.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from puzzlelib.model.errors import PuzzleError, counted, quoted
from puzzlelib.model.limits import TooManyMoves, check_move_count
from puzzlelib.model.moves import Move, Moves, Name, Pinned
from puzzlelib.model.tiles import BLANK, Tile

from .files import MAX_PLAN_BYTES, UNDECODED, check_decoded, check_length, numbered_lines
from .tiles import is_blank, number_in

# The verbs that we write. \S stands for a Polish letter, which may have lost its accent.
VERB = re.compile(r"(?i)swap|exchange|slide|move|zamie\S|przesu\S")

QUOTED = r'"(?:[^"]|"")+"'
_DATE = r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}"
_WORD = re.compile(
    rf"""({QUOTED})(@\d+)?|({_DATE}|[\d.]+[eE]\+\d+"""
    r"""|[^-–—<=>→↔⇄&+\s,;|/\[\](){}"'`•·*‣◦▪●\uf0b7]+)"""
)
_CODE = re.compile(rf"(?:{QUOTED}|(?<=\w )#(?=\d+:)|[^#])*+")  # `Move #1:` begins no comment
_NUMBER = re.compile(
    r"[\s•·*‣◦▪●>–—-]*(?:(?P<word>[^\W\d]+) #?|\(|\[)?(?P<number>\d{1,7})"
    r"(?P<end>:(?=\s|[^\W\d])|\)|\](?= [^\[]+$)|\.(?=\s|[^\W\d]|[1-9]\d*[-–↔]))(?=.*[^\s,;])"
)
_LABEL = re.compile(r'(\W*[^\W\d][^:="]*)(?::|=(?!>))(.*)')
_MAY_RUN_ON = re.compile(r"[-–>↔\[({]")
_NEGATIVE = re.compile(r"(?:^|[\s,;:=(\[])([-–]\d+)")


class Line(NamedTuple):
    number: int
    written: str
    noun: str = "Line"

    def fault(self, reason: object) -> PuzzleError:
        return PuzzleError(f"{self.noun} {self.number}, {quoted(self.written.strip())}: {reason}")


class Entry(NamedTuple):
    """A line that is wholly moves, after its number or its label."""

    line: Line
    moves: list[Any]
    label: str = ""
    numbers: tuple[int, ...] = ()  # `1.` or `1:`, which would be tiles if they did not count up


class Notation(Generic[Move]):
    def __init__(self, tiles: Collection[Tile]) -> None:
        self.tiles = tiles
        self.has_letters = any(isinstance(tile, str) for tile in tiles)
        self._seen: dict[str, Entry] = {}  # a long plan has the same few lines again and again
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
                words += [word] if word in self.tiles or word == "..." else [word.rstrip(".:!")]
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

    def is_tile(self, word: str) -> bool:
        """Whether a word of prose names a tile of this board. "a" is not the tile A."""
        name = self.name_in(word)
        return isinstance(name, Pinned) or (word if isinstance(name, str) else name) in self.tiles

    def may_hold_a_move(self, text: str) -> bool:
        """Whether a line of prose has two tiles, begins with one, or has one after a verb."""
        words = self.words_in(text)
        counts = [VERB.match(word) for word in words[1:]]  # the 4 of "4 swaps" is no tile
        places = [at for at, word in enumerate(words) if self.is_tile(word)]
        places = [at for at in places if not any(counts[at : at + 1])]
        if any(VERB.fullmatch(word) for at in places for word in words[max(at - 3, 0) : at]):
            return True
        if text.rstrip().endswith(":"):
            return False  # a heading, which speaks of what follows
        return len(places) > 1 or places == [0] or (bool(places) and not re.search("[ :=]", text))

    def read_line(self, line: Line) -> Entry:
        if line.written not in self._seen:
            self._seen[line.written] = self._entry_on(line)
        entry = Entry(line, *self._seen[line.written][1:])
        self._count += len(entry.moves)
        check_move_count(self._count)  # at once, since lines of R99999 would fill the memory
        return entry

    def _entry_on(self, line: Line) -> Entry:
        text = _before_comment(line.written).strip()
        if text.startswith(UNDECODED) and "".join(map(str, self.tiles)).isascii():
            text = text[1:] if text[1:2].isspace() else text  # it can only have been a bullet
        try:
            text, numbers = _unnumbered(text)
            labelled = _LABEL.fullmatch(text) if ":" in text or "=" in text else None
            label = ""
            if labelled and not self.may_hold_a_move(labelled[1] + " "):
                label, text = labelled[1].strip(), labelled[2]
            if "-" in text and (negative := _NEGATIVE.search(re.sub(QUOTED, "", text))):
                raise PuzzleError(f"{negative[1]} is not a tile. (It may mean: no solution.)")
            return Entry(line, self.moves_in(text), label, numbers)
        except PuzzleError as reason:
            raise line.fault(reason) from None

    def read(self, text: str) -> Moves[Move]:
        """Account for every line: it is moves, or it is passed over, or it is an error."""
        check_length(len(text), MAX_PLAN_BYTES)
        entries: list[Entry] = []
        others: list[tuple[Line, PuzzleError | None]] = []
        comments = []
        for line in _unwrapped(text):
            code = _before_comment(line.written)
            if (comment := line.written[len(code) :]) and self._is_worth_a_report(comment):
                comments.append((line.number, comment.strip()))
            try:
                entry = self.read_line(line)
            except TooManyMoves:
                raise
            except PuzzleError as error:
                if not self._is_remark(code):
                    check_decoded(code.strip(), f"Line {line.number}")
                    is_prose = len(re.findall(r"[^\W\d]{2,}", code)) > 1
                    hint = " If the line is a remark, put # before it." * is_prose
                    raise PuzzleError(f"{error}{hint}") from None
                others.append((line, error))
                continue
            if entry.moves:
                entries.append(entry)
            elif entry.label:
                others.append((line, None))
        # `Time: 5` and `Goal: 1 2 3 0` read as moves, but beside other moves they are notes.
        notes = [entry.line for entry in entries if self._is_note(entry)]
        if len(notes) < len(entries):
            entries = [entry for entry in entries if not self._is_note(entry)]
            others += [(line, None) for line in notes]
        if self.is_count(entries):
            others.append((entries.pop(0).line, None))
        _check_numbering(entries)
        moves = Moves(self.joined(entries))
        for line, error_if_moves in others:
            _check_margin(line, error_if_moves, entries, len(moves))
        passed = [(line.number, line.written.strip()) for line, _ in others]
        moves.set_aside = sorted(passed + comments + _labels_to_report(entries))
        return moves

    def _is_remark(self, text: str) -> bool:
        if re.fullmatch(rf'[\s"]*({_DATE}|\d{{1,9}})[\s",;]*', text):
            return True  # a date, or what may be a count
        has_words = re.search(r"[^\W\d]", text)
        return self._is_board(text) or (bool(has_words) and not self.may_hold_a_move(text))

    def _is_board(self, text: str) -> bool:
        """Whether the line is like `Goal: 1 2 3 0`, with every tile and no sign of a move."""
        labelled = _LABEL.fullmatch(text)
        if not labelled or VERB.search(labelled[1]) or re.search("[-–>→↔]", labelled[2]):
            return False
        names = [str(self.name_in(word)) for word in self.words_in(labelled[2])]
        return len(names) > 3 and sorted(names) == sorted(map(str, self.tiles))

    def _is_note(self, entry: Entry) -> bool:
        text = _before_comment(entry.line.written)
        return bool(entry.label) and (_figure_in(text) is not None or self._is_board(text))

    def _is_worth_a_report(self, comment: str) -> bool:
        is_field = re.match(r"# [a-z_ ]+: ", comment)  # as in the header of a saved plan
        return not is_field and self.may_hold_a_move(comment.lstrip("# "))


def _before_comment(text: str) -> str:
    return found[0] if "#" in text and (found := _CODE.match(text)) else text


def _unwrapped(text: str) -> Iterator[Line]:
    """The lines. One runs on inside brackets, and after a dash or an arrow that follows a tile."""
    parts: list[str] = []
    first = depth = 0
    for number, written in numbered_lines(text):
        if not parts and not _MAY_RUN_ON.search(written):
            yield Line(number, written)
            continue
        code = _before_comment(written)
        bare = re.sub(QUOTED, "", code)
        depth = max(0, depth + sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}")))
        first = first if parts else number
        if depth or re.search(r"\d ?(-|–|->|↔) *$", bare):
            parts.append(code)
        else:
            yield Line(first, " ".join([*parts, written]))
            parts = []
    if parts:
        raise Line(first, parts[0]).fault("it is never finished. Is a bracket left open?")


def _unnumbered(text: str) -> tuple[str, tuple[int, ...]]:
    """The line without `1.`, `2)` or `Step 3:`, and those numbers that could have been tiles."""
    found = _NUMBER.match(text)
    if not found or (found["word"] and found["end"] == ".") or ("(" in found[0] and "," in text):
        return text, ()
    end, rest = found["end"], text[found.end() :]
    pieces = [rest]
    if end == "." or (end == ")" and "(" not in rest):  # the list may go on in the same line
        pieces = re.split(rf"(?<=[\s,;])(\d{{1,7}})\{end}(?=\s+\S)", rest)
    if not all(piece.strip() for piece in pieces):
        return text, ()  # tiles with full stops: 15. 12. 14.
    if end == "." and re.fullmatch(r"\s*\d+\.", rest):
        raise PuzzleError("it is two tiles, or else a numbered move. Leave out the last dot.")
    is_sure = end == ")" or (found["word"] and not VERB.fullmatch(found["word"]))
    numbers = (int(found["number"]), *map(int, pieces[1::2]))
    return "; ".join(pieces[::2]), () if is_sure and len(numbers) == 1 else numbers


def _figure_in(text: str) -> int | None:
    """The number on a line such as `3` or `Time: 3`."""
    found = re.fullmatch(r'(?:[^:=]*[^\W\d][ )]*[:=])?[\s"]*(\d{1,9})[\s",;]*', text)
    return int(found[1]) if found else None


def _check_margin(line: Line, error: PuzzleError | None, entries: list[Entry], count: int) -> None:
    """A line that is no move stands above the moves or below them. A count must be right."""
    text = _before_comment(line.written).strip()
    is_above = bool(entries) and line.number < entries[0].line.number
    is_below = bool(entries) and line.number > entries[-1].line.number
    is_garbled = is_below and error and text.isalpha() and not text.istitle()  # such as "lefy"
    if is_garbled or not (is_above or is_below):
        if error:
            check_decoded(text, f"Line {line.number}")
            raise error
        if entries and not text.endswith(":"):
            raise line.fault("a remark between moves needs a # before it.")
    elif (figure := _figure_in(text)) is not None and not (is_above and figure == count):
        if not re.search("[:=]", text):
            raise line.fault(f"it is no move, nor a count above the {counted(count, 'move')}.")
        if VERB.match(text) and not error:
            raise line.fault("the number is a tile, or else a remark. Put # before a remark.")


def _check_numbering(entries: list[Entry]) -> None:
    before = 0
    for entry in entries:
        for number in entry.numbers:
            if number > 1 and number != before + 1:
                raise entry.line.fault(
                    f"{number} is a tile, or else the number of a move that is out of turn."
                )
            before = number
        before += not entry.numbers


def _labels_to_report(entries: list[Entry]) -> list[tuple[int, str]]:
    """Where moves stand on several lines, a label may mark something else."""
    labelled = [entry for entry in entries if entry.label and not VERB.match(entry.label)]
    if labelled and not entries[0].label:
        raise labelled[0].line.fault(
            "these are moves, or else a remark. Drop the label, or put # before it."
        )
    return [(entry.line.number, entry.label) for entry in labelled if len(entries) > 1]
