"""How do prior and data combine, and what will I see next?"""

from bayesapp.report.story import credit
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import frame, text
from bayesapp.ui.controls import panel
from bayesapp.ui.journal import live_part
from bayesapp.ui.pages.explore import details, picture, pins
from bayesapp.ui.state.address import Options

SETTINGS = (*picture.SETTINGS, *pins.SETTINGS, *details.SETTINGS)
ACTIONS = (*picture.ACTIONS, *pins.ACTIONS)


def show(scenario: Scenario, options: Options) -> None:
    side, main = frame.columns()
    with main:
        live_part("curves", picture.show_curves)
        live_part("remarks", picture.show_remarks)
        live_part("prediction", picture.show_prediction)
        live_part("pins", pins.show)
        live_part("details", details.show)
    with side.container(key="scenario", gap=None):
        panel.scenario_controls(scenario)
        picture.show_toggles()
        text.aside(credit(scenario))
