"""Moved to puzzlelib/guard.py."""

import sys

from puzzlelib import guard
from puzzlelib.guard import *  # noqa: F403

sys.modules[__name__] = guard
