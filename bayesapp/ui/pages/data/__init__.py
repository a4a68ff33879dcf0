"""What do my own numbers say, one observation at a time?"""

from bayesapp.scenario.settings import Choice
from bayesapp.ui import banner
from bayesapp.ui.pages.data import choosing, updating
from bayesapp.ui.visit import Visit

VIEW = Choice(
    "view", "View", "values", {"values": "The values", "steps": "One at a time", "product": "Why ȳ is enough"}
)
SETTINGS = (VIEW, *choosing.SETTINGS, *updating.SETTINGS)


def show(visit: Visit) -> None:
    view = banner.page_top(visit, "What do the data say?", VIEW)
    banner.scenario_bar(visit)
    if view == "values":
        choosing.show(visit)
    elif visit.sample.values is None:
        banner.offer_values(visit, "This view needs the individual values, and there are only n and ȳ.")
    else:
        {"steps": updating.show_steps, "product": updating.show_product}[view](visit)
