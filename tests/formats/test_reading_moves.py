"""Every line of moves is read, reported or refused."""

from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.formats.files import decode
from puzzlelib.klotski.notation import read_piece_moves
from puzzlelib.model.moves import NAMES, Pinned
from puzzlelib.slide.notation import read_slides
from puzzlelib.swap.notation import read_swaps

NINE, SIXTEEN = set(range(1, 10)), set(range(16))
SWAPS = [(4, 1), (8, 5), (8, 6), (9, 8)]
PIECES = set("ABCDHKabcd")


def slides(text, labels=SIXTEEN):
    """The tiles that are named, or else the directions' letters."""
    found = read_slides(text, labels)
    return [slide.tile or NAMES["en"][slide.direction][0].upper() for slide in found]


@pytest.mark.parametrize(
    ("text", "set_aside"),
    [
        ("Swaps: 4-1, 8-5\n8-6, 9-8", []),
        ("Moves: 4↔1, 8↔5, 8↔6 and 9↔8.", []),
        ("(1) 4 1\n(2) 8 5\n(3) 8 6\n(4) 9 8", []),
        ("Swap 1: 4 and 1\nSwap 2: 8 and 5\nSwap 3: 8 and 6\nSwap 4: 9 and 8", []),
        ("```4-1, 8-5\n8-6, 9-8```", []),
        ("```text\n4-1, 8-5, 8-6, 9-8\n```", []),
        ("4\n4 1\n8 5\n8 6\n9 8", [(1, "4")]),
        ("Homework 3\n4 1 8 5 8 6 9 8", [(1, "Homework 3")]),
        ("2026-11-02\n4 1 8 5 8 6 9 8", [(1, "2026-11-02")]),
        ("Out[3]= {4 -> 1, 8 -> 5, 8 -> 6, 9 -> 8}", []),
        ("[\n [\n 4,\n 1\n ], [8, 5], [8,\n 6], [9, 8]]", []),
        ("4 1 8 5 8 6 9 8\n4 swaps, proved optimal.", [(2, "4 swaps, proved optimal.")]),
        ("# my own work\n4 1 8 5\n# 1 9\n8 6 9 8", [(3, "# 1 9")]),
    ],
)
def test_swaps_and_what_is_set_aside(text, set_aside):
    swaps = read_swaps(text, NINE)
    assert (swaps, swaps.set_aside) == (SWAPS, set_aside)


@pytest.mark.parametrize(
    "line",
    [
        "I swap 4 and 9 first",
        "First 4, and after that 9",
        "move 4 to 9 please",
        "Now swap the 4",
        "Not 4 and 9: 1 2",
        "4 nine",
        ",1",
        "(4, -1)",
        "(1 2 3)(4 5 6)",
        "-1",
        "4:12",
        "Swap eight and 5",
        "Swap nine and eight",
        "Swpa 4",
        "Swaps: 4/1, 8/5",
        "4-1-8-5",
        "5",
    ],
)
@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_line_that_may_be_a_swap_is_never_set_aside(line, place):
    lines = ["4 1", "8 5", "8 6", "9 8"]
    lines.insert(place, line)
    with pytest.raises(pz.PuzzleError, match=f"Line {place + 1}"):
        pz.swap.check(pz.example("small"), "\n".join(lines))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 1\nand so on\n8 5", "Line 2"),
        ("4 1\n2 8 5\n8 6", "Line 2"),
        ("0,4,1\n1,8,5", "Line 1.*two tiles"),
        ("1. 4-1 2. 8-5", "a line of its own"),
        ("Score: 4-1\n8 5", "Line 1.*moves, or else a remark"),
    ],
)
def test_swaps_that_are_refused(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        read_swaps(text, NINE)


def test_any_tile_can_be_pinned():
    assert read_swaps("Swap 0@2 and 1\n_@3 2@1", {0, 1, 2}) == [
        (Pinned(0, 1), 1),
        (Pinned(0, 2), Pinned(2, 0)),
    ]
    assert read_swaps("r@1 a", {"R", "A"}) == [(Pinned("R", 0), "A")]


def test_tiles_that_are_also_words():
    assert read_swaps("Zamień z i i\nZamień i i a", set("aiz")) == [("z", "i"), ("i", "a")]
    assert slides("Przesuń w w lewo\nPrzesuń a w dół", set("wa")) == ["w", "a"]
    assert read_piece_moves("w w dół\na w lewo", set("wa")) == [("w", "D"), ("a", "L")]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("15.\n12.\n14.", [15, 12, 14]),
        ("1. 15\n1. 12", [15, 12]),
        ("- 15", [15]),
        ("2\n12\n14", [2, 12, 14]),
        ("Slides: 15 12\n14", [15, 12, 14]),
        ("Move #1: 15\nMove #2: 12", [15, 12]),
        ("[1] 15\n[2] 12", [15, 12]),
        ("[15] then [12]", [15, 12]),
        ("1 left\n2 up", [1, 2]),
        ("1. left\n2. up", ["L", "U"]),
        ("left: 2\nup: 1", ["L", "L", "U"]),
        ("Moves: 3\n15 12 14", [15, 12, 14]),
        ("Minimum number of moves = 3\n15 12 14", [15, 12, 14]),
        ("Dr Lee's class\n15, 12 and 14", [15, 12, 14]),
        ("2\nRD", ["R", "D"]),
        ("3\nright\ndown 2", ["R", "D", "D"]),
        ("Answer:\nR2\nD", ["R", "R", "D"]),
    ],
)
def test_slides(text, moves):
    assert slides(text) == moves


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("-1", "-1 is not a tile.*no solution"),
        ("Answer: -1", "-1 is not a tile"),
        ("[4, -1]", "-1 is not a tile"),
        ("3\nRD", "count above the 2 moves"),
        ("3\n4 5 8", "the tile 3, or the count"),
        ("1,4\n2,5\n3,8", "tiles, or else the numbers of the moves"),
        ("RD 2", "'2' is not a direction"),
        ("RD\n2", "Line 2"),
        ("left,4\nup,5", "a tile, or a count"),
        ("1. 4.", "no dot after"),
        ("15: left\n12: up", "15 is a tile, or else the number"),
        ("4 5 8\nMoves: 3", "a tile, or no count"),
        ("Moves: 7\n4 5 8", "a tile, or no count"),
        ("4 5\nExplored: 7 8", "moves, or else a remark"),
        ("Move 1 - 4\nMove 2 - 5\nMove 3 - 8", "tiles, or else the numbers of the moves"),
        ("Move the blank right", "directions='blank'"),
        ("Swap 4 and 5", "'Swap' is not a tile"),
        ("4 5\n...\n8", "Line 2"),
        ("[4, 5", "never finished"),
        ("4 5\n8 maybe", "Line 2"),
        ("R0 D", "'R0'"),
        ("First I slide 4\n5 8", "Line 1"),
        ("Go left first\nup", "Line 1"),
        ("up\nlefy", "Line 2"),
        ("Lft\nUL", "Line 1"),
        ("Slde 4\nSlide 5", "Line 1.*'Slde'"),
        ("Slide 4\nSlide five", "Line 2.*'five'"),
        ("1. 15 2. 12", "a line of its own"),
        ("1. 2. 3.", "a line of its own"),
        ("LUX\nRD", "Line 1"),
    ],
)
def test_slides_that_are_refused(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        slides(text)


@pytest.mark.parametrize(
    "moves",
    [
        "a down, left\nd left 2",
        "1. a down, left\n2. d left, left",
        "a down, left, d left 2",
        "a DL, d LL",
        "a D L; d L L",
        "My solution\nMove a ↓ ←\nMove d ← ←\n2 moves",
        "2\na DL\nd L2",
        str([("a", "DL"), ("d", "LL")]),
        [("a", "DL"), "d left 2"],
    ],
)
def test_piece_moves(moves):
    assert read_piece_moves(moves, PIECES) == [("a", "DL"), ("d", "LL")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a R, D L", "'D' is a piece, or else"),
        ("a down d left", "'d' is a piece, or else"),
        ("First a goes down\nb up", "Line 1"),
        ("a dwon\nb up", "Line 1"),
        ("a\nb up", "Line 1"),
        ("a R99999", "limit"),
    ],
)
def test_piece_moves_that_are_refused(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        read_piece_moves(text, PIECES)


@pytest.mark.parametrize(
    "remark",
    [
        "Homework 3",
        "Time: 5",
        "Score: 4/5",
        "cost_of_path: 3",
        "3 moves, proved optimal.",
        "Goal: 1 2 3 4 5 6 7 8 0",
    ],
)
@pytest.mark.parametrize("moves", ["4 5 8", "4\n5\n8", "LUL"])
def test_a_remark_above_or_below_slides_is_reported(remark, moves):
    last = moves.count("\n") + 2
    for text, line in [(f"{remark}\n{moves}", 1), (f"{moves}\n{remark}", last)]:
        verdict = pz.slide.check("1 2 3 / 0 4 6 / 7 5 8", text)
        assert str(verdict) == f"Solved in 3 moves. Passed over: {remark!r} (line {line})."


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_polish_needs_no_encoding(encoding):
    swaps = "".join(f"• Zamień {a} i {b}\n" for a, b in SWAPS)
    text = f"Siatkę 3 na 3 sortują te 4 zamiany:\n{swaps}Mniej się nie da."
    assert read_swaps(decode(text.encode(encoding)), NINE) == SWAPS
    text = "Przesuń 4 w górę\nPrzesuń 5 w dół"
    assert read_slides(decode(text.encode(encoding)), SIXTEEN) == [(4, (-1, 0)), (5, (1, 0))]


def test_a_tile_that_could_not_be_decoded_is_refused():
    with pytest.raises(pz.PuzzleError, match=r"Line 1.*CSV UTF-8"):
        read_swaps(decode("Ł A".encode("cp1250")), {"Ł", "A"})


def a_swap(random):
    form = random.choice(["Swap {} and {}", "Zamień {} i {}", "{} {}", "{}-{}", "({}, {})"])
    return form.format(*random.sample(sorted(NINE), 2))


def a_slide(random):
    return random.choice(["{}", "{},", "Slide {}", "Slide {} up"]).format(random.randint(1, 15))


def a_direction(random):
    return random.choice(["left", "up 2", "R", "DL", "u3", "w dół", "←"])


def a_piece_move(random):
    return f"{random.choice(sorted(PIECES))} {random.choice(['down', 'up, left', 'R2', 'w lewo'])}"


KINDS = {
    "swaps": (a_swap, lambda text: read_swaps(text, NINE)),
    "tiles": (a_slide, lambda text: read_slides(text, SIXTEEN)),
    "directions": (a_direction, lambda text: read_slides(text, SIXTEEN)),
    "pieces": (a_piece_move, lambda text: read_piece_moves(text, PIECES)),
}
DISGUISES = ["{}", "I think {} is next", "Then: {}", "{} (I hope)", "# {}", "Oops, {}", "x{}"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(5))
def test_no_edit_of_one_line_goes_unnoticed(kind, seed):
    a_move, read = KINDS[kind]
    random = Random(seed)

    def outcome(moves, prefix, title):
        lines = [prefix.format(number) + move for number, move in enumerate(moves, 1)]
        try:
            found = read("\n".join(title + lines))
        except pz.PuzzleError:
            return None
        return list(found), [text for _, text in found.set_aside]

    for _ in range(10):
        moves = [a_move(random) for _ in range(random.randint(2, 6))]
        if moves[0] == str(len(moves) - 1):
            continue  # a tile or a count, which is refused
        style = random.choice(["", "• ", "{}) ", "Step {}: "]), random.choice([[], ["My answer"]])
        original = outcome(moves, *style)
        each = [move for line in moves for move in read(line)]
        assert original == (each, style[1]), moves
        for index, line in enumerate(moves):
            above, below = moves[:index], moves[index + 1 :]
            other = a_move(random)
            disguised = random.choice(DISGUISES).format(other)
            edits = [[], [disguised, line], [line, disguised], [f"{line} {other}"], [f"# {line}"]]
            if read(other) != read(line):
                edits.append([disguised])
            for edit in edits:
                assert outcome(above + edit + below, *style) != original, (moves, edit)
