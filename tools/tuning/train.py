"""Trains the network on what the tables' evaluation gets wrong, by Adam with weight decay.

One network learns from all the games. The three that ship start from that one, since each has too few games of its own.
The blocks are laid over each position at a random offset, so that no place on the board is special.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import sparse, special

from gobang.engine.core import layer
from gobang.engine.core.constants import BLOCK, ROW_LENGTH, THREAT_KINDS, UNITS, WALL_ROWS
from gobang.engine.core.patterns import SHAPES, threat_of
from gobang.engine.core.weights import SCALE
from tools.tuning.samples import COUNT, Samples

BATCH = 512
DECAY = 0.02
SHARED, OWN = (6, 0.005), (6, 0.003)  # These are the epochs and the first rate of learning.
ACROSS = 8  # A board of 15 lines at any offset has this many blocks each way, with the empty ones round it.
# These factors bring the parts, the pools and the evaluation to a similar size, so that one rate suits all weights.
PART_FACTOR, POOL_FACTOR, EVALUATION_FACTOR = 0.3, 0.125, 0.5
FACTS = layer.OWN_SHAPES - layer.OWN_TENSION  # The number of rows for the tensions and the suspects.
THREATS = np.array([threat_of(shape, fouls=False) for shape in SHAPES])


def _input_rows() -> sparse.csr_matrix:
    """Return the matrix that turns the stored rows of the first layer into one for each shape and meeting."""
    parts = PART_FACTOR * np.array([np.bincount(layer.parts_of(shape), minlength=layer.PARTS) for shape in SHAPES])
    own, theirs = np.divmod(np.arange(THREAT_KINDS**2), THREAT_KINDS)
    meetings = np.diag(own * theirs > 0)  # Only two real threats meet.
    return sparse.block_diag([sparse.csr_matrix(each) for each in (parts, parts, meetings)], "csr", np.float32)


INPUT_ROWS = _input_rows()


class Network(NamedTuple):
    """The weights, or anything that has a number for each of them."""

    rows: np.ndarray
    thresholds: np.ndarray
    mixtures: np.ndarray
    evaluation: np.ndarray
    outputs: np.ndarray
    facts: np.ndarray


class Data:
    """The positions, with the tables' estimate of each in log odds."""

    def __init__(self, samples: Samples, estimates: np.ndarray) -> None:
        self.estimates = estimates.astype(np.float32)
        self.chances = np.array(samples.chances, np.float32)
        self._points = samples.points
        theirs, own = np.divmod(samples.tensions, 1 << layer.OWN_TENSION_BITS)
        suspects = np.minimum(layer.MOST_SUSPECTS, samples.suspects)
        rows = layer.OWN_TENSION + own, layer.THEIR_TENSION + theirs, layer.SUSPECTS + suspects
        self.facts = np.stack(rows, axis=1) - layer.OWN_TENSION

    def blocks(self, batch: np.ndarray, offsets: np.ndarray) -> sparse.coo_matrix:
        """Return how often each block of each of these positions adds each of the `INPUT_ROWS`."""
        points = [self._points[index] for index in batch]
        positions = np.repeat(np.arange(len(batch)), list(map(len, points)))
        cells, own, theirs = np.concatenate(points).T
        x = (cells % ROW_LENGTH + offsets[0, positions]) // BLOCK + 1
        y = (cells // ROW_LENGTH - WALL_ROWS + offsets[1, positions]) // BLOCK + 1
        blocks = np.tile((y * ACROSS + x) * len(batch) + positions, 3)
        inputs = np.concatenate([own, COUNT + theirs, 2 * COUNT + THREAT_KINDS * THREATS[own] + THREATS[theirs]])
        shape = ACROSS**2 * len(batch), INPUT_ROWS.shape[0]
        return sparse.coo_matrix((np.ones(len(inputs), np.float32), (blocks, inputs)), shape)


def _windows(blocks: np.ndarray) -> np.ndarray:
    """Return the sum of each 2 by 2 neighbours along the first two axes."""
    pairs = blocks[1:] + blocks[:-1]
    return pairs[:, 1:] + pairs[:, :-1]


def forward_and_back(
    network: Network, data: Data, batch: np.ndarray, offsets: np.ndarray
) -> tuple[np.ndarray, Network]:
    """Return the log odds of these positions, and the gradient of their mean cross-entropy."""
    blocks = data.blocks(batch, offsets)
    windows = _windows((blocks @ (INPUT_ROWS @ network.rows)).reshape(ACROSS, ACROSS, len(batch), UNITS))
    if_empty = np.maximum(0, network.thresholds)
    pools = POOL_FACTOR * (np.maximum(windows, network.thresholds).sum(axis=(0, 1)) - (ACROSS - 1) ** 2 * if_empty)
    largest = layer.LARGEST_EVALUATION / SCALE
    evaluations = EVALUATION_FACTOR * np.clip(data.estimates[batch], -largest, largest)
    facts = np.zeros((len(batch), FACTS), np.float32)
    np.put_along_axis(facts, data.facts[batch], 1, axis=1)
    units = np.maximum(
        0, pools @ network.mixtures.T + np.outer(evaluations, network.evaluation) + facts @ network.facts
    )
    odds = data.estimates[batch] + units @ network.outputs

    errors = (special.expit(odds) - data.chances[batch]) / len(batch)
    unit_blame = np.outer(errors, network.outputs) * (units > 0)
    pool_blame = POOL_FACTOR * unit_blame @ network.mixtures
    window_blame = pool_blame * (windows > network.thresholds)
    block_blame = _windows(np.pad(window_blame, [(1, 1), (1, 1), (0, 0), (0, 0)]))
    return odds, Network(
        INPUT_ROWS.T @ (blocks.T @ block_blame.reshape(-1, UNITS)),
        (ACROSS - 1) ** 2 * pool_blame.sum(axis=0) * (if_empty == 0) - window_blame.sum(axis=(0, 1, 2)),
        unit_blame.T @ pools,
        evaluations @ unit_blame,
        errors @ units,
        facts.T @ unit_blame,
    )


def loss(network: Network, data: Data, rows: np.ndarray) -> float:
    """Return the cross-entropy beyond that of a perfect guess."""
    batches = np.array_split(rows, len(rows) // BATCH + 1)
    odds = np.concatenate([forward_and_back(network, data, each, np.zeros((2, len(each)), int))[0] for each in batches])
    chances = data.chances[rows]
    return float(np.mean(np.logaddexp(0, odds) - chances * odds - special.entr(chances) - special.entr(1 - chances)))


def train(start: Network, data: Data, rows: np.ndarray, epochs: int, first_rate: float) -> Network:
    random = np.random.default_rng(0)
    steps = epochs * len(rows) // BATCH
    network, means, squares = (Network(*(factor * part for part in start)) for factor in (1, 0, 0))
    for step in range(steps):
        batch = rows[random.integers(len(rows), size=BATCH)]
        _odds, gradients = forward_and_back(network, data, batch, random.integers(BLOCK, size=(2, BATCH)))
        rate = first_rate * (1 - step / steps) * min(1, (step + 1) / 100)
        warmth = 1 - 0.99 ** (step + 1)
        for weights, gradient, mean, square in zip(network, gradients, means, squares):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= rate * (mean / (np.sqrt(square / warmth) + 1e-5) + DECAY * weights)
    return network


def as_integers(network: Network) -> np.ndarray:
    """Return the network as it is stored. Each unit of the first layer is scaled to use most of its 16 bits."""
    own, theirs, meetings = np.split(np.abs(INPUT_ROWS @ network.rows), [COUNT, 2 * COUNT])
    scales = 0.98 * layer.LARGEST_POINT / (own.max(axis=0) + theirs.max(axis=0) + meetings.max(axis=0))
    one = 1 << layer.ONE_BITS
    finer_one = one << layer.MIXTURE_BITS
    rows = [
        PART_FACTOR * network.rows[: 2 * layer.PARTS] * scales,
        (INPUT_ROWS @ network.rows)[2 * COUNT :] * scales,
        network.thresholds * scales,
        network.mixtures * POOL_FACTOR * finer_one / scales,
        network.evaluation * EVALUATION_FACTOR * finer_one / SCALE,
        network.outputs * (SCALE << layer.OUTPUT_BITS) / one,
        network.facts * one,
    ]
    return np.rint(np.vstack(rows)).astype(int).ravel()


def fit_networks(samples: Samples, worth: np.ndarray, tension: np.ndarray) -> list[np.ndarray]:
    estimates = samples.positions() @ np.concatenate([np.reshape(worth, (COUNT, 4)).T.ravel(), tension]) / SCALE
    data = Data(samples, estimates)
    kinds = np.array(samples.networks)
    is_unseen = np.arange(len(kinds)) // 500 % 30 == 0  # These are whole games, but for the ends of each stretch.
    random = np.random.default_rng(0)
    shapes = (INPUT_ROWS.shape[1], UNITS), UNITS, (UNITS, UNITS), UNITS, UNITS, (FACTS, UNITS)
    spreads = 0.05, 0, 0.1, 0, 0.1, 0.05
    start = Network(*(np.float32(random.normal(0, spread, shape)) for spread, shape in zip(spreads, shapes)))
    shared = train(start, data, np.flatnonzero(~is_unseen), *SHARED)
    networks = []
    for kind in range(3):
        network = train(shared, data, np.flatnonzero((kinds == kind) & ~is_unseen), *OWN)
        rivals = shared._replace(outputs=0 * shared.outputs), shared, network
        losses = [loss(each, data, np.flatnonzero((kinds == kind) & is_unseen)) for each in rivals]
        print("loss on unseen games: {:.4f} by the tables, {:.4f} shared, {:.4f} by its own".format(*losses))
        networks.append(as_integers(network))
    return networks
