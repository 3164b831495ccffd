"""One game between two seats. Every move and offer passes through `Match.act`, whoever makes it."""

from __future__ import annotations

from typing import Callable

from gobang.model.actions import Action, Answer, Ask, Choose, Flag, Offer, OfferKind, Place, Resign
from gobang.model.board import Colour
from gobang.model.rules import Ending
from gobang.model.swap2 import Swap2
from gobang.persistence.saved_game import SavedGame
from gobang.persistence.seats import PERSON


class Seat:
    """A person at this screen. Another kind of opponent is another kind of seat."""

    kind = PERSON
    at_screen = True
    is_remote = False
    news = 0  # grows when there is something new to show of it

    def title(self) -> str:
        """Its own name, if it has one."""
        return ""

    def note(self, match: Match) -> str:
        """What the players should know about it."""
        return ""

    def is_ready(self) -> bool:
        """Whether it can hear an action now."""
        return True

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

    def seconds_thinking(self) -> float:
        return 0.0

    def hurry(self) -> None:
        """Move now, or try again after a failure."""

    def close(self) -> None:
        """The match is left."""


class Match:
    """A seat is known by its colour, which Swap2 may exchange."""

    def __init__(self, saved: SavedGame, seats: dict[Colour, Seat], on_change: Callable[[], None]) -> None:
        self.saved = saved
        self.game = saved.game
        self.seats = seats
        self.changes = 0  # of the game, by this match
        self.successor: SavedGame | None = None  # the game that is to take this one's place
        self._on_change = on_change
        self.forget_offers()

    def forget_offers(self) -> None:
        self.offer: Offer | None = None
        self.refused: Offer | None = None  # the offer that the last action turned down
        self._turned_down: set[tuple[Colour, OfferKind]] = set()  # in this position
        self._offers = 0

    @property
    def is_local(self) -> bool:
        return not any(seat.is_remote for seat in self.seats.values())

    @property
    def is_ready(self) -> bool:
        return all(seat.is_ready() for seat in self.seats.values())

    @property
    def opening(self) -> Swap2 | None:
        """Swap2, while it lasts."""
        swap2 = self.saved.swap2
        return swap2 if swap2 and not swap2.chosen and not self.game.outcome else None

    @property
    def is_choosing(self) -> bool:
        return self.opening is not None and len(self.game.moves) >= self.opening.stones

    @property
    def mover(self) -> Colour | None:
        """The seat whose turn it is; None once the game is over."""
        if self.game.outcome:
            return None
        return self.opening.mover(len(self.game.moves)) if self.opening else self.game.turn

    def at_screen(self, preferred: Colour) -> Colour | None:
        """The colour that the mouse and keyboard act for: `preferred` if both players are here."""
        return next((colour for colour in (preferred, preferred.other) if self.seats[colour].at_screen), None)

    def allows(self, colour: Colour, action: Action) -> bool:
        """Whether it is this player's to do now. A move may yet be illegal."""
        game, action = self.game, self._meant(colour, action)
        if isinstance(action, Answer):
            return action.offer == self.offer and colour is not action.offer.asker
        if isinstance(action, Place):
            return colour is self.mover and not self.is_choosing
        if isinstance(action, Choose):
            return colour is self.mover and self.is_choosing and (bool(action.colour) or len(game.moves) == 3)
        if isinstance(action, Flag):
            return colour is self.mover and self.saved.clocks is not None
        if isinstance(action, Ask) and (self.offer or self.opening):
            return False
        if isinstance(action, Ask) and not self.is_local and (colour, action.kind) in self._turned_down:
            return False  # Nobody can pester a player in another room.
        if isinstance(action, Ask) and action.kind is OfferKind.REMATCH:
            return game.outcome is not None
        if isinstance(action, Ask) and action.kind is OfferKind.REGRET:
            target = game.regret_target(colour)
            return target is not None and target >= (self.saved.swap2.stones if self.saved.swap2 else 0)
        return not game.outcome and bool(game.stones)

    def submit(self, colour: Colour, action: Action) -> None:
        """An action from this PC. The other seat may have to agree on its moment."""
        self.seats[colour.other].hear(self, colour, action)

    def act(self, colour: Colour, action: Action) -> None:
        """Do it if it is allowed; an action that comes too late does nothing. Raises IllegalMove."""
        if not self.allows(colour, action):
            return
        action = self._meant(colour, action)
        if isinstance(action, Ask):
            self._offers += 1
            target = self.game.regret_target(colour) if action.kind is OfferKind.REGRET else None
            remaining = len(self.game.moves) if target is None else target
            self.offer, self.refused = Offer(self._offers, action.kind, colour, remaining), None
        elif isinstance(action, Answer) and not action.accepted:
            self.offer, self.refused = None, action.offer
            self._turned_down.add((action.offer.asker, action.offer.kind))
        elif isinstance(action, Answer) and action.offer.kind is OfferKind.REMATCH:
            self.offer, self.successor = None, self.saved.rematch()
            self.changes += 1
        else:
            self._change(colour, action)
            self.offer = self.refused = None  # An offer was about the position before.
            self._turned_down.clear()
            self.changes += 1
            self._on_change()

    def _meant(self, colour: Colour, action: Action) -> Action:
        """Two players who both ask for a rematch have agreed on one."""
        offer = self.offer
        mutual = offer and offer.asker is not colour and offer.kind is OfferKind.REMATCH and action == Ask(offer.kind)
        return Answer(offer, True) if offer and mutual else action

    def _change(self, colour: Colour, action: Action) -> None:
        game, saved = self.game, self.saved
        if isinstance(action, Place):
            game.play(action.point)
            if saved.clocks:
                saved.clocks.moved(colour)
        elif isinstance(action, Choose):
            saved.swap2 = Swap2(len(game.moves), chosen=True) if action.colour else Swap2(5)
            if action.colour is colour.other:
                saved.swap()
                self.seats = {each: self.seats[each.other] for each in Colour}
        elif isinstance(action, (Resign, Flag)):
            game.conclude(colour.other, Ending.RESIGNATION if isinstance(action, Resign) else Ending.TIME)
        elif isinstance(action, Answer) and action.offer.kind is OfferKind.REGRET:
            game.take_back(action.offer.remaining)
            saved.marks.add("regret")
        else:
            game.conclude(None, Ending.AGREEMENT)
        if saved.clocks and not game.outcome:
            saved.clocks.new_turn()
