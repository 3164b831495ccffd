"""The computer against itself under each opening rule:  python -m tools.bench.openings [--games N] [--level N]

An even opening gives the opener about half of the points.
"""

from __future__ import annotations

import argparse
from collections import Counter
from random import Random

from tools import compiled

compiled.use()

from gobang.engine.core.engine import Engine, never_stop  # noqa: E402
from gobang.engine.players.levels import ComputerPlayer  # noqa: E402
from gobang.engine.players.openings import Opener  # noqa: E402
from gobang.model.actions import Place, word_of  # noqa: E402
from gobang.model.match import Match  # noqa: E402
from gobang.model.match_state import MatchState  # noqa: E402
from gobang.model.opening_rules import FREE, OPENING_RULES, OpeningRule  # noqa: E402
from gobang.model.record import Info  # noqa: E402
from gobang.model.terms import Terms  # noqa: E402


def play(opening: OpeningRule, level: int, random: Random) -> MatchState:
    match = Match(MatchState.new(Terms().with_choice("opening", opening), Info()))
    game = match.game
    players = [ComputerPlayer(level, game.size, game.rule, random) for _ in range(2)]
    while match.mover:
        if match.opening_turn:
            action = Opener(Engine(game.size, game.rule, 17), game.moves, random, never_stop).action(
                match.state.opening
            )
        else:
            action = Place(players[len(game.moves) % 2].choose(game.moves, game.turn, 0, never_stop))
        match.act(match.mover, action)
    return match.state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=[name for name in OPENING_RULES if name != FREE.name])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", type=int, default=4)
    options = parser.parse_args()
    for name in options.rules:
        states = [play(OPENING_RULES[name], options.level, Random(seed)) for seed in range(options.games)]
        winners = [(state.game.outcome.winner, state.series.opener) for state in states]
        score = sum(float(winner is opener) if winner else 0.5 for winner, opener in winners) / len(states)
        actions = (step.action for state in states for step in state.opening.steps)
        choices = Counter(word_of(action) for action in actions if not isinstance(action, Place))
        starts = len({tuple(state.game.points[:5]) for state in states})
        print(f"{name}: the opener scores {score:.1%}; {starts} different starts; choices {dict(choices)}", flush=True)


if __name__ == "__main__":
    main()
