"""What becomes of a lecturer's edits to a row when the papers are marked again."""

import re
from collections.abc import Collection
from typing import Any, TypeAlias

Row: TypeAlias = dict[str, Any]

_DECIDES = re.compile(r"Total|Look at|Points \d")  # the cells that make a mark
_OUR_FLAG = "This total is from before:"


def flag(doubts: list[str], checksums: Collection[str]) -> str:
    """A flag names the files that it is for, so that it comes back if one is replaced."""
    version = "+".join(sorted(checksums))
    return f"{' '.join(doubts)[:5000]} (Version {version})" if doubts else ""


def _basis(row: Row) -> object:
    """What a row's marks rest on: its files if it is flagged, and otherwise its reasons."""
    if version := re.search(r"\(Version ([0-9a-f+]*)\)$", row["Look at"]):
        return set(version[1].split("+"))
    return [cell for heading, cell in row.items() if heading.startswith("Reason ")]


def merged(old: Row, was: Row, fresh: Row) -> Row:
    """`old` is the row in the file, `was` is how it was last marked, and `fresh` how it is now."""
    if old.get("ID") == fresh["ID"].lstrip("0"):  # a spreadsheet drops zeros, and that is no edit
        old = old | {"ID": fresh["ID"]}
    edits = {heading: cell for heading, cell in old.items() if cell != was.get(heading)}
    is_by_hand = any(map(_DECIDES.fullmatch, edits))
    if was and _basis(was) == _basis(fresh):
        row = fresh | (old if is_by_hand else edits) | {"Out of": fresh["Out of"]}
        points = [to_number(row[heading]) for heading in fresh if heading.startswith("Points ")]
        adds_up = sum(filter(None, points)) == (to_number(row["Total"]) or 0)
        if is_by_hand and "Total" not in edits and not adds_up and not row["Look at"]:
            row["Look at"] = "The points were changed, but not the total."
        return row

    # The papers have changed. No total is replaced unseen, unless a machine gave it.
    row = fresh | {h: cell for h, cell in edits.items() if h in ("Name", "ID") or h not in fresh}
    own_note = edits.get("Look at", "").partition(_OUR_FLAG)[0].removesuffix(fresh["Look at"])
    notes = [own_note.strip(), fresh["Look at"]]
    is_gone = was.get("Files") and not fresh["Files"]
    if (is_by_hand or is_gone) and old["Total"] not in ("", fresh["Total"]):
        row |= {heading: cell for heading, cell in old.items() if _DECIDES.fullmatch(heading)}
        now = f"the paper now gets {fresh['Total']}" if fresh["Files"] else "no paper is here now"
        notes.insert(1, f"{_OUR_FLAG} {now}.")
    return row | {"Look at": " ".join(filter(None, notes))}


def to_number(cell: object) -> float | None:
    """A spreadsheet may write 7.5 as 7,5."""
    is_number = re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]+)?", str(cell))
    return float(str(cell).replace(",", ".")) if is_number else None
