PLAYED = {
    "slide-by-hand": "play(game, [14, 9, 10, 5, 9, 10, 6, 7, 11, 12])",
    "anagram": "play(anagram, 'AETRHTEARHTEAR')",
}

WRONG = {
    "slide-by-hand": [
        ("play(game, [14])", "not solved yet"),
        ("play(game, [13, 13, 14, 9, 10, 5, 9, 10, 6, 7, 11, 12])", "10 will do"),
    ],
    "slides": [
        (
            """
            def my_slides(rows):
                r, c = pz.Board(rows).position(0)
                cells = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
                return [rows[r][c] for r, c in cells if r < len(rows) and c < len(rows[0])]
            """,
            "round the edge",
        ),
        (
            "def my_slides(rows):\n"
            "    at = pz.Board(rows).position\n"
            "    tiles = [t for row in rows for t in row if t]\n"
            "    return [t for t in tiles if all(abs(a - b) <= 1 for a, b in zip(at(t), at(0)))]",
            "diagonally",
        ),
    ],
    "anagram": [("play(anagram, 'AE')", "not solved yet"), ("anagram = game", "another board")],
    "magic": [
        (
            "def my_is_magic(rows): return len(set(map(sum, [*rows, *zip(*rows)]))) == 1",
            "diagonals count too",
        ),
        (
            """
            def my_is_magic(rows):
                down = [row[i] for i, row in enumerate(rows)]
                return len(set(map(sum, [*rows, *zip(*rows), down]))) == 1
            """,
            "two long diagonals",
        ),
        (
            """
            def my_is_magic(rows):
                up = [row[-1 - i] for i, row in enumerate(rows)]
                return len(set(map(sum, [*rows, *zip(*rows), up]))) == 1
            """,
            "two long diagonals",
        ),
        (
            """
            def my_is_magic(rows):
                both = [[row[i] for i, row in enumerate(r)] for r in (rows, rows[::-1])]
                return len(set(map(sum, [*rows, *both]))) == 1
            """,
            "columns",
        ),
        (
            """
            def my_is_magic(rows):
                both = [[row[i] for i, row in enumerate(r)] for r in (rows, rows[::-1])]
                return len(set(map(sum, [*zip(*rows), *both]))) == 1
            """,
            "smallest case",
        ),
        ("def my_is_magic(rows): return all(sum(row) == 30 for row in rows)", "only on 4×4"),
    ],
    "design": [
        ("design = targets['countdown']", "out of reach"),
        ("design = targets['spiral']", "top row"),
        ("design = editor", "editor.goal"),
        ("design = '1 2 / 3 _'", "should be 4×4"),
    ],
}
