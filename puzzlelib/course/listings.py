"""`source`: the plain algorithms, shown from the library's own files so that they cannot drift."""

import inspect
import re
from pkgutil import resolve_name
from textwrap import dedent

from puzzlelib.model.errors import one_of

# For each function, the methods of `solve` that it carries out. Its own name will do as well.
_METHODS = {
    "search.algorithms:breadth_first": ["bfs"],
    "search.algorithms:bidirectional": [],
    "search.algorithms:best_first": ["dijkstra", "astar", "weighted", "slide.greedy"],
    "search.algorithms:ida_star": ["ida", "slide.optimal"],
    "search.algorithms:beam": ["slide.beam"],
    "swap.simple:by_columns": ["simple"],
    "swap.greedy:greedy": ["swap.greedy"],
    "swap.beam:beam_search": ["beam", "swap.beam"],
    "swap.exact:fewest_swaps": ["optimal", "swap.optimal"],
    "fast.swap.anneal:anneal": [],
    "slide.human:row_by_row": ["human"],
    "slide.heuristics:linear_conflict": [],
    "slide.patterns:pattern_costs": [],
    "theory.inversions:_merge_sort": [],
}
_PLACES = {place.partition(":")[2].lstrip("_"): place for place in _METHODS}
_PLACES |= {name: place for place, names in _METHODS.items() for name in names}


class Listing(str):
    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str:
        return f"```python\n{self}```"


def source(name: str | None = None) -> str:
    """The plain code of a method of `solve`, or of another algorithm. With no name, a list of them.

    >>> source("bfs")
    def breadth_first(...
    """
    if name is None:
        return Listing("".join(map(_entry, _METHODS)))
    function = resolve_name(f"puzzlelib.{_PLACES[one_of('algorithm', name, _PLACES)]}")
    without_examples = re.sub(r'\n\n +>>>.*?(?=""")', "", inspect.getsource(function), flags=re.S)
    return Listing(dedent(without_examples))


def _entry(place: str) -> str:
    names = ", ".join(f'"{name}"' for name in _PLACES if _PLACES[name] == place)
    return f"{names}  # in puzzlelib.{place.partition(':')[0]}\n"
