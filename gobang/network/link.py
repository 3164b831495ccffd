"""Messages over one connection, with its limits and its heartbeat."""

from __future__ import annotations

import socket
import struct
import sys
from collections import deque
from contextlib import suppress
from typing import Callable

from gobang.network.addresses import Address
from gobang.network.errors import Dropped, Violation
from gobang.network.messages import MAX_MESSAGE, Message, decode, encode

PING_INTERVAL = 2.0
SILENCE = 7.0  # seconds without a message that count as a drop
RATE, BURST = 100, 400  # messages a second, and at once
_MAX_UNSENT = 64 * 1024
_NO_LINGERING = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Link:
    """Sends and receives messages over `connection`, a socket that does not block."""

    def __init__(self, connection: socket.socket, peer: Address, clock: Callable[[], float]) -> None:
        self.peer = peer
        self.opened = self._heard = self._spoke = clock()
        self._connection = connection
        self._clock = clock
        self._lines: deque[bytes] = deque()
        self._partial = self._unsent = b""
        self._allowance = float(BURST)
        self._broken = False

    @property
    def heard(self) -> float:
        """When the last message came, be it only a ping."""
        return self._heard

    def send(self, kind: str, **fields: object) -> None:
        """A failure shows at the next `receive`."""
        self._unsent += encode(kind, **fields)
        self._spoke = self._clock()
        self._flush()

    def receive(self) -> Message | None:
        """The next message, if one has come. Raises a NetworkError once the link is of no more use."""
        while self._lines or self._read():
            message = decode(self._lines.popleft())
            if message["type"] != "ping":
                return message
        now = self._clock()
        if self._broken or now - self._heard > SILENCE or len(self._unsent) > _MAX_UNSENT:
            raise Dropped
        if now - self._spoke >= PING_INTERVAL:
            self.send("ping")
        self._flush()
        return None

    def close(self, reason: str = "", **fields: object) -> None:
        """Close the link, or without a reason abort it: unacknowledged data keeps a port from Windows' listener."""
        if reason:
            self.send("bye", reason=reason, **fields)
        with suppress(OSError):
            if reason:
                self._connection.recv(_MAX_UNSENT)  # Closing with unread input would reset the link, and lose the bye.
            else:
                self._connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGERING)
        self._connection.close()
        self._broken = True

    def _read(self) -> bool:
        try:
            data = self._connection.recv(MAX_MESSAGE)
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        self._broken |= not data
        *lines, self._partial = (self._partial + data).split(b"\n")
        if lines:
            now = self._clock()
            self._allowance = min(BURST, self._allowance + RATE * (now - self._heard)) - len(lines)
            self._heard = now
        if len(self._partial) > MAX_MESSAGE or self._allowance < 0:
            raise Violation("too much")
        self._lines += lines
        return bool(lines)

    def _flush(self) -> None:
        try:
            if self._unsent:
                self._unsent = self._unsent[self._connection.send(self._unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self._broken = True
