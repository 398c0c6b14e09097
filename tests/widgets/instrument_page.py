"""What an instrument's page would do, with no browser."""

import time


def press(widget, *requests):
    """Send each [action, *values] without a pause, and then wait for the work to end."""
    with widget._turn:
        for action, *values in requests:
            widget._answer(widget, {"action": action, "values": values}, [])
    deadline = time.monotonic() + 120
    while True:
        with widget._turn:
            if not widget._busy:
                return
        assert time.monotonic() < deadline
        time.sleep(0.01)
