"""The Normal-Normal model, where everything has a formula."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

import numpy as np

from bayesapp.compute.distributions.base import Floats, Numbers, T
from bayesapp.compute.distributions.families import Normal

# Float64 holds 16 digits, so an SD under this share of the mean leaves too few to draw a curve with.
NARROWEST = 1e-10


@dataclass(frozen=True)
class Compromise(Generic[T]):
    """How prior and data share the posterior. Given arrays, it holds many scenarios at once."""

    prior_precision: T
    data_precision: T
    precision: T
    prior_weight: T
    data_weight: T
    mean: T
    sd: T
    predictive_sd: T
    prior_worth: T  # in observations


def compromise(mu0: T, tau0: T, sigma: T, n: T, ybar: T) -> Compromise[T]:
    """Precisions add, and the means are averaged by precision."""
    prior_precision = 1 / (tau0 * tau0)
    data_precision = n / (sigma * sigma)
    precision = prior_precision + data_precision
    prior_weight = prior_precision / precision
    data_weight = data_precision / precision
    sd = tau0 * _root(prior_weight)
    return Compromise(
        prior_precision,
        data_precision,
        precision,
        prior_weight,
        data_weight,
        mean=prior_weight * mu0 + data_weight * ybar,
        sd=sd,
        predictive_sd=_root(sd * sd + sigma * sigma),
        prior_worth=sigma * sigma * prior_precision,
    )


def _root(x: T) -> T:
    # A square root, unlike a power, is rounded alike for a number and an array, so a drag ends as it ran.
    root: T = np.sqrt(x) if isinstance(x, np.ndarray) else float(np.sqrt(x))
    return root


def conjugate_posterior(prior: Normal, sigma: float, n: float, ybar: float) -> Normal:
    shares = compromise(prior.mean, prior.sd, sigma, n, ybar)
    mean = shares.mean
    if abs(shares.prior_weight * prior.mean) * NARROWEST > shares.sd:
        # Huge means of opposite sign cancel, and rounding would be larger than the posterior SD.
        worth = (Fraction(sigma) / Fraction(prior.sd)) ** 2
        mean = float((worth * Fraction(prior.mean) + Fraction(n) * Fraction(ybar)) / (worth + Fraction(n)))
    return Normal(mean, shares.sd, derived=True)


def standard_error(sigma: Numbers, n: Numbers) -> Floats:
    """σ/√n, the SD of ȳ and the width of the likelihood. It is infinite where n is 0."""
    with np.errstate(divide="ignore"):
        return np.asarray(sigma / np.sqrt(n))
