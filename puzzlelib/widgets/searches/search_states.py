"""What the page needs to show the state of each visit, for each kind of stage."""

import json
from collections.abc import Sequence
from typing import Any

from puzzlelib.drawing.states import Words, look
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.expert import expert
from puzzlelib.runtime import runner
from puzzlelib.search.space import Space
from puzzlelib.widgets.common.looks import look_json
from puzzlelib.widgets.common.scenes import scene

from .search_record import Record, Visit

_MOST_CELLS = 100
_MOST_PICTURED = 6_000_000  # characters of pictures; the least important states beyond it are words


def stage_for(space: Space) -> dict[str, Any]:
    if expert(space.puzzle).stage_kind != "tiles":
        return {"look": look_json(look(space.puzzle, space.start, space.goal))}
    if space.start.shape.size > _MOST_CELLS:
        raise PuzzleError(f"This board is too large to watch: the limit is {_MOST_CELLS} cells.")
    return scene(space.start, space.goal, space.puzzle)


def states_of(space: Space, records: Sequence[Record]) -> tuple[list[dict[str, Any]], list[Any]]:
    """For each record, a column with its visits' pictures by number; and the pictures.

    For a board the column has the cells that each visit changes, which is far less to send.
    """
    if expert(space.puzzle).stage_kind == "tiles":
        return [{"steps": [_steps(space, r, v) for v in r.visits]} for r in records], []
    last_paths = [r.visits[n] for r in records for n in r.path_to(r.turns[-1])]
    others = sorted((v for record in records for v in record.visits), key=lambda v: v.taken)
    looks = {}
    size = 0
    for packed in dict.fromkeys(visit.state for visit in last_paths + others):
        runner.checkpoint()
        state = space.unpack(packed)
        has_room = size < _MOST_PICTURED
        drawn = look(space.puzzle, state, space.goal) if has_room else Words(quoted(state))
        looks[packed] = look_json(drawn)
        size += len(json.dumps(looks[packed]))
    numbers = {packed: number for number, packed in enumerate(looks)}
    return [{"look": [numbers[v.state] for v in r.visits]} for r in records], list(looks.values())


def _steps(space: Space, record: Record, visit: Visit) -> list[tuple[int, int]]:
    """The exchanges that make a visit's board from its parent's, or from the start."""
    tiles = list(space.start.tiles if visit.parent < 0 else record.visits[visit.parent].state)
    steps = []
    for cell, wanted in enumerate(visit.state):
        if tiles[cell] != wanted:
            others = range(cell + 1, len(tiles))
            source = next(c for c in others if tiles[c] == wanted != visit.state[c])
            tiles[cell], tiles[source] = wanted, tiles[cell]
            steps.append((cell, source))
    return steps
