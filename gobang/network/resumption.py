"""Resuming a network game: comparing the game in the leader's `state` message with ours.

Only a game that can follow from ours is accepted. The state is never copied. It is *reached*, by playing on from our
own game with the leader's own actions and those that we consented to. A leader that was killed, or could not save, may
instead lack the last changes. Then our game stays as it is, and `remedy` says how the leader catches up. Any other
state may come from a cheat, or from a failing disk on either side. Nobody can tell which, so the two part, and nobody
is blamed.

A *change* to a game is a move, a choice in the opening, a pass, a resignation, a loss on time or an accepted offer. A
*concession* is a resignation or a loss on time.
"""

from __future__ import annotations

from contextlib import suppress
from enum import Enum, auto
from typing import Iterator, NamedTuple

from gobang.model.actions import Action, Answer, Ask, OfferKind, Resign, action_of
from gobang.model.board import Colour
from gobang.model.game import Game, IllegalMove
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.rules import Ending
from gobang.model.seats import REMOTE
from gobang.network import codec
from gobang.network.consents import RESTORE, Consents
from gobang.network.messages import Message

_FACTS = ("you", "moves", "result", "swap2", "progress", "black_score", "white_score")
_CONCESSIONS = {Ending.RESIGNATION: "resign", Ending.TIME: "flag"}


class Change(NamedTuple):
    """One change to a game: whether we made it, and its text in an `act` message.

    An offer stands for its acceptance too.
    """

    ours: bool
    text: str

    @property
    def is_concession(self) -> bool:
        return self.text in _CONCESSIONS.values()


class LeadersGame(NamedTuple):
    """The leader's game as rebuilt from ours, and whether it follows from ours or has yet to catch up."""

    game: MatchState
    follows: bool


class CatchUp(Enum):
    """What to do about the leader's game, when there is nothing for us to propose."""

    ALIKE = auto()  # The two games are the same already.
    WAIT = auto()  # Wait for the leader to make its lost change again.
    TAKE = auto()  # Take the leader's game in place of ours.
    TAKE_OTHER_MOVE = auto()  # The leader lost its last move, and has made a different one.
    CONCEDED = auto()  # The leader gave up before it had caught up.
    PART = auto()  # The two games cannot be made alike, so each side keeps its own.


def our_colour(state: MatchState) -> Colour:
    return Colour.WHITE if state.seats[0] == REMOTE else Colour.BLACK


def judge(message: Message, own: MatchState, consents: Consents) -> LeadersGame | None:
    """Return the leader's game and whether it follows from ours, or None if no position of ours leads to it."""
    reached = _reach(message, own, consents, may_move=True)
    if reached:
        if reached.clocks:  # The leader may report less time than we counted. Nothing else of its clocks is taken.
            leader = our_colour(reached).other
            reported = message[f"{leader.name.lower()}_left"] / 1000
            reached.clocks.left[leader] = min(reached.clocks.left[leader], reported)
        return LeadersGame(reached, follows=True)
    changes = _changes_of(own)
    we_conceded = changes and changes[-1].ours and changes[-1].is_concession
    concession = changes.pop() if we_conceded else None
    for lost in range(len(changes) + 1):
        # The leader may have moved before it heard of our concession, or while it was catching up.
        may_move = consents.leader_was_behind or (concession is not None and not lost)
        earlier = _replayed(own, changes[: len(changes) - lost])
        for start in (earlier, *_before_take_back(earlier, consents)):
            reached = _reach(message, start, consents, may_move, concession if may_move else None)
            if reached:
                return LeadersGame(reached, follows=False)
    return None


def remedy(theirs: Match, own: MatchState) -> Action | CatchUp:
    """Return the action for us to propose, or else what to do, to make the leader's game and ours alike."""
    ours = _changes_of(own)
    told = _changes_of(theirs.state)
    shared = 0
    while shared < min(len(ours), len(told)) and ours[shared] == told[shared]:
        shared += 1
    missing = ours[shared:]
    extra = told[shared:]
    if not missing and not extra:
        return CatchUp.ALIKE
    if missing == [Change(False, "resign")] and not extra:
        return CatchUp.PART  # The leader would wait for a move in a game that is over.
    if not extra:
        action = codec.action_from(missing[0].text, theirs)
        return action if action and missing[0].ours else CatchUp.WAIT
    if own.game.outcome:
        we_resigned = ours[-1] == Change(True, "resign")
        return Resign() if we_resigned and not theirs.game.outcome else CatchUp.PART
    if extra[-1].is_concession and not extra[-1].ours:
        return CatchUp.CONCEDED
    if not missing:  # The leader has lost a take-back. If we asked for it, we ask again.
        we_asked = theirs.regret_target(our_colour(theirs.state)) == len(own.steps())
        return Ask(OfferKind.REGRET) if we_asked else CatchUp.TAKE
    if len(missing) == 1 and not any(change.ours for change in missing + extra):
        return CatchUp.TAKE_OTHER_MOVE
    return CatchUp.PART


def _reach(
    message: Message, start: MatchState, consents: Consents, may_move: bool, concession: Change | None = None
) -> MatchState | None:
    """Play on from a copy of `start` to the game that the message describes, and return that game or None.

    The leader's next change is read from its message, and each of ours needs a consent, so this search is short.
    """
    games = [start.copy()]
    seen = []
    while games:
        game = games.pop()
        facts = codec.state_of(game, our_colour(game))
        shown = [facts.get(name, "") for name in _FACTS]
        if shown == [message[name] for name in _FACTS]:
            return game
        if shown in seen:
            continue
        seen.append(shown)
        changes = [Change(True, text) for text in consents.given_in(game) if not text.startswith((RESTORE, "refuse"))]
        changes += [Change(False, text) for text in _leaders_actions(message, game, may_move)]
        changes += [concession] if concession else []
        games += filter(None, (_after(game.copy(), change) for change in changes))
    return None


def _leaders_actions(message: Message, game: MatchState, may_move: bool) -> list[str]:
    """Return the texts of the actions that the leader may have taken next in `game`, judging by its message."""
    if not may_move:
        return ["resign"]  # The leader can resign even while the link is down.
    later_moves = message["moves"].split()[len(game.game.turns) :]
    later_progress = message["progress"].split()[len(game.opening.progress()) :]
    words = ["B", "W", "two", *later_moves[:1], *later_progress[:1]]
    return ["resign", "flag", *(codec.action_text(action_of(word)) for word in words)]


def _after(state: MatchState, change: Change) -> MatchState | None:
    """Make the change on `state`, and return the game that is then in play, or None if the rules forbid it."""
    match = Match(state)
    actor = our_colour(state) if change.ours else our_colour(state).other
    text = change.text
    if text.startswith("accept"):
        actor = actor.other
        text = text.replace("accept", "ask")
    with suppress(IllegalMove, ValueError):  # A consent comes from a file, so it may be damaged.
        action = codec.action_from(text, match)
        if action and codec.action_text(action) == text:
            match.act(actor, action)
    if match.offer:
        match.act(actor.other, Answer(match.offer, True))
    if not match.changes:
        return None
    return match.successor or state


def _before_take_back(state: MatchState, consents: Consents) -> Iterator[MatchState]:
    """Yield the game as it stood before each take-back that the consents note in this position."""
    for kind, *words in filter(None, map(str.split, consents.given_in(state))):
        if kind == RESTORE:
            with suppress(IllegalMove, ValueError):
                match = Match(_replayed(state, []))
                for word in words:
                    match.act(match.mover or Colour.BLACK, action_of(word))
                yield _replayed(state, _changes_of(match.state))


def _changes_of(state: MatchState) -> list[Change]:
    """Return the changes that lead from the empty board to this game, without any that were taken back."""
    us = our_colour(state)
    outcome = state.game.outcome
    changes = [Change(player is us, codec.action_text(action)) for player, action in state.steps()]
    if outcome and outcome.ending in _CONCESSIONS:
        changes.append(Change(outcome.winner is not us, _CONCESSIONS[outcome.ending]))
    elif outcome and outcome.ending is Ending.AGREEMENT:
        changes.append(Change(True, "ask draw"))
    return changes


def _replayed(own: MatchState, changes: list[Change]) -> MatchState:
    """Return a copy of our game in which only these changes were made. Its clocks stay as they are now."""
    state = own.copy()
    state.take_back(0)
    clocks = state.clocks
    state.clocks = state.copy().clocks  # The replay runs on a copy of the clocks.
    state.game = Game(own.game.size, own.game.rule)
    seats_at_start = state.seats
    for change in changes:
        _after(state, change)
    if clocks and state.seats != seats_at_start:
        clocks.swap()
    state.clocks = clocks
    return state
