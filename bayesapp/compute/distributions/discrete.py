"""Distributions on a list of values of θ, for which Bayes' rule is a table."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy.special import log_softmax

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats, Jags, Prior
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.peaks import find_peaks
from bayesapp.compute.distributions.sigma import SigmaGivenTheta
from bayesapp.compute.errors import InputError, must_be
from bayesapp.compute.parameters import LARGEST, Parameter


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
    sigma: SigmaGivenTheta | None = None
    is_discrete = True

    @classmethod
    def of(cls, theta: Floats, log_prior: Floats, likelihood: Likelihood | None) -> "BayesTable":
        logs = np.zeros_like(theta)
        if likelihood:
            logs = likelihood.log(theta, likelihood.anchor_within((theta[0], theta[-1])))
        sigma = likelihood.sigma_given_theta if likelihood else None
        return BayesTable(theta, _summing_to_one(log_prior), logs - logs.max(), sigma)

    def updated(self, likelihood: Likelihood) -> "BayesTable":
        table = BayesTable.of(self.theta, self.log_posterior, likelihood)
        return replace(table, sigma=table.sigma or self.sigma)

    def quadrature(self, edges: Floats) -> tuple[Floats, Floats]:
        return self.theta[None, :], np.broadcast_to(self.posterior, (len(edges), self.theta.size))

    def jags(self) -> Jags:
        lines = "point ~ dcat(weights)\ntheta <- points[point]"
        return Jags(lines, {"points": self.theta, "weights": self.posterior}, starts={})

    @property
    def sigma_given_theta(self) -> SigmaGivenTheta | None:
        return self.sigma

    @property
    def gap(self) -> float:
        """The usual distance between neighbouring points."""
        return float(np.median(np.diff(self.theta))) if self.theta.size > 1 else 1.0

    @property
    def spread(self) -> float:
        """Never 0, though one point may have all the probability."""
        return max(self.sd, self.gap / 100)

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

    def _sf(self, x: Floats) -> Floats:
        return np.append(np.cumsum(self.posterior[::-1])[::-1], 0)[
            np.searchsorted(self.theta, x, side="right")
        ]

    def _quantile(self, p: Floats) -> Floats:
        return self.theta[np.minimum(np.searchsorted(np.cumsum(self.posterior), p), self.theta.size - 1)]

    def error(self, exact: Distribution) -> float:
        """The most by which any probability "θ is below x" is wrong."""
        must_be(Distribution, exact, "The exact posterior must be a distribution")
        through = np.cumsum(self.posterior)
        return float(np.abs(np.stack([through, through - self.posterior]) - exact.cdf(self.theta)).max())


class Discrete(BayesTable, Prior):
    """A prior that allows only these values of θ. The weights need not sum to 1."""

    label = "Discrete"
    parameters = (
        Parameter("thetas", "Values of θ", "The only ones that the prior allows", kind="list"),
        Parameter("weights", "Their weights", "As 1,2,3,2,1, or 1/5, or 10%", low=0, kind="list"),
    )

    def __init__(self, theta: Iterable[float], weights: Iterable[float]) -> None:
        points = Data.from_values(theta).raw("A discrete prior")
        log_prior, order = log_shares(weights, points.size, "values of θ"), np.argsort(points)
        if np.unique(points).size < points.size:
            raise InputError("Each value of θ may be listed only once.")
        super().__init__(points[order], log_prior[order], np.zeros_like(points))

    @classmethod
    def from_parameters(cls, *values: tuple[float, ...]) -> Self:
        if not all(values):
            raise InputError("A discrete prior needs both values of θ and weights.")
        return cls(*values)

    @classmethod
    def suggested(cls, mu0: float, tau0: float, sigma: float, ybar: float) -> dict[str, Any]:
        """Five points with the mean and SD of the present prior."""
        points = (float(f"{mu0 + step * tau0:.13g}") for step in range(-2, 3))
        return {
            "thetas": tuple(min(max(each, -LARGEST), LARGEST) for each in points),
            "weights": (1.0, 4.0, 6.0, 4.0, 1.0),
        }

    @classmethod
    def parameters_of(cls, distribution: Distribution) -> tuple[Any, ...] | None:
        if not isinstance(distribution, BayesTable):
            return None
        return tuple(distribution.theta.tolist()), tuple(
            float(f"{each:.7g}") for each in distribution.posterior
        )
