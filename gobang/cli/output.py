"""Prints a command's results and errors. The .exe has no console, so there they go in a message box."""

from __future__ import annotations

import errno
import os
import sys
from typing import TextIO

from gobang import windows
from gobang.i18n import _

# Exit statuses.
FAILED = 1
BAD_ARGUMENT = 2

# The errors of writing to a closed pipe, as after `| head`. Windows gives EINVAL.
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


class Failure(Exception):
    """An error that ends the program with its message and exit status."""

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
    """Print a message as one line on stderr. Without a console it is dropped, as it is not worth a message box."""
    if sys.stderr:
        _write(sys.stderr, f"gobang: {' '.join(message.splitlines())}")


def progress(done: int, total: int) -> None:
    """Show "done/total" on stderr if that is a terminal. The last step wipes the line."""
    if sys.stderr and sys.stderr.isatty():
        text = f"{done}/{total}"
        print(text if done < total else " " * len(text), end="\r", file=sys.stderr, flush=True)


def _write(stream: TextIO, text: str) -> None:
    """Print a line, replacing the characters that the stream cannot encode. A closed pipe is ignored."""
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    except OSError as failure:
        if failure.errno not in CLOSED_PIPE:
            raise
        # Python flushes the stream at exit, and would then report the closed pipe.
        null_device = os.open(os.devnull, os.O_WRONLY)
        os.dup2(null_device, stream.fileno())
