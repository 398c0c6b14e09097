"""Klotski as a Puzzle, and the functions that solve, check and map it."""

from typing import Any

from puzzlelib.klotski.notation import read_piece_moves
from puzzlelib.model.board import BoardLike
from puzzlelib.model.checker import Verdict
from puzzlelib.model.errors import PuzzleError, one_of
from puzzlelib.model.expert import EXPERTS, Expert
from puzzlelib.model.plan import Plan
from puzzlelib.model.puzzle import FixedPuzzle
from puzzlelib.model.replay import IllegalMove

from .layouts import Layout, outline
from .rules import METRICS, Move, PiecePlan, PieceReplay
from .space import PieceSpace


class Klotski(FixedPuzzle):
    """A state is a Layout, and a move is a piece and its path, such as ("a", "DL").

    With no goal given, the target must reach the exit. `metric` says what counts as one move: any
    journey of a "piece", a straight "slide", or a "step".
    """

    reversible = True

    def __init__(self, metric: str = "piece") -> None:
        self.metric = one_of("metric", metric, METRICS)
        self.noun = METRICS[metric]

    def prepare(self, start: BoardLike, goal: BoardLike | None) -> tuple[Layout, Layout | None]:
        layout = Layout(start)
        if goal is None:
            return layout, None
        wanted = Layout(goal, layout.target, layout.exit)
        if wanted.shape != layout.shape or _forms(wanted) != _forms(layout):
            raise PuzzleError("The goal has another frame or other pieces than the start.")
        return layout, wanted

    def moves(self, state: Layout) -> list[Move]:
        space = PieceSpace(self, state, None)
        return [space.steps([journey])[0] for journey, _ in space.neighbours(space.pack(state))]

    def apply(self, state: Layout, move: Move) -> Layout:
        replay = PieceReplay(self, state)
        try:
            replay.make(move)
        except IllegalMove as refusal:
            raise PuzzleError(f"The move is illegal: {refusal.reason}.") from None
        layout: Layout = replay.state
        return layout

    def is_goal(self, state: Layout, goal: Layout | None) -> bool:
        space = PieceSpace(self, state, goal)
        return space.is_goal(space.pack(state))

    def write_move(self, move: Move) -> str:
        return "{} {}".format(*move)


def _forms(layout: Layout) -> list[Any]:
    """The target's form, and then the others'."""
    forms = {piece: outline(places) for piece, places in layout.pieces.items()}
    return [forms.pop(layout.target), *sorted(forms.values())]


class KlotskiExpert(Expert):
    stage_kind = "pieces"
    replay_type = PieceReplay
    space_type = PieceSpace
    plan_type = PiecePlan

    def __init__(self, puzzle: Klotski) -> None:
        super().__init__(puzzle)
        self.name = f"klotski-{puzzle.metric}"

    def proved_bound(self, start: Layout, goal: Layout | None) -> int:
        return 0 if self.puzzle.is_goal(start, goal) else 1

    def goal_of(self, plan: Plan, start: Any) -> None:
        """Wherever a plan ends, the goal is the exit."""

    def read(self, moves: Any, start: Layout) -> list[Move]:
        return read_piece_moves(moves, set(start.pieces))


EXPERTS[Klotski] = KlotskiExpert


def moves(layout: BoardLike, metric: str = "piece") -> list[Move]:
    """The legal moves: for each piece, a shortest path to each place that it can reach.

    >>> moves("K a / _ _", "step")
    [('K', 'D'), ('a', 'D')]
    """
    return Klotski(metric).moves(Layout(layout))


def check(layout: BoardLike, moves: Any, metric: str = "piece") -> Verdict:
    """Replay moves such as ("a", "DL"), or lines such as "a down, left".

    >>> check(Layout("K K a / _ _ _"), "a down\\nK right\\na left 2, up\\nK down, left")
    Solved in 4 moves.
    """
    return Klotski(metric).check(layout, moves)


def solve(layout: BoardLike, metric: str = "piece", **options: Any) -> Plan:
    """A shortest plan, counting each move of a "piece", each straight "slide", or each "step".

    The options are those of `pz.Puzzle.solve`. The plain code is pz.course.source("bfs").

    >>> list(solve(Layout("K _ _ / a _ _", exit=(1, 0))))
    [('a', 'R'), ('K', 'D')]
    """
    return Klotski(metric).solve(layout, **options)


def state_graph(layout: BoardLike, metric: str = "step") -> Any:
    """The reachable layouts as a networkx graph, with an edge for each move.

    Each node has a `distance` from the start, and says whether it is `solved`.
    """
    graph = Klotski(metric).state_graph(layout)
    for state, facts in graph.nodes(data=True):
        facts["solved"] = state.solved
    return graph
