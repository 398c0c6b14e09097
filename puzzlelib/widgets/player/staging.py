"""A plan made ready to watch: as tiles, as Klotski's pieces, or as a picture of each state."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from puzzlelib.drawing import svg
from puzzlelib.drawing.boards import tile_colours
from puzzlelib.drawing.states import Drawing, Tiles, Words, look
from puzzlelib.klotski.rules import WAYS
from puzzlelib.model.checked_rules import cost_of
from puzzlelib.model.errors import PuzzleError
from puzzlelib.model.expert import expert
from puzzlelib.model.plan import Plan, figure
from puzzlelib.model.rules import overrides
from puzzlelib.model.shapes import Point
from puzzlelib.runtime import runner
from puzzlelib.tiles.expert import tile_expert
from puzzlelib.widgets.common.looks import labels_by_place, look_json
from puzzlelib.widgets.common.scenes import drawn_pieces, piece_scene, scene
from puzzlelib.widgets.games.positions import name_of

MOST_STATES = 5000  # for a puzzle whose every state must be drawn beforehand
_MOST_MEGABYTES = 50
_DRAWING_SECONDS = 30

Routes = dict[int, list[Point]]  # for each figure that a move shifts, the places on its way


class Figure(NamedTuple):
    label: str | None  # None is a blank, which is not drawn
    colour: str
    place: Point
    slabs: Sequence[tuple[Point, Point]] = (((0, 0), (1, 1)),)
    middle: Point = (0, 0)


class Motion(NamedTuple):
    """What a GIF shows: figures that glide over a floor."""

    figures: list[Figure]
    moves: Callable[[], Iterator[Routes]]
    floor: Sequence[Point]
    extent: Point
    wires: Sequence[str] = ()
    exit: tuple[Point, Point] | None = None  # its corner and its size


class Staged(NamedTuple):
    plan: Plan
    title: str
    scene: dict[str, Any]  # all that the browser needs, with no more help from Python
    motion: Motion | None  # if the plan only rearranges tiles or pieces


def staged(plan: Plan, title: str) -> Staged:
    kinds = {"tiles": _tiles, "pieces": _pieces, "states": _states}
    drawn, motion = kinds[expert(plan.puzzle).stage_kind](plan)
    stages = [tuple(stage) for stage in plan.stages if stage.stop > stage.start]
    usual = {"noun": plan.puzzle.noun, "steps": plan.steps, "stages": stages, "summary": title}
    return Staged(plan, title, usual | drawn, motion)


def _tiles(plan: Plan) -> tuple[dict[str, Any], Motion]:
    start, shape = plan.start, plan.start.shape
    points = shape.points

    def moves() -> Iterator[Routes]:
        tile_at = list(range(len(points)))
        for a, b in plan.steps:
            yield {tile_at[a]: [points[a], points[b]], tile_at[b]: [points[b], points[a]]}
            tile_at[a], tile_at[b] = tile_at[b], tile_at[a]

    names = tile_expert(plan.puzzle).labels(start)
    figures = list(map(Figure, names, tile_colours(start, plan.goal), points))
    motion = Motion(figures, moves, points, svg.extent(shape), svg.wires(shape))
    return scene(start, plan.goal, plan.puzzle), motion


def _pieces(plan: Plan) -> tuple[dict[str, Any], Motion]:
    layout, shape = plan.start, plan.start.shape
    pieces = drawn_pieces(layout)
    figures = [Figure(p.name, p.colour, p.at, p.slabs, p.middle) for p in pieces]
    numbers = {name: number for number, name in enumerate(layout.pieces)}

    def moves() -> Iterator[Routes]:
        places = {piece.name: piece.at for piece in pieces}
        for name, path in plan.steps:
            route = [places[name]]
            for letter in path:
                down, across = WAYS[letter]
                route.append((route[-1][0] + across, route[-1][1] + down))
            places[name] = route[-1]
            yield {numbers[name]: route}

    door = layout.exit[::-1], pieces[numbers[layout.target]].size
    motion = Motion(figures, moves, shape.points, (shape.width, shape.height), exit=door)
    # A plan that was cut or reversed need not end at the exit.
    return piece_scene(layout) | {"frees": plan.state_after(len(plan)).solved}, motion


def _states(plan: Plan) -> tuple[dict[str, Any], Motion | None]:
    if len(plan) > MOST_STATES:
        raise PuzzleError(
            f"The plan has {len(plan):,} moves, and the limit for this puzzle is {MOST_STATES:,}. "
            f"Watch a part of it: plan.cut(0, {MOST_STATES})."
        )
    return runner.run(lambda: _drawn_states(plan), "Drawing the plan", _DRAWING_SECONDS)


def _drawn_states(plan: Plan) -> tuple[dict[str, Any], Motion | None]:
    puzzle = plan.puzzle
    states = list(plan.boards())
    looks, sent = [], []
    size = 0
    for done, state in enumerate(states):
        runner.report("Drawing the plan", done / len(states))
        looks.append(look(puzzle, state, plan.goal))
        sent.append(look_json(looks[-1]))
        size += len(str(sent[-1]))
        if size > _MOST_MEGABYTES * 1e6:
            raise PuzzleError(
                f"The plan's pictures pass the limit of {_MOST_MEGABYTES} MB. "
                f"Watch a part of it: plan.cut(0, {max(done - 1, 0)})."
            )

    # The pictures of one puzzle mostly begin alike, with its map or its board.
    pictures = [drawn for drawn in sent if "image" in drawn]
    shared = _shared_start([drawn["image"] for drawn in pictures])
    for drawn in pictures:
        drawn["image"] = drawn["image"].removeprefix(shared)

    costs = [0.0]
    for state, move in zip(states, plan):
        costs.append(costs[-1] + cost_of(puzzle, state, move))
    return {
        "looks": sent,
        "imageStart": shared,
        "steps": [name_of(puzzle, move) for move in plan],
        "stages": [],
        "costs": list(map(figure, costs)) if overrides(puzzle, "cost") else None,
    }, _rearranging(looks)


def _shared_start(texts: list[str]) -> str:
    """What the first and the last in order share, all do."""
    first = min(texts, default="")
    last = max(texts, default="")
    differences = (at for at, (a, b) in enumerate(zip(first, last)) if a != b)
    return first[: next(differences, len(first))]


def _rearranging(looks: list[Tiles | Drawing | Words]) -> Motion | None:
    """None if the states are anything other than the same tiles on the same places."""
    tiled = [each for each in looks if isinstance(each, Tiles)]
    if len(tiled) < len(looks):
        return None
    grids = list(map(labels_by_place, tiled))
    first = grids[0]
    tiles = Counter(first.values())
    if any(grid.keys() != first.keys() or Counter(grid.values()) != tiles for grid in grids):
        return None

    def moves() -> Iterator[Routes]:
        tile_at = {place: tile for tile, place in enumerate(first)}
        for before, after in pairwise(grids):
            changed = [place for place in before if before[place] != after[place]]
            leaving = defaultdict(list)
            for place in changed:
                leaving[before[place]].append((tile_at[place], place))
            routes = {}
            for place in changed:
                tile, source = leaving[after[place]].pop(0)
                routes[tile] = [source, place]
                tile_at[place] = tile
            yield routes

    colours = tiled[0].colours
    figures = [Figure(label, colours.get(label or "", ""), place) for place, label in first.items()]
    last_x, last_y = max(first)
    return Motion(figures, moves, list(first), (last_x + 1, last_y + 1))
