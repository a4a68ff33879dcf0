"""The frame that pages share: controls at the left, and at the right a picture and then the words about it.

On a phone they stand in one column: the picture, the view's own controls, the words, and the scenario.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bayesapp.compute.errors import InputError
from bayesapp.report.story import credit
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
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
    with main.container(key="top", horizontal=True, vertical_alignment="center"):
        text.heading(question, level=1)
        widgets.switch(views, is_named=False)
    picture = main.container(key="picture")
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


def below() -> DeltaGenerator:
    """The place for what is said about the picture, and for further pictures."""
    return this_visit().places["below"]
