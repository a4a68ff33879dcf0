"""Repeat a study many times, and see how often each kind of interval holds θ."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.distributions.families import Normal, StudentT, z_multiplier
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import must_be_prior
from bayesapp.compute.models.base import Model
from bayesapp.compute.models.conjugate import compromise
from bayesapp.compute.parameters import LARGEST_COUNT, LEVEL, SIGMA, N, Parameter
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
    can_cover: bool = True  # which tells a rate of 0 from one too small for a float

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
    sigmas: Floats
    credible: Intervals
    confidence: Intervals
    plug_in: Intervals | None  # ȳ ± zs/√n, where σ is unknown


def coverage(
    prior: Distribution,
    model: Model,
    n: int,
    sigma: float,
    *,
    theta: float | None = None,
    level: float = 0.95,
    studies: int = 100,
    seed: int = 1,
) -> Coverage:
    """With no `theta`, each study draws its own from the prior, and its σ too if that has a proper prior.

    Otherwise `sigma` is the true σ, whether the model knows it or not.
    """
    must_be_prior(prior)
    n, studies, level = N.count(n), STUDIES.count(studies), LEVEL.check(level)
    if n < model.fewest_for_interval:
        raise InputError(
            f"A study needs enough data for an interval. Make n at least {model.fewest_for_interval}."
        )
    prior, truths = model.marginal_prior(prior), generator(seed, "coverage: true values")
    exact, can_cover, sigmas = None, True, np.full(studies, SIGMA.check(sigma))
    if theta is not None:
        theta = THETA.check(theta)
        thetas, can_cover = np.full(studies, theta), _within_reach(prior, theta)
        exact = model.credible_rate(prior, n, theta, level) if can_cover else 0.0
    elif not prior.is_proper:
        raise InputError(
            "θ cannot be drawn from a flat prior, whose area is infinite. Keep θ fixed, or choose a Normal prior."
        )
    else:
        thetas = prior.sample(studies, truths)
        if model.draws_sigma(prior):
            sigmas = model.draw_sigmas(prior, thetas, truths)
            # A posterior probability, averaged over the data. A discrete interval holds more than its level.
            exact = None if prior.is_discrete else level
    ends = model.repeated_intervals(prior, thetas, sigmas, n, level, generator(seed, "coverage: samples"))

    def intervals(row: int, exact: float | None) -> Intervals:
        low, high = ends[row : row + 2]
        return Intervals(low, high, (low <= thetas) & (thetas <= high), level, exact)

    plug_in = intervals(4, plug_in_rate(n, level)) if len(ends) > 4 else None
    credible = replace(intervals(0, exact), can_cover=can_cover)
    return Coverage(thetas, sigmas, credible, intervals(2, model.confidence_rate(level)), plug_in)


def _within_reach(prior: Distribution, theta: float) -> bool:
    """Whether any data could give a central interval that holds θ. It may span a gap in a discrete prior."""
    if isinstance(prior, BayesTable):
        points = prior.theta[np.isfinite(prior.log_posterior)]
        return bool(points[0] <= theta <= points[-1])
    return prior.support[0] < theta < prior.support[1]


@dataclass(frozen=True)
class SquaredErrors:
    """How far two estimates fall from a fixed θ over repeated studies: the mean of (estimate - θ)², with σ known."""

    prior: Normal
    sigma: float
    n: int

    @property
    def of_sample_mean(self) -> float:
        """ȳ has no bias, so this is its variance, at any θ."""
        return self.sigma**2 / self.n

    def of_posterior_mean(self, theta: Floats) -> Floats:
        """The prior takes away variance, and adds a bias towards its own mean."""
        shares = compromise(self.prior.mean, self.prior.sd, self.sigma, self.n, self.prior.mean)
        bias = shares.prior_weight * (self.prior.mean - theta)
        return shares.data_weight**2 * self.of_sample_mean + bias**2

    @property
    def posterior_wins(self) -> tuple[float, float]:
        """The values of θ between which the posterior mean has the smaller error."""
        reach = (self.of_sample_mean + 2 * self.prior.sd**2) ** 0.5
        return self.prior.mean - reach, self.prior.mean + reach


def plug_in_rate(n: int, level: float) -> float:
    """How often ȳ ± zs/√n holds θ."""
    return StudentT(0, 1, n - 1).between(-z_multiplier(level), z_multiplier(level))


def doubted_theta(prior: Distribution) -> float:
    """A value far out in the prior that it still allows, where the two intervals differ most plainly."""
    if prior.is_discrete:
        return float(prior.key_points()[0])
    return max(prior.quantile(0.5) - 3 * prior.spread, prior.support[0] + prior.spread / 5)


def doubts(prior: Distribution, theta: float) -> bool:
    """Whether nearly all of the prior is on likelier values. So a uniform prior doubts none that it allows."""
    heights = prior.logpdf(prior.quantile(np.linspace(0.0005, 0.9995, 1000)))
    return bool((heights > prior.logpdf(theta) + 1e-9).mean() > USUAL)
