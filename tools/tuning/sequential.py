"""What a match's score says. The unit is a pair of games from one opening, since those two are not independent."""

from __future__ import annotations

import math
import statistics
from typing import Sequence

BOUND = math.log(0.95 / 0.05)  # of the log-likelihood ratio, for 5% of errors either way
_PRIOR = (0.0, 0.5, 0.5, 1.0)  # joins the pairs for their variance, so that a few alike do not seem certain


def score_of(elo: float) -> float:
    return 1 / (1 + 10 ** (-elo / 400))


def elo_of(score: float) -> float:
    score = min(0.999, max(0.001, score))
    return 400 * math.log10(score / (1 - score))


def margin(pairs: Sequence[float]) -> float:
    """Half the width of the mean score's 95% interval."""
    return 1.96 * math.sqrt(statistics.pvariance([*pairs, *_PRIOR]) / len(pairs))


def log_likelihood_ratio(pairs: Sequence[float], worse: float, better: float) -> float:
    """For a lead of `better` Elo against one of `worse`, by the normal approximation of Wald's sequential test."""
    low, high = score_of(worse), score_of(better)
    variance = statistics.pvariance([*pairs, *_PRIOR])
    return len(pairs) * (high - low) * (statistics.fmean(pairs) - (low + high) / 2) / variance
