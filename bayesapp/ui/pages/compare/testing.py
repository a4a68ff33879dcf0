"""Is θ above a value? Tests, beside a posterior probability and a Bayes factor."""

import math

import streamlit as st

from bayesapp.compute import hypotheses
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import t_test, z_test
from bayesapp.compute.parameters import spell
from bayesapp.compute.sensitivity import with_each_width
from bayesapp.figures import evidence
from bayesapp.report.digits import chance_between, significant, spread
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import heavy, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit

NULL: Number[float | None] = Number(hypotheses.NULL, None, in_units=True)
ALTERNATIVE = Choice("alternative", "The test's alternative", "greater", hypotheses.ALTERNATIVES)
SETTINGS = (NULL, ALTERNATIVE)


def show(visit: Visit) -> None:
    fit, usual, typed = visit.fit(), visit.scenario.mu0, visit[NULL]
    null = usual if typed is None else typed
    left, right = st.columns([3, 2], gap="medium")
    with left:
        chart(evidence.heights_chart(fit, null, visit.wording), "heights", height=300)
        with widgets.row():
            widgets.box(visit, NULL, width=150, placeholder=spell(usual))
            alternative = widgets.switch(visit, ALTERNATIVE)
    with right:
        text.heading("The frequentist")
        text.say(*_tests(fit, null, alternative))
        text.aside(
            "A p-value is the chance of data this extreme if θ were θ₀. It is not the chance that θ is θ₀."
        )
        text.heading("Bayes")
        above, below = (
            chance_between(fit.posterior, null, math.inf),
            chance_between(fit.posterior, -math.inf, null),
        )
        text.say(f"The posterior probability that θ is above {spell(null)} is {above}; below it, {below}.")
        try:
            text.say(*evidence.bayes_factor_sentences(fit, null))
        except InputError as error:
            text.say(str(error))
            return
    text.heading("The Bayes factor depends on the prior's width")
    title = "Prior SD τ₀" if fit.prior.has_moments else "Prior scale τ₀"
    figure = heavy.remembered(
        visit,
        "widths",
        null,
        "Refitting",
        lambda: evidence.width_chart(with_each_width(fit), null, spread(fit.prior), title),
        is_quick=visit.scenario.has_formula,
    )
    chart(figure, "factor_by_width", height=260)
    text.aside(
        "A wider prior spreads its bets, so in the end it always loses to θ₀. A flat prior has no factor at all."
    )


def _tests(fit: Fit, null: float, alternative: str) -> list[str]:
    said = []
    for name, test, basis in (("z", z_test, "σ"), ("t", t_test, "the sample SD")):
        try:
            result = test(fit, null, alternative)
        except InputError as error:
            said.append(str(error))
        else:
            sides = "two-sided" if alternative == "two-sided" else "one-sided"
            statistic = significant(result.statistic, 4)
            said.append(
                f"The {name} test, with {basis}: {name} = {statistic}, {sides} p-value {evidence.p_value(result)}."
            )
    return said
