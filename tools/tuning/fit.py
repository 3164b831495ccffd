"""Logistic regression for the evaluation, and softmax regression for the move priorities.

A shape's weight is the sum of weights for its patterns, their pairs and its threat, plus a small one of its own. So a
rare shape borrows from the common ones. The penalty pulls each weight towards its present value.
"""

from __future__ import annotations

from array import array
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy import optimize, sparse, special

from gobang.engine.core.patterns import SHAPES, Pattern, tables
from gobang.engine.core.weights import SCALE, STRONGEST, Weights, load_weights
from gobang.model.rules import Rule
from tools.tuning.samples import COUNT, MEETINGS, Samples
from tools.tuning.selfplay import save_weights
from tools.tuning.train import fit_networks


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
    features, chances = samples.positions(), np.array(samples.chances)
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
    old = load_weights(STRONGEST)
    samples = Samples.of(paths, old)
    if len(set(samples.networks)) < 3:
        raise SystemExit("The network needs games of Renju, and of another rule too.")
    print(f"{len(samples.chances)} positions, {len(samples.chosen)} choices")
    worth, tension = fit_evaluation(samples, old)
    tables = worth, tension, *fit_priorities(samples, old), old.margins, *fit_networks(samples, worth, tension)
    save_weights(Weights(*(array("i", table) for table in tables)))
