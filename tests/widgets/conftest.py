"""A notebook without its page."""

import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config


class Cells:
    def __init__(self, shell):
        self.shell = shell

    def run(self, *cells):
        for cell in cells:
            self.shell.run_cell(cell, store_history=True).raise_error()

    def __getitem__(self, expression):
        return self.shell.ev(expression)


@pytest.fixture
def cells(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    cells = Cells(shell)
    cells.run("import functools, ipywidgets, numpy as np, puzzlelib as pz")
    yield cells
    shell.cleanup()
    InteractiveShell.clear_instance()
