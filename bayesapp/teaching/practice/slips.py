"""The usual slips, and the mean, SD or multiplier that each one leads to."""

import math
from dataclasses import dataclass

from bayesapp.compute.distributions.families import z_multiplier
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
    "no_prior": "The prior left out. The data alone give ȳ and σ/√n, but the prior's precision, 1/τ₀², counts too.",
    "credible": "The credible interval for the prediction interval. One new value also varies about θ, by σ.",
    "predictive": "The SD of one new value for the SD of θ. The question is about the mean, so use the posterior SD.",
    "sigma_alone": "σ alone. θ is uncertain too, so add the posterior variance to σ² before taking the root.",
    "added_sds": "Added SDs. Add the two variances, and then take the square root.",
    "one_sd": "No multiplier. The interval reaches z SDs each way, not one.",
    "other_tail": "The other tail. Subtract from 1, and sketch the curve to see which side is wanted.",
    "half_width": "Half the width for the whole. The interval reaches z SDs each way, so it is 2z SDs wide.",
    "rounded_down": "Rounded down. That n leaves the interval a little too wide, so round up.",
    "usual_z": "The multiplier for 95%. 1.96 is only for 95%: use 1.645 for 90%, and 2.576 for 99%.",
    "one_tail_z": "All the rest in one tail. A central interval leaves half of it on each side, so z is larger.",
    # σ unknown
    "z_for_t": "z for t. σ is estimated, which adds doubt, so the multiplier comes from a t distribution.",
    "wrong_df": "The wrong degrees of freedom. They are n - 1 with a flat prior, and ν₀ + n with a conjugate one.",
    "s_alone": "s alone. That is how much individuals vary: use s/√n for θ, and s√(1 + 1/n) for one new value.",
    "s_over_n": "s/n for s/√n. Divide by the square root of n.",
    "data_alone": "The prior left out. It counts as κ₀ observations of θ, and as ν₀ of σ.",
    "no_kappa": "No division by κₙ. √(S/ν) estimates σ, and the scale for θ is √(S/(ν κₙ)).",
    "no_gap": "The gap left out of S. The distance from μ₀ to ȳ also says something about σ.",
    # Setting a prior
    "individuals_sd": "σ for τ₀. σ is how much individuals vary, and τ₀ is how unsure we are about their mean.",
    "prior_variance": "Variance for SD. The question asks for τ₀, not τ₀².",
    "whole_width": "The whole width for half. The range reaches z SDs each way, so divide its width by 2z.",
    "undivided": "No division by z. The stated value is z prior SDs from the centre, not one.",
    "multiplied": "Multiplied by z. The distance is z × τ₀, so divide it by z.",
    "two_tail_z": "The z of a central interval. Here all the rest is in one tail, so z is smaller.",
    "midpoint": "Halfway between the two values. A Normal's mean is the value with half the probability on each side.",
    "worth_no_root": "σ/m for σ/√m. A prior that is worth m observations has the SD of a mean of m.",
    "worth_inverted": "Multiplied by √m. A prior that is worth more observations is narrower, so divide.",
    # What an interval means
    "about_theta": "A statement about the mean. A prediction interval is for one new value, and is much wider.",
    "about_individuals": "A statement about individuals. This interval is for their mean, and they vary far more.",
    "about_next_mean": "A statement about the next sample's mean. That has a spread of its own, and its own interval.",
    "as_confidence": "That describes a confidence interval. This one gives a probability, for this prior and sample.",
    "as_credible": "A confidence interval read as a credible one. A probability for θ comes from the posterior.",
    # Which picture
    "widened": "Wider because the two disagree. Precisions add wherever the peaks are, so the posterior is narrowest.",
    "averaged_sds": "A width between the other two. Precisions add, so the posterior is narrower than both.",
}
# Common enough to be looked for together with a second slip in the same number.
WITH_ANY_OTHER = ("usual_z", "z_for_t")
# The multipliers that tables and rules of thumb give.
_TABLE_Z = {0.9: (1.645, 1.64, 1.65), 0.95: (1.96, 2.0), 0.99: (2.576, 2.58, 2.6)}


def allowed_z(level: float) -> tuple[float, ...]:
    """The exact one first."""
    return z_multiplier(level), *_TABLE_Z[level]


def mistaken_z(level: float) -> dict[str, tuple[float, ...]]:
    one_tail = z_multiplier(2 * level - 1)
    usual = {} if level == 0.95 else {"usual_z": _TABLE_Z[0.95]}
    return usual | {"one_tail_z": (one_tail, round(one_tail, 2))}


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
