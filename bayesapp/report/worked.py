"""The Normal-Normal calculation, written out with its numbers put in."""

import math
from dataclasses import dataclass
from typing import cast

from scipy import special

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Normal, StudentT, z_multiplier
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.unknown_sigma import IntegratedLikelihood, JointT
from bayesapp.report.digits import decimals, fixed, percent

_NO_FORMULA = "This prior and these data give no formula to work through. The Compute page shows other ways."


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


def _unbroken(latex: str) -> str:
    """A narrow screen wraps a line after any sign that is not in braces."""
    return f"{{{latex}}}"


def worked_solution(fit: Fit, level: float) -> list[Step]:
    shares, prior = fit.compromise, fit.prior
    if isinstance(fit.likelihood, IntegratedLikelihood):
        return _with_sigma_unknown(fit, fit.likelihood, level)
    if shares is None or not isinstance(prior, Normal):
        raise InputError(_NO_FORMULA)
    places, predictive_places = decimals(fit.posterior), decimals(fit.predictive)
    # The weights need enough figures that the sum, worked as printed, gives the printed mean.
    figures = min(
        max(math.ceil(math.log10(max(abs(prior.mean), abs(fit.data.mean), 1e-300))) + places + 1, 5), 15
    )
    mu0, ybar = latex_number(prior.mean, figures + 2), latex_number(fit.data.mean, figures + 2)
    tau0, sigma = latex_number(prior.sd, 7), latex_number(fit.model.usual_sigma(fit.data), 7)
    before, gained, after = (
        latex_number(each, 6) for each in (shares.prior_precision, shares.data_precision, shares.precision)
    )
    prior_weight, data_weight = (latex_number(w, figures) for w in (shares.prior_weight, shares.data_weight))
    mean, sd = fixed(shares.mean, places), fixed(shares.sd, places)
    predictive_sd = fixed(shares.predictive_sd, predictive_places)
    from_prior, from_data = rf"{prior_weight} \times {mu0}", rf"{data_weight} \times {ybar}"
    z = latex_number(z_multiplier(level), 4)
    credible = r",\ ".join(fixed(end, places) for end in fit.posterior.interval(level))
    prediction = r",\ ".join(fixed(end, predictive_places) for end in fit.predictive.interval(level))
    return [
        Step(
            "precision",
            "Precision is one over the variance. The prior's and the data's add.",
            rf"\frac{{1}}{{\tau_n^2}} = \frac{{1}}{{\tau_0^2}} + \frac{{n}}{{\sigma^2}}"
            rf" = {{\frac{{1}}{{{tau0}^2}} + \frac{{{fit.data.n}}}{{{sigma}^2}}}}"
            f" = {_unbroken(f'{before} + {gained}')} = {after}",
        ),
        Step("sd", "That gives the posterior SD.", rf"\tau_n = \frac{{1}}{{\sqrt{{{after}}}}} = {sd}"),
        Step(
            "weights",
            "Each weight is a share of the posterior precision.",
            rf"w_\text{{prior}} = \frac{{{before}}}{{{after}}} = {prior_weight}, \quad"
            rf" {{w_\text{{data}} = \frac{{{gained}}}{{{after}}}}} = {data_weight}",
        ),
        Step(
            "mean",
            "The posterior mean is the weighted average of the two means.",
            rf"\mu_n = w_\text{{prior}}\,\mu_0 + w_\text{{data}}\,\bar y"
            f" = {_unbroken(from_prior)} + {_unbroken(from_data)} = {mean}",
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


def _with_sigma_unknown(fit: Fit, likelihood: IntegratedLikelihood, level: float) -> list[Step]:
    before, after, theta, n = likelihood.before, likelihood.after, fit.posterior, fit.data.n
    if before.weight and not isinstance(theta, JointT):
        raise InputError(_NO_FORMULA)
    places, share = decimals(theta), percent(level)
    ybar, mu0 = (latex_number(float(fixed(each, places + 2))) for each in (fit.data.mean, before.centre))
    kappa0, kappa, squares = (latex_number(each, 6) for each in (before.weight, after.weight, after.floor))
    terms = [(r"(n - 1)s^2", rf"{n - 1} \times {latex_number(fit.data.sd_or_zero, 6)}^2")]
    if before.floor:
        terms.insert(0, (r"\nu_0\sigma_0^2", latex_number(before.floor, 6)))
    steps = []
    if before.weight:
        terms.append(
            (
                r"\frac{\kappa_0 n}{\kappa_n}(\bar y - \mu_0)^2",
                rf"\frac{{{kappa0} \times {n}}}{{{kappa}}}({ybar} - {mu0})^2",
            )
        )
        steps += [
            Step(
                "worth",
                "The prior is worth κ₀ = σ₀²/τ₀² observations, and the data add theirs.",
                rf"\kappa_n = \kappa_0 + n = {kappa0} + {n} = {kappa}",
            ),
            Step(
                "mean",
                "Those weight the two means.",
                rf"\mu_n = \frac{{\kappa_0\mu_0 + n\bar y}}{{\kappa_n}} = "
                rf"\frac{{{kappa0} \times {mu0} + {n} \times {ybar}}}{{{kappa}}} = {fixed(after.centre, places)}",
            ),
        ]
    symbols, numbers = (" + ".join(side) for side in zip(*terms, strict=True))
    steps.append(
        Step(
            "squares",
            "All that is known of σ is in a sum of squares.",
            f"S = {symbols} = {numbers} = {squares}",
        )
    )

    def interval(of: Distribution) -> str:
        return "[" + r",\ ".join(fixed(end, decimals(of)) for end in of.interval(level)) + "]"

    if not isinstance(theta, JointT):
        power = latex_number(after.count / 2, 6)
        return [
            *steps,
            Step(
                "likelihood",
                "Averaging over σ leaves a likelihood for θ that is a t in shape.",
                rf"L(\theta) \propto \left[S + n(\bar y - \theta)^2\right]^{{-(\nu_0 + n)/2}} = "
                rf"\left[{squares} + {n}({ybar} - \theta)^2\right]^{{-{power}}}",
            ),
            Step(
                "credible",
                f"Times the prior, that has no formula. A fine grid gives the {share} credible interval.",
                interval(theta),
            ),
            Step(
                "prediction",
                f"Given θ, a new value is a t about it. Averaging over θ gives the {share} prediction interval.",
                interval(fit.predictive),
            ),
        ]
    df, t = latex_number(theta.df, 6), latex_number(StudentT(0, 1, theta.df).interval(level)[1], 5)
    centre, scale, count = (
        fixed(theta.centre, places),
        latex_number(theta.scale, 5),
        r"\kappa_n" if before.weight else "n",
    )
    counted = (r"\nu_0 + " if before.floor else "") + ("n" if before.weight else "n - 1")
    chis = (latex_number(float(special.chdtri(theta.df, p)), 5) for p in ((1 - level) / 2, (1 + level) / 2))
    sigma = cast(Distribution, fit.sigma_posterior)
    return [
        *steps,
        Step("df", "θ's posterior is a t, with these degrees of freedom.", rf"\nu = {counted} = {df}"),
        Step(
            "scale",
            "Its scale takes the place of the SD.",
            rf"\sqrt{{\frac{{S}}{{\nu\,{count}}}}} = \sqrt{{\frac{{{squares}}}{{{df} \times {kappa}}}}} = {scale}",
        ),
        Step(
            "credible",
            f"The {share} credible interval reaches {t} scales each way, more than z would.",
            rf"{centre} \pm {t} \times {scale} = {interval(theta)}",
        ),
        Step(
            "sigma",
            f"S/σ² is χ² with the same degrees of freedom, which gives the {share} interval for σ.",
            r"\left["
            + r",\ ".join(rf"\sqrt{{{squares} / {chi}}}" for chi in chis)
            + rf"\right] = {interval(sigma)}",
        ),
        Step(
            "prediction",
            f"One new observation is a wider t, which gives the {share} prediction interval.",
            rf"{centre} \pm {t} \times {scale} \times \sqrt{{1 + {kappa}}} = {interval(fit.predictive)}",
        ),
    ]
