"""What the notebooks need: exercises that check themselves, progress, and the library's source."""

from .checking import check, yours_or_ours
from .exercise import Exercise, Wrong, behaves_like, equals, won
from .listings import source
from .overview import progress
from .transfer import download_progress, merge_progress

__all__ = [
    "Exercise",
    "Wrong",
    "behaves_like",
    "check",
    "download_progress",
    "equals",
    "merge_progress",
    "progress",
    "source",
    "won",
    "yours_or_ours",
]


def __dir__() -> list[str]:
    return __all__
