"""The shape of the package, as docs/architecture.md gives it."""

import ast
import re
from pathlib import Path

import networkx as nx

import puzzlelib as pz

PACKAGE = Path(pz.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(module, path):
    """Each module that is imported, even inside a function, and the name taken from it."""
    parents = module.split(".") if path.name == "__init__.py" else module.split(".")[:-1]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = parents[: len(parents) - node.level + 1] if node.level else []
            source = ".".join([*base, *filter(None, [node.module])])
            for alias in node.names:
                whole = f"{source}.{alias.name}"
                yield (whole, "") if whole in MODULES else (source, alias.name)


def test_no_import_cycle():
    graph = nx.DiGraph()
    for module, path in MODULES.items():
        graph.add_edges_from((module, other) for other, _ in imports(module, path))
    assert graph.has_edge("puzzlelib.model.puzzle", "puzzlelib.model.rules")
    assert [part for part in nx.strongly_connected_components(graph) if len(part) > 1] == []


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
