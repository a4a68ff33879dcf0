"""Bayes' rule on a list of values of θ: prior times likelihood, divided by the total."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import log_softmax

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.families import Flat
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import Parameter

POINTS = Parameter("points", "Grid points", "", 5, 5000, whole=True)
GRID_FROM = Parameter("grid_from", "From", "")
GRID_TO = Parameter("grid_to", "To", "")


@dataclass(frozen=True)
class BayesTable(Distribution):
    """The columns of the table, and the posterior as a distribution on the points.

    The prior sums to 1 and the likelihood is scaled so that its largest is 1. Both are kept as logs.
    """

    theta: Floats
    log_prior: Floats
    log_likelihood: Floats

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
        through = np.cumsum(self.posterior)
        return float(np.abs(np.stack([through, through - self.posterior]) - exact.cdf(self.theta)).max())


def bayes_table(fit: Fit, points: int, low: float, high: float) -> BayesTable:
    """The grid approximation on evenly spaced points from low to high."""
    low, high = GRID_FROM.check(low), GRID_TO.check(high)
    theta = np.linspace(low, high, POINTS.count(points))
    if not (np.diff(theta) > 0).all():
        raise InputError(
            "The grid's upper end must be far enough above its lower end to tell the points apart."
        )
    return _table(fit, theta, fit.prior.logpdf(theta))


def discrete_update(
    theta: ArrayLike, weights: ArrayLike, data: Data, sigma: float, df: float | None = None
) -> BayesTable:
    """Bayes' rule for a prior that allows only these values of θ. The weights need not sum to 1."""
    points, masses = (Data.from_values(each).raw("A discrete prior") for each in (theta, weights))
    if points.size != masses.size:
        raise InputError(
            f"There are {points.size} values of θ and {masses.size} weights. Give one weight for each."
        )
    if np.unique(points).size < points.size:
        raise InputError("Each value of θ may be listed only once.")
    if (masses < 0).any():
        raise InputError("A prior weight cannot be negative.")
    order = np.argsort(points)
    with np.errstate(divide="ignore"):
        log_masses = np.log(masses[order])
    return _table(Fit(Flat(), data, sigma, df) if data.n else None, points[order], log_masses)


def _table(fit: Fit | None, theta: Floats, log_prior: Floats) -> BayesTable:
    if np.isneginf(log_prior).all():
        raise InputError("The prior gives no weight to any of these values of θ.")
    log_likelihood = fit.log_likelihood(theta) if fit else np.zeros_like(theta)
    return BayesTable(theta, _summing_to_one(log_prior), log_likelihood - log_likelihood.max())


def _summing_to_one(logs: Floats) -> Floats:
    return np.asarray(log_softmax(logs))
