"""Tests, beside a posterior probability and a Bayes factor."""

import math

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import LN10, Significance, log10_bayes_factor, t_test, z_test
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import chance_above, chance_below, power_of_ten, significant


def has_heights(fit: Fit, null: float) -> bool:
    return fit.prior.is_proper and fit.prior.logpdf(null) > -math.inf


def bayes_factor_sentences(fit: Fit, null: float) -> list[str]:
    log10, value = log10_bayes_factor(fit, null), spell(null)
    better, worse = "the prior", f"θ = {value}"
    if log10 < 0:
        better, worse = worse, better
    said = [
        f"The Bayes factor for the prior against θ = {value} is {power_of_ten(log10, 5)}: "
        f"{better} predicted the data {power_of_ten(abs(log10), 5)} times as well as {worse} did."
    ]
    if not has_heights(fit, null):
        return [*said, "The prior rules θ₀ out, so there are no heights to compare there."]
    before = fit.prior.logpdf(null) / LN10
    heights = f"{power_of_ten(before)} over {power_of_ten(before - log10)}"
    return [*said, f"That is the prior's height at θ₀ over the posterior's, the two dots: {heights}."]


def p_value(test: Significance) -> str:
    if test.p > 0.999:
        return "over 0.999"
    return power_of_ten(test.log10_p) if math.isfinite(test.log10_p) else "under 10⁻³⁰⁰"


def test_sentences(fit: Fit, null: float, alternative: str) -> list[str]:
    said = []
    for name, test, basis in (("z", z_test, "σ"), ("t", t_test, "the sample SD")):
        try:
            result = test(fit, null, alternative)
        except InputError as error:
            said.append(str(error))
        else:
            sides = "two-sided" if alternative == "two-sided" else "one-sided"
            statistic = significant(result.statistic, 4)
            said.append(
                f"The {name} test, with {basis}: {name} = {statistic}, {sides} p-value {p_value(result)}."
            )
    return said


def sides_sentence(fit: Fit, null: float) -> str:
    above, below = chance_above(fit.posterior, null), chance_below(fit.posterior, null)
    return f"The posterior probability that θ is above {spell(null)} is {above}; below it, {below}."


def factor_by_width(widths: Floats, log10_factors: Floats) -> str:
    return (
        f"The Bayes factor goes from {power_of_ten(log10_factors[0])} at a width of {significant(widths[0])} "
        f"to {power_of_ten(log10_factors[-1])} at {significant(widths[-1])}."
    )
