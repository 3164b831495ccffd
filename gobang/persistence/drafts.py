"""Study's unsaved edits, kept in case the program is ended without being able to ask about them."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gobang.model.errors import GobangError
from gobang.persistence import files
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report
from gobang.persistence.locks import Lock

VERSION = 1
_EXTENSIONS = (".sgf", ".lib")


class Bookmark(NamedTuple):
    """Where a draft's record came from, and the move that was on the board."""

    path: str = ""
    encoding: str = ""
    number: int = 0
    fingerprint: int = 0
    ply: int = 0


def _salvage(content: Content) -> Content:
    """Drop the bookmark's fields that have the wrong type. Unknown keys stay."""
    types = {key: type(default) for key, default in Bookmark()._asdict().items()}
    return {key: value for key, value in content.items() if key not in types or type(value) is types[key]}


class Draft:
    """A game file and its bookmark. The window that works on it holds its lock, so no other offers it."""

    def __init__(self, stem: Path, report: Report) -> None:
        self.lock = Lock(stem)
        self._stem = stem
        self._bookmark = Document(stem.with_suffix(".json"), VERSION, _salvage, report)

    def path(self) -> Path | None:
        return next((path for path in map(self._stem.with_suffix, _EXTENSIONS) if path.exists()), None)

    def bookmark(self) -> Bookmark:
        return Bookmark(**{key: value for key, value in self._bookmark.read().items() if key in Bookmark._fields})

    def write(self, data: bytes, extension: str, bookmark: Bookmark) -> None:
        self.lock.acquire()
        files.write_bytes(self._stem.with_suffix(extension), data)
        for other in set(_EXTENSIONS) - {extension}:
            files.delete(self._stem.with_suffix(other))
        with self._bookmark.edit() as content:
            content.update(bookmark._asdict())

    def delete(self) -> None:
        for extension in (*_EXTENSIONS, ".json"):
            files.delete(self._stem.with_suffix(extension))
        self.lock.release()


class Drafts:
    """The folder of unsaved edits, which starts new drafts and finds those that a closed window left."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._folder = folder / "drafts"
        self._report = report

    def new(self) -> Draft:
        return Draft(self._folder / os.urandom(8).hex(), self._report)

    def abandoned(self) -> Draft | None:
        """One that no window is working on."""
        with suppress(OSError):
            for path in sorted(self._folder.iterdir()):
                if path.suffix in _EXTENSIONS:
                    draft = Draft(path.with_suffix(""), self._report)
                    with suppress(GobangError):
                        draft.lock.acquire()
                        draft.lock.release()
                        return draft
        return None
