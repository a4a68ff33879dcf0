"""The numbers that Explore shows, for every step of one slider at once."""

import math

import numpy as np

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
) -> dict[str, Numbers]:
    """Any of the five may be an array; a result that does not depend on it stays a single number.

    With `before`, the prediction, of the mean of m, is the prior's.
    The likelihood's SD is 0 where there is no likelihood.
    """
    shares, z = compromise(mu0, tau0, sigma, n, ybar), z_multiplier(level)
    mean, sd = (mu0, tau0) if before else (shares.mean, shares.sd)
    noise = sigma / math.sqrt(m)
    return {
        "prior_mean": mu0,
        "prior_sd": tau0,
        "likelihood_mean": ybar,
        "likelihood_sd": np.where(n > 0, standard_error(sigma, n), 0),
        **_summary("posterior", shares.mean, shares.sd, z),
        **_summary("predictive", mean, np.sqrt(sd * sd + noise * noise), z),
    }


def _summary(name: str, mean: Numbers, sd: Numbers, z: float) -> dict[str, Numbers]:
    low, high = central_interval(mean, sd, z)
    return {
        f"{name}_mean": mean,
        f"{name}_sd": sd,
        f"{name}_low": low,
        f"{name}_high": high,
    }
