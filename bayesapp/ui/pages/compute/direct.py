"""Independent draws from the posterior."""

from dataclasses import replace

import streamlit as st

from bayesapp.compute.distributions import draws as drawing
from bayesapp.figures.simulation import closing_in, draws_histogram
from bayesapp.report.digits import decimals, fixed, percent
from bayesapp.scenario.settings import Number
from bayesapp.ui import text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit

DRAWS = Number(replace(drawing.DRAWS, high=100_000), 1000)
SETTINGS = (DRAWS,)


def show(visit: Visit) -> None:
    fit, level = visit.fit(), visit.scenario.level
    draws, exact = drawing.direct_draws(fit, visit[DRAWS], visit.scenario.seed), fit.posterior
    left, right = st.columns([3, 2], gap="medium")
    with left:
        chart(draws_histogram(draws, exact, level, visit.wording), "draws")
    with right:
        chart(closing_in(draws, exact, level), "closing_in")
    with widgets.row():
        widgets.stepper(visit, DRAWS, (10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000))
        widgets.draw_again(visit)
    simulated, true = (
        " to ".join(fixed(end, decimals(exact)) for end in each.interval(level)) for each in (draws, exact)
    )
    text.say(f"The middle {percent(level)} of the draws runs from {simulated}. The exact interval is {true}.")
    text.aside(
        "More draws sharpen the picture of the posterior. Only more data make the posterior itself narrower."
    )
