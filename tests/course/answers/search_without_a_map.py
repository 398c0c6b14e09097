from itertools import product

from tests.course.mutation.truths import agrees, away

from .searching_swaps import Tally, distances, slipped

WRONG = {
    "deep-words": [
        (slipped("deep-words", '[""]', "[]"), "One word has no letters"),
        (slipped("deep-words", "move + rest", "rest"), "smallest case"),
    ],
    "deep-dfs": [
        (slipped("deep-dfs", "puzzle.apply", "swapped"), "only on swap puzzles"),
        (slipped("deep-dfs", "left == 0", "left < 0"), "expands more"),
        (slipped("deep-dfs", "left - 1, rules", "left - 1, []"), "the same rules"),
        (slipped("deep-dfs", "path + [edge]", "path"), "do not lead"),
        (slipped("deep-dfs", "grid == goal", "grid == goal and left"), "goal tested first"),
    ],
    "deep-deepen": [
        (slipped("deep-deepen", "plan is not None", "plan"), "`is not None`"),
        (slipped("deep-deepen", "limit += 1", "limit += 2"), "right limits"),
        (slipped("deep-deepen", "limit += 1", "pass"), "right limits"),
    ],
    "deep-too-far": [
        (slipped("deep-too-far", "h > left", "len(path) + h > left"), "The limit is"),
        (slipped("deep-too-far", " / 2", ""), "still hope"),
        (slipped("deep-too-far", "h > left", "h >= left"), "still hope"),
        (slipped("deep-too-far", "h > left", "h > left + len(path)"), "no hope"),
    ],
    "deep-limits": [
        ("limits = [18, 19, 20, 21, 22, 23]", "rule 1 alone"),
        ("limits = [19, 21]", "at which it succeeds"),
    ],
    "look-back": [
        ("my_order = out_of_order", "keeps a path"),
        (
            "def my_order(grid, path, left): return any(edge > path[-1] for edge in path)",
            "shares a cell",
        ),
        ("def my_order(grid, path, left): return len(path) > 1", "No earlier swap"),
    ],
}

GOAL = (1, 2, 3, 4)


def hopeless(grid, path, left):
    return away(grid, 2) > 2 * left


def searches_depth_first(search, solution, effort):
    table = distances(2, 2, GOAL)
    for grid, left, rules in product(table, range(6), ([], [hopeless])):
        puzzle, ours = Tally(2, 2), Tally(2, 2)
        plan = search(puzzle, grid, GOAL, [(1, 3), (1, 3)], left, rules)
        assert (plan is None) == (table[grid] > left)
        if plan is not None:
            assert puzzle.end(grid, plan) == GOAL
            assert plan[:2] == [(1, 3), (1, 3)]
            assert len(plan) <= left + 2
        solution(ours, grid, GOAL, [], left, rules)
        assert puzzle.expanded <= ours.expanded
    return True


def deepens(search, solution, effort):
    for grid, distance in distances(2, 2, GOAL).items():
        asked = []
        puzzle = Tally(2, 2)
        plan = search(puzzle, grid, GOAL, [lambda *case, asked=asked: asked.append(case)])
        assert (puzzle.end(grid, plan), len(plan)) == (GOAL, distance)
        assert [left for _, path, left in asked if not path] == list(range(distance + 1))
    return True


def letters(random):
    return "abcde"[: random.randint(1, 5)], random.randrange(4)


def grid_and_limit(random):
    side = random.randint(2, 6)
    grid = tuple(random.sample(range(1, side**2 + 1), side**2))
    return grid, [(0, 1)] * random.randrange(3), away(grid, side) // 2 + random.randint(-1, 1)


TRUTHS = {
    "deep-words": agrees(letters, sorted),
    "deep-dfs": searches_depth_first,
    "deep-deepen": deepens,
    "deep-too-far": agrees(grid_and_limit, bool),
}
