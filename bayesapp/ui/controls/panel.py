"""The controls of the scenario, which every page shares."""

from collections.abc import Iterable
from typing import cast

import streamlit as st

from bayesapp.compute.parameters import LEVEL, YBAR, N, Parameter, spell
from bayesapp.report.digits import percent
from bayesapp.report.story import model_note
from bayesapp.scenario.examples import EXAMPLES
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import EXAMPLE, MODEL, NO_STORY_KEY, leave_values
from bayesapp.ui.state.visit import this_visit

LEVELS = (0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999)


def _dials(scenario: Scenario, parameters: Iterable[Parameter]) -> None:
    ranges = this_visit().ranges
    for each in parameters:
        if each.key in ranges:
            set_by = "Set by the data" if scenario.data and each in (N, YBAR) else ""
            widgets.dial(each, scenario[each.key], ranges[each.key], set_by=set_by)


def prior_controls(scenario: Scenario) -> None:
    family = scenario.prior_family
    st.html(
        f'<h2 class="group prior">{"Prior" if scenario.prior == Scenario.prior else f"{family.label} prior"}</h2>'
    )
    _dials(scenario, family.parameters)
    if not family.parameters:
        text.aside("No value of θ is favoured, so there is nothing to set.")


def data_controls(scenario: Scenario) -> None:
    st.html(f'<h2 class="group data">Data{model_note(scenario)}</h2>')
    _dials(scenario, (*scenario.model_family.parameters, N, YBAR))
    if scenario.data:
        back_to_sliders()


def back_to_sliders() -> None:
    widgets.button("Set n and ȳ with the sliders again", leave_values)


def example_menu() -> None:
    titles = {key: example.title for key, example in EXAMPLES.items()}
    widgets.select(EXAMPLE, "Example", titles | {NO_STORY_KEY: "These numbers, with no story or units"})


def level_menu(level: float, width: int | None = None) -> None:
    names = {spell(each): percent(each) for each in sorted({*LEVELS, level})}
    widgets.select(SCENARIO_SETTINGS[LEVEL.key], LEVEL.label, names, width=width)


def model_controls(scenario: Scenario) -> None:
    """The shape of the prior and of the likelihood."""
    with widgets.row():
        widgets.switch(cast(Choice, SCENARIO_SETTINGS["prior"]))
        widgets.switch(MODEL)
        for each in scenario.parameters:
            if each.kind == "no slider":
                widgets.box(SCENARIO_SETTINGS[each.key], width=170)
    text.aside(
        "A t has heavier tails than a Normal with the same SD σ, and needs the individual values. "
        "With these other shapes, the curves move when a slider is let go."
    )
