"""Repeat a study many times, and see how often each kind of interval holds θ."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from bayesapp.compute.conjugate import compromise
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.families import Normal, central_interval, noise, z_multiplier
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import DF, SIGMA, N, Parameter
from bayesapp.compute.randomness import generator

STUDIES = Parameter("studies", "Studies", "", 100, 10_000, whole=True)
THETA = Parameter("theta", "The true θ", "")
_MOST_ON_A_GRID = 400
_MOST_WITH_T = 100
_LARGEST_T_STUDY = 10_000
_FARTHEST_Z = 8.0


@dataclass(frozen=True)
class Intervals:
    """One kind of interval in every study. `exact` is its true rate, known under a Normal likelihood."""

    low: Floats
    high: Floats
    covers: NDArray[np.bool_]
    exact: float | None

    @property
    def rate(self) -> float:
        return float(self.covers.mean())


@dataclass(frozen=True)
class Coverage:
    thetas: Floats
    credible: Intervals
    confidence: Intervals


def coverage(
    prior: Distribution,
    n: int,
    sigma: float,
    df: float | None = None,
    *,
    theta: float | None = None,
    level: float = 0.95,
    studies: int = 100,
    seed: int = 1,
) -> Coverage:
    """With no `theta`, each study draws its own from the prior. Without a formula, there are fewer studies."""
    n, sigma, studies, z = N.count(n), SIGMA.check(sigma), STUDIES.count(studies), z_multiplier(level)
    if n == 0:
        raise InputError("A study needs data. Make n at least 1.")
    if df is not None and DF.check(df) and n > _LARGEST_T_STUDY:
        raise InputError(
            f"Under a t likelihood every value is simulated, so n can be at most {_LARGEST_T_STUDY:,}."
        )
    has_formula = isinstance(prior, Normal) and df is None
    if not has_formula:
        studies = min(studies, _MOST_ON_A_GRID if df is None else _MOST_WITH_T)
    se, rng = sigma / math.sqrt(n), generator(seed, 3)
    thetas = (
        prior.sample(studies, generator(seed, 1)) if theta is None else np.full(studies, THETA.check(theta))
    )
    if df is None:
        means = thetas + se * rng.standard_normal(studies)
        samples = (Data(n, mean) for mean in means)
    else:
        simulated = [Data.from_values(each + noise(sigma, df).sample(n, rng)) for each in thetas]
        means, samples = np.array([sample.mean for sample in simulated]), (sample for sample in simulated)
    if isinstance(prior, Normal) and has_formula:
        shares = compromise(prior.mean, prior.sd, sigma, n, means)
        credible = np.array(central_interval(shares.mean, shares.sd, z))
    else:
        credible = np.array([Fit(prior, sample, sigma, df).posterior.interval(level) for sample in samples]).T

    def intervals(ends: Floats, exact: float | None) -> Intervals:
        return Intervals(ends[0], ends[1], (ends[0] <= thetas) & (thetas <= ends[1]), exact)

    exact: float | None = None
    if theta is None:  # a posterior probability, averaged over the data, whatever the model
        exact = level
    elif df is None:
        exact = _exact_credible_rate(prior, n, sigma, theta, level)
    confidence = intervals(np.array(central_interval(means, se, z)), level if df is None else None)
    return Coverage(thetas, intervals(credible, exact), confidence)


def _exact_credible_rate(prior: Distribution, n: int, sigma: float, theta: float, level: float) -> float:
    """The posterior moves up with ȳ under any prior, so the values of ȳ that cover θ form one range."""
    from scipy.optimize import brentq  # slow to import

    def z_at_which_theta_is(quantile: float) -> float:
        def excess(z: float) -> float:
            return (
                Fit(prior, Data(n, theta + z * sigma / math.sqrt(n)), sigma).posterior.cdf(theta) - quantile
            )

        if excess(-_FARTHEST_Z) <= 0:
            return -math.inf
        return (
            math.inf
            if excess(_FARTHEST_Z) >= 0
            else float(brentq(excess, -_FARTHEST_Z, _FARTHEST_Z, xtol=1e-7))
        )

    return float(ndtr(z_at_which_theta_is((1 - level) / 2)) - ndtr(z_at_which_theta_is((1 + level) / 2)))
