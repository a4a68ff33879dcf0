"""Distributions on a list of values of θ, for which Bayes' rule is a table."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import log_softmax

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.convolution import Convolution
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.peaks import find_peaks
from bayesapp.compute.errors import InputError, must_be


def log_shares(weights: Iterable[float], count: int, of: str) -> Floats:
    """The logs of weights, one for each of `count` things, scaled to sum to 1."""
    masses = Data.from_values(weights).raw("A prior")
    if masses.size != count:
        raise InputError(f"There are {count} {of} and {masses.size} weights. Give one weight for each.")
    if (masses < 0).any():
        raise InputError("A prior weight cannot be negative.")
    with np.errstate(divide="ignore"):
        return _summing_to_one(np.log(masses))


def _summing_to_one(logs: Floats) -> Floats:
    if np.isneginf(logs).all():
        raise InputError("The prior gives no weight to any of these values of θ.")
    return np.asarray(log_softmax(logs))


@dataclass(frozen=True, eq=False)
class BayesTable(Distribution):
    """The columns of the table, and the posterior as a distribution on the points.

    The prior sums to 1 and the likelihood is scaled so that its largest is 1. Both are kept as logs.
    """

    theta: Floats
    log_prior: Floats
    log_likelihood: Floats
    is_discrete = True

    @classmethod
    def of(cls, theta: Floats, log_prior: Floats, likelihood: Likelihood | None) -> "BayesTable":
        logs = np.zeros_like(theta)
        if likelihood:
            logs = likelihood.log(theta, likelihood.anchor_within((theta[0], theta[-1])))
        return BayesTable(theta, _summing_to_one(log_prior), logs - logs.max())

    def updated(self, likelihood: Likelihood) -> "BayesTable":
        return BayesTable.of(self.theta, self.log_posterior, likelihood)

    def plus(self, noise: Distribution) -> Distribution:
        return _NoiseAboutPoints(self, noise)

    def key_points(self) -> Floats:
        return self.theta[self.posterior > 1e-15]

    def _modes(self) -> Floats:
        return self.theta[find_peaks(self.log_posterior, np.cumsum(self.posterior))]

    @property
    def log_product(self) -> Floats:
        return self.log_prior + self.log_likelihood

    @cached_property
    def log_posterior(self) -> Floats:
        return _summing_to_one(self.log_product)

    @property
    def prior(self) -> Floats:
        return np.exp(self.log_prior)

    @property
    def posterior(self) -> Floats:
        return np.exp(self.log_posterior)

    @property
    def mean(self) -> float:
        return float(self.theta[0] + self.posterior @ (self.theta - self.theta[0]))

    @property
    def sd(self) -> float:
        return math.sqrt(self.posterior @ (self.theta - self.mean) ** 2)

    def _logpdf(self, x: Floats) -> Floats:
        """The log probability of exactly x."""
        at = np.minimum(np.searchsorted(self.theta, x), self.theta.size - 1)
        return np.where(self.theta[at] == x, self.log_posterior[at], -np.inf)

    def _cdf(self, x: Floats) -> Floats:
        return np.append(0, np.cumsum(self.posterior))[np.searchsorted(self.theta, x, side="right")]

    def _quantile(self, p: Floats) -> Floats:
        return self.theta[np.minimum(np.searchsorted(np.cumsum(self.posterior), p), self.theta.size - 1)]

    def error(self, exact: Distribution) -> float:
        """The most by which any probability "θ is below x" is wrong."""
        must_be(Distribution, exact, "The exact posterior must be a distribution")
        through = np.cumsum(self.posterior)
        return float(np.abs(np.stack([through, through - self.posterior]) - exact.cdf(self.theta)).max())


class _NoiseAboutPoints(Convolution):
    def _nodes(self, y: Floats) -> tuple[Floats, Floats]:
        points = self.theta.key_points()
        return points[None, :], np.broadcast_to(self.theta.pdf(points), (y.size, points.size))
