"""Independent draws from the posterior."""

from dataclasses import replace

import streamlit as st

from bayesapp.compute import direct as drawing
from bayesapp.figures.simulation import closing_in, draws_histogram
from bayesapp.report.simulation import draws_sentence
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.ui import text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

DRAWS = Number(replace(drawing.DRAWS, high=100_000), 1000)
SETTINGS = (DRAWS,)


def show(scenario: Scenario, options: Options) -> None:
    fit, level = scenario.fit, scenario.level
    draws, exact = drawing.direct_draws(fit, options[DRAWS], scenario.seed), fit.posterior
    left, right = st.columns([3, 2], gap="medium")
    with left:
        chart(draws_histogram(draws, exact, level, wording_of(scenario)), "draws")
    with right:
        chart(closing_in(draws, exact, level), "closing_in")
    with widgets.row():
        widgets.stepper(DRAWS, options[DRAWS], (10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000))
        widgets.draw_again()
    text.say(draws_sentence(draws, exact, level))
    text.aside(
        "More draws sharpen the picture of the posterior. Only more data make the posterior itself narrower."
    )
