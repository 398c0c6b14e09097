"""Knowing numpy's values without importing numpy, which is slow, and in a browser a download."""

import sys


def is_numpys(value: object, kind: str) -> bool:
    """No value can be of a kind such as "ndarray" until someone has imported numpy."""
    return isinstance(value, getattr(sys.modules.get("numpy"), kind, ()))
