PLAYED = {"sort-by-hand": "play(game, [(4, 1), (8, 5), (8, 6), (9, 8)])"}

WRONG = {
    "sort-by-hand": [
        ("play(game, [(4, 1)])", "not solved yet"),
        ("play(game, [(4, 1)] * 3 + [(8, 5), (8, 6), (9, 8)])", "4 will do"),
    ],
    "orders": [("orders = 1", "Must it come first"), ("orders = 24", "order that fails")],
    "distance": [
        ("def my_distance(p, q): return abs(p[0] - q[0] + p[1] - q[1])", "cannot undo"),
        ("def my_distance(p, q): return p[0] - q[0] + p[1] - q[1]", "never negative"),
    ],
    "referee": [
        (
            """
            def my_referee(rows, swaps):
                where = positions(rows)
                for a, b in swaps:
                    where[a], where[b] = where[b], where[a]
                return all(where[tile] == home(tile, len(rows[0])) for tile in where)
            """,
            "accepts a wrong plan",
        ),
        (
            """
            def my_referee(rows, swaps):
                where = positions(rows)
                for a, b in swaps:
                    if distance(where[a], where[b]) > 1:
                        return False
                    where[a], where[b] = where[b], where[a]
                return all(where[tile] == home(tile, len(rows[0])) for tile in where)
            """,
            "cannot swap with itself",
        ),
        (
            """
            def my_referee(rows, swaps):
                where = positions(rows)
                return all(distance(where[a], where[b]) == 1 for a, b in swaps)
            """,
            "not finished",
        ),
    ],
    "beat-the-bound": [
        ("grid = '4 3 / 2 1'", "that many swaps will do"),
        ("grid = '3 2 1'", "2×2 grid"),
    ],
}
