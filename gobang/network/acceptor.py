"""Accepting only the connections that greet properly, so that junk and silence cannot keep anyone out."""

from __future__ import annotations

from typing import Callable

from gobang.network.errors import NetworkError, OldVersion, OtherVersion
from gobang.network.link import Link
from gobang.network.messages import Message
from gobang.network.sockets import Listener

MAX_WAITING = 16
TIME_TO_GREET = 5.0  # This is in seconds.


class Acceptor:
    """Takes incoming connections, hands on those that greet in time and closes the rest."""

    def __init__(self, listener: Listener, clock: Callable[[], float]) -> None:
        self.address = listener.address
        self.has_refused_an_old_copy = False  # Whoever tells the user of it clears this.
        self._listener = listener
        self._clock = clock
        self._waiting: list[Link] = []

    def greetings(self) -> list[tuple[Link, Message]]:
        """Return the link of each new caller, with its `hello` or `resume`. Whoever takes a link must close it."""
        for _ in range(MAX_WAITING):
            link = self._listener.accept()
            if not link:
                break
            self._waiting.append(link)
        greeted = []
        silent = []
        for link in self._waiting:
            try:
                message = link.receive()
            except NetworkError as error:
                link.close("version" if isinstance(error, OtherVersion) else "")
                if isinstance(error, OldVersion):
                    self.has_refused_an_old_copy = True
                continue
            if message and message["type"] in ("hello", "resume"):
                greeted.append((link, message))
            elif message or self._clock() - link.opened > TIME_TO_GREET:
                link.close()
            else:
                silent.append(link)
        for link in silent[:-MAX_WAITING]:  # The oldest silent links make room for newer ones.
            link.close()
        self._waiting = silent[-MAX_WAITING:]
        return greeted

    def close(self) -> None:
        self._listener.close()
        for link in self._waiting:
            link.close()
