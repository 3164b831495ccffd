"""The one way to the data folder: a thread that writes, tries again, and knows what is still unsaved."""

from __future__ import annotations

import os
import threading
import time
from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Callable, Optional, Protocol, TypeVar, cast
from weakref import WeakValueDictionary

from gobang.model.errors import GobangError
from gobang.persistence.errors import CannotWrite, FolderGone, Report, SlowDisk, Unsaved

Then = Optional[Callable[[], object]]  # is called on the main thread once a change is on disk
COPIES = "copies"  # the folder of the last good copies
RETRY_INTERVAL = 1.0  # seconds
SLOW = 2.0  # A write that has taken this many seconds is worth a notice.
PATIENCE = 10.0  # The program waits this many seconds for the disk when it must end.


class Writable(Protocol):
    """What the writer needs of a stored file."""

    name: str  # its path inside the data folder
    has_changes: bool

    def save(self) -> None: ...


W = TypeVar("W", bound=Writable)


class _Debt:
    """What the writer knows about one unsaved file."""

    def __init__(self) -> None:
        self.since = self.failed_at = time.monotonic()
        self.failure: GobangError | None = None
        self.when_saved: list[Callable[[], object]] = []


class Writer:
    """Runs jobs in order on a thread of its own. What they have to tell reaches the main thread through `deliver`."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.is_closing = False
        self._report = report
        self._folder_has_existed = self._folder_has_had_files = False
        self._state = threading.Condition()  # It guards the files, the jobs and the debts.
        self._files: WeakValueDictionary[str, Writable] = WeakValueDictionary()
        self._jobs: dict[object, Callable[[], object]] = {}
        self._debts: dict[Writable, _Debt] = {}
        self._news: deque[Callable[[], object]] = deque()
        self._is_working = False
        self._thread: threading.Thread | None = None
        self.is_folder_gone()

    def file(self, name: str, kind: Callable[[Writer, str], W]) -> W:
        """Everybody gets the same object for a name, since that holds the file's unwritten changes."""
        with self._state:
            file = self._files[name] = self._files.get(name) or kind(self, name)
        return cast(W, file)

    def is_folder_gone(self) -> bool:
        """Whether the folder has vanished, as with its stick. It must not be made anew, since it may come back."""
        had_existed = self._folder_has_existed  # It is read first, since another thread may be making the folder.
        exists = os.path.isdir(self.folder)  # noqa: PTH112 (Path.is_dir raises where permission is denied)
        has_files = had_files = self._folder_has_had_files
        with suppress(OSError):  # A stick that is pulled may leave an empty folder in its place.
            has_files = any(not name.startswith(".") for name in os.listdir(self.folder))  # noqa: PTH208
        if exists:
            self._folder_has_existed = True
        if has_files:
            self._folder_has_had_files = True
        return (had_existed and not exists) or (had_files and not has_files)

    def path_to_write(self, name: str) -> Path:
        """The path of a file in the data folder, once the folders above it are made. Raises if they cannot be."""
        if self.is_folder_gone():
            raise FolderGone(self.folder)
        try:
            if not self._folder_has_existed:
                self.folder.mkdir(parents=True, exist_ok=True)
            for folder in list(Path(name).parents)[-2::-1]:
                (self.folder / folder).mkdir(exist_ok=True)
        except OSError as error:
            raise CannotWrite(self.folder / name, error) from error
        return self.folder / name

    def submit(self, job: Callable[[], object], key: object = None) -> None:
        """Run a job once. It takes the place of a waiting job with the same key, at the end of the queue."""
        with self._state:
            self._jobs.pop(key or job, None)
            self._jobs[key or job] = job
            self._state.notify_all()
            if not self._thread:
                self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
                self._thread.start()

    def save(self, file: Writable, is_owed: bool, then: Then = None) -> None:
        """A write that `is_owed` counts as unsaved, and is tried again, until it succeeds and `then` is delivered."""
        with self._state:
            if is_owed:
                self._debts[file] = self._debts.pop(file) if file in self._debts else _Debt()
                self._debts[file].when_saved += [then] if then else []
            self.submit(partial(self._attempt, file), file)

    def unsaved_names(self, folder: str = "") -> list[str]:
        """The paths of the unsaved files, from the data folder or from one of its folders."""
        with self._state:
            names = [file.name if file.has_changes else f"{COPIES}/{file.name}" for file in self._debts]
        prefix = f"{folder}/" if folder else ""
        return [name[len(prefix) :] for name in names if name.startswith(prefix)]

    def trouble(self) -> Unsaved | None:
        """What is unsaved and why, once a write has failed or is slow."""
        with self._state:
            causes = [debt.failure for debt in self._debts.values() if debt.failure]
            causes += [SlowDisk() for debt in self._debts.values() if time.monotonic() - debt.since > SLOW]
            return Unsaved(self.unsaved_names(), causes[0]) if causes else None

    @property
    def is_saving(self) -> bool:
        """Whether an owed write has neither succeeded nor failed yet."""
        with self._state:
            return any(debt.failure is None for debt in self._debts.values())

    @property
    def busy(self) -> bool:
        with self._state:
            return bool(self._jobs or self._is_working or self._news)

    def wait_while_saving(self, patience: float = PATIENCE) -> None:
        with self._state:
            self._state.wait_for(lambda: not self.is_saving, patience)

    def drain(self, patience: float = PATIENCE) -> None:
        """Try every unsaved file again, and wait until no job is left."""
        with self._state:
            self._retry()
            self._state.wait_for(lambda: not (self._jobs or self._is_working), patience)

    def close(self) -> None:
        if not self.is_closing:
            self.is_closing = True
            self.drain()

    def tell(self, news: Callable[[], object]) -> None:
        """Have `news` called by `deliver`. Any thread may ask."""
        self._news.append(news)

    def report(self, problem: GobangError) -> None:
        self.tell(partial(self._report, problem))

    def deliver(self) -> bool:
        """Hand over the news, on the caller's thread. Returns whether there was any."""
        had_news = bool(self._news)
        while self._news:
            self._news.popleft()()
        return had_news

    def _work(self) -> None:
        while job := self._next_job():
            try:
                job()
            except Exception as error:  # One job's failure must not stop the later saves.
                self.tell(partial(_raise, error))

    def _next_job(self) -> Callable[[], object] | None:
        with self._state:
            self._is_working = False
            self._state.notify_all()
            self._retry(RETRY_INTERVAL)
            while not self._jobs:
                if self.is_closing:
                    self._thread = None
                    return None
                self._state.wait(RETRY_INTERVAL if self._debts else None)
                self._retry(RETRY_INTERVAL)
            self._is_working = True
            return self._jobs.pop(next(iter(self._jobs)))

    def _retry(self, pause: float = 0.0) -> None:
        """Queue the files whose last attempt failed at least `pause` seconds ago."""
        for file, debt in self._debts.items():
            if debt.failure and time.monotonic() - debt.failed_at >= pause and file not in self._jobs:
                self.save(file, is_owed=False)

    def _attempt(self, file: Writable) -> None:
        failure: GobangError | None = None
        try:
            file.save()
        except GobangError as error:
            failure = error
        except Exception as error:  # This is a bug, so it goes to the error log as well.
            failure = CannotWrite(self.folder / file.name, OSError(repr(error)))
            self.tell(partial(_raise, error))
        if self.is_folder_gone():  # That is the cause, whatever the system has said.
            failure = FolderGone(self.folder)
        with self._state:
            if file in self._debts:
                self._debts[file].failure = failure
                self._debts[file].failed_at = time.monotonic()
                if not failure and not file.has_changes:
                    self._news += self._debts.pop(file).when_saved


def _raise(error: Exception) -> None:
    raise error
