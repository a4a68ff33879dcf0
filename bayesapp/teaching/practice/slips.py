"""The usual slips, and the mean and SD that each one leads to."""

import math
from dataclasses import dataclass

from bayesapp.compute.models.conjugate import compromise, standard_error
from bayesapp.scenario.scenario import Scenario

SLIPS = {
    "variance": "Variance for SD. One over the precision is the variance: take its square root.",
    "precision": "Precision for SD. The SD is one over the square root of the precision.",
    "unsquared": "SDs where variances belong. Square τ₀ and σ: the precisions are 1/τ₀² and n/σ².",
    "one_value": "σ for σ/√n. The data are a mean of n values, so their precision is n/σ², not 1/σ².",
    "no_root": "σ/n for σ/√n. The data's precision is n/σ², not n²/σ².",
    "equal_weights": "Equal weights. The posterior mean is not halfway: weight each mean by its precision.",
    "swapped_weights": "Swapped weights. The mean with the larger precision gets the larger weight.",
    "no_prior": "The prior left out. Its precision, 1/τ₀², counts as well as the data's.",
    "credible": "The credible interval for the prediction interval. One new value also varies about θ, by σ.",
    "predictive": "The SD of one new value for the SD of θ. The question is about the mean, so use the posterior SD.",
    "sigma_alone": "σ alone. θ is uncertain too, so add the posterior variance to σ² before taking the root.",
    "added_sds": "Added SDs. Add the two variances, and then take the square root.",
    "one_sd": "No multiplier. The interval reaches z SDs each way, not one.",
    "other_tail": "The other tail. Subtract from 1, and sketch the curve to see which side is wanted.",
    "half_width": "Half the width for the whole. The interval reaches z SDs each way, so it is 2z SDs wide.",
    "rounded_down": "Rounded down. That n leaves the interval a little too wide, so round up.",
}


@dataclass(frozen=True)
class Working:
    """The mean and SD that a student carries into the last line of a problem."""

    mean: float
    sd: float


def workings(scenario: Scenario, *, predicting: bool = False) -> tuple[list[Working], dict[str, Working]]:
    """The right workings, exact and with two-digit weights, and each slip's; for θ or for one new value."""
    mu0, tau0, sigma, n, ybar = scenario.mu0, scenario.tau0, scenario.sigma, scenario.n, scenario.ybar
    right = compromise(mu0, tau0, sigma, n, ybar)
    mistaken = {
        "unsquared": compromise(mu0, math.sqrt(tau0), math.sqrt(sigma), n, ybar),
        "one_value": compromise(mu0, tau0, sigma, 1, ybar),
        "no_root": compromise(mu0, tau0, sigma, n * n, ybar),
    }
    slips = {name: Working(each.mean, each.sd) for name, each in mistaken.items()} | {
        "equal_weights": Working((mu0 + ybar) / 2, right.sd),
        "swapped_weights": Working(mu0 + ybar - right.mean, right.sd),
        "no_prior": Working(ybar, float(standard_error(sigma, n))),
    }
    if predicting:
        slips = {name: Working(each.mean, math.hypot(each.sd, sigma)) for name, each in slips.items()}
        sd = right.predictive_sd
        wrong_sds = {"credible": right.sd, "sigma_alone": sigma, "added_sds": right.sd + sigma}
    else:
        sd = right.sd
        wrong_sds = {"precision": right.precision, "predictive": right.predictive_sd}
    slips |= {name: Working(right.mean, each) for name, each in (wrong_sds | {"variance": sd**2}).items()}
    rough_mean = mu0 + round(right.data_weight, 2) * (ybar - mu0)
    return [Working(right.mean, sd), Working(rough_mean, sd)], slips
