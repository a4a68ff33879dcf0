"""Place a posterior of your own, and then see the true one."""

from html import escape

import streamlit as st

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.parameters import SMALLEST_SD, Parameter
from bayesapp.figures.curves import curves_window
from bayesapp.figures.guess import guess_chart, guess_columns
from bayesapp.scenario.ranges import holding
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.teaching.practice.guess import feedback, given_numbers, guess_ranges, guess_round
from bayesapp.ui import text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.live import live_table
from bayesapp.ui.state.address import Options

ROUND = Number(Parameter("round", "Round", "", low=1, high=1e9, whole=True), 1)
# Blank until they are moved, and then the curve is on the prior.
MEAN: Number[float | None] = Number(Parameter("guess_mean", "Your centre", "The mean of your curve"), None)
SD: Number[float | None] = Number(
    Parameter("guess_sd", "Your width", "The SD of your curve", low=SMALLEST_SD), None
)
REVEAL = Choice("reveal", "Reveal", "no", {"no": "No", "yes": "Yes"})
SETTINGS = (ROUND, MEAN, SD, REVEAL)


def show(own: Scenario, options: Options) -> None:
    study, revealed = guess_round(options[ROUND], own), options[REVEAL] == "yes"
    scenario, fit = study.scenario, study.scenario.fit
    window = curves_window(fit, scenario.level, hidden=True)
    guess = Normal(options.get(MEAN, scenario.mu0), options.get(SD, scenario.tau0))
    centres, widths = guess_ranges(fit, window.span)
    values = {MEAN.key: guess.mean, SD.key: guess.sd}
    ranges = {MEAN.key: holding(centres, guess.mean), SD.key: holding(widths, guess.sd)}
    with st.container(key="board"):
        st.html(
            f"<h1>Guess the posterior</h1><p>{escape(study.subject.opening)} Your curve starts on the prior. "
            "Drag it to where you think the posterior is.</p>"
        )
        figure = guess_chart(fit, guess, study.subject.wording, window, revealed=revealed)
        chart(figure, "guess", live=live_table(guess_columns, values, ranges))
        if revealed:
            st.html(feedback(guess, scenario))
        else:
            with widgets.panel():
                for each in (MEAN, SD):
                    widgets.dial(each.parameter, values[each.key], ranges[each.key], exact=False)
        with st.container(horizontal=True, vertical_alignment="center"):
            if not revealed:
                widgets.button("Reveal the posterior", {REVEAL.key: "yes"})
            afresh = {MEAN.key: "", SD.key: "", REVEAL.key: "no"}
            widgets.button("New round", {ROUND.key: ROUND.parameter.after(options[ROUND]), **afresh})
            if revealed:
                widgets.link("Open on Explore", "explore", scenario)
        text.aside(given_numbers(study))
