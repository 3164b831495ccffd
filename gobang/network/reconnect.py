"""Finding a dropped opponent again. Whoever was called at first listens, and the other calls.

Each proves that it knows the game's secret without sending it, so a stranger at the old address learns nothing.
"""

from __future__ import annotations

import hmac
import os
from contextlib import suppress
from typing import Callable, Protocol

from gobang.network.acceptor import MAX_WAITING, TIME_TO_GREET, Acceptor
from gobang.network.addresses import Address
from gobang.network.discovery import Discovery
from gobang.network.errors import CannotListen, NetworkError
from gobang.network.link import Link
from gobang.network.messages import BASIC_FORM
from gobang.network.sockets import Dial, Listener

_REDIAL = 1.0  # The seconds between two attempts.
_ID_BYTES = 8
_NONCE_BYTES = 16
_SESSION_LENGTH = 16


class Reconnector(Protocol):
    """An attempt by either side to regain a dropped link. Its owner polls `link` until that returns one."""

    def link(self) -> Link | None:
        """Return the link to the opponent once they have proved that they know the secret, and None until then."""

    def close(self) -> None: ...


def _proof(secret: str, *parts: str) -> str:
    return hmac.new(secret.encode(), " ".join(parts).encode(), "sha256").hexdigest()


def _session(secret: str) -> str:
    """Return a public name for the game, which does not reveal its secret."""
    return _proof(secret, "session")[:_SESSION_LENGTH]


def _discovery(address: Address, clock: Callable[[], float]) -> Discovery | None:
    """Return a Discovery, to find an opponent whose address or port has changed. Loopback needs none."""
    return None if address.is_loopback else Discovery(os.urandom(_ID_BYTES).hex(), clock)


class ListeningReconnector:
    """The listening side of a reconnection, which challenges each caller to prove the game's secret."""

    def __init__(self, secret: str, address: Address, clock: Callable[[], float]) -> None:
        self._secret = secret
        self._clock = clock
        self._acceptor = Acceptor(Listener(address, clock, other_port=not address.is_loopback), clock)
        self._address = address
        self._next_try = clock() + _REDIAL  # When to try the game's own port again, if another had to be taken.
        self._discovery = _discovery(address, clock)
        self._challenged: list[tuple[Link, str]] = []  # Each link, with the proof that is expected from it.

    def link(self) -> Link | None:
        self._regain_the_port()
        if self._discovery:
            self._discovery.announce("", self._acceptor.address.port, _session(self._secret))
        for link, greeting in self._acceptor.greetings():
            if greeting.get("session") != _session(self._secret):
                link.close("busy")
                continue
            our_nonce = os.urandom(_NONCE_BYTES).hex()
            nonces = greeting["nonce"], our_nonce
            link.send("challenge", nonce=our_nonce, proof=_proof(self._secret, "called", *nonces))
            self._challenged.append((link, _proof(self._secret, "caller", *nonces)))
        for link, expected_proof in list(self._challenged):
            try:
                message = link.receive()
                waiting = not message and self._clock() - link.opened < TIME_TO_GREET
            except NetworkError:
                message = None
                waiting = False
            if waiting and len(self._challenged) <= MAX_WAITING:
                continue
            self._challenged.remove((link, expected_proof))
            if message and hmac.compare_digest(message.get("proof", ""), expected_proof):
                return link
            link.close()
        return None

    def close(self) -> None:
        self._acceptor.close()
        if self._discovery:
            self._discovery.close()
        for link, _ in self._challenged:
            link.close()

    def _regain_the_port(self) -> None:
        """Move back to the game's own port once it is free. Without announcements, the caller knows no other."""
        if self._acceptor.address != self._address and self._clock() >= self._next_try:
            self._next_try = self._clock() + _REDIAL
            with suppress(CannotListen):
                regained = Acceptor(Listener(self._address, self._clock), self._clock)
                self._acceptor.close()
                self._acceptor = regained


class CallingReconnector:
    """The dialling side of a reconnection, which retries until the listener proves the game's secret."""

    def __init__(self, secret: str, address: Address, clock: Callable[[], float]) -> None:
        self._secret = secret
        self._address = address
        self._clock = clock
        self._discovery = _discovery(address, clock)
        self._dial: Dial | None = None
        self._link: Link | None = None
        self._nonce = ""
        self._due = 0.0
        self._attempts = 0

    def link(self) -> Link | None:
        peers = self._discovery.peers() if self._discovery else []
        try:
            if not self._dial and self._clock() >= self._due:
                session = _session(self._secret)
                announced = [peer.address for peer in peers if peer.session == session]
                addresses = [self._address, *announced]
                self._attempts += 1
                self._dial = Dial(addresses[self._attempts % len(addresses)], self._clock)
            link = self._dial.link() if self._dial and not self._link else None
            if link:
                self._link = link
                self._nonce = os.urandom(_NONCE_BYTES).hex()
                link.send("resume", protocol=BASIC_FORM, session=_session(self._secret), nonce=self._nonce)
            return self._answer(self._link) if self._link else None
        except NetworkError:
            self._hang_up()
            self._due = self._clock() + _REDIAL
            return None

    def close(self) -> None:
        self._hang_up()
        if self._discovery:
            self._discovery.close()

    def _answer(self, link: Link) -> Link | None:
        """Check the listener's challenge, send our proof and return the link. Return None if none has come yet."""
        message = link.receive()
        if not message and self._clock() - link.opened < TIME_TO_GREET:
            return None
        if not message or message["type"] != "challenge":
            raise NetworkError
        nonces = self._nonce, message["nonce"]
        if not hmac.compare_digest(message["proof"], _proof(self._secret, "called", *nonces)):
            raise NetworkError
        link.send("proof", proof=_proof(self._secret, "caller", *nonces))
        self._link = None
        return link

    def _hang_up(self) -> None:
        if self._dial:
            self._dial.close()
        if self._link:
            self._link.close()
        self._dial = None
        self._link = None
