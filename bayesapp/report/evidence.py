"""Tests, beside a posterior probability and a Bayes factor."""

import math

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import LN10, Significance, log10_bayes_factor, t_test, z_test
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import chance_above, chance_below, power_of_ten, significant

_EVEN = 1e-3  # a log₁₀ factor whose sign says nothing


def has_heights(fit: Fit, null: float) -> bool:
    return fit.prior.is_proper and fit.prior.logpdf(null) > -math.inf


def bayes_factor_sentences(fit: Fit, null: float) -> list[str]:
    if not fit.data.n:
        raise InputError("A Bayes factor says which predicted the data better, so it needs data too.")
    log10, value = log10_bayes_factor(fit, null), spell(null)
    better, worse = "the prior", f"θ = {value}"
    if log10 < 0:
        better, worse = worse, better
    times = power_of_ten(abs(log10), 5)
    meaning = (
        "the two predicted the data equally well"
        if times == "1"
        else f"{better} predicted the data {times} times as well as {worse} did"
    )
    said = [f"The Bayes factor for the prior against θ = {value} is {power_of_ten(log10, 5)}: {meaning}."]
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
            said.append(error.on_screen)
            if not fit.data.n:  # the other test would say the same
                break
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
    """What the curve does over the widths that are drawn."""

    def at(place: int) -> str:
        return f"{power_of_ten(log10_factors[place])} at a width of {significant(widths[place])}"

    if (np.abs(log10_factors) < _EVEN).all():
        return "The Bayes factor stays so near 1 at these widths that it favours neither."
    top = int(log10_factors.argmax())
    peak = f" Its highest is {at(top)}." if 0 < top < widths.size - 1 else ""
    if (log10_factors > _EVEN).all() or (log10_factors < -_EVEN).all():
        side = f"It favours {'the prior' if log10_factors[0] > 0 else 'θ₀'} at every width that is drawn."
    else:
        side = "It favours the prior where the curve is above “Even”, and θ₀ where it is below."
    falling = " At the right-hand end it is falling, because a wider prior spreads its bets." * bool(
        log10_factors[-1] < log10_factors[-2]
    )
    return f"The Bayes factor goes from {at(0)} to {at(-1)}.{peak} {side}{falling}"
