"""Reading and writing whole files, so that a kill or a power cut leaves the old file or the new."""

from __future__ import annotations

import json
import os
import re
import stat
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Callable, Sequence, TypeVar

from gobang.persistence.errors import CannotRead, CannotWrite, ReadOnly, TooLarge

MAX_FILE_SIZE = 32 * 2**20  # The most bytes that are read from a file in the data folder.
_RETRY_DELAYS = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)
_NAME_KEPT = 24  # A temporary file's name keeps this many characters of the file's, so it is not too long.
_HOUR_NS = 3600 * 10**9

T = TypeVar("T")


def read_bytes(path: Path, limit: int = MAX_FILE_SIZE) -> bytes:
    def attempt() -> bytes:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit:
                raise CannotRead(path, TooLarge(limit))
            return file.read(size or limit)  # A pipe has no size.

    try:
        if os.name == "nt" and path.is_file():
            return patiently(attempt)
        return attempt()
    except OSError as error:
        raise CannotRead(path, error) from error


def read_if_there(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.isfile(path) else None  # noqa: PTH113 (Path.is_file raises for a long name)


def unicode_text(data: bytes) -> str:
    """Decode UTF-8, or the UTF-16 that Notepad calls Unicode. Raises ValueError if the bytes are not Unicode."""
    return data.decode(json.detect_encoding(data))


def is_unicode(data: bytes) -> bool:
    try:
        unicode_text(data)
    except ValueError:
        return False
    return True


def are_alike(one: Path, other: Path) -> bool:
    with suppress(CannotRead):
        return read_bytes(one) == read_bytes(other)
    return False


def listing(folder: Path) -> dict[str, tuple[int, int]]:
    """Return each file's modification time, in nanoseconds since the epoch, and its length, by its name."""
    found = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                status = entry.stat()
                found[entry.name] = status.st_mtime_ns, status.st_size
    return found


def write_bytes(path: Path, data: bytes) -> None:
    """Write a whole file, so that a failure leaves the old one intact. Raises CannotWrite.

    A symbolic link is written through, and a file that exists keeps its permissions.
    """
    try:
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        mode = target.stat().st_mode if target.exists() else None
        if mode is not None and not (mode & stat.S_IWUSR and os.access(target, os.W_OK)):
            raise CannotWrite(path, ReadOnly(path))
        if mode is None or stat.S_ISREG(mode):
            _replace(target, data, mode)
        else:  # A pipe or a device must stay what it is.
            target.write_bytes(data)
    except OSError as error:
        raise CannotWrite(path, error) from error


def _replace(path: Path, data: bytes, mode: int | None) -> None:
    temporary = path.with_name(f".{path.name[:_NAME_KEPT]}.{os.getpid()}{threading.get_ident()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Some file systems have no permissions.
                temporary.chmod(stat.S_IMODE(mode))
        patiently(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def delete(path: Path) -> None:
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise CannotWrite(path, error) from error


def clear_temporary_files(folder: Path, listed: dict[str, tuple[int, int]]) -> None:
    """Delete the half-written files of a program that was killed, given the folder's listing."""
    for name, (modified, _length) in listed.items():
        if re.fullmatch(r"\..+\.\d+\.tmp", name) and abs(time.time_ns() - modified) > _HOUR_NS:
            with suppress(OSError):
                (folder / name).unlink()


def patiently(operation: Callable[[], T], delays: Sequence[float] = _RETRY_DELAYS) -> T:
    """Run a file operation and return its result, trying again after each delay while permission is denied.

    Windows refuses a file for as long as a virus scanner or another window has it open.
    """
    for delay in delays:
        try:
            return operation()
        except PermissionError:
            time.sleep(delay)
    return operation()
