"""Starkweather's comparison, in a simulated town whose true mean can be revealed."""

from dataclasses import replace

import streamlit as st

from bayesapp.compute.parameters import MU0, TAU0
from bayesapp.compute.town import NATIONAL_MEAN, PEOPLE, TESTED, TOWN_SD, town
from bayesapp.figures.intervals import interval_chart, town_intervals
from bayesapp.report.town import town_note, town_opening, town_revealed
from bayesapp.scenario.link import write_link
from bayesapp.scenario.scenario import OwnData, Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import frame, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import panel, widgets
from bayesapp.ui.controls.shared import next_seed
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options

SIZE = Number(TESTED, 10)
MEAN = Number(replace(MU0, key="town_mu0"), NATIONAL_MEAN)
SD = Number(replace(TAU0, key="town_tau0"), 5.0)
TRUTH = Choice("reveal", "The true mean", "no", {"no": "Hidden", "yes": "Revealed"})
SETTINGS = (SIZE, MEAN, SD, TRUTH)
# Held still, so that a larger n is seen to narrow the intervals.
_AXIS = NATIONAL_MEAN - TOWN_SD, NATIONAL_MEAN + TOWN_SD
_NAME = "IQ score in the simulated town"


def _informed(scenario: Scenario, options: Options) -> Scenario:
    """The town's sample under its own prior."""
    sample = OwnData(_NAME, town(scenario.seed).sample(options[SIZE]))
    return scenario.changed(
        prior="normal",
        prior_by="",
        data_by="",
        model="normal",
        mu0=options[MEAN],
        tau0=options[SD],
        sigma=TOWN_SD,
        question="",
        quantity=_NAME,
        unit="points",
    ).using(sample)


@action("adopt", reads=(MEAN.key, SD.key))
def _adopt(address: Address, _: str) -> None:
    address.scenario = _informed(address.scenario, address.options["compare"])


@action("another_town")
def _another_town(address: Address, _: str) -> None:
    next_seed.effect(address, "")
    address.options["compare"].chosen.pop(TRUTH, None)


ACTIONS = (_adopt, _another_town)


def show(scenario: Scenario, options: Options) -> None:
    informed, level = _informed(scenario, options), scenario.level
    with frame.controls():
        widgets.switch(TRUTH)
        frame.dial(SIZE, options[SIZE], (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, PEOPLE))
        widgets.box(MEAN)
        widgets.box(SD)
        panel.level_menu(level)
        widgets.button("Another town", _another_town)
        widgets.button("Use this sample on every page", _adopt)
        if scenario.has_own_values and write_link(scenario) == write_link(informed):
            st.html(widgets.page_link_html("explore", "It is now the scenario's data: see it on Explore"))
    truth = town(scenario.seed).mean if options[TRUTH] == "yes" else None
    rows = town_intervals(informed.fit, level)
    text.lead(town_opening(informed.sample, level))
    chart(interval_chart(rows, "The town's mean IQ score", truth, _AXIS), "town", height=380)
    if truth is None:
        text.say("Where is the true mean? Try n = 10 and n = 1,000 before you reveal it.")
    else:
        text.say(town_revealed(truth, [row.ends for row in rows]))
    with frame.below():
        text.aside(town_note(informed.fit))
