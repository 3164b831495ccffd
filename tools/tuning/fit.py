"""Logistic regression for the evaluation, and softmax regression for the move priorities.

A shape's weight is the sum of weights for its patterns, their pairs and its threat, plus a small one of its own. So a
rare shape borrows from the common ones. The penalty pulls each weight towards its present value.
"""

from __future__ import annotations

import json
from array import array
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy import optimize, sparse, special

from gobang.engine.core.engine import Engine
from gobang.engine.core.memory import LIST_SIZE
from gobang.engine.core.patterns import FIVE, OPEN_FOUR, SHAPES, Pattern, tables
from gobang.engine.core.position import cell_of, edge_distance, point_of
from gobang.engine.core.values import CELLS, DECISIVE, WIN
from gobang.engine.core.weights import SCALE, STRONGEST, Weights, load_weights
from gobang.model.board import Colour, Point
from gobang.model.rules import Rule
from tools.tuning.selfplay import save_weights

LATER = 0.75  # the share of a position's target that comes from what happened next
MOST_CHOICES = 250_000
HOPELESS = 1500  # priority below the best, at which a candidate teaches nothing
MEETINGS = 48 * 144
COUNT = len(SHAPES)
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
        self.choices, self.chosen = [], []  # six columns for each candidate move; the index of the best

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


def shape_basis(own: float) -> sparse.csr_matrix:
    """Shapes by their parts. The scale of a part sets how far the penalty lets its weight go."""
    threats, kinds = tables(Rule.FREESTYLE)[1][::2], len(Pattern)
    basis = sparse.lil_matrix((COUNT, kinds + kinds**2 + 16 + COUNT))
    for shape, patterns in list(enumerate(SHAPES))[1:]:
        for pattern in filter(None, patterns):
            basis[shape, pattern] += 1
        for one, other in combinations(patterns, 2):
            basis[shape, kinds + one * kinds + other] += 0.5 * bool(one)
        basis[shape, kinds + kinds**2 + threats[shape]] = 1
        basis[shape, kinds + kinds**2 + 16 + shape] = own
    return basis.tocsr()


def minimise(features, basis, present: np.ndarray, loss, penalty: float, rounds: int) -> np.ndarray:
    """The weights, in the engine's scale. `loss` gives the loss of the rows' sums and its gradient."""
    transposed, sums = features.T.tocsr(), features @ (present / SCALE).astype(np.float32)
    sample = features[:: max(1, features.shape[0] // 30_000)] @ basis
    spread = np.asarray(sample.multiply(sample).sum(axis=0)).ravel() * features.shape[0] / sample.shape[0]
    step = 1 / np.sqrt(0.1 * spread + penalty)  # Evens out rare and common features, for quick convergence.

    def objective(scaled):
        parts = scaled * step
        value, gradient = loss(sums + features @ (basis @ parts).astype(np.float32))
        slope = basis.T @ (transposed @ gradient.astype(np.float32)) + penalty * parts
        return value + penalty * parts @ parts / 2, slope * step

    options = {"maxiter": rounds, "maxcor": 30}
    found = optimize.minimize(objective, np.zeros(len(step)), jac=True, method="L-BFGS-B", options=options)
    print(f"loss {found.fun:.0f} after {found.nit} rounds")
    return present + np.rint(SCALE * (basis @ (found.x * step))).astype(int)


def fit_evaluation(samples: Samples, old: Weights) -> tuple[np.ndarray, np.ndarray]:
    starts = np.cumsum([0, *map(len, samples.columns)])
    parts = np.concatenate(samples.counts), np.concatenate(samples.columns), starts
    features, chances = sparse.csr_matrix(parts, shape=(len(starts) - 1, 4 * COUNT + 2048)), np.array(samples.chances)
    shapes, bits = shape_basis(0.25), (np.arange(2048)[:, None] >> np.arange(11)) & 1
    roles = sparse.hstack([sparse.vstack([shapes] * 4), 0.6 * sparse.block_diag([shapes] * 4)])
    pairs = np.stack([bits[:, one] * bits[:, other] for one, other in combinations(range(11), 2)], axis=1)
    tension = sparse.csr_matrix(np.hstack([np.ones((2048, 1)), 3 * bits, pairs, 0.7 * np.eye(2048)]))

    def loss(sums):
        sums = sums.astype(float)
        return np.sum(np.logaddexp(0, sums) - chances * sums), special.expit(sums) - chances

    present = np.concatenate([np.reshape(old.worth, (COUNT, 4)).T.ravel(), old.tension])
    weights = minimise(features, sparse.block_diag([roles, tension]).tocsr(), present, loss, 200, 150)
    return weights[: 4 * COUNT].reshape(4, COUNT).T.ravel(), weights[4 * COUNT :]


def meeting_basis() -> sparse.csr_matrix:
    """Each meeting by its pair of threats, by that pair under its danger, and by each threat in its mood."""
    mood, own, theirs = np.unravel_index(np.arange(MEETINGS), (48, 12, 12))
    parts = 12 * own + theirs, 144 * (mood // 16) + 12 * own + theirs, 12 * mood + own, 12 * mood + theirs
    return sparse.hstack([sparse.csr_matrix((np.ones(MEETINGS), (np.arange(MEETINGS), part))) for part in parts])


def fit_priorities(samples: Samples, old: Weights) -> tuple[np.ndarray, ...]:
    columns, lengths = np.concatenate(samples.choices), np.array(list(map(len, samples.choices)))
    starts = np.cumsum(lengths) - lengths
    chosen = starts + samples.chosen
    parts = np.ones(columns.size, np.float32), columns.ravel(), np.arange(0, columns.size + 1, 6)
    shapes = shape_basis(0.6)

    def loss(sums):
        odds = np.exp(np.minimum(sums, 70))
        totals = np.add.reduceat(odds, starts)
        gradient = odds / np.repeat(totals, lengths)
        gradient[chosen] -= 1
        return np.sum(np.log(totals), dtype=float) - np.sum(sums[chosen], dtype=float), gradient

    present = np.concatenate([np.reshape(old.priority, (COUNT, 2)).T.ravel(), old.nearness, old.meeting, old.edge])
    features = sparse.csr_matrix(parts, shape=(len(columns), len(present)))
    basis = sparse.block_diag([shapes, shapes, sparse.eye(72), meeting_basis(), sparse.eye(8)]).tocsr()
    weights = minimise(features, basis, present, loss, 12, 50)
    priority, near, meeting, edge = np.split(weights, np.cumsum([2 * COUNT, 72, MEETINGS]))
    near = np.triu(near.reshape(2, 6, 6)) + np.triu(near.reshape(2, 6, 6), 1).transpose(0, 2, 1)
    return priority.reshape(2, COUNT).T.ravel(), near.ravel(), meeting, edge


def fit(paths: list[Path]) -> None:
    old, samples = load_weights(STRONGEST), Samples()
    engine = Engine(15, Rule.FREESTYLE, 12, old)
    for line in reversed([line for path in paths for line in path.read_text().splitlines()]):  # The newest first.
        samples.add_game(engine, json.loads(line))
    print(f"{len(samples.chances)} positions, {len(samples.chosen)} choices")
    fitted = [array("i", values) for values in (*fit_evaluation(samples, old), *fit_priorities(samples, old))]
    save_weights(Weights(*fitted, old.margins))
