"""What the fits learn from: the positions and the choices in recorded games."""

from __future__ import annotations

import json
from array import array
from pathlib import Path

import numpy as np
from scipy import sparse, special

from gobang.engine.core.engine import Engine
from gobang.engine.core.layer import parts_of
from gobang.engine.core.memory import LIST_SIZE
from gobang.engine.core.patterns import FIVE, OPEN_FOUR, SHAPES, SUSPECT
from gobang.engine.core.position import cell_of, edge_distance, point_of
from gobang.engine.core.values import CELLS, DECISIVE, WIN
from gobang.engine.core.weights import SCALE, Weights
from gobang.model.board import Colour, Point
from gobang.model.rules import Rule

LATER = 0.75  # the share of a position's target that comes from what happened next
MOST_CHOICES = 250_000
HOPELESS = 1500  # priority below the best, at which a candidate teaches nothing
MEETINGS = 48 * 144
COUNT = len(SHAPES)
IS_SEEN = np.array([bool(parts_of(shape)) for shape in SHAPES])
EDGES = np.array([edge_distance(point_of(cell), 15) for cell in range(CELLS)], np.int32)


def targets(played: list[str], thoughts: list) -> list[float]:
    """The chance to win for the player to move, blended backwards through the game for as long as play was best."""
    chances: list[float] = []
    for move, (best, value) in zip(reversed(played), reversed(thoughts)):
        chance = special.expit(value / SCALE)
        if chances and move == best and abs(value) < DECISIVE:
            chance += LATER * (1 - chances[-1] - chance)
        chances.append(chance)
    return chances[::-1]


class Samples:
    """The training data from self-play: positions with their chances, and candidate moves with the best one."""

    def __init__(self) -> None:
        self.columns, self.counts, self.chances = [], [], []  # of each position
        self.networks, self.suspects, self.tensions = [], [], []  # which of the three networks values it, and inputs
        self.points = []  # the points that the network sees: for each its cell, the mover's shape and the opponent's
        self.choices, self.chosen = [], []  # six columns for each candidate move; the index of the best

    @classmethod
    def of(cls, paths: list[Path], weights: Weights) -> Samples:
        """The newest games first, since only so many choices are kept."""
        samples, engines = cls(), {rule.value: Engine(15, rule, 12, weights) for rule in Rule}
        for line in reversed([line for path in paths for line in path.read_text().splitlines()]):
            game = json.loads(line)
            samples.add_game(engines[game["rule"]], game)
        return samples

    def positions(self) -> sparse.csr_matrix:
        """A row for each. Its product with the four roles of `worth`, and then `tension`, is the evaluation."""
        starts = np.cumsum([0, *map(len, self.columns)])
        parts = np.concatenate(self.counts), np.concatenate(self.columns), starts
        return sparse.csr_matrix(parts, shape=(len(starts) - 1, 4 * COUNT + 2048))

    def add_game(self, engine: Engine, game: dict) -> None:
        position, played, thoughts = engine.position, game["moves"].split(), game["thoughts"]
        engine.load([], Colour.BLACK)
        known = [None] * (len(played) - len(thoughts)) + list(zip(thoughts, targets(played, thoughts)))
        for move, facts in zip(played, known):
            if facts and not position.count(FIVE, 0) and not position.count(FIVE, 1):
                (best, value), chance = facts
                if not position.decided() and not (value > WIN - 20 and engine.forced_win(200, threes=False)):
                    self._add_position(engine, chance)
                if value > -DECISIVE and len(self.chosen) < MOST_CHOICES:
                    self._add_choice(engine, cell_of(Point.parse(best)))
            position.play(cell_of(Point.parse(move)))

    def _add_position(self, engine: Engine, chance: float) -> None:
        position = engine.position
        shapes, side = np.asarray(position.shapes), position.side
        role = 2 if position.count(OPEN_FOUR, side ^ 1) else 0
        own, theirs = (np.bincount(shapes[each::2], minlength=COUNT) for each in (side, side ^ 1))
        counts = np.concatenate([own, -theirs])
        counts[[0, COUNT]] = 0
        (present,) = counts.nonzero()
        self.columns.append(np.append(present + role * COUNT, 4 * COUNT + position.tension_index()).astype(np.int32))
        self.counts.append(np.append(counts[present], 1).astype(np.float32))
        self.chances.append(chance)
        self.networks.append(1 + side if position.renju else 0)
        self.tensions.append(position.tension_index())
        (cells,) = (IS_SEEN[shapes[::2]] | IS_SEEN[shapes[1::2]]).nonzero()
        self.points.append(
            np.stack([cells, shapes[2 * cells + side], shapes[2 * cells + (side ^ 1)]], 1).astype(np.int16)
        )
        self.suspects.append(position.count(SUSPECT, 0))

    def _add_choice(self, engine: Engine, best: int) -> None:
        position, found = engine.position, array("i", [0]) * LIST_SIZE
        moves = np.asarray(found)[: position.moves(found, 0, 0)]
        cells = moves[(moves >> 11 > (moves >> 11).max(initial=0) - HOPELESS) | (moves & 2047 == best)] & 2047
        if best not in cells or len(cells) < 2:
            return
        shapes = np.asarray(position.shapes).astype(np.int32)
        columns = [shapes[2 * cells + position.side], COUNT + shapes[2 * cells + (position.side ^ 1)]]
        for age in range(2):
            last = position.history[position.ply + 1 - age]
            dx, dy = np.minimum(5, abs(cells % 32 - last % 32)), np.minimum(5, abs(cells // 32 - last // 32))
            columns.append(2 * COUNT + 36 * age + 6 * np.minimum(dx, dy) + np.maximum(dx, dy))
        own, theirs = (np.asarray(position.threats)[2 * cells + (position.side ^ each)] for each in range(2))
        columns.append(2 * COUNT + 72 + 144 * position.mood() + 12 * own.astype(np.int32) + theirs)
        columns.append(2 * COUNT + 72 + MEETINGS + EDGES[cells])
        self.choices.append(np.stack(columns, axis=1))
        self.chosen.append(int(np.argmax(cells == best)))
