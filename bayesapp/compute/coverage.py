"""Repeat a study many times, and see how often each kind of interval holds θ."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import must_be_prior
from bayesapp.compute.models.base import Model
from bayesapp.compute.parameters import LARGEST_COUNT, LEVEL, N, Parameter
from bayesapp.compute.randomness import generator

STUDIES = Parameter("studies", "Studies", "", 100, LARGEST_COUNT, whole=True)
THETA = Parameter("theta", "The true θ", "")
USUAL = 0.95  # how much of chance's spread counts as usual


@dataclass(frozen=True)
class Intervals:
    """One kind of interval in every study. `exact` is its true rate, where that is known."""

    low: Floats
    high: Floats
    covers: NDArray[np.bool_]
    level: float
    exact: float | None

    @property
    def rate(self) -> float:
        return float(self.covers.mean())

    @property
    def usual(self) -> tuple[int, int]:
        """The counts that chance usually gives at the exact rate or, if that is unknown, at the level."""
        studies, rate = self.covers.size, self.level if self.exact is None else self.exact
        low, high = np.searchsorted(
            bdtr(np.arange(studies + 1), studies, rate), [(1 - USUAL) / 2, (1 + USUAL) / 2]
        )
        return int(low), int(high)


@dataclass(frozen=True)
class Coverage:
    thetas: Floats
    credible: Intervals
    confidence: Intervals


def coverage(
    prior: Distribution,
    model: Model,
    n: int,
    *,
    theta: float | None = None,
    level: float = 0.95,
    studies: int = 100,
    seed: int = 1,
) -> Coverage:
    """With no `theta`, each study draws its own from the prior."""
    must_be_prior(prior)
    n, studies, level = N.count(n), STUDIES.count(studies), LEVEL.check(level)
    if n == 0:
        raise InputError("A study needs data. Make n at least 1.")
    exact: float | None
    if theta is None:  # a posterior probability, averaged over the data, whatever the model
        thetas, exact = prior.sample(studies, generator(seed, "coverage: true values")), level
    else:
        theta = THETA.check(theta)
        thetas, exact = np.full(studies, theta), model.credible_rate(prior, n, theta, level)
    ends = model.repeated_intervals(prior, thetas, n, level, generator(seed, "coverage: samples"))

    def intervals(low: Floats, high: Floats, exact: float | None) -> Intervals:
        return Intervals(low, high, (low <= thetas) & (thetas <= high), level, exact)

    return Coverage(
        thetas, intervals(ends[0], ends[1], exact), intervals(ends[2], ends[3], model.confidence_rate(level))
    )


def doubted_theta(prior: Distribution) -> float:
    """A value that the prior doubts and still allows, where the two intervals differ most plainly."""
    return max(prior.quantile(0.5) - 3 * prior.spread, prior.support[0] + prior.spread / 5)


def doubts(prior: Distribution, theta: float) -> bool:
    low, high = prior.interval(USUAL)
    return not low <= theta <= high
