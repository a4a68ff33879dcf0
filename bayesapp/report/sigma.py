"""What is known of an unknown σ, and what pretending to know it would give."""

import math
from collections.abc import Sequence

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.fit import Fit
from bayesapp.compute.gibbs import GibbsChain
from bayesapp.report.digits import decimals, ends, fixed, percent, significant
from bayesapp.report.html import table
from bayesapp.scenario.wording import Wording


def sigma_sentence(sigma: Distribution, level: float, wording: Wording) -> str:
    low, high, median = (
        significant(each, 4 + max(0, _extra_figures(sigma)))
        for each in (*sigma.interval(level), sigma.quantile(0.5))
    )
    moments = (
        "It has no mean and no SD" if not sigma.has_mean else f"Its mean is {significant(sigma.mean, 4)}"
    )
    if sigma.has_mean:
        moments += f", and its SD {significant(sigma.sd)}" if sigma.has_moments else ", and it has no SD"
    return (
        f"There is a {percent(level)} probability that σ is between {low} and {high}{wording.after_number}. "
        f"Its median is {median}. {moments}."
    )


def _extra_figures(sigma: Distribution) -> int:
    """For a σ that very many values have pinned down."""
    return math.floor(math.log10(sigma.quantile(0.5) / sigma.spread)) - 1


def plug_in_sentence(fit: Fit, plug_in: Fit, level: float) -> str:
    right, wrong = fit.posterior.interval(level), plug_in.posterior.interval(level)
    places = decimals(fit.posterior)
    return (
        f"Putting s = {significant(fit.data.sd, 4)} in for σ would give "
        f"{ends(wrong, places)} for θ, as if σ were certain. "
        f"Allowing for σ gives {ends(right, places)}."
    )


def joint_sentence(levels: Sequence[float]) -> str:
    shares = ", ".join(map(percent, levels))
    return (
        f"The regions hold {shares} of the probability. The further θ is "
        "from the data, the larger σ must be to explain them."
    )


def gibbs_caption(chain: GibbsChain, half_step: int, fit: Fit) -> str:
    """Even half-steps move θ, and odd ones σ."""
    sweep, places = half_step // 2, decimals(fit.posterior)
    theta, sigma = fixed(chain.thetas[sweep + 1], places), significant(chain.sigmas[sweep + half_step % 2], 4)
    if half_step % 2:
        return f"Sweep {sweep + 1}: hold θ at {theta}, and draw σ from the data's distances to it: {sigma}."
    return (
        f"Sweep {sweep + 1}: hold σ at {sigma} as if it were known, "
        f"and {'draw' if chain.is_exact else 'step'} θ: {theta}."
    )


def gibbs_note(chain: GibbsChain) -> str:
    stepped = (
        ""
        if chain.is_exact
        else " With this prior, θ given σ is not a Normal curve, so it takes a Metropolis step, and may stay."
    )
    return f"Each move is along one axis, and in the long run the chain fills the contours.{stepped}"


def gibbs_table(chain: GibbsChain, fit: Fit, sigma: Distribution, level: float) -> str:
    rows = [
        [
            f"{name}, {source}",
            fixed(each.quantile(0.5), decimals(exact)),
            ends(each.interval(level), decimals(exact)),
        ]
        for name, draws, exact in (("θ", chain.theta, fit.posterior), ("σ", chain.sigma, sigma))
        for source, each in ((f"{draws.values.size:,} sweeps", draws), ("exact", exact))
    ]
    return table(["", "Median", f"{percent(level)} interval"], rows)
