"""Draws and chains, beside the exact answer."""

import math

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.fit import Fit
from bayesapp.compute.mcmc import Chains
from bayesapp.report.digits import chance, decimals, ends, fixed, mean_and_sd, percent, significant
from bayesapp.report.html import NONE, paragraphs, table
from bayesapp.scenario.wording import Wording

_QUANTILES = (0.025, 0.25, 0.5, 0.75, 0.975)
_VERDICTS = {
    "mixed": "The chains have mixed: they agree with each other, and hold enough effective draws.",
    "too short": "The chains do not yet agree, or hold too few effective draws. Run them for longer.",
    "step too small": "The step is too small. Nearly every proposal is taken, but the chains only crawl.",
    "step too large": "The step is too large. Most proposals land far out and are rejected, so the chains stand still.",
    "separate peaks": "The chains have not mixed, so these draws cannot be trusted.",
    "stuck": "A chain is stuck: it took at most 1% of its proposals. These draws cannot be trusted.",
}
_GLOSSARY = (
    "R-hat compares the chains, and is 1 when they agree. The effective sample size is how many independent draws "
    "they are worth. The naive standard error (SE) of the mean ignores that each draw is near the last; the "
    "time-series one allows for it. Where there is no formula, “exact” is a very fine grid."
)


def summary_table(chains: Chains, exact: Distribution) -> str:
    """The summary that R's coda prints for JAGS, beside the exact values."""
    draws, places = chains.draws, decimals(exact) + 1

    def number(value: float | None) -> str:
        return NONE if value is None else fixed(value, places)

    mean, sd = mean_and_sd(exact, places)
    error = chains.time_series_se
    rows = [
        ["Mean", number(draws.mean), mean],
        ["SD", number(draws.sd), sd],
        ["Naive SE", significant(chains.naive_se), ""],
        ["Time-series SE", NONE if error is None else significant(error), ""],
        *([f"Quantile {p:g}", number(draws.quantile(p)), number(exact.quantile(p))] for p in _QUANTILES),
    ]
    return table(["", "MCMC", "Exact"], rows)


def diagnostics_table(chains: Chains) -> str:
    rows = [
        ["Acceptance rate", f"{chains.acceptance:.1%}", "about 44%"],
        ["R-hat", NONE if chains.rhat is None else fixed(chains.rhat, 3), "at most 1.01"],
        ["Effective sample size", NONE if chains.ess is None else f"{chains.ess:,.0f}", "at least 400"],
    ]
    return table(["", "These chains", "Aim"], rows) + paragraphs([_GLOSSARY], "aside")


def chains_verdict(chains: Chains) -> list[str]:
    count, length = chains.kept.shape
    said = [
        f"{_VERDICTS[chains.verdict]} ({count} chains of {length:,}, after {chains.warmup:,} of warm-up.)"
    ]
    if chains.modes > 1 and chains.verdict != "mixed":
        said.append(
            "This posterior has more than one peak. A step short enough to explore one seldom reaches another, "
            "so no step may work. The grid has no such trouble."
        )
    if chains.is_shortened:
        said.append("The chains are shorter than you asked, because these data make each step slow.")
    return said


def draws_sentence(draws: Draws, exact: Distribution, level: float) -> str:
    simulated, true = (ends(each.interval(level), decimals(exact)) for each in (draws, exact))
    return f"The middle {percent(level)} of the draws runs from {simulated}. The exact interval is {true}."


def step_caption(chains: Chains, fit: Fit, step: int) -> str:
    """What the first chain did at this step."""
    here, proposed = chains.positions[0, step], chains.proposals[0, step]
    log_ratio = fit.log_joint(proposed) - fit.log_joint(here)
    start, end = (fixed(each, decimals(fit.posterior)) for each in (here, proposed))
    odds = "uphill, so it is always taken"
    if log_ratio < 0:
        odds = f"downhill, so its chance is the ratio of the heights, {chance(math.exp(log_ratio))}"
    outcome = "Accepted." if chains.accepted[0, step] else "Rejected: the chain stays."
    return f"Step {step + 1}: from {start}, propose {end}. That is {odds}. {outcome}"


def steps_summary(accepted: NDArray[np.bool_]) -> str:
    return f"The first {accepted.size} proposals of one chain, of which {accepted.sum()} are accepted."


def jump_note(chains: Chains, wording: Wording) -> str:
    return (
        f"The chain proposes a random jump with SD {significant(chains.step)}{wording.after_number}. It needs "
        "only prior × likelihood at two points, and in the long run visits each θ as often as the posterior says."
    )
