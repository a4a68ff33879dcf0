"""The same study again and again: how often does each interval hold θ?"""

from dataclasses import replace

import streamlit as st

from bayesapp.compute import coverage as experiment
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.parameters import spell
from bayesapp.figures import repeating as figures
from bayesapp.report.html import paragraphs
from bayesapp.report.intervals import (
    coverage_sentence,
    errors_sentence,
    sigma_in_studies,
    studies_note,
    titled,
    usual_theta,
    what_to_see,
)
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import budgets, frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

TRUTH = Choice("truth", "In each study θ is", "fixed", {"fixed": "θ is fixed", "prior": "θ from the prior"})
THETA: Number[float | None] = Number(experiment.THETA, None, in_units=True)
STUDIES = Number(replace(experiment.STUDIES, high=10_000), 100)
SETTINGS = (TRUTH, THETA, STUDIES)


def show(scenario: Scenario, options: Options) -> None:
    prior, model, asked, n = scenario.make_prior(), scenario.make_model(), options[STUDIES], scenario.sample.n
    usual = usual_theta(prior, scenario.ybar)
    theta = options.get(THETA, usual) if options[TRUTH] == "fixed" else None
    with frame.controls():
        widgets.switch(TRUTH, is_named=False)
        if theta is not None:
            widgets.box(THETA, placeholder=spell(usual))
        frame.dial(STUDIES, asked, (100, 200, 400, 1000, 3000, 10_000))
        widgets.draw_again()
    studies = budgets.studies(asked, prior, model, n)
    result = heavy.remembered(
        "coverage",
        (scenario, theta, studies),
        "Repeating the study",
        lambda: experiment.coverage(
            prior,
            model,
            n,
            scenario.usual_sd,
            theta=theta,
            level=scenario.level,
            studies=studies,
            seed=scenario.seed,
        ),
        is_quick=model.has_formula(prior),
    )
    # Under heavy tails the posterior mean is no weighted average with ȳ.
    normal = prior if isinstance(prior, Normal) and not model.needs_values else None
    left, *right = st.columns([9, 5] if normal else 1, gap="medium")
    with left, st.container(key="stack", gap="xsmall"):
        for name, (kind, figure) in figures.coverage_charts(result).items():
            said = titled(f"{name}: {coverage_sentence(kind)}")
            chart(figure, f"coverage_{name.lower()}", height=200, above=said)
    if normal:
        errors = experiment.SquaredErrors(normal, scenario.usual_sd, n)
        said = errors_sentence(errors, sigma_is_unknown=model.sigma_is_unknown)
        with right[0]:
            chart(
                figures.errors_chart(errors, theta, wording_of(scenario)), "errors", above=paragraphs([said])
            )
    text.aside(studies_note(figures.STUDIES_DRAWN, studies, asked))
    with frame.below():
        text.say(what_to_see(result, prior, model, theta), *sigma_in_studies(result))
        if not normal:
            text.aside("With a Normal prior and Normal data, this view also compares the estimates' errors.")
