"""What stands above a page's own content: its question, the scenario, and what the scenario lacks."""

from dataclasses import replace
from html import escape

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import SIGMA, spell
from bayesapp.report.digits import percent, significant
from bayesapp.scenario import link
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import EXAMPLES, example_scenario, is_unchanged
from bayesapp.scenario.scenario import OWN_DATA, PRIORS
from bayesapp.scenario.settings import Choice
from bayesapp.ui import controls, text, widgets
from bayesapp.ui.visit import Visit


def offer_values(visit: Visit, reason: str) -> None:
    """For a view that needs individual values when there is only a summary."""
    if visit.scenario.data == OWN_DATA:
        reason += (
            " This link's values are not here: give the file again on the Data page, or take another set."
        )
    else:
        reason += " Take a bundled set, or bring your own on the Data page."
    text.say(reason)
    with st.container(horizontal=True):
        for key, dataset in DATASETS.items():
            taken = replace(example_scenario(key), df=visit.scenario.df)
            st.button(dataset.title, key=f"take_{key}", on_click=visit.start, args=(taken,))


def explain_problem(visit: Visit, error: InputError) -> None:
    """The cause and, if it is a t likelihood that lacks values, the ways out."""
    with st.container():
        text.alert(str(error))
        if visit.scenario.df is not None and visit.scenario.n and visit.sample.values is None:
            st.button("Go back to a Normal likelihood", on_click=visit.set, args=(link.DF, None))
            offer_values(visit, "Or keep the t.")


def sample_sd_button(visit: Visit, key: str) -> None:
    data = visit.sample
    offered = float(f"{data.sd:.4g}") if data.n > 1 else 0
    if offered != visit.scenario.sigma and SIGMA.low <= offered <= SIGMA.high:
        label = f"Use the sample SD, {significant(offered, 4)}, for σ"
        st.button(label, key=key, on_click=visit.set, args=(link.SIGMA, offered))


def misfit_prompt(visit: Visit) -> None:
    """A visitor's own values leave the prior and σ as they were, which may have been meant for other data."""
    if not visit.has_own_values:
        return
    data, scenario = visit.sample, visit.scenario
    sd = data.sd if data.n > 1 else 0
    sigma_is_off = data.n >= 5 and sd > 0 and not 1 / 3 < sd / scenario.sigma < 3
    try:
        surprise = Fit(scenario.make_prior(), data, max(sd, scenario.sigma)).surprise
    except InputError:  # the page says why, in its own place
        surprise = None
    prior_is_off = surprise is not None and surprise < 1e-6
    if sigma_is_off or prior_is_off:
        which = " and ".join(["the prior"] * prior_is_off + ["σ"] * sigma_is_off)
        with st.container(horizontal=True, vertical_alignment="center"):
            text.alert(f"Your values are far from {which}, perhaps left over from other data.")
            if sigma_is_off:
                sample_sd_button(visit, "mend_sigma")
            if prior_is_off:
                st.button("Use a flat prior", on_click=visit.set, args=(link.PRIOR, "flat"))
    else:
        st.empty()  # so that the charts below keep their place, and are not remounted


def story(visit: Visit, numbers: str = "") -> str:
    """One line of HTML on where the numbers come from."""
    scenario = visit.scenario
    if visit.own and visit.has_own_values:
        said, source = (
            f"Your data: {visit.own.name or 'unnamed values'}{visit.own.file and f', from {visit.own.file}'}.",
            "The link carries n and ȳ, and never the values.",
        )
    elif scenario.data == OWN_DATA:
        said = "n and ȳ come from a link that was made from a visitor's own data."
        source = "The values are not here. To use them, give them again on the Data page."
    elif scenario.example:
        example = EXAMPLES[scenario.example]
        said, source = (
            example.story,
            example.source if is_unchanged(scenario) else f"Changed from: {example.source}",
        )
    else:
        said, source = "θ is the unknown population mean.", ""
    return f'<p class="story">{escape(said)} <small>{escape(source)}</small>{numbers and "<br>"}{numbers}</p>'


def page_top(visit: Visit, question: str, views: Choice) -> str:
    """A page's question and its choice of view, which is returned."""
    with st.container(key="top", horizontal=True, vertical_alignment="center"):
        text.heading(question, level=1)
        return widgets.switch(visit, views, label_visibility="collapsed")


def scenario_bar(visit: Visit) -> None:
    """The scenario in a line, for pages other than Explore, with its controls folded away."""
    scenario = visit.scenario
    family = PRIORS[scenario.prior]
    values = (
        f", {each.label.removeprefix('Prior ')} = {significant(getattr(scenario, each.key), 7)}"
        for each in family.parameters
    )
    prior = f"{family.label} prior{''.join(values)}"
    likelihood = "" if scenario.df is None else f", t likelihood with {spell(scenario.df)} df"
    data = f"σ = {significant(scenario.sigma, 7)}, n = {scenario.n:,}, ȳ = {significant(scenario.ybar, 7)}"
    level = percent(scenario.level)
    st.html(story(visit, f"{prior}; {data}{likelihood}; {level} intervals."))
    with widgets.drawer(visit, "Change the scenario", "scenario", type="compact") as is_open:
        if is_open:
            with st.container(key="scenario"):
                with controls.panel("controls_prior"):
                    controls.prior_controls(visit)
                with controls.panel("controls_data"):
                    controls.data_controls(visit)
                with st.container():
                    controls.example_menu(visit)
                    controls.level_menu(visit)
            controls.model_controls(visit)
    misfit_prompt(visit)
