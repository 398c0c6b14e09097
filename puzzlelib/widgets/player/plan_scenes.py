"""All that the browser needs to play a plan, with no more help from Python."""

from collections.abc import Callable
from typing import Any

from puzzlelib.drawing.states import look
from puzzlelib.model.asking import cost_of
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.plan import Plan, figure
from puzzlelib.model.rules import overrides
from puzzlelib.runtime import runner
from puzzlelib.widgets.common.looks import look_json
from puzzlelib.widgets.common.scenes import piece_scene, scene
from puzzlelib.widgets.games.positions import name_of

MOST_STATES = 5000  # for a puzzle whose every state must be drawn beforehand
_MOST_MEGABYTES = 50
_DRAWING_SECONDS = 30


def plan_scene(plan: Any, title: str) -> dict[str, Any]:
    return {
        "stage": plan.puzzle.stage_kind,
        "noun": plan.puzzle.noun,
        "steps": plan.steps,
        "stages": [tuple(stage) for stage in plan.stages if stage.stop > stage.start],
        "summary": title,
        **_SCENES[plan.puzzle.stage_kind](plan),
    }


def _piece_scene(plan: Plan) -> dict[str, Any]:
    """A plan that was cut or reversed need not end at the exit."""
    return piece_scene(plan.start) | {"frees": plan.state_after(len(plan)).solved}


def _state_scene(plan: Plan) -> dict[str, Any]:
    if len(plan) > MOST_STATES:
        raise PuzzleError(
            f"The plan has {len(plan):,} moves, and the limit for this puzzle is {MOST_STATES:,}. "
            f"Watch a part of it: plan.cut(0, {MOST_STATES})."
        )
    return runner.run(lambda: _drawn_states(plan), "Drawing the plan", _DRAWING_SECONDS)


def _drawn_states(plan: Plan) -> dict[str, Any]:
    puzzle = plan.puzzle
    states = list(plan.boards())
    looks = []
    size = 0
    for done, state in enumerate(states):
        runner.report("Drawing the plan", done / len(states))
        looks.append(look_json(look(puzzle, state, plan.goal)))
        size += len(str(looks[-1]))
        if size > _MOST_MEGABYTES * 1e6:
            raise PuzzleError(
                f"The plan's pictures pass the limit of {_MOST_MEGABYTES} MB. "
                f"Watch a part of it: plan.cut(0, {max(done - 1, 0)})."
            )

    # The pictures of one puzzle mostly begin alike, with its map or its board.
    pictures = [drawn for drawn in looks if "image" in drawn]
    shared = _shared_start([drawn["image"] for drawn in pictures])
    for drawn in pictures:
        drawn["image"] = drawn["image"].removeprefix(shared)

    costs = [0.0]
    for state, move in zip(states, plan):
        costs.append(costs[-1] + cost_of(puzzle, state, move))
    return {
        "looks": looks,
        "imageStart": shared,
        "steps": [name_of(puzzle, move) for move in plan],
        "stages": [],
        "costs": list(map(figure, costs)) if overrides(puzzle, "cost") else None,
    }


def _shared_start(texts: list[str]) -> str:
    """What the first and the last in order share, all do."""
    first = min(texts, default="")
    last = max(texts, default="")
    differences = (at for at, (a, b) in enumerate(zip(first, last)) if a != b)
    return first[: next(differences, len(first))]


_SCENES: dict[str, Callable[[Any], dict[str, Any]]] = {
    "tiles": lambda plan: scene(plan.start, plan.goal, plan.puzzle),
    "pieces": _piece_scene,
    "states": _state_scene,
}
