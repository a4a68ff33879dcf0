"""How do prior and data combine, and what will I see next?"""

import streamlit as st

from bayesapp.report.story import credit
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import frame, text
from bayesapp.ui.controls import panel
from bayesapp.ui.journal import live_part
from bayesapp.ui.pages.explore import details, picture, pins, presenting, tools, view
from bayesapp.ui.state.address import Options

SETTINGS = (*view.SETTINGS, *pins.SETTINGS)
ACTIONS = (*tools.ACTIONS, *pins.ACTIONS, *presenting.ACTIONS)
IN_MENU = presenting.START
IS_LIVE = True


def show(scenario: Scenario, options: Options) -> None:
    side, main = frame.columns()
    with main:
        with st.container(key="picture"):
            live_part("results", _results)
        presenting.show_bar(scenario, options)
        if not options[view.PRESENT]:
            with st.container(key="below"):
                details.show_drawers()
    with side.container(key="scenario", gap=None):
        panel.scenario_controls(scenario)
        tools.show(scenario, options)
        text.aside(credit(scenario))


def _results(scenario: Scenario, options: Options) -> None:
    picture.show(scenario, options)
    if not options[view.PRESENT]:
        pins.show(scenario, options)
        details.show(scenario, options)
