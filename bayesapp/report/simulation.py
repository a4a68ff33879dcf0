"""Draws and chains, beside the exact answer."""

import math

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.fit import Fit
from bayesapp.compute.mcmc import (
    BEST_STEP,
    FEW_TAKEN,
    FEWEST_EFFECTIVE,
    HIGHEST_RHAT,
    MOST_TAKEN,
    REMEDIES,
    STUCK,
    Chains,
    Run,
)
from bayesapp.report.digits import chance, decimals, ends, fixed, listed, mean_and_sd, percent, significant
from bayesapp.report.html import NONE, paragraphs, table
from bayesapp.scenario.wording import Wording

_QUANTILES = (0.025, 0.25, 0.5, 0.75, 0.975)
_GLOSSARY = (
    "The aim for the acceptance rate suits a bell-shaped posterior. The other two matter more. "
    "R-hat compares the chains, and is 1 when they agree. The effective sample size is how many independent draws "
    "they are worth. The naive standard error (SE) of the mean ignores that each draw is near the last; the "
    "time-series one allows for it. Where there is no formula, “exact” is a very fine grid."
)
_RUN_WORDS = {
    "step": "a step of {:,.12g}",
    "length": "{:,} draws a chain",
    "warmup": "a warm-up of {:,}",
    "chains": "{} chains",
}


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
    # Rounded away from their aims, so that a near miss does not look like a pass.
    rhat = NONE if chains.rhat is None else fixed(math.ceil(1000 * chains.rhat) / 1000, 3)
    ess = NONE if chains.ess is None else f"{math.floor(chains.ess):,}"
    rows = [
        ["Acceptance rate", f"{chains.acceptance:.1%}", "about 44%"],
        ["R-hat", rhat, f"at most {HIGHEST_RHAT}"],
        ["Effective sample size", ess, f"at least {FEWEST_EFFECTIVE}"],
    ]
    return table(["", "These chains", "Aim"], rows) + paragraphs([_GLOSSARY], "aside")


def chains_verdict(chains: Chains, asked: Run, remedy: Run | None) -> list[str]:
    """What happened and then, if they have not mixed, what to do. `remedy` is a run that mixes, if one was found."""
    step, taken = _RUN_WORDS["step"].format(asked.step).capitalize(), f"{chains.acceptance:.1%}"
    if chains.has_mixed:
        said = "The chains have mixed: they agree with each other, and hold enough effective draws."
        if not FEW_TAKEN <= chains.acceptance <= MOST_TAKEN:
            said += f" {step} has {taken} of its proposals taken, but the chains are long enough for that."
        return [said]
    verdict, better_step = chains.verdict, remedy.step if remedy else None
    # The acceptance rate can mislead, so the step is blamed only if the remedy bears that out.
    if verdict == "step too small" and (better_step or math.inf) > asked.step:
        cause = f"{step} is too small: {taken} of proposals are taken, but the chains only crawl."
    elif verdict in ("stuck", "step too large") and (better_step or BEST_STEP) < asked.step:
        cause = f"{step} is too large: " + (
            f"a chain is stuck, and took at most {STUCK:.0%} of its proposals."
            if chains.is_stuck
            else f"only {taken} of proposals are taken, so the chains seldom move."
        )
    else:
        cause = _other_cause(chains, is_usual=remedy == Run())
    return [f"The chains have not mixed. {cause}", _advice(asked, remedy)]


def _other_cause(chains: Chains, *, is_usual: bool) -> str:
    """`is_usual` says that the usual run mixes, and so that the posterior's shape is not to blame."""
    if chains.meets_aims:
        return "They agree with each other, but all miss part of the exact posterior, which the diagnostics cannot see."
    if len(chains.posterior.modes) > 1 and not is_usual:
        return "This posterior has more than one peak, and a step that suits one may seldom reach another."
    if not chains.posterior.has_moments and not is_usual:
        return "This posterior has heavy tails, and a chain that wanders into one is slow to come back."
    return "They do not yet agree, or hold too few effective draws."


def _advice(asked: Run, remedy: Run | None) -> str:
    if remedy is None:
        steps = listed([f"{step:g}" for step in sorted({run.step for run in REMEDIES})], "or")
        return f"Even long runs do not mix with a step of {steps}. “Random draws” has no such trouble."
    changes = [
        words.format(getattr(remedy, key))
        for key, words in _RUN_WORDS.items()
        if getattr(remedy, key) != getattr(asked, key)
    ]
    return f"They do mix with {listed(changes)}."


def run_note(chains: Chains) -> str:
    count, length = chains.kept.shape
    shortened = (
        " They are shorter than you asked, because these data make each step slow." * chains.is_shortened
    )
    return (
        f"These are {count} chains of {length:,} draws, after {chains.warmup:,} of warm-up."
        f"{shortened}{_step_unit(chains.posterior)}"
    )


def _step_unit(exact: Distribution) -> str:
    lacking = " This posterior has no SD, so a step of 1 is half the distance between its quartiles."
    return lacking * (not exact.has_moments)


def draws_sentence(draws: Draws, exact: Distribution, level: float) -> str:
    simulated, true = (ends(each.interval(level), decimals(exact)) for each in (draws, exact))
    return f"The middle {percent(level)} of the draws runs from {simulated}. The exact interval is {true}."


def step_caption(chains: Chains, fit: Fit, step: int) -> str:
    """What the first chain did at this step."""
    here, proposed = chains.positions[0, step], chains.proposals[0, step]
    log_ratio = fit.log_joint(proposed) - fit.log_joint(here)
    start, end = (fixed(each, decimals(fit.posterior)) for each in (here, proposed))
    odds = f"{'uphill' if log_ratio else 'level'}, so it is always taken"
    if log_ratio == -math.inf:
        odds = "ruled out by the prior, so it is never taken"
    elif log_ratio < 0:
        odds = f"downhill, so its chance is the ratio of the heights, {chance(math.exp(log_ratio))}"
    outcome = "Accepted." if chains.accepted[0, step] else "Rejected: the chain stays."
    return f"Step {step + 1}: from {start}, propose {end}. That is {odds}. {outcome}"


def steps_summary(accepted: NDArray[np.bool_]) -> str:
    return f"The first {accepted.size} proposals of one chain, of which {accepted.sum()} are accepted."


def jump_note(chains: Chains, wording: Wording) -> str:
    return (
        f"The chain proposes a random jump with SD {significant(chains.step)}{wording.after_number}. It needs "
        "only prior × likelihood at two points, and in the long run visits each θ as often as the posterior says. "
        f"A point off the chart sits at its edge.{_step_unit(chains.posterior)}"
    )
