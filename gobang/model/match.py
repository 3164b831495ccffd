"""The rules of a match: whose turn it is, offers, and the rematch. Every action passes through `Match.act`."""

from __future__ import annotations

from copy import copy
from typing import Callable

from gobang.model.actions import (
    TURN_ACTIONS,
    Action,
    Answer,
    Ask,
    Choose,
    Declare,
    Flag,
    Offer,
    OfferKind,
    Pass,
    Place,
    Resign,
)
from gobang.model.board import Colour
from gobang.model.match_state import Aid, MatchState
from gobang.model.opening_rules.turns import OpeningTurn
from gobang.model.rules import Ending


def _unheard() -> None:
    pass


class Match:
    """Decides what each seat may do, and does it. A seat is known by its colour, which the opening may exchange."""

    def __init__(self, state: MatchState, on_change: Callable[[], None] = _unheard) -> None:
        self.state = state
        self.game = state.game
        self.changes = 0  # of the game, by this match
        self.successor: MatchState | None = None  # the game that is to take this one's place
        self._on_change = on_change
        self.forget_offers()

    def forget_offers(self) -> None:
        self.offer: Offer | None = None
        self.refused: Offer | None = None  # the offer that the last action turned down
        self._turned_down: set[tuple[Colour, OfferKind]] = set()  # in this position
        self._offers = 0

    @property
    def is_under_way(self) -> bool:
        return bool(self.game.stones) and not self.game.outcome

    @property
    def opening_turn(self) -> OpeningTurn | None:
        """What the opening rule wants next, while the opening lasts."""
        return None if self.game.outcome else self.state.opening.turn

    @property
    def choices(self) -> tuple[Action, ...]:
        """What the player to move must choose between, in place of a move."""
        turn = self.opening_turn
        return turn.choices if turn else ()

    @property
    def mover(self) -> Colour | None:
        """The seat whose turn it is; None once the game is over."""
        if self.game.outcome:
            return None
        turn = self.opening_turn
        return turn.seat if turn else self.game.turn

    def allows(self, colour: Colour, action: Action) -> bool:
        """Whether it is this player's to do now. A move may yet be illegal."""
        action = self._meant(colour, action)
        if isinstance(action, Place):
            return colour is self.mover and not self.choices
        if isinstance(action, Pass):
            has_begun = bool(self.game.moves) and not self.opening_turn
            return colour is self.mover and self.game.rule.allows_passing and has_begun
        if isinstance(action, (Choose, Declare)):
            return colour is self.mover and action in self.choices
        if isinstance(action, Ask):
            return self._may_ask(colour, action.kind)
        if isinstance(action, Answer):
            return action.offer == self.offer and colour is not action.offer.asker
        if isinstance(action, Flag):
            return colour is self.mover and self.state.clocks is not None
        return self.is_under_way

    def check(self, action: Action) -> None:
        """Raise the IllegalMove that `act` would."""
        if isinstance(action, Place):
            self.state.opening.check(self.game, action.point)

    def regret_target(self, colour: Colour) -> int | None:
        """How many steps would remain after a regret by `colour`; None if there is nothing to regret."""
        outcome, state = self.game.outcome, self.state
        if outcome and outcome.ending not in (Ending.FIVE, Ending.NO_MOVES, Ending.PASSES):
            return None
        own = [index for index, player in enumerate(state.step_players()) if player is colour]
        return own[-1] if own else None

    def act(self, colour: Colour, action: Action) -> None:
        """Do it if it is allowed; an action that comes too late does nothing. Raises IllegalMove."""
        if not self.allows(colour, action):
            return
        action = self._meant(colour, action)
        if isinstance(action, Ask):
            self._open_offer(colour, action.kind)
        elif isinstance(action, Answer) and not action.accepted:
            self.offer, self.refused = None, action.offer
            self._turned_down.add((action.offer.asker, action.offer.kind))
        elif isinstance(action, Answer) and action.offer.kind is OfferKind.REMATCH:
            self.offer, self.successor = None, self.state.rematch()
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
        twin.state = self.state.copy()
        twin.game = twin.state.game
        twin._turned_down = set(self._turned_down)
        twin._on_change = _unheard
        return twin

    def become(self, twin: Match) -> None:
        """Take over the game and the offers of a twin."""
        ours, theirs = self.state, twin.state
        before = ours.steps(), self.game.outcome
        if ours.seats != theirs.seats:
            ours.swap()
        self.game.become(twin.game)
        ours.opening = theirs.opening
        ours.clocks = theirs.clocks
        ours.aids |= theirs.aids
        self.offer, self.refused = twin.offer, None
        self._offers, self._turned_down = twin._offers, twin._turned_down
        if (ours.steps(), self.game.outcome) != before:
            self.changes += 1
            self._on_change()

    def _may_ask(self, colour: Colour, kind: OfferKind) -> bool:
        if self.offer:
            return False
        if not self.state.is_local and (colour, kind) in self._turned_down:
            return False  # Nobody can pester a player in another room.
        if kind is OfferKind.REMATCH:
            return self.game.outcome is not None
        if kind is OfferKind.DRAW:
            return self.is_under_way and not self.opening_turn
        return self.regret_target(colour) is not None

    def _meant(self, colour: Colour, action: Action) -> Action:
        """Two players who both ask for a rematch have agreed on one."""
        offer = self.offer
        if offer and offer.kind is OfferKind.REMATCH and offer.asker is not colour and action == Ask(offer.kind):
            return Answer(offer, True)
        return action

    def _open_offer(self, colour: Colour, kind: OfferKind) -> None:
        self._offers += 1
        target = self.regret_target(colour) if kind is OfferKind.REGRET else None
        remaining = len(self.state.steps()) if target is None else target
        self.offer, self.refused = Offer(self._offers, kind, colour, remaining), None

    def _change(self, colour: Colour, action: Action) -> None:
        game, state = self.game, self.state
        if isinstance(action, TURN_ACTIONS):
            self._take_turn(colour, action)
        elif isinstance(action, (Resign, Flag)):
            game.conclude(colour.other, Ending.RESIGNATION if isinstance(action, Resign) else Ending.TIME)
        elif isinstance(action, Answer) and action.offer.kind is OfferKind.REGRET:
            asker = action.offer.asker
            if game.outcome and game.outcome.winner is not asker and not state.seat(asker.other).is_human:
                state.aids.add(Aid.PRACTICE)
            state.take_back(action.offer.remaining)
            state.aids.add(Aid.REGRET)
        else:
            game.conclude(None, Ending.AGREEMENT)
        if state.clocks and not game.outcome:
            state.clocks.new_turn()

    def _take_turn(self, colour: Colour, action: Action) -> None:
        state = self.state
        self.check(action)
        if state.opening.wants_a_stone:
            self.game.play(action.point if isinstance(action, Place) else None)
        elif action == Choose(colour.other):
            state.swap()
            colour = colour.other
        state.opening = state.opening.after(action)
        if state.clocks and self.mover is not colour:  # In an opening, one turn may have several steps.
            state.clocks.moved(colour)
