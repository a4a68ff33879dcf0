"""How does this differ from a confidence interval and a test?"""

from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.ui import frame
from bayesapp.ui.pages.compare import groups, intervals, repeating, testing, town
from bayesapp.ui.state.address import Options

VIEW = Choice(
    "view",
    "View",
    "intervals",
    {
        "intervals": "Three intervals",
        "test": "Is θ above a value?",
        "coverage": "Coverage",
        "groups": "Two groups",
        "town": "The town",
    },
)
SETTINGS = (VIEW, *testing.SETTINGS, *repeating.SETTINGS, *groups.SETTINGS, *town.SETTINGS)
ACTIONS = (*groups.ACTIONS, *town.ACTIONS)
_VIEWS = {
    "intervals": intervals.show,
    "test": testing.show,
    "coverage": repeating.show,
    "groups": groups.show,
    "town": town.show,
}


def show(scenario: Scenario, options: Options) -> None:
    with frame.page(
        "Bayes beside the frequentist", VIEW, None if options[VIEW] in ("groups", "town") else scenario
    ):
        _VIEWS[options[VIEW]](scenario, options)
