"""Speaking the protocol on the standard streams."""

from __future__ import annotations

from gobang.engine.protocol.inbox import Inbox
from gobang.engine.protocol.session import Session
from gobang.engine.protocol.wire import lines_of
from gobang.engine.protocol.yixin import YixinSession


def serve(kind: type[Session] = YixinSession) -> None:
    """Answer commands until END or the end of input."""
    with open(0, "rb", 0, closefd=False) as source, open(1, "wb", 0, closefd=False) as output:
        inbox = Inbox(lines_of(source))
        kind(inbox, lambda reply: output.write(reply.encode() + b"\n"), inbox.has_a_stop).run()
