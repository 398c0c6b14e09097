"""An answer that is a number: a count of inversions, or a sign."""

import re

from .words import unaccented

_SIGNS = {
    **dict.fromkeys(["1", "+1", "even", "positive", "parzysta"], 1),
    **dict.fromkeys(["-1", "odd", "negative", "nieparzysta"], -1),
}
_EITHER = ". , : ; = ( ) it its is has the so because since answer bo wiec odp"
_FILLERS = {
    "inversions": f"{_EITHER} there are number of total inversion inversions inwersji inwersje",
    "sign": f"{_EITHER} sign sgn znak permutation",
}
_WORKING = {
    "inversions": re.compile(r"^\d+(?: ?\+ ?\d+)+ ?="),
    "sign": re.compile(r"\b\d+ (?:inversions?|inwersj[ie])\b"),
}


def figure_in(text: str, kind: str) -> int | None:
    """The one value that the text gives. None if it gives two, or says anything else."""
    text = re.sub(r"[*`'’]", "", unaccented(text)).replace("–", "-")
    words = re.findall(r"[+-]?\d+(?:[.,]\d+)*|\w+|\S", _WORKING[kind].sub(" ", text))
    words = [word for word in words if word not in _FILLERS[kind].split()]
    if kind == "sign":
        values = {_SIGNS.get(word) for word in words}
    else:
        values = {int(word) if re.fullmatch(r"\d{1,9}", word) else None for word in words}
    return values.pop() if len(values) == 1 else None
