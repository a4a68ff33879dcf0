"""The controls of the scenario, which every page shares."""

from collections.abc import Iterable
from dataclasses import replace

import streamlit as st

from bayesapp.compute.parameters import LEVEL, N, Parameter, spell
from bayesapp.report.digits import percent
from bayesapp.report.story import earlier_note
from bayesapp.scenario.earlier import Earlier
from bayesapp.scenario.examples import EXAMPLES, IN_MENU
from bayesapp.scenario.forms import PRIOR_FORMS, VARIANCE_FORMS
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.scenario import MODELS, PRIORS, Scenario
from bayesapp.scenario.wording import WORDS
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import (
    EXAMPLE,
    OWN_EXAMPLE,
    choose_model,
    choose_prior,
    leave_values,
    name_example,
)
from bayesapp.ui.state.visit import this_visit

LEVELS = (0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999)


_DATA_MENU = {
    key + suffix: each.label
    for key, family in MODELS.items()
    for suffix, each in (("", family), ("_variance", VARIANCE_FORMS.get(key)))
    if each
}


def _dials(scenario: Scenario, parameters: Iterable[Parameter]) -> None:
    ranges, taken = this_visit().ranges, scenario.set_by_data()
    for each in scenario.as_stated(parameters):
        if each.key == N.key and scenario.all_values:
            each = replace(each, help=f"The first n of {scenario.all_values.n:,} values")
        if each.kind != "scenario":
            widgets.dial(
                each, scenario[each.key], ranges.get(each.key), set_by="Set by the data" * (each.key in taken)
            )


def scenario_controls(scenario: Scenario) -> None:
    _example_menu(scenario)
    with widgets.panel("dials_prior"):
        _prior_controls(scenario)
    with widgets.panel("dials_data"):
        _data_controls(scenario)


def _prior_controls(scenario: Scenario) -> None:
    names = {Scenario.prior: "Normal, by SD"} | {key: form.label for key, form in PRIOR_FORMS.items()}
    families = {
        key: family.label for key, family in PRIORS.items() if family is not Earlier or scenario["earlier"]
    }
    widgets.heading_with_menu(
        "Prior",
        "Before the data",
        choose_prior,
        names | {key: label for key, label in families.items() if key not in names},
    )
    _dials(scenario, scenario.prior_family.parameters)
    if not scenario.prior_family.parameters:
        text.aside("No value of θ is favoured, so there is nothing to set.")
    elif note := earlier_note(scenario):
        text.aside(note)


def _data_controls(scenario: Scenario) -> None:
    widgets.heading_with_menu("Data", "The data", choose_model, _DATA_MENU)
    _dials(scenario, scenario.data_parameters)
    if scenario.data:
        back_to_sliders()


def back_to_sliders() -> None:
    widgets.button("Set n and ȳ with the sliders again", leave_values, kind="quiet")


def _naming(scenario: Scenario) -> str:
    """Under a visitor's own example are the boxes that name it, or a button that brings them."""
    if scenario.example:
        return ""
    if not this_visit().address.is_naming:
        return widgets.button_html(
            "Rename" if scenario.is_named else "Name it", name_example.key, "on", "quiet"
        )
    hints = {"question": "How long did you sleep?", "quantity": "sleep", "unit": "hours"}
    boxes = "".join(widgets.box_html(setting, placeholder=hints[key]) for key, setting in WORDS.items())
    return f'<div class="naming">{boxes}{widgets.button_html("Done", name_example.key)}</div>'


def _example_menu(scenario: Scenario) -> None:
    titles = {key: EXAMPLES[key].title for key in IN_MENU}
    menu = widgets.menu_html(EXAMPLE, {OWN_EXAMPLE: "Your own example"} | titles, "Example")
    st.html(f'<div class="menus">{menu}{_level_menu(scenario.level)}</div>{_naming(scenario)}')


def _level_names(level: float) -> dict[str, str]:
    return {spell(each): percent(each) for each in sorted({*LEVELS, level})}


def _level_menu(level: float) -> str:
    return widgets.menu_html(SCENARIO_SETTINGS[LEVEL.key], _level_names(level), LEVEL.label)


def level_menu(level: float, width: int | None = None) -> None:
    """For a view that has no scenario beside it."""
    widgets.select(SCENARIO_SETTINGS[LEVEL.key], LEVEL.label, _level_names(level), width=width)
