"""A file of the data folder, as it is on disk together with the changes that have not reached it yet.

Bytes are *sound* if they pass the file's `check`. A file's *copy* is its last good content, kept in another folder.
"""

from __future__ import annotations

import threading
import zlib
from functools import partial
from typing import Callable, Generic, NamedTuple, Optional, TypeVar

from gobang.model.errors import GobangError
from gobang.persistence import files
from gobang.persistence.errors import CannotRead, Damaged, FolderGone, NewerVersion, Remedy
from gobang.persistence.locks import Lock
from gobang.persistence.writer import COPIES, Then, Writer

# A change maps a file's bytes to its next ones. None means no file.
Change = Callable[[Optional[bytes]], Optional[bytes]]
_LOCK_PATIENCE = 2.0  # A write waits this many seconds for another window's lock.
_NAME_KEPT = 48  # A damaged file that is set aside keeps this many characters of its name.


class _Reading(NamedTuple):
    """The bytes that were found on disk, and the sound bytes to use, which differ if the file is damaged."""

    found: bytes | None
    sound: bytes | None
    damage: Damaged | None = None


class StoredFile:
    """A file in the data folder. A change shows at once to readers here, and the writer's thread writes it later.

    A change is a function, so it is applied to whatever another window has written in the meantime.
    """

    has_copy = True  # Whether each write goes to a last good copy too.
    returns_if_missing = False  # Whether that copy takes the place of a file that has vanished.

    def __init__(self, writer: Writer, name: str) -> None:
        self.name = name
        self.path = writer.folder / name
        self.has_changes = False
        self._writer = writer
        self._mutex = threading.Lock()  # It guards the changes and `_being_replaced`, and is not held during a write.
        self._lock = Lock(self.path)
        self._one_reader = threading.Lock()
        self._changes: dict[object, Change] = {}
        self._last_reading: _Reading | None = None
        self._being_replaced: _Reading | None = None
        self._copy_is_due = True

    def check(self, data: bytes) -> None:
        """Raise an error unless the bytes are sound. NewerVersion leaves the file alone, and any other means damage."""

    def rebuild(self, damaged: bytes, damage: Damaged) -> bytes | None:
        """Return what can be rescued of a damaged file that has no copy, or None. It may add details to `damage`."""
        return None

    def load(self) -> bytes | None:
        """Return the file's bytes with all unwritten changes applied, or None for no file. It waits for no write."""
        with self._mutex:
            try:
                data = (self._being_replaced or self._read()).sound
            except (CannotRead, FolderGone):
                # What was last read must do while the disk is out of reach. A new game needs nothing from it.
                if not self._last_reading and (self.returns_if_missing or not self._changes):
                    raise
                data = self._last_reading.sound if self._last_reading else None
            changes = list(self._changes.values())
        for change in changes:
            data = change(data)
        return data

    def change(self, change: Change, then: Then = None, key: str = "", is_owed: bool = True) -> None:
        """Apply a change and have it written. It replaces an unwritten change with the same `key`.

        `Writer.save` explains `then` and `is_owed`.
        """
        with self._mutex:
            self._changes.pop(key or change, None)
            self._changes[key or change] = change
            self.has_changes = True
        self._writer.save(self, is_owed, then)

    def save(self) -> None:
        """Write the changes, mend any damage and renew the copy. Only the writer's thread calls it."""
        self._writer.path_to_write(self.name)
        self._take_lock()
        try:
            reading = self._read()
            with self._mutex:
                self._being_replaced = reading
                changes = dict(self._changes)
            data = self._replace(reading, list(changes.values()))
            with self._mutex:
                self._being_replaced = None
                self._changes = {key: each for key, each in self._changes.items() if changes.get(key) is not each}
                self.has_changes = bool(self._changes)
            if self.has_copy and self._copy_is_due and data is not None:
                files.write_bytes(self._writer.path_to_write(f"{COPIES}/{self.name}"), data)
                self._copy_is_due = False
        finally:
            self._being_replaced = None
            self._give_up_lock()

    def _take_lock(self) -> None:
        self._lock.acquire(_LOCK_PATIENCE)

    def _give_up_lock(self) -> None:
        self._lock.release()

    def _write(self, data: bytes) -> None:
        files.write_bytes(self.path, data)

    def _replace(self, reading: _Reading, changes: list[Change]) -> bytes | None:
        """Apply the changes, set a damaged file aside, and write or delete the file. Return its new bytes."""
        data = reading.sound
        for change in changes:
            data = change(data)
        if reading.damage and reading.found is not None:
            # The name follows from the bytes, so that another attempt keeps no second copy.
            name = f"{self.path.stem[:_NAME_KEPT]}-{zlib.crc32(reading.found):08x}{self.path.suffix}"
            aside = self._writer.path_to_write(f"damaged/{name}")
            files.write_bytes(aside, reading.found)
            reading.damage.kept = aside
        if data is None:
            if changes:
                files.delete(self._writer.folder / COPIES / self.name)
            files.delete(self.path)
        elif data != reading.found:
            self._copy_is_due = True
            self._write(data)
        self._last_reading = _Reading(data, data)
        return data

    def _read(self) -> _Reading:
        with self._one_reader:
            last = self._last_reading
            found = files.read_if_there(self.path)
            if found is None and self._writer.is_folder_gone():
                raise FolderGone(self._writer.folder)
            if last and last.found == found:
                return last
            reading = self._judge(found)
            self._last_reading = reading
            self._copy_is_due = True  # Another program may have changed the file.
        if reading.damage:
            self._writer.save(self, is_owed=False)
            self._writer.submit(partial(self._writer.report, reading.damage))  # By then it has been set aside.
        return reading

    def _judge(self, found: bytes | None) -> _Reading:
        """Decide which bytes to use, given those that were found on disk.

        A damaged file is replaced by its own text if only its encoding is wrong, else by its copy, else by what
        `rebuild` can rescue.
        """
        is_sound = self._is_sound(found)
        if found is None and not self.returns_if_missing:
            return _Reading(None, None)
        if found and is_sound and files.is_unicode(found):
            return _Reading(found, found)
        copy = files.read_if_there(self._writer.folder / COPIES / self.name)
        if not self._is_sound(copy):
            copy = None
        damage = Damaged(self.name, is_missing=found is None)
        if found is None:
            return _Reading(None, copy, damage if copy else None)
        if is_sound and copy in (None, found):  # It is another program's game, in that program's encoding.
            return _Reading(found, found)

        from gobang.formats.encoding import encoding_of, own_passages, text_of

        parts = own_passages(found)
        encoding = encoding_of(parts)
        text = text_of(parts)
        copy_text = text_of(own_passages(copy or b""))
        if encoding.fits(found) and not files.is_unicode(found):
            damage.encoding = encoding.name
        # An old encoding lacks many characters, and a wrong guess gives others. The copy then has the true ones.
        has_lost_none = all(each.isascii() for each in set(copy_text) - set(text))
        if damage.encoding and has_lost_none and self._is_sound(text.encode()):
            damage.remedy = Remedy.RECODED
            return _Reading(found, found) if is_sound else _Reading(found, text.encode(), damage)
        if copy:
            return _Reading(found, copy, damage)
        damage.remedy = Remedy.SOUND_PART
        return _Reading(found, self.rebuild(found, damage), damage)

    def _is_sound(self, data: bytes | None) -> bool:
        try:
            if data is not None:
                self.check(data)
        except NewerVersion:
            raise
        except (ValueError, GobangError):
            return False
        return data is not None


class Expendable(StoredFile):
    """A stored file that holds nobody's work, such as a cache, and so has no last good copy."""

    has_copy = False


F = TypeVar("F", bound=StoredFile)


class Folder(Generic[F]):
    """A folder in the data folder, whose files are all of one kind."""

    def __init__(self, writer: Writer, name: str, kind: Callable[[Writer, str], F]) -> None:
        self.path = writer.folder / name
        self._writer = writer
        self._kind = kind

    def file(self, name: str) -> F:
        return self._writer.file(f"{self.path.name}/{name}", self._kind)

    def names(self, suffix: str | tuple[str, ...]) -> list[str]:
        """Return the sorted names with this suffix, of the files on disk and those that wait to be written.

        One of them may be about to be deleted.
        """
        names = {*self._writer.unsaved_names(self.path.name), *files.listing(self.path)}
        return sorted(name for name in names if name.lower().endswith(suffix))
