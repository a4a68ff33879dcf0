"""How do prior and data combine, and what will I see next?"""

import streamlit as st

from bayesapp.scenario.scenario import Scenario
from bayesapp.ui.controls import panel, widgets
from bayesapp.ui.journal import live_part
from bayesapp.ui.pages.explore import details, picture, pins
from bayesapp.ui.state.address import Options

SETTINGS = (*picture.SETTINGS, *pins.SETTINGS, *details.SETTINGS)
ACTIONS = (*picture.ACTIONS, *pins.ACTIONS)


def show(scenario: Scenario, options: Options) -> None:
    with st.container(key="stage"):
        live_part("curves", picture.show_curves)
        with widgets.panel():
            with st.container(key="menus", horizontal=True, wrap=False):
                panel.example_menu()
                panel.level_menu(scenario.level)
            panel.prior_controls(scenario)
            panel.data_controls(scenario)
            live_part("remarks", picture.show_remarks)
        picture.show_toggles()
        live_part("prediction", picture.show_prediction)
        live_part("pins", pins.show)
    live_part("details", details.show)
