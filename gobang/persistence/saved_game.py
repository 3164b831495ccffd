"""A match's state as an SGF record with private properties (docs/reference.md)."""

from __future__ import annotations

import os
from contextlib import suppress

from gobang.formats import sgf
from gobang.model.board import Colour, Point
from gobang.model.clocks import Clocks, TimeControl
from gobang.model.game import Game, IllegalMove
from gobang.model.match_state import Aid, MatchState
from gobang.model.opening_rules import FREE, OPENING_RULES, SWAP2, OpeningRule
from gobang.model.record import Line, Record
from gobang.model.rules import Ending
from gobang.model.seats import PERSON, SeatKind
from gobang.model.series import Series
from gobang.persistence.seats import seat_from, seat_text

VERSION = 1
PRIVATE_PROPERTIES = ("GBV", "GBI", "GBS", "GBM", "GBT", "GBO", "GBR", "GBF", "GBW", "GBK")
_VERSION, _ID, _SEATS, _AIDS, _CLOCKS, _OPENING, _SERIES, _START, _PLAYERS, _COPIED_FROM = PRIVATE_PROPERTIES


def new_id() -> str:
    return os.urandom(8).hex()


def format_version(record: Record) -> int:
    """The version of our format that a record is in; 0 for another program's."""
    text = sgf.root_text(record, _VERSION)
    return int(text) if text.isdecimal() and len(text) < 9 else 0


def game_id(record: Record) -> str:
    return sgf.root_text(record, _ID)


def seats_of(record: Record) -> list[SeatKind]:
    """Empty for a record that was not played here."""
    return list(map(seat_from, _values(record, _SEATS)))


def has_clocks(record: Record) -> bool:
    return bool(_values(record, _CLOCKS))


def to_record(state: MatchState) -> Record:
    private = {
        _VERSION: [str(VERSION)],
        _ID: [state.id],
        _SEATS: list(map(seat_text, state.seats)),
        _AIDS: sorted(aid.value for aid in state.aids),
        _CLOCKS: _clock_values(state.clocks) if state.clocks else [],
        _OPENING: _opening_values(state.opening),
    }
    if state.series != Series():
        private[_SERIES] = [str(state.series.black), str(state.series.white), state.series.first.value]
    if any(state.players):
        private[_PLAYERS] = list(state.players)
    if state.copied_from:
        private[_COPIED_FROM] = [state.copied_from]
    if state.start:
        private[_START] = [" ".join(map(str, state.start))]
    record = Record.of(state.game, state.info)
    record.root.properties.update({name: list(map(sgf.escape, values)) for name, values in private.items() if values})
    return record


def from_record(record: Record) -> MatchState:
    """Raises AlreadyDecided if the record is no position to play on from."""
    line = Line(record)
    game = line.game(len(line.moves))
    if record.claimed and not game.outcome:
        winner, ending, _ = record.claimed
        game.conclude(winner, ending if winner else Ending.AGREEMENT)
    black, white, *_others = [*seats_of(record), PERSON, PERSON]
    state = MatchState(game, record.info, (black, white), map(_aid_from, _values(record, _AIDS)))
    state.id, state.copied_from = game_id(record), sgf.root_text(record, _COPIED_FROM)
    with suppress(ValueError):
        black_player, white_player = _values(record, _PLAYERS)
        state.players = black_player, white_player
    state.clocks = _clocks_from(_values(record, _CLOCKS))
    state.opening = _opening_from(_values(record, _OPENING))
    with suppress(ValueError):
        black_score, white_score, first = _values(record, _SERIES)
        state.series = Series(int(black_score), int(white_score), Colour(first))
    with suppress(ValueError, IllegalMove):
        start = map(Point.parse, sgf.root_text(record, _START).split())
        state.start = Game(game.size, game.rule, start, game.setup, game.first).points
    return state


def _values(record: Record, name: str) -> list[str]:
    return list(map(sgf.unescape, record.root.properties.get(name, [])))


def _aid_from(text: str) -> Aid:
    """Help that this release does not know counts as a hint."""
    return next((aid for aid in Aid if aid.value == text), Aid.HINT)


def _clock_values(clocks: Clocks) -> list[str]:
    return [str(clocks.control), *(str(round(1000 * clocks.left[colour])) for colour in Colour)]


def _clocks_from(values: list[str]) -> Clocks | None:
    control = TimeControl.parse(values[0]) if values else None
    if not control:
        return None
    clocks = Clocks(control)
    with suppress(ValueError):
        black, white = (abs(int(milliseconds)) / 1000 for milliseconds in values[1:3])
        clocks.left = {Colour.BLACK: black, Colour.WHITE: white}
    return clocks


def _opening_values(opening: OpeningRule) -> list[str]:
    """Its name and its progress. Version 1 knows only Swap2, and leaves its name out."""
    is_unnamed = opening.name in (FREE.name, SWAP2.name)
    return opening.progress() if is_unnamed else [opening.name, *opening.progress()]


def _opening_from(values: list[str]) -> OpeningRule:
    if not values:
        return FREE
    named = next((rule for rule in OPENING_RULES if rule.name == values[0]), None)
    return named.resumed(values[1:]) if named else SWAP2.resumed(values)
