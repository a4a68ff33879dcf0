"""Credible, confidence and prediction intervals on one axis."""

from collections.abc import Callable

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.sensitivity import with_each_n, with_each_width
from bayesapp.figures.intervals import interval_chart, meeting, three_intervals
from bayesapp.report.intervals import meanings, titled
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import budgets, frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.state.address import Options


def show(scenario: Scenario, options: Options) -> None:
    fit, wording, level = scenario.fit, wording_of(scenario), scenario.level
    rows = three_intervals(fit, level)
    left, right = st.columns([5, 2], gap="medium")
    with left:
        chart(interval_chart(rows, wording.values_axis), "three_intervals", height=380)
    right.html(f'<div class="meanings">{"".join(map(titled, meanings(fit, level, wording)))}</div>')
    left, right = frame.below().columns(2, gap="medium")
    with left:
        text.heading("As n grows")
        _meeting(scenario, "with_each_n", lambda: with_each_n(fit), "n, with ȳ held")
    if not fit.prior.is_proper:
        return
    with right:
        text.heading("As the prior flattens")
        _meeting(
            scenario,
            "with_each_width",
            lambda: with_each_width(fit, budgets.prior_widths(fit)),
            "Times the present prior's width",
        )


def _meeting(scenario: Scenario, key: str, refit: Callable[[], dict[float, Fit]], title: str) -> None:
    try:
        figure = heavy.remembered(
            key,
            scenario,
            "Refitting",
            lambda: meeting(refit(), scenario.level, title),
            is_quick=scenario.fit.has_formula,
        )
    except InputError as error:
        text.say(error.on_screen)
    else:
        chart(figure, key, height=300)
