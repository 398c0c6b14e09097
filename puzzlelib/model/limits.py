"""How long a plan may be."""

from .errors import GaveUp

MAX_MOVES = 4_000_000  # row by row, a random 100×100 sliding board takes nearly three million


class TooManyMoves(GaveUp):
    """One plan went past the limit. Another may not."""


def check_move_count(count: int) -> None:
    if count > MAX_MOVES:
        raise TooManyMoves(f"That takes {count:,} moves or more, and the limit is {MAX_MOVES:,}.")
