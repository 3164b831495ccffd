"""An event's standings, with tie-breaks as in FIDE's Play-Off and Tie-Break Regulations (C.07) of 2023."""

from __future__ import annotations

from itertools import groupby
from typing import Callable, Dict, List, Mapping, NamedTuple, Optional, Sequence

from gobang.model.events.event import Event, Outing, System

_Outings = Dict[int, List[Optional[Outing]]]
_DRAW = 0.5
_ABSENT = Outing(None, True, 0, False)  # A round that a player missed is a bye without a point.


class Rank(NamedTuple):
    """One player's row of the standings. Players whom no tie-break parts share a place."""

    place: int
    player: int
    points: float
    buchholz: float
    sonneborn_berger: float


def ranks(event: Event) -> list[Rank]:
    """Return the standings. A Swiss breaks ties by Buchholz, then Sonneborn-Berger, and then the direct games.

    A round robin, where Buchholz tells nothing, takes the direct games first and then Sonneborn-Berger.
    """
    outings = event.outings()
    is_swiss = event.system is System.SWISS
    points = {player: sum(each.points or 0 for each in rounds if each) for player, rounds in outings.items()}
    worth = {player: points[player] + (_for_leaving(outings[player]) if is_swiss else 0) for player in outings}
    buchholz = {}
    sonneborn_berger = {}
    for player, rounds in outings.items():
        games = _opposition(rounds, points[player], worth, is_swiss)
        buchholz[player] = sum(opponent for opponent, _scored in games)
        sonneborn_berger[player] = sum(opponent * scored for opponent, scored in games)

    def direct(tied: list[int]) -> list[list[int]]:
        return _by_direct_games(tied, outings, is_swiss)

    def by(scores: Mapping[int, float]) -> Callable[[list[int]], list[list[int]]]:
        return lambda tied: _split(tied, scores)

    order = [by(buchholz), by(sonneborn_berger), direct] if is_swiss else [direct, by(sonneborn_berger)]
    groups = _split(list(outings), points)
    for tie_break in order:
        groups = [part for group in groups for part in tie_break(group)]
    rows: list[Rank] = []
    for group in groups:
        place = len(rows) + 1
        rows += [Rank(place, player, points[player], buchholz[player], sonneborn_berger[player]) for player in group]
    return rows


def _for_leaving(rounds: Sequence[Outing | None]) -> float:
    """Return what a player's score gains in their opponents' tie-breaks (article 16.3).

    A round that they chose to miss counts as a draw if they were there for no later one.
    """
    gain = 0.0
    for outing in reversed(rounds):
        opponent, _is_black, points, is_forfeit = outing or _ABSENT
        if opponent is None and points != 1:
            gain += _DRAW - (points or 0)
        elif not (is_forfeit and points == 0):
            break
    return gain


def _opposition(
    rounds: Sequence[Outing | None], own_points: float, worth: Mapping[int, float], is_swiss: bool
) -> list[tuple[float, float]]:
    """Return the opponent's score and the player's own result in each finished round.

    In a Swiss, an unplayed round is a game against somebody with the player's own score (article 16.4). In a round
    robin, a forfeit is an ordinary game (15.2).
    """
    games = []
    for outing in rounds:
        opponent, _is_black, points, is_forfeit = outing or _ABSENT
        if points is None:
            continue
        if opponent is not None and not (is_swiss and is_forfeit):
            games.append((worth[opponent], points))
        elif is_swiss:
            games.append((own_points, points))
    return games


def _by_direct_games(tied: list[int], outings: _Outings, is_swiss: bool) -> list[list[int]]:
    """Order tied players by the games among them, if all of those have been played, and any still tied likewise."""
    scores = {}
    for player in tied:
        games = [each for each in outings[player] if each and each.opponent in tied and each.points is not None]
        games = [each for each in games if not (is_swiss and each.is_forfeit)]
        if len(games) < len(tied) - 1:
            return [tied]
        scores[player] = sum(each.points or 0 for each in games)
    groups = _split(tied, scores)
    if len(groups) == 1:
        return groups
    return [part for group in groups for part in _by_direct_games(group, outings, is_swiss)]


def _split(players: list[int], scores: Mapping[int, float]) -> list[list[int]]:
    """Return the players in groups of equal score, the highest first."""
    ordered = sorted(players, key=lambda player: -scores[player])
    return [list(group) for _score, group in groupby(ordered, key=scores.__getitem__)]
