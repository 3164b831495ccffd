"""The one way to the data folder: a thread that writes, tries again, and knows what is still unsaved.

A write is *owed* if it must not be lost: its file counts as unsaved until it succeeds. *News* is a callback that waits
to be run on the main thread.
"""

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

from gobang import right_of_way
from gobang.model.errors import GobangError
from gobang.persistence.errors import CannotWrite, FolderGone, Report, SlowDisk, Unsaved

Then = Optional[Callable[[], object]]  # A callback that runs on the main thread once a change is on disk.
COPIES = "copies"  # The folder of the last good copies.
RETRY_INTERVAL = 1.0  # The seconds between attempts at a write that fails.
SLOW = 2.0  # A write that has taken this many seconds is worth a notice.
PATIENCE = 10.0  # The program waits this many seconds for the disk when it must end.


class Writable(Protocol):
    """What the writer needs of a stored file."""

    name: str  # The file's path inside the data folder.
    has_changes: bool

    def save(self) -> None: ...


W = TypeVar("W", bound=Writable)


class _OwedWrite:
    """What the writer knows about one unsaved file."""

    def __init__(self) -> None:
        self.since = time.monotonic()
        self.failed_at = self.since
        self.failure: GobangError | None = None
        self.when_saved: list[Callable[[], object]] = []


class Writer:
    """The thread that runs disk jobs in order. Their callbacks run when the main thread calls `deliver`."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.is_closing = False
        self._report = report
        self._folder_has_existed = False
        self._folder_has_had_files = False
        self._state = threading.Condition()  # It guards the files, the jobs and the owed writes.
        self._files: WeakValueDictionary[str, Writable] = WeakValueDictionary()
        self._jobs: dict[object, Callable[[], object]] = {}
        self._owed_writes: dict[Writable, _OwedWrite] = {}
        self._news: deque[Callable[[], object]] = deque()
        self._is_working = False
        self._thread: threading.Thread | None = None
        self.is_folder_gone()

    def file(self, name: str, kind: Callable[[Writer, str], W]) -> W:
        """Return the one object for the file with this name, making it with `kind` if there is none.

        Everybody must share that object, since it holds the file's unwritten changes.
        """
        with self._state:
            file = self._files.get(name) or kind(self, name)
            self._files[name] = file
        return cast(W, file)

    def is_folder_gone(self) -> bool:
        """Return whether the data folder has vanished, as when its USB stick is pulled.

        Such a folder must not be made anew, since it may come back.
        """
        had_existed = self._folder_has_existed  # It is read first, since another thread may be making the folder.
        exists = os.path.isdir(self.folder)  # noqa: PTH112 (Path.is_dir raises where permission is denied)
        had_files = self._folder_has_had_files
        has_files = had_files  # This stands if the folder cannot be listed.
        with suppress(OSError):  # A stick that is pulled may leave an empty folder in its place.
            has_files = any(not name.startswith(".") for name in os.listdir(self.folder))  # noqa: PTH208
        if exists:
            self._folder_has_existed = True
        if has_files:
            self._folder_has_had_files = True
        return (had_existed and not exists) or (had_files and not has_files)

    def path_to_write(self, name: str) -> Path:
        """Make the folders above a file in the data folder, and return its path. Raises FolderGone or CannotWrite."""
        if self.is_folder_gone():
            raise FolderGone(self.folder)
        try:
            if not self._folder_has_existed:
                self.folder.mkdir(parents=True, exist_ok=True)
            subfolders = list(Path(name).parents)[:-1]  # The last parent is ".", the data folder itself.
            for folder in reversed(subfolders):
                (self.folder / folder).mkdir(exist_ok=True)
        except OSError as error:
            raise CannotWrite(self.folder / name, error) from error
        return self.folder / name

    def submit(self, job: Callable[[], object], key: object = None) -> None:
        """Queue a job to run once on the writer's thread. A waiting job with the same key is dropped."""
        with self._state:
            self._jobs.pop(key or job, None)
            self._jobs[key or job] = job
            self._state.notify_all()
            if not self._thread:
                self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
                self._thread.start()

    def save(self, file: Writable, is_owed: bool, then: Then = None) -> None:
        """Queue a write of the file.

        If it `is_owed`, the file counts as unsaved and is tried again until the write succeeds, and `then` is delivered
        afterwards. Otherwise it is tried once, and `then` is ignored.
        """
        with self._state:
            if is_owed:
                write = self._owed_writes.pop(file, None) or _OwedWrite()
                self._owed_writes[file] = write  # The file moves to the end of the order.
                if then:
                    write.when_saved.append(then)
            self.submit(partial(self._attempt, file), file)

    def unsaved_names(self, folder: str = "") -> list[str]:
        """Return the paths of the unsaved files in `folder`, relative to it. The default is the whole data folder."""
        with self._state:
            names = [file.name if file.has_changes else f"{COPIES}/{file.name}" for file in self._owed_writes]
        prefix = f"{folder}/" if folder else ""
        return [name[len(prefix) :] for name in names if name.startswith(prefix)]

    def trouble(self) -> Unsaved | None:
        """Return what is unsaved and why, if an owed write has failed or is slow, and otherwise None."""
        with self._state:
            causes = [write.failure for write in self._owed_writes.values() if write.failure]
            causes += [SlowDisk() for write in self._owed_writes.values() if time.monotonic() - write.since > SLOW]
            return Unsaved(self.unsaved_names(), causes[0]) if causes else None

    @property
    def is_saving(self) -> bool:
        """Whether an owed write has neither succeeded nor failed yet."""
        with self._state:
            return any(write.failure is None for write in self._owed_writes.values())

    @property
    def busy(self) -> bool:
        with self._state:
            return bool(self._jobs or self._is_working or self._news)

    def wait_while_saving(self, patience: float = PATIENCE) -> None:
        right_of_way.release()
        with self._state:
            self._state.wait_for(lambda: not self.is_saving, patience)

    def drain(self, patience: float = PATIENCE) -> None:
        """Try every unsaved file again, and wait until no job is left."""
        right_of_way.release()
        with self._state:
            self._retry()
            self._state.wait_for(lambda: not (self._jobs or self._is_working), patience)

    def close(self) -> None:
        if not self.is_closing:
            self.is_closing = True
            self.drain()
            with self._state:
                self._state.notify_all()  # An idle thread wakes up, and ends.

    def tell(self, news: Callable[[], object]) -> None:
        """Queue a callback for `deliver` to run. Any thread may call this."""
        self._news.append(news)

    def report(self, problem: GobangError) -> None:
        self.tell(partial(self._report, problem))

    def deliver(self) -> bool:
        """Run the queued callbacks on the caller's thread, and return whether there were any."""
        had_news = bool(self._news)
        while self._news:
            news = self._news.popleft()
            news()
        return had_news

    def _work(self) -> None:
        for job in iter(self._next_job, None):
            right_of_way.give_way()
            try:
                job()
            except Exception as error:  # One job's failure must not stop the later saves.
                self.tell(partial(_raise, error))

    def _next_job(self) -> Callable[[], object] | None:
        """Wait for the next job and return it, or return None once the writer is closing and none is left."""
        with self._state:
            self._is_working = False
            self._state.notify_all()
            self._retry(RETRY_INTERVAL)
            while not self._jobs:
                if self.is_closing:
                    self._thread = None
                    return None
                self._state.wait(RETRY_INTERVAL if self._owed_writes else None)
                self._retry(RETRY_INTERVAL)
            self._is_working = True
            oldest_key = next(iter(self._jobs))
            return self._jobs.pop(oldest_key)

    def _retry(self, pause: float = 0.0) -> None:
        """Queue the files whose last attempt failed at least `pause` seconds ago."""
        for file, write in self._owed_writes.items():
            if write.failure and time.monotonic() - write.failed_at >= pause and file not in self._jobs:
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
            if file in self._owed_writes:
                self._owed_writes[file].failure = failure
                self._owed_writes[file].failed_at = time.monotonic()
                if not failure and not file.has_changes:
                    self._news += self._owed_writes.pop(file).when_saved


def _raise(error: Exception) -> None:
    raise error
