"""Study's unsaved edits, kept in case the program is ended without being able to ask about them."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from gobang.formats import registry
from gobang.persistence.document import Document
from gobang.persistence.errors import InUse
from gobang.persistence.own_records import RecordFile
from gobang.persistence.saved_game import new_id
from gobang.persistence.stored_file import Folder
from gobang.persistence.writer import Writer

EXTENSIONS = (".sgf", ".lib")


class DraftSource(NamedTuple):
    """Where a draft's record came from, and the move that was on the board."""

    path: str = ""
    encoding: str = ""
    number: int = 0
    fingerprint: int = 0
    ply: int = 0


class _BookmarkFile(Document):
    """The bookmark of a draft."""

    def accepts(self, key: str, value: Any) -> bool:
        return key not in DraftSource._fields or type(value) is type(getattr(DraftSource(), key))


class _DraftFile(RecordFile):
    """The record of a draft, which is a RenLib library if it is too large for SGF."""

    def check(self, data: bytes) -> None:
        if self.path.suffix == ".sgf":
            super().check(data)
        elif registry.read(data, self.path.name).problems:
            raise ValueError("a part of the library is unsound")


class Draft:
    """A record and its bookmark. The window that works on it has the record's file open, so no other offers it."""

    def __init__(self, drafts: Drafts, name: str) -> None:
        self.file = drafts.file(name)
        self._drafts = drafts
        self._bookmark = drafts.bookmarks.file(f"{self.file.path.stem}.json")

    def bookmark(self) -> DraftSource:
        return DraftSource(
            **{key: value for key, value in self._bookmark.content().items() if key in DraftSource._fields}
        )

    def write(self, data: bytes, extension: str, bookmark: DraftSource) -> None:
        earlier, self.file = self.file, self._drafts.file(self.file.path.stem + extension)
        self.file.is_open = True
        self.file.change(lambda old: data, None if earlier is self.file else partial(_delete, earlier), key="record")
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
        """One that no window is working on."""
        for file in map(self.file, self.names(EXTENSIONS)):
            with suppress(InUse):
                if not file.is_open and not file.has_changes:
                    file.open()
                    file.close()
                    return Draft(self, file.path.name)
        return None
