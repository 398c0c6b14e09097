PLAYED = {"first-slide": "play(game, [5, 4, 1, 2, 3])"}

WRONG = {
    "first-swaps": [("swaps = 24", "each pair once"), ("swaps = '12'", "should be a number")],
    "is-sorted": [
        ("def is_sorted(row): return row[0] <= row[-1]", "look between them"),
        ("def is_sorted(row): row == sorted(row)", "`return` missing"),
        ("def is_sorted(row): return row[0] < row[1]", "IndexError"),
    ],
    "first-slide": [("play(game, [5])", "not solved yet"), ("game = [5, 4]", "the game itself")],
}
