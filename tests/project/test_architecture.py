"""The shape of the package. .importlinter holds its layers."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import networkx as nx

import puzzlelib as pz

PACKAGE = Path(pz.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(module, path):
    """Each module that is imported when this one loads."""
    parents = module.split(".") if path.name == "__init__.py" else module.split(".")[:-1]
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = parents[: len(parents) - node.level + 1] if node.level else []
            source = ".".join([*base, *filter(None, [node.module])])
            for alias in node.names:
                whole = f"{source}.{alias.name}"
                yield whole if whole in MODULES else source


def loading_graph():
    return nx.DiGraph(
        (module, other)
        for module, path in MODULES.items()
        for other in imports(module, path)
        if other in MODULES
    )


def test_no_module_or_folder_loads_itself_by_any_road():
    graph = loading_graph()
    assert graph.has_edge("puzzlelib.model.puzzle", "puzzlelib.model.rules")
    assert nx.is_directed_acyclic_graph(graph)
    # Only a user's settings load the first, and the second stands above all the folders.
    graph.remove_nodes_from(["puzzlelib.drawing.paper.notebooks", "puzzlelib"])
    folders = nx.relabel_nodes(graph, lambda module: module.split(".")[1])
    folders.remove_edges_from(list(nx.selfloop_edges(folders)))
    assert nx.is_directed_acyclic_graph(folders)


def loaded_by(program):
    command = [sys.executable, "-c", f"import sys, puzzlelib as pz; {program}; print(*sys.modules)"]
    return set(subprocess.check_output(command, text=True).split())


def test_importing_loads_few_modules_and_no_slow_library():
    loaded = loaded_by("pass")
    assert len(loaded & MODULES.keys()) <= 50
    assert not loaded & {"numba", "networkx", "matplotlib", "IPython"}


def test_reading_checking_and_the_theory_stay_within_the_library():
    loaded = loaded_by("pz.swap.check('2 1', '1 2'); pz.slide.solvable('1 2 / _ 3'); pz.load")
    assert not loaded & {
        f"puzzlelib.{layer}" for layer in ("fast", "widgets", "course", "teaching")
    }


def test_the_root_holds_few_files():
    assert len([path for path in PACKAGE.iterdir() if path.is_file()]) <= 9


def test_no_module_asks_which_puzzle_it_has():
    ours = "SWAP|SLIDE|Swap|Klotski|Pancakes|TopSpin|Loopover|Maze"
    asking = re.compile(
        rf"(==|!=|\bis|\bis not) ({ours})\b|isinstance\([^)]*puzzle[^)]*\b({ours}|Slide)\b"
        r"|puzzle\.(name|stage_kind) (==|!=|in)"
    )
    found = [
        (module, match[0])
        for module, path in MODULES.items()
        for match in asking.finditer(path.read_text("utf-8"))
    ]
    assert found == []
