"""What the page needs to show the state of each visit, for each kind of stage."""

import json
from collections.abc import Sequence
from typing import Any

from puzzlelib.drawing.states import Words, look
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.runtime import runner
from puzzlelib.search.space import Space
from puzzlelib.widgets.common.looks import look_json
from puzzlelib.widgets.common.scenes import scene

from .search_record import Record, Visit

_MOST_CELLS = 100
_MOST_PICTURED = 6_000_000  # characters of pictures; the least important states beyond it are words


class StateLooks:
    """Any puzzle: the page gets a picture of each state."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self.scene: dict[str, Any] = {
            "look": look_json(look(space.puzzle, space.start, space.goal))
        }

    def columns(self, records: Sequence[Record]) -> tuple[list[dict[str, Any]], list[Any]]:
        """For each record, its visits' pictures by number; and the pictures."""
        space, numbers = self._space, dict[Any, int]()
        looks, size = [], 0
        for visit in _by_importance(records):
            if visit.state not in numbers:
                runner.checkpoint()
                state = space.unpack(visit.state)
                if size < _MOST_PICTURED:
                    looks.append(look_json(look(space.puzzle, state, space.goal)))
                    size += len(json.dumps(looks[-1]))
                else:
                    looks.append(look_json(Words(quoted(state))))
                numbers[visit.state] = len(numbers)
        return [{"look": [numbers[v.state] for v in record.visits]} for record in records], looks


def _by_importance(records: Sequence[Record]) -> list[Visit]:
    last_paths = [r.visits[n] for r in records for n in r.path_to(r.turns[-1])]
    others = [visit for record in records for visit in record.visits]
    return last_paths + sorted(others, key=lambda visit: visit.taken)


class TileMoves:
    """A board: the page gets the two cells that each visit changes, which is far less."""

    def __init__(self, space: Any) -> None:
        shape = space.start.shape
        if shape.size > _MOST_CELLS:
            raise PuzzleError(
                f"A {shape} board is too large to watch a search on: "
                f"the limit is {_MOST_CELLS} cells."
            )
        self._start = space.start.tiles
        self.scene = scene(space.start, space.goal, space.puzzle)

    def columns(self, records: Sequence[Record]) -> tuple[list[dict[str, Any]], list[Any]]:
        return [{"steps": [self._steps(r, visit) for visit in r.visits]} for r in records], []

    def _steps(self, record: Record, visit: Visit) -> list[tuple[int, int]]:
        """The exchanges that make a visit's board from its parent's, or from the start."""
        tiles = list(self._start if visit.parent < 0 else record.visits[visit.parent].state)
        steps = []
        for cell, wanted in enumerate(visit.state):
            if tiles[cell] != wanted:
                others = range(cell + 1, len(tiles))
                source = next(c for c in others if tiles[c] == wanted != visit.state[c])
                tiles[cell], tiles[source] = wanted, tiles[cell]
                steps.append((cell, source))
        return steps
