"""Updating one observation at a time, each posterior serving as the next prior."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.adaptive import find_mass
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.fit import Fit
from bayesapp.compute.randomness import generator

SINGLE_STEPS = 50
_BATCHES = 25


@dataclass(frozen=True)
class Update:
    """`new` are the values that turned `before` into `after`, which rests on n values in all."""

    n: int
    new: Floats
    before: Distribution
    after: Distribution


def one_at_a_time(fit: Fit, *, shuffle: bool = False, seed: int = 1) -> list[Update]:
    """The first SINGLE_STEPS values go in singly, and any others in growing batches."""
    values = fit.data.raw("Updating one observation at a time")
    if shuffle:
        values = generator(seed).permutation(values)
    singles = min(values.size, SINGLE_STEPS)
    counts = sorted(
        {*range(singles), *np.geomspace(singles, values.size, _BATCHES + 1).round().astype(int).tolist()}
    )
    totals = np.cumsum(values - fit.data.mean)
    updates, belief = [], fit.prior
    for start, n in pairwise(counts):
        # From the first prior each time: that is the same posterior, and a grid's small errors do not add up.
        seen = Data(n, fit.data.mean + totals[n - 1] / n) if fit.df is None else Data.from_values(values[:n])
        after = Fit(fit.prior, seen, fit.sigma, fit.df).posterior
        updates.append(Update(n, values[start:n], belief, after))
        belief = after
    return updates


def product_of_likelihoods(values: Floats, noise: Distribution) -> Distribution:
    """Multiply the values' separate likelihoods, with no use of ȳ, and scale the product to unit area."""
    hints = np.concatenate([values, values.mean() + noise.key_points()])
    return find_mass(
        lambda theta: noise.logpdf(values[:, None] - theta).sum(axis=0), hints, (-np.inf, np.inf)
    )
