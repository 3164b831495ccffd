"""Trains the network on what the tables' evaluation gets wrong, by Adam with weight decay.

One layer learns from all the games. The three that ship start from that one, since each has too few games of its own.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import sparse, special

from gobang.engine.core.layer import (
    MOST_SUSPECTS,
    ONE,
    OUTPUT_BITS,
    OWN_SHAPES,
    PARTS,
    SUSPECTS,
    THEIR_TENSION,
    UNITS,
    parts_of,
)
from gobang.engine.core.patterns import SHAPES
from gobang.engine.core.weights import SCALE
from tools.tuning.samples import COUNT, Samples

BATCH = 512
DECAY = 0.2
SHARED, OWN = (20, 0.004), (6, 0.001)  # the epochs and the first rate of learning


class Data(NamedTuple):
    """A row for each position. The inputs are centred and scaled, and an estimate is in log odds."""

    inputs: np.ndarray
    estimates: np.ndarray
    chances: np.ndarray


class Layer(NamedTuple):
    """The weights, or anything that has a number for each of them."""

    hidden: np.ndarray
    bias: np.ndarray
    output: np.ndarray


def inputs_of(positions: sparse.csr_matrix, suspects: list[int]) -> np.ndarray:
    """How often each position adds each row of a layer."""
    parts = np.array([np.bincount(parts_of(shape), minlength=PARTS) for shape in SHAPES], np.float32)
    own, theirs = sparse.csr_matrix(parts), sparse.csr_matrix(-parts)
    upper, lower = np.divmod(np.arange(2048), THEIR_TENSION)
    tension = np.eye(SUSPECTS, dtype=np.float32)[lower] + np.eye(SUSPECTS, dtype=np.float32)[THEIR_TENSION + upper]
    suspected = np.eye(MOST_SUSPECTS + 1, dtype=np.float32)[np.minimum(MOST_SUSPECTS, suspects)]
    shapes = positions[:, : 4 * COUNT] @ sparse.vstack([sparse.block_diag([own, theirs])] * 2)
    return np.hstack([positions[:, 4 * COUNT :] @ tension, suspected, shapes.toarray()])


def forward(layer: Layer, inputs: np.ndarray, estimates: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    units = np.maximum(0, inputs @ layer.hidden + layer.bias)
    return estimates + units @ layer.output, units


def loss(layer: Layer, data: Data, rows: np.ndarray) -> float:
    """The cross-entropy beyond that of a perfect guess."""
    odds, chances = forward(layer, data.inputs[rows], data.estimates[rows])[0], data.chances[rows]
    return float(np.mean(np.logaddexp(0, odds) - chances * odds - special.entr(chances) - special.entr(1 - chances)))


def train(start: Layer, data: Data, rows: np.ndarray, epochs: int, first_rate: float) -> Layer:
    random, steps = np.random.default_rng(0), epochs * len(rows) // BATCH
    layer, means, squares = (Layer(*(factor * part for part in start)) for factor in (1, 0, 0))
    for step in range(steps):
        batch = rows[random.integers(len(rows), size=BATCH)]
        inputs = data.inputs[batch]
        odds, units = forward(layer, inputs, data.estimates[batch])
        errors = (special.expit(odds) - data.chances[batch]) / BATCH
        blame = np.outer(errors, layer.output) * (units > 0)
        gradients = Layer(inputs.T @ blame, blame.sum(axis=0), errors @ units)
        rate, warm = first_rate * (1 - step / steps), 1 - 0.99 ** (step + 1)
        for weights, gradient, mean, square in zip(layer, gradients, means, squares):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= rate * (mean / (np.sqrt(square / warm) + 1e-6) + DECAY * weights)
    return layer


def as_integers(layer: Layer, centre: np.ndarray, spread: np.ndarray, is_used: np.ndarray) -> np.ndarray:
    """For the raw inputs. Every position adds one row for its suspects, so those take the bias."""
    hidden = layer.hidden / spread[:, None] * is_used[:, None]
    hidden[SUSPECTS:OWN_SHAPES] += layer.bias - centre @ hidden
    return np.rint(np.vstack([ONE * hidden, layer.output * (SCALE << OUTPUT_BITS) / ONE])).astype(int).ravel()


def fit_layers(samples: Samples, worth: np.ndarray, tension: np.ndarray) -> list[np.ndarray]:
    positions, kinds = samples.positions(), np.array(samples.layers)
    estimates = positions @ np.concatenate([np.reshape(worth, (COUNT, 4)).T.ravel(), tension]) / SCALE
    inputs = inputs_of(positions, samples.suspects)
    centre, spread, is_used = inputs.mean(axis=0), inputs.std(axis=0) + 0.3, inputs.any(axis=0)
    inputs -= centre
    inputs /= spread
    data = Data(inputs, estimates.astype(np.float32), np.array(samples.chances, np.float32))
    is_unseen = np.arange(len(kinds)) // 500 % 20 == 0  # whole games, but for the ends of each stretch

    random = np.random.default_rng(0)
    parts = random.normal(0, 0.03, (len(centre), UNITS)), np.zeros(UNITS), random.normal(0, 0.05, UNITS)
    shared = train(Layer(*map(np.float32, parts)), data, np.flatnonzero(~is_unseen), *SHARED)
    layers = []
    for kind in range(3):
        layer = train(shared, data, np.flatnonzero((kinds == kind) & ~is_unseen), *OWN)
        rivals = shared._replace(output=0 * shared.output), shared, layer
        losses = [loss(each, data, np.flatnonzero((kinds == kind) & is_unseen)) for each in rivals]
        print(
            "loss on unseen games: {:.4f} by the tables, {:.4f} by the shared layer, {:.4f} by its own".format(*losses)
        )
        layers.append(as_integers(layer, centre, spread, is_used))
    return layers
