"""The controls of the scenario, which every page shares."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

import streamlit as st

from bayesapp.compute import parameters
from bayesapp.compute.parameters import Parameter, spell
from bayesapp.report.digits import percent
from bayesapp.scenario import link
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import example_scenario, is_unchanged
from bayesapp.scenario.ranges import even_range
from bayesapp.scenario.scenario import PRIORS
from bayesapp.ui import text, widgets
from bayesapp.ui.visit import Visit

LEVELS = (0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999)
USUAL_DF = 3.0
_NO_STORY = "none"
_TITLES = {**link.EXAMPLE.options, _NO_STORY: "These numbers, with no story or units"}


def control(visit: Visit, parameter: Parameter) -> None:
    """A slider with its line of help, and a box for an exact value. It belongs in `panel`."""
    setting = link.SCENARIO_SETTINGS[parameter.key]
    from_data = bool(visit.scenario.data) and setting in (link.N, link.YBAR)
    widgets.box(
        visit, setting, f"{parameter.label}, exact value", label_visibility="collapsed", disabled=from_data
    )
    label = f"{parameter.label} *{'Set by the data' if from_data else parameter.help}*"
    widgets.slider(visit, setting, label, visit.ranges[parameter.key], disabled=from_data)


def panel(key: str = "controls") -> AbstractContextManager[object]:
    """The container whose style lays each box beside its slider's label."""
    return st.container(key=key, gap=None)


def prior_controls(visit: Visit) -> None:
    family = PRIORS[visit.scenario.prior]
    name = "Prior" if family is PRIORS["normal"] else f"{family.label} prior"
    st.html(f'<h2 class="group prior">{name}</h2>')
    for parameter in family.parameters:
        control(visit, parameter)
    if not family.parameters:
        text.aside("No value of θ is favoured, so there is nothing to set.")


def data_controls(visit: Visit) -> None:
    df = visit.scenario.df
    st.html(f'<h2 class="group data">Data{"" if df is None else f", t likelihood with {spell(df)} df"}</h2>')
    for parameter in (parameters.SIGMA, parameters.N, parameters.YBAR):
        control(visit, parameter)
    if visit.scenario.data:
        back_to_sliders(visit)


def back_to_sliders(visit: Visit, key: str = "back_to_sliders") -> None:
    """Keep n and ȳ and let go of the values, and so of a t likelihood, which needs them."""
    st.button("Set n and ȳ with the sliders again", key=key, on_click=lambda: visit.change(data="", df=None))


def example_menu(visit: Visit, keys: Iterable[str] = _TITLES, label: str = "Example") -> None:
    """A changed example shows as a placeholder, so that choosing it again resets it."""
    scenario, titles = visit.scenario, {key: _TITLES[key] for key in keys}
    chosen = scenario.example if is_unchanged(scenario) else None
    placeholder = f"Changed: {titles[scenario.example]}" if scenario.example in titles else "Choose one"
    key = f"menu_{label.lower().replace(' ', '_')}"
    widgets.select(label, key, titles, chosen, partial(_start, visit), placeholder=placeholder)


def _start(visit: Visit, key: str | None) -> None:
    if key == _NO_STORY:
        visit.change(example="", **({"data": "", "df": None} if visit.scenario.data in DATASETS else {}))
    elif key:
        visit.start(example_scenario(key))


def level_menu(visit: Visit, **options: Any) -> None:
    level = visit.scenario.level
    names = {each: percent(each) for each in sorted({*LEVELS, level})}
    widgets.select(link.LEVEL.label, "menu_level", names, level, partial(visit.set, link.LEVEL), **options)


def model_controls(visit: Visit) -> None:
    """The shape of the prior and of the likelihood."""
    scenario = visit.scenario

    def choose_prior(family: str) -> None:
        visit.set(link.PRIOR, family)
        if family == "uniform" and not scenario.low < scenario.ybar < scenario.high:
            ends = even_range(scenario.ybar - 3 * scenario.sigma, scenario.ybar + 3 * scenario.sigma).steps
            visit.change(low=float(ends[0]), high=float(ends[-1]))

    def choose_likelihood(is_t: bool) -> None:
        visit.set(link.DF, USUAL_DF if is_t else None)

    with widgets.row():
        widgets.segments("Prior", "switch_prior", link.PRIOR.options, scenario.prior, choose_prior)
        widgets.segments(
            "Likelihood",
            "switch_likelihood",
            {False: "Normal", True: "t"},
            scenario.df is not None,
            choose_likelihood,
        )
        if scenario.df is not None:
            widgets.box(visit, link.DF, width=170)
    text.aside(
        "A t has heavier tails than a Normal with the same SD σ, and needs the individual values. "
        "With these other shapes, the curves move when a slider is let go."
    )
