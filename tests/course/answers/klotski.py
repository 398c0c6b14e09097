from itertools import product

from tests.course.mutation import truths


def piece_in_a_room(random):
    top, left = random.randrange(4), random.randrange(4)
    rows = range(top, top + random.randint(1, 2))
    piece = frozenset(product(rows, range(left, left + random.randint(1, 2))))
    return piece, piece | {cell for cell in product(range(5), repeat=2) if random.random() < 0.7}


TRUTHS = {"klotski-places": truths.agrees(piece_in_a_room, lambda got: sorted(map(sorted, got)))}
WITHOUT_HELPERS = ["klotski-places"]

PLAYED = {"doorway": "play(game, pz.klotski.solve(game.start))"}

WRONG = {
    "doorway": [
        ("play(game, [('j', 'D')])", "not solved yet"),
        ("game = pz.widgets.KlotskiGame('first-steps')", "another board"),
    ],
    "names": [("layouts = 48", "multiply"), ("layouts = 2880", "cannot turn")],
    "state": [
        ("def my_state(pieces): return sorted(pieces.values())", "cannot go in a set"),
        ("def my_state(pieces): return tuple(map(tuple, pieces.values()))", "one state"),
        ("def my_state(pieces): return frozenset(sum(pieces.values(), []))", "forgets too much"),
        ("def my_state(pieces): return frozenset(map(min, pieces.values()))", "forgets too much"),
        (
            "def my_state(pieces): return frozenset((min(p), len(p)) for p in pieces.values())",
            "forgets too much",
        ),
        (
            """
            def my_state(pieces):
                return frozenset((cell, len(cells)) for cells in pieces.values() for cell in cells)
            """,
            "forgets too much",
        ),
    ],
    "klotski-places": [
        (
            "def my_places(piece, room): return [piece] + [p for p in steps(piece) if p <= room]",
            "Go on stepping",
        ),
        ("def my_places(piece, room): return [piece] + steps(piece)", "not inside the room"),
        ("def my_places(piece, room): return [p for p in steps(piece) if p <= room]", "Include"),
        ("def my_places(piece, room): return piece", "list of places"),
    ],
    "route": [
        ("def my_route(state, neighbours, to_go): return [state]", "end at a goal"),
        ("def my_route(state, neighbours, to_go): return next_states(state)", "in the maze A"),
        (
            """
            def my_route(state, neighbours, to_go):
                route = []
                while to_go[state]:
                    route.append(state := min(neighbours(state), key=to_go.get))
                return route
            """,
            "should begin with",
        ),
        (
            "def my_route(state, _, to_go): return [state, 'A'][: 1 + bool(to_go[state])]",
            "not one move",
        ),
    ],
    "metrics": [
        ("def my_lengths(steps): return len(dict(steps)), len(set(steps)), len(steps)", "later on"),
        (
            """
            def my_lengths(steps):
                pairs = list(zip([(None, None), *steps], steps))
                return *(sum(a[k] != b[k] for a, b in pairs) for k in (0, 1)), len(steps)
            """,
            "even in the same direction",
        ),
    ],
    "overestimate": [
        ("text = 'K K a _ / K K b _ / c d _ _'", "no plan has fewer"),
        ("text = 'K a K / _ _ _'", "broken"),
    ],
}
