"""An answer of yes or no. It is plain if each clause is a set phrase, or a sum about parity."""

import re
from typing import NamedTuple

from .words import ABOUT_PARITY, all_among, unaccented

_YES, _NO = "yes|yep|yeah|true|tak", "no|nope|false|nie"
_IT = r"(?:(?:it|this|(?:the|this) (?:board|puzzle|one)) )?"
_IS = rf"(?:{_IT}is |its |jest |jest to |to )?"
_SOLVED = "be (?:solved|put in order)"
_WHO = "(?:it|they|you|we)"
_CAN_PL = "(?:da sie|mozna)(?: ulozyc)?"
_POSSIBLE_PL = "(?:rozwiazywaln.|mozliwe)"
_SAYS = {
    True: re.compile(
        rf"(?:(?:{_YES}) )?(?:{_IS}(?:solvable|possible|{_POSSIBLE_PL})|{_IT}can {_SOLVED})"
        rf"|(?:{_YES})(?: it is| {_WHO} can)?|it is|{_WHO} can|(?:tak )?{_CAN_PL}"
    ),
    False: re.compile(
        rf"(?:(?:{_NO}) )?(?:{_IS}(?:(?:not |non[ -]?|un)solvable|(?:not |im)possible)"
        rf"|{_IT}isnt (?:solvable|possible)|{_IT}(?:can ?not|cant) {_SOLVED})"
        rf"|(?:{_NO})|(?:(?:{_NO}) )?(?:it (?:is not|isnt)|{_WHO} (?:can ?not|cant))"
        rf"|nie {_CAN_PL}|(?:to )?(?:nie jest (?:to )?|nie ?){_POSSIBLE_PL}"
        r"|(?:there is |it has )?no solution(?: exists)?"
    ),
}
_SO = "so|therefore|hence|thus|wiec|czyli|zatem|=+>|-+>|→|⇒"
_BREAK = re.compile(rf"([.,;:!()]|(?<![a-z])(?:{_SO}|because|since|as|bo)(?![a-z])|[–—]| - )")
_LEAD_IN = re.compile(
    rf"(?:^|(?<=[.,;:])|(?<=\bso)) ?(?:(?:is it |is the board )?solvable ?[?:=–-] ?(?=(?:{_YES}|"
    rf"{_NO})\b)|(?:(?:the|my|final) )*(?:answer|ans|odpowiedz|odp)\b(?: is)? ?[:=]?)"
)
_NUMBER_OF = re.compile(r"\b(?i:no)\. ?(?=(?i:of\b|inv\w* ?(?:[=:]|\d+,))|inv)")  # "No. of"
_COLONS = (":", "-", "–", "—", "(")
_STRANGE = re.compile(r"[^\w .,;:!()+=>%/→⇒≡–—-]|![\w=]|\( ?\)")  # "?", "~~yes~~", "!=", "( )"


class Said(NamedTuple):
    verdicts: set[bool]
    is_plain: bool
    has_remark: bool  # words beside the verdict


def said_in(line: str) -> Said:
    """The verdicts that a line gives, and whether it holds nothing else that could matter."""
    text = unaccented(_NUMBER_OF.sub("number ", line))
    text = " ".join(re.sub(r"""['’"“”„*_`•]""", "", text).split()).lstrip("-> ")
    text = re.sub(r"^\[([^]]+)\]$", r"\1", text).strip()  # but "[ ] no" is a box left empty
    text = {"y": "yes", "n": "no"}.get(text.rstrip("."), text)
    text = _LEAD_IN.sub(" so ", text)
    parts = ["", *(part.strip() for part in _BREAK.split(text)), ""]
    places = [place for place in range(1, len(parts), 2) if parts[place]]
    verdicts, is_plain = set[bool](), not _STRANGE.search(text)
    has_remark = False
    for place in places:
        before, clause, after = parts[place - 1 : place + 2]
        found = {verdict for verdict, phrase in _SAYS.items() if phrase.fullmatch(clause)}
        if not found:
            # The figure in "Solvable, 0" or "No. 3" may be a truth value or a question's number.
            is_a_figure = bool(verdicts) and len(places) == 2 and re.fullmatch(r"\d", clause)
            is_plain &= all_among(ABOUT_PARITY, clause) and not is_a_figure
            has_remark |= any(map(str.isalpha, clause))
            continue
        # "Odd: no" and "Solvable: 0" fill in a form, and "even, solvable, here 21" states a rule.
        is_a_value = place != places[0] and (before in _COLONS or clause in ("true", "false"))
        if verdicts and not re.fullmatch(f"{_YES}|{_NO}", clause):  # "No - it is not possible"
            is_a_value = False
        leads_on = after in _COLONS or re.fullmatch(_SO, after)
        is_a_field = clause in ("solvable", "possible") and leads_on
        is_buried = not verdicts and place not in (places[0], places[-1])
        is_a_tail = (
            re.match(f"{_WHO} ", clause) and len(clause) < 11 and not verdicts
        )  # "It is: 21"
        if is_a_value or is_a_field or is_buried or is_a_tail:
            is_plain = False
        else:
            verdicts |= found
    return Said(verdicts, is_plain, has_remark)
