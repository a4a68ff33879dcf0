"""What stands above a page's own content: its question, the scenario, and what the scenario lacks."""

from contextlib import suppress

import streamlit as st

from bayesapp.compute.distributions.families import Flat
from bayesapp.compute.errors import InputError
from bayesapp.compute.misfit import prior_is_off, sigma_is_off
from bayesapp.compute.parameters import SIGMA, S
from bayesapp.report.story import dropped_story, misfit, story, where_to_get_values
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import example_of
from bayesapp.scenario.scenario import PRIOR_SET, Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.scenario.wording import WORDS
from bayesapp.ui import text
from bayesapp.ui.controls import panel, widgets
from bayesapp.ui.controls.shared import (
    EXAMPLE,
    OWN_EXAMPLE,
    choose_model,
    name_example,
    take_dataset,
    turn_page,
)
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.visit import this_visit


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


def story_line(scenario: Scenario, *, with_numbers: bool = False) -> None:
    """Under a visitor's own example are the boxes that name it, or a button that brings them."""
    is_own, is_naming = not scenario.example, this_visit().address.is_naming
    label = "Rename" if scenario.is_named else "Name it"
    button = widgets.button_html(label, name_example.key, "on", "quiet") * (is_own and not is_naming)
    hints = {"question": "How long did you sleep?", "quantity": "sleep", "unit": "hours"}
    boxes = "".join(widgets.box_html(setting, placeholder=hints[key]) for key, setting in WORDS.items())
    naming = f'<div class="naming">{boxes}{widgets.button_html("Done", name_example.key)}</div>'
    line = f'<div class="story-line">{story(scenario, with_numbers=with_numbers)}{button}</div>'
    st.html(line + naming * (is_own and is_naming))


def page_top(question: str, views: Choice) -> None:
    """A page's question and its choice of view."""
    with st.container(key="top", horizontal=True, vertical_alignment="center"):
        text.heading(question, level=1)
        widgets.switch(views, is_named=False)


def scenario_bar(scenario: Scenario) -> None:
    """The scenario in a line, for pages other than Explore, with its controls folded away."""
    story_line(scenario, with_numbers=True)
    with widgets.drawer("Change the scenario", "scenario", type="compact") as is_open:
        if is_open:
            with st.container(key="scenario"):
                with widgets.panel("controls_prior"):
                    panel.prior_controls(scenario)
                with widgets.panel("controls_data"):
                    panel.data_controls(scenario)
                with st.container():
                    panel.example_menu()
                    panel.level_menu(scenario.level)
    misfit_prompt(scenario)
