"""What each player's finished games add up to. All of it follows from the results, taken in their order."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import groupby, takewhile
from typing import Iterable, Mapping, NamedTuple

from gobang.model.board import Colour
from gobang.model.match_state import Aid, MatchState
from gobang.model.players import GUEST
from gobang.model.rating import LEVEL_RATINGS, Rating
from gobang.model.seats import EVEN_MATCH, LEVELS, PERSON, SeatKind

WIN = 1.0
DRAW = 0.5
LOSS = 0.0
_WINS_BEFORE_THE_NEXT_LEVEL = 3


class Side(NamedTuple):
    """The seat and the player that had one colour in a finished game."""

    seat: SeatKind
    player: str = ""  # The player's id, if it is a person at this PC.

    def without_rating(self) -> Side:
        return Side(self.seat._replace(rating=0), self.player)


class Result(NamedTuple):
    """One finished game: who played it, when, and how it ended."""

    game_id: str
    origin: str  # The id of the game that this one is a copy of, or else its own id.
    date: str
    black: Side
    white: Side
    black_score: float
    is_unaided: bool


class Played(NamedTuple):
    """A result as one of its players sees it."""

    result: Result
    opponent: Side
    score: float
    change: int | None  # The change of the player's rating, or None if the game was not rated.


class Tally(NamedTuple):
    """The numbers of games that were won, lost and drawn."""

    wins: int
    losses: int
    draws: int


class Standing:
    """One player's games, the oldest first, and their rating."""

    def __init__(self) -> None:
        self.games: list[Played] = []
        self.rating = Rating()
        self.history = [round(self.rating.value)]

    def add(self, result: Result, opponent: Side, score: float, opponents_rating: float | None) -> None:
        change = None
        if opponents_rating is not None:
            self.rating = self.rating.after(score, opponents_rating, is_computer=bool(opponent.seat.level))
            self.history.append(round(self.rating.value))
            change = self.history[-1] - self.history[-2]
        self.games.append(Played(result, opponent, score, change))

    def total(self) -> Tally:
        return _tally(self.games)

    def by_opponent(self) -> dict[Side, Tally]:
        """Return the tally against each opponent. The Even match is one opponent, whatever its strength was."""
        groups = defaultdict(list)
        for game in self.games:
            groups[game.opponent.without_rating()].append(game)
        return {opponent: _tally(games) for opponent, games in groups.items()}

    def beaten_levels(self) -> set[int]:
        return {game.opponent.seat.level for game in self.games if game.score == WIN and game.opponent.seat.level}

    def ends_with_a_first_win(self) -> bool:
        """Return whether the latest game is the first win over one of the computer's levels or over a named player."""
        latest = self.games[-1]
        is_known = bool(latest.opponent.seat.level) or latest.opponent.player not in ("", GUEST)
        return is_known and latest.score == WIN and self.by_opponent()[latest.opponent.without_rating()].wins == 1

    def streak(self, against: SeatKind | None = None) -> int:
        """Count the wins in a row up to now, in all games or only in those `against` one kind of seat."""
        games = (game for game in reversed(self.games) if against in (None, game.opponent.seat))
        return sum(1 for _ in takewhile(lambda game: game.score == WIN, games))

    def next_level(self, opponent: SeatKind) -> int | None:
        """Return the level to suggest after enough wins in a row against this one, or None if there is none."""
        has_a_higher_level = opponent.level in LEVELS[:-1]
        if has_a_higher_level and self.streak(opponent) >= _WINS_BEFORE_THE_NEXT_LEVEL:
            return opponent.level + 1
        return None

    def best_streak(self) -> int:
        runs = groupby(game.score for game in self.games)
        return max((len(list(run)) for score, run in runs if score == WIN), default=0)


def _side(state: MatchState, colour: Colour) -> Side:
    seat = state.seat(colour)
    if seat == PERSON:
        return Side(seat, state.player_id(colour) or GUEST)
    return Side(seat)


def result_of(state: MatchState, date: str) -> Result | None:
    """Return the result of a match, or None if it is not over or counts for no player.

    A game does not count if no person at this screen played it, if one player had both seats, or if it was practice.
    """
    black = _side(state, Colour.BLACK)
    white = _side(state, Colour.WHITE)
    outcome = state.game.outcome
    has_person = PERSON in state.seats
    if not outcome or not has_person or black == white or Aid.PRACTICE in state.aids:
        return None
    score = {Colour.BLACK: WIN, Colour.WHITE: LOSS, None: DRAW}[outcome.winner]
    is_unaided = not state.aids and not state.game.setup
    return Result(state.id, state.copied_from or state.id, date, black, white, score, is_unaided)


def standings(results: Iterable[Result], owners: Mapping[str, str]) -> defaultdict[str, Standing]:
    """Return each player's standing, by id. `owners` maps a merged id to the player who has its games now."""
    table: defaultdict[str, Standing] = defaultdict(Standing)

    def rating_of(side: Side) -> float | None:
        """Return a side's present rating, or None for a guest, an outside engine or a person at another PC."""
        if side.seat.level == EVEN_MATCH:
            return side.seat.rating
        if side.seat.level:
            return LEVEL_RATINGS[side.seat.level]
        if side.player in ("", GUEST):
            return None
        return table[side.player].rating.value

    def after_merges(side: Side) -> Side:
        return Side(PERSON, owners[side.player]) if side.player in owners else side

    for result in results:
        black, white = after_merges(result.black), after_merges(result.white)
        if black == white:  # The two players have been merged since.
            continue
        black_rating = rating_of(black) if result.is_unaided else None
        white_rating = rating_of(white) if result.is_unaided else None
        if black.player:
            table[black.player].add(result, white, result.black_score, white_rating)
        if white.player:
            table[white.player].add(result, black, 1 - result.black_score, black_rating)
    return table


def _tally(games: Iterable[Played]) -> Tally:
    scores = Counter(game.score for game in games)
    return Tally(scores[WIN], scores[LOSS], scores[DRAW])
