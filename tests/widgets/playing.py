"""Stand-ins for JupyterLab, which runs a cell, and for the page, which plays on its widget."""

import os
import threading
from types import SimpleNamespace
from unittest.mock import patch
from uuid import uuid4

from puzzlelib.widgets.common import base


def run(make, cell="cell-1", notebook="mine.ipynb"):
    """Call a function as JupyterLab runs a cell."""
    request = {"header": {"msg_id": str(uuid4())}, "metadata": {"cellId": cell}}
    shell = SimpleNamespace(kernel=SimpleNamespace(get_parent=lambda: request))
    with (
        patch.dict(os.environ, JPY_SESSION_NAME=f"course/{notebook}"),
        patch.object(base, "get_ipython", lambda: shell),
    ):
        return make()


def play(game, *steps):
    game.set_state({"_steps": [list(step) for step in steps], "_round": game._scene["round"]})


def ask(game, action, *values):
    """Make a request as the browser does, and wait for the answers."""
    answers = []
    game.send = answers.append
    game._answer(game, {"action": action, "values": values}, [])
    for thread in threading.enumerate():
        if thread.name == "puzzlelib widget":
            thread.join()
    return answers


def offers(game):
    return [label for _, label in game._offer.get("games", [])]


def resume(game, which=0):
    ask(game, "resume", game._offer["games"][which][0])
    return game
