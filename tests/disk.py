"""A disk that fails or stalls on demand, and a look at a data folder that owes nothing to the store."""

import errno
import os
import re
import sys
import threading
from pathlib import Path

import pytest

from gobang.persistence import files

FAULTS = {  # Each has the words that must name it.
    "no space": "The disk is full.",
    "no permission": "Permission is denied",
    "file in use": "another program holds the file",
    "folder gone": "is gone",
}


class Disk:
    """Counts the writes to a data folder. From a chosen one on, it fails in a chosen way until it is mended."""

    def __init__(self, monkeypatch, folder):
        self.folder, self.writes, self.fault = folder, 0, None
        self.is_quick = threading.Event()
        self.is_quick.set()
        self._planned = None
        self._away = folder.with_name("pulled stick")
        self._monkeypatch = monkeypatch
        monkeypatch.setattr(files, "patiently", lambda operation, delays=(): operation())
        self._intercept(Path, "open", "no permission", lambda path, mode="r", *rest: "w" in mode and self._begin(path))
        self._intercept(Path, "unlink", "file in use", self._is_a_deletion)
        self._intercept(os, "open", "no permission", lambda path, *rest: self._holds(path))
        self._intercept(os, "fsync", "no space", lambda descriptor: self._is_syncing_ours())
        self._intercept(Path, "replace", "file in use", lambda path, target: self._holds(path))
        self._writing = threading.local()

    def fail(self, fault, after=0):
        """The fault begins with the write after so many more."""
        if fault == "folder gone" and sys.platform == "win32":
            pytest.skip("Windows lets nobody rename a folder in which a lock is open")
        self._planned = self.writes + after, fault

    def mend(self):
        if self.fault == "folder gone":
            self._away.rename(self.folder)
        self.fault = self._planned = None

    def stored(self):
        return stored(self._away if self.fault == "folder gone" else self.folder)

    def _holds(self, path):
        return self.folder in Path(path).parents

    def _is_a_deletion(self, path):
        return path.suffix not in (".tmp", ".lock") and path.exists() and self._begin(path)

    def _is_syncing_ours(self):
        return getattr(self._writing, "is_ours", False) and self.is_quick.wait()

    def _begin(self, path):
        is_ours = self._writing.is_ours = self._holds(path)
        if is_ours and self._planned and self._planned[0] == self.writes:
            self.fault, self._planned = self._planned[1], None
            if self.fault == "folder gone":
                self.folder.rename(self._away)
                raise OSError(errno.ENODEV, "No such device")
        self.writes += is_ours
        return is_ours

    def _intercept(self, owner, name, fault, applies):
        real = getattr(owner, name)

        def call(*arguments, **options):
            if applies(*arguments) and self.fault == fault:
                raise OSError(errno.ENOSPC if fault == "no space" else errno.EACCES, fault)
            return real(*arguments, **options)

        self._monkeypatch.setattr(owner, name, call)


def without_ids(text):
    return re.sub("[0-9a-f]{16,}|[0-9]{2}:[0-9]{2}:[0-9]{2}", "ID", text)


def stored(folder):
    """The name and text of every file that holds somebody's work, and of its copy. Ids and times are left out."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    kept = (path for path in paths if path.name != "saves-index.json")
    return sorted(
        (without_ids(path.relative_to(folder).as_posix()), without_ids(path.read_bytes().decode())) for path in kept
    )
