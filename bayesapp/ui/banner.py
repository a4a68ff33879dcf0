"""What stands above a page's own content: what the scenario lacks, and the ways to mend that."""

from collections.abc import Mapping
from contextlib import suppress

import streamlit as st

from bayesapp.compute.distributions.families import Flat, Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.misfit import prior_is_off, sigma_is_off
from bayesapp.compute.parameters import SIGMA, S
from bayesapp.report.story import dropped_story, misfit, where_to_get_values
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import example_of
from bayesapp.scenario.scenario import OWN_DATA, PRIOR_SET, Scenario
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
from bayesapp.ui.state.actions import Action
from bayesapp.ui.state.address import Address
from bayesapp.ui.state.visit import this_visit


def _offer(said: str, label: str, does: Action | Mapping[str, object], value: str = "") -> None:
    with st.container(key=f"offer_{does.key if isinstance(does, Action) else 'entries'}", horizontal=True):
        text.aside(said)
        widgets.button(label, does, value)


def stand_in(scenario: Scenario, reason: str, key: str, take: Action = take_dataset) -> Scenario:
    """A bundled set to look at, where the scenario cannot be drawn. Only its button changes the scenario."""
    with st.container(key="stand_in"):
        _offer(f"{reason} Shown instead: {DATASETS[key].title}, a real data set.", "Use this set", take, key)
    trial = Address(scenario=scenario)
    take.effect(trial, key)
    with this_visit().places["below"]:
        text.source(f"{DATASETS[key].story} {DATASETS[key].source}.")
    return trial.scenario


def with_values(scenario: Scenario, otherwise: str) -> Scenario:
    """The scenario if it has individual values, and if not a bundled set."""
    if scenario.all_values and not scenario.n:
        raise InputError("n is 0, so none of the values has been seen. Make n at least 1.")
    if scenario.sample.values is not None:
        return scenario
    is_lost = scenario.data == OWN_DATA
    reason = where_to_get_values(scenario) if is_lost else "Your scenario has only n and ȳ, and no values."
    return stand_in(scenario, reason, otherwise)


def explain_problem(scenario: Scenario, error: InputError) -> None:
    """The cause and, if it is a model that lacks values, the ways out."""
    with st.container():
        text.alert(error.on_screen, kind="news")
        if scenario.model_family.needs_values and scenario.n and scenario.sample.values is None:
            widgets.button("Go back to Normal data", choose_model, Scenario.model)
            text.say(f"Or keep the heavy tails. {where_to_get_values(scenario)}")
            with st.container(horizontal=True, gap="xsmall"):
                for key, dataset in DATASETS.items():
                    widgets.button(dataset.title, take_dataset, key)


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
    elif (
        scenario.own
        and all(scenario[key] == each for key, each in scenario.own.placeholder_prior.items())
        and scenario.prior_family is Normal
    ):
        text.aside(
            "This prior only marks a place, near your own ȳ. Move it to what you expected before the data."
        )
        return
    else:
        st.empty()  # so that the charts below keep their place, and are not remounted
        return
    _offer(said, label, entries)
