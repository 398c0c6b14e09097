"""The totals that are settled, in the form in which a learning platform takes them back."""

import sys
from pathlib import Path

from puzzlelib.formats import files
from puzzlelib.model.errors import counted, listed

from .edits import Row, to_number
from .key import Sheet
from .marks_file import as_csv


def write_upload(path: Path, rows: list[Row], sheets: dict[str, Sheet], out_of: int | None) -> None:
    """Each total goes beside its student's cells from the class list. Says who is left out."""
    students = [row for row in rows if row["Sheet"] in sheets]
    most = students[0]["Out of"]
    handed_in = sum(row["Files"] != "" for row in students)
    _say(f"{handed_in} of {counted(len(students), 'student')} handed in. Totals are out of {most}.")
    if absent := [row["Name"] for row in students if row["Total"] == "" and not row["Look at"]]:
        _say(f"No paper, and so no mark, for {listed(absent, most=len(absent))}.")
    if flagged := sum(row["Look at"] != "" for row in rows):
        _say(f"Look at {counted(flagged, 'row')}. Settle each, empty its Look at, and mark again.")
    if others := sum(row["Sheet"] not in sheets and row["Total"] != "" for row in rows):
        _say(f"Not for upload: {counted(others, 'total')} in rows that have no sheet of this key.")
    columns = next(iter(sheets.values())).student.columns
    if not columns:
        return
    # Moodle knows its worksheet by the headings. Anywhere else, the column is chosen by hand.
    is_worksheet = columns.get("Identifier", "").startswith("Participant")
    maximum = next((cell for h, cell in columns.items() if h.lower() == "maximum grade"), "")
    scale_to = out_of or to_number(maximum)
    if is_worksheet and not scale_to:
        path.unlink(missing_ok=True)  # or an earlier one would pass for this
        _say(f"{path} is not written: give the Moodle assignment's maximum grade with --out-of.")
        return
    ours = ["Grade", "Last modified (grade)"] if is_worksheet else ["Puzzle homework"]
    table = []
    for row in students:
        if (total := to_number(row["Total"])) is not None and row["Look at"] == "":
            grade = round(total * (scale_to or most) / most, 2)
            # Moodle gives the mark in a row with an empty ID to the student above.
            who = {h: sheets[row["Sheet"]].student.columns.get(h) or "none" for h in columns}
            table.append(who | dict(zip(ours, [int(grade) if grade.is_integer() else grade, ""])))
    with files.naming(path):  # with no byte-order mark, which may stop Canvas
        files.write_file(path, as_csv([*columns, *ours], table))
    _say(f"{path} has {counted(len(table), 'settled mark')}, out of {scale_to or most:g}.")


def _say(message: str) -> None:
    print(message, file=sys.stderr)
