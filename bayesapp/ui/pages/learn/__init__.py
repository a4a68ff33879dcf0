"""Can I predict it, and can I work it out myself?"""

from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.learn import guess, lessons, practice, worksheet
from bayesapp.ui.state.address import Options

VIEW = Choice(
    "view",
    "Way to learn",
    "lessons",
    {"lessons": "Lessons", "guess": "Guess", "practice": "Practice", "worksheet": "Worksheet"},
)
SETTINGS = (VIEW, *lessons.SETTINGS, *guess.SETTINGS, *practice.SETTINGS, *worksheet.SETTINGS)
ACTIONS = (*lessons.ACTIONS, *practice.ACTIONS, *worksheet.ACTIONS)
_VIEWS = {
    "lessons": lessons.show,
    "guess": guess.show,
    "practice": practice.show,
    "worksheet": worksheet.show,
}


def show(scenario: Scenario, options: Options) -> None:
    widgets.switch(VIEW, is_named=False)
    _VIEWS[options[VIEW]](scenario, options)
