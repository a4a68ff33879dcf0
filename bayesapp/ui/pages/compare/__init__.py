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
        "coverage": "Repeat the study",
        "groups": "Two groups",
        "town": "Find a hidden mean",
    },
)
SETTINGS = (VIEW, *testing.SETTINGS, *repeating.SETTINGS, *groups.SETTINGS, *town.SETTINGS)
ACTIONS = (*groups.ACTIONS, *town.ACTIONS)
_VIEWS = {
    "intervals": ("What does each kind of interval say?", intervals.show),
    "test": ("Is θ above a value? Bayes beside a test", testing.show),
    "coverage": ("How often does each interval hold θ?", repeating.show),
    "groups": ("How far apart are two means?", groups.show),
    "town": ("What is the mean IQ score of a simulated town?", town.show),
}


def show(scenario: Scenario, options: Options) -> None:
    question, show_view = _VIEWS[options[VIEW]]
    with frame.page(question, VIEW, None if options[VIEW] in ("groups", "town") else scenario):
        show_view(scenario, options)
