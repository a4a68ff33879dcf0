"""The same study again and again: how often does each interval hold θ?"""

from dataclasses import replace

import streamlit as st

from bayesapp.compute import coverage as experiment
from bayesapp.compute.parameters import spell
from bayesapp.figures import intervals, marks
from bayesapp.report.digits import rounded_to
from bayesapp.report.html import paragraphs
from bayesapp.report.intervals import coverage_sentence, studies_note, what_to_see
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
    prior, model, asked, n = scenario.make_prior(), scenario.make_model(), options[STUDIES], scenario.n
    usual = rounded_to(experiment.doubted_theta(prior), prior) if prior.is_proper else scenario.ybar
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
            prior, model, n, theta=theta, level=scenario.level, studies=studies, seed=scenario.seed
        ),
        is_quick=model.has_formula(prior),
    )
    picture.html(paragraphs([what_to_see(prior, theta, scenario.level)]))
    span = intervals.coverage_span(result.thetas, result.credible, result.confidence)
    kinds = (
        ("Credible", result.credible, marks.POSTERIOR),
        ("Confidence", result.confidence, marks.LIKELIHOOD),
    )
    for column, (name, kind, style) in zip(picture.columns(2, gap="medium"), kinds, strict=True):
        with column:
            figure = intervals.coverage_chart(kind, result.thetas, style, span, wording_of(scenario))
            chart(
                figure,
                f"coverage_{name.lower()}",
                height=320,
                above=paragraphs([f"{name}: {coverage_sentence(kind)}"]),
            )
    text.aside(studies_note(intervals.STUDIES_DRAWN, studies, asked))
