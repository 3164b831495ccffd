"""`gobang engine`: speak the Gomocup protocol."""

from __future__ import annotations

from argparse import Namespace
from contextlib import suppress

from gobang.engine.protocol.server import serve


def run(options: Namespace) -> None:
    with suppress(OSError):  # The tournament manager has closed the pipe.
        serve()
