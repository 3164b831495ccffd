"""What two players have between them from game to game: their head start and their score."""

from __future__ import annotations

from contextlib import suppress

from gobang.controller.players.roster import all_standings
from gobang.controller.shell.app import App
from gobang.model import head_start
from gobang.model.board import Colour
from gobang.model.errors import GobangError
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import FREE
from gobang.model.players import GUEST
from gobang.model.seats import PERSON
from gobang.model.series import Series
from gobang.model.standings import Side

_MOST_PAIRS = 50  # The head starts of this many pairs are remembered.


def allows_head_start(state: MatchState) -> bool:
    """Return whether a match may have a head start: it is a friendly game at this PC, from the empty board."""
    is_from_the_start = not state.start and (not state.game.setup or bool(state.head_start))
    return state.is_local and not state.is_event_game and state.opening == FREE and is_from_the_start


def remembered_head_start(app: App, state: MatchState, black: Colour = Colour.BLACK) -> int:
    """Return the stones that the player who now has the colour `black` last had against the other, or 0."""
    return _entries(app.settings.head_starts).get(_pair_name(state, black), 0) if state.seat(black) == PERSON else 0


def remember_head_start(app: App, state: MatchState) -> None:
    """Store a match's head start for its pair."""
    name = _pair_name(state, Colour.BLACK)
    reverse = _pair_name(state, Colour.WHITE)
    if not _is_a_pair(state):
        return
    pairs = _entries(app.settings.head_starts)
    pairs.pop(name, None)
    if state.head_start:
        pairs.pop(reverse, None)
        pairs[name] = state.head_start
    app.change_settings(head_starts=_text(pairs))


def remember_winner(app: App, state: MatchState) -> None:
    """Store who has just won a pair's game, or forget it after a take-back. Two wins in a row may lie days apart."""
    if not _is_a_pair(state):
        return
    pairs = _entries(app.settings.last_wins)
    for colour in Colour:
        pairs.pop(_pair_name(state, colour), None)
    if state.game.outcome and state.game.outcome.winner:
        pairs[_pair_name(state, state.game.outcome.winner)] = state.head_start
    app.change_settings(last_wins=_text(pairs))


def last_winner(app: App, state: MatchState, before: MatchState | None = None) -> Colour | None:
    """Return the present colour of the winner of these players' last game, if it had the same head start.

    `before` is the match that this one follows. It is all that is known of two guests.
    """
    if _is_a_pair(state):
        pairs = _entries(app.settings.last_wins)
        return next((colour for colour in Colour if pairs.get(_pair_name(state, colour)) == state.head_start), None)
    winner = before.game.outcome.winner if before and before.game.outcome else None
    if not before or not winner or before.head_start != state.head_start:
        return None
    return winner if before.series.first is state.series.first else winner.other


def fairer_game(state: MatchState, earlier_winner: Colour | None) -> MatchState | None:
    """Return the next game with one stone more or fewer, if this one was won by the `last_winner` again. Else None.

    Only a person gets a head start.
    """
    outcome = state.game.outcome
    if not outcome or not earlier_winner or outcome.winner is not earlier_winner or not allows_head_start(state):
        return None
    offer = head_start.fairer(state.head_start, earlier_winner)
    if not offer or state.seat(offer[0]) != PERSON:
        return None
    return state.next_game(*offer)


def earlier_score(app: App, state: MatchState) -> Series | None:
    """Return the score of all earlier games between two named players at this PC. Return None for any other pair."""
    black, white = state.player_ids
    if state.seats != (PERSON, PERSON) or not black or not white:
        return None
    with suppress(GobangError):  # Whatever needs the results more reports that they cannot be read.
        games = all_standings(app.store)[black].games
        origin = state.copied_from or state.id
        scores = [each.score for each in games if each.opponent == Side(PERSON, white) and each.result.origin != origin]
        return Series.of_scores(scores)
    return None


def _is_a_pair(state: MatchState) -> bool:
    """Return whether a match's players can be remembered. Two guests cannot, since the next two may be other people."""
    return _pair_name(state, Colour.BLACK) != _pair_name(state, Colour.WHITE) and allows_head_start(state)


def _pair_name(state: MatchState, first: Colour) -> str:
    names = []
    for colour in (first, first.other):
        seat = state.seat(colour)
        names.append(state.player_id(colour) or GUEST if seat == PERSON else f"{seat.name}{seat.level}")
    return "/".join(names)


def _entries(setting: str) -> dict[str, int]:
    entries = (entry.split("=") for entry in setting.split())
    return {pair: int(count) for pair, count in entries}


def _text(entries: dict[str, int]) -> str:
    return " ".join(f"{pair}={count}" for pair, count in list(entries.items())[-_MOST_PAIRS:])
