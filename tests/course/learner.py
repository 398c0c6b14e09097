"""Works through a notebook in a process of its own, and prints what each check said, as JSON."""

import json
import re
import sys
from contextlib import redirect_stdout
from importlib import import_module
from textwrap import dedent

import nbformat
from IPython.core.interactiveshell import InteractiveShell

import puzzlelib as pz
from puzzlelib.course.lessons import LESSONS, find

CHECK = re.compile(r'^check\("([\w-]+)", (.*)\)\Z', re.MULTILINE)


def play(game, moves):
    """Send moves to a widget as its page does."""
    if isinstance(game, pz.widgets.KlotskiGame):
        steps = [[piece, letter] for piece, path in moves for letter in path]
    elif isinstance(game, pz.widgets.Game):
        steps = [[button, 0] for button in moves]
    else:
        tiles, steps = list(getattr(game.start, "tiles", game.start)), []
        for move in moves:
            a, b = map(tiles.index, move if isinstance(move, tuple) else (move, 0))
            tiles[a], tiles[b] = tiles[b], tiles[a]
            steps.append([a, b])
    game.set_state({"_steps": steps})
    assert not game._message, game._message


def work_through(lesson, path):
    answers = import_module(f"{__package__}.answers.{lesson.module}")
    shell, said = InteractiveShell.instance(user_ns={"play": play}), {}

    def run(code):
        outcome = shell.run_cell(code)
        outcome.raise_error()
        return outcome.result

    def attempt(code, line):
        feedback = run(f"{dedent(code)}\n{line}")
        return {"right": bool(feedback), "text": repr(feedback), "html": feedback._repr_html_()}

    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code" and (found := CHECK.search(cell.source)):
            line, name = found[0], found[1]
            fresh, before, wrong = attempt("", cell.source), dict(shell.user_ns), []
            for code, words in answers.WRONG.get(name, []):
                wrong.append(attempt(code, line) | {"words": words})
                shell.user_ns.update(before)
            solution = getattr(answers, "PLAYED", {}).get(name, find(name).solution_text)
            said[name] = {"fresh": fresh, "wrong": wrong, "solution": attempt(solution, line)}
        elif cell.cell_type == "code":
            run(cell.source)
    return said


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        said = work_through(LESSONS[int(sys.argv[1])], sys.argv[2])
    print(json.dumps(said))
