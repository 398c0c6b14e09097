"""An answer that is a plan: which part of each line is moves, and what the rest may be."""

import re
from typing import NamedTuple

from .questions import PLANS
from .words import ABOUT_PLANS, all_among

_LINK = r"(?i:and|with|i|z|ze)"
_VERB = r"(?i:swap|exchange|slide|move|tile|then|next|finally|zamie[nń]|przesu[nń]|potem|w)"
_WAY = r"(?:(?i:up|down|left|right|g[oó]r[aęe]|d[oó][lł]|lewo|prawo)|[UDLR]+|[udlr]+)"
_LETTER = r"[^\W\d]"
_MOVE = re.compile(rf"\d+|[↑↓←]|(?<!{_LETTER}){_WAY}(?!{_LETTER})")
_FILLER = rf"(?<!{_LETTER})(?:{_LINK}|{_VERB}|(?i:step|krok))(?!{_LETTER})"
_BETWEEN = rf"(?:[\s,;.:|/&<=>()\[\]{{}}*`•→↔⇄–—-]|{_FILLER})"
_RUN = re.compile(rf"(?:{_MOVE.pattern})(?:{_BETWEEN}*+(?:{_MOVE.pattern}))*+")
_NOTHING = re.compile(rf"{_BETWEEN}*+")

_UNITS = r"(?:swaps|moves|slides|steps|zamiany?|ruch(?:y|[oó]w))"
_MEASURES = r"(?:total|length|sum|distance|bound|minimum|fewest|razem)"
_LAST_TILE = r"(?:(?<=\d )|(?<=\d, )|(?<=\d,))(?:\d|1[0-5]) (?!swap|zam)"  # "7 11 15 moves"
_COUNT = re.compile(
    rf"(?i)(?<![\d-])(?!{_LAST_TILE})(\d+) {_UNITS}\b(?! with)"
    rf"|\b(?:{_MEASURES}(?: is| of)? ?[:=]?|{_UNITS} ?[:=]) ?(\d+)(?=\.?\s*$|\)|[.,]? [^\W\d]{{2}})"
    r"(?! (?:and|with|up|down|left|right)\b)"
)
_STEP = re.compile(r"(?i)\W*(?:(?:step|move|swap|krok|ruch) )?(\d+)(?:[.):|]|\s)(.*)")

# The forms that leave no doubt about which moves were meant, with each number written as 0.
_PAIR = r"(?:0 ?(?:[-–—↔]|<[-=]?>) ?0|[(\[]0(?:, ?| )0[)\]]|0 (?:and|with|i|z) 0)"
_PLAIN = {
    "sort": re.compile(rf"{_PAIR}(?:([,;]?) ?{_PAIR}(?:\1 ?{_PAIR})*)?|0 0(?:, ?0 0)*"),
    "shortest": re.compile(r"0(?: 0)*|0(?:, ?0)*|0(?:; ?0)*|0(?: ?(?:->|→|-) ?0)*|[udlr ,]+"),
}


class PlanLine(NamedTuple):
    moves: str  # as they are written
    counts: list[int]  # such as the 12 of "(12 swaps)"
    is_plain: bool  # all else on the line is a remark that changes nothing


def plan_line(line: str) -> PlanLine:
    counts = [int((found[1] or found[2])[:9]) for found in _COUNT.finditer(line)]
    line = _COUNT.sub("\n", line)
    if re.fullmatch(r"[\s,↑↓←→]+", line):
        line = line.translate(str.maketrans("↑↓←→", "UDLR"))
    run = max(_RUN.finditer(line), key=lambda found: len(found[0]), default=None)
    if run is None:
        return PlanLine("", counts, _is_remark(line))
    before, after = line[: run.start()], line[run.end() :]
    # A number in a sentence is no move. Moves stand apart, or are too many to be anything else.
    starts_apart = _NOTHING.fullmatch(before) or re.search(r":\W*$", before)
    ends_apart = _NOTHING.fullmatch(after) or re.match(r"[)\]]*(?:[.,!]| ?[(\n]| [–-] )", after)
    if not (starts_apart and ends_apart) and len(tokens(run[0])) <= 3:
        return PlanLine("", counts, False)
    opening = "".join(re.findall(r"(?:[(\[]{1,2}|^(?:<?->|[→↔]) ?)$", before))
    closing = "".join(re.findall(r"^[)\]]*(?: ?(?:<?->|[,;→↔–-]|and)(?=\s*$))?", after))
    return PlanLine(opening + run[0] + closing, counts, _is_remark(before) and _is_remark(after))


def _is_remark(text: str) -> bool:
    if _NOTHING.fullmatch(text):
        return True
    is_strange = re.search(r"""[^\w\s,;.:!'’"()\[\]*`•=>–—-]|\d""", text)
    return not is_strange and all_among(ABOUT_PLANS | {"then"}, text)


def is_only_moves(line: str) -> bool:
    return bool(_MOVE.search(line) and _NOTHING.fullmatch(_MOVE.sub(" ", line)))


def tokens(moves: str) -> list[str]:
    """The tiles and the directions."""
    return _MOVE.findall(moves)


def is_step(line: str, number: int, kind: str) -> bool:
    """Whether the line is this number and then one move, as in a numbered list."""
    found = _STEP.fullmatch(line)
    if kind not in PLANS or not found or found[1] != str(number):
        return False
    words = tokens(plan_line(found[2]).moves)
    tiles = [word for word in words if word.isdecimal()]
    return len(tiles) == 2 if kind == "sort" else bool(words) and len(tiles) <= 1


def is_wrapped(above: str, line: str) -> bool:
    """Whether the line above stops in the middle of a swap, which this one finishes."""
    is_unfinished = re.search(r"\(\d+,$|\d(?: ?<?->|-| and)$", above)
    return bool(is_unfinished and re.match(r"\d+(?:\)[,; ]*(?:\(|$)|[,; ]+\d|$)", line))


def without_step_numbers(lines: list[str], kind: str) -> list[str]:
    steps = lines
    if len(lines) == 1:  # the whole list may be on one line
        steps = re.split(r"\s(?=\d+[.)] )", lines[0])
    if len(steps) > 1 and all(is_step(step, n, kind) for n, step in enumerate(steps, 1)):
        return [plan_line(_STEP.sub(r"\2", step)).moves for step in steps]
    return lines


def has_plain_form(lines: list[str], kind: str) -> bool:
    """Whether the moves are written as the sheet asks, or so like it that they read one way."""
    shapes = []
    for line in lines:
        shape = re.sub(rf"\b{_VERB}\b", "", re.sub(r"\d+", "0", line)).lower()
        shapes.append(" ".join(shape.split()))
    # A line may end between two moves, or be wrapped anywhere.
    texts = [" ".join(shapes), ", ".join(shape.rstrip(",;") for shape in shapes)]
    texts = [text.rstrip(",; ") for text in texts]
    texts += [text.removeprefix("[").removesuffix("]") for text in texts]
    return any(_PLAIN[kind].fullmatch(text) for text in texts)
