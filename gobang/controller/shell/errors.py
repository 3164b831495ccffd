"""Errors of the controllers and front ends."""

import errno
from pathlib import Path

from gobang.model.errors import GobangError

FAILED, BAD_ARGUMENT = 1, 2  # exit statuses
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # as after `| head`; the second is Windows's


class NoDisplay(GobangError):
    def __init__(self, cause: str) -> None:
        self.cause = cause


class BadClipboard(GobangError):
    def __init__(self, cause: GobangError) -> None:
        self.cause = cause


class CannotConvert(GobangError):
    def __init__(self, path: Path, cause: GobangError) -> None:
        self.path = path
        self.cause = cause


class Stop(Exception):
    """End the program with a message: on stdout if the status is 0, else on stderr."""

    def __init__(self, message: str, status: int = FAILED) -> None:
        self.message = message
        self.status = status
