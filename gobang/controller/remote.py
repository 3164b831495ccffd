"""The seat of a player at another PC.

One side *leads*: it puts both players' actions in order, so crossed messages cannot part the two boards. The other
side proposes one action at a time, and does it when the leader says `done`. Each checks every action by its own rules.
"""

from __future__ import annotations

from collections import deque
from typing import Callable

from gobang.controller import wire
from gobang.controller.match import Match, Seat
from gobang.controller.messages import describe
from gobang.i18n import _
from gobang.model.actions import Action, Place, Resign
from gobang.model.board import Colour
from gobang.model.game import IllegalMove
from gobang.model.text import printable
from gobang.network.addresses import Address
from gobang.network.errors import CannotListen, CannotResume, Dropped, NetworkError, Violation
from gobang.network.link import Link
from gobang.network.messages import MAX_CHAT, Message
from gobang.network.reunion import Calling, Reunion, Waiting
from gobang.persistence.seats import REMOTE
from gobang.persistence.tickets import Ticket

_CLOCK_SLACK = 3.0  # seconds by which a player's own clock may be ahead of our count of it
_CHAT_KEPT = 50


def reunion_for(ticket: Ticket, clock: Callable[[], float]) -> Reunion:
    return (Waiting if ticket.leads else Calling)(ticket.secret, Address(ticket.host, ticket.port), clock)


class Remote(Seat):
    kind = REMOTE
    at_screen = False
    is_remote = True

    def __init__(
        self,
        ticket: Ticket | None,
        link: Link | None,
        clock: Callable[[], float],
        seek: Callable[[Ticket, Callable[[], float]], Reunion] = reunion_for,
    ) -> None:
        self.ticket = ticket
        self.chat: deque[tuple[bool, str]] = deque(maxlen=_CHAT_KEPT)  # True for our own lines
        self.chat_count = 0
        self.ended: NetworkError | None = None if ticket else CannotResume()
        self._leads = bool(ticket and ticket.leads)
        self._link = link
        self._clock = clock
        self._seek = seek
        self._reunion: Reunion | None = None
        self._in_step = link is not None
        self.has_left = False  # The opponent said goodbye.
        self._owes_resignation = False  # The leader has yet to hear of it.
        self._changes = 0  # of the position, since the two sides were last in step
        self._proposal: tuple[Action, int] | None = None  # with our time left

    @property
    def is_linked(self) -> bool:
        return self._in_step

    def is_ready(self) -> bool:
        return self._in_step and not self._proposal

    def is_busy(self, match: Match, colour: Colour) -> bool:
        return not self.ended and not (self.has_left and match.game.outcome)

    def note(self, match: Match) -> str:
        if self.ended:
            return describe(self.ended)
        if self.has_left and match.game.outcome:
            return _("Your opponent has left.")
        if self.has_left:
            return _("Your opponent has left. The game goes on if they choose Continue.")
        return "" if self._in_step else describe(Dropped())

    def say(self, text: str) -> None:
        text = printable(text)[:MAX_CHAT].strip()
        if text and self._link and self._in_step:
            self._link.send("chat", text=text)
            self._add_chat(True, text)

    def hear(self, match: Match, colour: Colour, action: Action) -> None:
        if isinstance(action, Resign) and not self._in_step:  # The way out of a game whose opponent never returns.
            self._owes_resignation = not self._leads
            match.act(colour, action)
        if not self._link or not self.is_ready() or not match.allows(colour, action):
            return
        if isinstance(action, Place):
            match.game.check(action.point)
        left = wire.milliseconds_left(match.saved, colour)
        self._link.send("act", at=self._changes, action=wire.action_text(action), left=left)
        if self._leads:
            self._apply(match, colour, action, left)
        else:
            self._proposal = action, left

    def action(self, match: Match, colour: Colour) -> None:
        """It acts on the match itself, since it also brings back our own actions."""
        try:
            if not self._link and self.is_busy(match, colour):
                self._rejoin(match, colour)
            while self._link and not match.successor and (message := self._link.receive()):
                self.news += 1
                self._take(self._link, message, match, next(each for each in Colour if match.seats[each] is self))
            if self._owes_resignation and self.is_ready() and not match.successor:
                self._owes_resignation = False
                self.hear(match, match.at_screen(colour) or colour, Resign())
        except Dropped:
            self._unlink()
        except NetworkError as error:
            self._unlink("rules")
            self.ended = error

    def close(self) -> None:
        self._unlink("left")

    def _rejoin(self, match: Match, colour: Colour) -> None:
        try:
            if self.ticket:
                self._reunion = self._reunion or self._seek(self.ticket, self._clock)
        except CannotListen:
            return  # Whatever holds the port may let go of it.
        link = self._reunion.link() if self._reunion else None
        if link:
            self._unlink()
            self._link, self.has_left, self._changes = link, False, 0
            if self._leads:
                match.forget_offers()
                link.send("state", **wire.state_of(match.saved, colour))
                self._in_step = True

    def _unlink(self, reason: str = "") -> None:
        if self._link:
            self._link.close(reason)
        if self._reunion:
            self._reunion.close()
        self._link = self._reunion = self._proposal = None
        self._in_step = False
        self.news += 1

    def _take(self, link: Link, message: Message, match: Match, colour: Colour) -> None:
        kind, proposal = message["type"], self._proposal
        if kind == "bye" and message["reason"] == "left":
            self.has_left = True
            raise Dropped
        if kind == "state" and not self._in_step:
            match.successor, self._in_step = wire.adopt(message, match.saved, colour.other), True
        elif kind == "chat" and self._in_step:
            self._add_chat(False, message["text"])
        elif kind == "act" and self._in_step:
            self._take_action(link, message, match, colour)
        elif kind in ("done", "skipped") and proposal:
            self._proposal = None
            if kind == "done":
                self._apply(match, colour.other, *proposal)
        else:
            raise Violation(kind)

    def _take_action(self, link: Link, message: Message, match: Match, colour: Colour) -> None:
        action = wire.action_from(message["action"], match)
        current = message["at"] == self._changes
        # A proposal may have crossed one of our actions. A resignation holds whatever it crossed.
        fits = action is not None and (current or isinstance(action, Resign)) and match.allows(colour, action)
        if self._leads and not fits and not (current and isinstance(action, Place)):
            link.send("skipped")
            return
        if action is None or not fits:
            raise Violation("out of turn")
        self._apply(match, colour, action, message["left"])
        if self._leads:
            link.send("done")

    def _apply(self, match: Match, colour: Colour, action: Action, left: int) -> None:
        clocks, before = match.saved.clocks, match.changes
        if not match.allows(colour, action):
            raise Violation("out of turn")
        if clocks:  # Each player's own PC keeps their time, so that a slow link costs them none.
            clocks.left[colour] = min(left / 1000, clocks.left[colour] + _CLOCK_SLACK)
        try:
            match.act(colour, action)
        except IllegalMove as error:
            raise Violation("illegal move") from error
        self._changes += match.changes - before

    def _add_chat(self, own: bool, text: str) -> None:
        self.chat.append((own, text))
        self.chat_count += 1
