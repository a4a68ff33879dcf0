"""What do my own numbers say, one observation at a time?"""

from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.ui import frame
from bayesapp.ui.pages.data import choosing, updating
from bayesapp.ui.state.address import Options

VIEW = Choice(
    "view", "View", "values", {"values": "The values", "steps": "One at a time", "product": "Why ȳ is enough"}
)
SETTINGS = (VIEW, *choosing.SETTINGS, *updating.SETTINGS)
ACTIONS = choosing.ACTIONS
return_to = choosing.return_to
_VIEWS = {
    "values": ("What do the data say?", choosing.show),
    "steps": ("What does each new value change?", updating.show_steps),
    "product": ("Do the values say more than their mean?", updating.show_product),
}


def show(scenario: Scenario, options: Options) -> None:
    question, show_view = _VIEWS[options[VIEW]]
    with frame.page(question, VIEW, scenario):
        show_view(scenario, options)
