"""The Normal-Normal calculation, written out with its numbers put in."""

import math
from dataclasses import dataclass

from bayesapp.compute.distributions.families import Normal, z_multiplier
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.report.digits import decimals, fixed, percent


@dataclass(frozen=True)
class Step:
    key: str
    words: str
    latex: str


def latex_number(value: float, figures: int = 15) -> str:
    """A number fit to stand in a product: a negative one or a power of ten is in brackets."""
    mantissa, _, exponent = f"{value + 0.0:.{figures}g}".partition("e")
    if exponent:
        return rf"({mantissa} \times 10^{{{int(exponent)}}})"
    return f"({mantissa})" if value < 0 else mantissa


def worked_solution(fit: Fit, level: float) -> list[Step]:
    shares, prior = fit.compromise, fit.prior
    if shares is None or not isinstance(prior, Normal):
        raise InputError("Only a Normal prior with a Normal likelihood has a formula to work through.")
    places, predictive_places = decimals(fit.posterior), decimals(fit.predictive)
    # The weights need enough figures that the sum, worked as printed, gives the printed mean.
    figures = min(
        max(math.ceil(math.log10(max(abs(prior.mean), abs(fit.data.mean), 1e-300))) + places + 1, 5), 15
    )
    mu0, ybar = latex_number(prior.mean, figures + 2), latex_number(fit.data.mean, figures + 2)
    tau0, sigma = latex_number(prior.sd, 7), latex_number(fit.model.sigma, 7)
    before, gained, after = (
        latex_number(each, 6) for each in (shares.prior_precision, shares.data_precision, shares.precision)
    )
    prior_weight, data_weight = (latex_number(w, figures) for w in (shares.prior_weight, shares.data_weight))
    mean, sd = fixed(shares.mean, places), fixed(shares.sd, places)
    predictive_sd = fixed(shares.predictive_sd, predictive_places)
    z = latex_number(z_multiplier(level), 4)
    credible = r",\ ".join(fixed(end, places) for end in fit.posterior.interval(level))
    prediction = r",\ ".join(fixed(end, predictive_places) for end in fit.predictive.interval(level))
    return [
        Step(
            "precision",
            "Precision is one over the variance. The prior's and the data's add.",
            rf"\frac{{1}}{{\tau_n^2}} = \frac{{1}}{{\tau_0^2}} + \frac{{n}}{{\sigma^2}}"
            rf" = \frac{{1}}{{{tau0}^2}} + \frac{{{fit.data.n}}}{{{sigma}^2}} = {before} + {gained} = {after}",
        ),
        Step("sd", "That gives the posterior SD.", rf"\tau_n = \frac{{1}}{{\sqrt{{{after}}}}} = {sd}"),
        Step(
            "weights",
            "Each weight is a share of the posterior precision.",
            rf"w_\text{{prior}} = \frac{{{before}}}{{{after}}} = {prior_weight}, \quad"
            rf" w_\text{{data}} = \frac{{{gained}}}{{{after}}} = {data_weight}",
        ),
        Step(
            "mean",
            "The posterior mean is the weighted average of the two means.",
            rf"\mu_n = w_\text{{prior}}\,\mu_0 + w_\text{{data}}\,\bar y"
            rf" = {prior_weight} \times {mu0} + {data_weight} \times {ybar} = {mean}",
        ),
        Step(
            "credible",
            f"The {percent(level)} credible interval for θ reaches {z} posterior SDs each way.",
            rf"\mu_n \pm z\,\tau_n = {mean} \pm {z} \times {sd} = [{credible}]",
        ),
        Step(
            "predictive_sd",
            "One new observation varies about θ, and θ is uncertain too, so the two variances add.",
            rf"\sqrt{{\tau_n^2 + \sigma^2}} = \sqrt{{{sd}^2 + {sigma}^2}} = {predictive_sd}",
        ),
        Step(
            "prediction",
            f"That gives the {percent(level)} prediction interval.",
            rf"{mean} \pm {z} \times {predictive_sd} = [{prediction}]",
        ),
    ]
