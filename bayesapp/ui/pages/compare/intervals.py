"""Credible, confidence and prediction intervals on one axis."""

from collections.abc import Callable

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.sensitivity import with_each_n, with_each_width
from bayesapp.figures.intervals import interval_chart, meeting, three_intervals
from bayesapp.report.digits import percent
from bayesapp.ui import heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit


def show(visit: Visit) -> None:
    fit, wording, level = visit.fit(), visit.wording, visit.scenario.level
    rows, share = three_intervals(fit, level), percent(level)
    left, right = st.columns([3, 2], gap="medium")
    with left:
        chart(interval_chart(rows, wording.values_axis), "three_intervals", height=240)
    with right:
        roughly = "" if fit.df is None else "about "
        text.say(
            f"Credible: given the prior and these data, there is a {share} probability that {wording.mean} is inside.",
            f"Confidence: {roughly}{share} of intervals made as ȳ ± zσ/√n hold θ. That describes the method. "
            "It gives no probability for this one interval.",
            f"Prediction: there is a {share} probability that {wording.individual} is inside.",
        )
    left, right = st.columns(2, gap="medium")
    with left:
        text.heading("As n grows")
        _meeting(visit, with_each_n, "n, with ȳ held")
    with right:
        text.heading("As the prior flattens")
        _meeting(visit, with_each_width, "Times the present prior's width")


def _meeting(visit: Visit, run: Callable[[Fit], dict[float, Fit]], title: str) -> None:
    fit, level = visit.fit(), visit.scenario.level
    try:
        figure = heavy.remembered(
            visit,
            title,
            level,
            "Refitting",
            lambda: meeting(run(fit), level, title),
            is_quick=visit.scenario.has_formula,
        )
    except InputError as error:
        text.say(str(error))
    else:
        chart(figure, run.__name__, height=240)
