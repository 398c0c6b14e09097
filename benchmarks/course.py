"""Each notebook from a cold start, and homework for 200 students from the command line, and
the marking of papers whose owner is in doubt.

python benchmarks/course.py
"""

import csv
import io
import json
import os
import subprocess
import sys
import tempfile
from contextlib import redirect_stderr
from pathlib import Path
from statistics import median_high
from zipfile import ZipFile

from common import machine, row, table, timed

import puzzlelib as pz

STUDENTS = 200


def seconds_for(*arguments: object) -> float:
    command = [sys.executable, "-m", "puzzlelib", *map(str, arguments)]
    return timed(subprocess.check_call, command, stderr=subprocess.DEVNULL)[1]


def notebooks(folder: Path) -> None:
    table("Run All, in a new kernel", "Notebook", "First ever, seconds", "Afterwards")
    times = []
    for path in sorted(Path(__file__).parents[1].glob("notebooks/*.ipynb")):
        folders = "NUMBA_CACHE_DIR", "PUZZLELIB_CACHE", "PUZZLELIB_PROGRESS"
        nothing_kept = os.environ | {name: str(folder / path.stem / name) for name in folders}
        command = [sys.executable, "-m", "jupyter", "execute", path]
        options = {"env": nothing_kept, "stderr": subprocess.DEVNULL}
        runs = [timed(subprocess.check_call, command, **options) for _ in range(2)]
        times.append([*(round(seconds) for _, seconds in runs), path.stem])
    first, later, names = zip(*sorted(times))
    row("The median", median_high(first), median_high(later))
    row(f"The slowest, {names[-1]}", first[-1], later[-1])


def homework(folder: Path) -> None:
    table(f"Homework for {STUDENTS} students", "Task", "Seconds")
    names = "".join(f"Student {number},{1000 + number}\n" for number in range(STUDENTS))
    (folder / "class.csv").write_text(f"Name,ID\n{names}")
    row("Making", seconds_for("homework", folder / "class.csv", folder / "set", "--seed", 0))
    (folder / "answers").mkdir()
    for sheet in json.loads((folder / "set/key.json").read_text("utf-8"))["sheets"]:
        answers = (f"{n}. {q['answer'].split('.')[0]}" for n, q in enumerate(sheet["questions"], 1))
        (folder / "answers" / f"{sheet['id']}.txt").write_text("\n".join(answers))
    row("Marking", seconds_for("mark", folder / "set", folder / "answers", folder / "marks.csv"))
    with (folder / "marks.csv").open(encoding="utf-8-sig") as file:
        assert [line["Total"] for line in csv.DictReader(file)] == ["8"] * STUDENTS


def doubtful_papers(folder: Path) -> None:
    """Everyone has one name, so each paper may be anyone's. Twice the papers take twice as long."""
    table("Marking papers of doubtful owner", "Students, and papers", "Seconds")
    for count in (500, 1000, 2000):
        (week := folder / f"doubtful-{count}").mkdir()
        names = "".join(f"Anna Nowak,{1000 + number}\n" for number in range(count))
        (week / "class.csv").write_text(f"Name,ID\n{names}")
        with redirect_stderr(io.StringIO()):
            pz.homework.make(week / "class.csv", week / "set", 0, ["inversions", "sign"])
            with ZipFile(week / "papers.zip", "w") as download:
                for number in range(count):
                    name = f"Anna Nowak_{number}_assignsubmission_file/hw.txt"
                    download.writestr(name, f"1. {number}\n2. -1")
            paths = week / "set", week / "papers.zip", week / "marks.csv"
            rows, seconds = timed(pz.homework.mark, *paths)
        assert sum(bool(line["Look at"]) for line in rows) == count
        row(count, seconds)


if __name__ == "__main__":
    machine()
    with tempfile.TemporaryDirectory() as scratch:
        notebooks(Path(scratch))
        homework(Path(scratch))
        doubtful_papers(Path(scratch))
