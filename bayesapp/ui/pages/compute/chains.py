"""Random-walk Metropolis: its first steps, and the full run."""

import functools
from dataclasses import replace
from typing import Any

import streamlit as st

from bayesapp.compute import mcmc as sampler
from bayesapp.compute.mcmc import Run, mcmc, run_that_mixes
from bayesapp.figures import simulation
from bayesapp.report.simulation import chains_verdict, diagnostics_table, jump_note, run_note, summary_table
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.ui import budgets, cache, frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

STEP = Number(sampler.STEP, sampler.BEST_STEP)
CHAINS = Number(replace(sampler.CHAINS, high=5), Run().chains)
LENGTH = Number(replace(sampler.LENGTH, high=30_000), Run().length)
WARMUP = Number(replace(sampler.WARMUP, high=5_000), Run().warmup)
SETTINGS: tuple[Number[Any], ...] = (STEP, CHAINS, LENGTH, WARMUP)
_STEPS = (0.001, 0.01, 0.1, 0.5, 1.0, sampler.BEST_STEP, 5.0, 30.0, 100.0, 1000.0, 100_000.0)


def _step_dial(options: Options) -> None:
    frame.dial(STEP, options[STEP], _STEPS, "How far a jump reaches")


def show_steps(scenario: Scenario, options: Options) -> None:
    with frame.controls():
        _step_dial(options)
        widgets.draw_again()
    fit, wording = scenario.fit, wording_of(scenario)
    chains = mcmc(fit, length=int(sampler.LENGTH.low), warmup=0, step=options[STEP], seed=scenario.seed)
    chart(simulation.first_steps(chains, fit, wording), "first_steps")
    with frame.below():
        text.aside(jump_note(chains, wording))


def show_results(scenario: Scenario, options: Options) -> None:
    with frame.controls():
        _step_dial(options)
        frame.dial(LENGTH, options[LENGTH], (100, 300, 1000, 3000, 10_000, 30_000))
        frame.dial(WARMUP, options[WARMUP], (0, 100, 1000, 5000))
        frame.dial(CHAINS, options[CHAINS], (2, 3, 4, 5))
        widgets.draw_again()
    fit, seed, asked = scenario.fit, scenario.seed, Run(**{each.key: options[each] for each in SETTINGS})
    # It depends on no setting of this view, so one search serves while they are tried.
    find_remedy = cache.remember(
        "remedy",
        scenario,
        lambda: functools.cache(lambda: run_that_mixes(fit, seed, budgets.MOST_MCMC_TERMS)),
    )

    def run() -> dict[str, Any]:
        # A visitor keeps the pictures and tables, which are far smaller than the chains.
        chains = mcmc(fit, seed=seed, most_terms=budgets.MOST_MCMC_TERMS, **asked._asdict())
        remedy = None if chains.has_mixed else find_remedy()
        return {
            "traces": simulation.trace_plot(chains),
            "histogram": simulation.draws_histogram(
                chains.draws, fit.posterior, scenario.level, wording_of(scenario)
            ),
            "said": chains_verdict(chains, asked, remedy),
            "remedy": remedy,
            "note": run_note(chains),
            "diagnostics": diagnostics_table(chains),
            "summary": summary_table(chains, fit.posterior),
        }

    shown = heavy.remembered("mcmc", (scenario, asked), "Running the chains", run)
    with st.container(horizontal=True, vertical_alignment="center"):
        text.lead(" ".join(shown["said"]))
        if remedy := shown["remedy"]:
            widgets.button("Run that", remedy._asdict())
    left, right = st.columns(2, gap="medium")
    with left:
        chart(shown["traces"], "traces", height=280)
    with right:
        chart(shown["histogram"], "chain_draws", height=280)
    with frame.below():
        text.aside(shown["note"])
    left, right = frame.below().columns(2, gap="medium")
    left.html(shown["summary"])
    right.html(shown["diagnostics"])
