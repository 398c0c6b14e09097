PLAYED = {"break-it": "play(trial, [12])"}

WRONG = {
    "where": [("cells = 16", "back in its corner"), ("cells = 15", "colours")],
    "invariant": [
        ("def my_invariant(board): return exchanges(board) + steps(board)", "changes its value"),
        ("def my_invariant(board): return exchanges(board) % 2", "from 0 to 1"),
        ("def my_invariant(board): return sum(board.tiles)", "cannot tell"),
    ],
    "break-it": [
        ("play(trial, [15])", "0 inversions"),
        ("trial = pz.widgets.InvariantBoard(loyd)", "lift nothing"),
    ],
    "jump": [
        ("changes = [3, 1, -1, -3]", "width of 4"),
        ("changes = [-4, -2, 2, 4]", "cancel"),
        ("changes = 4", "list of whole numbers"),
    ],
    "mend-it": [
        ("def my_rule(board): return inversions(board) % 2 == 0", "leaflet's rule"),
        (
            "def my_rule(board): return (inversions(board) + rows_below(board)) % 2 == 0",
            "right for even widths",
        ),
        ("def my_rule(board): return (exchanges(board) + steps(board)) % 2", "wrong way round"),
    ],
    "count-layouts": [
        ("layouts = factorial(11)", "all the layouts"),
        ("layouts = factorial(12) / 2", "anywhere"),
    ],
}
