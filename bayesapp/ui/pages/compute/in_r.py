"""The same model, to run in R with JAGS."""

import streamlit as st

from bayesapp.compute.parameters import spell
from bayesapp.report.jags import VALUES_FILE, jags_script, needs_values_file
from bayesapp.ui import text
from bayesapp.ui.visit import Visit


def show(visit: Visit) -> None:
    fit = visit.fit()
    script = jags_script(fit, visit.scenario.seed)
    text.say(
        "Copy this into R. It needs JAGS and the rjags package, and prints a summary like “MCMC results”."
    )
    st.code(script, language=None, wrap_lines=True)
    if needs_values_file(fit):
        values = fit.data.raw("The script")
        st.download_button(
            f"Download {VALUES_FILE}", lambda: "\n".join(map(spell, values)), VALUES_FILE, on_click="ignore"
        )
    if fit.df is not None:
        text.aside(
            "Ross's book divides the t's precision by df/(df − 2) where it should multiply. With 3 degrees of "
            "freedom that fits an SD of three times σ, so to get his numbers here, triple σ."
        )
