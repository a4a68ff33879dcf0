"""The numbers that Explore shows, for every step of every slider at once."""

import math
from typing import Any

import numpy as np
from scipy.special import ndtr

from bayesapp.compute.distributions.base import Numbers
from bayesapp.compute.distributions.families import central_interval, z_multiplier
from bayesapp.compute.models.conjugate import compromise, standard_error


def sweep(
    mu0: Numbers,
    tau0: Numbers,
    sigma: Numbers,
    n: Numbers,
    ybar: Numbers,
    *,
    level: float,
    before: bool,
    m: int = 1,
) -> dict[str, Any]:
    """Any of the five may be an array; a result that does not depend on it stays a single number.

    With `before`, the prediction, of the mean of m, is the prior's. What does not exist has a width of NaN.
    """
    shares = compromise(mu0, tau0, sigma, n, ybar)
    theta = (mu0, tau0) if before else (shares.mean, shares.sd)
    return {
        "prior_at": mu0,
        "prior_width": tau0,
        "prior_weight": shares.prior_weight,
        "data_weight": shares.data_weight,
        "likelihood_at": ybar,
        "likelihood_width": _error(sigma, n),
        **normal_columns("posterior", shares.mean, shares.sd, level),
        **_prediction(*theta, sigma / math.sqrt(m), level),
    }


def flat_sweep(
    sigma: Numbers, n: Numbers, ybar: Numbers, *, level: float, before: bool, m: int = 1
) -> dict[str, Any]:
    """Under a flat prior the posterior is the likelihood."""
    error = _error(sigma, n)
    return {
        "likelihood_at": ybar,
        "likelihood_width": error,
        **normal_columns("posterior", ybar + 0 * error, error, level),
        **_prediction(ybar, error, sigma / math.sqrt(m), level),
    }


def _error(sigma: Numbers, n: Numbers) -> Numbers:
    return np.where(n > 0, standard_error(sigma, n), np.nan)


def _prediction(mean: Numbers, sd: Numbers, noise: Numbers, level: float) -> dict[str, Any]:
    return normal_columns("predictive", mean, np.sqrt(sd * sd + noise * noise), level)


def normal_columns(name: str, mean: Numbers, sd: Numbers, level: float) -> dict[str, Any]:
    low, high = central_interval(mean, sd, z_multiplier(level))
    parts = {"at": mean, "width": sd, "mean": mean, "sd": sd, "spread": sd, "low": low, "high": high}
    return {f"{name}_{part}": each for part, each in parts.items()} | {
        f"{name}_cdf": lambda x: ndtr((x - mean) / sd)
    }
