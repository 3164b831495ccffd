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


class Match:
    """Decides what each seat may do, and does it. A seat is known by its colour, which the opening may exchange."""

    def __init__(self, state: MatchState, on_change: Callable[[], None] | None = None) -> None:
        self.state = state
        self.game = state.game
        self.changes = 0  # The number of changes that this match has made to the game.
        self.successor: MatchState | None = None  # The next game, once a rematch is agreed.
        self._on_change = on_change
        self.forget_offers()

    def forget_offers(self) -> None:
        self.offer: Offer | None = None
        self.refused: Offer | None = None  # The offer that the last action turned down.
        self._turned_down: set[tuple[Colour, OfferKind]] = set()  # The offers that were refused in this position.
        self._offers = 0  # The serial of the latest offer.

    @property
    def is_under_way(self) -> bool:
        return bool(self.game.stones) and not self.game.outcome

    @property
    def opening_turn(self) -> OpeningTurn | None:
        """What the opening rule wants next, while the opening lasts."""
        return None if self.game.outcome else self.state.opening.turn

    @property
    def choices(self) -> tuple[Action, ...]:
        """The opening's options that the player to move must choose between, or none if a move is due."""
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
        """Return whether this player may take this action now. A move's point is not checked: see `check`."""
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
        """Raise an IllegalMove if the action places a stone where the rule or the opening forbids it."""
        if isinstance(action, Place):
            self.state.opening.check(self.game, action.point)

    def regret_target(self, colour: Colour) -> int | None:
        """Return how many steps would remain after a take-back by `colour`, or None if none is possible."""
        outcome = self.game.outcome
        state = self.state
        if outcome and outcome.ending not in (Ending.FIVE, Ending.NO_MOVES, Ending.PASSES):
            return None
        own_steps = [index for index, player in enumerate(state.step_players()) if player is colour]
        return own_steps[-1] if own_steps else None

    def act(self, colour: Colour, action: Action) -> None:
        """Carry out a player's action, or do nothing if it is not allowed now, as when it comes too late.

        Raises IllegalMove for a stone on a point where it may not go.
        """
        if not self.allows(colour, action):
            return
        action = self._meant(colour, action)
        if isinstance(action, Ask):
            self._open_offer(colour, action.kind)
        elif isinstance(action, Answer) and not action.accepted:
            self.offer = None
            self.refused = action.offer
            self._turned_down.add((action.offer.asker, action.offer.kind))
        elif isinstance(action, Answer) and action.offer.kind is OfferKind.REMATCH:
            self.offer = None
            self.successor = self.state.rematch()
            self.changes += 1
        else:
            self._change(colour, action)
            # Any offer was about the previous position.
            self.offer = None
            self.refused = None
            self._turned_down.clear()
            self.changes += 1
            self._report_change()

    def twin(self) -> Match:
        """Return an independent copy of the match, which does not call `on_change`."""
        twin = copy(self)
        twin.state = self.state.copy()
        twin.game = twin.state.game
        twin._turned_down = set(self._turned_down)
        twin._on_change = None
        return twin

    def become(self, twin: Match) -> None:
        """Take over all that has happened in a `twin`, and report a change if its steps or its outcome differ."""
        ours = self.state
        theirs = twin.state
        before = ours.steps(), self.game.outcome
        if ours.seats != theirs.seats:
            ours.swap()
        self.game.become(twin.game)
        ours.opening = theirs.opening
        ours.clocks = theirs.clocks
        ours.aids |= theirs.aids
        self.offer = twin.offer
        self.refused = None
        self._offers = twin._offers
        self._turned_down = twin._turned_down
        if (ours.steps(), self.game.outcome) != before:
            self.changes += 1
            self._report_change()

    def _report_change(self) -> None:
        if self._on_change:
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
        """Return the action, but as an acceptance if it asks for a rematch that the other player has offered."""
        offer = self.offer
        if offer and offer.kind is OfferKind.REMATCH and offer.asker is not colour and action == Ask(offer.kind):
            return Answer(offer, True)
        return action

    def _open_offer(self, colour: Colour, kind: OfferKind) -> None:
        self._offers += 1
        target = self.regret_target(colour) if kind is OfferKind.REGRET else None
        remaining = len(self.state.steps()) if target is None else target
        self.offer = Offer(self._offers, kind, colour, remaining)
        self.refused = None

    def _change(self, colour: Colour, action: Action) -> None:
        """Carry out an action that changes the game: a turn, a loss, or an accepted take-back or draw."""
        game = self.game
        state = self.state
        if isinstance(action, TURN_ACTIONS):
            self._take_turn(colour, action)
        elif isinstance(action, (Resign, Flag)):
            ending = Ending.RESIGNATION if isinstance(action, Resign) else Ending.TIME
            game.conclude(colour.other, ending)
        elif isinstance(action, Answer) and action.offer.kind is OfferKind.REGRET:
            asker = action.offer.asker
            has_lost_or_drawn = game.outcome and game.outcome.winner is not asker
            if has_lost_or_drawn and not state.seat(asker.other).is_human:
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
