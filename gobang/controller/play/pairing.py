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
    """Return whether a match may have a head start: it is at this PC, from the empty board, with no opening rule."""
    is_from_the_start = not state.start and (not state.game.setup or bool(state.head_start))
    return state.is_local and state.opening == FREE and is_from_the_start


def remembered_head_start(app: App, state: MatchState, black: Colour = Colour.BLACK) -> int:
    """Return the stones that the player who now has the colour `black` last had against the other, or 0."""
    return _remembered(app).get(_pair_name(state, black), 0) if state.seat(black) == PERSON else 0


def remember_head_start(app: App, state: MatchState) -> None:
    """Store a match's head start for its pair. Two guests are no pair, since the next two may be other people."""
    name = _pair_name(state, Colour.BLACK)
    reverse = _pair_name(state, Colour.WHITE)
    if name == reverse or not allows_head_start(state):
        return
    pairs = _remembered(app)
    pairs.pop(name, None)
    if state.head_start:
        pairs.pop(reverse, None)
        pairs[name] = state.head_start
    latest = list(pairs.items())[-_MOST_PAIRS:]
    app.change_settings(head_starts=" ".join(f"{pair}={count}" for pair, count in latest))


def fairer_game(state: MatchState, earlier_winners: list[Colour | None]) -> MatchState | None:
    """Return the next game with one stone more or fewer, if this one ends a lopsided run. Otherwise return None.

    `earlier_winners` is as `winners_after` gives it. Only a person gets a head start.
    """
    if not state.game.outcome or not allows_head_start(state):
        return None
    winners = winners_after(state, earlier_winners)
    present_colours = [winner and _relative(state, winner) for winner in winners]
    offer = head_start.fairer(state.head_start, present_colours)
    if not offer or state.seat(offer[0]) != PERSON:
        return None
    return state.next_game(*offer)


def winners_after(state: MatchState, earlier_winners: list[Colour | None]) -> list[Colour | None]:
    """Return the winners of a series with this match added, each by the colour that they had in its first game."""
    outcome = state.game.outcome
    if not outcome:
        return earlier_winners
    return [*earlier_winners, outcome.winner and _relative(state, outcome.winner)]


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


def _relative(state: MatchState, colour: Colour) -> Colour:
    """Turn a player's present colour into the one that they had in the series' first game, or the other way round."""
    return colour if state.series.first is Colour.BLACK else colour.other


def _pair_name(state: MatchState, first: Colour) -> str:
    names = []
    for colour in (first, first.other):
        seat = state.seat(colour)
        names.append(state.player_id(colour) or GUEST if seat == PERSON else f"{seat.name}{seat.level}")
    return "/".join(names)


def _remembered(app: App) -> dict[str, int]:
    entries = (entry.split("=") for entry in app.settings.head_starts.split())
    return {pair: int(count) for pair, count in entries}
