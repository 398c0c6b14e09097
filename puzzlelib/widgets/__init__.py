"""Boards to play and plans to watch, as ipywidgets. Each is loaded when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # for editors, which complete names without running this file
    from .arena.arena import Arena as Arena
    from .editor.editor import Editor as Editor
    from .games.any_game import Game as Game
    from .games.game import SlideGame as SlideGame
    from .games.game import SwapGame as SwapGame
    from .games.invariant_board import InvariantBoard as InvariantBoard
    from .games.klotski_game import KlotskiGame as KlotskiGame
    from .graph_lab.graph_lab import GraphLab as GraphLab
    from .heuristics.heuristic_lab import HeuristicLab as HeuristicLab
    from .inversions.inversion_explorer import InversionExplorer as InversionExplorer
    from .player.player import Player as Player
    from .sampler.sampler import Sampler as Sampler
    from .searches.search_viewer import SearchViewer as SearchViewer

_HOMES = {
    "Arena": ".arena.arena",
    "Editor": ".editor.editor",
    "Game": ".games.any_game",
    "GraphLab": ".graph_lab.graph_lab",
    "HeuristicLab": ".heuristics.heuristic_lab",
    "InvariantBoard": ".games.invariant_board",
    "InversionExplorer": ".inversions.inversion_explorer",
    "KlotskiGame": ".games.klotski_game",
    "Player": ".player.player",
    "Sampler": ".sampler.sampler",
    "SearchViewer": ".searches.search_viewer",
    "SlideGame": ".games.game",
    "SwapGame": ".games.game",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
