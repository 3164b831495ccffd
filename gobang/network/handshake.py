"""Starting a network game: calling another PC, being called, and two calls that cross."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Callable, NamedTuple

from gobang.model.terms import Terms
from gobang.network import codec
from gobang.network.acceptor import Acceptor
from gobang.network.addresses import Address
from gobang.network.discovery import Discovery, Peer
from gobang.network.errors import Busy, Declined, Dropped, NetworkError, NoAnswer, OtherVersion, OwnAddress
from gobang.network.link import Link
from gobang.network.messages import PROTOCOL, Message
from gobang.network.sockets import Dial, Listener

_REFUSALS = {"declined": Declined, "busy": Busy, "version": OtherVersion, "self": OwnAddress}
_ID_BYTES = 8
_SECRET_BYTES = 16


class Invitation(NamedTuple):
    """The game that a caller proposes."""

    terms: Terms
    caller_starts: bool


class Caller(NamedTuple):
    """A player who has called us and waits to be accepted or declined."""

    link: Link
    id: str
    name: str
    invitation: Invitation


class Agreement(NamedTuple):
    """An accepted call: the open link, and all that is needed to start the game and to resume it."""

    link: Link
    opponent: str
    invitation: Invitation
    secret: str
    called: bool  # Whether the opponent called us.
    address: Address  # The address of the side that was called.


class Handshake:
    """Makes and answers calls until two players agree on a game. While open, it listens on `address` if given."""

    def __init__(self, address: Address | None, clock: Callable[[], float], other_port: bool = False) -> None:
        self.name = ""
        self.peers: list[Peer] = []
        self.calling: Address | None = None
        self.agreement: Agreement | None = None
        self._id = os.urandom(_ID_BYTES).hex()
        self._clock = clock
        self.acceptor = Acceptor(Listener(address, clock, other_port), clock) if address else None
        self._discovery = Discovery(self._id, clock) if address and not address.is_loopback else None
        self._caller: Caller | None = None
        self._dial: Dial | None = None
        self._link: Link | None = None
        self._invitation = Invitation(Terms(), caller_starts=True)
        self._callee_id = ""

    @property
    def caller(self) -> Caller | None:
        """The player who waits for our answer, if any. It is None during our own call, or two games could start."""
        return None if self.calling else self._caller

    def call(self, address: Address, invitation: Invitation) -> None:
        self.hang_up()
        self.calling = address
        self._invitation = invitation
        self._dial = Dial(address, self._clock)

    def hang_up(self) -> None:
        if self._dial:
            self._dial.close()
        if self._link:
            self._link.close("left")
        self.calling = None
        self._dial = None
        self._link = None
        self._callee_id = ""

    def answer(self, accept: bool) -> None:
        caller = self._caller
        self._caller = None
        if caller and accept and self.acceptor:
            secret = os.urandom(_SECRET_BYTES).hex()
            caller.link.send("welcome", name=self.name, secret=secret, speaks=PROTOCOL)
            self.agreement = Agreement(caller.link, caller.name, caller.invitation, secret, True, self.acceptor.address)
        elif caller:
            caller.link.close("declined")

    def poll(self) -> None:
        """Announce this player, take incoming calls and advance our own. Raises a NetworkError if our call fails."""
        if self._discovery and self.acceptor:
            self._discovery.announce(self.name, self.acceptor.address.port)
            self.peers = [peer for peer in self._discovery.peers() if not peer.session]
        self._watch_caller()
        if self.acceptor:
            for link, greeting in self.acceptor.greetings():
                self._greet(link, greeting)
        try:
            self._follow_call()
        except NetworkError as error:
            address = self.calling
            self.hang_up()
            if isinstance(error, Dropped):
                raise NoAnswer(str(address)) from None
            raise error from None
        self._resolve_crossed_calls()

    def close(self) -> None:
        self.hang_up()
        if self._caller:
            self._caller.link.close("busy")
        for part in (self.acceptor, self._discovery):
            if part:
                part.close()

    def _greet(self, link: Link, greeting: Message) -> None:
        if greeting["type"] == "hello" and greeting["id"] == self._id:
            link.close("self")
        elif greeting["type"] != "hello" or self._caller:
            link.close("busy")
        else:
            link.send("ringing", id=self._id)
            invitation = Invitation(codec.terms_from(greeting), greeting["caller_starts"])
            self._caller = Caller(link, greeting["id"], greeting["name"], invitation)

    def _watch_caller(self) -> None:
        """Drop a waiting caller who sends any message or whose link fails."""
        if not self._caller:
            return
        with suppress(NetworkError):
            if not self._caller.link.receive():
                return
        self._caller.link.close()
        self._caller = None

    def _follow_call(self) -> None:
        link = self._dial.link() if self._dial else None
        if link:
            self._dial = None
            self._link = link
            link.send("hello", id=self._id, name=self.name, **self._invitation_fields())
        while self._link and self.calling:
            message = self._link.receive()
            if not message:
                break
            if message["type"] == "ringing":
                self._callee_id = message["id"]
            elif message["type"] == "welcome":
                name = message["name"]
                self.agreement = Agreement(self._link, name, self._invitation, message["secret"], False, self.calling)
                self._link = None
            else:
                refusal = _REFUSALS.get(message.get("reason", ""), Declined)
                raise refusal(str(self.calling))

    def _invitation_fields(self) -> Message:
        return {**codec.hello_fields(self._invitation.terms), "caller_starts": self._invitation.caller_starts}

    def _resolve_crossed_calls(self) -> None:
        """Hang up our call if the player whom we call is also calling us, and has the higher id.

        If both proposed the same game, their call is accepted without asking.
        """
        caller = self._caller
        if caller and not self.agreement and caller.id == self._callee_id and caller.id > self._id:
            agreed = caller.invitation == self._invitation
            self.hang_up()
            if agreed:
                self.answer(True)
