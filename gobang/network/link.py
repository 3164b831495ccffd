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
SILENCE = 7.0  # This many seconds without a message count as a drop.
RATE = 100  # The other side may send this many messages a second.
BURST = 400  # The other side may send this many messages at once.
_MAX_UNSENT = 64 * 1024
_NO_LINGERING = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Link:
    """Sends and receives messages over `connection`, a socket that does not block."""

    def __init__(self, connection: socket.socket, peer: Address, clock: Callable[[], float]) -> None:
        self.peer = peer
        self.opened = clock()
        self._heard = self.opened
        self._spoke = self.opened
        self._connection = connection
        self._clock = clock
        self._lines: deque[bytes] = deque()
        self._partial = b""  # The start of a line whose end has not arrived.
        self._unsent = b""
        self._allowance = float(BURST)
        self._broken = False

    @property
    def heard(self) -> float:
        """The time at which the last message came, even if it was only a ping."""
        return self._heard

    def send(self, kind: str, **fields: object) -> None:
        """Send a message without blocking. A failure is not raised here, but by a later `receive`."""
        self._unsent += encode(kind, **fields)
        self._spoke = self._clock()
        self._flush()

    def receive(self) -> Message | None:
        """Return the next message, or None if none has come, and send a ping if one is due.

        Raises a NetworkError once the link is of no more use.
        """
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
        """Close the link with a `bye` that gives the reason, or abort it if there is no reason.

        An abort drops unacknowledged data, which on Windows would keep a new listener from using the port.
        """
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
        """Read from the socket, and return whether any whole line has arrived. Raises Violation on a flood."""
        try:
            data = self._connection.recv(MAX_MESSAGE)
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        if not data:
            self._broken = True
        *lines, self._partial = (self._partial + data).split(b"\n")
        if lines:
            now = self._clock()
            refilled = min(BURST, self._allowance + RATE * (now - self._heard))
            self._allowance = refilled - len(lines)
            self._heard = now
        if len(self._partial) > MAX_MESSAGE or self._allowance < 0:
            raise Violation("too much")
        self._lines += lines
        return bool(lines)

    def _flush(self) -> None:
        try:
            if self._unsent:
                sent = self._connection.send(self._unsent)
                self._unsent = self._unsent[sent:]
        except BlockingIOError:
            pass
        except OSError:
            self._broken = True
