"""The same study again and again: how often does each interval hold θ?"""

from dataclasses import replace

import streamlit as st

from bayesapp.compute import coverage as experiment
from bayesapp.compute.parameters import spell
from bayesapp.figures import intervals
from bayesapp.report.digits import rounded_to
from bayesapp.report.html import paragraphs
from bayesapp.report.intervals import coverage_sentence, sigma_in_studies, studies_note, what_to_see
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import budgets, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

TRUTH = Choice("truth", "In each study θ is", "fixed", {"fixed": "Fixed", "prior": "Drawn from the prior"})
THETA: Number[float | None] = Number(experiment.THETA, None, in_units=True)
STUDIES = Number(replace(experiment.STUDIES, high=10_000), 100)
SETTINGS = (TRUTH, THETA, STUDIES)


def show(scenario: Scenario, options: Options) -> None:
    prior, model, asked, n = scenario.make_prior(), scenario.make_model(), options[STUDIES], scenario.sample.n
    usual = (
        rounded_to(experiment.doubted_theta(prior), prior)
        if prior.is_proper
        else float(f"{scenario.ybar:.7g}")
    )
    theta = options.get(THETA, usual) if options[TRUTH] == "fixed" else None
    picture = st.container()
    with widgets.row():
        widgets.switch(TRUTH)
        if theta is not None:
            widgets.box(THETA, width=130, placeholder=spell(usual))
        widgets.stepper(STUDIES, asked, (100, 200, 400, 1000, 3000, 10_000))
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
    picture.html(
        paragraphs(
            [what_to_see(model.marginal_prior(prior), theta, scenario.level), *sigma_in_studies(result)]
        )
    )
    charts = intervals.coverage_charts(result, wording_of(scenario))
    for column, (name, (kind, figure)) in zip(
        picture.columns(len(charts), gap="medium"), charts.items(), strict=True
    ):
        with column:
            chart(
                figure,
                f"coverage_{name.lower()}",
                height=320,
                above=paragraphs([f"{name}: {coverage_sentence(kind)}"]),
            )
    text.aside(studies_note(intervals.STUDIES_DRAWN, studies, asked))
