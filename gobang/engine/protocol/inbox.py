"""The manager's lines, read on a thread of their own so that a search can be stopped."""

from __future__ import annotations

import threading
from contextlib import suppress
from queue import Queue
from typing import Iterable, Iterator

_MOST_WAITING = 10_000  # Reading pauses while this many lines wait.


class Inbox(Iterator[str]):
    """An iterator over lines, which looks ahead for YXSTOP and END."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._waiting: Queue[str | None] = Queue(_MOST_WAITING)
        self._taken = 0  # The number of lines that have been handed out.
        self._last_stop = 0  # The number of the last line, from 1, that asks for a stop.
        self._has_ended = False
        threading.Thread(target=self._read, args=(lines,), name="inbox", daemon=True).start()

    def __next__(self) -> str:
        line = None if self._has_ended else self._waiting.get()
        if line is None:
            self._has_ended = True
            raise StopIteration
        self._taken += 1
        return line

    def has_a_stop(self) -> bool:
        """Return whether a stop has come after the line that was handed out last."""
        return self._last_stop > self._taken

    def _read(self, lines: Iterable[str]) -> None:
        with suppress(OSError, ValueError):  # The stream was closed.
            for number, line in enumerate(lines, 1):
                if line.upper() in ("YXSTOP", "END"):
                    self._last_stop = number
                self._waiting.put(line)
                if line.upper() == "END":
                    break
        self._waiting.put(None)
