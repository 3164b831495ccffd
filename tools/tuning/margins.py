"""SPSA: nudge all margins at once, let the two nudged engines play, and step towards the winner."""

from __future__ import annotations

import time
from array import array
from random import Random

from gobang.engine.core.engine import Engine
from gobang.engine.core.values import DECISIVE
from gobang.engine.core.weights import SCALE, STRONGEST, Weights, load_weights
from gobang.model.game import Game
from gobang.model.rules import Rule
from tools.tuning.selfplay import LONGEST, opening, save_weights

NUDGE = 0.3  # of a margin
RATE = 0.035  # of a nudge, for each game of lead in a pair


def pair_of_games(one: Weights, other: Weights, start: Game, nodes: int) -> int:
    """How many more of two games `one` wins than `other`, with each colour once."""
    lead = 0
    for first in range(2):
        engines = [Engine(15, Rule.FREESTYLE, 17, weights) for weights in (one, other)]
        game = Game(points=start.points)
        while not game.outcome and len(game.moves) < LONGEST:
            mover = (len(game.moves) + first) % 2
            engines[mover].load(game.moves, game.turn)
            point, value, _, _ = engines[mover].think(nodes)
            if abs(value) > DECISIVE:
                lead += 1 if (value > 0) == (mover == 0) else -1
                break
            game.play(point)
    return lead


def tune(nodes: int, deadline: float) -> None:
    weights, random, pairs = load_weights(STRONGEST), Random(), 0
    margins, judge = list(map(float, weights.margins)), Engine(15, Rule.FREESTYLE, 17)
    while time.monotonic() < deadline:
        nudges = [random.choice((-1, 1)) * max(3.0, NUDGE * margin) for margin in margins]
        rivals = [
            weights._replace(margins=array("i", [max(1, round(m + sign * nudge)) for m, nudge in zip(margins, nudges)]))
            for sign in (1, -1)
        ]
        lead = pair_of_games(*rivals, opening(judge, random, SCALE // 2), nodes)
        margins = [max(1.0, margin + RATE * lead * nudge) for margin, nudge in zip(margins, nudges)]
        pairs += 1
    print(pairs, "pairs:", *map(round, margins))
    load_weights.cache_clear()
    save_weights(load_weights(STRONGEST)._replace(margins=array("i", map(round, margins))))
