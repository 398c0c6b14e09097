"""Fuzz a reader with atheris, which you install yourself. Only a PuzzleError may come out.

python tools/fuzz.py boards|files|swaps|slides|layouts|answers|classes [-max_total_time=300]

Make a test of whatever it finds.
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from io import StringIO
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["puzzlelib"]):
    import puzzlelib as pz
    import puzzlelib.homework
    import puzzlelib.storage  # these load on first use, which would be too late
    from puzzlelib.teaching.homework.class_list import read_class_list

STORED = Path(__file__).parents[1] / "tests/stored"
BOARDS = ["3\n1 2 3\n4 5 6\n7 8 _", "[[1, 2], [3, 0]]", "RATE/YOUR/MIND/PAL_", "1;~;2\n3;4;"]
BOARDS += ["My grid\n,A,B\n1,4,2\n2,1,3", "3x2:1,2,3,0,4,5", "Input: b = [[1],[0]]", "123\n4 5 # a"]
BOARDS += [r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "cat dog\n\nA B\nC D\n---"]
SWAPS = [
    "Swap 4 and 1",
    "1. Zamień 4 i 2",
    "{1->\n4}",
    "Mine\n1\nSwaps: 4@1-2 # 1 3",
    "1,4,1\n2,4,3",
]
SLIDES = ["4 5", "2\nL2D", "Slide 4 left", "Answer 1\n1. 4 2. 5\n2 moves", "1 L\n2 w górę"]
LAYOUT = "aKKb\ncKKd\ne__f"


def board(path: Path) -> None:
    found = pz.load(path)
    pz.save(found, copy := path.with_name("copy.json"))
    assert pz.load(copy) == found
    if isinstance(found, pz.Board):
        found.svg()
    if type(found) is pz.Board and found.shape.places:
        assert read_back(found) == found


def read_back(found: pz.Board) -> pz.Board | str:
    try:
        return pz.Board(str(found))
    except pz.PuzzleError as error:
        return str(error)


def moves(check: Callable[..., pz.Verdict], start: object) -> Callable[[Path], object]:
    return lambda path: check(start, path.read_text("utf-8", "replace")).message


def layout(path: Path) -> None:
    pieces, _, played = path.read_text("utf-8", "replace").partition("\n\n")
    pz.klotski.check(pz.klotski.Layout(pieces), played)


def answers(path: Path) -> None:
    marks = path.parent.parent / "marks.csv"
    marks.unlink(missing_ok=True)  # or each run would keep a copy of the last
    pz.homework.mark(STORED / "homework-key-1.json", path.parent, marks)


READERS: dict[str, tuple[Callable[[Path], object], list[str]]] = {
    "boards": (board, BOARDS),
    "files": (board, [path.read_text("utf-8", "replace") for path in STORED.glob("*.*")]),
    "swaps": (moves(pz.swap.check, "4 2 / 1 3"), SWAPS),
    "slides": (moves(pz.slide.check, "1 2 3 / _ 4 5"), SLIDES),
    "layouts": (layout, [f"{LAYOUT}\n\nK down\ne right, right", "K~\n__\n\n(K, D)"]),
    "answers": (
        answers,
        ["1. 11-1, 8-5\n2) no\nAnswer 3: Yes\nQ4: 6 13\nWorking: E3E-4HP", "Student A\nE3E-4HP"],
    ),
    "classes": (
        lambda path: read_class_list(path, None, [], None),
        ["First name;Surname;ID\nA;B;1", 'Name\n"A, B"\nC D'],
    ),
}


def main(name: str, options: list[str]) -> None:
    read, examples = READERS[name]
    scratch = Path(tempfile.mkdtemp(prefix="fuzz-"))
    for folder in ("corpus", "in"):
        (scratch / folder).mkdir()
    for number, text in enumerate(examples):
        (scratch / "corpus" / str(number)).write_text(text, "utf-8")

    def attempt(data: bytes) -> None:
        (path := scratch / "in/1001.txt").write_bytes(data)
        with suppress(pz.PuzzleError), redirect_stderr(StringIO()):  # lines that were passed over
            read(path)

    defaults = ["-timeout=20", "-max_total_time=300", f"-artifact_prefix={scratch}/"]
    atheris.Setup([sys.argv[0], *defaults, *options, str(scratch / "corpus")], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1] not in READERS:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
