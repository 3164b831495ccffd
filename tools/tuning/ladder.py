"""Calibrate the rating scale, and try it on simulated players.

    python -m tools.tuning.ladder rungs      the ratings of Even match's rungs and of levels 1 to 5
    python -m tools.tuning.ladder players    newcomers of five strengths, each against Even match
    python -m tools.tuning.ladder head-start what a head start is worth, on each board and under each rule

The first two play freestyle on 15×15 from the empty board, with the colours taking turns.
"""

from __future__ import annotations

import argparse
from random import Random
from typing import Callable

from tools import compiled

compiled.use()

from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.engine.players.even import RUNGS, EvenPlayer  # noqa: E402
from gobang.engine.players.levels import ComputerPlayer, Level  # noqa: E402
from gobang.model import head_start  # noqa: E402
from gobang.model.board import Colour  # noqa: E402
from gobang.model.game import Game  # noqa: E402
from gobang.model.rating import LEVEL_RATINGS, Rating, expected_score  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402

Maker = Callable[[Random], ComputerPlayer]
SETTLING_GAMES, COUNTED_GAMES = 15, 100
STRONG = 2350  # Games above this rating are slow, so there are fewer of them.


def at_level(level: int, style: Level | None = None) -> Maker:
    def make(random: Random) -> ComputerPlayer:
        player = ComputerPlayer(level, 15, Rule.FREESTYLE, random)
        player._level = style or player._level
        return player

    return make


def at_rating(rating: int) -> Maker:
    return lambda random: EvenPlayer(rating, 15, Rule.FREESTYLE, random)


NEWCOMERS = {
    "level 1": at_level(1),
    "level 2": at_level(2),
    "between 2 and 3": at_level(3, Level(nodes=40, depth=1)),
    "level 3": at_level(3),
    "level 4": at_level(4),
}


def score(first: Maker, second: Maker, number: int, random: Random) -> float:
    """Of the first player, who has Black in the even games."""
    game, own = Game(), list(Colour)[number % 2]
    players = {own: first(random), own.other: second(random)}
    while not game.outcome:
        game.play(players[game.turn].choose(game.moves, game.turn, 0, never_stop))
    return float(game.outcome.winner is own) if game.outcome.winner else 0.5


def calibrate(games: int, random: Random) -> None:
    """Each plays the three next above it. The ratings are those that explain the scores best, with level 1 fixed."""
    entrants = {f"rung {rating}": (rating, at_rating(rating)) for rating in RUNGS}
    entrants.update({f"level {level}": (LEVEL_RATINGS[level], at_level(level)) for level in range(1, 6)})
    names, matches = sorted(entrants, key=lambda name: entrants[name][0]), []
    for index, name in enumerate(names):
        for other in names[index + 1 : index + 4]:
            count = games // 4 if entrants[other][0] > STRONG else games
            total = sum(score(entrants[name][1], entrants[other][1], number, random) for number in range(count))
            matches.append((name, other, total, count))
            print(f"{name} against {other}: {total} of {count}", flush=True)
    ratings = {name: float(entrants[name][0]) for name in names}
    for _ in range(20_000):
        for name, other, total, count in matches:
            surprise = (total - count * expected_score(ratings[name], ratings[other])) / games
            ratings[name] += 5 * surprise
            ratings[other] -= 5 * surprise
    for name in names:
        print(f"{name} measures {ratings[name] - ratings['level 1'] + LEVEL_RATINGS[1]:.0f}")


def against_even_match(newcomer: Maker, games: int, random: Random) -> tuple[list[float], Rating]:
    rating, scores = Rating(), []
    for number in range(games):
        opponent = rating.of_even_match()
        scores.append(score(newcomer, at_rating(opponent), number, random))
        rating = rating.after(scores[-1], opponent)
    return scores, rating


def measure_head_start(games: int, random: Random) -> None:
    """Print the score of level 1 as Black against level 2, and of level 2 against level 3, with 0 to 4 stones."""
    boards = [(size, Rule.FREESTYLE) for size in (9, 13, 15, 19)] + [(15, Rule.STANDARD), (15, Rule.RENJU)]
    for weaker in (1, 2):
        for size, rule in boards:
            shares = []
            for count in range(head_start.MOST_STONES + 1):
                total = sum(_score_with_head_start(weaker, size, rule, count, random) for _ in range(games))
                shares.append(f"{total / games:.0%}")
            print(f"level {weaker} against {weaker + 1}, {rule.value} {size}:", *shares, flush=True)


def _score_with_head_start(weaker: int, size: int, rule: Rule, count: int, random: Random) -> float:
    game = Game(size, rule, setup=head_start.stones_of(count, size), first=Colour.BLACK)
    players = {colour: ComputerPlayer(level, size, rule, random) for level, colour in enumerate(Colour, weaker)}
    while not game.outcome:
        game.play(players[game.turn].choose(game.history(), game.turn, 0, never_stop))
    return float(game.outcome.winner is Colour.BLACK) if game.outcome.winner else 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=["rungs", "players", "head-start"])
    parser.add_argument("--games", type=int, default=120, help="of each match between rungs, or with one head start")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    if options.job == "rungs":
        calibrate(options.games, random)
        return
    if options.job == "head-start":
        measure_head_start(options.games, random)
        return
    for name, newcomer in NEWCOMERS.items():
        scores, rating = against_even_match(newcomer, SETTLING_GAMES + COUNTED_GAMES, random)
        print(f"{name}: {sum(scores[SETTLING_GAMES:])} of {COUNTED_GAMES}, and a rating of {rating.value:.0f}")


if __name__ == "__main__":
    main()
