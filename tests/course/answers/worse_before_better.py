from random import Random

from tests.course.mutation.truths import agrees

from .searching_swaps import slipped

WRONG = {
    "shift": [
        ("shifted = [(1, 3), (0, 1), (0, 1)]", "Where are the 4 and the 2"),
        ("shifted = [(0, 1), (1, 3), (0, 1)]", "keeps the other two"),
        ("shifted = [(1, 3), (0, 1), (4, 2)]", "not two tiles"),
    ],
    "anneal-climb": [
        (slipped("anneal-climb", "<=", "<"), "level or down"),
        (slipped("anneal-climb", "len(other) <= len(plan)", "True"), "stay where it was"),
        (slipped("anneal-climb", "plan = other", "plan = revise(plan, random)"), "once a step"),
    ],
    "anneal-chance": [
        (slipped("anneal-chance", "-rise", "rise"), "smallest case"),
        (slipped("anneal-chance", "temperature == 0", "False"), "ZeroDivisionError"),
    ],
    "anneal-loop": [
        (slipped("anneal-loop", "revise(plan, random)", "revise(best, random)"), "not `best`"),
        (slipped("anneal-loop", "return best", "return plan"), "shortest plan"),
        (slipped("anneal-loop", "random.random() <", "0.5 <"), "of the rises"),
        (slipped("anneal-loop", "random.random() <", "1 <="), "vast temperature"),
    ],
    "arena": [
        (slipped("arena", "8000", "100"), "Aim for 95"),
        ("def my_solver(board): return finished(board.tiles, [])", "as_tiles"),
        ("def my_solver(board): pass", "`return` missing"),
    ],
}

WITHOUT_HELPERS = {"arena"}


def walk(search, effort, seed):
    """The lengths that a search stands on, and its result, with offers that owe it nothing."""
    offers = Random(seed)
    asked = []

    def revise(plan, random):
        assert isinstance(random, Random)
        asked.append(plan)
        return [offers.random()] * max(0, len(plan) + offers.randint(-2, 2))

    result = search([0] * 30, revise, effort, Random(seed))
    return asked, len(result)


def walks_like_ours(effort):
    def truth(search, solution, _):
        return all(walk(search, effort, seed) == walk(solution, effort, seed) for seed in range(20))

    return truth


def rise_and_temperature(random):
    return random.randint(-3, 5), random.choice([0, 1, 0.1 + 5 * random.random()])


TRUTHS = {
    "anneal-climb": walks_like_ours(25),
    "anneal-chance": agrees(rise_and_temperature, lambda chance: round(chance, 9)),
    "anneal-loop": walks_like_ours([9, 3, 1, 0.5, 0] * 8),
}
