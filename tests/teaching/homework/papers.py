"""Seeded homework papers whose true marks are known. It replays moves without the library."""

import textwrap
from typing import NamedTuple

LABELS = [
    *["{n}. ", "{n}.", "{n}) ", "({n}) ", "{n}: ", "{n} - ", "{n} ", "{n}\t", "#{n} ", "{n}.\n"],
    *["Answer {n}: ", "Q{n}: ", "Question {n}\n", "Question {n}\nAnswer: ", "## Task {n}\n\n"],
    *["**{n}.** ", "Zad. {n} ", "Exercise {n}\n", "{n}\n", "A{n} = "],
]
SWAPS = [("{}-{}", ", "), ("{}-{}", " "), ("({}, {})", ", "), ("{} <-> {}", "; "), ("{}-{}", ",")]
SWAP_LINES = ["{}-{}", "Swap {} and {}", "{} {}", "- {}-{}", "{n}. {}-{}", "{n}) Swap {} with {}"]
SLIDES = [("{}", " "), ("{}", ", "), ("{}", ","), ("{}", " -> ")]
SLIDE_LINES = ["{}", "{n}. {}", "Slide {}"]
PLAIN_WORDS = {
    True: ["yes", "Yes.", "YES", "The answer is yes", "Solvable: yes", "Solvable? Yes", "tak"],
    False: ["no", "No.", "NO!", "The answer is no", "Solvable: no", "Solvable? No", "nie"],
}
PLAIN_WORDS[True] += ["It is solvable.", "Yes, because the sum is even", "20 + 2 = 22, so yes"]
PLAIN_WORDS[False] += ["Not solvable", "non-solvable", "No (21 inversions, blank in row 2)"]
HARD_WORDS = {
    True: [
        *["It is not impossible", "No. of inversions = 20, even", "No problem, it can be done"],
        *["Unsolvable? No", "~~no~~ yes", "No... wait, it can", "Odd: no", "I see no obstacle"],
        *[
            "No.\nSorry, I mean the opposite.",
            "no odd sum here",
            "No.\nof inversions = 20",
            "Unsolvable, false",
            "No. Inversions 20, even",
            "Impossible: false",
        ],
    ],
    False: [
        *["There is no possible solution", "I don't think it is solvable", "Solvable: 0"],
        *[
            "Yes, it is unsolvable",
            "Solvable only if two tiles are lifted",
            "hardly solvable",
            "in-\nsolvable",
            "Solvable\n0",
        ],
        *["Even => solvable. Here it is 21.", "Is the sum odd? Yes"],
    ],
    None: ["I can't work this one out", "no idea", "yes/no", "No answer", "N/A", "?", "nie wiem"],
}
HEADINGS = [
    *["{name}", "Name: {name}\nID: {id}", "Sheet {code}", "2 Nov 2026", "Exercise 2", "3.11.2026"],
    *["Discrete Mathematics, Group 4", "Homework 1", "Dear Dr Example,", "1 December", "====="],
]
ENDINGS = ["{id}", "{code}", "Total: 16", "Thanks,\n{name}", "4 Nov 2026", "Sent from my iPhone"]
AFTER_PLANS = [" ({count} moves)", ". This is optimal.", "\nThis is optimal.", "\nTotal: {count}"]
HARD_REMARKS = [
    *["P.S. Question 1 took me 2 hours", "1 more thing: 4-1 was my first try", "7", "2 3"],
    *["Question 4 was hard", "3 of us worked on 2 boards", "I tried 12 11 15 first", "16"],
    *["4. was the hardest", "Not sure that 14 is possible", "1. Thanks for the course"],
]


class Paper(NamedTuple):
    text: str
    points: list[int]
    is_plain: bool


def true_points(question, moves):
    tiles = list(question.board.tiles)
    for move in moves:
        first, second = move if question.kind == "sort" else (move[0], 0)
        a, b = tiles.index(first), tiles.index(second)
        if abs(a // 4 - b // 4) + abs(a % 4 - b % 4) != 1:
            return 0
        tiles[a], tiles[b] = tiles[b], tiles[a]
    if tiles != sorted(tiles, key=lambda tile: tile or 16):
        return 0
    return 3 if len(moves) == question.fewest else 2


def some_moves(question, random):
    words = question.answer.replace(",", "").split()
    moves = [tuple(map(int, word.split("-"))) for word in words]
    place = random.randrange(1, len(moves) - 1)
    match random.choice(["right", "right", "longer", "short", "gap", "slip"]):
        case "longer":
            moves[place:place] = [moves[place]] * 2
        case "short":
            del moves[place + 1 :]
        case "gap":
            del moves[place]
        case "slip":
            moves[place] = tuple(random.sample(range(1, 16), len(moves[place])))
    return moves


def written_moves(question, moves, random):
    is_sort = question.kind == "sort"
    if random.random() < 0.3:
        form = random.choice(SWAP_LINES if is_sort else SLIDE_LINES)
        return "\n" + "\n".join(form.format(*move, n=n) for n, move in enumerate(moves, 1))
    form, between = random.choice(SWAPS if is_sort else SLIDES)
    text = random.choice(["", "", "Swaps: " if is_sort else "Moves: "])
    text += between.join(form.format(*move) for move in moves)
    return textwrap.fill(
        text, random.choice([25, 40, 200, 200]), break_on_hyphens=False, break_long_words=False
    )


def an_answer(question, random, is_plain):
    """Its text and its true points."""
    if question.kind == "solvable":
        words = PLAIN_WORDS if is_plain or random.random() < 0.6 else HARD_WORDS
        said = random.choice(list(words))
        return random.choice(words[said]), int(said is question.answer.startswith("Yes"))
    moves = some_moves(question, random)
    text = written_moves(question, moves, random)
    if random.random() < 0.3:
        text += random.choice(AFTER_PLANS).format(count=len(moves))
    if not is_plain and random.random() < 0.2:
        draft = written_moves(question, some_moves(question, random)[:5], random)
        text = f"{draft}\n{random.choice(['', 'Oops, again:', 'or rather'])}\n{text}"
    return text, true_points(question, moves)


def a_paper(sheet, random):
    is_plain = random.random() < 0.5
    order = [1, 2, 3, 4]
    if random.random() < 0.4:
        random.shuffle(order)
    label = random.choice(LABELS)
    lines = random.sample(HEADINGS, random.randrange(3))
    points = [0, 0, 0, 0]
    for before, number in zip([0, *order], order):
        if not is_plain and random.random() < 0.05:
            continue
        if not is_plain and random.random() < 0.3:
            label = random.choice(LABELS)
        text, points[number - 1] = an_answer(sheet.questions[number - 1], random, is_plain)
        lines.append(label.format(n=number) + text)
        is_short = lines[-1].lower() in (f"{number}. yes", f"{number}. no")
        if (before, number) == (2, 3) and is_short and len(lines) > 1 and random.random() < 0.5:
            lines[-2:] = [" ".join(lines[-2:])]
        if not is_plain and random.random() < 0.1:
            lines.append(random.choice(HARD_REMARKS))
    endings = random.sample(ENDINGS, random.randrange(3))
    if "Total: 16" in endings and (order[-1] != 4 or points[3] != 3):
        is_plain = False  # it may count a plan that is not there
    text = random.choice(["\n", "\n\n"]).join(lines + endings)
    student = sheet.student
    return Paper(text.format(name=student.name, id=student.id, code=sheet.code), points, is_plain)
