"""Games of the engine against itself, from random openings that are not yet won."""

from __future__ import annotations

import json
import math
import time
from pathlib import Path
from random import Random

from gobang.engine.core.engine import Engine
from gobang.engine.core.weights import SCALE, STRONGEST, Weights, load_weights
from gobang.model.board import Point
from gobang.model.game import Game, IllegalMove
from gobang.model.rules import Rule

LONGEST = 110
EXPLORATION = 0.12  # the share of moves that are not the best, so that the fit also sees what the search must judge


def save_weights(weights: Weights) -> None:
    lines = [f'"{field}": [{",".join(map(str, values))}]' for field, values in weights._asdict().items()]
    STRONGEST.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def opening(engine: Engine, random: Random, imbalance: int) -> Game:
    while True:
        x, y = (random.randint(3, engine.size - 4) for _ in range(2))
        count, reach = random.randint(2, 7), random.randint(2, 3)
        points = [Point(x + random.randint(-reach, reach), y + random.randint(-reach, reach)) for _ in range(count)]
        try:
            game = Game(engine.size, engine.rule, points)
        except IllegalMove:
            continue
        engine.load(game.moves, game.turn)
        if abs(engine.think(1500).value) <= imbalance:
            return game


def self_play(engine: Engine, random: Random, nodes: int) -> dict:
    """A game's moves, and for each move after the opening the point that the search chose and its value."""
    game, thoughts = opening(engine, random, 2 * SCALE), []
    while not game.outcome and len(game.moves) < LONGEST:
        engine.load(game.moves, game.turn)
        point, value, _, _ = engine.think(nodes)
        thoughts.append((str(point), value))
        candidates = engine.candidates()
        if candidates and abs(value) < 4 * SCALE and random.random() < EXPLORATION:
            odds = [math.exp((priority - candidates[0][0]) / SCALE / 1.5) for priority, _ in candidates]
            point = random.choices(candidates, odds)[0][1]
        game.play(point)
    return {"rule": engine.rule.value, "moves": " ".join(map(str, game.points)), "thoughts": thoughts}


def record_games(path: Path, rule: Rule, nodes: int, deadline: float) -> None:
    engine, random = Engine(15, rule, 17, load_weights(STRONGEST)), Random()
    with path.open("a") as file:
        while time.monotonic() < deadline:
            print(json.dumps(self_play(engine, random, nodes)), file=file, flush=True)
