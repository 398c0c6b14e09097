"""Write the certificate of the challenge's lower bound, which check_bound.py verifies.

python -m tools.find_bound > puzzlelib/data/challenge-bound.json
"""

import json
from typing import Any

import puzzlelib as pz
from puzzlelib.swap.bounds import overtaking_pairs


def certificate(board: pz.Board) -> dict[str, Any]:
    """For a grid whose tiles are numbered from 1: its bound, and the tiles that must overtake."""
    pairs = overtaking_pairs([int(tile) - 1 for tile in board.tiles], board.shape.width)
    return {
        "format": "puzzlelib.swap-bound",
        "version": 1,
        "bound": pz.swap.lower_bound(board),
        "groups": [[board.tiles[cell] for cell in pair] for pair in pairs],
        "rows": [list(row) for row in board.rows],
    }


if __name__ == "__main__":
    print(json.dumps(certificate(pz.example("challenge"))))
