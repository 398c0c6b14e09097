"""`make`: from a class list to a folder of sheets and their key."""

import re
import secrets
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from puzzlelib.formats import files
from puzzlelib.model.board import Board
from puzzlelib.model.errors import PuzzleError, counted, whole_number

from .class_list import Student, read_class_list
from .key import KEY_FILE, Sheet, key_as_json
from .questions import Question
from .recipes import Ask, Recipe, recipes_for, usual_recipes
from .sheets import as_page, as_text, key_as_page

_LETTERS, _DIGITS = "ACDEFHJKMNPRTUVWXY", "34679"  # none is easily mistaken for another
_MAX_TRIES = 100_000  # at one question


def make(
    class_list: files.PathLike,
    folder: files.PathLike,
    seed: int | None = None,
    questions: Sequence[Ask | str] | None = None,
    *,
    encoding: str | None = None,
    name_column: str | Sequence[str] | None = None,
    id_column: str | None = None,
) -> list[Path]:
    """Write each student's sheet and the key into a new folder. Returns the sheets' text files.

    Each of the `questions` is an `Ask`, or the same as text: "inversions count=2 size=8".
    One seed gives a student one sheet, so keep it secret. By default it is a random one.
    Give the list's `encoding` if it is not UTF-8, and the headings of its columns if they are not
    found. `name_column` may be two headings, of the first name and the last.
    Who was read from the list, and which rows were skipped, is printed on standard error.
    """
    name_columns = [name_column] if isinstance(name_column, str) else name_column or []
    students, skipped = read_class_list(class_list, encoding, name_columns, id_column)
    folder = files.as_path(folder)
    seed = secrets.randbelow(10**9) if seed is None else whole_number("seed", seed)
    recipes = [] if questions is None else recipes_for(questions)
    try:
        if folder.exists() and any(folder.iterdir()):
            raise PuzzleError(f"{folder} is in use. Name a new folder, so that no key is lost.")
        sheets = list(_sheets(students, seed, recipes))
        paths = _write(folder, sheets, seed)
    except OSError as error:
        raise PuzzleError(f"The folder {folder} cannot be written: {error.strerror}.") from None
    print(f"Read {counted(len(students), 'student')}:", *students, sep="\n  ", file=sys.stderr)
    if skipped:
        print(f"Skipped {counted(len(skipped), 'row')}:", *skipped, sep="\n  ", file=sys.stderr)
    print(
        f"Made {counted(len(sheets), 'sheet')} in {folder / 'sheets'}. Print print-all.html, "
        "and keep key.json and key.html to yourself.",
        file=sys.stderr,
    )
    return paths


def _sheets(students: list[Student], seed: int, recipes: list[Recipe]) -> Iterator[Sheet]:
    boards = set[Board]()
    codes = set[str]()
    order = "".join(recipe.name for recipe in recipes)  # another homework gets other codes
    for student in students:
        # A generator for each, so that one who joins late changes nothing for the others.
        random = Random(f"{seed} {student.id or student.name}{order}")
        code = _code(random)
        while code in codes:
            code = _code(random)
        codes.add(code)
        questions = [_new(recipe, random, boards) for recipe in recipes or usual_recipes(random)]
        yield Sheet(student, code, questions)


def _new(recipe: Recipe, random: Random, taken: set[Board]) -> Question:
    """A question whose board is not among those `taken`, to which it is added."""
    for _ in range(_MAX_TRIES):
        question = recipe.draw(random)
        if question is not None and recipe.is_shared:
            return question
        if question is not None and question.board not in taken:
            taken.add(question.board)
            return question
    raise PuzzleError(
        f"The class needs more boards than {recipe.name} has. Choose a larger size, or another "
        "difficulty."
    )


def _code(random: Random) -> str:
    return "".join(map(random.choice, (_LETTERS, _DIGITS, _LETTERS, "-", _DIGITS, *[_LETTERS] * 2)))


def _write(folder: Path, sheets: list[Sheet], seed: int) -> list[Path]:
    (folder / "sheets").mkdir(parents=True)
    (folder / KEY_FILE).write_text(key_as_json(sheets, seed), "utf-8")
    (folder / "key.html").write_text(key_as_page(sheets, seed), "utf-8")
    (folder / "print-all.html").write_text(as_page(sheets), "utf-8")
    paths = []
    for sheet in sheets:
        encoding = sys.getfilesystemencoding()  # it may lack some letters
        name = sheet.student.name.encode(encoding, "ignore").decode(encoding)[:50]
        path = folder / "sheets" / "-".join([*re.findall(r"[^\W_]+", name), f"{sheet.code}.txt"])
        path.write_text(as_text(sheet), "utf-8-sig")  # with a byte-order mark, for Notepad
        path.with_suffix(".html").write_text(as_page([sheet]), "utf-8")
        paths.append(path)
    return paths
