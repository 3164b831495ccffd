"""A match's state as an SGF record with private properties (docs/reference.md)."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Sequence

from gobang.formats import sgf
from gobang.model.board import Colour, points_of
from gobang.model.clocks import Clocks, TimeControl
from gobang.model.game import Game, IllegalMove
from gobang.model.match_state import Aid, MatchState
from gobang.model.notation import turns_from, turns_text
from gobang.model.opening_rules import FREE, OPENING_RULES, SWAP2, OpeningRule
from gobang.model.record import Line, Record
from gobang.model.rules import Ending
from gobang.model.seats import PERSON, SeatKind
from gobang.model.series import Series
from gobang.persistence.seats import seat_from, seat_text

VERSION = 2
PRIVATE_PROPERTIES = ("GBV", "GBI", "GBS", "GBM", "GBT", "GBO", "GBR", "GBF", "GBW", "GBK")
_VERSION, _ID, _SEATS, _AIDS, _CLOCKS, _OPENING, _SERIES, _START, _PLAYERS, _COPIED_FROM = PRIVATE_PROPERTIES
_ID_BYTES = 8
_MAX_VERSION_DIGITS = 8


def new_id() -> str:
    return os.urandom(_ID_BYTES).hex()


def format_version(record: Record) -> int:
    """Return the version of our save format that a record is in, or 0 for another program's record."""
    text = sgf.root_text(record, _VERSION)
    return int(text) if text.isdecimal() and len(text) <= _MAX_VERSION_DIGITS else 0


def game_id(record: Record) -> str:
    return sgf.root_text(record, _ID)


def player_ids_of(record: Record) -> list[str]:
    """Return the ids of Black and White, with "" for anybody who is no remembered player."""
    return [*_values(record, _PLAYERS), "", ""][:2]


def set_player_ids(record: Record, ids: Sequence[str]) -> None:
    record.root.properties[_PLAYERS] = list(map(sgf.escape, ids))


def seats_of(record: Record) -> list[SeatKind]:
    """Return Black's and White's kinds of seat, or an empty list for a record that was not played here."""
    return list(map(seat_from, _values(record, _SEATS)))


def aids_of(record: Record) -> list[Aid]:
    """Return the aids that were used in a saved game. One that this release does not know counts as a hint."""
    known = {aid.value: aid for aid in Aid}
    return [known.get(text, Aid.HINT) for text in _values(record, _AIDS)]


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
    if any(state.player_ids):
        private[_PLAYERS] = list(state.player_ids)
    if state.copied_from:
        private[_COPIED_FROM] = [state.copied_from]
    if state.start:
        private[_START] = [turns_text(state.start)]
    record = Record.of(state.game, state.info)
    for name, values in private.items():
        if values:
            record.root.properties[name] = list(map(sgf.escape, values))
    return record


def from_record(record: Record) -> MatchState:
    """Return the match that a record holds, at the end of its main line.

    Raises AlreadyDecided if no game can hold that position.
    """
    line = Line(record)
    game = line.game(len(line.turns))
    if record.claimed and not game.outcome:
        winner, ending, _ = record.claimed
        game.conclude(winner, ending if winner else Ending.AGREEMENT)
    black, white, *_others = [*seats_of(record), PERSON, PERSON]
    state = MatchState(game, record.info, (black, white), aids_of(record))
    state.id = game_id(record)
    state.copied_from = sgf.root_text(record, _COPIED_FROM)
    black_player, white_player = player_ids_of(record)
    state.player_ids = black_player, white_player
    state.clocks = _clocks_from(_values(record, _CLOCKS))
    state.series = _series_from(record)
    state.opening = opening_of(record)
    with suppress(ValueError, IllegalMove):
        start = turns_from(sgf.root_text(record, _START))
        state.start = points_of(Game(game.size, game.rule, start, game.setup, game.first).turns)
    return state


def opening_of(record: Record) -> OpeningRule:
    """Return a saved game's opening rule, advanced as far as the game got.

    It is FREE if the game has setup stones, or if its moves have gone past an unfinished opening, as after an edit.
    """
    values = _values(record, _OPENING)
    if not values or record.root.setup:
        return FREE
    if values[0] not in OPENING_RULES:  # Earlier releases wrote Swap2 without its name.
        values = [SWAP2.name, *values]
    name, *progress = values
    points = [move.point for move in Line(record).moves]
    rule = OPENING_RULES[name].resumed(progress, points, _series_from(record).opener)
    is_overtaken = rule.turn and rule.stones < len(points)
    return FREE if is_overtaken else rule


def _series_from(record: Record) -> Series:
    try:
        black_score, white_score, first = _values(record, _SERIES)
        return Series(int(black_score), int(white_score), Colour(first))
    except ValueError:
        return Series()


def _values(record: Record, name: str) -> list[str]:
    return list(map(sgf.unescape, record.root.properties.get(name, [])))


def _clock_values(clocks: Clocks) -> list[str]:
    milliseconds = [round(1000 * clocks.left[colour]) for colour in Colour]
    return [str(clocks.control), *map(str, milliseconds)]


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
    return [] if opening == FREE else [opening.name, *opening.progress()]
