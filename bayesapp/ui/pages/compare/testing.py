"""Is θ above a value? Tests, beside a posterior probability and a Bayes factor."""

import streamlit as st

from bayesapp.compute import hypotheses
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import spell
from bayesapp.compute.sensitivity import factors_by_width
from bayesapp.figures import evidence
from bayesapp.report.evidence import bayes_factor_sentences, factor_by_width, sides_sentence, test_sentences
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import budgets, frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

NULL: Number[float | None] = Number(hypotheses.NULL, None, in_units=True)
ALTERNATIVE = Choice("alternative", "The test's alternative", "greater", hypotheses.ALTERNATIVES)
SETTINGS = (NULL, ALTERNATIVE)


def show(scenario: Scenario, options: Options) -> None:
    with frame.controls():
        widgets.box(NULL, placeholder=spell(scenario.mu0))
        widgets.switch(ALTERNATIVE)
    fit, null = scenario.fit, options.get(NULL, scenario.mu0)
    is_unchosen = options[NULL] is None and not fit.prior.is_proper
    text.lead(*[f"Type the value θ₀ that you want to test. Until then it is {spell(null)}."] * is_unchosen)
    left, right = st.columns([2, 1], gap="medium")
    with left:
        chart(evidence.heights_chart(fit, null, wording_of(scenario)), "heights")
    with right, st.container(gap=None):
        text.heading("The frequentist")
        text.say(*test_sentences(fit, null, options[ALTERNATIVE]))
        text.aside(
            "A p-value is the chance of data this extreme if θ were θ₀. It is not the chance that θ is θ₀."
        )
        text.heading("Bayes")
        text.say(sides_sentence(fit, null))
        try:
            text.say(*bayes_factor_sentences(fit, null))
        except InputError as error:
            text.say(error.on_screen)
            return
    with frame.below():
        _by_width(scenario, null)


def _by_width(scenario: Scenario, null: float) -> None:
    fit = scenario.fit
    text.heading("The Bayes factor depends on the prior's width")
    try:
        curve = heavy.remembered(
            "widths",
            (scenario, null),
            "Refitting",
            lambda: factors_by_width(fit, null, budgets.prior_widths(fit)),
            is_quick=fit.has_formula,
        )
    except InputError as error:
        text.say(error.on_screen)
        return
    chart(evidence.width_chart(*curve, fit.prior), "factor_by_width", height=300)
    text.say(factor_by_width(*curve))
