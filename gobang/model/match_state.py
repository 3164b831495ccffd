"""The state of a match: everything about it that is saved."""

from __future__ import annotations

from copy import copy
from enum import Enum
from typing import Iterable, Tuple

from gobang.model import head_start
from gobang.model.actions import Step, placing
from gobang.model.board import Colour, Point, points_of
from gobang.model.clocks import Clocks
from gobang.model.game import Game
from gobang.model.opening_rules import FREE, OpeningRule
from gobang.model.record import Info
from gobang.model.rules import Rule
from gobang.model.seats import PERSON, REMOTE, SeatKind
from gobang.model.series import Series
from gobang.model.terms import Terms

SeatKinds = Tuple[SeatKind, SeatKind]  # Black's seat and White's seat.


class Aid(Enum):
    """Help that was used in a game, and may keep it off the leaderboard."""

    REGRET = "regret"
    HINT = "hint"
    IMPORTED = "imported"  # The game was played on from a record.
    RETRY = "retry"  # The game is another try at a position from a review.
    PRACTICE = "practice"  # A loss or a draw against the computer was taken back. That result stands.


class MatchState:
    """A game, with its players, clocks, opening and place in a series. `Match` changes it by the rules."""

    def __init__(self, game: Game, info: Info, seats: SeatKinds = (PERSON, PERSON), aids: Iterable[Aid] = ()) -> None:
        self.id = ""  # The game gets its id when it is first played or saved.
        self.copied_from = ""  # The original game's id, if this is a copy that a second window plays on.
        self.game = game
        self.info = info
        self.seats = seats
        self.player_ids = "", ""  # The ids of Black and White, if they are remembered players at this screen.
        self.aids = set(aids)
        self.clocks: Clocks | None = None
        self.opening: OpeningRule = FREE
        self.series = Series()
        self.start: list[Point | None] = []  # The turns of the record that the game was played on from.

    @classmethod
    def new(cls, terms: Terms, info: Info, seats: SeatKinds = (PERSON, PERSON)) -> MatchState:
        state = cls(Game(terms.size, terms.rule), info, seats)
        state.clocks = Clocks(terms.clock) if terms.clock else None
        state.opening = terms.opening
        return state

    @classmethod
    def played_on_from(cls, game: Game, info: Info, seats: SeatKinds = (PERSON, PERSON)) -> MatchState:
        """Return a match that continues from a position in a record. Restart returns to that position."""
        state = cls(game, info, seats, [Aid.IMPORTED])
        state.start = points_of(game.turns)
        return state

    @property
    def terms(self) -> Terms:
        control = self.clocks.control if self.clocks else None
        return Terms(self.game.size, self.game.rule, control, self.opening.rewound())

    @property
    def head_start(self) -> int:
        """The number of stones in Black's head start, or 0 if the game's setup is none, or is something else."""
        game = self.game
        count = len(game.setup)
        is_own = game.first is Colour.BLACK and Aid.IMPORTED not in self.aids
        return count if is_own and game.setup == head_start.stones_of(count, game.size) else 0

    @property
    def is_casual(self) -> bool:
        """Whether the game has none of a club's rules: neither Renju's nor an opening rule."""
        return self.game.rule is not Rule.RENJU and self.opening == FREE

    @property
    def is_event_game(self) -> bool:
        """Whether the game is a board of one of the club's events."""
        return self.is_local and bool(self.info.round)

    @property
    def is_local(self) -> bool:
        """Whether no seat is at another PC."""
        return REMOTE not in self.seats

    @property
    def lone_player(self) -> Colour | None:
        """The colour of the person at this screen, if there is exactly one."""
        return self.at_screen() if self.seats.count(PERSON) == 1 else None

    def seat(self, colour: Colour) -> SeatKind:
        return self.seats[0] if colour is Colour.BLACK else self.seats[1]

    def player_id(self, colour: Colour) -> str:
        return self.player_ids[0] if colour is Colour.BLACK else self.player_ids[1]

    def at_screen(self, preferred: Colour = Colour.BLACK) -> Colour | None:
        """Return the colour of a person at this screen: `preferred` if both are here, and None if neither is."""
        return next((colour for colour in (preferred, preferred.other) if self.seat(colour) == PERSON), None)

    def steps(self) -> list[Step]:
        """Return all the steps so far: those of the opening, and then each later move and pass."""
        later = self.game.turns[self.opening.stones :]
        return self.opening.steps + [Step(colour, placing(point)) for colour, point in later]

    def step_players(self) -> list[Colour]:
        """Return who made each of the `steps`. Every render asks, and this is much quicker than `steps`."""
        later = self.game.turns[self.opening.stones :]
        return [step.player for step in self.opening.steps] + [turn.colour for turn in later]

    def take_back(self, remaining: int) -> None:
        """Undo steps until the first `remaining` are left. The players get back the colours that they had then."""
        swaps_before = len(self.opening.swaps)
        self.opening = self.opening.rewound(remaining)
        turns_after_opening = remaining - len(self.opening.steps)
        self.game.take_back(self.opening.stones + turns_after_opening)
        swaps_undone = swaps_before - len(self.opening.swaps)
        if swaps_undone % 2:
            self.swap()

    def swap(self) -> None:
        """Exchange the players' colours. Their names, seats, scores and clocks go with them."""
        self.info = self.info._replace(black=self.info.white, white=self.info.black)
        self.seats = self.seats[1], self.seats[0]
        self.player_ids = self.player_ids[1], self.player_ids[0]
        self.series = self.series.swapped()
        if self.clocks:
            self.clocks.swap()

    def restarted(self) -> MatchState:
        """Return a new game from the same start, between the same players on the same terms."""
        state = self._afresh()
        old = self.game
        state.game = Game(old.size, old.rule, self.start, old.setup, old.first)
        state.start = self.start
        if self.start:
            state.aids = {Aid.IMPORTED} | (self.aids & {Aid.RETRY})
        if self._opener() is Colour.WHITE:
            state.swap()
        return state

    def with_head_start(self, count: int, black: Colour = Colour.BLACK) -> MatchState:
        """Return a game in place of this one, in which the player who now has `black` starts with `count` stones."""
        state = self._afresh()
        state.game = Game(self.game.size, self.game.rule, setup=head_start.stones_of(count, self.game.size))
        if black is Colour.WHITE:
            state.swap()
        return state

    def next_game(self, black: Colour, stones: int) -> MatchState:
        """Return the next game of the series, in which the player who now has `black` starts, with `stones` ahead."""
        played = copy(self)
        played.series = self.series.after(self.game.outcome)
        return played.with_head_start(stones, black)

    def rematch(self) -> MatchState:
        """Return the next game of the series. The other player starts, unless Black has a head start."""
        return self.next_game(Colour.BLACK if self.head_start else self._opener().other, self.head_start)

    def copy(self) -> MatchState:
        """Return a copy under the same id, which can be played on without changing this one."""
        other = copy(self)
        other.aids = set(self.aids)
        other.game = self.game.copy()
        if self.clocks:
            other.clocks = copy(self.clocks)
            other.clocks.left = dict(self.clocks.left)
        return other

    def _opener(self) -> Colour:
        """Return the present colour of the player who made, or makes, this game's first move."""
        return Colour.BLACK if self.opening == FREE else self.series.opener

    def _afresh(self) -> MatchState:
        """Return an empty game with the same players, terms and series."""
        state = MatchState.new(self.terms, Info(self.info.black, self.info.white), self.seats)
        state.series = self.series
        state.player_ids = self.player_ids
        return state
