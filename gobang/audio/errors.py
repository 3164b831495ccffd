"""The errors of playing sound."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

from gobang.model.errors import GobangError

Report = Callable[[GobangError], None]  # A callback for errors. It is called on a background thread.


class NoSoundDevice(GobangError):
    """Nothing can be played, because the device, its library or the system's player is missing or failed."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


class BadTrack(GobangError):
    """The file is missing, damaged or in no format that we play."""

    def __init__(self, path: Path) -> None:
        self.path = path


class NoTracks(GobangError):
    """The folder holds no music, or cannot be read."""

    def __init__(self, path: Path) -> None:
        self.path = path
