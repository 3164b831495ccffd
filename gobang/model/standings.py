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

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
_WINS_BEFORE_THE_NEXT_LEVEL = 3


class Side(NamedTuple):
    """Who had one colour."""

    seat: SeatKind
    player: str = ""  # the id of a person at this PC


class Result(NamedTuple):
    """How a game ended."""

    game_id: str
    origin: str  # the id of the game that it is a copy of, or its own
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
    change: int | None  # of the rating; None if the game did not count for it


class Tally(NamedTuple):
    """Games by their result."""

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
        """The Even match is one opponent, whatever its strength was."""
        groups = defaultdict(list)
        for game in self.games:
            seat, player = game.opponent
            groups[Side(seat._replace(rating=0), player)].append(game)
        return {opponent: _tally(games) for opponent, games in groups.items()}

    def streak(self, against: SeatKind | None = None) -> int:
        """The wins in a row up to now."""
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


def result_of(state: MatchState, date: str) -> Result | None:
    """None until the game is over, and for one that is on nobody's record."""
    black, white = (
        Side(seat, player or GUEST) if seat == PERSON else Side(seat)
        for seat, player in zip(state.seats, state.player_ids)
    )
    outcome, has_person = state.game.outcome, PERSON in state.seats
    if not outcome or not has_person or black == white or Aid.PRACTICE in state.aids:
        return None
    score = {Colour.BLACK: WIN, Colour.WHITE: LOSS, None: DRAW}[outcome.winner]
    is_unaided = not state.aids and not state.game.setup
    return Result(state.id, state.copied_from or state.id, date, black, white, score, is_unaided)


def standings(results: Iterable[Result], owners: Mapping[str, str]) -> defaultdict[str, Standing]:
    """By the player's id. `owners` says whose games those of a merged player are."""
    table: defaultdict[str, Standing] = defaultdict(Standing)

    def rating_of(side: Side) -> float | None:
        """None where it is not known: for a guest, an outside engine and a person at another PC."""
        if side.seat.level:
            return side.seat.rating if side.seat.level == EVEN_MATCH else LEVEL_RATINGS[side.seat.level]
        return table[side.player].rating.value if side.player not in ("", GUEST) else None

    for result in results:
        black, white = (
            Side(PERSON, owners[side.player]) if side.player in owners else side
            for side in (result.black, result.white)
        )
        if black == white:  # They have been merged since.
            continue
        black_rating, white_rating = (rating_of(black), rating_of(white)) if result.is_unaided else (None, None)
        if black.player:
            table[black.player].add(result, white, result.black_score, white_rating)
        if white.player:
            table[white.player].add(result, black, 1 - result.black_score, black_rating)
    return table


def _tally(games: Iterable[Played]) -> Tally:
    scores = Counter(game.score for game in games)
    return Tally(scores[WIN], scores[LOSS], scores[DRAW])
