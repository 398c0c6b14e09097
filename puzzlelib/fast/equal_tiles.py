"""Equal tiles are interchangeable, so a solver must first decide which goes to which home."""

from itertools import combinations

from puzzlelib.model.board import Board, cells_of, homes

_MAX_COMPARISONS = 300_000


def pair_up(board: Board, goal: Board) -> list[int]:
    """A home for each cell's tile. Equal tiles trade homes while that brings them closer."""
    chosen = homes(board, goal)
    away = board.shape.distance
    comparisons = 0
    improved = True
    while improved:
        improved = False
        for cells in cells_of(board).values():
            for a, b in combinations(cells, 2):
                comparisons += 1
                if comparisons > _MAX_COMPARISONS:
                    return chosen
                kept = away(a, chosen[a]) ** 2 + away(b, chosen[b]) ** 2
                if away(a, chosen[b]) ** 2 + away(b, chosen[a]) ** 2 < kept:
                    chosen[a], chosen[b] = chosen[b], chosen[a]
                    improved = True
    return chosen
