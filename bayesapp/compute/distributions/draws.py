"""A distribution known by a set of draws from it."""

from functools import cached_property

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import Parameter
from bayesapp.compute.randomness import generator

DRAWS = Parameter("draws", "Draws", "", 10, 1_000_000, whole=True)


class Draws(Distribution):
    def __init__(self, values: Floats) -> None:
        self.values = values

    def __repr__(self) -> str:
        return f"Draws(size={self.values.size}, mean={self.mean!r}, sd={self.sd!r})"

    @cached_property
    def _sorted(self) -> Floats:
        return np.sort(self.values)

    @property
    def mean(self) -> float:
        return float(self.values[0] + np.mean(self.values - self.values[0]))

    @property
    def sd(self) -> float:
        return float(np.std(self.values - self.values[0], ddof=1))

    def _logpdf(self, x: Floats) -> Floats:
        """The share of draws in a narrow window about x, over its width."""
        half = max(self.sd * self.values.size**-0.2, np.spacing(abs(self.mean)))
        with np.errstate(divide="ignore"):
            return np.asarray(np.log((self._cdf(x + half) - self._cdf(x - half)) / (2 * half)))

    def _cdf(self, x: Floats) -> Floats:
        return np.searchsorted(self._sorted, x, side="right") / self.values.size

    def _quantile(self, p: Floats) -> Floats:
        return np.quantile(self._sorted, p)


def direct_draws(fit: Fit, draws: int = 1000, seed: int = 1) -> Draws:
    """Independent draws from the posterior. Asking for more keeps the first ones."""
    return Draws(fit.posterior.sample(DRAWS.count(draws), generator(seed)))


def running_intervals(draws: Draws, level: float) -> tuple[Floats, Floats]:
    """Growing numbers of draws, and the interval from the quantiles of that many."""
    counts = np.unique(np.geomspace(5, draws.values.size, 50).round())
    return counts, np.array([Draws(draws.values[: int(count)]).interval(level) for count in counts])
