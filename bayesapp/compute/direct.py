"""Independent draws from a posterior."""

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.parameters import LARGEST_COUNT, Parameter
from bayesapp.compute.randomness import generator

DRAWS = Parameter("draws", "Draws", "", 10, LARGEST_COUNT, whole=True)


def direct_draws(fit: Fit, draws: int = 1000, seed: int = 1) -> Draws:
    """Independent draws from the posterior. Asking for more keeps the first ones."""
    must_be_fit(fit)
    return Draws(fit.posterior.sample(DRAWS.count(draws), generator(seed, "direct draws")))


def running_intervals(draws: Draws, level: float) -> tuple[Floats, Floats]:
    """Growing numbers of draws, and the interval from the quantiles of that many."""
    counts = np.unique(np.geomspace(5, draws.values.size, 50).round())
    return counts, np.array([Draws(draws.values[: int(count)]).interval(level) for count in counts])
