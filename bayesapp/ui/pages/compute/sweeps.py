"""The Gibbs sampler, on the contours of θ and σ."""

import streamlit as st

from bayesapp.compute.gibbs import gibbs
from bayesapp.figures.sigma import gibbs_steps
from bayesapp.report.sigma import gibbs_note, gibbs_table
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import banner, frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import EXAMPLE
from bayesapp.ui.state.address import Options


def show(scenario: Scenario, _: Options) -> None:
    with st.container():
        shown = scenario
        if scenario.fit.sigma_posterior is None:
            shown = banner.stand_in(
                scenario, "It takes two unknowns, and here σ is known.", "midges", EXAMPLE
            )
    with frame.controls(), st.container(horizontal=True, gap="xsmall"):
        if scenario.sample.n > 1:
            banner.unknown_sigma_button(scenario)
        widgets.draw_again()
    fit = shown.fit
    chain = heavy.remembered("gibbs", shown, "Running the chain", lambda: gibbs(fit, seed=shown.seed))
    chart(gibbs_steps(chain, fit, wording_of(shown)), "gibbs", height=380)
    with frame.below():
        text.say(gibbs_note(chain))
        if sigma := fit.sigma_posterior:
            st.html(gibbs_table(chain, fit, sigma, shown.level))
