"""Reading and writing whole files, so that a kill or a power cut leaves the old file or the new."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Callable, TypeVar

from gobang.model.errors import GobangError
from gobang.persistence.errors import CannotRead, CannotWrite, SetAside, TooLarge

MAX_FILE_SIZE = 32 * 2**20  # for the files in the data folder
_RETRY_DELAYS = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)

T = TypeVar("T")


def read_bytes(path: Path, limit: int = MAX_FILE_SIZE) -> bytes:
    def attempt() -> bytes:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit:
                raise CannotRead(path, TooLarge(limit))
            return file.read(size or limit)  # A pipe has no size.

    try:
        return _patiently(attempt) if os.name == "nt" and path.is_file() else attempt()
    except OSError as error:
        raise CannotRead(path, error) from error


def write_bytes(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: temporary.replace(path))
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise CannotWrite(path, error) from error


def delete(path: Path) -> None:
    try:
        _patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise CannotWrite(path, error) from error


def set_aside(path: Path, data_folder: Path) -> SetAside:
    """Move a damaged file out of the way, under a name of its own, and return the news."""
    kept = data_folder / "damaged" / f"{path.stem}-{os.urandom(3).hex()}{path.suffix}"
    try:
        kept.parent.mkdir(exist_ok=True)
        _patiently(lambda: path.replace(kept))
    except OSError as error:
        raise CannotWrite(kept, error) from error
    return SetAside(path, kept)


def set_aside_if_damaged(error: GobangError, data_folder: Path) -> GobangError:
    """Deal with a failed read and return the news. A file that is merely newer or out of reach stays."""
    if isinstance(error, CannotRead) and not isinstance(error.cause, (OSError, TooLarge)):
        with suppress(CannotWrite):
            return set_aside(error.path, data_folder)
    return error


def _patiently(operation: Callable[[], T]) -> T:
    """Windows refuses a file for as long as a virus scanner or another window has it open."""
    for delay in _RETRY_DELAYS:
        try:
            return operation()
        except PermissionError:
            time.sleep(delay)
    return operation()
