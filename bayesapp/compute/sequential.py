"""Updating one observation at a time, each posterior serving as the next prior."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.adaptive import AdaptiveGrid
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.parameters import LARGEST_COUNT, Parameter
from bayesapp.compute.randomness import generator

SINGLE_STEPS = 50
_BATCHES = 25
_SINGLY = Parameter("singly", "The values taken singly", "", 1, LARGEST_COUNT, whole=True)


@dataclass(frozen=True)
class Update:
    """`new` are the values that turned `before` into `after`, which rests on n values in all."""

    n: int
    new: Floats
    before: Distribution
    after: Distribution
    _fit: Fit = field(repr=False, compare=False)

    @property
    def likelihood(self) -> Distribution | None:
        """That of the new values alone, scaled to unit area, if it has a finite one."""
        return self._fit.ingredients.get("likelihood")

    def likelihood_over(self, thetas: Floats) -> Floats:
        """The same, scaled to unit area over these even steps. One value has no finite area where σ is unknown."""
        logs = cast(Likelihood, self._fit.likelihood).log(thetas, self._fit.anchor)
        heights = np.exp(logs - logs.max())
        return np.asarray(heights / (heights.mean() * np.ptp(thetas)))


def one_at_a_time(
    fit: Fit, *, shuffle: bool = False, seed: int = 1, singly: int = SINGLE_STEPS
) -> list[Update]:
    """The first `singly` values go in one by one, and any others in growing batches."""
    must_be_fit(fit)
    values = fit.data.raw("Updating one observation at a time")
    if shuffle:
        values = generator(seed, "shuffle").permutation(values)
    singles = min(values.size, _SINGLY.count(singly))
    counts = sorted(
        {*range(singles), *np.geomspace(singles, values.size, _BATCHES + 1).round().astype(int).tolist()}
    )
    fewest = fit.model.fewest_values(fit.prior, values)
    counts = sorted({0, fewest, *(count for count in counts if count > fewest)})
    updates, belief = [], fit.prior
    for start, n in pairwise(counts):
        step = Fit(belief, Data.from_values(values[start:n]), fit.model)
        updates.append(Update(n, values[start:n], belief, step.posterior, step))
        belief = step.posterior
    return updates


def has_batches(n: int) -> bool:
    """With only a few values past the single steps, each batch is one value too."""
    return n > SINGLE_STEPS + _BATCHES


def product_of_likelihoods(values: Floats, noise: Distribution) -> Distribution:
    """Multiply the values' separate likelihoods, with no use of ȳ, and scale the product to unit area."""
    hints = np.concatenate([values, values.mean() + noise.key_points()])
    return AdaptiveGrid(
        lambda theta: noise.logpdf(np.subtract.outer(values, theta)).sum(axis=0), hints, (-np.inf, np.inf)
    )
