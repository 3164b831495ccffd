"""A background thread that runs jobs in order. It starts with the first job, and sleeps between jobs."""

from __future__ import annotations

import sys
from queue import SimpleQueue
from threading import Thread
from typing import Callable

_CLOSE_TIMEOUT = 3.0  # A hung driver or network drive must not keep the program from ending.


class Worker:
    """Runs submitted jobs in order on one thread, so that slow files and devices never block the caller."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name=name, daemon=True)
        self._closed = False

    def submit(self, job: Callable[[], None]) -> None:
        if self._closed:
            return
        self._jobs.put(job)
        if self._thread.ident is None:
            self._thread.start()

    def close(self, last_job: Callable[[], None] = lambda: None) -> None:
        """Take no more jobs, and wait a few seconds for the queued ones and then `last_job` to finish.

        If the thread never started, `last_job` is not run.
        """
        self._closed = True
        if self._thread.is_alive():
            self._jobs.put(last_job)
            self._jobs.put(None)
            self._thread.join(_CLOSE_TIMEOUT)

    def _run(self) -> None:
        while (job := self._jobs.get()) is not None:
            try:
                job()
            except Exception:  # The later jobs must still run: one of them closes the device.
                sys.excepthook(*sys.exc_info())
