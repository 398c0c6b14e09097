"""The games that a learner has left: a small file for each, beside the progress file."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from puzzlelib.formats import files, versions
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.runtime import progress_file

FORMAT = "puzzlelib.game"
VERSION = 1
MOST_GAMES = 200
MOST_BYTES = 200_000  # of one game
MOST_PICTURES = 20


class SavedGame(NamedTuple):
    steps: list[Any]  # as the browser writes them: see move-history.js
    moves: int
    solved: bool
    seed: int | None  # of the Shuffle that dealt the start, if one did
    start: str  # a digest

    def continues(self, earlier: "SavedGame") -> bool:
        """Whether this has all of that game in it."""
        return self.start == earlier.start and self.steps[: len(earlier.steps)] == earlier.steps

    def as_fields(self) -> dict[str, Any]:
        return {"format": FORMAT, "version": VERSION, **self._asdict()}


def from_fields(fields: Any) -> SavedGame | None:
    match fields:
        case {
            "steps": [_, *_] as steps,
            "moves": int(moves),
            "solved": bool(solved),
            "seed": int() | None as seed,
            "start": str(start),
        } if all(map(_is_step, steps)):
            return SavedGame(list(steps), moves, solved, seed, start)
    return None


def _is_step(step: Any) -> bool:
    match step:
        case [int() | str(), int() | str(), *marks]:
            return marks in ([], ["solve"], ["lift"])
    return False


def read(name: str) -> SavedGame | None:
    """None for a file that is missing, damaged or of a later version."""
    with suppress(versions.TooNew):
        return from_fields(_fields(name))
    return None


def read_all() -> dict[str, SavedGame]:
    names = [path.stem.removeprefix("game-") for path in sorted(_folder().glob("game-*.json"))]
    return {name: game for name in names if (game := read(name))}


def write(name: str, game: SavedGame) -> None:
    """Raises OSError, or TooNew if the file that is there must be left alone."""
    _fields(name)
    data = json.dumps(game.as_fields(), separators=(",", ":")).encode() + b"\n"
    if len(data) > MOST_BYTES:
        raise OSError("the game is too long")
    _store(_path(name), data, MOST_GAMES)


def forget(name: str) -> None:
    _path(name).unlink(missing_ok=True)


def from_download(listed: Any) -> dict[str, SavedGame]:
    if not isinstance(listed, dict):
        raise PuzzleError("The file is damaged: its games cannot be read.")
    games = {}
    for name, fields in listed.items():
        game = from_fields(fields)
        if game is None or not re.fullmatch("[0-9a-f]{24}", name):  # the name becomes a file's
            raise PuzzleError(f"The file is damaged: the game {quoted(name)} cannot be read.")
        versions.check_version(fields.get("version"), VERSION)
        games[name] = game
    return games


def merge(games: dict[str, SavedGame]) -> tuple[int, int]:
    """How many were added, and how many could not be without the loss of one that is here."""
    here = read_all()
    added = left = 0
    for name, game in games.items():
        if name in here and here[name].continues(game):
            continue
        fits = game.continues(here[name]) if name in here else len(here) < MOST_GAMES
        if fits:
            write(name, game)
            here[name] = game
            added += 1
        else:
            left += 1
    return added, left


def read_picture(name: str) -> bytes:
    with suppress(OSError):
        return (_folder() / f"picture-{name}.jpg").read_bytes()
    return b""


def write_picture(name: str, jpeg: bytes) -> None:
    _store(_folder() / f"picture-{name}.jpg", jpeg, MOST_PICTURES)


def _folder() -> Path:
    progress = progress_file.location()
    return progress.parent / f"{progress.stem}-games"


def _path(name: str) -> Path:
    return _folder() / f"game-{name}.json"


def _fields(name: str) -> dict[str, Any]:
    try:
        return versions.read_fields(files.decode(_path(name).read_bytes()), FORMAT, VERSION)
    except versions.TooNew:
        raise
    except (OSError, PuzzleError):
        return {}


def _store(path: Path, data: bytes, most: int) -> None:
    """Among the files of its kind, those written longest ago give way to a new one."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):  # another notebook is doing the same
            others = path.parent.glob(f"*{path.suffix}")
            for old in sorted(others, key=lambda other: -other.stat().st_mtime)[most - 1 :]:
                old.unlink()
    with files.replacing(path) as file:
        file.write(data)
