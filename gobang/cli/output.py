"""What a command prints. The .exe has no console, so there a result or an error goes in a window."""

from __future__ import annotations

import errno
import os
import sys
from typing import TextIO

from gobang import windows
from gobang.i18n import _

FAILED, BAD_ARGUMENT = 1, 2  # exit statuses
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # as after `| head`; the second is Windows's


class Failure(Exception):
    """Ends the program with this message and exit status."""

    def __init__(self, message: str, status: int = FAILED) -> None:
        self.message = message
        self.status = status


def result(text: str) -> None:
    if sys.stdout:
        _write(sys.stdout, text)
    else:
        windows.show_message(text, _("Gobang"))


def error(message: str) -> None:
    if sys.stderr:
        note(message)
    else:
        windows.show_message(message, _("Gobang"))


def note(message: str) -> None:
    """One line of stderr, on something that is not worth a window."""
    if sys.stderr:
        _write(sys.stderr, f"gobang: {' '.join(message.splitlines())}")


def progress(done: int, total: int) -> None:
    """On a terminal only. The last step wipes the line."""
    if sys.stderr and sys.stderr.isatty():
        text = f"{done}/{total}"
        print(text if done < total else " " * len(text), end="\r", file=sys.stderr, flush=True)


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    except OSError as failure:
        if failure.errno not in CLOSED_PIPE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # Python would complain again at exit.
