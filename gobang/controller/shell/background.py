"""Work between the user's actions. Slow work has a thread of its own, and the main thread polls for the result."""

from __future__ import annotations

import threading
from typing import Any, Callable, Generic, Iterable, Protocol, TypeVar

from gobang import right_of_way

T = TypeVar("T")
POLL_INTERVAL = 0.01  # In seconds.


class Task(Protocol):
    """Something that goes on between the user's actions, and that the main thread polls."""

    def wait_time(self) -> float | None:
        """Return the seconds until `poll` has something to do, or None while the task is idle."""

    def poll(self) -> bool:
        """Do the work that is due, and return whether anything that is shown has changed."""

    def close(self) -> None: ...


def soonest(tasks: Iterable[Task]) -> float | None:
    """Return the shortest wait time among the tasks, or None if they are all idle."""
    waits = [task.wait_time() for task in tasks]
    return min((wait for wait in waits if wait is not None), default=None)


class Delay:
    """A task that calls a function once, after a pause."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: tuple[float, Callable[[], object]] | None = None  # The time, and what to call then.

    @property
    def busy(self) -> bool:
        return self._waiting is not None

    def start(self, seconds: float, then: Callable[[], object]) -> None:
        self._waiting = self._clock() + seconds, then

    def wait_time(self) -> float | None:
        return max(0.0, self._waiting[0] - self._clock()) if self._waiting else None

    def poll(self) -> bool:
        is_due = self.wait_time() == 0
        if is_due:
            self.hurry()
        return is_due

    def hurry(self) -> None:
        """Make the waiting call now, if there is one."""
        waiting = self._waiting
        self._waiting = None
        if waiting:
            waiting[1]()

    def close(self) -> None:
        self._waiting = None


class Cancelled(Exception):
    """The exception that a progress callback raises to end the job that is reading or writing a file."""


class Job(Generic[T]):
    """A function, `work`, that runs on a thread of its own from the moment the job is made.

    `work` is passed a function that returns true once it should stop. If an earlier job is given as `after`, that job
    is cancelled, and `work` starts when it has ended.
    """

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
        """Wait at most `seconds` for the work to end, and return whether it has."""
        self._join(seconds)
        return self.done

    def stop(self) -> None:
        """Ask the work to stop, without waiting for it."""
        self._stop.set()

    def cancel(self) -> None:
        """Ask the work to stop, and wait until it has."""
        self.stop()
        self._join()

    def result(self) -> T:
        """Wait for the work to end and return its result, or raise the exception that it raised."""
        self._join()
        if self._error:
            raise self._error
        return self._result

    def _join(self, seconds: float | None = None) -> None:
        if threading.current_thread() is threading.main_thread() and not self.done:
            right_of_way.release()
        self._thread.join(seconds)

    def _should_stop(self) -> bool:
        right_of_way.give_way()
        return self._stop.is_set()

    def _run(self, work: Callable[[Callable[[], bool]], T], after: Job[T] | None) -> None:
        if after:
            after.cancel()
        right_of_way.give_way()
        try:
            self._result = work(self._should_stop)
        except Exception as error:
            self._error = error


class BackgroundTask:
    """A task that runs one job at a time, and passes the job's result to a callback on the main thread."""

    def __init__(self, poll_interval: float = POLL_INTERVAL) -> None:
        self._poll_interval = poll_interval
        self._current: tuple[Job[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(self, work: Callable[[Callable[[], bool]], T], done: Callable[[T], object] = lambda result: None) -> None:
        """Cancel any running job and start `work`. A later `poll` calls `done` with the result."""
        self.close()
        self._current = Job(work), done

    def wait_time(self) -> float | None:
        return self._poll_interval if self.busy else None

    def poll(self) -> bool:
        """Pass the result to the callback if the job has ended, and return whether it has."""
        if not self._current:
            return False
        job, on_done = self._current
        if not job.done:
            return False
        self._current = None
        on_done(job.result())
        return True

    def close(self) -> None:
        if self._current:
            job, _on_done = self._current
            job.cancel()
        self._current = None
