"""A game of this program's, and its form as SGF with private properties (docs/reference.md)."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Iterable

from gobang.formats import sgf
from gobang.model.board import Colour, Point
from gobang.model.clocks import Clocks, TimeControl
from gobang.model.game import Game, IllegalMove
from gobang.model.record import Info, Line, Record
from gobang.model.rules import Ending, Rule
from gobang.model.series import Series
from gobang.model.swap2 import Swap2
from gobang.persistence.seats import COMPUTER, PERSON, computer
from gobang.persistence.settings import Settings

VERSION = 1
PRIVATE_PROPERTIES = ("GBV", "GBI", "GBS", "GBM", "GBT", "GBO", "GBR", "GBF")
_VERSION, _ID, _SEATS, _MARKS, _CLOCKS, _SWAP2, _SERIES, _START = PRIVATE_PROPERTIES


def new_id() -> str:
    return os.urandom(8).hex()


def format_version(record: Record) -> int:
    """The version of our format that a record is in; 0 for another program's."""
    text = sgf.root_text(record, _VERSION)
    return int(text) if text.isdecimal() and len(text) < 9 else 0


def game_id(record: Record) -> str:
    return sgf.root_text(record, _ID)


def seats_of(record: Record) -> list[str]:
    """Empty for a record that was not played here."""
    return list(map(sgf.unescape, record.root.properties.get(_SEATS, [])))


class SavedGame:
    """`seats` is the kind of player of Black and of White. `marks` notes what was ever used, as `regret`."""

    def __init__(
        self, game: Game, info: Info, seats: tuple[str, str] = (PERSON, PERSON), marks: Iterable[str] = ()
    ) -> None:
        self.id = new_id()
        self.game = game
        self.info = info
        self.seats = seats
        self.marks = set(marks)
        self.clocks: Clocks | None = None
        self.swap2: Swap2 | None = None
        self.series = Series()
        self.start: list[Point] = []  # the moves of the record that it was played on from

    def set_terms(self, control: TimeControl | None, swap2: bool) -> SavedGame:
        self.clocks = Clocks(control) if control else None
        self.swap2 = Swap2() if swap2 else None
        return self

    def swap(self) -> None:
        """The players exchange colours."""
        self.info = self.info._replace(black=self.info.white, white=self.info.black)
        self.seats = self.seats[1], self.seats[0]
        self.series = self.series.swapped()
        if self.clocks:
            self.clocks.swap()

    @classmethod
    def played_on_from(cls, game: Game, info: Info, seats: tuple[str, str] = (PERSON, PERSON)) -> SavedGame:
        """From a position in a record, to which Restart returns."""
        saved = cls(game, info, seats, ["imported"])
        saved.start = game.points
        return saved

    def restarted(self) -> SavedGame:
        """A new game from the same start, between the same players on the same terms."""
        old = self.game
        game = Game(old.size, old.rule, self.start, old.setup, old.first)
        saved = SavedGame(game, Info(*self.info[:2]), self.seats, ["imported"] if game.moves else [])
        saved.start = self.start
        saved.series = self.series
        return saved.set_terms(self.clocks.control if self.clocks else None, bool(self.swap2))

    def rematch(self) -> SavedGame:
        """The next game of the series, from the empty board. The other player starts."""
        saved = self.restarted()
        saved.game, saved.start, saved.marks = Game(self.game.size, self.game.rule), [], set()
        saved.series = self.series.after(self.game.outcome)
        if saved.series.first is (Colour.WHITE if (self.series.black + self.series.white) % 4 else Colour.BLACK):
            saved.swap()
        return saved

    @classmethod
    def from_choices(cls, choices: Settings) -> SavedGame:
        kinds = choices.black_seat, choices.white_seat
        black, white = (computer(choices.level) if kind == COMPUTER else kind for kind in kinds)
        saved = cls(
            Game(choices.size, Rule(choices.rule)), Info(choices.black_name, choices.white_name), (black, white)
        )
        return saved.set_terms(TimeControl.parse(choices.clock), choices.swap2)

    @classmethod
    def from_record(cls, record: Record) -> SavedGame:
        """Raises AlreadyDecided if the record is no position to play on from."""
        line = Line(record)
        game = line.game(len(line.moves))
        if record.claimed and not game.outcome:
            winner, ending, _ = record.claimed
            game.conclude(winner, ending if winner else Ending.AGREEMENT)
        private = {name: list(map(sgf.unescape, values)) for name, values in record.root.properties.items()}
        black, white = [*seats_of(record), PERSON, PERSON][:2]
        saved = cls(game, record.info, (black, white), private.get(_MARKS, []))
        saved.id = game_id(record) or saved.id
        saved.set_terms(TimeControl.parse(sgf.root_text(record, _CLOCKS)), _SWAP2 in private)
        with suppress(ValueError):
            if saved.clocks:
                _, black_left, white_left, *_ = private[_CLOCKS]
                saved.clocks.left = {
                    Colour.BLACK: abs(int(black_left)) / 1000,
                    Colour.WHITE: abs(int(white_left)) / 1000,
                }
        if saved.swap2:
            saved.swap2 = Swap2(5 if "5" in private[_SWAP2] else 3, "chosen" in private[_SWAP2])
        with suppress(KeyError, ValueError):
            black, white, first = private[_SERIES]
            saved.series = Series(int(black), int(white), Colour(first))
        with suppress(ValueError, IllegalMove):
            start = map(Point.parse, sgf.root_text(record, _START).split())
            saved.start = Game(game.size, game.rule, start, game.setup, game.first).points
        return saved

    def to_record(self) -> Record:
        record = Record.of(self.game, self.info)
        private = {_VERSION: [str(VERSION)], _ID: [self.id], _SEATS: self.seats, _MARKS: sorted(self.marks)}
        if self.clocks:
            private[_CLOCKS] = [str(self.clocks.control), *(str(round(1000 * self.clocks.left[c])) for c in Colour)]
        if self.swap2:
            private[_SWAP2] = [str(self.swap2.stones), "chosen" if self.swap2.chosen else "open"]
        if self.series != Series():
            private[_SERIES] = [str(self.series.black), str(self.series.white), self.series.first.value]
        if self.start:
            private[_START] = [" ".join(map(str, self.start))]
        record.root.properties.update({name: list(map(sgf.escape, values)) for name, values in private.items()})
        return record
