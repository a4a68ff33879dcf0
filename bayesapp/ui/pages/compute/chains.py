"""Random-walk Metropolis: its first steps, and the full run."""

from typing import Any

import streamlit as st

from bayesapp.compute import mcmc as sampler
from bayesapp.compute.mcmc import Chains, mcmc
from bayesapp.figures import simulation
from bayesapp.report.digits import significant
from bayesapp.scenario.settings import Number
from bayesapp.ui import heavy, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit

STEP = Number(sampler.STEP, sampler.BEST_STEP)
CHAINS = Number(sampler.CHAINS, 3)
LENGTH = Number(sampler.LENGTH, 10_000)
WARMUP = Number(sampler.WARMUP, 1_000)
SETTINGS: tuple[Number[Any], ...] = (STEP, CHAINS, LENGTH, WARMUP)
_STEPS = (0.001, 0.01, 0.1, 0.5, 1.0, sampler.BEST_STEP, 5.0, 30.0, 100.0, 1000.0, 100_000.0)
_VERDICTS = {
    "mixed": "The chains have mixed: they agree with each other, and hold enough effective draws.",
    "too short": "The chains do not yet agree, or hold too few effective draws. Run them for longer.",
    "step too small": "The step is too small. Nearly every proposal is taken, but the chains only crawl.",
    "step too large": "The step is too large. Most proposals land far out and are rejected, so the chains stand still.",
    "separate peaks": "The chains have not mixed, so these draws cannot be trusted.",
    "stuck": "A chain is stuck: it took at most 1% of its proposals. These draws cannot be trusted.",
}


def show_steps(visit: Visit) -> None:
    fit = visit.fit()
    chains = mcmc(fit, length=int(sampler.LENGTH.low), warmup=0, step=visit[STEP], seed=visit.scenario.seed)
    chart(simulation.first_steps(chains, fit, visit.wording), "first_steps", height=320)
    with widgets.row():
        widgets.stepper(visit, STEP, _STEPS)
        widgets.draw_again(visit)
    text.aside(
        f"The chain proposes a random jump with SD {significant(chains.step)}{visit.wording.after_number}. It needs "
        "only prior × likelihood at two points, and in the long run visits each θ as often as the posterior says."
    )


def show_results(visit: Visit) -> None:
    fit, scenario = visit.fit(), visit.scenario
    chosen = {each.key: visit[each] for each in SETTINGS}

    def run() -> dict[str, Any]:
        # A visitor keeps the pictures and tables, which are far smaller than the chains.
        chains = mcmc(fit, seed=scenario.seed, **chosen)
        return {
            "traces": simulation.trace_plot(chains),
            "histogram": simulation.draws_histogram(
                chains.draws, fit.posterior, scenario.level, visit.wording
            ),
            "said": _verdict(chains),
            "diagnostics": simulation.diagnostics_table(chains),
            "summary": simulation.summary_table(chains, fit.posterior),
        }

    shown = heavy.remembered(visit, "mcmc", (*chosen.values(), scenario.level), "Running the chains", run)
    left, right = st.columns(2, gap="medium")
    with left:
        chart(shown["traces"], "traces", height=280)
    with right:
        chart(shown["histogram"], "chain_draws", height=280)
    text.say(*shown["said"])
    with widgets.row():
        widgets.stepper(visit, STEP, _STEPS)
        widgets.stepper(visit, LENGTH, (100, 300, 1000, 3000, 10_000, 30_000))
        widgets.stepper(visit, WARMUP, (0, 100, 1000, 5000))
        widgets.stepper(visit, CHAINS, (2, 3, 4, 5))
        widgets.draw_again(visit)
    left, right = st.columns(2, gap="medium")
    left.html(shown["summary"])
    right.html(shown["diagnostics"] + text.paragraphs([_GLOSSARY], "aside"))


_GLOSSARY = (
    "R-hat compares the chains, and is 1 when they agree. The effective sample size is how many independent draws "
    "they are worth. The naive standard error (SE) of the mean ignores that each draw is near the last; the "
    "time-series one allows for it. Where there is no formula, “exact” is a very fine grid."
)


def _verdict(chains: Chains) -> list[str]:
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
