"""The Gibbs sampler, on the contours of θ and σ."""

import streamlit as st

from bayesapp.compute.gibbs import gibbs
from bayesapp.figures.sigma import gibbs_steps
from bayesapp.report.sigma import gibbs_note, gibbs_table
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import banner, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import EXAMPLE
from bayesapp.ui.state.address import Options


def show(scenario: Scenario, _: Options) -> None:
    fit = scenario.fit
    if (sigma := fit.sigma_posterior) is None:
        text.say("A Gibbs sampler takes turns between two unknowns, and here σ is known.")
        with widgets.row():
            if scenario.sample.n > 1:
                banner.unknown_sigma_button(scenario)
            widgets.button("Take the midges", EXAMPLE, "midges")
        return
    chain = heavy.remembered("gibbs", scenario, "Running the chain", lambda: gibbs(fit, seed=scenario.seed))
    left, right = st.columns([3, 2], gap="medium")
    with left:
        chart(gibbs_steps(chain, fit, wording_of(scenario)), "gibbs", height=380)
    with right:
        text.say(gibbs_note(chain))
        st.html(gibbs_table(chain, fit, sigma, scenario.level))
        widgets.draw_again()
