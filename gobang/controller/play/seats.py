"""Where a match's actions come from. Each kind of seat answers for itself, so the match never asks which it is."""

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
    """The latest lines between two players. `send` returns a line as it went out, or nothing if it could not."""

    def __init__(self, send: Callable[[str], str]) -> None:
        self.lines: deque[tuple[bool, str]] = deque(maxlen=_CHAT_KEPT)  # True for our own
        self.count = 0  # of all lines so far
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
    """A person at this screen. Another kind of opponent is another kind of seat."""

    chat: Chat | None = None
    extra_message = ""  # It is put in front of a question or a result.
    updates = 0  # It grows whenever the seat has something new to show.

    def title(self) -> str:
        """Its own name, if it has one."""
        return ""

    def message_text(self, match: Match) -> str:
        """What the players should know about it."""
        return ""

    def is_ready(self) -> bool:
        """Whether it can hear an action now."""
        return True

    def is_waiting(self, match: Match) -> bool:
        """Whether somebody would be left waiting if the user went away."""
        return False

    def hear(self, match: Match, colour: Colour, action: Action) -> None:
        """The person at this screen who plays `colour` does this. Here, nobody needs asking for a rematch."""
        match.act(colour, action)
        if match.offer and match.offer.kind is OfferKind.REMATCH:
            match.act(colour.other, Answer(match.offer, True))

    def action(self, match: Match, colour: Colour) -> Action | None:
        """What it does now, if anything. It is asked again for as long as it `is_busy`."""
        return None

    def is_busy(self, match: Match, colour: Colour) -> bool:
        return False

    def count_time(self, match: Match, seconds: float) -> None:
        """Time has passed in a timed game. Only a remote seat counts it for itself."""

    def seconds_thinking(self) -> float:
        return 0.0

    def hurry(self) -> None:
        """Move now, or try again after a failure."""

    def begin_match(self, store: Store, state: MatchState) -> None:
        """A new game begins, under its own id."""

    def meet(self, state: MatchState) -> None:
        """It has a new opponent, or a new game with the same one."""

    def end_match(self) -> None:
        """This game is over or given up, and another may follow between the same seats."""

    def close(self) -> None:
        """No game follows."""
        self.end_match()


class Seats:
    """The two seats of a series, by the colour that each has in this match."""

    def __init__(self, match: Match, first: Seat, second: Seat) -> None:
        """`first` is the player who began the series."""
        self.match = match
        self.pair = first, second

    def __getitem__(self, colour: Colour) -> Seat:
        return self.pair[0] if colour is self.match.state.series.first else self.pair[1]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.pair)

    @property
    def opponent(self) -> Seat:
        """Of the person at this screen."""
        return self[(self.match.state.at_screen() or Colour.BLACK).other]

    @property
    def is_ready(self) -> bool:
        return all(seat.is_ready() for seat in self.pair)

    def submit(self, colour: Colour, action: Action) -> None:
        """An action from this PC. The other seat may have to agree on its moment."""
        self[colour.other].hear(self.match, colour, action)
