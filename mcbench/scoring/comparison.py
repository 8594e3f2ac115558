"""Paired differences between two sets of predictions, with situations as the independent units."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from typing import cast

import numpy as np

from mcbench.errors import InputError
from mcbench.scoring.intervals import ClusteredMean, Floats, Mean, t_quantile, wilson_interval
from mcbench.scoring.metrics import compute_means
from mcbench.scoring.predictions import Prediction
from mcbench.scoring.scores import Difference, Differences
from mcbench.scoring.tally import make_tally

MAX_CLUSTERS_ENUMERATED = 20
N_RANDOM_FLIPS = 20_000
# Sums that are equal on paper may differ in their last digits.
_ROUNDING = 1e-12


def compare(first: Sequence[Prediction], second: Sequence[Prediction]) -> Differences:
    """Subtract the second's metrics from the first's, on the instances that both have answered."""
    common = {each.reference for each in first} & {each.reference for each in second}
    if not common:
        raise InputError("there is no instance that both have answered")
    ours, theirs = (
        make_tally([each for each in predictions if each.reference in common])
        for predictions in (first, second)
    )
    ours, theirs = ours.with_pairs_of(theirs), theirs.with_pairs_of(ours)

    every_row = np.ones(len(common), dtype=bool)
    our_means, their_means = compute_means(ours, every_row), compute_means(theirs, every_row)
    differences = {
        key: _test_difference(replace(mean, values=mean.values - their_means[key].values))
        # Only one side may have probabilities.
        if len(mean.values) == len(their_means[key].values)
        else None
        for key, mean in our_means.items()
    }
    return cast(Differences, {**differences, "n": len(common), "n_pairs": len(ours.twins)})


def _test_difference(differences: Mean) -> Difference | None:
    clustered = differences.by_cluster()
    if clustered is None:
        return None

    return {
        "difference": clustered.mean,
        "difference_ci": _compute_interval(clustered),
        "p": _sign_flip_test(clustered.contributions),
    }


def _compute_interval(difference: ClusteredMean) -> tuple[float, float]:
    mean = difference.mean
    if difference.variance is None:  # There is only one cluster.
        return -1.0, 1.0
    if (error := sqrt(difference.variance)) > _ROUNDING:
        half_width = t_quantile(difference.df) * error
        return max(-1.0, mean - half_width), min(1.0, mean + half_width)
    # Every cluster gave the same difference. A share of others could have been missed, and could give any.
    _, missed = wilson_interval(0, difference.clusters)
    return mean - missed * (1 + mean), mean + missed * (1 - mean)


def _sign_flip_test(contributions: Floats) -> float:
    """Two-sided. If the models were alike, each cluster's difference could as well have the other sign."""
    differing = contributions[np.abs(contributions) > _ROUNDING]
    observed = abs(differing.sum())
    if len(differing) <= MAX_CLUSTERS_ENUMERATED:
        totals = np.zeros(1)
        for contribution in differing:
            totals = np.concatenate([totals + contribution, totals - contribution])
    else:
        # Clusters of the same size are flipped together, by counting how many of them come up heads.
        rng, totals = np.random.default_rng(0), np.zeros(N_RANDOM_FLIPS)
        for size, count in zip(*np.unique(np.abs(differing), return_counts=True), strict=True):
            totals += size * (2 * rng.binomial(count, 0.5, N_RANDOM_FLIPS) - count)
        totals = np.append(totals, observed)
    return float(np.mean(np.abs(totals) >= observed - _ROUNDING))
