"""How do prior and data combine, and what will I see next?"""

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
    with main.container(key="picture"):
        live_part("results", picture.show)
    with side.container(key="scenario", gap=None):
        panel.scenario_controls(scenario)
        tools.show(scenario, options)
        text.aside(credit(scenario))
    with main:
        presenting.show_bar(scenario, options)
    if not options[view.PRESENT]:
        with main.container(key="below"):
            details.show(scenario, options)
