"""One game between two seats. Every move and offer passes through `Match.act`, whoever makes it."""

from __future__ import annotations

from copy import copy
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

    def count_time(self, match: Match, seconds: float) -> None:
        """Time has passed in a timed game. Only a remote seat counts it for itself."""

    def seconds_thinking(self) -> float:
        return 0.0

    def hurry(self) -> None:
        """Move now, or try again after a failure."""

    def close(self) -> None:
        """The match is left."""


def copy_of(saved: SavedGame) -> SavedGame:
    """The same game under the same id, to be played on without changing `saved`."""
    other = copy(saved)
    other.marks = set(saved.marks)
    other.game = copy(saved.game)
    other.game.moves, other.game.stones = list(saved.game.moves), dict(saved.game.stones)
    if saved.clocks:
        other.clocks = copy(saved.clocks)
        other.clocks.left = dict(saved.clocks.left)
    return other


class Match:
    """Decides what each seat may do, and does it. A seat is known by its colour, which Swap2 may exchange."""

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
    def is_under_way(self) -> bool:
        return bool(self.game.stones) and not self.game.outcome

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
        action = self._meant(colour, action)
        if isinstance(action, Place):
            return colour is self.mover and not self.is_choosing
        if isinstance(action, Choose):
            return self._may_choose(colour, action)
        if isinstance(action, Ask):
            return self._may_ask(colour, action.kind)
        if isinstance(action, Answer):
            return action.offer == self.offer and colour is not action.offer.asker
        if isinstance(action, Flag):
            return colour is self.mover and self.saved.clocks is not None
        return self.is_under_way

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

    def twin(self) -> Match:
        """A copy that can go its own way, and tells nobody of its changes."""
        twin = copy(self)
        twin.saved = copy_of(self.saved)
        twin.game = twin.saved.game
        twin._turned_down = set(self._turned_down)
        twin._on_change = lambda: None
        return twin

    def become(self, twin: Match) -> None:
        """Take over the game and the offers of a twin."""
        ours, theirs = self.saved, twin.saved
        differs = (ours.game.moves, ours.game.outcome, ours.swap2) != (twin.game.moves, twin.game.outcome, theirs.swap2)
        if ours.seats != theirs.seats:
            self._swap()
        self.game.moves, self.game.stones, self.game.outcome = twin.game.moves, twin.game.stones, twin.game.outcome
        ours.swap2, ours.clocks = theirs.swap2, theirs.clocks
        ours.marks |= theirs.marks
        self.offer, self.refused = twin.offer, None
        self._offers, self._turned_down = twin._offers, twin._turned_down
        if differs:
            self.changes += 1
            self._on_change()

    def _may_choose(self, colour: Colour, choice: Choose) -> bool:
        if colour is not self.mover or not self.is_choosing:
            return False
        return choice.colour is not None or len(self.game.moves) == 3  # Two more stones can be asked for only once.

    def _may_ask(self, colour: Colour, kind: OfferKind) -> bool:
        if self.offer or self.opening:
            return False
        if not self.is_local and (colour, kind) in self._turned_down:
            return False  # Nobody can pester a player in another room.
        if kind is OfferKind.REMATCH:
            return self.game.outcome is not None
        if kind is OfferKind.DRAW:
            return self.is_under_way
        remaining = self.game.regret_target(colour)
        opening_stones = self.saved.swap2.stones if self.saved.swap2 else 0
        return remaining is not None and remaining >= opening_stones

    def _swap(self) -> None:
        self.saved.swap()
        self.seats = {each: self.seats[each.other] for each in Colour}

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
                self._swap()
        elif isinstance(action, (Resign, Flag)):
            game.conclude(colour.other, Ending.RESIGNATION if isinstance(action, Resign) else Ending.TIME)
        elif isinstance(action, Answer) and action.offer.kind is OfferKind.REGRET:
            game.take_back(action.offer.remaining)
            saved.marks.add("regret")
        else:
            game.conclude(None, Ending.AGREEMENT)
        if saved.clocks and not game.outcome:
            saved.clocks.new_turn()
