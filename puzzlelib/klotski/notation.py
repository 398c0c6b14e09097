"""Klotski's moves as people write them: a piece, and the way that it goes."""

import re
from collections.abc import Collection
from typing import Any, TypeAlias

from puzzlelib.formats.directions import DirectedNotation, is_direction, read_directions
from puzzlelib.model.errors import PuzzleError, quoted
from puzzlelib.model.moves import NAMES, Moves, listed_moves

PieceMove: TypeAlias = tuple[str, str]  # a piece, and its steps as letters: ("a", "DL")

_MAX_STEPS = 1000


def read_piece_moves(moves: Any, pieces: Collection[str]) -> Moves[PieceMove]:
    """Moves from text such as "a down, left", or from a list of pairs such as ("a", "DL")."""
    notation = _PieceMoves(pieces)
    if isinstance(moves, str):
        return notation.read(moves)
    found: Moves[PieceMove] = Moves()
    for number, move in enumerate(listed_moves(moves), 1):
        text = " ".join(map(str, move)) if isinstance(move, tuple | list) else str(move)
        found += notation.read_item(number, text).moves
    return found


class _PieceMoves(DirectedNotation[PieceMove]):
    def moves_in(self, text: str) -> list[PieceMove]:
        moves = []
        for part in re.split(r"[;)\]•]", text):
            for piece, *words in self._journeys(part):
                if not words or len(piece) > 2:
                    raise PuzzleError("it is not a move like 'a down, left'.")
                ways = read_directions(words)
                if len(ways) > _MAX_STEPS:
                    raise PuzzleError(f"the limit for a move is {_MAX_STEPS:,} steps.")
                moves.append((piece, "".join(NAMES["en"][way][0].upper() for way in ways)))
        return moves

    def _journeys(self, text: str) -> list[list[str]]:
        """Each piece with its words. A piece may be called d or 2, which also say how it goes."""
        journeys: list[list[str]] = []
        for clause in text.split(","):
            words = self.without_verbs(clause)
            for index, (word, ahead) in enumerate(zip(words, [*words[1:], ""])):
                if not journeys or self._begins_a_move(word, ahead, after_comma=index == 0):
                    journeys.append([])
                journeys[-1].append(word)
        return journeys

    def _begins_a_move(self, word: str, ahead: str, after_comma: bool) -> bool:
        if word not in self.tiles or not is_direction(ahead):
            return False
        if not is_direction(word) and not word.isdecimal():
            return True
        is_in_kind = word.isalpha() and len(ahead) == 1 and word.isupper() == ahead.isupper()
        if after_comma == is_in_kind:
            raise PuzzleError(
                f"{quoted(word)} is a piece, or else part of the way that the one before it goes. "
                "Put each move on a line of its own, with commas between its directions."
            )
        return after_comma
