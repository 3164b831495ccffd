"""The operating system's file locks, which end with their process."""

from __future__ import annotations

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from gobang.persistence import files
from gobang.persistence.errors import CannotWrite, InUse

# The seconds between attempts to create a lock file. Windows refuses a name until the old file of that name has gone.
_PENDING_DELETE = (0.005, 0.02, 0.05, 0.1)
_POLL_INTERVAL = 0.005  # The seconds between attempts to take a lock that another process holds.

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock_and_remove(descriptor: int, path: Path) -> None:
        os.close(descriptor)
        with suppress(OSError):  # It fails, rightly, if another window has opened the file since.
            path.unlink()

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock_and_remove(descriptor: int, path: Path) -> None:
        with suppress(OSError):
            path.unlink()
        os.close(descriptor)


class Lock:
    """A lock that gives one process the sole right to write `path`.

    What is locked is a file beside `path`, because each write replaces `path` itself.
    """

    def __init__(self, path: Path) -> None:
        self._path = path.with_name(f".{path.name}.lock")
        self._descriptor: int | None = None

    @property
    def is_held(self) -> bool:
        return self._descriptor is not None

    def acquire(self, patience: float = 0.0) -> None:
        """Take the lock, waiting up to `patience` seconds for it. The holder may call this again.

        Raises InUse or CannotWrite.
        """
        deadline = time.monotonic() + patience
        while not self.is_held and not self._take():
            if time.monotonic() >= deadline:
                raise InUse
            time.sleep(_POLL_INTERVAL)

    def _take(self) -> bool:
        try:
            descriptor = files.patiently(lambda: os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666), _PENDING_DELETE)
        except OSError as error:
            raise CannotWrite(self._path, error) from error
        try:
            _lock(descriptor)
            # The last holder may have removed the file between our opening and locking it.
            held = os.path.samestat(os.fstat(descriptor), self._path.stat())
        except OSError:
            held = False
        if held:
            self._descriptor = descriptor
        else:
            os.close(descriptor)
        return held

    def release(self) -> None:
        if self._descriptor is not None:
            _unlock_and_remove(self._descriptor, self._path)
            self._descriptor = None
