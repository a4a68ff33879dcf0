"""What stands above a page's own content: its question, the scenario, and what the scenario lacks."""

from contextlib import suppress

import streamlit as st

from bayesapp.compute.distributions.families import Flat
from bayesapp.compute.errors import InputError
from bayesapp.compute.misfit import prior_is_off, sigma_is_off
from bayesapp.compute.parameters import SIGMA, S
from bayesapp.report.story import dropped_story, misfit, where_to_get_values
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import example_of
from bayesapp.scenario.scenario import PRIOR_SET, Scenario
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import (
    EXAMPLE,
    OWN_EXAMPLE,
    choose_model,
    take_dataset,
    turn_page,
)
from bayesapp.ui.pages import PAGES


def offer_values(scenario: Scenario, reason: str) -> None:
    """For a view that needs individual values when there is only a summary."""
    text.say(f"{reason} {where_to_get_values(scenario)}")
    with st.container(horizontal=True):
        for key, dataset in DATASETS.items():
            widgets.button(dataset.title, take_dataset, key)


def explain_problem(scenario: Scenario, error: InputError) -> None:
    """The cause and, if it is a model that lacks values, the ways out."""
    with st.container():
        text.alert(str(error))
        if scenario.model_family.needs_values and scenario.n and scenario.sample.values is None:
            widgets.button("Go back to Normal data", choose_model, Scenario.model)
            offer_values(scenario, "Or keep the heavy tails.")


def unknown_sigma_button(scenario: Scenario) -> None:
    if S not in scenario.parameters:
        widgets.button("Treat σ as unknown", choose_model, "unknown")


def misfit_prompt(scenario: Scenario) -> None:
    """A prior or a σ that the visitor set is kept for their values, though it may have been meant for other data."""
    prior = sigma = False
    if scenario.has_own_values:
        sigma = SIGMA in scenario.parameters and sigma_is_off(scenario.sample, scenario.sigma)
        with suppress(InputError):  # the page says why, in its own place
            prior = prior_is_off(scenario.make_prior(), scenario.sample, scenario.usual_sd)
    if not (prior or sigma):
        _invitation(scenario)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        text.alert(misfit(prior=prior, sigma=sigma))
        if sigma:
            unknown_sigma_button(scenario)
        if prior:
            widgets.button("Use a flat prior", {"prior": "flat"})


def _invitation(scenario: Scenario) -> None:
    if scenario.example and not example_of(scenario):
        said, label, entries = dropped_story(scenario), "Name your own example", {EXAMPLE.key: OWN_EXAMPLE}
    elif scenario.has_own_values and scenario.prior_family is Flat and PRIOR_SET not in scenario.by_visitor:
        said, label = "The prior is flat. What did you expect before you saw the values?", "Set a prior"
        entries = {"prior": Scenario.prior, turn_page.key: PAGES[0]}
    else:
        st.empty()  # so that the charts below keep their place, and are not remounted
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        text.aside(said)
        widgets.button(label, entries)
