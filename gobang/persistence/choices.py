"""The choices for a new game, as the settings remember them."""

from __future__ import annotations

from typing import NamedTuple

from gobang.model.clocks import TimeControl
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import FREE, OPENING_RULES, OpeningRule
from gobang.model.record import Info
from gobang.model.rules import Rule
from gobang.model.seats import COMPUTER, EVEN_MATCH, LOCAL_KINDS, PERSON, SeatKind, computer
from gobang.model.terms import Terms
from gobang.persistence.document import Content
from gobang.persistence.settings import COMPUTER_TERMS, Settings


class Choices(NamedTuple):
    """The choices for a new game: who plays, and on which terms."""

    black_name: str
    white_name: str
    black_seat: SeatKind
    white_seat: SeatKind
    level: int
    seconds: int  # The thinking time per move, for the top level and an outside engine.
    engine: str
    size: int
    rule: Rule
    clock: TimeControl | None
    opening: OpeningRule

    @property
    def seat_kinds(self) -> set[SeatKind]:
        return {self.black_seat, self.white_seat}

    @property
    def terms(self) -> Terms:
        return Terms(self.size, self.rule, self.clock, self.opening)

    @property
    def lone_name(self) -> str | None:
        """The name of the only person who plays, or None if two people play or nobody does."""
        names = {self.black_seat: self.black_name, self.white_seat: self.white_name}
        return names.get(PERSON) if self.black_seat != self.white_seat else None

    def played_by(self, name: str) -> Choices:
        """Return these choices for a game with the computer, with `name` as the person who plays it."""
        black, white = (name if seat == PERSON else "" for seat in (self.black_seat, self.white_seat))
        return self._replace(black_name=black, white_name=white)

    def new_match(self) -> MatchState:
        kinds = self.black_seat, self.white_seat
        black, white = (computer(self.level) if kind == COMPUTER else kind for kind in kinds)
        return MatchState.new(self.terms, Info(self.black_name, self.white_name), (black, white))


def for_two_players(settings: Settings) -> Choices:
    return from_settings(settings)._replace(black_seat=PERSON, white_seat=PERSON)


def for_the_computer(settings: Settings) -> Choices:
    """Return the remembered choices for a game with the computer, which has terms of its own."""
    terms = {term: getattr(settings, computer_term) for term, computer_term in COMPUTER_TERMS.items()}
    return from_settings(settings._replace(**terms)).played_by(settings.player_name)


def from_settings(settings: Settings) -> Choices:
    opening = OPENING_RULES.get(settings.opening, FREE)
    return Choices(
        settings.black_name,
        settings.white_name,
        LOCAL_KINDS[settings.black_seat],
        LOCAL_KINDS[settings.white_seat],
        EVEN_MATCH if settings.even_match else settings.level,
        settings.seconds,
        settings.engine,
        settings.size,
        opening.rule_or(Rule(settings.rule)),
        TimeControl.parse(settings.clock),
        opening,
    )


def as_settings(choices: Choices) -> Content:
    """Return the settings to update so that these choices, apart from the names, are remembered.

    The terms are stored separately for two people and for a game with the computer.
    """
    shared: Content = {"seconds": choices.seconds, "engine": choices.engine, "even_match": choices.level == EVEN_MATCH}
    if choices.level != EVEN_MATCH:
        shared["level"] = choices.level
    terms = {
        "size": choices.size,
        "rule": choices.rule.value,
        "clock": str(choices.clock or ""),
        "opening": "" if choices.opening == FREE else choices.opening.name,
    }
    if choices.opening.is_for_renju:
        del terms["rule"]  # The rule comes with the opening, so the remembered rule stays as it was.
    if choices.seat_kinds == {PERSON}:
        return {**shared, **terms}
    seats = {"black_seat": choices.black_seat.name, "white_seat": choices.white_seat.name}
    computer_terms = {COMPUTER_TERMS[name]: value for name, value in terms.items()}
    return {**shared, **seats, **computer_terms}
