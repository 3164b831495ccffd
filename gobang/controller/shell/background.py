"""Work between the user's actions. Slow work has a thread of its own, and the main thread polls for the result."""

from __future__ import annotations

import threading
from typing import Any, Callable, Generic, Iterable, Protocol, TypeVar

T = TypeVar("T")
POLL_INTERVAL = 0.01


class Task(Protocol):
    """Something that goes on between the user's actions."""

    def wait_time(self) -> float | None:
        """Seconds until `poll` has something to do; None while it is idle."""

    def poll(self) -> bool:
        """Do what is due. Returns whether anything that is shown has changed."""

    def close(self) -> None: ...


def soonest(tasks: Iterable[Task]) -> float | None:
    waits = [task.wait_time() for task in tasks]
    return min((wait for wait in waits if wait is not None), default=None)


class Cancelled(Exception):
    """Ends a job from inside the progress report of a reader or a writer."""


class Job(Generic[T]):
    """`work` is given a test that says when to stop. It starts once the job `after` has ended."""

    def __init__(self, work: Callable[[Callable[[], bool]], T], after: Job[T] | None = None) -> None:
        self._stop = threading.Event()
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work, after), name="job", daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    @property
    def failed(self) -> bool:
        return self._error is not None

    def wait(self, seconds: float) -> bool:
        self._thread.join(seconds)
        return self.done

    def stop(self) -> None:
        self._stop.set()

    def cancel(self) -> None:
        """Stop it and wait until it has."""
        self.stop()
        self._thread.join()

    def result(self) -> T:
        """Waits for the work, and raises what that raised."""
        self._thread.join()
        if self._error:
            raise self._error
        return self._result

    def _run(self, work: Callable[[Callable[[], bool]], T], after: Job[T] | None) -> None:
        if after:
            after.cancel()
        try:
            self._result = work(self._stop.is_set)
        except Exception as error:
            self._error = error


class BackgroundTask:
    """One job at a time, whose result goes to a function on the main thread."""

    def __init__(self, poll_interval: float = POLL_INTERVAL) -> None:
        self._poll_interval = poll_interval
        self._current: tuple[Job[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(self, work: Callable[[Callable[[], bool]], T], done: Callable[[T], object] = lambda result: None) -> None:
        self.close()
        self._current = Job(work), done

    def wait_time(self) -> float | None:
        return self._poll_interval if self.busy else None

    def poll(self) -> bool:
        """Returns whether it has just ended."""
        if not self._current or not self._current[0].done:
            return False
        (job, done), self._current = self._current, None
        done(job.result())
        return True

    def close(self) -> None:
        if self._current:
            self._current[0].cancel()
        self._current = None
