"""Taking progress and games from one copy of the course to another."""

import base64
import json
from datetime import date
from typing import Any

from puzzlelib.formats import files, versions
from puzzlelib.model.errors import PuzzleError, counted, quoted

from . import record

_FILE = "my-progress.json"


class _Download:
    def __init__(self, solved: dict[str, str], games: dict[str, Any]) -> None:
        self._contents = f"{counted(len(solved), 'solved exercise')} and "
        self._contents += counted(len(games), "game")
        self._fields = {"format": record.FORMAT, "version": record.VERSION}
        self._fields |= {"solved": solved, "games": games}

    def __repr__(self) -> str:
        return f"<A link, in a notebook, to download {self._contents}>"

    def _repr_html_(self) -> str:
        data = base64.b64encode(json.dumps(self._fields).encode()).decode()
        return (
            f'<p><a download="{_FILE}" href="data:application/json;base64,{data}">'
            f"Download {_FILE}</a>: {self._contents}, as of when this cell was run.</p>"
            "<p>In the other copy of the course, drag it into the list of files, and run "
            f'<code>pz.course.merge_progress("{_FILE}")</code>.</p>'
        )


def download_progress() -> _Download:
    """A link to one file that holds your solved exercises and your games, but no notebooks."""
    from puzzlelib.widgets.games import saved_games  # here, since the widgets are slow to import

    games = {name: game.as_fields() for name, game in saved_games.read_all().items()}
    return _Download(record.solved(), games)


def merge_progress(path: files.PathLike = _FILE) -> None:
    """Add a downloaded file's exercises and games to those here. Nothing here is lost."""
    from puzzlelib.widgets.games import saved_games

    path = files.as_path(path)
    with files.naming(path):  # all of the file is checked before any of it is used
        fields = versions.read_fields(files.read_file(path), record.FORMAT, record.VERSION)
        solved = _days(fields.get("solved"))
        games = saved_games.from_download(fields.get("games", {}))
    try:
        exercises = record.merge(solved)
        added, left = saved_games.merge(games)
    except OSError as error:
        raise PuzzleError(f"The merge could not be finished: {error.strerror or error}.") from None
    print(f"Added {counted(exercises, 'solved exercise')} and {counted(added, 'game')}.")
    if left:
        print(
            f"Left in the file: {counted(left, 'game')} that you have played differently here, "
            "or that there is no room for."
        )


def _days(solved: Any) -> dict[str, str]:
    if not isinstance(solved, dict):
        raise PuzzleError("The file is damaged: its exercises cannot be read.")
    days = {}
    for name, day in solved.items():
        try:
            days[name] = date.fromisoformat(day).isoformat()
        except (TypeError, ValueError):
            raise PuzzleError(f"The file is damaged: {quoted(name)} has no date.") from None
    return days
