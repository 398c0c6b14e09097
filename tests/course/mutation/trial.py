"""Puts an exercise's mutants both to its judge and to the truth, and sorts them by the outcome."""

import ast
import warnings
from collections import defaultdict
from dataclasses import replace
from random import Random
from textwrap import dedent
from unittest.mock import patch

from puzzlelib.course import check, checking
from puzzlelib.course.lessons import find
from tests.course.cells import answers_for, cell

from .mutants import bounded, mutants
from .truths import is_right

REFUSED = "refused"  # wrong, and the judge says so
EQUIVALENT = "equivalent"  # still right, and the judge says so
SURVIVED = "survived"  # wrong, but called right
WRONGED = "wronged"  # right on every wider input, but refused
STILLBORN = "stillborn"  # the cell fails before its check, or the board refuses a move


def solution_of(name):
    """The code to mutate. A function's helpers come too: a learner may write their own."""
    answers = answers_for(name)
    code = dedent(getattr(answers, "PLAYED", {}).get(name, find(name).solution_text))
    if "def " in code and name not in getattr(answers, "WITHOUT_HELPERS", ()):
        return f"{cell(name).helpers(code)}\n{code}"
    return code


def mutants_of(name):
    code = solution_of(name)
    if not code.startswith("play("):
        return mutants(code)
    moves = cell(name).answer(code).moves
    plans = [moves[:end] for end in range(1, len(moves))]
    for place, move in enumerate(moves):
        plans.append(moves[:place] + [move] * 2 + moves[place:])
        plans.append(moves[:place] + [move] * 10 + moves[place:])
    plans.append(moves + moves[-1:])
    game = cell(name).variable
    return mutants(f"play({game}, {moves})") + [f"play({game}, {plan})" for plan in plans]


def trial(name: str, effort: int, most: int | None = None) -> dict[str, list[str]]:
    """For each outcome, its mutants. `most` judges a seeded sample, which holds a wrong one."""
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        solution = cell(name).answer(solution_of(name))
        assert is_right(name, solution, solution, effort), "the truth must accept the solution"
        sources = mutants_of(name)
        if most is not None:
            Random(name).shuffle(sources)
        outcomes = defaultdict(list)
        for source in sources:
            outcomes[_outcome(name, bounded(source), solution, effort)].append(source)
            judged = sum(len(each) for outcome, each in outcomes.items() if outcome != STILLBORN)
            if most is not None and judged >= most and outcomes[REFUSED]:
                break
    return outcomes


def _outcome(name, code, solution, effort):
    try:
        answer = cell(name).answer(code)
    except Exception:
        return STILLBORN
    with patch.object(checking, "find", _with_short_limit):
        feedback = check(name, answer)
    if feedback:
        return EQUIVALENT if is_right(name, answer, solution, effort) else SURVIVED
    if "endless loop" in repr(feedback):  # the truth would wait for ever
        return REFUSED
    for inputs in (effort, 1000):  # a rare fault may escape a small effort
        if not is_right(name, answer, solution, inputs):
            return REFUSED
    return WRONGED


def _with_short_limit(name):
    """For a runaway that has no `while` of its own to bound."""
    return replace(find(name), seconds=4)


def slip(name: str, source: str) -> str:
    """The lines in which a mutant differs from the solution."""
    original = ast.unparse(ast.parse(solution_of(name))).splitlines()
    changed = [line.strip() for line in source.splitlines() if line not in original]
    return "; ".join(changed) or source
