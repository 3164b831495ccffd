"""The user data folder as a whole, with the one thread that writes to it."""

from __future__ import annotations

import os
import sys
import threading
from collections import deque
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from queue import Queue
from typing import TYPE_CHECKING, Callable, TypeVar

from gobang.model.errors import GobangError
from gobang.persistence import files
from gobang.persistence.drafts import Drafts
from gobang.persistence.errors import Report
from gobang.persistence.save_list import SaveList
from gobang.persistence.settings import SettingsFile

if TYPE_CHECKING:
    from gobang.persistence.bookmarks import Bookmarks
    from gobang.persistence.classics import Classics
    from gobang.persistence.homework import HomeworkFile
    from gobang.persistence.leaderboard import Leaderboard
    from gobang.persistence.players import Players
    from gobang.persistence.progress import Progress
    from gobang.persistence.results import Results
    from gobang.persistence.resume_keys import ResumeKeys
    from gobang.persistence.saves import Saves

T = TypeVar("T")
_LOG_LIMIT = 64 * 1024


def data_folder(chosen: str | None = None) -> Path:
    """The one asked for; else `data` beside the .exe, if it is there, as on a USB stick; else the user's own."""
    chosen = chosen or os.environ.get("GOBANG_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().absolute()
    portable = Path(sys.executable).parent / "data" if getattr(sys, "frozen", False) else None
    if portable and portable.is_dir():
        return portable
    import platformdirs

    return Path(platformdirs.user_data_dir("Gobang", appauthor=False, roaming=True))


class Store:
    """Jobs run in order on a background thread. Their results and problems arrive through `deliver`."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self._report = report
        self._jobs: Queue[Callable[[], None] | None] = Queue()
        self._results: deque[Callable[[], None]] = deque()
        self._thread: threading.Thread | None = None
        self.settings = SettingsFile(folder, self.report_later)
        self.drafts = Drafts(folder, self.report_later)
        self.save_list = SaveList(folder, lambda *facts: self.saves.summary(*facts))

    # The main menu needs none of these parts, so each loads on first use.

    @cached_property
    def saves(self) -> Saves:
        from gobang.persistence.saves import Saves

        return Saves(self.folder, self.report_later)

    @cached_property
    def classics(self) -> Classics:
        from gobang.persistence.classics import Classics

        return Classics(self.folder, self.report_later)

    @cached_property
    def bookmarks(self) -> Bookmarks:
        from gobang.persistence.bookmarks import Bookmarks

        return Bookmarks(self.folder, self.report_later)

    @cached_property
    def leaderboard(self) -> Leaderboard:
        from gobang.persistence.leaderboard import Leaderboard

        return Leaderboard(self.folder, self.report_later)

    @cached_property
    def resume_keys(self) -> ResumeKeys:
        from gobang.persistence.resume_keys import ResumeKeys

        return ResumeKeys(self.folder, self.report_later)

    @cached_property
    def progress(self) -> Progress:
        from gobang.persistence.progress import Progress

        return Progress(self.folder, self.report_later)

    @cached_property
    def homework(self) -> HomeworkFile:
        from gobang.persistence.homework import HomeworkFile

        return HomeworkFile(self.folder, self.report_later)

    @cached_property
    def players(self) -> Players:
        from gobang.persistence.players import Players

        return Players(self.folder, self.report_later, self._remembered_names)

    @cached_property
    def results(self) -> Results:
        from gobang.persistence.results import Results

        return Results(self.folder, self.report_later)

    def _remembered_names(self) -> list[str]:
        settings = self.settings.read()
        return [settings.black_name, settings.white_name, settings.network_name, *self.leaderboard.winners()]

    @property
    def busy(self) -> bool:
        return bool(self._jobs.unfinished_tasks or self._results)

    def submit(self, job: Callable[[], T], done: Callable[[T], None] | None = None) -> None:
        def run() -> None:
            result = job()
            if done:
                self._results.append(partial(done, result))

        if not self._thread:
            self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
            self._thread.start()
        self._jobs.put(run)

    def deliver(self) -> bool:
        """Hand over what has finished, on the caller's thread. Returns whether there was anything."""
        delivered = bool(self._results)
        while self._results:
            self._results.popleft()()
        return delivered

    def drain(self) -> None:
        """Wait until all that was submitted is on disk."""
        self._jobs.join()

    def close(self) -> None:
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def log(self, text: str) -> Path:
        """Add to the error log, which keeps only its newest part."""
        path = self.folder / "errors.log"
        with suppress(GobangError):
            old = files.read_bytes(path) if os.path.isfile(path) else b""  # noqa: PTH113 (Path.is_file can raise)
            files.write_bytes(path, (old + text.encode(errors="replace"))[-_LOG_LIMIT:])
        return path

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            try:
                job()
            except GobangError as error:
                self.report_later(error)
            except Exception as error:  # A bug in one job must not stop the later saves.
                self._results.append(partial(_raise, error))
            self._jobs.task_done()
        self._jobs.task_done()

    def report_later(self, error: GobangError) -> None:
        """From any thread."""
        self._results.append(partial(self._report, error))


def _raise(error: Exception) -> None:
    raise error
