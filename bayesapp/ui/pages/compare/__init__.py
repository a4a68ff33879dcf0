"""How does this differ from a confidence interval and a test?"""

from bayesapp.scenario.settings import Choice
from bayesapp.ui import banner
from bayesapp.ui.pages.compare import intervals, repeating, testing, town
from bayesapp.ui.visit import Visit

VIEW = Choice(
    "view",
    "View",
    "intervals",
    {
        "intervals": "Three intervals",
        "test": "Is θ above a value?",
        "coverage": "Coverage",
        "town": "The town",
    },
)
SETTINGS = (VIEW, *testing.SETTINGS, *repeating.SETTINGS, *town.SETTINGS)
_VIEWS = {"intervals": intervals.show, "test": testing.show, "coverage": repeating.show, "town": town.show}


def show(visit: Visit) -> None:
    view = banner.page_top(visit, "Bayes beside the frequentist", VIEW)
    if view != "town":  # the town has its own priors and data
        banner.scenario_bar(visit)
    _VIEWS[view](visit)
