"""What an exercise is, and the usual ways to judge an answer."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from puzzlelib.guard import CodeFailed
from puzzlelib.model.arrays import is_numpys
from puzzlelib.model.board import Board, BoardLike
from puzzlelib.model.checker import Verdict
from puzzlelib.model.errors import PuzzleError, counted, quoted
from puzzlelib.puzzles.names import puzzle_for

from .borrowing import OffLimits
from .plain_values import plain, whole_numbers, written
from .solutions import Solution, as_typed, parts

# A judge returns if the answer is right, and raises Wrong or NotTried if it is not. A learner's
# function reaches it guarded: errors and endless loops are reported with the call's arguments.
Judge: TypeAlias = Callable[[Any], object]


@dataclass(frozen=True)
class Exercise:
    """Its texts are plain, with `code` in backticks. Stored progress holds its name: keep that."""

    name: str
    judge: Judge
    hints: Sequence[str] = ()
    solution: Solution = ""  # what can stand in the exercise's cell, above the line that checks
    explanation: str = ""
    insight: str = ""  # one thing worth knowing, for whoever gets it right
    off_limits: OffLimits | None = None  # what would do the learner's work for them
    seconds: float | None = None  # for one call of the answer, if it needs longer than most

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise PuzzleError(f"An exercise's name is a text, not {quoted(self.name)}.")
        if not callable(self.judge):
            raise PuzzleError(
                f"{self.name}: The judge is a function, such as equals(6), "
                f"not {quoted(self.judge)}."
            )
        hints = (self.hints,) if isinstance(self.hints, str) else tuple(self.hints)
        object.__setattr__(self, "hints", hints)
        code = [part for part in parts(self.solution) if not callable(part)]
        for text in (*hints, *code, self.explanation, self.insight):
            if not isinstance(text, str):
                raise PuzzleError(
                    f"{self.name}: Hints and solutions are texts, in quotes, not {quoted(text)}."
                )

    @cached_property
    def solution_text(self) -> str:
        return as_typed(self.solution)

    def __repr__(self) -> str:
        return f"<Exercise {self.name!r}>"  # and not its solution


class NotTried(Exception):
    """There is nothing to judge yet. The message says what to do."""


class Wrong(Exception):
    """What is amiss, and the case that shows it: boards, rows, verdicts or pictures.

    With no case given, it is the arguments of the latest call of the learner's function.
    """

    def __init__(self, message: str, *case: Any, expected: Any = ..., got: Any = ...) -> None:
        super().__init__(message)
        self.case, self.expected, self.got = case, expected, got


def equals(
    right: Any, otherwise: str = "That is not it.", mistakes: Mapping[Any, str] | None = None
) -> Judge:
    """Judge a value, and do not give it away. `right` may be a function that works it out.

    `mistakes` has a message for each typical wrong answer, and `otherwise` is for the rest.
    """

    def judge(answer: Any) -> None:
        wanted, given = plain(right() if callable(right) else right), plain(answer)
        if isinstance(given, str) and isinstance(wanted, str):
            given, wanted = given.strip().lower(), wanted.lower()
        if isinstance(given, frozenset) and wanted == whole_numbers(wanted):
            given = whole_numbers(given)  # the list only rises, so a set says as much
        if _kind(given) != _kind(wanted):
            raise Wrong(f"The answer should be {_kind(wanted)}.", got=answer)
        if given != wanted:
            known = (message for value, message in (mistakes or {}).items() if value == given)
            raise Wrong(next(known, otherwise), got=answer)

    return judge


def in_any_order(judge: Judge) -> Judge:
    """Judge a collection of whole numbers as the list of them, smallest first and each once."""

    def lenient(answer: Any) -> None:
        numbers = whole_numbers(answer)
        if numbers is None:
            raise Wrong("The answer should be a list of whole numbers.", got=answer)
        judge(sorted(set(numbers)))

    return lenient


def _kind(value: object) -> str:
    kinds: dict[Any, str] = {
        bool: "True or False",
        int | float: "a number",
        str: "text, in quotes",
        tuple: "a list",
        frozenset: "a set",
        dict: "a dictionary",
        Board: "a Board",
    }
    return next((name for kind, name in kinds.items() if isinstance(value, kind)), "something else")


def behaves_like(
    reference: Callable[..., Any],
    cases: Iterable[Any] | Callable[[], Iterable[Any]],
    mistakes: Mapping[Callable[..., Any], str] | None = None,
    same: Callable[[Any, Any], bool] = operator.eq,
) -> Judge:
    """Judge a function on cases, smallest first: each a tuple of arguments, or a lone argument.

    `mistakes` maps typical wrong functions to advice, for an answer that agrees with one of them
    on every case. Many different slips agree on the first case that they fail.
    """
    listed = [] if callable(cases) else list(cases)  # a generator would serve only one check

    def every_case() -> Iterator[tuple[Any, ...]]:
        case = ...
        for case in cases() if callable(cases) else deepcopy(listed):
            yield case if isinstance(case, tuple) else (case,)
        if case is ...:
            raise PuzzleError("The exercise is faulty: behaves_like has no cases to try.")

    def judge(answer: Any) -> None:
        function = a_function(answer)
        for case in every_case():
            got = function(*case)
            expected = reference(*case)
            if expected is not None:
                returned(got, expected)
            if isinstance(expected, bool) and is_numpys(got, "ndarray"):
                got = yes_or_no(got)
            if not matches(got, expected):
                first, advice = written(got), advice_for(function)
                # Last, since the feedback shows the latest call.
                _require_no_memory(first, written(function(*case)), expected)
                message = f"This is the smallest case we tried on which it fails. {advice}"
                raise Wrong(message.strip(), expected=expected, got=got)

    def advice_for(function: Callable[..., Any]) -> str:
        with suppress(CodeFailed, NotTried):
            for mistake, advice in (mistakes or {}).items():
                if all(matches(function(*case), mistake(*case)) for case in every_case()):
                    return advice
        return ""

    def matches(got: Any, expected: Any) -> bool:
        try:
            return bool(same(plain(got), plain(expected)))
        except (TypeError, ValueError, OverflowError):  # it is not even the right kind of thing
            return False

    return judge


def _require_no_memory(first: str, again: str, expected: Any) -> None:
    # Addresses in memory differ from call to call.
    first, again = (re.sub(r" at 0x\w+", "", text) for text in (first, again))
    if again != first:
        raise Wrong(
            f"It gave `{first}` for this case, and later `{again}`. Does it keep something "
            "between calls, in a global variable or a default argument?",
            expected=expected,
        )


def a_function(answer: Any) -> Callable[..., Any]:
    if not callable(answer):
        raise Wrong("The answer should be a function: give its name, with no brackets.", got=answer)
    return answer  # type: ignore[no-any-return]


def returned(got: Any, expected: Any = ...) -> Any:
    """What a function gave, if it gave anything."""
    if got is None:
        raise Wrong("It gave None. Is a `return` missing?", expected=expected)
    return got


def a_list(got: Any, message: str, *case: Any) -> tuple[Any, ...]:
    """The items of a list, or of anything like one, as plain values."""
    items = plain(got)
    if not isinstance(items, tuple):
        raise Wrong(message, *case, got=got)
    return items


def yes_or_no(got: Any) -> bool:
    """What an `if` would make of a function's result."""
    if is_numpys(got, "ndarray") and got.size != 1:
        advice = "`.all()` or `.any()` makes one verdict of many."
        raise Wrong(f"It should give True or False, and not an array. {advice}", got=got)
    return bool(got)


Referee: TypeAlias = Callable[..., Verdict]


def refereed(game: Any, start: Any, referee: Referee, goal: BoardLike | None = None) -> Verdict:
    """The referee's own verdict on a game, which may have been set up with other rules."""
    if not all(hasattr(game, trait) for trait in ("start", "board", "moves", "solved")):
        raise Wrong("The answer should be the game itself.", got=game)
    if game.start != start:
        raise Wrong("This exercise is played on another board: run its cell again.", start)
    if not game.moves:
        raise NotTried("Play on the board, then run this cell again.")
    other_rules = Wrong("That game has other rules than this exercise: run its cell again.")
    try:
        verdict = referee(start, game.moves) if goal is None else referee(start, game.moves, goal)
    except PuzzleError:
        raise other_rules from None
    if verdict.illegal_move or verdict.board != game.board:
        raise other_rules
    if game.solved_for_you:
        raise Wrong("That was the Solve button's work. Press Reset, and try it yourself.")
    return verdict


def won(
    start: Any,
    within: int | None = None,
    goal: BoardLike | None = None,
    referee: Referee | None = None,
) -> Judge:
    """Judge a game: the learner took `start` to its goal, in at most `within` moves.

    `referee` replays the moves. For a puzzle of your own, it is that puzzle's `check`.
    """

    def judge(game: Any) -> None:
        is_on_tiles = referee is None or isinstance(getattr(game, "start", None), Board)
        board = Board(start) if is_on_tiles and not isinstance(start, Board) else start
        if not refereed(game, board, referee or puzzle_for(board).check, goal):
            if game.solved:
                raise Wrong("That game has another goal than this exercise: run its cell again.")
            raise Wrong("The board is not solved yet. It stands like this:", game.board)
        if within is not None and len(game.moves) > within:
            made = counted(len(game.moves), "move")
            raise Wrong(f"Solved in {made}, but {within} will do. Press Reset, and try again.")

    return judge
