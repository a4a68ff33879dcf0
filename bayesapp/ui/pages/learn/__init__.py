"""Can I predict it, and can I work it out myself?"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Setting
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.learn import guess, lessons, practice, remembering, resuming, work, worksheet
from bayesapp.ui.state.address import Options

_TABS = {"lessons": "Lessons", "guess": "Guess", "practice": "Practice", "work": "My work"}
VIEW = Choice("view", "Way to learn", "lessons", _TABS | {"worksheet": "Worksheet"})
SETTINGS = (
    VIEW,
    *lessons.SETTINGS,
    *guess.SETTINGS,
    *practice.SETTINGS,
    *worksheet.SETTINGS,
)
ACTIONS = (*lessons.ACTIONS, *practice.ACTIONS, *work.ACTIONS, *worksheet.ACTIONS, *remembering.ACTIONS)
RECALLS = True
_VIEWS = {
    "lessons": lessons.show,
    "guess": guess.show,
    "practice": practice.show,
    "work": work.show,
    "worksheet": worksheet.show,
}


def confined(link: Mapping[str, str]) -> list[Setting[Any]]:
    return [worksheet.SEED] if link.get(VIEW.key) == "worksheet" else []


def show(scenario: Scenario, options: Options) -> None:
    resuming.resume(options, SETTINGS, _TABS)
    if options[VIEW] in _TABS:
        with widgets.row():
            widgets.switch(replace(VIEW, options=_TABS), is_named=False)
            resuming.say_if_resumed()
    _VIEWS[options[VIEW]](scenario, options)
