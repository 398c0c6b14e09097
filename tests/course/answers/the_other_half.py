PLAYED = {
    "three-tiles": "play(game, [15, 11, 7, 10, 6, 7, 11, 15])",
    "corner-trap": "play(trap, [1, 2, 3, 4, 5, 1, 4, 3, 2, 4, 1, 5, 3, 1, 4, 2, 1, 3, 5])",
}

WRONG = {
    "three-tiles": [
        ("play(game, [15, 11, 7, 10, 6, 7])", "not solved yet"),
        ("play(game, [15, 11, 6, 10, 7, 6, 10, 7, 6, 10, 11, 15])", "8 will do"),
    ],
    "conjugate": [
        ("route = 'ULLDR' + 'URDL' + back('ULLDR')", "wrong way round"),
        ("route = 'ULLDR' + 'RULD'", "another board"),
        ("route = 'ULLDR' + 'ULDR' + back('ULLDR')", "stay in the square"),
        ("route = 'UU'", "off the board"),
        ("route = [3, 2]", "should be text"),
    ],
    "triples": [
        ("def my_triples(row): return []", "leave this row as [2, 3, 1]"),
        ("def my_triples(row): return [(t, row[t - 1]) for t in row]", "three different tiles"),
        ("def my_triples(row): return [(3, 2, 1)] * (row != sorted(row))", "`b`'s place"),
        ("def my_triples(row): pass", "list of triples"),
    ],
    "reaches": [
        (
            "def my_reaches(p, q): return pz.inversions(p.tiles) % 2 == pz.inversions(q.tiles) % 2",
            "Leave it out",
        ),
        (
            """
            def invariant(board):
                below = len(board.rows) - 1 - board.position(0)[0]
                return (pz.inversions(board.tiles) + (len(board.rows[0]) + 1) * below) % 2

            def my_reaches(p, q):
                return invariant(p) == invariant(q)
            """,
            "Leave it out",
        ),
        (
            """
            def my_reaches(p, q):
                first, second = (pz.sign([t for t in b.tiles if t]) for b in (p, q))
                return first == second
            """,
            "different rows",
        ),
        (
            """
            def is_solvable(board):
                below = len(board.rows) - 1 - board.position(0)[0]
                flips = below if len(board.rows[0]) % 2 == 0 else 0
                return (pz.inversions([t for t in board.tiles if t]) + flips) % 2 == 0

            def my_reaches(p, q):
                return is_solvable(p) and is_solvable(q)
            """,
            "Two unsolvable boards",
        ),
    ],
    "corner-trap": [("play(trap, [1, 2])", "not solved yet"), ("trap = game", "another board")],
    "twins": [
        ("endings = ['Rs', 'As', 'both']", "Is that even"),
        ("endings = ['neither']", "Loyd's puzzle"),
        ("endings = ['Rs']", "There is more"),
    ],
}
