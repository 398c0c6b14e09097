"""What Tab offers in IPython: the public names, and no others."""

from pathlib import Path

import pytest
from IPython.core.completer import IPCompleter, provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import puzzlelib as pz

MODULES = [
    "swap",
    "slide",
    "klotski",
    "puzzles",
    "widgets",
    "course",
    "graphs",
    "plots",
    "homework",
]
REFERENCE = (Path(__file__).parents[2] / "docs/reference.md").read_text("utf-8")


@pytest.fixture(scope="module")
def offered():
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))

    def press_tab(text, **names):
        completer = IPCompleter(shell=shell, namespace=names, use_jedi=True)
        with provisionalcompleter():
            return {found.text.split(".")[-1] for found in completer.completions(text, len(text))}

    yield press_tab
    InteractiveShell.clear_instance()


def test_the_package(offered):
    assert offered("pz.", pz=pz) == {*pz.__all__, *MODULES}


@pytest.mark.parametrize("name", MODULES)
def test_a_module(offered, name):
    names = offered(f"pz.{name}.", pz=pz)
    assert names == set(getattr(pz, name).__all__)
    assert all(f"`pz.{name}.{public}" in REFERENCE for public in names)


class Counting(pz.Puzzle):
    def moves(self, state):
        return [1]

    def apply(self, state, move):
        return state + move

    def my_own(self):
        pass


@pytest.mark.parametrize(
    ("make", "public", "internal"),
    [
        (lambda: pz.Board("2 1"), {"rows", "tiles", "swap"}, {"cell_of", "drawn"}),
        (lambda: Counting().solve(0, 2), {"cost", "optimal", "boards"}, {"steps", "state_after"}),
        (lambda: pz.swap.check("2 1", []), {"message", "plan"}, {"played", "marked"}),
        (lambda: pz.swap.census(2), {"histogram", "hardest", "at"}, set()),
        (
            Counting,
            {"moves", "solve", "census", "my_own"},
            set(),
        ),
        (lambda: pz.puzzles.Klotski(), {"moves", "solve", "check"}, set()),
        (lambda: pz.puzzles.Slide(), {"moves", "solve"}, set()),
    ],
    ids=["Board", "Plan", "Verdict", "Census", "a learner's Puzzle", "Klotski", "Slide"],
)
def test_an_object(offered, make, public, internal):
    thing = make()
    names = offered("thing.", thing=thing)
    assert public <= names
    assert not names & {*internal, "public_names"}
    assert all(hasattr(thing, name) for name in internal), "a name here is out of date"
