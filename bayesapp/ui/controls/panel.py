"""The controls of the scenario, which every page shares."""

from collections.abc import Iterable

from bayesapp.compute.parameters import LEVEL, Parameter, spell
from bayesapp.report.digits import percent
from bayesapp.report.story import earlier_note
from bayesapp.scenario.earlier import Earlier
from bayesapp.scenario.examples import EXAMPLES, IN_MENU
from bayesapp.scenario.forms import PRIOR_FORMS, VARIANCE_FORMS
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.scenario import MODELS, PRIORS, Scenario
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import EXAMPLE, OWN_EXAMPLE, choose_model, choose_prior, leave_values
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
        if each.kind != "scenario":
            widgets.dial(
                each, scenario[each.key], ranges.get(each.key), set_by="Set by the data" * (each.key in taken)
            )


def prior_controls(scenario: Scenario) -> None:
    names = {Scenario.prior: "Normal, by SD"} | {key: form.label for key, form in PRIOR_FORMS.items()}
    families = {
        key: family.label for key, family in PRIORS.items() if family is not Earlier or scenario["earlier"]
    }
    widgets.heading_with_menu(
        "Prior", choose_prior, names | {key: label for key, label in families.items() if key not in names}
    )
    _dials(scenario, scenario.prior_family.parameters)
    if not scenario.prior_family.parameters:
        text.aside("No value of θ is favoured, so there is nothing to set.")
    elif note := earlier_note(scenario):
        text.aside(note)


def data_controls(scenario: Scenario) -> None:
    widgets.heading_with_menu("Data", choose_model, _DATA_MENU)
    _dials(scenario, scenario.data_parameters)
    if scenario.data:
        back_to_sliders()


def back_to_sliders() -> None:
    widgets.button("Set n and ȳ with the sliders again", leave_values)


def example_menu() -> None:
    titles = {key: EXAMPLES[key].title for key in IN_MENU}
    widgets.select(EXAMPLE, "Example", {OWN_EXAMPLE: "Your own example"} | titles)


def level_menu(level: float, width: int | None = None) -> None:
    names = {spell(each): percent(each) for each in sorted({*LEVELS, level})}
    widgets.select(SCENARIO_SETTINGS[LEVEL.key], LEVEL.label, names, width=width)
