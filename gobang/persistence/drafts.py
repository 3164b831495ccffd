"""Unsaved edits to a record, kept in case the program is ended without being able to ask about them."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from gobang.persistence.document import Document
from gobang.persistence.errors import InUse
from gobang.persistence.own_records import RecordFile
from gobang.persistence.saved_game import new_id
from gobang.persistence.stored_file import Folder
from gobang.persistence.writer import Writer

EXTENSIONS = (".sgf", ".lib")


class DraftSource(NamedTuple):
    """Where a draft's record came from, and the place in it that was on the board."""

    path: str = ""
    encoding: str = ""
    number: int = 0
    fingerprint: int = 0
    ply: int = 0


class _BookmarkFile(Document):
    """The JSON file beside a draft, which holds its DraftSource."""

    def accepts(self, key: str, value: Any) -> bool:
        if key not in DraftSource._fields:
            return True
        default = getattr(DraftSource(), key)
        return type(value) is type(default)


class _DraftFile(RecordFile):
    """The record of a draft, which is a RenLib library if it is too large for SGF."""

    def check(self, data: bytes) -> None:
        if self.path.suffix == ".sgf":
            super().check(data)
            return
        from gobang.formats import registry  # Imported late, because it loads every format.

        if registry.read(data, self.path.name).problems:
            raise ValueError("a part of the library is unsound")


class Draft:
    """One record with unsaved edits, kept on disk with a note of where it came from.

    The window that works on it has the record's file open, so no other window offers to restore it.
    """

    def __init__(self, drafts: Drafts, name: str) -> None:
        self.file = drafts.file(name)
        self._drafts = drafts
        self._bookmark = drafts.bookmarks.file(f"{self.file.path.stem}.json")

    def bookmark(self) -> DraftSource:
        content = self._bookmark.content()
        known = {key: value for key, value in content.items() if key in DraftSource._fields}
        return DraftSource(**known)

    def write(self, data: bytes, extension: str, bookmark: DraftSource) -> None:
        earlier = self.file
        self.file = self._drafts.file(self.file.path.stem + extension)
        self.file.is_open = True
        # If the format has changed, the earlier file is deleted only once the new one is on disk.
        then = None if earlier is self.file else partial(_delete, earlier)
        self.file.change(lambda old: data, then, key="record")
        self._bookmark.edit(lambda content: content.update(bookmark._asdict()))

    def delete(self) -> None:
        for extension in EXTENSIONS:
            _delete(self._drafts.file(self.file.path.stem + extension))
        self._bookmark.change(lambda old: None)


def _delete(file: RecordFile) -> None:
    file.change(lambda old: None, key="record")
    file.close()


class Drafts(Folder[_DraftFile]):
    """The folder of unsaved edits, which starts new drafts and finds those that a closed window left."""

    def __init__(self, writer: Writer) -> None:
        super().__init__(writer, "drafts", _DraftFile)
        self.bookmarks = Folder(writer, "drafts", _BookmarkFile)

    def new(self, extension: str) -> Draft:
        return Draft(self, new_id() + extension)

    def abandoned(self) -> Draft | None:
        """Return a draft that no window is working on, or None if there is none."""
        for file in map(self.file, self.names(EXTENSIONS)):
            with suppress(InUse):
                if not file.is_open and not file.has_changes:
                    file.open()
                    file.close()
                    return Draft(self, file.path.name)
        return None
