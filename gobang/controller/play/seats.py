"""Seats: where a match's actions come from. All kinds share one interface, so the match never asks which it has."""

from __future__ import annotations

from collections import deque
from typing import Callable, Iterator

from gobang.model.actions import Action, Answer, OfferKind
from gobang.model.board import Colour
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.persistence.store import Store

_CHAT_KEPT = 50


class Chat:
    """The latest chat lines between two players. `send` returns a line as it was sent, or "" if it was not."""

    def __init__(self, send: Callable[[str], str]) -> None:
        self.lines: deque[tuple[bool, str]] = deque(maxlen=_CHAT_KEPT)  # Each is (whether it is ours, its text).
        self.count = 0  # The number of lines so far, including those no longer kept.
        self._send = send

    def say(self, text: str) -> None:
        sent = self._send(text)
        if sent:
            self._add(True, sent)

    def hear(self, text: str) -> None:
        self._add(False, text)

    def _add(self, is_ours: bool, text: str) -> None:
        self.lines.append((is_ours, text))
        self.count += 1


class Seat:
    """The seat of a person at this screen, and the base class of every other kind of seat."""

    chat: Chat | None = None
    extra_message = ""  # A sentence to put in front of an offer's question or the result.
    updates = 0  # This count grows whenever the seat has something new to show.

    def title(self) -> str:
        """Return the seat's own name, such as the computer's level, or "" if it has none."""
        return ""

    def message_text(self, match: Match) -> str:
        """Return what the players should know about this seat now, or "" if there is nothing."""
        return ""

    def is_ready(self) -> bool:
        """Return whether this seat can hear an action now."""
        return True

    def is_waiting(self, match: Match) -> bool:
        """Return whether this seat's player would be left waiting if the user went away."""
        return False

    def hear(self, match: Match, colour: Colour, action: Action) -> None:
        """Carry out an action of the other seat's player, who is at this screen and plays `colour`.

        A seat at this PC accepts a rematch without being asked.
        """
        match.act(colour, action)
        if match.offer and match.offer.kind is OfferKind.REMATCH:
            match.act(colour.other, Answer(match.offer, True))

    def action(self, match: Match, colour: Colour) -> Action | None:
        """Return this seat's next action, or None if it has none yet. It is polled for as long as it `is_busy`."""
        return None

    def is_busy(self, match: Match, colour: Colour) -> bool:
        """Return whether this seat has work under way, and so must be polled."""
        return False

    def count_time(self, match: Match, seconds: float) -> None:
        """Note that time has passed in a timed game. Only a remote seat keeps a count of its own."""

    def seconds_thinking(self) -> float:
        return 0.0

    def hurry(self) -> None:
        """Move now, or try again after a failure."""

    def begin_match(self, store: Store, state: MatchState) -> None:
        """Prepare for a new game, which has an id of its own."""

    def adapt_to_opponent(self, state: MatchState) -> None:
        """Adapt to the opponent, at the start of a game or when another player takes the other seat."""

    def end_match(self) -> None:
        """Stop work on a game that is over or given up. Another may follow between the same seats."""

    def close(self) -> None:
        """Release the seat for good, since no game follows."""
        self.end_match()


class Seats:
    """The two seats of a series, indexed by their colours in this match. `first` began the series."""

    def __init__(self, match: Match, first: Seat, second: Seat) -> None:
        self.match = match
        self.pair = first, second

    def __getitem__(self, colour: Colour) -> Seat:
        return self.pair[0] if colour is self.match.state.series.first else self.pair[1]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.pair)

    @property
    def opponent(self) -> Seat:
        """The seat opposite the person at this screen. If both players or neither are here, it is White's."""
        return self[(self.match.state.at_screen() or Colour.BLACK).other]

    @property
    def is_ready(self) -> bool:
        return all(seat.is_ready() for seat in self.pair)

    def submit(self, colour: Colour, action: Action) -> None:
        """Hand an action made at this PC to the other seat, which carries it out.

        A remote seat may first have to agree with the other PC on the order of actions.
        """
        self[colour.other].hear(self.match, colour, action)
