"""The exercises of "Klotski"."""

from collections.abc import Callable, Iterator
from itertools import combinations, groupby, islice, pairwise, product
from math import factorial
from random import Random
from typing import Any

import networkx as nx

from puzzlelib import klotski
from puzzlelib.course.exercise import Exercise, Wrong, behaves_like, equals, returned, won
from puzzlelib.course.plain_values import members, plain
from puzzlelib.klotski import Layout
from puzzlelib.klotski.layouts import corner
from puzzlelib.klotski.puzzle import Klotski
from puzzlelib.model.errors import counted
from puzzlelib.search.algorithms import breadth_first
from puzzlelib.search.space import space_of

from .cases import Described

_MOST_STATES = 3000  # searched in a learner's layout, so that the check stays quick

# Each pair is two states that some tempting shortcut confuses, or one state under two namings.
_PAIRS = (
    ("K K a b / K K _ _", "K K b a / K K _ _"),
    ("K K a b / K K _ _", "K K a _ / K K _ b"),
    ("K K a _ / K K b _", "a K K _ / b K K _"),
    ("K K A B / K K A B", "K K B A / K K B A"),
    ("K K A _ / K K A _", "K K H _ / K K H _"),  # a name tells nothing of a shape
    ("K K H H / K K J J", "K K J J / K K H H"),
    ("K K A a / K K A b", "K K a A / K K b A"),
    ("K K A a / K K A _", "K K a A / K K _ A"),
    ("K K H H / K K _ _ / A _ _ _ / A _ _ _", "K K A _ / K K A _ / H H _ _ / _ _ _ _"),
    ("K K A _ / K K A _ / H H _ _", "K K _ A / K K _ A / H H _ _"),
    ("K K A _ / K K A _ / _ _ H H", "K K A _ / K K A _ / _ H H _"),
    ("A B K K / A B K K / H H _ _ / J J _ _", "H H K K / J J K K / A B _ _ / A B _ _"),
    (
        "A K K B / A K K B / C H H D / C a b D / c _ _ d",
        "D K K A / D K K A / B H H C / B d c C / a _ _ b",
    ),
)
_ROOMY = ("K K A _ _ / K K A _ _ / H H a _ _", "K K A / K K A / a _ B / _ _ B / _ _ _")

Cells = frozenset[tuple[int, int]]
Pieces = dict[str, list[tuple[int, int]]]


def _families() -> Iterator[list[Layout]]:
    """Lists of layouts that have the same box and the same pieces."""
    yield from ([*map(Layout, pair)] for pair in _PAIRS)
    yield from ([*Klotski().census(Layout(text))] for text in _ROOMY)


def _is_a_state(state_of: Any) -> None:
    for family in _families():
        first_with_value: dict[Any, Layout] = {}
        first_in_state: dict[Any, Layout] = {}
        for layout in family:
            # In order of name, so that the dictionary's order cannot do the learner's sorting.
            value = returned(state_of(dict(sorted(layout.pieces.items()))))
            try:
                equal = first_with_value.setdefault(value, layout)
            except TypeError:
                advice = "Use tuples, frozensets or text, all the way down."
                raise Wrong(f"That cannot go in a set. {advice}", got=value) from None
            alike = first_in_state.setdefault(my_state(layout.pieces), layout)
            if equal is not alike and alike is not layout:
                advice = "Do the names or their order show?"
                raise Wrong(f"These are one state, but got two values. {advice}", alike, layout)
            if equal is not alike:
                message = "These are different states, but got one value. It forgets too much."
                raise Wrong(message, equal, layout, got=value)


def _pieces_in_rooms() -> Iterator[tuple[Cells, Cells]]:
    """Each shape of piece, in rooms with corners, dead ends and parts that are walled off."""
    random = Random(0)
    for side in (2, 3, 4, 5, 6):
        box = list(product(range(side), range(side)))
        for height, width in 6 * [(1, 1), (2, 1), (1, 2), (2, 2)]:
            top = random.randrange(side - height + 1)
            left = random.randrange(side - width + 1)
            piece = frozenset(product(range(top, top + height), range(left, left + width)))
            yield piece, piece.union(random.sample(box, len(box) * 2 // 3))


def steps(piece: Cells) -> list[Cells]:
    shifts = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return [frozenset((r + down, c + across) for r, c in piece) for down, across in shifts]


def _lists_the_places(places_for: Any) -> None:
    for piece, room in _pieces_in_rooms():
        got = members(returned(places_for(piece, room)))
        if got is None or not all(isinstance(place, frozenset) for place in got):
            raise Wrong("It should give a list of places, each a frozenset of cells.", got=got)
        expected = set(my_places(piece, room))
        if piece not in got:
            fault = "Include the place where the piece stands."
        elif not all(place <= room for place in got):
            fault = "One of those places is not inside the room."
        elif set(got) - expected:
            fault = "The piece cannot walk to one of those places."
        elif expected - set(got):
            fault = "A place is missing. Go on stepping from each new place that you find."
        elif len(got) > len(expected):
            fault = "List each place only once."
        else:
            continue
        raise Wrong(fault, expected=sorted(map(sorted, expected)), got=[*map(sorted, got)])


def _mazes() -> Iterator[tuple[Any, str]]:
    """Graphs whose states are letters, each with its goals."""
    for graph in nx.graph_atlas_g()[1:53]:
        if nx.is_connected(graph):
            yield nx.relabel_nodes(graph, dict(enumerate("ABCDE"))), "A"
    ladder = nx.relabel_nodes(nx.ladder_graph(7), dict(enumerate("ABCDEFGHIJKLMN")))
    yield from ((ladder, "".join(goals)) for goals in combinations("ADN", 2))


def _walks_downhill(route_from: Any) -> None:
    for maze, goals in _mazes():
        to_go = nx.multi_source_dijkstra_path_length(maze, set(goals))
        words = f"neighbours, in the maze {' '.join(map('-'.join, maze.edges)) or 'A'}"
        neighbours = Described(words, nx.to_dict_of_lists(maze).__getitem__)
        for start in maze:
            route = route_from(start, neighbours, to_go)
            if fault := _fault(plain(route), start, maze, to_go):
                where = f"From {start}, with the goal at {' or '.join(goals)}"
                drawing = [maze] if maze.size() else []
                raise Wrong(f"{where}: {fault}", start, neighbours, to_go, *drawing, got=route)


def _fault(route: Any, start: str, maze: Any, to_go: dict[str, int]) -> str:
    if not isinstance(route, tuple | str) or not all(state in maze for state in route):
        return "the route should be a list of states."
    if not route or route[0] != start:
        return "the route should begin with the state that it was given."
    for here, there in pairwise(route):
        if there not in maze[here]:
            return f"{there} is not one move from {here}."
    if to_go[route[-1]]:
        return "the route should end at a goal, where `to_go` is 0."
    if len(route) - 1 > to_go[start]:
        return f"{counted(to_go[start], 'move')} will do."
    return ""


def _step_lists() -> Iterator[list[Any]]:
    steps = list(product("ab", "DL"))
    for length in (1, 2, 3, 4, 0):
        yield from map(list, product(steps, repeat=length))
    steps = list(product("aAK", "UDLR"))
    random = Random(0)
    for length in range(2, 30):
        yield random.choices(random.sample(steps, 3), k=length)


def _is_overestimated(answer: Any) -> None:
    layout = Layout(plain(answer))
    place = corner(layout.pieces[layout.target])
    estimate = sum(abs(a - b) for a, b in zip(place, layout.exit))
    space = space_of(Klotski(), layout, None)
    nodes = breadth_first(space.pack(layout), space.neighbours)
    for count, node in enumerate(islice(nodes, _MOST_STATES), 1):
        if node.g >= estimate:
            break
        if space.is_goal(node.state):
            return
        if count == _MOST_STATES:
            raise Wrong("That layout is too roomy to check. Try one with fewer pieces.", layout)
    distance = f"{layout.target} is {counted(estimate, 'step')} from the exit"
    raise Wrong(f"Here {distance}, and no plan has fewer moves than that.", layout)


def my_state(pieces: Pieces) -> tuple[Any, ...]:
    return tuple(sorted(tuple(cells) for cells in pieces.values()))


def my_places(piece: Cells, room: Cells) -> list[Cells]:
    found = [piece]
    for place in found:
        for ahead in steps(place):
            if ahead <= room and ahead not in found:
                found.append(ahead)
    return found


def my_route(state: str, neighbours: Callable[[str], list[str]], to_go: Any) -> list[str]:
    route = [state]
    while to_go[route[-1]] > 0:
        route.append(min(neighbours(route[-1]), key=to_go.get))
    return route


def my_lengths(steps: list[Any]) -> tuple[int, int, int]:
    pieces, slides, last = 0, 0, (None, None)
    for step in steps:
        pieces += step[0] != last[0]
        slides += step != last
        last = step
    return pieces, slides, len(steps)


EXERCISES = [
    Exercise(
        "doorway",
        won(klotski.layout("doorway"), referee=klotski.check),
        hints=(
            "K can step down only when both empty cells are right under it.",
            "After K's first step the empty cells are above it. Bring them round one side: move "
            "the pieces of the left column up and over.",
        ),
        solution="""
            # j down, m down, K down.
            # e right twice, g up and right, i up twice, o up twice.
            # j left and up, m left twice, K down.
        """,
        explanation="Think of moving the two empty cells. Each step of K leaves them behind it, "
        "and they must travel round to its front again.",
        insight="Small pieces flow round K like sand. Long ones jam, and that makes Klotski hard.",
    ),
    Exercise(
        "names",
        equals(
            factorial(4) ** 2,
            "Which pieces are alike? Count the ways to name each kind, and combine them.",
            {
                24: "That renames one kind of piece. There are two kinds with four of each.",
                48: "Each naming of the tall pieces goes with each of the small ones: multiply.",
                16: "Four names can be given to four pieces in 4 × 3 × 2 × 1 ways.",
                2880: "H lies on its side and cannot turn, so it is not like the tall pieces.",
            },
        ),
        hints=("There are four tall pieces, and four small ones.", "Four things have 4! orders."),
        solution="layouts = 24 * 24",
        explanation="The tall pieces can be named in 4! = 24 ways, and so can the small ones. K "
        "and H have no like.",
        insight="A search that kept the names could do the same work up to 576 times over.",
    ),
    Exercise(
        "state",
        _is_a_state,
        hints=(
            "`pieces.values()` has the cells without the names. But it still has their order.",
            "Sort the pieces, or put them in a `frozenset`. A list cannot go in a set, but a tuple "
            "can.",
        ),
        solution=my_state,
        explanation="A piece's cells tell both its shape and its place, so the name adds nothing. "
        "Sorting gives every naming the same order.",
        insight="A search sees only your value, so it will never explore one state twice.",
    ),
    Exercise(
        "klotski-places",
        _lists_the_places,
        hints=(
            "A place is worth adding if the piece fits there, and if it is new.",
            "It fits if `ahead <= room`. Without `ahead not in found`, the piece would step to "
            "and fro for ever.",
        ),
        solution=my_places,
        explanation="This is breadth-first search, whose states are the places of one piece. The "
        "list is both its queue and its record of what it has seen.",
        insight="It never asks what shape the piece is, so it would do for an L or a T as well.",
    ),
    Exercise(
        "route",
        _walks_downhill,
        hints=(
            "Carry on while `to_go[route[-1]]` is more than 0.",
            "`min(neighbours(route[-1]), key=to_go.get)` is a neighbour nearest to a goal.",
        ),
        solution=my_route,
        explanation="A state at distance d > 0 has a neighbour at d − 1: the next on a shortest "
        "route. None is nearer than that, so the walk arrives in exactly d moves.",
        insight="With the true distance as its heuristic, a search never takes a wrong turn.",
    ),
    Exercise(
        "metrics",
        behaves_like(
            my_lengths,
            _step_lists,
            {
                lambda steps: (len(dict(steps)), len(set(steps)), len(steps)): "Coming back to a "
                "piece or a direction later on starts a new move.",
                lambda steps: (
                    my_lengths(steps)[0],
                    len(list(groupby(way for _, way in steps))),
                    len(steps),
                ): "A new piece starts a new slide, even in the same direction.",
            },
        ),
        hints=(
            "Count the steps that begin something new. Compare each step with the one before.",
            "A move begins when the piece changes. A slide begins when the piece or the direction "
            "does. The first step begins both.",
        ),
        solution=my_lengths,
        explanation="Each metric cuts the same list of steps into runs, and counts the runs.",
        insight="Whatever begins a move also begins a slide, so pieces ≤ slides ≤ steps, for every "
        "plan and hence for the best ones.",
    ),
    Exercise(
        "overestimate",
        _is_overestimated,
        hints=("A long journey of one piece is still one move.", "Give K a clear run."),
        solution='text = "a K K b / c K K d / e _ _ f / g _ _ h"',
        explanation="K is two steps from the exit, and gets there in one move.",
        insight="A heuristic is admissible for one puzzle and one metric. K's distance is always "
        "safe if we count steps.",
    ),
]
