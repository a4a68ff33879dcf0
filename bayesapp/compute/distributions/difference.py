"""The difference of two independent quantities."""

import math
from dataclasses import dataclass

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.convolution import Convolution
from bayesapp.compute.distributions.discrete import BayesTable, Discrete
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.errors import InputError, must_be


def difference(a: Distribution, b: Distribution) -> Distribution:
    """The distribution of a - b, where the two are independent."""
    for each in (a, b):
        must_be(Distribution, each, "Each side of a difference must be a distribution, such as fit.posterior")
        if not each.is_proper or isinstance(each, Draws):
            raise InputError(
                "A difference needs two posteriors, and cannot be taken of draws or of a flat prior."
            )
    if isinstance(a, BayesTable) and isinstance(b, BayesTable):
        # Rounded, so that 0.3 - 0.1 and 0.4 - 0.2 are one point.
        gaps = np.subtract.outer(a.theta, b.theta).round(9 - math.floor(math.log10(min(a.gap, b.gap))))
        points, which = np.unique(gaps.ravel(), return_inverse=True)
        return Discrete(points, np.bincount(which, np.outer(a.posterior, b.posterior).ravel()))
    if b.is_discrete:
        return _Negated(difference(b, a))
    negated = Normal(-b.mean, b.sd, derived=True) if isinstance(b, Normal) else _Negated(b)
    return a.plus(negated) or Convolution(a, negated)


@dataclass(frozen=True)
class _Negated(Distribution):
    of: Distribution

    @property
    def has_mean(self) -> bool:
        return self.of.has_mean

    @property
    def has_moments(self) -> bool:
        return self.of.has_moments

    @property
    def mean(self) -> float:
        return -self.of.mean

    @property
    def sd(self) -> float:
        return self.of.sd

    def _logpdf(self, x: Floats) -> Floats:
        return self.of.logpdf(-x)

    def rough_pdf(self, x: Floats) -> Floats:
        return self.of.rough_pdf(-x)

    def _cdf(self, x: Floats) -> Floats:
        return self.of.sf(-x)

    def _sf(self, x: Floats) -> Floats:
        return self.of.cdf(-x)

    def _quantile(self, p: Floats) -> Floats:
        return -self.of.quantile(1 - p)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return -self.of.sample(size, rng)

    def key_points(self) -> Floats:
        return -self.of.key_points()[::-1]
