"""The frame that pages share: controls at the left, and at the right a picture and then the words about it.

On a phone they stand in one column: the picture, the view's own controls, the words, and the scenario.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from html import escape
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bayesapp.compute.errors import InputError
from bayesapp.report.story import credit
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import banner, text
from bayesapp.ui.controls import panel, widgets
from bayesapp.ui.state.visit import this_visit


def columns() -> tuple[DeltaGenerator, DeltaGenerator]:
    """The left and the right."""
    both = st.container(key="frame")
    return both.container(key="side"), both.container(key="main")


@contextmanager
def page(question: str, views: Choice, scenario: Scenario | None) -> Iterator[None]:
    """What is drawn inside is the picture. A view that has its own priors and data gives no scenario."""
    side, main = columns()
    first_screen = main.container(key="screen")
    with first_screen.container(key="top"):
        widgets.switch(views, is_named=False)
        is_simulated = scenario.is_simulated if scenario else False
        text.show(f"<h1>{escape(question)}{' <small>Simulated data</small>' * is_simulated}</h1>")
    picture = first_screen.container(key="picture")
    this_visit().places = {"controls": side.container(key="controls"), "below": main.container(key="below")}
    with side.container(key="scenario", gap=None):
        if scenario:
            panel.scenario_controls(scenario)
            text.aside(credit(scenario))
    with picture:
        if scenario:
            banner.misfit_prompt(scenario)
        try:
            yield
        except InputError as error:
            banner.explain_problem(this_visit().address.scenario, error)


def controls() -> DeltaGenerator:
    """The place for a view's own controls."""
    return this_visit().places["controls"]


def dial(setting: Number[Any], value: float, steps: Sequence[float], help_text: str = "") -> None:
    """A view's own slider with its box, which looks like the scenario's."""
    with widgets.panel(f"dials_{setting.key}"):
        widgets.dial(replace(setting.parameter, help=help_text), value, None)
        widgets.stepper(setting, value, steps, label_visibility="collapsed")


def below() -> DeltaGenerator:
    """The place for what is said about the picture, and for further pictures."""
    return this_visit().places["below"]
