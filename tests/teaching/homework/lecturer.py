"""What the tests share: a lecturer's folder, worked through the public functions and the files."""

import csv
import io
import json
from pathlib import Path

import puzzlelib as pz

STORED = Path(__file__).parents[2] / "stored"
CLASS = "Name,ID\nAnna Nowak,400101\nJan Maria Lis,000102\nMaria Lis,2026\nŁukasz Żółć,12\n"
EVERY_KIND = ["inversions size=5", "sign size=5", "solvable size=3", "sort size=2x3"]
EVERY_KIND += ["shortest size=2x3"]


def sheets_in(key):
    return json.loads(key.read_text("utf-8"))["sheets"]


def right_answers(sheet):
    return [question["answer"].split(".")[0] for question in sheet["questions"]]


def labelled(answers, label="Answer N: "):
    return "".join(f"{label.replace('N', str(n))}{text}\n" for n, text in enumerate(answers, 1))


def filled_in(blank, answers):
    for number, answer in enumerate(answers, 1):
        blank = blank.replace(f"Answer {number}: ", f"Answer {number}: {answer}")
    return blank


class Lecturer:
    def __init__(self, folder, class_list=CLASS, questions=EVERY_KIND, seed=1):
        self.folder, self.papers, self.marks = folder, folder / "in", folder / "marks.csv"
        self.papers.mkdir(parents=True)
        (folder / "class.csv").write_text(class_list, "utf-8")
        self.blanks = pz.homework.make(folder / "class.csv", folder / "set", seed, questions)
        self.sheets = sheets_in(folder / "set/key.json")
        self.codes = [sheet["code"] for sheet in self.sheets]

    def right(self, student=0):
        return right_answers(self.sheets[student])

    def filled_sheet(self, student=0):
        return filled_in(self.blanks[student].read_text("utf-8-sig"), self.right(student))

    def hand_in(self, name, text, encoding="utf-8"):
        path = self.papers / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))

    def mark(self, **options):
        return pz.homework.mark(self.folder / "set", self.papers, self.marks, **options)

    def row_for(self, text):
        self.hand_in("Anna Nowak.txt", text)
        return self.mark()[0]

    def edit(self, change, separator=",", encoding="utf-8"):
        rows = list(csv.DictReader(io.StringIO(self.marks.read_text("utf-8-sig"))))
        change(rows)
        with self.marks.open("w", encoding=encoding, newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
            writer.writeheader()
            writer.writerows(rows)
        return self.marks.read_bytes()

    def upload(self):
        return uploaded(self.folder)

    def copies(self):
        return [path.read_bytes() for path in sorted(self.folder.glob("marks.old-*.csv"))]


def uploaded(folder):
    return list(csv.reader(io.StringIO((folder / "marks.upload.csv").read_text("utf-8"))))


def outcomes(rows):
    """Each row's total, or None where it is flagged."""
    return [None if row["Look at"] else row["Total"] for row in rows]
