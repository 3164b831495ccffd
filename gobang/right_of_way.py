"""The player's input comes first: while the window answers it, the other threads wait.

A lower priority would not do: Tk gives up Python's lock at each of its calls, and a busy thread takes it each time.
"""

import threading
import time

_LONGEST_CLAIM = 0.2  # A claim lapses after this many seconds, as when the input has opened a dialog.
_is_free = threading.Event()
_lapses_at = 0.0


def claim() -> None:
    global _lapses_at
    _lapses_at = time.monotonic() + _LONGEST_CLAIM
    _is_free.clear()


def release() -> None:
    """End the claim. The main thread must also call this before it waits for another thread."""
    _is_free.set()


def give_way() -> None:
    """Wait until no claim holds. Only other threads than the main one call this."""
    if not _is_free.is_set():
        _is_free.wait(max(0.0, _lapses_at - time.monotonic()))
