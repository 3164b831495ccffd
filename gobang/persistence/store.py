"""The user data folder as a whole: its files, and the writer that they all go through."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cached_property, partial
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Callable, Iterator

from gobang.model.errors import GobangError
from gobang.persistence import files
from gobang.persistence.errors import CannotWrite, FolderGone, Report
from gobang.persistence.save_list import SaveList
from gobang.persistence.settings import SettingsFile
from gobang.persistence.stored_file import Expendable, StoredFile
from gobang.persistence.writer import COPIES, Writer

if TYPE_CHECKING:
    from gobang.model.record import Record
    from gobang.persistence.bookmarks import Bookmarks
    from gobang.persistence.classics import Classics
    from gobang.persistence.drafts import Draft, Drafts
    from gobang.persistence.events import Events
    from gobang.persistence.homework import HomeworkFile
    from gobang.persistence.leaderboard import Leaderboard
    from gobang.persistence.players import Players
    from gobang.persistence.progress import OwnPuzzles, Progress
    from gobang.persistence.results import Results
    from gobang.persistence.resume_keys import ResumeKeys
    from gobang.persistence.saves import Saves

_LOG_LIMIT = 64 * 1024
DOCUMENTS = {  # The attribute of the store that stands for each file.
    **{f"{name}.json": name for name in ("settings", "players", "results", "leaderboard", "bookmarks", "homework")},
    "network.json": "resume_keys",
    "puzzles.json": "own_puzzles",
    "played.json": "save_list.order",
}
_FOLDERS = [  # Each row is a folder, the suffixes of its files, and the attribute that opens them.
    ("progress", (".json",), "progress"),
    ("events", (".json",), "events"),
    ("drafts", (".json",), "drafts.bookmarks"),
    ("drafts", (".sgf", ".lib"), "drafts"),
    ("classics", (".sgf",), "classics"),
    ("saves", (".sgf",), "saves"),
]


def data_folder(chosen: str | None = None) -> Path:
    """Return the path of the user data folder.

    It is `chosen` or GOBANG_DATA_DIR, if given. Otherwise it is `data` beside the .exe if that exists, as on a USB
    stick, and failing that the system's folder for the user's data.
    """
    chosen = chosen or os.environ.get("GOBANG_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().absolute()
    if getattr(sys, "frozen", False):
        portable = Path(sys.executable).parent / "data"
        if portable.is_dir():
            return portable
    import platformdirs

    return Path(platformdirs.user_data_dir("Gobang", appauthor=False, roaming=True))


class Store(Writer):
    """The data folder, with an attribute for each kind of stored file. It is also the writer of them all."""

    def __init__(self, folder: Path, report: Report) -> None:
        super().__init__(folder, report)
        self.settings = SettingsFile(self, "settings.json")
        self.save_list = SaveList(self, lambda *facts: self.saves.summary(*facts))
        self.error_log = Expendable(self, "errors.log")

    # The main menu needs none of these parts, so each loads on first use.

    @cached_property
    def saves(self) -> Saves:
        from gobang.persistence.saves import Saves

        return Saves(self, self.save_list)

    @cached_property
    def classics(self) -> Classics:
        from gobang.persistence.classics import Classics

        return Classics(self)

    @cached_property
    def drafts(self) -> Drafts:
        from gobang.persistence.drafts import Drafts

        return Drafts(self)

    @cached_property
    def bookmarks(self) -> Bookmarks:
        from gobang.persistence.bookmarks import Bookmarks

        return self.file("bookmarks.json", Bookmarks)

    @cached_property
    def leaderboard(self) -> Leaderboard:
        from gobang.persistence.leaderboard import Leaderboard

        return self.file("leaderboard.json", partial(Leaderboard, saves=self.saves))

    @cached_property
    def resume_keys(self) -> ResumeKeys:
        from gobang.persistence.resume_keys import ResumeKeys

        return self.file("network.json", ResumeKeys)

    @cached_property
    def own_puzzles(self) -> OwnPuzzles:
        from gobang.persistence.progress import OwnPuzzles

        return self.file("puzzles.json", OwnPuzzles)

    @cached_property
    def progress(self) -> Progress:
        from gobang.persistence.progress import Progress

        return Progress(self, self.own_puzzles)

    @cached_property
    def homework(self) -> HomeworkFile:
        from gobang.persistence.homework import HomeworkFile

        return self.file("homework.json", HomeworkFile)

    @cached_property
    def events(self) -> Events:
        from gobang.persistence.events import Events

        return Events(self)

    @cached_property
    def players(self) -> Players:
        from gobang.persistence.players import Players

        return self.file("players.json", partial(Players, saves=self.saves, remembered_names=self._remembered_names))

    @cached_property
    def results(self) -> Results:
        from gobang.persistence.results import Results

        return self.file("results.json", partial(Results, saves=self.saves))

    def abandoned_draft(self) -> Draft | None:
        return self.drafts.abandoned() if files.listing(self.folder / "drafts") else None

    def unsaved_games(self) -> list[Record]:
        """Return the games in the saves and the kept classics that have not reached the disk."""
        games = []
        for folder in (self.saves, self.classics):
            for name in self.unsaved_names(folder.path.name):
                with suppress(GobangError):  # A later release may have written to it since.
                    games += folder.file(name).records()
        return games

    def log(self, text: str) -> None:
        """Add to the error log, which keeps only its newest part."""

        def append(old: bytes | None) -> bytes:
            whole_log = (old or b"") + text.encode(errors="replace")
            return whole_log[-_LOG_LIMIT:]

        self.error_log.change(append)

    def write_page(self, name: str, html: str, then: Callable[[Path], object]) -> None:
        """Write a page for the browser. It is tried once, since it must not open long after it was asked for."""

        def write() -> None:
            files.write_bytes(self.path_to_write(name), html.encode())
            self.tell(partial(then, self.folder / name))

        self.submit(write)

    def tidy(self) -> None:
        """Renew the last good copies that are missing or stale, as in the folder of an earlier release."""
        self.submit(self.save_list.begin_order)
        self.submit(partial(self._copy_next, self._without_copies()))

    def _copy_next(self, waiting: Iterator[StoredFile]) -> None:
        """Renew the copy of the next waiting file, and queue a job for the one after it.

        Each file is a job of its own, so that a game's save never waits for thousands of them.
        """
        file = next(waiting, None)
        if not file or (self.is_closing and file.path.suffix != ".json"):
            return
        try:
            file.save()
        except (CannotWrite, FolderGone):
            return  # The next start tries again.
        except GobangError:
            pass  # Another window has the file, or a later release wrote it.
        self.submit(partial(self._copy_next, waiting))

    def _without_copies(self) -> Iterator[StoredFile]:
        """Yield each stored file whose last good copy is missing or stale."""
        for name in self._stale(""):
            if name in DOCUMENTS:
                yield attrgetter(DOCUMENTS[name])(self)
        for folder, suffixes, attribute in _FOLDERS:
            for name in self._stale(folder):
                if name.endswith(suffixes):
                    yield attrgetter(attribute)(self).file(name)

    def _stale(self, folder: str) -> list[str]:
        """Return the names in a folder whose copies are missing or stale, and delete old temporary files."""
        copies = files.listing(self.folder / COPIES / folder)
        originals = files.listing(self.folder / folder)
        files.clear_temporary_files(self.folder / COPIES / folder, copies)
        files.clear_temporary_files(self.folder / folder, originals)

        def is_fresh(name: str) -> bool:
            if name.endswith(".json"):  # These are few, so they can be compared whatever their dates say.
                return files.are_alike(self.folder / folder / name, self.folder / COPIES / folder / name)
            modified, length = originals[name]
            copied, copied_length = copies[name]
            return copied >= modified and copied_length == length

        return [name for name in originals if name not in copies or not is_fresh(name)]

    def _remembered_names(self) -> list[str]:
        settings = self.settings.read()
        return [settings.black_name, settings.white_name, settings.player_name, *self.leaderboard.winners()]
