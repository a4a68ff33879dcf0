"""What do my own numbers say, one observation at a time?"""

from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.ui import banner, frame
from bayesapp.ui.pages.data import choosing, updating
from bayesapp.ui.state.address import Options

VIEW = Choice(
    "view", "View", "values", {"values": "The values", "steps": "One at a time", "product": "Why ȳ is enough"}
)
SETTINGS = (VIEW, *choosing.SETTINGS, *updating.SETTINGS)
ACTIONS = choosing.ACTIONS
return_to = choosing.return_to


def show(scenario: Scenario, options: Options) -> None:
    with frame.page("What do the data say?", VIEW, scenario):
        if options[VIEW] == "values":
            choosing.show(scenario, options)
        elif scenario.sample.values is None:
            banner.offer_values(
                scenario, "This view needs the individual values, and there are only n and ȳ."
            )
        else:
            {"steps": updating.show_steps, "product": updating.show_product}[options[VIEW]](scenario, options)
